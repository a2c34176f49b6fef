//! Metrics, logs, backups and stopping, each under load.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::rig::*;

#[test]
fn promtool_accepts_the_metrics_and_the_log_has_every_event_and_no_secret() {
    let folder = tempfile::tempdir().unwrap();
    let [log, metrics] = ["log", "metrics"].map(|name| folder.path().join(name));
    let mut command = serve_load(folder.path().join("parlor.db"), "127.0.0.1:0");
    command.args(["--log", "trace", "--log-format", "json"]).stderr(File::create(&log).unwrap());
    let server = Running::start(command);

    let cookie = server.cookie();
    let table = server.request("POST /api/tables", &cookie, &json!({"game": "uno"}));
    let table: Value = serde_json::from_str(body_of(&table)).unwrap();
    let seats = format!("POST /api/tables/{}/seats", table["code"].as_str().unwrap());
    let guest = server.cookie();
    server.request(&seats, &guest, &json!({}));
    for person in [&guest, &cookie] {
        server.request("DELETE /api/profile", person, &json!({}));
    }
    let load = Load::start(&server.url(), 2, &[]);
    eventually(|| server.metrics().contains("match_finished"));
    load.finish();

    fs::write(&metrics, server.metrics()).unwrap();
    let mut promtool = Command::new("promtool");
    promtool.args(["check", "metrics"]).stdin(File::open(metrics).unwrap());
    printed(promtool);

    server.terminate();
    let log = fs::read_to_string(log).unwrap();
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let events: BTreeSet<_> = lines.iter().filter_map(|line| line["event"].as_str()).collect();
    assert_eq!(
        Vec::from_iter(events).join(" "),
        "match_finished match_started round_started server_started server_stopped \
         table_closed table_created table_joined table_left"
    );
    let token = cookie.split_once('=').unwrap().1;
    for secret in [token, SECRET, table["code"].as_str().unwrap(), "Ana", "hand", "card"] {
        assert!(!log.contains(secret), "{secret} in {log}");
    }
}

fn copy(verb: &str, file: &Path, database: &Path) -> Command {
    let mut command = parlor(&[verb]);
    command.arg(file).env("PARLOR_DATABASE", database);
    command
}

#[test]
fn sigterm_loses_nothing_and_a_backup_taken_in_play_restores_that_moment() {
    let (folder, address) = (tempfile::tempdir().unwrap(), free_address());
    let [database, backup] = ["parlor.db", "backup.db"].map(|name| folder.path().join(name));
    let start = || Running::start(serve_load(&database, &address));
    let server = start();
    let (before, load) = (server.cookie(), Load::start(&server.url(), 4, &[]));
    server.await_play(16);
    server.terminate();
    let server = start();
    server.await_play(16);
    assert!(load.finish()["dropped"].as_u64() >= Some(4));

    let load = Load::start(&server.url(), 4, &[]);
    server.await_play(16);
    printed(copy("backup", &backup, &database));
    let after = server.cookie();
    server.await_play(16);
    assert!(complaint(copy("restore", &backup, &database)).contains("server is using it"));

    server.terminate();
    assert!(printed(copy("restore", &backup, &database)).contains("parlor.db.before-"));
    let server = start();
    let knows = |cookie| server.request("GET /api/profile", cookie, &json!({})).contains("Ana");
    assert_eq!((knows(&before), knows(&after)), (true, false));
    server.await_play(16);
    // Going back in time is what the load tool is there to notice.
    let (report, succeeded) = load.stop();
    assert!(report["lost"] != 0 && !succeeded, "{report}");
}

#[test]
fn a_backup_or_restore_that_cannot_work_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let [database, letter, missing] =
        ["parlor.db", "letter.txt", "missing.db"].map(|name| folder.path().join(name));
    Running::start(serve(&database)).terminate();
    fs::write(&letter, "Dear Grandpa, about the soup.".repeat(20)).unwrap();
    let contents = || [&database, &letter].map(|file| fs::read(file).unwrap());
    let before = contents();

    for (command, cause) in [
        (copy("backup", &letter, &database), "exists already"),
        (copy("backup", &missing, &missing), "No such file"),
        (copy("restore", &missing, &database), "No such file"),
        (copy("restore", &letter, &database), "not a database"),
    ] {
        let said = complaint(command);
        assert!(said.contains(cause), "{said}");
    }
    assert!(contents() == before && !missing.exists());
}

#[test]
fn the_load_tool_says_why_it_cannot_play() {
    let folder = tempfile::tempdir().unwrap();
    let server = Running::start(serve(folder.path().join("parlor.db")));
    for (arguments, cause) in [
        (&["localhost:8080"][..], "must start with http"),
        (&[&format!("http://{}", free_address())], "cannot reach"),
        (&[&server.url(), "--game", "chess"], "The games are"),
        (&[&server.url(), "--players", "11", "--tables", "1"], "no seat for player 11"),
    ] {
        let said = complaint(parlor(&[&["load"], arguments].concat()));
        assert!(said.contains(cause), "{said}");
    }
}
