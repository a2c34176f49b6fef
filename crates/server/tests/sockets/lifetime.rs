//! Tables come into memory, leave it and close, and nothing is left behind.

use std::time::Duration;

use futures_util::{StreamExt, stream};
use parlor_server::{Ceilings, Options, TableTimings, Timings};
use serde_json::json;

use crate::rig::*;

#[tokio::test]
async fn an_unwatched_table_leaves_memory_and_comes_back_by_its_code() {
    let timings = Timings {
        table: TableTimings { linger: SOON, ..TableTimings::default() },
        ..Timings::default()
    };
    let parlor = Parlor::start(dealing(&to_draw(&["R1", "G1"])), timed(timings)).await;
    let mut table = parlor.lobby("level10", json!({}), 2).await;
    table.start().await;
    table.act(0, draw()).await.unwrap();
    let before = table.tabs[0].game().clone();

    table.tabs.clear();
    eventually(async || parlor.server.census().tables == 0).await;
    assert_eq!(parlor.open(&table.people[0], &table.code).await.game(), &before);
}

#[tokio::test]
async fn idle_lobbies_close_but_matches_and_tables_with_people_there_do_not() {
    let idle = timed(Timings {
        table: TableTimings { idle_table: Duration::from_secs(1), ..TableTimings::default() },
        sweep: SOON,
        ..Timings::default()
    });
    let parlor = Parlor::start(parlor_games::catalog(), idle).await;
    let mut playing = parlor.lobby("level10", json!({}), 2).await;
    playing.start().await;
    playing.tabs.clear();
    let attended = parlor.lobby("level10", json!({}), 1).await;
    let host = &attended.people[0];
    let deserted = parlor.create(host, "level10", &json!({})).await;

    let status = async |code| parlor.get(host, &format!("/api/tables/{code}")).await.0;
    eventually(async || status(&deserted).await == 404).await;
    assert_eq!((status(&playing.code).await, status(&attended.code).await), (200, 200));
}

#[tokio::test]
async fn an_unused_table_closes_by_itself_and_its_match_stays_in_history() {
    let (parlor, mut table) =
        Parlor::playing(json!({"levels": [1]}), &to_draw(&["R1 R1 G1 B2 B2 Y2", "G5"])).await;
    table.play_to_the_end().await;
    table.tabs.clear();
    let idle = timed(Timings {
        table: TableTimings { idle_lasting: Duration::ZERO, ..TableTimings::default() },
        sweep: SOON,
        ..Timings::default()
    });
    let (parlor, ana) = (parlor.crash_and_restart(idle).await, &table.people[0]);
    eventually(async || parlor.get(ana, "/api/profile").await.1["tables"] == json!([])).await;
    eventually(async || parlor.server.census().tables == 0).await;
    assert_eq!(parlor.get(ana, "/api/matches").await.1["matches"][0]["game"], "level10");
}

#[tokio::test(flavor = "multi_thread")]
async fn someone_who_joins_as_the_table_closes_is_seated_or_told_it_is_gone() {
    let parlor = Parlor::plain().await;
    let guest = parlor.person("Guest").await;
    for head_start in 0..40 {
        let mut table = parlor.lobby("level10", json!({}), 1).await;
        let close = async {
            tokio::time::sleep(Duration::from_micros(100 * head_start)).await;
            table.tabs[0].send(json!({"type": "close"})).await;
            assert_eq!(table.tabs[0].farewell().await, "table_closed");
        };
        let (answer, ()) = tokio::join!(parlor.sit(&guest, &table.code), close);
        assert!(answer.0 == 200 || answer.refusal() == (404, "unknown_table"));
        assert_eq!(answer.0 == 200, table.tabs[0].each("name") == json!(["A", "Guest"]));
    }
    assert_eq!(parlor.get(&guest, "/api/profile").await.1["tables"], json!([]));
}

#[tokio::test(flavor = "multi_thread")]
async fn two_thousand_tables_come_and_go_and_leave_nothing_behind() {
    let parlor = Parlor::alone(
        parlor_games::catalog(),
        Options {
            ceilings: Ceilings { tables: 2_000, ..Ceilings::default() },
            ..timed(Timings {
                table: TableTimings { linger: SOON, ..TableTimings::default() },
                heartbeat: Duration::from_secs(1),
                silence: Duration::from_secs(5),
                ..Timings::default()
            })
        },
    )
    .await;
    let runtime = tokio::runtime::Handle::current().metrics();
    let (at_rest, tasks) = (parlor.server.census(), runtime.num_alive_tasks());
    let host = parlor.person("Host").await;

    let visit = async |number: usize| {
        let code = parlor.create(&host, "level10", &json!({})).await;
        match number % 100 {
            0 => return Some(parlor.open(&host, &code).await),
            1..10 => {
                let mut tab = parlor.open(&host, &code).await;
                tab.send(json!({"type": "close"})).await;
                tab.farewell().await;
            }
            10..20 => drop(parlor.open(&host, &code).await),
            _ => {}
        }
        None
    };
    let silent: Vec<_> = stream::iter(0..2_000).map(visit).buffer_unordered(64).collect().await;
    assert_eq!(silent.iter().flatten().count(), 20);
    eventually(async || parlor.server.census() == at_rest && runtime.num_alive_tasks() <= tasks)
        .await;

    let sweeping = timed(Timings {
        table: TableTimings { idle_table: Duration::ZERO, ..TableTimings::default() },
        sweep: SOON,
        ..Timings::default()
    });
    let parlor = parlor.crash_and_restart(sweeping).await;
    let listed = async || parlor.get(&host, "/api/profile").await.1["tables"].clone();
    while listed().await != json!([]) {
        let before = parlor.store.commits_attempted();
        eventually(async || {
            parlor.store.commits_attempted() > before + 500 || listed().await == json!([])
        })
        .await;
    }
    eventually(async || parlor.server.census() == at_rest).await;
}
