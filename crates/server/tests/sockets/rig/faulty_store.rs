//! A real store whose commits can be held up or made to fail.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use async_trait::async_trait;
use parlor_store::postgres::PostgresStore;
use parlor_store::sqlite::SqliteStore;
use parlor_store::*;
use tokio::sync::{RwLock, RwLockWriteGuard};
use tokio::task::unconstrained;

use super::eventually;

/// What becomes of a commit.
#[derive(Clone)]
pub enum Fate {
    Stored,
    /// It is stored at once, and the table is told only after this long.
    Slow(Duration),
    Refused(StoreError),
    /// It is stored, and the table is told that it failed.
    Misreported(StoreError),
}

pub struct FaultyStore {
    real: Box<dyn Store>,
    faults: Arc<Faults>,
    blocks: bool,
}

/// The nodes of a cluster share these, since any of them may come to own a table.
struct Faults {
    fate: Mutex<Box<dyn FnMut() -> Fate + Send>>,
    gate: RwLock<()>,
    attempts: AtomicUsize,
}

impl Faults {
    fn none() -> Arc<Self> {
        let fate = Mutex::new(Box::new(|| Fate::Stored) as Box<_>);
        Arc::new(Self { fate, gate: RwLock::default(), attempts: 0.into() })
    }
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
        Self::around(opened.unwrap(), false)
    }

    /// One whose calls block the runtime, so that the disk's speed decides nothing.
    pub fn blocking(path: &Path) -> Arc<Self> {
        Self::around(SqliteStore::open(path).unwrap(), true)
    }

    /// One for each node.
    pub async fn shared(address: &str, nodes: usize) -> Vec<Arc<Self>> {
        let (address, faults, mut stores) = (address.parse().unwrap(), Faults::none(), Vec::new());
        for _ in 0..nodes {
            let real = Box::new(PostgresStore::connect(&address).await.unwrap());
            stores.push(Arc::new(Self { real, faults: faults.clone(), blocks: false }));
        }
        stores
    }

    fn around(real: SqliteStore, blocks: bool) -> Arc<Self> {
        Arc::new(Self { real: Box::new(real), faults: Faults::none(), blocks })
    }

    pub fn decide_fates(&self, fate: impl FnMut() -> Fate + Send + 'static) {
        *self.faults.fate.lock().unwrap() = Box::new(fate);
    }

    pub fn fail_commits(&self, failing: bool) {
        let fate = if failing { Fate::Refused(broken()) } else { Fate::Stored };
        self.decide_fates(move || fate.clone());
    }

    pub async fn hold_commits(&self) -> RwLockWriteGuard<'_, ()> {
        self.faults.gate.write().await
    }

    pub fn commits_attempted(&self) -> usize {
        self.faults.attempts.load(SeqCst)
    }

    async fn run<T>(&self, call: impl Future<Output = T>) -> T {
        if self.blocks { futures_executor::block_on(unconstrained(call)) } else { call.await }
    }
}

pub fn broken() -> StoreError {
    StoreError::Failed("the disk is broken".into())
}

#[async_trait]
impl Store for FaultyStore {
    async fn commit(&self, table: TableId, changes: Vec<Change>) -> Result<()> {
        self.faults.attempts.fetch_add(1, SeqCst);
        let _passed = self.faults.gate.read().await;
        let fate = self.faults.fate.lock().unwrap()();
        if let Fate::Refused(error) = fate {
            return Err(error);
        }
        self.run(self.real.commit(table, changes)).await?;
        match fate {
            Fate::Slow(delay) => tokio::time::sleep(delay).await,
            Fate::Misreported(error) => return Err(error),
            _ => {}
        }
        Ok(())
    }

    async fn create_profile(
        &self,
        name: String,
        token: TokenHash,
        now: Timestamp,
    ) -> Result<Profile> {
        self.run(self.real.create_profile(name, token, now)).await
    }

    async fn profile(&self, token: TokenHash) -> Result<Option<Profile>> {
        self.run(self.real.profile(token)).await
    }

    async fn update_profile(&self, profile: Profile) -> Result<()> {
        self.run(self.real.update_profile(profile)).await
    }

    async fn progress(&self, profile: ProfileId, game: String) -> Result<Option<Progress>> {
        self.run(self.real.progress(profile, game)).await
    }

    async fn find_table(&self, code: String) -> Result<Option<TableId>> {
        self.run(self.real.find_table(code)).await
    }

    async fn load_table(&self, table: TableId) -> Result<Option<StoredTable>> {
        self.run(self.real.load_table(table)).await
    }

    async fn tables_of(&self, profile: ProfileId, limit: usize) -> Result<Vec<TableRecord>> {
        self.run(self.real.tables_of(profile, limit)).await
    }

    async fn tables_naming(&self, holder: Holder) -> Result<Vec<TableRecord>> {
        self.run(self.real.tables_naming(holder)).await
    }

    fn is_busy(&self) -> bool {
        self.real.is_busy()
    }

    fn teams(&self) -> &dyn Teams {
        self.real.teams()
    }

    fn devices(&self) -> &dyn Devices {
        self.real.devices()
    }

    fn archive(&self) -> &dyn Archive {
        self.real.archive()
    }

    fn cluster(&self) -> Option<&dyn Cluster> {
        self.real.cluster()
    }

    async fn idle_tables(&self, before: Cutoffs) -> Result<Vec<TableId>> {
        self.run(self.real.idle_tables(before)).await
    }

    async fn tables_to_remind(&self, now: Timestamp) -> Result<Vec<TableId>> {
        self.run(self.real.tables_to_remind(now)).await
    }

    async fn table(&self, table: TableId) -> Result<Option<TableRecord>> {
        self.run(self.real.table(table)).await
    }

    async fn load_match(&self, id: MatchId) -> Result<StoredMatch> {
        self.run(self.real.load_match(id)).await
    }

    fn dilemmas(&self) -> &dyn parlor_store::Dilemmas {
        self.real.dilemmas()
    }

    fn models(&self) -> &dyn parlor_store::Models {
        self.real.models()
    }

    fn results(&self) -> &dyn Results {
        self.real.results()
    }

    fn access(&self) -> &dyn parlor_store::Access {
        self.real.access()
    }

    fn rule_sets(&self) -> &dyn RuleSets {
        self.real.rule_sets()
    }
}
