//! Durable storage for profiles, teams, tables and matches.
//!
//! The server speaks only to [`Store`]. When a write returns `Ok`, it has reached the disk.

mod access;
mod archive;
mod cluster;
mod devices;
mod dilemmas;
mod error;
mod ids;
mod look;
mod models;
pub mod postgres;
mod records;
mod regulars;
mod results;
mod rule_sets;
mod sql;
pub mod sqlite;
mod tally;
mod teams;
mod time;

use async_trait::async_trait;

pub use access::{Access, Acquaintance, NameFilter, PASSES_KEPT, Pass, PassKind};
pub use archive::{Archive, Digest, FinishedMatch, MatchPlayed, PersonalData, StoredReport};
pub use cluster::{Claim, Cluster, Node, NodeId};
pub use devices::{Device, Devices, Platform, Subscription, Transfer};
pub use dilemmas::{DILEMMAS_KEPT, Dilemmas, StoredDilemma};
pub use error::{Result, StoreError};
pub use ids::{EntryId, MatchId, MatchNumber, ProfileId, SeatKey, TableId, TokenHash};
pub use look::{Face, Look, Tint};
pub use models::Models;
pub use records::{
    CHAT_KEPT, Change, ChatLine, Cutoffs, Excerpt, MatchRecord, Occupant, Ownership, Profile,
    Progress, Removal, SeatRecord, Status, StoredMatch, StoredTable, TableRecord, Tempo,
};
pub use regulars::{Dealing, HouseRules, Night, Regular, Season, SetAside};
pub use results::{MatchResult, Placing, RESULTS_KEPT, Results, Scorebook};
pub use rule_sets::{RuleSet, RuleSets};
pub use tally::Tally;
pub use teams::{Holder, Member, StoredContext, TeamId, TeamRecord, Teams, Writing};
pub use time::Timestamp;

/// Everything that Parlor keeps.
#[async_trait]
pub trait Store: Send + Sync {
    /// Makes a profile that `token` identifies.
    async fn create_profile(
        &self,
        name: String,
        token: TokenHash,
        now: Timestamp,
    ) -> Result<Profile>;

    /// The profile that `token` identifies.
    async fn profile(&self, token: TokenHash) -> Result<Option<Profile>>;

    /// Changes all of a profile but its id.
    async fn update_profile(&self, profile: Profile) -> Result<()>;

    /// What `profile` keeps from earlier matches of `game`.
    async fn progress(&self, profile: ProfileId, game: String) -> Result<Option<Progress>>;

    /// The open table that has this code, whether for its people or for its TV.
    async fn find_table(&self, code: String) -> Result<Option<TableId>>;

    /// An open table, with the whole log of its current match.
    async fn load_table(&self, table: TableId) -> Result<Option<StoredTable>>;

    /// An open table's record alone.
    async fn table(&self, table: TableId) -> Result<Option<TableRecord>>;

    /// A match that is stored, with its whole log.
    async fn load_match(&self, id: MatchId) -> Result<StoredMatch>;

    /// The open tables where `profile` is a regular, the most recently active first.
    async fn tables_of(&self, profile: ProfileId, limit: usize) -> Result<Vec<TableRecord>>;

    /// The open tables that name a team or a person in any way. Like [`tables_of`](Self::tables_of),
    /// it passes over one that is damaged.
    async fn tables_naming(&self, holder: Holder) -> Result<Vec<TableRecord>>;

    /// Tables last active before their cut-off. One that holds a Campaign or a personal story is never idle.
    async fn idle_tables(&self, before: Cutoffs) -> Result<Vec<TableId>>;

    /// Tables whose regulars are due to be reminded of their game night.
    async fn tables_to_remind(&self, now: Timestamp) -> Result<Vec<TableId>>;

    /// Makes all of `changes` to one table, or none. In a cluster, only the node that has the latest
    /// [claim](Cluster::claim) to a table can change it.
    async fn commit(&self, table: TableId, changes: Vec<Change>) -> Result<()>;

    /// Whether so many writes are coming that it is holding them back, for more to share a flush.
    fn is_busy(&self) -> bool;

    /// Teams and contexts.
    fn teams(&self) -> &dyn Teams;

    /// What teams and people have written to play.
    fn dilemmas(&self) -> &dyn Dilemmas;

    /// The model that writes more.
    fn models(&self) -> &dyn Models;

    /// Devices, and the links and subscriptions that belong to them.
    fn devices(&self) -> &dyn Devices;

    /// Passes, and who is invited.
    fn access(&self) -> &dyn Access;

    /// History, reports, and each person's data.
    fn archive(&self) -> &dyn Archive;

    /// Each table's results.
    fn results(&self) -> &dyn Results;

    /// The house rules that people have saved.
    fn rule_sets(&self) -> &dyn RuleSets;

    /// Nodes and what they own, if several servers can share this store.
    fn cluster(&self) -> Option<&dyn Cluster>;
}
