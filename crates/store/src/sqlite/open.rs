//! Taking sole charge of a database file, and bringing its schema up to date.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use super::{journal, spare};
use crate::{Result, StoreError};

/// Applied in order, each with the `PRAGMA user_version` that it leads to. A released one never changes.
const MIGRATIONS: &[(usize, &str)] = &[
    (6, include_str!("migrations/0006_everything.sql")),
    (7, include_str!("migrations/0007_erasures.sql")),
    (8, include_str!("migrations/0008_match_logs.sql")),
    (9, include_str!("migrations/0009_lasting_tables.sql")),
    (10, include_str!("migrations/0010_passes.sql")),
    (11, include_str!("migrations/0011_dilemmas.sql")),
    (12, include_str!("migrations/0012_companions.sql")),
    (13, include_str!("migrations/0013_looks.sql")),
];
const OLDEST: usize = MIGRATIONS[0].0;
pub const NEWEST: usize = MIGRATIONS[MIGRATIONS.len() - 1].0;

/// "PRLR", which tells our files from other programs'.
const APPLICATION_ID: i32 = 0x5052_4c52;
const CACHED_STATEMENTS: usize = 128;
const LOCK_PATIENCE: Duration = Duration::from_secs(5);
/// Room for the whole journal, which is searched and copied from.
const CACHE_KIB: i64 = 2 * 1024;
/// The same pages are written over and over, and a checkpoint copies each only once.
const CHECKPOINT_PAGES: i64 = 4096;

pub struct Database {
    pub connection: Connection,
    pub path: PathBuf,
    /// The copy that was taken before migrating it, if it needed that.
    pub spare: Option<PathBuf>,
    _lock: Lock,
}

/// Released when it is dropped, or by the system when the process dies.
pub struct Lock(File);

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing the file is not enough while a child process that is starting has a copy of it.
        let _ = self.0.unlock();
    }
}

pub fn open(path: &Path) -> Result<Database> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    if !path.exists() {
        private_file(path)?;
    }
    // Links to one file must share one lock.
    let path = path.canonicalize()?;
    let lock = lock(&path)?;

    let applied = examine(&path)?;
    spare::delete_expired(&path);
    let spare =
        (OLDEST..NEWEST).contains(&applied).then(|| spare::take(&path, applied)).transpose()?;
    let mut connection = Connection::open(&path)?;
    connection.pragma_update(None, "journal_mode", "WAL")?;
    connection.pragma_update(None, "synchronous", "FULL")?;
    // On macOS, a plain sync stops at the drive's cache.
    connection.pragma_update(None, "fullfsync", true)?;
    connection.pragma_update(None, "foreign_keys", true)?;
    // What someone has erased must not linger in free pages.
    connection.pragma_update(None, "secure_delete", true)?;
    // Each job has a savepoint, whose undo log would otherwise spill into a file.
    connection.pragma_update(None, "temp_store", "MEMORY")?;
    connection.pragma_update(None, "cache_size", -CACHE_KIB)?;
    connection.pragma_update(None, "wal_autocheckpoint", CHECKPOINT_PAGES)?;
    connection.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
    migrate(&mut connection, applied)?;

    // The last server may have died between an erasure and this.
    empty_log(&connection)?;
    Ok(Database { connection, path, spare, _lock: lock })
}

/// Moves the write-ahead log into the database and cuts it to nothing, unless it is being read.
pub fn empty_log(connection: &Connection) -> Result<bool> {
    // Commits would queue up behind a wait for readers.
    connection.busy_timeout(Duration::ZERO)?;
    let is_busy =
        connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get::<_, bool>(0));
    connection.busy_timeout(LOCK_PATIENCE)?;
    Ok(!is_busy?)
}

/// The database holds every hand, so only its owner may read it.
pub fn private_file(path: &Path) -> std::io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).truncate(false).write(true).open(path)
}

/// Locks a file beside the database. Locking the database itself would keep backups out too.
pub fn lock(database: &Path) -> Result<Lock> {
    let file = private_file(&beside(database, ".lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(Lock(file)),
        Err(TryLockError::WouldBlock) => Err(StoreError::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

/// The path of `file` with `suffix` added to its name.
pub fn beside(file: &Path, suffix: &str) -> PathBuf {
    let mut path = file.as_os_str().to_owned();
    path.push(suffix);
    path.into()
}

pub fn read_only(path: &Path) -> Result<Connection> {
    // SQLite would say only that it is unable to open the file.
    fs::metadata(path)?;
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    connection.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
    Ok(connection)
}

/// Checks every page, and returns the schema's version, which is 0 if it has none. It only reads, so a file
/// that is damaged or not ours to use stays as it was.
pub fn examine(path: &Path) -> Result<usize> {
    let connection = read_only(path)?;
    let applied = schema_version(&connection)?;
    let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    match verdict.lines().last() {
        Some("ok") => Ok(applied),
        finding => Err(StoreError::Damaged(finding.unwrap_or_default().to_owned())),
    }
}

pub fn schema_version(connection: &Connection) -> Result<usize> {
    let number = |query| connection.query_row(query, [], |row| row.get::<_, i64>(0));
    let is_empty = number("SELECT count(*) FROM sqlite_schema")? == 0;
    if !is_empty && number("PRAGMA application_id")? != i64::from(APPLICATION_ID) {
        return Err(StoreError::Foreign);
    }
    let found = usize::try_from(number("PRAGMA user_version")?).or(Err(StoreError::Foreign))?;
    match found {
        0 | OLDEST..=NEWEST => Ok(found),
        1..OLDEST => Err(StoreError::Unreleased),
        _ => Err(StoreError::Newer { found, known: NEWEST }),
    }
}

/// Always writes, even with nothing to migrate, so that a read-only file stops the start.
pub fn migrate(connection: &mut Connection, applied: usize) -> Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for (_, migration) in MIGRATIONS.iter().filter(|(version, _)| *version > applied) {
        transaction.execute_batch(migration)?;
    }
    journal::settle_all(&*transaction)?;
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", NEWEST as i64)?;
    Ok(transaction.commit()?)
}
