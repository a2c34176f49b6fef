//! The one thread that writes.
//!
//! It takes whatever jobs have queued up. Look-ups are answered at once, from what is committed. Writes
//! run in one transaction, so many tables share one flush to disk. One that can be refused has a savepoint,
//! so that it does not take the others with it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rusqlite::Connection;
use tokio::sync::{mpsc, oneshot};

use super::open::{Database, empty_log};
use crate::{Result, StoreError};

/// Callers wait for room beyond this, which is also the largest batch.
const MAX_QUEUED_JOBS: usize = 1024;
/// A flush costs as much CPU as several moves. After a batch of this many, the next is given time to fill.
const BUSY_BATCH: usize = 4;
/// A longer wait saves little under full load, and under less it leaves the processor's caches to go cold.
const BUSY_INTERVAL: Duration = Duration::from_millis(3);

/// How often the log is tried again while a reader, such as a backup, keeps it from being emptied.
const SCRUB_INTERVAL: Duration = Duration::from_millis(200);

enum Job {
    Read(Box<dyn FnOnce(&Connection) + Send>),
    Write(Write),
}

/// Runs in the batch's transaction, or is told why there is none.
type Write = Box<dyn FnOnce(Result<&Connection>) -> (Option<StoreError>, Reply) + Send>;
/// Answers the caller once the batch's fate is known.
type Reply = Box<dyn FnOnce(&Result<()>)>;

pub struct Worker {
    jobs: Option<mpsc::Sender<Job>>,
    thread: Option<JoinHandle<()>>,
    busy: Arc<AtomicBool>,
}

impl Worker {
    pub fn start(database: Database) -> Result<Self> {
        let (jobs, mut queue) = mpsc::channel(MAX_QUEUED_JOBS);
        let busy = Arc::new(AtomicBool::new(false));
        let own_busy = busy.clone();
        let thread = thread::Builder::new().name("sqlite".into()).spawn(move || {
            // Named whole, or the closure would take the connection and leave the lock behind.
            let database = database;
            let (mut jobs, mut writes) = (Vec::new(), Vec::new());
            while queue.blocking_recv_many(&mut jobs, MAX_QUEUED_JOBS) > 0 {
                for job in jobs.drain(..) {
                    match job {
                        Job::Read(read) => read(&database.connection),
                        Job::Write(write) => writes.push(write),
                    }
                }
                let (began, is_busy) = (Instant::now(), writes.len() >= BUSY_BATCH);
                own_busy.store(is_busy, Ordering::Relaxed);
                if !writes.is_empty() {
                    run_batch(&database.connection, writes.drain(..));
                }
                if is_busy {
                    thread::sleep(BUSY_INTERVAL.saturating_sub(began.elapsed()));
                    own_busy.store(false, Ordering::Relaxed);
                }
            }
        })?;
        Ok(Self { jobs: Some(jobs), thread: Some(thread), busy })
    }

    /// Whether the next batch is being given time to fill.
    pub fn is_busy(&self) -> bool {
        self.busy.load(Ordering::Relaxed)
    }

