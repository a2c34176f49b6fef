//! Where log entries are written first.
//!
//! `entries` is sorted by table, so a commit of a hundred tables' moves would write a hundred pages
//! to it. At the end of the journal they share two or three. Every so often one slice of the tables
//! has its entries copied across, many to a page, and what every slice has copied is dropped.
//!
//! So `entries` holds the start of each table's log, and the journal the rest. They may overlap.

use rusqlite::Connection;

use super::writes::run;
use crate::{Result, TableId};

/// Entries from one copying to the next. It is few enough that no commit is held up for long.
const STRIDE: i64 = 1024;
/// A power of two, so that a mask picks a table's slice.
const SLICES: i64 = 16;

const COPY: &str = "INSERT OR IGNORE INTO entries SELECT table_id, seq, entry FROM journal";

pub fn append(db: &Connection, table: TableId, seq: u64, entry: &str) -> Result<()> {
    let id = db
        .prepare_cached("INSERT INTO journal (table_id, seq, entry) VALUES (?, ?, ?)")?
        .insert((table.0, seq as i64, entry))?;
    if id % STRIDE == 0 {
        run(db, "DELETE FROM journal WHERE id <= ?", [id - STRIDE * SLICES])?;
        run(db, &format!("{COPY} WHERE table_id & ? = ?"), (SLICES - 1, id / STRIDE % SLICES))?;
    }
    Ok(())
}

/// Moves all of a table's log to `entries`, for whatever deletes from it or refers to it.
pub fn settle(db: &Connection, table: TableId) -> Result<()> {
    run(db, &format!("{COPY} WHERE table_id = ?"), [table.0])?;
    run(db, "DELETE FROM journal WHERE table_id = ?", [table.0])
}

/// Empties the journal, so that the tables which load after a restart do not each search it.
pub fn settle_all(db: &Connection) -> Result<()> {
    run(db, COPY, [])?;
    run(db, "DELETE FROM journal", [])
}
