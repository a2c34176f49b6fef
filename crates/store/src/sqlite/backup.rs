//! Copying a database that may be in use, and putting a copy back.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::open::{beside, examine, lock, migrate, private_file, read_only};
use crate::{Result, StoreError, Timestamp};

/// What SQLite keeps a database in. A log left beside another database would corrupt it.
const PARTS: [&str; 3] = ["", "-wal", "-shm"];

/// Copies the database as it stands at one moment to the new file `copy`, while a server goes on
/// using it. The copy has that name only once it is whole, checked and on disk.
///
/// # Errors
/// If `copy` exists or cannot be written, or the database is not a sound one that this build knows.
pub fn back_up(database: &Path, copy: &Path) -> Result<()> {
    if copy.exists() {
        return Err(StoreError::Failed("that file exists already".into()));
    }
    let draft = Draft::of(database, copy)?;
    draft.publish(copy)
}

/// Makes `database` a copy of `backup`. Returns where the database that it replaces has been moved.
///
/// # Errors
/// If a server is using the database, or `backup` is not a sound one that this build knows.
pub fn restore(backup: &Path, database: &Path) -> Result<Option<PathBuf>> {
    if let Some(folder) = database.parent() {
        fs::create_dir_all(folder)?;
    }
    let database = database.canonicalize().unwrap_or_else(|_| database.to_owned());
    let _lock = lock(&database)?;
    let draft = Draft::of(backup, &database)?;

    let names = (Timestamp::now().0..).map(|time| beside(&database, &format!(".before-{time}")));
    let aside = names.into_iter().find(|name| !name.exists()).expect("some name is free");
    let replaces = database.exists();
    for part in PARTS.into_iter().filter(|part| beside(&database, part).exists()) {
        fs::rename(beside(&database, part), beside(&aside, part))?;
    }
    draft.publish(&database)?;
    Ok(replaces.then_some(aside))
}

/// A database that no server may use meanwhile, as this version would have it, with its journal
/// settled. It is a copy, so the file itself stays as it was.
pub struct Snapshot {
    pub connection: Connection,
    _draft: Draft,
    _lock: File,
}

impl Snapshot {
    pub fn of(database: &Path) -> Result<Self> {
        let database = database.canonicalize()?;
        let (lock, draft) = (lock(&database)?, Draft::of(&database, &database)?);
        let mut connection = Connection::open(&draft.0)?;
        migrate(&mut connection, examine(&draft.0)?)?;
        Ok(Self { connection, _draft: draft, _lock: lock })
    }
}

/// A checked copy under a name of its own, which is deleted unless it is published.
struct Draft(PathBuf);

impl Draft {
    fn of(source: &Path, destination: &Path) -> Result<Self> {
        let source = read_only(source)?;
        let draft = Self(beside(destination, &format!(".partial-{}", std::process::id())));
        let name = draft.0.to_str().ok_or(StoreError::Failed("its name is not Unicode".into()))?;
        // SQLite takes a name that starts with `file:` for a URI.
        let name = if draft.0.is_relative() { format!("./{name}") } else { name.to_owned() };
        private_file(&draft.0)?.set_len(0)?;
        source.execute("VACUUM INTO ?", [name])?;
        // An empty file passes for a new database, but nobody means to back up or restore one.
        if examine(&draft.0)? == 0 {
            return Err(StoreError::Foreign);
        }
        private_file(&draft.0)?.sync_all()?;
        Ok(draft)
    }

    fn publish(self, destination: &Path) -> Result<()> {
        fs::rename(&self.0, destination)?;
        if cfg!(unix)
            && let Some(folder) = destination.canonicalize()?.parent()
        {
            File::open(folder)?.sync_all()?;
        }
        Ok(())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}
