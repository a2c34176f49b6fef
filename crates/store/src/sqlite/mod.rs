//! The default store: one SQLite file, which needs no set-up.

mod archive;
mod backup;
mod devices;
mod history;
mod journal;
mod open;
mod profiles;
mod reads;
mod teams;
mod worker;
mod writes;

use std::path::Path;

use async_trait::async_trait;
use rusqlite::ErrorCode;
use serde_json::Value;

use crate::{
    Archive, Change, Devices, Holder, Profile, ProfileId, Result, Store, StoreError, StoredTable,
    TableId, TableRecord, Teams, Timestamp, TokenHash,
};
pub use backup::{back_up, restore};
use worker::Worker;

/// A [`Store`] in a SQLite file. Dropping it finishes its work and frees the file.
pub struct SqliteStore(Worker);

impl SqliteStore {
    /// Opens the database, creating or migrating it as needed.
    ///
    /// # Errors
    /// If it cannot be written, is in use by another server, or is not one that this build knows.
    pub fn open(path: &Path) -> Result<Self> {
        Worker::start(open::open(path)?).map(Self)
    }
}

#[async_trait]
impl Store for SqliteStore {
    async fn create_profile(
        &self,
        name: String,
        token: TokenHash,
        now: Timestamp,
    ) -> Result<Profile> {
        self.0.write(move |db| profiles::create(db, name, token, now)).await
    }

    async fn profile(&self, token: TokenHash) -> Result<Option<Profile>> {
        self.0.read(move |db| profiles::find(db, token)).await
    }

    async fn rename_profile(&self, profile: Profile) -> Result<()> {
        self.0.write(move |db| profiles::rename(db, &profile)).await
    }

    async fn keepsake(&self, profile: ProfileId, game: String) -> Result<Option<Value>> {
        self.0.read(move |db| profiles::keepsake(db, profile, &game)).await
    }

    async fn find_table(&self, code: String) -> Result<Option<TableId>> {
        self.0.read(move |db| reads::find_table(db, &code)).await
    }

    async fn load_table(&self, table: TableId) -> Result<Option<StoredTable>> {
        self.0.read(move |db| reads::load_table(db, table)).await
    }

    async fn tables_of(&self, profile: ProfileId, limit: usize) -> Result<Vec<TableRecord>> {
        self.0.read(move |db| reads::tables_of(db, profile, limit)).await
    }

    async fn tables_naming(&self, holder: Holder) -> Result<Vec<TableRecord>> {
        self.0.read(move |db| reads::tables_naming(db, holder)).await
    }

    async fn idle_tables(&self, playing: Timestamp, other: Timestamp) -> Result<Vec<TableId>> {
        self.0.read(move |db| reads::idle_tables(db, playing, other)).await
    }

    async fn commit(&self, table: TableId, changes: Vec<Change>) -> Result<()> {
        self.0
            .write(move |db| changes.iter().try_for_each(|change| writes::apply(db, table, change)))
            .await
    }

    fn teams(&self) -> &dyn Teams {
        self
    }

    fn devices(&self) -> &dyn Devices {
        self
    }

    fn archive(&self) -> &dyn Archive {
        self
    }
}

/// A holder as values for `team_id` and `profile_id`.
fn columns(holder: Holder) -> (Option<i64>, Option<i64>) {
    match holder {
        Holder::Team(team) => (Some(team.0), None),
        Holder::Person(profile) => (None, Some(profile.0)),
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                Self::Damaged(error.to_string())
            }
            _ => Self::Failed(error.to_string()),
        }
    }
}
