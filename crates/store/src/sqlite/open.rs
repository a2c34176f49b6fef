//! Taking sole charge of a database file, and bringing its schema up to date.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::path::Path;

use rusqlite::{Connection, TransactionBehavior};

use crate::{Result, StoreError};

/// Applied in order. `PRAGMA user_version` counts how many have been. A released one never changes.
const MIGRATIONS: &[&str] = &[
    include_str!("migrations/0001_tables.sql"),
    include_str!("migrations/0002_teams.sql"),
    include_str!("migrations/0003_keepsakes.sql"),
    include_str!("migrations/0004_teams_and_rounds.sql"),
    include_str!("migrations/0005_evenings.sql"),
];

/// "PRLR", which tells our files from other programs'.
const APPLICATION_ID: i32 = 0x5052_4c52;
const CACHED_STATEMENTS: usize = 128;

pub struct Database {
    pub connection: Connection,
    /// Released when this is dropped, or by the system when the process dies.
    _lock: File,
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

    let mut connection = Connection::open(&path)?;
    let applied = schema_version(&connection)?;
    connection.pragma_update(None, "journal_mode", "WAL")?;
    connection.pragma_update(None, "synchronous", "FULL")?;
    connection.pragma_update(None, "foreign_keys", true)?;
    // What someone has erased must not linger in free pages.
    connection.pragma_update(None, "secure_delete", true)?;
    connection.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
    migrate(&mut connection, applied)?;
    Ok(Database { connection, _lock: lock })
}

/// The database holds every hand, so only its owner may read it.
fn private_file(path: &Path) -> std::io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).truncate(false).write(true).open(path)
}

/// Locks a file beside the database. Locking the database itself would keep backups out too.
fn lock(database: &Path) -> Result<File> {
    let mut path = database.as_os_str().to_owned();
    path.push(".lock");
    let file = private_file(path.as_ref())?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(StoreError::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

/// Reads only, so that a file which is not ours to use stays as it was.
fn schema_version(connection: &Connection) -> Result<usize> {
    let number = |query| connection.query_row(query, [], |row| row.get::<_, i64>(0));
    let is_empty = number("SELECT count(*) FROM sqlite_schema")? == 0;
    if !is_empty && number("PRAGMA application_id")? != i64::from(APPLICATION_ID) {
        return Err(StoreError::Foreign);
    }
    let found = usize::try_from(number("PRAGMA user_version")?).or(Err(StoreError::Foreign))?;
    if found > MIGRATIONS.len() {
        return Err(StoreError::Newer { found, known: MIGRATIONS.len() });
    }
    Ok(found)
}

/// Always writes, even with nothing to migrate, so that a read-only file stops the start.
fn migrate(connection: &mut Connection, applied: usize) -> Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for migration in &MIGRATIONS[applied..] {
        transaction.execute_batch(migration)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", MIGRATIONS.len() as i64)?;
    Ok(transaction.commit()?)
}
