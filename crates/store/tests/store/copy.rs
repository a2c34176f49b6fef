//! Copying a SQLite file into PostgreSQL.

use std::cell::Cell;
use std::fs;
use std::path::Path;

use parlor_store::postgres::{Progress, copy_from_sqlite};
use parlor_store::sqlite::SqliteStore;
use parlor_store::*;
use scratch_postgres::sql;

use crate::fixtures::*;
use crate::place::{connect, database, scratch};

const TABLES: &str = "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'";

async fn copy(file: &Path, to: &str) -> Result<Progress> {
    let latest = Cell::new(Progress::default());
    copy_from_sqlite(file, &to.parse().unwrap(), |progress| latest.set(progress)).await?;
    Ok(latest.get())
}

#[tokio::test]
async fn everything_arrives_and_numbering_goes_on_from_there() {
    let ((_folder, file), address) = (scratch(), database());
    let host = fill(&SqliteStore::open(&file).unwrap()).await;
    let before = fs::read(&file).unwrap();

    let Progress { rows, copied, checked } = copy(&file, &address).await.unwrap();
    assert!(rows > 20 && copied == rows && checked == rows);
    assert_eq!(fs::read(&file).unwrap(), before);
    let store = connect(&address).await.unwrap();
    assert_filled(&store, host).await;
    let newcomer = store.create_profile("New".into(), TokenHash([8; 32]), Timestamp(0)).await;
    assert!(newcomer.unwrap().id.0 > host.0);
}

#[tokio::test]
async fn a_copy_that_is_refused_changes_nothing() {
    let ((_folder, file), address) = (scratch(), database());
    let running = SqliteStore::open(&file).unwrap();
    assert_eq!(copy(&file, &address).await.err(), Some(StoreError::InUse));
    assert_eq!(sql(&address, TABLES), "0");

    drop(running);
    sql(&address, "CREATE TABLE soups (name text)");
    assert_eq!(copy(&file, &address).await.err(), Some(StoreError::NotEmpty));
    assert_eq!(sql(&address, TABLES), "1");
}
