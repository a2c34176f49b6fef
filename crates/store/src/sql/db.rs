//! What the queries need of a database.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Cell, FromCell, ToCell};
use crate::{Change, Cluster, EntryId, MatchId, Result, StoreError, TableId};

/// What `?1`, `?2` and so on stand for.
pub type Values<'a> = &'a [&'a dyn ToCell];
pub type Visitor<'a> = &'a mut dyn FnMut(&dyn Row) -> Result<()>;

/// Some queries. They may be run again, if they collide with another node's.
pub trait Work<T>: Fn(&dyn Db) -> Result<T> + Send + 'static {}

impl<T, F: Fn(&dyn Db) -> Result<T> + Send + 'static> Work<T> for F {}

/// A way to run queries. Whatever has one is a [`Store`](crate::Store).
pub trait Backend: Send + Sync {
    /// Runs one query.
    fn look_up<T: Send + 'static>(
        &self,
        work: impl Work<T>,
    ) -> impl Future<Output = Result<T>> + Send;

    /// Runs queries that all see the same moment. However long they take, no write waits for them.
    fn read<T: Send + 'static>(&self, work: impl Work<T>)
    -> impl Future<Output = Result<T>> + Send;

    /// Runs `work` all or nothing, and returns when it is on disk.
    fn write<T: Send + 'static>(
        &self,
        work: impl Work<T>,
    ) -> impl Future<Output = Result<T>> + Send;

    /// As [`write`](Self::write), for work whose deleted rows must leave no copy behind.
    fn purge(&self, work: impl Work<()>) -> impl Future<Output = Result<()>> + Send {
        self.write(work)
    }

    /// Deletes any files of its own that have had their time.
    fn tidy_files(&self) {}

    fn change_table(
        &self,
        table: TableId,
        changes: Vec<Change>,
    ) -> impl Future<Output = Result<()>> + Send;

    fn is_busy(&self) -> bool {
        false
    }

    fn as_cluster(&self) -> Option<&dyn Cluster>;
}

/// A connection.
pub trait Db {
    /// Returns how many rows were changed.
    fn change(&self, statement: &str, values: Values) -> Result<u64>;

    fn visit(&self, query: &str, values: Values, visitor: Visitor) -> Result<()>;

    /// Adds to a log, though perhaps not yet to `entries`.
    fn append(&self, table: TableId, id: EntryId, entry: &str) -> Result<()>;

    /// Brings all of a table's logs to `entries`, for whatever deletes from it or refers to it.
    fn settle(&self, _: TableId) -> Result<()> {
        Ok(())
    }

    /// Visits the end of a match's log, which `entries` may lack, as `number`, `entry` and `text`.
    fn visit_unsettled(&self, _: MatchId, _: Visitor) -> Result<()> {
        Ok(())
    }
}

impl dyn Db + '_ {
    pub fn run(&self, statement: &str, values: Values) -> Result<()> {
        self.change(statement, values).map(drop)
    }

    pub fn all<T>(
        &self,
        query: &str,
        values: Values,
        read: impl Fn(&dyn Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut found = Vec::new();
        self.visit(query, values, &mut |row| read(row).map(|one| found.push(one)))?;
        Ok(found)
    }

    /// For a query that finds one row at most.
    pub fn find<T>(
        &self,
        query: &str,
        values: Values,
        read: impl Fn(&dyn Row) -> Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.all(query, values, read)?.pop())
    }

    /// For a query that must find one row.
    pub fn one<T>(
        &self,
        query: &str,
        values: Values,
        read: impl Fn(&dyn Row) -> Result<T>,
    ) -> Result<T> {
        let found = self.find(query, values, read)?;
        found.ok_or_else(|| StoreError::Damaged("a stored row is missing".into()))
    }
}

pub trait Row {
    fn cell(&self, column: &str) -> Result<Cell<'_>>;
}

impl dyn Row + '_ {
    pub fn get<T: FromCell>(&self, column: &str) -> Result<T> {
        T::from_cell(self.cell(column)?).ok_or_else(|| misfit(column))
    }

    pub fn json<T: DeserializeOwned>(&self, column: &str) -> Result<T> {
        let Cell::Text(text) = self.cell(column)? else { return Err(misfit(column)) };
        Ok(serde_json::from_str(text)?)
    }

    /// For JSON that only its game reads. If it is damaged, it comes as text, so that it is not lost.
    pub fn json_or_text(&self, column: &str) -> Result<Value> {
        self.json(column).or_else(|_| self.get(column).map(Value::String))
    }
}

fn misfit(column: &str) -> StoreError {
    StoreError::Damaged(format!("a stored `{column}` is of the wrong kind"))
}
