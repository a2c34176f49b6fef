//! Nothing that was shown is lost, and nothing is shown before it is stored.

use std::time::Duration;

use parlor_engine::{Catalog, Listing};
use parlor_games::level10::{Level10, Level10Bot, Position};
use parlor_games::uno::{Classic, UnoBot};
use parlor_server::{Options, TableTimings};
use parlor_store::StoreError;
use serde_json::json;

use crate::rig::*;

#[tokio::test]
async fn after_a_restart_a_move_by_the_first_back_is_there_for_the_second() {
    let (parlor, mut table) = Parlor::playing(json!({}), &holding(&["R1 R2", "G1"])).await;
    table.act(0, discard("R1")).await.unwrap();
    let parlor = parlor.crash_and_restart(options()).await;

    let mut b = parlor.open(&table.people[1], &table.code).await;
    b.act(json!({"type": "draw", "from": "discard"})).await.unwrap();
    b.act(discard("G1")).await.unwrap();
    let a = parlor.open(&table.people[0], &table.code).await;
    assert_eq!(
        (a.seq(), &a.view["awaiting"], &a.game()["discard"]),
        (3, &json!([0]), &json!("G1"))
    );
    assert_eq!(a.view["recap"].as_array().unwrap().last().unwrap()["card"], "G1");
}

#[tokio::test]
async fn a_restart_after_a_reshuffle_keeps_the_hands_and_the_order_of_the_deck() {
    let position = Position { rest_discarded: true, ..to_draw(&["R1", "G1"]) };
    let mut histories = Vec::new();
    for restarts in [false, true] {
        let (mut parlor, mut table) = Parlor::playing(json!({}), &position).await;
        let mut seen = Vec::new();
        for turn in 0..8 {
            let seat = turn % 2;
            table.act(seat, draw()).await.unwrap();
            if restarts && turn == 1 {
                parlor = parlor.crash_and_restart(options()).await;
                for (tab, person) in table.tabs.iter_mut().zip(&table.people) {
                    *tab = parlor.open(person, &table.code).await;
                }
            }
            seen.push(table.tabs[seat].game().clone());
            table.act(seat, table.tabs[seat].view["actions"][0].clone()).await.unwrap();
        }
        assert_eq!(seen[0]["deck"], 104);
        histories.push(seen);
    }
    assert_eq!(histories[0], histories[1]);
}

#[tokio::test]
async fn a_restart_keeps_who_is_ready() {
    let position = Position { groups: vec![(0, SET, "R6 G6 B6")], ..holding(&["R1", "G1"]) };
    let (parlor, mut table) = Parlor::playing(json!({}), &position).await;
    table.act(0, discard("R1")).await.unwrap();
    table.act(1, json!({"type": "ready"})).await.unwrap();
    let parlor = parlor.crash_and_restart(options()).await;
    assert_eq!(parlor.open(&table.people[0], &table.code).await.game(), table.tabs[0].game());
}

async fn against_a_bot(options: Options) -> (Parlor, Table) {
    let parlor = Parlor::start(dealing(&holding(&["R1 R2", "G1 G2"])), options).await;
    let mut table = parlor.lobby("level10", json!({}), 1).await;
    table.tabs[0].change(json!({"type": "add_bot"})).await;
    table.start().await;
    (parlor, table)
}

#[tokio::test]
async fn a_bot_whose_turn_it_was_moves_unprompted_once_its_table_is_loaded() {
    let (parlor, mut table) =
        against_a_bot(Options { bot_delay: Duration::from_secs(3600), ..options() }).await;
    table.act(0, discard("R1")).await.unwrap();
    let parlor = parlor.crash_and_restart(options()).await;

    let mut onlooker = parlor.watch(&parlor.person("Onlooker").await, &table.code).await;
    onlooker.until(|tab| tab.seq() == 3).await;
}

#[tokio::test]
async fn nobody_sees_a_move_until_it_is_committed() {
    let (parlor, mut table) = Parlor::playing(json!({}), &to_draw(&["R1", "G1"])).await;
    let attempted = parlor.store.commits_attempted();
    let held = parlor.store.hold_commits().await;
    table.tabs[0].send_act(draw()).await;
    eventually(async || parlor.store.commits_attempted() > attempted).await;
    for tab in &mut table.tabs {
        tab.send(json!({"type": "ping"})).await;
        assert_eq!(tab.receive().await["type"], "pong");
    }
    drop(held);
    table.tabs[1].until(|tab| tab.seq() == 1).await;
}

