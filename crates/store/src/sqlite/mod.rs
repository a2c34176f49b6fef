//! The default store: one SQLite file, which needs no set-up.

mod backup;
mod db;
mod journal;
mod open;
mod worker;

use std::path::Path;

use crate::sql::{self, Backend, Work};
use crate::{Change, Cluster, Result, TableId};
pub(crate) use backup::Snapshot;
pub use backup::{back_up, restore};
use worker::Worker;

/// A [`Store`](crate::Store) in a SQLite file. Dropping it finishes its work and frees the file.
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

impl Backend for SqliteStore {
    async fn look_up<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T> {
        self.read(work).await
    }

    async fn read<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T> {
        self.0.read(move |db| work(db)).await
    }

    async fn write<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T> {
        self.0.write(move |db| work(db)).await
    }

    async fn change_table(&self, table: TableId, changes: Vec<Change>) -> Result<()> {
        self.write(move |db| sql::apply(db, table, &changes)).await
    }

    fn as_cluster(&self) -> Option<&dyn Cluster> {
        None
    }
}
