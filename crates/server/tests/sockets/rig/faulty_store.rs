//! A real SQLite store whose commits can be held up or made to fail.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use async_trait::async_trait;
use parlor_store::sqlite::SqliteStore;
use parlor_store::*;
use tokio::sync::{RwLock, RwLockWriteGuard};

use super::eventually;

pub struct FaultyStore {
    real: SqliteStore,
    failing: AtomicBool,
    gate: RwLock<()>,
    attempts: AtomicUsize,
}

impl FaultyStore {
    /// Waits for any earlier server to let go of the file.
    pub async fn open(path: &Path) -> Arc<Self> {
        let mut opened = None;
        eventually(async || {
            opened = SqliteStore::open(path).ok();
            opened.is_some()
        })
        .await;
        let real = opened.unwrap();
        Arc::new(Self { real, failing: false.into(), gate: RwLock::default(), attempts: 0.into() })
    }

    pub fn fail_commits(&self, failing: bool) {
        self.failing.store(failing, SeqCst);
    }

    pub async fn hold_commits(&self) -> RwLockWriteGuard<'_, ()> {
        self.gate.write().await
    }

    pub fn commits_attempted(&self) -> usize {
        self.attempts.load(SeqCst)
    }
}

#[async_trait]
impl Store for FaultyStore {
    async fn commit(&self, table: TableId, changes: Vec<Change>) -> Result<()> {
        self.attempts.fetch_add(1, SeqCst);
        let _passed = self.gate.read().await;
        if self.failing.load(SeqCst) {
            return Err(StoreError::Failed("the disk is full".into()));
        }
        self.real.commit(table, changes).await
    }

    async fn create_profile(
        &self,
        name: String,
        token: TokenHash,
        now: Timestamp,
    ) -> Result<Profile> {
        self.real.create_profile(name, token, now).await
    }

    async fn profile(&self, token: TokenHash) -> Result<Option<Profile>> {
        self.real.profile(token).await
    }

    async fn rename_profile(&self, profile: Profile) -> Result<()> {
        self.real.rename_profile(profile).await
    }

    async fn keepsake(
        &self,
        profile: ProfileId,
        game: String,
    ) -> Result<Option<serde_json::Value>> {
        self.real.keepsake(profile, game).await
    }

    async fn find_table(&self, code: String) -> Result<Option<TableId>> {
        self.real.find_table(code).await
    }

    async fn load_table(&self, table: TableId) -> Result<Option<StoredTable>> {
        self.real.load_table(table).await
    }

    async fn tables_of(&self, profile: ProfileId, limit: usize) -> Result<Vec<TableRecord>> {
        self.real.tables_of(profile, limit).await
    }

    async fn tables_naming(&self, holder: Holder) -> Result<Vec<TableRecord>> {
        self.real.tables_naming(holder).await
    }

    fn teams(&self) -> &dyn Teams {
        &self.real
    }

    fn devices(&self) -> &dyn Devices {
        &self.real
    }

    fn archive(&self) -> &dyn Archive {
        &self.real
    }

    async fn idle_tables(&self, playing: Timestamp, other: Timestamp) -> Result<Vec<TableId>> {
        self.real.idle_tables(playing, other).await
    }
}
