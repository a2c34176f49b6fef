//! Durable storage for profiles, tables and matches.
//!
//! The server speaks only to [`Store`]. When a write returns `Ok`, it has reached the disk.

mod error;
mod records;
pub mod sqlite;

use async_trait::async_trait;
use serde_json::Value;

pub use error::{Result, StoreError};
pub use records::{
    Change, MatchRecord, Occupant, Profile, ProfileId, SeatRecord, Status, StoredMatch,
    StoredTable, TableId, TableRecord, Timestamp, TokenHash,
};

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

    /// Changes a profile's name.
    async fn rename_profile(&self, profile: Profile) -> Result<()>;

    /// What `profile` keeps from earlier matches of `game`.
    async fn keepsake(&self, profile: ProfileId, game: String) -> Result<Option<Value>>;

    /// The open table that has this code.
    async fn find_table(&self, code: String) -> Result<Option<TableId>>;

    /// An open table, with the whole log of its current match.
    async fn load_table(&self, table: TableId) -> Result<Option<StoredTable>>;

    /// The open tables where `profile` has a seat, the most recently active first.
    async fn tables_of(&self, profile: ProfileId, limit: usize) -> Result<Vec<TableRecord>>;

    /// Tables last active before the cut-off for their status. Lasting ones are never idle.
    async fn idle_tables(&self, playing: Timestamp, other: Timestamp) -> Result<Vec<TableId>>;

    /// Makes all of `changes` to one table, or none.
    async fn commit(&self, table: TableId, changes: Vec<Change>) -> Result<()>;
}