#[tokio::test]
async fn a_change_that_cannot_be_stored_is_refused_and_undone() {
    let position = Position { deck: "B7 B8", ..to_draw(&["R1", "G1"]) };
    let (parlor, mut table) = Parlor::playing(json!({}), &position).await;
    parlor.store.fail_commits(true);
    assert_eq!(table.act(0, draw()).await, Err("unavailable".into()));
    assert_eq!(table.tabs[1].refused(json!({"type": "leave"})).await, "unavailable");
    assert_eq!(table.tabs[0].refused(json!({"type": "lock", "locked": true})).await, "unavailable");

    parlor.store.fail_commits(false);
    table.act(0, draw()).await.unwrap();
    let a = parlor.open(&table.people[0], &table.code).await;
    assert_eq!((a.seq(), &a.game()["hand"]), (1, &cards("R1 B7")));
    assert_eq!((&a.table["locked"], a.each("left")), (&json!(false), json!([false, false])));
}

#[tokio::test]
async fn a_bot_tries_again_when_the_store_recovers() {
    let options = Options {
        bot_delay: 10 * SOON,
        ..timed_tables(TableTimings { retry: SOON, ..TableTimings::default() })
    };
    let (parlor, mut table) = against_a_bot(options).await;
    table.act(0, discard("R1")).await.unwrap();
    let attempted = parlor.store.commits_attempted();
    parlor.store.fail_commits(true);
    eventually(async || parlor.store.commits_attempted() > attempted + 1).await;
    parlor.store.fail_commits(false);
    table.tabs[0].until(|tab| tab.view["awaiting"] == json!([0])).await;
}

#[tokio::test]
async fn people_who_wait_for_a_bot_are_told_of_a_full_disk() {
    let (parlor, mut table) =
        against_a_bot(timed_tables(TableTimings { retry: SOON, ..TableTimings::default() })).await;
    let mut fates = std::iter::once(Fate::Stored);
    parlor.store.decide_fates(move || fates.next().unwrap_or(Fate::Refused(StoreError::Full)));
    table.act(0, discard("R1")).await.unwrap();
    assert_eq!(table.tabs[0].refusal().await, "disk_full");

    parlor.store.fail_commits(false);
    while table.tabs[0].view["awaiting"] != json!([0]) {
        table.tabs[0].receive().await;
    }
}

#[tokio::test]
async fn a_panic_in_one_game_stops_that_table_alone() {
    let catalog = Catalog::new([
        Listing::<Level10, Level10Bot>::arranged(|game| game.arrange(&to_draw(&["R1", "G1"]))),
        Listing::<Classic, UnoBot>::arranged(|_| panic!("a fault in the rules")),
    ]);
    let parlor = Parlor::start(catalog, options()).await;
    let mut sound = parlor.lobby("level10", json!({}), 2).await;
    sound.start().await;

    let mut faulty = parlor.lobby("uno", json!({}), 2).await;
    faulty.tabs[0].send(json!({"type": "start"})).await;
    for tab in &mut faulty.tabs {
        assert_eq!(tab.farewell().await, "table_stopped");
    }
    sound.act(0, draw()).await.unwrap();
    assert_eq!(parlor.open(&faulty.people[1], &faulty.code).await.each("name"), json!(["A", "B"]));
}

#[tokio::test]
async fn stopping_finishes_the_commit_in_progress_and_says_to_reconnect() {
    let (parlor, mut table) = Parlor::playing_alone(options(), &to_draw(&["R1", "G1"])).await;
    let (store, attempted) = (parlor.store.clone(), parlor.store.commits_attempted());
    let held = store.hold_commits().await;
    table.tabs[0].send_act(draw()).await;
    eventually(async || store.commits_attempted() > attempted).await;

    let hear_the_end = async {
        drop(held);
        assert_eq!(table.tabs[1].next("view").await["seq"], 1);
        assert_eq!(table.tabs[1].close_code().await, 1012);
        table.tabs.clear();
    };
    tokio::join!(biased; parlor.server.stop(), hear_the_end);
}
