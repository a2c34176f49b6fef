//! Looking back, and exporting a person.

use std::collections::HashMap;

use async_trait::async_trait;
use parlor_engine::Outcome;

use super::{Backend, Db, Row, erasure, history, profiles, reports};
use crate::{
    Archive, Digest, FinishedMatch, MatchId, MatchPlayed, PersonalData, ProfileId, Result,
    StoredMatch, StoredReport, TableId, TeamId, Timestamp,
};

#[async_trait]
impl<B: Backend> Archive for B {
    async fn history(
        &self,
        profile: ProfileId,
        skip: u32,
        limit: u32,
    ) -> Result<Vec<FinishedMatch>> {
        self.read(move |db| history::list(db, profile, skip, limit)).await
    }

    async fn finished(
        &self,
        profile: ProfileId,
        id: MatchId,
    ) -> Result<Option<(FinishedMatch, StoredMatch)>> {
        self.read(move |db| history::find(db, profile, id)).await
    }

    async fn forget_matches(&self, before: Timestamp, limit: u32) -> Result<u32> {
        self.write(move |db| history::forget(db, before, limit)).await
    }

    async fn own_reports(
        &self,
        game: String,
        profile: ProfileId,
        limit: u32,
    ) -> Result<Vec<StoredReport>> {
        self.read(move |db| reports::own(db, &game, profile, limit)).await
    }

    async fn reports(&self, ids: Vec<i64>) -> Result<Vec<StoredReport>> {
        self.read(move |db| reports::whole(db, &ids)).await
    }

    async fn digests(&self, game: String, team: TeamId, limit: u32) -> Result<Vec<Digest>> {
        self.read(move |db| reports::digests(db, &game, team, limit)).await
    }

    async fn keep_digests(&self, digests: Vec<(Digest, usize)>) -> Result<()> {
        self.write(move |db| reports::keep_digests(db, &digests)).await
    }

    async fn seen(&self, profiles: Vec<ProfileId>) -> Result<HashMap<String, u64>> {
        self.read(move |db| reports::seen(db, &profiles)).await
    }

    async fn tables_quoting(&self, author: ProfileId) -> Result<Vec<TableId>> {
        let query = "SELECT DISTINCT id FROM excerpts JOIN tables
                     ON id = table_id AND tables.match_number = excerpts.match_number WHERE profile_id = ?1";
        self.look_up(move |db| db.all(query, &[&author], |row| row.get("id"))).await
    }

    async fn personal_data(&self, profile: ProfileId) -> Result<PersonalData> {
        self.read(move |db| personal_data(db, profile)).await
    }

    async fn erase(&self, profile: ProfileId) -> Result<()> {
        self.purge(move |db| erasure::erase(db, profile)).await
    }

    async fn forget_profiles(&self, before: Timestamp, limit: u32) -> Result<u32> {
        self.write(move |db| profiles::forget_unused(db, before, limit)).await
    }

    async fn tidy(&self) -> Result<()> {
        self.tidy_files();
        self.write(erasure::forget_old).await
    }
}

fn personal_data(db: &dyn Db, profile: ProfileId) -> Result<PersonalData> {
    let created = "SELECT created_at FROM profiles WHERE id = ?1";
    let progress = "SELECT * FROM saved_progress WHERE profile_id = ?1 ORDER BY game";
    let matches = "SELECT game, started_at, seat, coalesce(outcome, 'null') AS outcome
                   FROM match_players JOIN matches USING (table_id, match_number)
                   WHERE profile_id = ?1 ORDER BY started_at, table_id, match_number";
    let texts = |query| db.all(query, &[&profile], |row| row.get("text"));
    Ok(PersonalData {
        created_at: db.one(created, &[&profile], |row| row.get("created_at"))?,
        progress: db.all(progress, &[&profile], |row| {
            Ok((row.get("game")?, row.json_or_text("progress")?))
        })?,
        matches: db.all(matches, &[&profile], match_played)?,
        remarks: texts(
            "SELECT text FROM remarks WHERE profile_id = ?1 ORDER BY table_id, match_number, number",
        )?,
        chat: texts("SELECT text FROM chat WHERE profile_id = ?1 ORDER BY table_id, number")?,
    })
}

fn match_played(row: &dyn Row) -> Result<MatchPlayed> {
    let (outcome, seat): (Option<Outcome>, usize) = (row.json("outcome")?, row.get("seat")?);
    Ok(MatchPlayed {
        game: row.get("game")?,
        started_at: row.get("started_at")?,
        place: outcome.and_then(|outcome| outcome.places.get(seat).copied()),
    })
}