    /// Runs `work` outside any transaction, so it does not fail with a flush, though it waits for one under way.
    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (answer, answered) = oneshot::channel();
        self.submit(Job::Read(Box::new(move |db| drop(answer.send(work(db))))), answered).await
    }

    /// Runs `work` all or nothing, and returns when it is committed.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.write_in_batch(move |db| in_savepoint(db, work)).await
    }

    /// Like [`write`](Self::write), but if `work` fails, so does its whole batch. It spares a savepoint,
    /// and is for work that only the disk can fail.
    pub async fn write_unguarded(
        &self,
        work: impl FnOnce(&Connection) -> Result<()> + Send + 'static,
    ) -> Result<()> {
        self.write_in_batch(move |db| work(db).inspect_err(|_| drop(execute(db, "ROLLBACK")))).await
    }

    async fn write_in_batch<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (answer, answered) = oneshot::channel();
        let write: Write = Box::new(move |db| {
            let result = db.and_then(work);
            (
                result.as_ref().err().cloned(),
                Box::new(move |committed| {
                    // The caller may have stopped waiting.
                    let _ = answer.send(result.and_then(|value| committed.clone().map(|()| value)));
                }),
            )
        });
        self.submit(Job::Write(write), answered).await
    }

    /// Empties the write-ahead log, which still holds the pages that deleted rows were on. If a
    /// reader is using it, that is done as soon as the reader has finished.
    pub async fn scrub(&self) {
        let Some(jobs) = self.jobs.as_ref().map(mpsc::Sender::downgrade) else { return };
        if !is_scrubbed(&jobs).await {
            tokio::spawn(async move {
                while !is_scrubbed(&jobs).await {
                    tokio::time::sleep(SCRUB_INTERVAL).await;
                }
            });
        }
    }

    async fn submit<T>(&self, job: Job, answered: oneshot::Receiver<Result<T>>) -> Result<T> {
        let stopped = || StoreError::Failed("the database thread has stopped".into());
        self.jobs.as_ref().ok_or_else(stopped)?.send(job).await.map_err(|_| stopped())?;
        answered.await.map_err(|_| stopped())?
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.jobs = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

/// A store that has closed has no log left.
async fn is_scrubbed(jobs: &mpsc::WeakSender<Job>) -> bool {
    let (answer, answered) = oneshot::channel();
    let job = Job::Read(Box::new(move |db| drop(answer.send(empty_log(db)))));
    let Some(jobs) = jobs.upgrade() else { return true };
    // It is not held across a wait, since closing the store waits for every sender to go.
    let is_queued = jobs.try_send(job).is_ok();
    drop(jobs);
    is_queued && answered.await == Ok(Ok(true))
}

fn run_batch(db: &Connection, writes: impl Iterator<Item = Write>) {
    // A transaction that began by reading would fail if `parlor operator-link` wrote meanwhile.
    let (mut open, mut replies) = (execute(db, "BEGIN IMMEDIATE"), Vec::new());
    for write in writes {
        let (failure, reply) = write(open.clone().map(|()| db));
        // A full disk makes SQLite roll back by itself. Later writes must not then run on their own.
        if let Some(failure) = failure.filter(|_| db.is_autocommit()) {
            open = Err(failure);
        }
        replies.push(reply);
    }
    let committed = open.and_then(|()| execute(db, "COMMIT"));
    if !db.is_autocommit() {
        let _ = execute(db, "ROLLBACK");
    }
    replies.into_iter().for_each(|reply| reply(&committed));
}

fn in_savepoint<T>(db: &Connection, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
    execute(db, "SAVEPOINT job")?;
    let result = work(db);
    if db.is_autocommit() {
        return result;
    }
    if result.is_err() {
        execute(db, "ROLLBACK TO job")?;
    }
    execute(db, "RELEASE job")?;
    result
}

fn execute(db: &Connection, statement: &str) -> Result<()> {
    db.prepare_cached(statement)?.execute([])?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicUsize;

    use futures_util::future::join_all;

    use super::*;

    fn insert(db: &Connection, name: String) -> Result<()> {
        db.execute("INSERT INTO profiles (name, created_at) VALUES (?, 0)", [name])?;
        Ok(())
    }

    async fn count(worker: &Worker) -> i64 {
        let query = "SELECT count(*) FROM profiles";
        worker.read(|db| Ok(db.query_row(query, [], |row| row.get(0))?)).await.unwrap()
    }

    /// Queues every job while the thread is busy, as happens during a flush.
    async fn together(worker: &Worker, names: Vec<String>) -> Vec<Result<()>> {
        let (release, held) = std::sync::mpsc::channel();
        let hold = worker.write(move |_| held.recv().map_err(|_| StoreError::InUse));
        let jobs = join_all(names.into_iter().map(|name| worker.write(|db| insert(db, name))));
        tokio::join!(biased; hold, jobs, async { release.send(()).unwrap() }).1
    }

    #[tokio::test]
    async fn queued_jobs_share_a_commit() {
        let folder = tempfile::tempdir().unwrap();
        let mut database = crate::sqlite::open::open(&folder.path().join("parlor.db")).unwrap();
        let commits = Arc::new(AtomicUsize::new(0));
        let counter = commits.clone();
        let hook = move || counter.fetch_add(1, Ordering::SeqCst) == usize::MAX;
        database.connection.commit_hook(Some(hook)).unwrap();
        let worker = Worker::start(database).unwrap();

        assert!(together(&worker, vec!["Ana".into(); 25]).await.iter().all(Result::is_ok));
        assert_eq!(count(&worker).await, 25);
        assert!(commits.load(Ordering::SeqCst) <= 2);
    }

    #[tokio::test]
    async fn it_is_busy_only_while_many_write_at_once() {
        let folder = tempfile::tempdir().unwrap();
        let database = crate::sqlite::open::open(&folder.path().join("parlor.db")).unwrap();
        let worker = Worker::start(database).unwrap();

        for (writers, expected) in [(1, false), (25, true), (1, false)] {
            let (release, held) = std::sync::mpsc::channel();
            let hold = worker.read(move |_| held.recv().map_err(|_| StoreError::InUse));
            let writes = join_all((0..writers).map(|_| {
                let busy = worker.busy.clone();
                worker.write(move |_| Ok(busy.load(Ordering::Relaxed)))
            }));
            let seen = tokio::join!(biased; hold, writes, async { release.send(()).unwrap() }).1;
            assert_eq!(seen.contains(&Ok(true)), expected);
            count(&worker).await;
            assert!(!worker.is_busy());
        }
    }

    #[tokio::test]
    async fn an_unguarded_job_that_fails_leaves_nothing_and_its_batch_is_told() {
        let folder = tempfile::tempdir().unwrap();
        let database = crate::sqlite::open::open(&folder.path().join("parlor.db")).unwrap();
        let worker = Worker::start(database).unwrap();
        let (release, held) = std::sync::mpsc::channel();

        let (_, before, failed, after, ()) = tokio::join!(
            biased;
            worker.read(move |_| held.recv().map_err(|_| StoreError::InUse)),
            worker.write(|db| insert(db, "Ana".into())),
            worker.write_unguarded(|db| insert(db, "Jo".into()).and(Err(StoreError::Full))),
            worker.write(|db| insert(db, "Mei".into())),
            async { release.send(()).unwrap() },
        );
        assert_eq!(failed, Err(StoreError::Full));
        let stored = [before, after].into_iter().filter(Result::is_ok).count();
        assert_eq!(count(&worker).await, stored as i64);
        assert_eq!(worker.write(|db| insert(db, "Mei".into())).await, Ok(()));
    }

    #[tokio::test]
    async fn on_a_full_disk_exactly_the_jobs_told_ok_are_stored() {
        let folder = tempfile::tempdir().unwrap();
        let database = crate::sqlite::open::open(&folder.path().join("parlor.db")).unwrap();
        database.connection.pragma_update(None, "max_page_count", 30).unwrap();
        let worker = Worker::start(database).unwrap();

        let results = together(&worker, vec!["Ana".into(), "x".repeat(1 << 20), "Jo".into()]).await;
        assert!(results[1].is_err());
        assert!(results.iter().all(|result| matches!(result, Ok(()) | Err(StoreError::Full))));
        let stored = results.iter().filter(|result| result.is_ok()).count();
        assert_eq!(count(&worker).await, stored as i64);
        assert_eq!(worker.write(|db| insert(db, "Mei".into())).await, Ok(()));
    }
}
