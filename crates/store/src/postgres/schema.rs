//! Bringing a database's schema up to date.

use tokio_postgres::Transaction;

use crate::{Result, StoreError};

/// Applied in order. A released one never changes. If a new one breaks the queries of the release
/// before it, the changelog must say to stop every node.
const MIGRATIONS: &[&str] = &[
    include_str!("migrations/0001_everything.sql"),
    include_str!("migrations/0002_erasures.sql"),
    include_str!("migrations/0003_match_logs.sql"),
    include_str!("migrations/0004_lasting_tables.sql"),
    include_str!("migrations/0005_passes.sql"),
    include_str!("migrations/0006_dilemmas.sql"),
    include_str!("migrations/0007_companions.sql"),
    include_str!("migrations/0008_looks.sql"),
];

/// "PRLR". Nodes that start together take turns by it.
const LOCK: i64 = 0x5052_4c52;

pub async fn migrate(transaction: &Transaction<'_>) -> Result<()> {
    let (found, known) = (lock(transaction).await?.ok_or(StoreError::Foreign)?, MIGRATIONS.len());
    if found > known {
        return Err(StoreError::Newer { found, known });
    }
    for migration in &MIGRATIONS[found..] {
        transaction.batch_execute(migration).await?;
    }
    // Always a write, so that a read-only database stops the start.
    transaction.execute("UPDATE parlor_schema SET version = $1", &[&(known as i64)]).await?;
    Ok(())
}

/// Keeps other nodes from the schema until the transaction ends, and returns how many migrations
/// have been applied, unless the tables there are not ours.
pub async fn lock(transaction: &Transaction<'_>) -> Result<Option<usize>> {
    transaction.execute("SELECT pg_advisory_xact_lock($1)", &[&LOCK]).await?;
    let survey = "SELECT count(*), count(*) FILTER (WHERE tablename = 'parlor_schema'),
                      current_setting('server_encoding')
                  FROM pg_tables WHERE schemaname = current_schema()";
    let row = transaction.query_one(survey, &[]).await?;
    match (row.get::<_, i64>(0), row.get::<_, i64>(1), row.get(2)) {
        (0, _, "UTF8") => Ok(Some(0)),
        (0, _, other) => {
            Err(StoreError::Failed(format!("its encoding is {other}, and must be UTF8")))
        }
        (_, 0, _) => Ok(None),
        _ => {
            let row = transaction.query_one("SELECT version FROM parlor_schema", &[]).await?;
            Ok(row.get::<_, i64>(0).try_into().ok())
        }
    }
}
