//! The little that another process may do to a database while a server has it.

use std::path::Path;

use rusqlite::{Connection, TransactionBehavior};

use super::open::{NEWEST, read_only, schema_version};
use crate::sql::access;
use crate::{Pass, Result, StoreError};

/// A second connection to a file that a server of this version has opened before.
pub struct SharedFile(Connection);

impl SharedFile {
    /// Opens it without taking its lock.
    ///
    /// # Errors
    /// If it is missing, or its schema is not this version's.
    pub fn open(path: &Path) -> Result<Self> {
        match schema_version(&read_only(path)?)? {
            NEWEST => Ok(Self(Connection::open(path)?)),
            _ => Err(StoreError::Failed("start this version of Parlor on it first".into())),
        }
    }

    /// As [`Access::grant`](crate::Access::grant).
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn grant(&mut self, pass: &Pass) -> Result<()> {
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        access::grant(&*transaction, pass)?;
        Ok(transaction.commit()?)
    }

    /// As [`Access::kept`](crate::Access::kept).
    ///
    /// # Errors
    /// If the file cannot be read.
    pub fn kept(&self, name: &str) -> Result<Option<Vec<u8>>> {
        access::kept(&self.0, name)
    }
}
