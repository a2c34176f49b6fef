//! What is erased from SQLite is gone from its files and copies, and stays gone.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use futures_util::future::join_all;
use parlor_engine::{Rng, Seed};
use parlor_store::sqlite::{SqliteStore, back_up, restore};
use parlor_store::*;
use rusqlite::Connection;

use crate::fixtures::*;
use crate::place::scratch;

fn files_beside(database: &Path) -> Vec<PathBuf> {
    database.parent().unwrap().read_dir().unwrap().map(|entry| entry.unwrap().path()).collect()
}

/// Another process reads them, because closing a file would drop this one's locks on it.
fn files_hold(database: &Path, text: &str) -> bool {
    let mut grep = std::process::Command::new("grep");
    grep.args(["-rqF", text]).arg(database.parent().unwrap()).status().unwrap().success()
}

async fn person(store: &dyn Store, name: &str, token: u8) -> Profile {
    store.create_profile(name.into(), TokenHash([token; 32]), Timestamp(0)).await.unwrap()
}

#[tokio::test]
async fn an_erased_persons_words_leave_the_files_however_often_their_pages_were_rearranged() {
    let (_folder, path) = scratch();
    let store = SqliteStore::open(&path).unwrap();
    let (mut rng, mut people) = (Rng::new(Seed::numbered(0, 0)), Vec::new());
    for number in 0..100 {
        people.push(person(&store, &format!("<person {number}>"), number + 2).await);
    }
    for number in 0..50 {
        let lines = (0..60).map(|table| {
            let author = people[rng.below(people.len())].clone();
            let text = author.name.repeat(1 + rng.below(50));
            store.commit(
                TableId(table),
                vec![Change::Say(ChatLine { number, key: SeatKey(0), author, text })],
            )
        });
        assert!(join_all(lines).await.iter().all(Result::is_ok));
    }
    for Profile { id, name, .. } in people {
        assert!(files_hold(&path, &name));
        store.archive().erase(id).await.unwrap();
        assert!(!files_hold(&path, &name), "{name}");
    }
}

#[tokio::test]
async fn a_deleted_teams_context_leaves_the_files_and_takes_the_upgrades_copy_with_it() {
    let (folder, _) = scratch();
    let path = folder.path().join("parlor.db");
    fs::copy(RELEASED, &path).unwrap();
    let store = SqliteStore::open(&path).unwrap();
    let (spare, teams) = (store.spare().unwrap().to_owned(), store.teams());
    teams.save(team(&person(&store, "Owner", 2).await)).await.unwrap();
    let context = StoredContext { version: 0, context: "We bake at dawn".into(), use_model: false };
    teams.save_context(Holder::Team(TEAM), context).await.unwrap();
    assert!(files_hold(&path, "We bake at dawn") && spare.exists());

    teams.delete(TEAM).await.unwrap();
    assert!(!files_hold(&path, "We bake at dawn") && !spare.exists());
}

#[tokio::test]
async fn the_record_of_an_erasure_is_kept_for_ten_years() {
    let (_folder, path) = scratch();
    let store = SqliteStore::open(&path).unwrap();
    store.archive().erase(person(&store, "Zebedee", 2).await.id).await.unwrap();
    let database = Connection::open(&path).unwrap();
    for (days_more, kept) in [(3640_i64, 1), (30, 0)] {
        let age = "UPDATE erasures SET erased_at = erased_at - ?1 * 24 * 60 * 60";
        database.execute(age, [days_more]).unwrap();
        store.archive().tidy().await.unwrap();
        assert_eq!(
            database.query_row("SELECT count(*) FROM erasures", [], |row| row.get(0)),
            Ok(kept)
        );
    }
}

#[cfg(unix)]
#[tokio::test]
async fn the_database_and_its_backups_are_for_their_owner_alone() {
    let (folder, path) = scratch();
    let store = SqliteStore::open(&path).unwrap();
    person(&store, "Ana", 2).await;
    let backup = folder.path().join("backup.db");
    back_up(&path, &backup).unwrap();
    let wal = PathBuf::from(format!("{}-wal", path.display()));
    for file in [path, wal, backup] {
        let mode = std::os::unix::fs::MetadataExt::mode(&file.metadata().unwrap());
        assert_eq!(mode & 0o777, 0o600, "{}", file.display());
    }
}

