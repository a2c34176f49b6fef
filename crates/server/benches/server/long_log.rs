//! How long two people wait for their moves while another table's very long log is loaded. The clients
//! run in the server's process, over real sockets, with a real SQLite file.

use std::cell::Cell;
use std::time::{Duration, Instant};

use crate::rig::{Parlor, Table, options};
use serde_json::json;

/// Release 0.1.0 let one player write this many in seven hours.
const ENTRIES: usize = 500_000;
const LOADS: usize = 7;
const BETWEEN_MOVES: Duration = Duration::from_millis(2);

#[tokio::main]
pub async fn run() {
    let mut parlor = Parlor::plain().await;
    let mut long = parlor.lobby("scenarios", json!({"rounds": 1, "solo": true}), 1).await;
    long.start().await;
    long.act(0, json!({"type": "choose", "option": 0})).await.expect("it was offered");
    parlor = parlor.crash_and_restart(options()).await;
    parlor.database.run(&format!(
        "WITH RECURSIVE numbers (seq) AS (SELECT 2 UNION ALL SELECT seq + 1 FROM numbers WHERE seq < {ENTRIES})
         INSERT INTO entries SELECT table_id, match_number, numbers.seq, entry FROM entries, numbers"
    ));

    for round in 0..LOADS {
        let mut other = parlor.lobby("level10", json!({}), 2).await;
        other.start().await;
        let (began, peak_before, took) = (Instant::now(), peak_mib(), Cell::new(None));
        let load = async {
            let tab = parlor.open(&long.people[0], &long.code).await;
            assert!(tab.seq() >= ENTRIES as u64);
            took.set(Some(began.elapsed()));
        };
        let ((), times) = tokio::join!(load, play(&mut other, || took.get().is_some()));
        println!(
            "load {:.0?}, beside {} moves of which the slowest took {:.1?}",
            took.get().expect("it has loaded"),
            times.len(),
            times.iter().max().expect("a move was made"),
        );
        if round == 0 {
            println!("the peak of resident memory rose by {} MiB", peak_mib() - peak_before);
        }
        parlor = parlor.crash_and_restart(options()).await;
    }
    std::process::exit(0);
}

async fn play(table: &mut Table, is_done: impl Fn() -> bool) -> Vec<Duration> {
    let mut times = Vec::new();
    while !is_done() {
        let Some(seat) = table.tabs[0].view["awaiting"][0].as_u64() else {
            table.start().await;
            continue;
        };
        let (began, seat) = (Instant::now(), seat as usize);
        table.act(seat, table.tabs[seat].view["actions"][0].clone()).await.expect("it was offered");
        times.push(began.elapsed());
        tokio::time::sleep(BETWEEN_MOVES).await;
    }
    times
}

fn peak_mib() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").expect("this is Linux");
    let line = status.lines().find(|line| line.starts_with("VmHWM:")).expect("it has a peak");
    line.split_whitespace().nth(1).and_then(|kib| kib.parse::<u64>().ok()).expect("in KiB") / 1024
}
