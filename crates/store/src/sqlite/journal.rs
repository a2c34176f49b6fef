//! Where log entries are written first.
//!
//! `entries` is sorted by table, so a commit of a hundred tables' moves would write a hundred pages
//! to it. At the end of the journal they share two or three. Every so often one slice of the tables
//! has its entries copied across, many to a page, and what every slice has copied is dropped. While
//! few tables are in play, they are all copied together, which spares searching for each slice.
//!
//! So `entries` holds the start of each log, and the journal the rest. They may overlap.

use rusqlite::Connection;

use crate::sql::{Db, Visitor};
use crate::{EntryId, MatchId, Result, TableId};

/// Entries from one copying to the next. It is few enough that no commit is held up for long.
const STRIDE: i64 = 1024;
/// A power of two, so that a mask picks a table's slice.
const SLICES: i64 = 16;
/// With no more tables than this in a stride, each has a page's worth after a few strides.
const FEW_TABLES: i64 = 128;
const FEW_STRIDES: i64 = 4;

const COPY: &str =
    "INSERT OR IGNORE INTO entries SELECT table_id, match_number, number, entry FROM journal";

pub fn append(db: &Connection, table: TableId, place: EntryId, entry: &str) -> Result<()> {
    let id = db
        .prepare_cached(
            "INSERT INTO journal (table_id, match_number, number, entry) VALUES (?, ?, ?, ?)",
        )?
        .insert((table.0, place.match_number.0 as i64, place.number as i64, entry))?;
    if id % STRIDE == 0 { copy_some(db, id) } else { Ok(()) }
}

fn copy_some(db: &dyn Db, latest: i64) -> Result<()> {
    let strides = latest / STRIDE;
    if strides % FEW_STRIDES == 0 && tables_since(db, latest - STRIDE)? <= FEW_TABLES {
        return settle_all(db);
    }
    db.run("DELETE FROM journal WHERE id <= ?1", &[&(latest - STRIDE * SLICES)])?;
    db.run(&format!("{COPY} WHERE table_id & ?1 = ?2"), &[&(SLICES - 1), &(strides % SLICES)])
}

fn tables_since(db: &dyn Db, id: i64) -> Result<i64> {
    let count = "SELECT count(DISTINCT table_id) AS count FROM journal WHERE id > ?1";
    db.one(count, &[&id], |row| row.get("count"))
}

pub fn visit(db: &dyn Db, id: MatchId, visitor: Visitor) -> Result<()> {
    let query = "SELECT number, entry, NULL AS text FROM journal
                 WHERE table_id = ?1 AND match_number = ?2 ORDER BY id";
    db.visit(query, &[&id.table, &id.number], visitor)
}

pub fn settle(db: &dyn Db, table: TableId) -> Result<()> {
    db.run(&format!("{COPY} WHERE table_id = ?1"), &[&table])?;
    db.run("DELETE FROM journal WHERE table_id = ?1", &[&table])
}

/// Empties the journal. After a restart, that spares each table that loads from searching it.
pub fn settle_all(db: &dyn Db) -> Result<()> {
    db.run(COPY, &[])?;
    db.run("DELETE FROM journal", &[])
}
