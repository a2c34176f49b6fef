//! What has been played, and all that is kept of one person.

use std::collections::HashMap;

use async_trait::async_trait;
use parlor_engine::{Outcome, Seat};
use serde_json::Value;

use crate::{MatchId, Occupant, ProfileId, Result, StoredMatch, TableId, TeamId, Timestamp};

/// A match in someone's history.
#[derive(Clone, Debug, PartialEq)]
pub struct FinishedMatch {
    /// Which it is.
    pub id: MatchId,
    /// The game's id.
    pub game: String,
    /// The rules that it was played under.
    pub rules_version: u32,
    /// When it ended.
    pub finished_at: Timestamp,
    /// Who played each seat.
    pub players: Vec<Occupant>,
    /// The seat of the person whose history it is.
    pub seat: Seat,
    /// How it ended.
    pub outcome: Outcome,
}

/// A [`Report`](parlor_engine::Report) as it is stored.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredReport {
    /// Which it is. A later one has a higher id.
    pub id: i64,
    /// When it was filed.
    pub filed_at: Timestamp,
    /// What belongs to nobody in particular.
    pub shared: Value,
    /// Each person's part, unless they have been erased.
    pub parts: Vec<(Seat, ProfileId, Value)>,
}

/// A report in a short form of its reader's own, which is quicker to read than all its parts.
#[derive(Clone, Debug, PartialEq)]
pub struct Digest {
    /// The report's id.
    pub report: i64,
    /// Nothing until one is kept, and again once someone who had a part in it has been erased.
    pub bytes: Option<Vec<u8>>,
}

/// What is kept of a person, apart from their teams, context and reports.
#[derive(Clone, Debug, PartialEq)]
pub struct PersonalData {
    /// When the profile was made.
    pub created_at: Timestamp,
    /// Their saved progress in each game.
    pub progress: Vec<(String, Value)>,
    /// Their matches, oldest first.
    pub matches: Vec<MatchPlayed>,
    /// Their own words in moves.
    pub remarks: Vec<String>,
    /// Their chat messages that are still kept.
    pub chat: Vec<String>,
}

/// One person's part in a match.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchPlayed {
    /// The game's id.
    pub game: String,
    /// When it began.
    pub started_at: Timestamp,
    /// Their place, if it has finished.
    pub place: Option<u8>,
}

/// The part of a [`Store`](crate::Store) that looks back.
#[async_trait]
pub trait Archive: Send + Sync {
    /// The finished matches that `profile` played, the latest first.
    async fn history(
        &self,
        profile: ProfileId,
        skip: u32,
        limit: u32,
    ) -> Result<Vec<FinishedMatch>>;

    /// One of those, with its whole log.
    async fn finished(
        &self,
        profile: ProfileId,
        id: MatchId,
    ) -> Result<Option<(FinishedMatch, StoredMatch)>>;

    /// Deletes up to `limit` matches that finished before `before`, and says how many. One that its
    /// table still shows is kept.
    async fn forget_matches(&self, before: Timestamp, limit: u32) -> Result<u32>;

    /// A person's latest `limit` reports of `game`, oldest first, with only their own part.
    async fn own_reports(
        &self,
        game: String,
        profile: ProfileId,
        limit: u32,
    ) -> Result<Vec<StoredReport>>;

    /// Those of these reports that exist, whole.
    async fn reports(&self, ids: Vec<i64>) -> Result<Vec<StoredReport>>;

    /// The digests of a team's latest `limit` reports of `game`, oldest first.
    async fn digests(&self, game: String, team: TeamId, limit: u32) -> Result<Vec<Digest>>;

    /// Keeps each digest, unless its report no longer has that many parts.
    async fn keep_digests(&self, digests: Vec<(Digest, usize)>) -> Result<()>;

    /// For each content id that any of `profiles` has seen, the id of the latest report that says so.
    async fn seen(&self, profiles: Vec<ProfileId>) -> Result<HashMap<String, u64>>;

    /// The open tables whose current match holds an [`Excerpt`](crate::Excerpt) of this person's.
    async fn tables_quoting(&self, author: ProfileId) -> Result<Vec<TableId>>;

    /// What is kept of a person.
    async fn personal_data(&self, profile: ProfileId) -> Result<PersonalData>;

    /// Erases a profile, its words, dilemmas and parts, and the matches that no other person was in. Its
    /// seats become [`Occupant::Nobody`]'s, and its tables and teams pass to someone else or end.
    /// It reads no log, so no damage to one can stop it.
    async fn erase(&self, profile: ProfileId) -> Result<()>;

    /// Deletes up to `limit` profiles that hold nothing but a name and were last used before
    /// `before`, and says how many.
    async fn forget_profiles(&self, before: Timestamp, limit: u32) -> Result<u32>;

    /// Deletes what the store keeps for its own ends, once that has had its time.
    async fn tidy(&self) -> Result<()>;
}
