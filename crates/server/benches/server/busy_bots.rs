//! How long two people wait for their moves, on an idle server and beside 50 tables of hard bots that
//! never pause. The clients run in the server's process, over real sockets, with a real SQLite file.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::rig::{Parlor, Table};
use parlor_server::Options;
use serde_json::json;

const BUSY_TABLES: usize = 50;
const MOVES: usize = 1000;
const BETWEEN_MOVES: Duration = Duration::from_millis(10);

#[tokio::main]
pub async fn run() {
    let parlor = Parlor::start(
        parlor_games::catalog(),
        Options { fixed_seed: None, ..crate::rig::options() },
    )
    .await;
    let mut people = parlor.lobby("level10", json!({}), 2).await;
    people.start().await;
    println!("idle: {}", latencies(&mut people).await);

    let entries = Arc::new(AtomicU64::new(0));
    for _ in 0..BUSY_TABLES {
        let mut table = parlor.lobby("uno", json!({}), 1).await;
        for _ in 0..3 {
            table.tabs[0].change(json!({"type": "add_bot", "skill": "hard"})).await;
        }
        tokio::spawn(keep_playing(table, entries.clone()));
    }
    let (began, before) = (Instant::now(), entries.load(Relaxed));
    let busy = latencies(&mut people).await;
    let rate = (entries.load(Relaxed) - before) as f64 / began.elapsed().as_secs_f64();
    println!(
        "beside {BUSY_TABLES} tables of hard bots, which made {rate:.0} moves a second: {busy}"
    );
    std::process::exit(0);
}

/// Bots play only while a person is there, so each table has one, who takes the first action.
async fn keep_playing(mut table: Table, entries: Arc<AtomicU64>) {
    table.start().await;
    let (tab, mut answered) = (&mut table.tabs[0], None);
    loop {
        if answered != Some(tab.seq()) && !tab.view["outcome"].is_null() {
            tab.send(json!({"type": "start"})).await;
        } else if answered != Some(tab.seq()) && tab.view["awaiting"] == json!([0]) {
            tab.send_act(tab.view["actions"][0].clone()).await;
        }
        answered = Some(tab.seq());
        tab.next("view").await;
        tab.heard.clear();
        entries.fetch_add(1, Relaxed);
    }
}

async fn latencies(table: &mut Table) -> String {
    let mut times = Vec::new();
    while times.len() < MOVES {
        let Some(seat) = table.tabs[0].view["awaiting"][0].as_u64() else {
            table.start().await;
            continue;
        };
        let began = Instant::now();
        table
            .act(seat as usize, table.tabs[seat as usize].view["actions"][0].clone())
            .await
            .expect("it was offered");
        times.push(began.elapsed());
        tokio::time::sleep(BETWEEN_MOVES).await;
    }
    times.sort();
    let [median, p99, most] =
        [MOVES / 2, MOVES * 99 / 100, MOVES - 1].map(|rank| times[rank].as_secs_f64() * 1000.0);
    format!("median {median:.1} ms, 99th percentile {p99:.1} ms, most {most:.1} ms")
}
