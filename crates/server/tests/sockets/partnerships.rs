//! Playing in partnerships.

use std::collections::HashSet;

use parlor_server::Options;
use serde_json::{Value, json};

use crate::rig::*;

fn pick(key: u32, team: u8) -> Value {
    json!({"type": "pick_team", "key": key, "team": team})
}

fn sizes(tab: &Tab) -> Vec<usize> {
    let teams = tab.each("team");
    let size = |team: u64| teams.as_array().unwrap().iter().filter(|other| **other == team).count();
    (0..tab.table["teams"].as_u64().unwrap()).map(size).collect()
}

#[tokio::test]
async fn the_host_splits_evenly_newcomers_even_it_out_and_people_pick_their_own() {
    let parlor = Parlor::plain().await;
    let mut table = parlor.lobby("uno", Value::Null, 5).await;
    assert_eq!(table.tabs[1].refused(pick(1, 0)).await, "no_such_team");
    assert_eq!(table.tabs[1].refused(json!({"type": "split_teams", "teams": 2})).await, "not_host");
    for teams in [1, 6] {
        assert_eq!(
            table.tabs[0].refused(json!({"type": "split_teams", "teams": teams})).await,
            "bad_team_count"
        );
    }

    table.tabs[0].change(json!({"type": "split_teams", "teams": 3})).await;
    assert_eq!(sizes(&table.tabs[0]), [2, 2, 1]);
    table.tabs[0].change(json!({"type": "add_bot"})).await;
    assert_eq!(sizes(&table.tabs[0]), [2, 2, 2]);

    assert_eq!(table.tabs[1].refused(pick(2, 0)).await, "not_host");
    let other = (table.tabs[0].each("team")[1].as_u64().unwrap() as u8 + 1) % 3;
    table.tabs[1].send(pick(1, other)).await;
    table.tabs[0].until(|tab| tab.each("team")[1] == other).await;
    table.tabs[0].change(json!({"type": "split_teams", "teams": 0})).await;
    assert_eq!(table.tabs[0].each("team"), json!(vec![Value::Null; 6]));
}

async fn in_teams(parlor: &Parlor, game: &str, settings: Value, teams: &[u8]) -> Table {
    let mut table = parlor.lobby(game, settings, teams.len()).await;
    table.tabs[0].send(json!({"type": "split_teams", "teams": 2})).await;
    for (key, &team) in (0..).zip(teams) {
        table.tabs[0].send(pick(key, team)).await;
    }
    table.tabs[0].send(json!({"type": "lock", "locked": true})).await;
    table.tabs[0].until(|tab| tab.table["locked"] == true).await;
    table
}

#[tokio::test]
async fn a_match_with_a_single_team_is_refused() {
    let parlor = Parlor::plain().await;
    let mut table = in_teams(&parlor, "uno-flip", Value::Null, &[1, 1, 1]).await;
    assert_eq!(table.tabs[0].refused(json!({"type": "start"})).await, "one_team");
    assert_eq!(table.tabs[0].table["status"], "lobby");
}

#[tokio::test]
async fn play_again_keeps_the_teams_and_seats_them_anew() {
    let parlor =
        Parlor::start(parlor_games::catalog(), Options { fixed_seed: None, ..options() }).await;
    let teams = [0, 0, 0, 1, 1];
    let mut table = in_teams(&parlor, "uno", Value::Null, &teams).await;
    let mut orders = HashSet::new();
    // Twelve orders are possible, so ten matches all in one would be a fault.
    for _ in 0..10 {
        table.start().await;
        let order: Vec<usize> =
            serde_json::from_value(table.tabs[0].game()["order"].clone()).unwrap();
        assert_eq!(order.iter().map(|&seat| teams[seat]).collect::<Vec<_>>(), [0, 1, 0, 1, 0]);
        table.play_to_the_end().await;
        let winners = &table.tabs[0].view["outcome"]["winners"];
        assert!([json!([0, 1, 2]), json!([3, 4])].contains(winners), "{winners}");
        if orders.insert(order) && orders.len() > 1 {
            return;
        }
    }
    panic!("every match had the same order");
}

#[tokio::test]
async fn level_10_partners_win_together_and_the_seating_setting_is_kept() {
    let parlor = Parlor::plain().await;
    let mut table = in_teams(&parlor, "level10", json!({"levels": [1]}), &[0, 1, 1, 0]).await;
    table.tabs[0].change(json!({"type": "set_seating", "seating": "shuffled"})).await;
    table.start().await;
    assert_eq!(table.tabs[1].refused(pick(1, 0)).await, "already_started");
    table.play_to_the_end().await;

    let parlor = parlor.crash_and_restart(options()).await;
    let back = parlor.open(&table.people[0], &table.code).await;
    assert!([json!([0, 3]), json!([1, 2])].contains(&back.view["outcome"]["winners"]));
    assert_eq!(
        (&back.table["seating"], back.each("team")),
        (&json!("shuffled"), json!([0, 1, 1, 0]))
    );
}

#[tokio::test]
async fn a_bot_takes_over_a_leaving_partners_hand() {
    let parlor = Parlor::plain().await;
    let mut table = in_teams(&parlor, "uno", Value::Null, &[0, 1, 0, 1]).await;
    table.start().await;
    let cards = table.tabs[0].game()["cards"].clone();
    let mut leaver = table.tabs.pop().unwrap();
    leaver.send(json!({"type": "leave"})).await;
    assert_eq!(leaver.farewell().await, "left");

    assert_eq!(table.tabs[0].next("view").await["view"]["cards"], cards);
    assert_eq!(table.tabs[0].each("bot"), json!([null, null, null, "normal"]));
    let key = table.tabs[0].each("key")[3].clone();
    assert_eq!(table.tabs[0].refused(json!({"type": "remove", "key": key})).await, "seat_needed");
    assert_eq!(parlor.sit(&table.people[3], &table.code).await.0, 403);
    table.play_to_the_end().await;
}
