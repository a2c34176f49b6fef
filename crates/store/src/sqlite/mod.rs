//! The default store: one SQLite file, which needs no set-up.

mod backup;
mod db;
mod draft;
mod journal;
mod open;
mod readers;
mod shared;
mod spare;
mod worker;

use std::path::{Path, PathBuf};

use crate::sql::{self, Backend, Work};
use crate::{Change, Cluster, Result, TableId};
pub(crate) use backup::Snapshot;
pub use backup::{Restored, back_up, restore};
use readers::Readers;
pub use shared::SharedFile;
use worker::Worker;

/// A [`Store`](crate::Store) in a SQLite file. Dropping it finishes its work and frees the file.
pub struct SqliteStore {
    // Before the worker, whose connection removes the log only if it is the last to close.
    readers: Readers,
    worker: Worker,
    path: PathBuf,
    spare: Option<PathBuf>,
}

impl SqliteStore {
    /// Opens the database, creating or migrating it as needed.
    ///
    /// # Errors
    /// If it cannot be written, is in use by another server, or is not one that this build knows.
    pub fn open(path: &Path) -> Result<Self> {
        let database = open::open(path)?;
        let (path, spare) = (database.path.clone(), database.spare.clone());
        Ok(Self { readers: Readers::start(&path)?, worker: Worker::start(database)?, path, spare })
    }

    /// The copy that was taken before migrating it, if it needed that. It is deleted after 30 days,
    /// or at the next erasure.
    pub fn spare(&self) -> Option<&Path> {
        self.spare.as_deref()
    }
}

impl Backend for SqliteStore {
    async fn look_up<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T> {
        self.worker.read(move |db| work(db)).await
    }

    async fn read<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T> {
        self.readers.read(move |db| work(db)).await
    }

    async fn write<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T> {
        self.worker.write(move |db| work(db)).await
    }

    async fn purge(&self, work: impl Work<()>) -> Result<()> {
        // First, because nobody can ask again once their profile has gone.
        spare::delete_all(&self.path)?;
        self.write(work).await?;
        self.worker.scrub().await;
        Ok(())
    }

    fn tidy_files(&self) {
        spare::delete_expired(&self.path);
    }

    async fn change_table(&self, table: TableId, changes: Vec<Change>) -> Result<()> {
        if let [Change::Append { id, entry }] = &changes[..] {
            // Written out here, where it is still in the processor's cache.
            let (id, entry) = (*id, serde_json::to_string(entry)?);
            drop(changes);
            return self
                .worker
                .write_unguarded(move |db| journal::append(db, table, id, &entry))
                .await;
        }
        self.worker.write(move |db| sql::apply(db, table, &changes)).await
    }

    fn is_busy(&self) -> bool {
        self.worker.is_busy()
    }

    fn as_cluster(&self) -> Option<&dyn Cluster> {
        None
    }
}
