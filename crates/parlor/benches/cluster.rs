//! What a cluster costs: a move, a failover and a look-up. It needs Linux, nginx and PostgreSQL.

#[allow(dead_code, unused_imports)]
#[path = "../tests/binary/rig/mod.rs"]
mod rig;

use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use parlor_store::postgres::PostgresStore;
use parlor_store::{Cluster as _, Store, Timestamp, TokenHash};
use rig::{Cluster, Load, Running};
use scratch_postgres::{Postgres, sql};

/// Set-ups take turns, so that a slow minute on the machine slows them all.
const ROUNDS: usize = 3;
const TABLES: u32 = 1000;
const PLAY_FOR: Duration = Duration::from_secs(15);
const FAILOVERS: usize = 5;
const LOOK_UPS: u64 = 5000;
const PEOPLE: &str = r#"parlor_people{place="game"}"#;

fn main() {
    let postgres = Postgres::start();
    let named = |part: &str| std::env::args().any(|argument| argument == part);
    let parts: [(_, fn(&Postgres)); 3] =
        [("moves", moves), ("failover", failover), ("look-ups", look_ups)];
    let runs_all = !parts.iter().any(|(name, _)| named(name));
    parts.iter().filter(|(name, _)| runs_all || named(name)).for_each(|(_, part)| part(&postgres));
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn moves(postgres: &Postgres) {
    let setups = [("SQLite", 1), ("PostgreSQL", 1), ("PostgreSQL", 2), ("PostgreSQL", 3)];
    let mut runs = setups.map(|_| Vec::new());
    for _ in 0..ROUNDS {
        for ((store, nodes), runs) in setups.into_iter().zip(&mut runs) {
            let folder = tempfile::tempdir().unwrap();
            let database = match store {
                "SQLite" => folder.path().join("parlor.db").display().to_string(),
                _ => postgres.database(),
            };
            runs.push(cost_of_moves(&database, nodes));
        }
    }
    println!(
        "store      nodes  relayed %   node µs     db µs    p50 ms    p99 ms KiB/table  WAL B/move"
    );
    for ((store, nodes), runs) in setups.into_iter().zip(runs) {
        let column =
            |index| format!("{:10.1}", median(runs.iter().map(|run| run[index]).collect()));
        println!("{store:10} {nodes:5} {}", (0..7).map(column).collect::<String>());
    }
}

fn cost_of_moves(database: &str, nodes: usize) -> [f64; 7] {
    let cluster = Cluster::start(database, nodes);
    let empty = cluster.total("process_resident_memory_bytes");
    let load = Load::start(&cluster.url(), TABLES, &["--pace", "1000"]);
    rig::eventually(|| cluster.total(PEOPLE) >= f64::from(4 * TABLES));
    sleep(Duration::from_secs(2));
    let read = || {
        let [db_cpu, wal] =
            if database.starts_with("postgres") { used_by(database) } else { [0.0; 2] };
        [
            cluster.total("parlor_moves_total"),
            cluster.total("process_cpu_seconds_total"),
            db_cpu,
            wal,
        ]
    };
    let before = read();
    sleep(PLAY_FOR);
    let after = read();
    let [moves, cpu, db_cpu, wal] = std::array::from_fn(|index| after[index] - before[index]);
    let relayed = cluster.total("parlor_relayed_connections") / f64::from(4 * TABLES);
    let memory = (cluster.total("process_resident_memory_bytes") - empty) / f64::from(TABLES);
    let report = load.finish();
    assert_eq!(report["dropped"], 0);
    let [p50, p99] = ["p50_ms", "p99_ms"].map(|name| report[name].as_f64().unwrap());
    [
        100.0 * relayed,
        1e6 * cpu / moves,
        1e6 * db_cpu / moves,
        p50,
        p99,
        memory / 1024.0,
        wal / moves,
    ]
}

/// The CPU seconds of PostgreSQL's processes, and the bytes that it has logged.
fn used_by(database: &str) -> [f64; 2] {
    let nanoseconds = |pid: &str| {
        let figures = fs::read_to_string(format!("/proc/{pid}/schedstat")).ok()?;
        figures.split(' ').next()?.parse::<f64>().ok()
    };
    let lasting = "SELECT pid FROM pg_stat_activity WHERE backend_type != 'autovacuum worker'";
    let cpu: f64 = sql(database, lasting).lines().filter_map(nanoseconds).sum();
    [cpu / 1e9, sql(database, "SELECT pg_current_wal_lsn() - '0/0'").parse().unwrap()]
}

fn failover(postgres: &Postgres) {
    let signals: [(_, fn(Running)); 2] = [("SIGKILL", drop), ("SIGTERM", Running::terminate)];
    for (signal, end) in signals {
        let outage = |_| {
            let mut cluster = Cluster::start(&postgres.database(), 3);
            let load = Load::start(&cluster.url(), 300, &["--pace", "1000"]);
            cluster.await_play(4 * 300);
            cluster.remove(end);
            cluster.await_play(4 * 300);
            load.finish()["longest_outage_ms"].as_u64().unwrap()
        };
        let outages: Vec<_> = (0..FAILOVERS).map(outage).collect();
        println!("{signal}: the last table was back after {outages:?} ms");
    }
}

#[tokio::main(flavor = "current_thread")]
async fn look_ups(postgres: &Postgres) {
    let mut subjects = Vec::new();
    for tables in [10_000, 1_000_000] {
        let database = postgres.database();
        let store = PostgresStore::connect(&database.parse().unwrap()).await.unwrap();
        store.create_profile("Host".into(), TokenHash([0; 32]), Timestamp::now()).await.unwrap();
        let node = store.join("127.0.0.1:1", Duration::from_secs(3600)).await.unwrap().0;
        let fill = format!(
            r#"INSERT INTO tables (id, code, node_id, game, status, settings, teams, seating, lifespan, locked,
                adjourned, host_id, stand_ins, paused, hides_invitation, hints, matches_played, seats_given,
                first_seq, active_at)
            SELECT hashint8extended(n, 0), lpad(n::text, 7, '0'), {node}, 'uno', 'lobby', repeat(' ', 300), 0, '',
                '', false, false, 1, true, false, false, false, 0, 0, 0, 0 FROM generate_series(1, {tables}) AS n"#
        );
        sql(&database, &fill);
        sql(&database, "VACUUM ANALYZE");
        subjects.push((tables, store, [Vec::new(), Vec::new()]));
    }
    for _ in 0..LOOK_UPS {
        for (tables, store, [by_code, of_owner]) in &mut subjects {
            let code = format!("{:07}", 1 + getrandom::u64().unwrap() % *tables);
            let began = Instant::now();
            let table = store.find_table(code).await.unwrap().unwrap();
            let found = Instant::now();
            store.owner(table).await.unwrap().unwrap();
            by_code.push((found - began).as_secs_f64());
            of_owner.push(found.elapsed().as_secs_f64());
        }
    }
    for (tables, _, times) in subjects {
        let [by_code, of_owner] = times.map(|times| 1e6 * median(times));
        println!(
            "{tables:7} tables: {by_code:.0} µs to find one by its code, {of_owner:.0} µs to find its owner"
        );
    }
}