#[tokio::test]
async fn a_long_read_delays_the_scrubbing_and_holds_up_no_write() {
    let (_folder, path) = scratch();
    let store = SqliteStore::open(&path).unwrap();
    let gone = person(&store, "Zebedee", 2).await;
    let backup = Connection::open(&path).unwrap();
    backup.execute_batch("BEGIN; CREATE TEMP TABLE seen AS SELECT id FROM profiles").unwrap();

    store.archive().erase(gone.id).await.unwrap();
    person(&store, "Ana", 3).await;
    assert!(files_hold(&path, "Zebedee"));
    backup.execute_batch("COMMIT").unwrap();
    let scrubbed = async {
        while files_hold(&path, "Zebedee") {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(60), scrubbed).await.unwrap();
}

#[tokio::test]
async fn a_restore_erases_again_what_was_recorded_and_nothing_that_is_merely_absent() {
    let (folder, path) = scratch();
    let [early, late] = ["early.db", "late.db"].map(|name| folder.path().join(name));
    let store = SqliteStore::open(&path).unwrap();
    let host = fill(&store).await;
    person(&store, "Signed out", 2).await;
    back_up(&path, &early).unwrap();
    person(&store, "Latecomer", 3).await;
    back_up(&path, &late).unwrap();
    // The backups know the host only by a device that had gone before the profile did.
    store.devices().redeem(LINK, TokenHash([9; 32]), Timestamp(0)).await.unwrap();
    store.devices().sign_out(TOKEN).await.unwrap();
    store.archive().erase(host).await.unwrap();
    store.devices().sign_out(TokenHash([2; 32])).await.unwrap();
    drop(store);

    for (backup, known) in [(early, [false, false, false]), (late, [false, false, true])] {
        let restored = restore(&backup, &path).unwrap();
        assert_eq!(restored.erased_again, Ok(2));
        let store = SqliteStore::open(&path).unwrap();
        let found = join_all([1, 2, 3].map(|byte| store.profile(TokenHash([byte; 32])))).await;
        assert!(found.into_iter().map(|profile| profile.unwrap().is_some()).eq(known));
        assert!(!files_hold(&path, "DROP TABLE") && files_hold(&path, "Signed out"));
    }
}

#[tokio::test]
async fn a_restore_does_not_bring_back_a_companion_who_was_erased() {
    let (folder, path) = scratch();
    let (store, backup) = (SqliteStore::open(&path).unwrap(), folder.path().join("backup.db"));
    let guardian = person(&store, "Ana", 2).await.id;
    let added =
        store.access().add_companion(guardian, "Max".into(), TokenHash([3; 32])).await.unwrap();
    back_up(&path, &backup).unwrap();
    store.archive().erase(added.id).await.unwrap();
    drop(store);
    restore(&backup, &path).unwrap();
    let store = SqliteStore::open(&path).unwrap();
    assert_eq!(store.access().person(added.id).await.unwrap(), None);
    assert!(store.access().person(guardian).await.unwrap().is_some());
}

#[tokio::test]
async fn a_restore_does_not_bring_back_a_key_that_was_replaced() {
    let (folder, path) = scratch();
    let (store, backup) = (SqliteStore::open(&path).unwrap(), folder.path().join("backup.db"));
    let key = |byte, profile: &Profile| Pass {
        secret: TokenHash([byte; 32]),
        kind: PassKind::Key,
        profile: Some(profile.id),
        expires_at: Timestamp(i64::MAX),
    };
    let (ana, ben) = (person(&store, "Ana", 1).await, person(&store, "Ben", 2).await);
    store.access().invite(ana.id).await.unwrap();
    store.access().grant(key(3, &ana)).await.unwrap();
    store.access().grant(key(4, &ben)).await.unwrap();
    back_up(&path, &backup).unwrap();
    store.access().grant(key(5, &ana)).await.unwrap();
    drop(store);

    restore(&backup, &path).unwrap();
    let store = SqliteStore::open(&path).unwrap();
    let found =
        join_all([3, 4].map(|byte| store.access().find(PassKind::Key, TokenHash([byte; 32]))))
            .await;
    assert!(found.into_iter().map(|pass| pass.unwrap().is_some()).eq([false, true]));
}

#[tokio::test]
async fn a_restore_says_when_the_replaced_database_cannot_be_read() {
    let (_folder, path) = scratch();
    assert!(restore(RELEASED.as_ref(), &path).unwrap().erased_again.is_err());
    fs::write(&path, "Dear Grandpa, about the soup.".repeat(20)).unwrap();
    let restored = restore(RELEASED.as_ref(), &path).unwrap();
    assert!(matches!(restored.erased_again, Err(StoreError::Damaged(_))));
}

#[tokio::test]
async fn a_migration_takes_a_private_copy_which_lasts_until_an_erasure_or_for_thirty_days() {
    for days in [29, 31] {
        let (folder, _) = scratch();
        let path = folder.path().join("parlor.db");
        fs::copy(RELEASED, &path).unwrap();
        let store = SqliteStore::open(&path).unwrap();
        let spare = store.spare().unwrap().to_owned();
        let schema =
            Connection::open(&spare)
                .unwrap()
                .query_row("PRAGMA user_version", [], |row| row.get(0));
        assert_eq!(schema, Ok(6));
        #[cfg(unix)]
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&spare.metadata().unwrap()) & 0o777, 0o600);

        let taken = SystemTime::now() - Duration::from_secs(days * 24 * 60 * 60);
        File::options().write(true).open(&spare).unwrap().set_modified(taken).unwrap();
        store.archive().tidy().await.unwrap();
        assert_eq!(spare.exists(), days < 30);
        store.archive().erase(person(&store, "Zebedee", 2).await.id).await.unwrap();
        assert!(!spare.exists());
        drop(store);
        assert_eq!(SqliteStore::open(&path).unwrap().spare(), None);
    }
}

#[test]
fn a_backup_clears_away_what_an_interrupted_one_left_but_not_one_under_way() {
    let (folder, _) = scratch();
    let at = |name: &str| folder.path().join(name);
    for name in [
        "monday.db.partial-7",
        "tuesday.partial-8",
        "tuesday.partial-8.lock",
        "film.partial-9",
        "now.db.partial-6",
    ] {
        fs::write(at(name), "half").unwrap();
    }
    let under_way = File::create(at("now.db.partial-6.lock")).unwrap();
    under_way.lock().unwrap();
    fs::copy(RELEASED, at("parlor.db")).unwrap();
    back_up(&at("parlor.db"), &at("friday.db")).unwrap();

    let mut left = files_beside(&at("friday.db"));
    left.retain(|path| path.to_string_lossy().contains("partial"));
    left.sort();
    assert_eq!(left, ["film.partial-9", "now.db.partial-6", "now.db.partial-6.lock"].map(at));
}
