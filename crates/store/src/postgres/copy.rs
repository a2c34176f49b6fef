//! Moving a SQLite database into PostgreSQL.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::pin::pin;

use futures_util::TryStreamExt;
use rusqlite::Connection;
use tokio_postgres::Transaction;
use tokio_postgres::binary_copy::BinaryCopyInWriter;

use super::pool::Pool;
use super::{Address, schema};
use crate::sql::{Cell, Db, Row};
use crate::sqlite::Snapshot;
use crate::{Result, StoreError};

/// In the order that they were made, so none refers to a later one.
const TABLES: &str = "SELECT name FROM sqlite_schema
    WHERE type = 'table' AND name != 'journal' AND name NOT LIKE 'sqlite%' ORDER BY rowid";

/// How far a copy has got.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    /// How many rows there are.
    pub rows: u64,
    /// How many have been written.
    pub copied: u64,
    /// How many have been read back.
    pub checked: u64,
}

/// Copies everything into an empty database, reads it all back to compare, and only then commits.
/// Returns how many rows there are. It blocks its thread while it reads the file.
///
/// # Errors
/// If a server is using the file, the database has any table, or the two differ in the end.
pub async fn copy_from_sqlite(file: &Path, to: &Address, report: impl Fn(Progress)) -> Result<u64> {
    let mut client = Pool::new(to, 1)?.client().await?;
    // Reading a large file may keep the transaction waiting.
    client.batch_execute("SET idle_in_transaction_session_timeout = 0").await?;
    let target = client.transaction().await?;
    if schema::lock(&target).await? != Some(0) {
        return Err(StoreError::NotEmpty);
    }
    schema::migrate(&target).await?;

    let snapshot = Snapshot::of(file)?;
    let source: &dyn Db = &snapshot.connection;
    let (tables, mut progress) =
        (source.all::<String>(TABLES, &[], |row| row.get("name"))?, Progress::default());
    for table in &tables {
        let count = format!("SELECT count(*) AS count FROM {table}");
        progress.rows += source.one::<u64>(&count, &[], |row| row.get("count"))?;
    }
    let mut copy =
        Copy { source: &snapshot.connection, target: &target, progress, report: &report };
    let mut written = Vec::new();
    for table in &tables {
        written.push(copy.write(table).await?);
    }
    for (table, (query, digest)) in tables.iter().zip(written) {
        if copy.read_back(&query).await? != digest {
            return Err(StoreError::Failed(format!(
                "the copy of `{table}` differs from the original"
            )));
        }
    }
    continue_numbering(source, &target).await?;
    target.batch_execute(&format!("ANALYZE {}", tables.join(", "))).await?;
    target.commit().await?;
    Ok(progress.rows)
}

struct Copy<'a> {
    source: &'a Connection,
    target: &'a Transaction<'a>,
    progress: Progress,
    report: &'a dyn Fn(Progress),
}

impl Copy<'_> {
    /// Returns a query for what has been written, and what that should come to.
    async fn write(&mut self, table: &str) -> Result<(String, Digest)> {
        let mut originals = self.source.prepare(&format!("SELECT * FROM {table}"))?;
        let columns: Vec<String> = originals.column_names().map(Into::into).collect();
        let list = columns.join(", ");
        let query = format!("SELECT {list} FROM {table}");
        let described = self.target.prepare(&query).await?;
        let types: Vec<_> =
            described.columns().iter().map(|column| column.type_().clone()).collect();
        let sink = self.target.copy_in(&format!("COPY {table} ({list}) FROM STDIN BINARY")).await?;
        let mut writer = pin!(BinaryCopyInWriter::new(sink, &types));

        let (mut rows, mut digest) = (originals.query([])?, Digest::default());
        while let Some(row) = rows.next()? {
            let cells =
                columns.iter().map(|column| row.cell(column)).collect::<Result<Vec<_>>>()?;
            digest.add(&cells);
            writer.as_mut().write_raw(cells).await?;
            self.progress.copied += 1;
            (self.report)(self.progress);
        }
        writer.finish().await?;
        Ok((query, digest))
    }

    async fn read_back(&mut self, query: &str) -> Result<Digest> {
        let mut rows = pin!(self.target.query_raw(query, [Cell::Null; 0]).await?);
        let mut digest = Digest::default();
        while let Some(row) = rows.try_next().await? {
            let cells = row.columns().iter().map(|column| row.cell(column.name()));
            digest.add(&cells.collect::<Result<Vec<_>>>()?);
            self.progress.checked += 1;
            (self.report)(self.progress);
        }
        Ok(digest)
    }
}

/// New rows take numbers that no earlier one had, even one that has been erased.
async fn continue_numbering(source: &dyn Db, target: &Transaction<'_>) -> Result<()> {
    let numbered = "SELECT table_name::text, column_name::text FROM information_schema.columns
                    WHERE table_schema = current_schema() AND is_identity = 'YES'";
    for row in target.query(numbered, &[]).await? {
        let (table, column): (&str, &str) = (row.get(0), row.get(1));
        let given = "SELECT seq FROM sqlite_sequence WHERE name = ?1";
        let given: Option<i64> = source.find(given, &[&table], |row| row.get("seq"))?;
        let restart = format!(
            "SELECT setval(pg_get_serial_sequence($1, $2), greatest(max({column}), $3)) FROM {table}"
        );
        target.execute(&restart, &[&table, &column, &given]).await?;
    }
    Ok(())
}

/// Sums up rows, in whatever order they come.
#[derive(Debug, Default, PartialEq)]
struct Digest {
    rows: u64,
    sum: u64,
}

impl Digest {
    fn add(&mut self, row: &[Cell]) {
        let mut hasher = DefaultHasher::new();
        for cell in row {
            match *cell {
                Cell::Null => 0.hash(&mut hasher),
                Cell::Integer(number) => (1, number).hash(&mut hasher),
                Cell::Text(text) => (2, text.as_bytes()).hash(&mut hasher),
                Cell::Bytes(bytes) => (2, bytes).hash(&mut hasher),
            }
        }
        (self.rows, self.sum) = (self.rows + 1, self.sum.wrapping_add(hasher.finish()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_digest_notices_any_change_but_of_order() {
        let digest = |rows: &[[Cell; 2]]| {
            let mut digest = Digest::default();
            rows.iter().for_each(|row| digest.add(row));
            digest
        };
        let (first, second) = ([Cell::Text("ab"), Cell::Text("")], [Cell::Integer(0), Cell::Null]);
        assert_eq!(digest(&[first, second]), digest(&[second, first]));
        for changed in [[Cell::Text("a"), Cell::Text("b")], [Cell::Text("ab"), Cell::Null], second]
        {
            assert_ne!(digest(&[first, second]), digest(&[changed, second]));
        }
    }
}
