//! What only the SQLite store does.

use std::collections::HashMap;
use std::fs;

use futures_util::future::try_join_all;
use parlor_store::sqlite::SqliteStore;
use parlor_store::*;
use rusqlite::Connection;

use crate::fixtures::*;
use crate::place::scratch;

#[test]
fn a_new_database_has_the_schema_of_one_that_was_migrated() {
    let (folder, new) = scratch();
    let migrated = folder.path().join("released.db");
    fs::copy(RELEASED, &migrated).unwrap();
    let [new, migrated] = [new, migrated].map(|path| {
        drop(SqliteStore::open(&path).unwrap());
        let connection = Connection::open(path).unwrap();
        let mut parts = connection
            .prepare("SELECT sql FROM sqlite_schema WHERE sql NOT NULL ORDER BY name")
            .unwrap();
        let without_layout = |sql: String| -> String {
            let code = sql.lines().map(|line| line.split("--").next().unwrap());
            code.flat_map(str::split_whitespace).collect()
        };
        parts
            .query_map([], |row| row.get(0).map(without_layout))
            .unwrap()
            .map(|sql| sql.unwrap())
            .collect::<Vec<_>>()
    });
    assert_eq!(new, migrated);
}

#[test]
fn a_second_server_is_refused_under_any_name_for_the_file() {
    let (folder, path) = scratch();
    let first = SqliteStore::open(&path).unwrap();
    assert_eq!(SqliteStore::open(&path).err(), Some(StoreError::InUse));
    #[cfg(unix)]
    {
        let link = folder.path().join("link.db");
        std::os::unix::fs::symlink(&path, &link).unwrap();
        assert_eq!(SqliteStore::open(&link).err(), Some(StoreError::InUse));
    }
    drop(first);
    assert!(SqliteStore::open(&path).is_ok());
}

#[test]
fn a_file_that_is_not_ours_to_use_is_refused_and_left_as_it_was() {
    let (folder, newer) = scratch();
    drop(SqliteStore::open(&newer).unwrap());
    Connection::open(&newer).unwrap().pragma_update(None, "user_version", 999).unwrap();
    let older = folder.path().join("older.db");
    fs::copy(RELEASED, &older).unwrap();
    Connection::open(&older).unwrap().pragma_update(None, "user_version", 5).unwrap();
    let foreign = folder.path().join("recipes.db");
    Connection::open(&foreign).unwrap().execute("CREATE TABLE soups (name)", []).unwrap();
    let text = folder.path().join("letter.txt");
    fs::write(&text, "Dear Grandpa, about the soup.".repeat(20)).unwrap();

    for (path, reason) in [
        (newer, "newer Parlor"),
        (older, "older than Parlor 0.1.0"),
        (foreign, "not a Parlor"),
        (text, "not a database"),
    ] {
        let before = fs::read(&path).unwrap();
        let error = SqliteStore::open(&path).err().unwrap().to_string();
        assert!(error.contains(reason), "{error}");
        assert_eq!(fs::read(&path).unwrap(), before);
    }
}

#[tokio::test]
async fn a_damaged_file_is_named_and_left_as_it_was() {
    let (_folder, path) = scratch();
    let store = SqliteStore::open(&path).unwrap();
    store.commit(ID, vec![save(&table(&store).await), start(), append(1)]).await.unwrap();
    drop(store);
    let sound = fs::read(&path).unwrap();
    let mut scribbled = sound.clone();
    scribbled[8192..12_288].fill(0xa5);

    for damaged in [&scribbled, &sound[..sound.len() / 2]] {
        fs::write(&path, damaged).unwrap();
        assert!(matches!(SqliteStore::open(&path), Err(StoreError::Damaged(_))));
        assert_eq!(fs::read(&path).unwrap(), damaged);
    }
}

#[tokio::test]
async fn logs_stay_whole_as_the_journal_is_folded_and_it_stays_short() {
    assert!(journalled_after_play(|_| 20, 100).await <= 4 * 1024);
    assert!((15 * 1024..=17 * 1024).contains(&journalled_after_play(|_| 300, 4).await));
    assert!(journalled_after_play(|round| if round < 15 { 300 } else { 80 }, 7).await <= 4 * 1024);
}

/// In each of twenty rounds, some tables add `run` entries each, and then every log is checked.
async fn journalled_after_play(playing: fn(u64) -> i64, run: u64) -> i64 {
    let (_folder, path) = scratch();
    let store = SqliteStore::open(&path).unwrap();
    let first = table(&store).await;
    let records = (1..=playing(0)).map(|id| TableRecord {
        id: TableId(id),
        code: id.to_string(),
        ..first.clone()
    });
    try_join_all(records.map(|one| store.commit(one.id, vec![save(&one), start()]))).await.unwrap();
    let mut lengths = HashMap::new();
    let assert_whole = async |id, length| {
        let log = store.load_table(id).await.unwrap().unwrap().current.unwrap().log;
        assert!(log.into_iter().eq((1..=length).map(entry)));
    };
    for round in 0..20 {
        let (lowest, length) = (TableId(round as i64 / 2 + 1), run * (round + 1));
        let ids = (lowest.0..=playing(round)).map(TableId);
        let appends = || (length - run + 1..=length).map(append).collect();
        try_join_all(ids.clone().map(|id| store.commit(id, appends()))).await.unwrap();
        lengths.extend(ids.map(|id| (id, length)));
        assert_whole(lowest, length).await;
        // Closing one takes entries from the journal's end, whose numbers are then used again.
        if round % 2 == 1 {
            store.commit(lowest, vec![append(9999), Change::Close]).await.unwrap();
            lengths.remove(&lowest);
        }
    }
    for (id, length) in lengths {
        assert_whole(id, length).await;
    }
    let db = Connection::open(&path).unwrap();
    db.query_row("SELECT count(*) FROM journal", [], |row| row.get(0)).unwrap()
}
