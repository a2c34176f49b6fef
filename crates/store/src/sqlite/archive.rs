//! Reports, and exporting or erasing a person.

use std::collections::HashMap;

use async_trait::async_trait;
use parlor_engine::{Report, Seat};
use rusqlite::Connection;
use serde_json::to_string;

use super::reads::json;
use super::writes::run;
use super::{SqliteStore, columns, history};
use crate::{
    Archive, Dossier, FinishedMatch, Holder, MatchId, MatchPlayed, ProfileId, Result, StoredMatch,
    StoredReport, TableId, Timestamp,
};

#[async_trait]
impl Archive for SqliteStore {
    async fn history(
        &self,
        profile: ProfileId,
        skip: u32,
        limit: u32,
    ) -> Result<Vec<FinishedMatch>> {
        self.0.read(move |db| history::list(db, profile, skip, limit)).await
    }

    async fn finished(
        &self,
        profile: ProfileId,
        id: MatchId,
    ) -> Result<Option<(FinishedMatch, StoredMatch)>> {
        self.0.read(move |db| history::find(db, profile, id)).await
    }

    async fn forget_matches(&self, before: Timestamp, limit: u32) -> Result<u32> {
        self.0.write(move |db| history::forget(db, before, limit)).await
    }

    async fn reports(&self, game: String, holder: Holder, limit: u32) -> Result<Vec<StoredReport>> {
        self.0.read(move |db| reports(db, &game, holder, limit)).await
    }

    async fn seen(&self, profiles: Vec<ProfileId>) -> Result<HashMap<String, usize>> {
        self.0
            .read(move |db| {
                let mut counts = HashMap::new();
                for profile in profiles {
                    for id in
                        texts(db, "SELECT content_id FROM seen WHERE profile_id = ?", profile)?
                    {
                        *counts.entry(id).or_default() += 1;
                    }
                }
                Ok(counts)
            })
            .await
    }

    async fn dossier(&self, profile: ProfileId) -> Result<Dossier> {
        self.0.read(move |db| dossier(db, profile)).await
    }

    async fn erase(&self, profile: ProfileId) -> Result<()> {
        self.0.write(move |db| erase(db, profile)).await
    }
}

pub fn file(db: &Connection, table: TableId, report: &Report, now: Timestamp) -> Result<()> {
    let id = db
        .prepare_cached(
            "INSERT INTO reports (game, team_id, filed_at, shared)
             SELECT game, teams.id, ?, ? FROM tables LEFT JOIN teams ON teams.id = team_id
             WHERE tables.id = ?",
        )?
        .insert((now.0, to_string(&report.shared)?, table.0))?;
    for (seat, part) in &report.personal {
        run(
            db,
            "INSERT INTO report_parts (report_id, seat, profile_id, part)
             SELECT ?, seat, profile_id, ? FROM seats
             WHERE table_id = ? AND seat = ? AND profile_id IS NOT NULL",
            (id, to_string(part)?, table.0, seat.0),
        )?;
    }
    for content in &report.seen {
        run(
            db,
            "INSERT OR IGNORE INTO seen (profile_id, content_id)
             SELECT profile_id, ? FROM report_parts WHERE report_id = ?",
            (content, id),
        )?;
        run(db, "UPDATE writings SET played = 1 WHERE id = ?", [content])?;
    }
    Ok(())
}

fn reports(db: &Connection, game: &str, holder: Holder, limit: u32) -> Result<Vec<StoredReport>> {
    let (team, profile) = columns(holder);
    let mut parts = db.prepare_cached(
        "SELECT * FROM report_parts WHERE report_id = ?1 AND (?2 IS NULL OR profile_id = ?2) ORDER BY seat",
    )?;
    let mut reports = db
        .prepare_cached(
            "SELECT * FROM reports
             WHERE game = ? AND (team_id = ? OR id IN (SELECT report_id FROM report_parts WHERE profile_id = ?))
             ORDER BY id DESC LIMIT ?",
        )?
        .query_and_then((game, team, profile, limit), |row| {
            let parts = parts.query_and_then((row.get::<_, i64>("id")?, profile), |part| {
                Ok((Seat(part.get("seat")?), ProfileId(part.get("profile_id")?), json(part, "part")?))
            })?;
            Ok(StoredReport {
                filed_at: Timestamp(row.get("filed_at")?),
                shared: json(row, "shared")?,
                parts: parts.collect::<Result<_>>()?,
            })
        })?
        .collect::<Result<Vec<_>>>()?;
    reports.reverse();
    Ok(reports)
}

fn dossier(db: &Connection, profile: ProfileId) -> Result<Dossier> {
    let created = "SELECT created_at FROM profiles WHERE id = ?";
    let mut keepsakes = db.prepare_cached("SELECT * FROM keepsakes WHERE profile_id = ?")?;
    let mut matches = db.prepare_cached(
        "SELECT game, started_at, outcome -> 'places' ->> seat AS place
         FROM match_players JOIN matches USING (table_id, first_seq)
         WHERE profile_id = ? ORDER BY started_at",
    )?;
    let keepsakes = keepsakes
        .query_and_then([profile.0], |row| Ok((row.get("game")?, json(row, "keepsake")?)))?;
    let matches = matches.query_and_then([profile.0], |row| {
        Ok(MatchPlayed {
            game: row.get("game")?,
            started_at: Timestamp(row.get("started_at")?),
            place: row.get("place")?,
        })
    })?;
    Ok(Dossier {
        created_at: Timestamp(db.query_row(created, [profile.0], |row| row.get(0))?),
        keepsakes: keepsakes.collect::<Result<_>>()?,
        matches: matches.collect::<Result<_>>()?,
        remarks: texts(db, "SELECT text FROM remarks WHERE profile_id = ?", profile)?,
        chat: texts(db, "SELECT text FROM chat WHERE profile_id = ?", profile)?,
    })
}

fn erase(db: &Connection, profile: ProfileId) -> Result<()> {
    const PLAYED_ALONE: &str = "SELECT table_id FROM match_players AS own
        WHERE profile_id = ?1 AND table_id NOT IN (SELECT id FROM tables) AND NOT EXISTS
            (SELECT 1 FROM match_players WHERE table_id = own.table_id AND profile_id != ?1)";
    // Those tables have been closed, which left nothing of them in the journal.
    run(db, &format!("DELETE FROM entries WHERE table_id IN ({PLAYED_ALONE})"), [profile.0])?;
    run(db, &format!("DELETE FROM matches WHERE table_id IN ({PLAYED_ALONE})"), [profile.0])?;
    run(
        db,
        "DELETE FROM reports WHERE id IN (SELECT report_id FROM report_parts WHERE profile_id = ?1)
         AND NOT EXISTS (SELECT 1 FROM report_parts WHERE report_id = id AND profile_id != ?1)",
        [profile.0],
    )?;
    run(db, "DELETE FROM profiles WHERE id = ?", [profile.0])
}

fn texts(db: &Connection, query: &str, profile: ProfileId) -> Result<Vec<String>> {
    db.prepare_cached(query)?.query_and_then([profile.0], |row| Ok(row.get(0)?))?.collect()
}
