//! What a move, a join and a load cost, with ten times the tables, the stored matches or the log.
//! The times are the whole process's CPU time, so they include the clients' share.

use std::time::Duration;

use crate::rig::{Parlor, Table, discard, draw};
use cpu_time::ProcessTime;
use futures_util::{StreamExt, stream};
use parlor_engine::{Outcome, Seat, SeatSet};
use parlor_server::{Options, TableTimings, Timings};
use parlor_store::{Change, EntryId, Store, StoredTable, TableId, TableRecord};
use serde_json::json;

/// Servers take turns, so that a slow minute on the machine slows them all.
const ROUNDS: usize = 7;
const MOVES: usize = 40;
const JOINS: usize = 20;
const ENTRIES_A_MATCH: usize = 80;

#[derive(Clone, Copy)]
struct Size {
    tables: usize,
    matches: usize,
    log: usize,
}

struct Subject {
    parlor: Parlor,
    table: Table,
}

fn options() -> Options {
    let never = Duration::from_secs(3600);
    crate::rig::timed(Timings {
        table: TableTimings { linger: never, ..TableTimings::default() },
        heartbeat: never,
        ..Timings::default()
    })
}

#[tokio::main(flavor = "current_thread")]
pub async fn run() {
    let base = Size { tables: 400, matches: 2000, log: 2000 };
    let sizes = [
        base,
        Size { tables: 10 * base.tables, ..base },
        Size { matches: 10 * base.matches, ..base },
        Size { log: 10 * base.log, ..base },
    ];
    let mut subjects: Vec<_> = stream::iter(sizes).then(Subject::of).collect().await;
    let mut costs = sizes.map(|_| [const { Vec::new() }; 3]);
    for _ in 0..ROUNDS {
        for (subject, [moves, joins, _]) in subjects.iter_mut().zip(&mut costs) {
            moves.push(cost(subject.play(MOVES)).await / MOVES as u32);
            joins.push(cost(subject.join()).await / JOINS as u32);
        }
    }
    for _ in 0..ROUNDS {
        for [_, _, loads] in &mut costs {
            let Subject { parlor, table } = subjects.remove(0).restarted().await;
            let path = format!("/api/tables/{}", table.code);
            loads.push(cost(parlor.get(&table.people[0], &path)).await);
            subjects.push(Subject { parlor, table });
        }
    }
    println!("tables matches     log      move      join      load");
    for (Size { tables, matches, log }, costs) in sizes.into_iter().zip(costs) {
        let [moving, joining, loading] =
            costs.map(|mut times| *times.select_nth_unstable(ROUNDS / 2).1);
        println!("{tables:6} {matches:7} {log:7} {moving:>9.0?} {joining:>9.2?} {loading:>9.1?}");
    }
}

async fn cost(work: impl Future) -> Duration {
    let began = ProcessTime::now();
    work.await;
    began.elapsed()
}

impl Subject {
    async fn of(size: Size) -> Self {
        let parlor = Parlor::start(parlor_games::catalog(), options()).await;
        let mut table = parlor.lobby("level10", json!({}), 2).await;
        table.start().await;
        let mut subject = Self { parlor, table };
        subject.play(size.log).await;

        let Self { parlor, table } = &subject;
        let id = parlor.store.find_table(table.code.clone()).await.unwrap().unwrap();
        let model = parlor.store.load_table(id).await.unwrap().unwrap();
        let store = async |number: usize| {
            let id = TableId(number as i64);
            parlor.store.commit(id, finished_match(id, &model)).await.unwrap();
        };
        stream::iter(0..size.matches).for_each_concurrent(64, store).await;
        let open = async |_| drop(parlor.create(&table.people[0], "uno", &json!({})).await);
        stream::iter(0..size.tables).for_each_concurrent(64, open).await;
        subject
    }

    /// Nobody lays anything down, so every round ends blocked and the match goes on.
    async fn play(&mut self, moves: usize) {
        for _ in 0..moves / 2 {
            let seat = self.table.tabs[0].view["awaiting"][0].as_u64().unwrap() as usize;
            if let Err(refusal) = self.table.act(seat, draw()).await {
                assert_eq!(refusal, "round_over");
                self.table.act(seat, json!({"type": "ready"})).await.unwrap();
                continue;
            }
            let hand = self.table.tabs[seat].game()["hand"].as_array().unwrap();
            let card = hand.iter().filter_map(|card| card.as_str()).find(|card| *card != "S");
            self.table.act(seat, discard(card.unwrap())).await.unwrap();
            self.table.tabs.iter_mut().for_each(|tab| tab.heard.clear());
        }
    }

    /// A newcomer takes a seat in a lobby and connects, and a player reconnects to the match.
    async fn join(&self) {
        let Self { parlor, table } = self;
        for _ in 0..JOINS {
            let code = parlor.create(&table.people[0], "uno", &json!({})).await;
            let newcomer = parlor.person("Newcomer").await;
            parlor.sit(&newcomer, &code).await;
            parlor.open(&newcomer, &code).await;
            parlor.open(&table.people[1], &table.code).await;
        }
    }

    async fn restarted(mut self) -> Self {
        self.table.tabs.clear();
        Self { parlor: self.parlor.crash_and_restart(options()).await, table: self.table }
    }
}

/// The same two people's, at a table that has since closed.
fn finished_match(id: TableId, model: &StoredTable) -> Vec<Change> {
    let record = TableRecord { id, code: id.to_string(), ..model.record.clone() };
    let played = model.current.as_ref().unwrap();
    let log = (1..).zip(played.log[..ENTRIES_A_MATCH].iter().cloned());
    let mut changes =
        vec![Change::Save(record.into()), Change::StartMatch(played.record.clone().into())];
    let match_number = model.record.match_number.unwrap();
    changes.extend(
        log.map(|(number, entry)| Change::Append { id: EntryId { match_number, number }, entry }),
    );
    changes.push(Change::FinishMatch(Outcome::ranked(2, SeatSet::only(Seat(0)), |_| ())));
    changes.push(Change::Close);
    changes
}
