//! What standings cost at a table that has played for years, and what tables cost while they sleep.
//! The client runs in the server's process, over a real socket, so its share is counted too.

use crate::rig::{Parlor, options};
use cpu_time::ProcessTime;
use parlor_engine::{Rng, Seed};
use parlor_store::Timestamp;
use serde_json::{Value, json};

const MATCHES: i64 = 5_000;
const MATCHES_AN_EVENING: i64 = 10;
const REQUESTS: usize = 51;
const SLEEPING: usize = 100_000;

#[tokio::main]
pub async fn run() {
    for (regulars, seats) in [(6, 4), (40, 10)] {
        standings(regulars, seats).await;
    }
    sleeping().await;
    std::process::exit(0);
}

async fn standings(regulars: usize, seats: usize) {
    let parlor = Parlor::plain().await;
    let table = parlor.lobby("uno", json!({}), 1).await;
    for number in 1..regulars {
        parlor.sit(&parlor.person(&number.to_string()).await, &table.code).await;
    }
    let (mut rng, mut keys) = (Rng::new(Seed::numbered(0, 0)), Vec::from_iter(0..regulars));
    let rows = (0..MATCHES).map(|number| {
        rng.shuffle(&mut keys);
        let placings = keys
            .iter()
            .zip(1..=seats)
            .map(|(key, place)| json!([key, place, place == 1, null, false]));
        let at = Timestamp::now().0 - (MATCHES - number) / MATCHES_AN_EVENING * 7 * 86_400;
        format!(
            "INSERT INTO results SELECT id, {number}, 1, 'uno', {at}, '{}' FROM tables;",
            placings.collect::<Value>()
        )
    });
    parlor.database.run(&format!("BEGIN; {} COMMIT", rows.collect::<String>()));

    let (path, mut times) = (format!("/api/tables/{}/standings", table.code), Vec::new());
    for _ in 0..REQUESTS {
        let began = ProcessTime::now();
        let answer = parlor.get(&table.people[0], &path).await;
        times.push(began.elapsed());
        assert_eq!(answer.1["matches"], MATCHES);
    }
    times.sort();
    let (median, slowest) = (times[REQUESTS / 2], times[REQUESTS - 1]);
    println!(
        "{MATCHES} matches of {seats}, among {regulars} regulars: {median:.1?} of CPU, and {slowest:.1?} at most"
    );
}

async fn sleeping() {
    let parlor = Parlor::plain().await;
    let table = parlor.lobby("uno", json!({}), 2).await;
    let parlor = parlor.crash_and_restart(options()).await;
    let before = resident_kib();
    parlor.database.run(&format!(
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {SLEEPING})
         INSERT INTO tables (id, code, game, status, settings, locked, host_id, seats_given, first_seq, active_at, lasts)
         SELECT n, n, game, status, settings, locked, host_id, seats_given, first_seq, active_at, 1 FROM tables, numbers"
    ));
    let parlor = parlor.crash_and_restart(options()).await;
    parlor.get(&table.people[0], "/api/profile").await;
    let (awake, growth) = (parlor.server.census().tables, resident_kib() - before);
    println!("{SLEEPING} sleeping tables: {awake} in memory, and {growth} KiB more than with one");
}

fn resident_kib() -> i64 {
    memory_stats::memory_stats().expect("this is Linux").physical_mem as i64 / 1024
}
