//! Sittings, the roster, and how long a table of Scenarios lasts.

use std::time::Duration;

use parlor_server::{TableTimings, Timings};
use reqwest::Method;
use serde_json::{Value, json};

use crate::rig::{Parlor, SOON, Table, eventually, timed, timed_tables};

fn campaign() -> Value {
    json!({"mode": "campaign", "title": "the-only-ferry"})
}

#[tokio::test]
async fn a_campaign_resumes_after_a_restart_with_another_host_and_a_newcomer() {
    let parlor = Parlor::plain().await;
    let [starter, second, newcomer] = parlor.people(["Starter", "Second", "Newcomer"]).await;
    let team = parlor.team(&[&starter]).await;
    let mut table = parlor.begun(&[&starter, &second], campaign()).await;
    table.play_until(|view| view["round"]["number"] == 2).await;
    let (code, scene) = (table.code, table.tabs[0].game()["round"]["title"].clone());

    let parlor = parlor
        .crash_and_restart(timed_tables(TableTimings {
            sitting: Duration::ZERO,
            ..TableTimings::default()
        }))
        .await;
    assert_eq!(parlor.get(&second, "/api/profile").await.1["tables"][0]["title"], "The Only Ferry");
    let mut host = parlor.open(&second, &code).await;
    assert_eq!(
        (&host.game()["pause"], host.game()["past"].as_array().unwrap().len()),
        (&json!("recess"), 2)
    );
    host.change(json!({"type": "open_sitting"})).await;
    assert_eq!((&host.table["host"], &host.table["keeper"]), (&json!(1), &json!(0)));
    assert_eq!(host.act(json!({"type": "resume"})).await, Err("too_few_players".into()));

    assert_eq!(host.table["code"], code);
    let mut table = Table { code, people: vec![second.clone()], tabs: vec![host] };
    parlor.seat(&mut table, &newcomer).await;
    table.tabs[0].until(|tab| tab.view["actions"][0]["type"] == "resume").await;
    table.play_until(|view| view["pause"].is_null()).await;
    let view = table.tabs[1].game();
    assert_eq!((&view["round"]["title"], &view["cast"]), (&scene, &json!([1, 2])));
    assert_eq!(table.tabs[1].table["belongs_to"], json!({"name": "The <Ovens>", "id": null}));
    table.play_to("over").await;
    assert_eq!(table.tabs[0].game()["players"][0]["reads"], 2);
    assert_eq!(parlor.get(&starter, &team.path).await.1["campaigns"][0]["title"], "The Only Ferry");
}

#[tokio::test]
async fn ending_a_sitting_deletes_its_chat_and_an_open_one_cannot_be_taken_over() {
    let parlor = Parlor::plain().await;
    let [starter, second] = parlor.people(["Starter", "Second"]).await;
    let mut table = parlor.begun(&[&starter, &second], campaign()).await;
    assert_eq!(table.tabs[1].refused(json!({"type": "open_sitting"})).await, "sitting_open");
    assert_eq!(table.tabs[1].refused(json!({"type": "end_sitting"})).await, "not_host");
    table.tabs[1].send(json!({"type": "chat", "text": "Next week?"})).await;
    table.tabs[1].next("chat").await;
    assert_eq!(parlor.get(&second, "/api/profile/data").await.1["chat"], json!(["Next week?"]));
    table.tabs[0].send(json!({"type": "end_sitting"})).await;
    table.tabs[1].until(|tab| tab.table["adjourned"] == true).await;
    assert_eq!(parlor.get(&second, "/api/profile/data").await.1["chat"], json!([]));
}

#[tokio::test]
async fn only_its_starter_or_its_teams_owner_deletes_a_campaign() {
    let parlor = Parlor::plain().await;
    let [owner, starter, second, third] =
        parlor.people(["Owner", "Starter", "Second", "Third"]).await;
    let team = parlor.team(&[&owner, &starter, &second]).await;
    let mut table = parlor.begun(&[&starter, &second, &third], campaign()).await;
    table.tabs[0].send(json!({"type": "end_sitting"})).await;
    table.tabs[1].until(|tab| tab.table["adjourned"] == true).await;
    table.tabs[1].change(json!({"type": "open_sitting"})).await;
    for message in [json!({"type": "abandon", "match_number": 0}), json!({"type": "close"})] {
        assert_eq!(table.tabs[1].refused(message).await, "not_starter");
    }
    table.tabs[0].send(json!({"type": "remove", "key": 2})).await;
    assert_eq!(table.tabs[2].farewell().await, "removed");

    assert_eq!(parlor.get(&owner, "/api/profile").await.1["tables"], json!([]));
    assert_eq!(parlor.get(&second, &team.path).await.1["campaigns"], json!([]));
    let listed = &parlor.get(&owner, &team.path).await.1["campaigns"][0];
    assert!(listed.get("code").is_none());
    let path = format!("{}/campaigns/{}", team.path, listed["id"].as_str().unwrap());
    assert_eq!(parlor.call(&owner, Method::DELETE, &path, json!({})).await.0, 200);
    assert_eq!(table.tabs[1].farewell().await, "table_closed");
}

#[tokio::test]
async fn a_roster_can_turn_over_more_often_than_a_match_has_seats() {
    let parlor = Parlor::plain().await;
    let [starter, second] = parlor.people(["Starter", "Second"]).await;
    let table = parlor.begun(&[&starter, &second], campaign()).await;
    let mut seats = Vec::new();
    for number in 0..16 {
        let visitor = parlor.person(&format!("Visitor {number}")).await;
        for _ in 0..2 {
            seats.push(parlor.sit(&visitor, &table.code).await.1["seat"].as_u64().unwrap());
            let mut tab = parlor.open(&visitor, &table.code).await;
            tab.send(json!({"type": "leave"})).await;
            assert_eq!(tab.farewell().await, "left");
        }
    }
    assert_eq!(seats[24..], [14, 14, 15, 15, 2, 2, 2, 2]);
    let parlor = parlor.crash_and_restart(crate::rig::options()).await;
    assert_eq!(parlor.open(&starter, &table.code).await.game()["cast"], json!([0, 1]));
}

#[tokio::test]
async fn an_idle_quick_round_ends_and_its_rounds_count_but_a_campaign_stays() {
    let parlor = Parlor::plain().await;
    let [one, other] = parlor.people(["One", "Other"]).await;
    let team = parlor.team(&[&one, &other]).await;
    parlor.begun(&[&one, &other], Value::Null).await.play_to("result").await;
    let kept = parlor.begun(&[&one, &other], campaign()).await.code;

    let idle = Timings {
        table: TableTimings { idle_table: Duration::ZERO, ..TableTimings::default() },
        sweep: SOON,
        ..Timings::default()
    };
    let parlor = parlor.crash_and_restart(timed(idle)).await;
    eventually(async || {
        parlor.get(&one, "/api/profile").await.1["tables"].as_array().unwrap().len() == 1
    })
    .await;
    assert_eq!(parlor.get(&one, "/api/profile").await.1["tables"][0]["code"], kept);
    assert_eq!(parlor.get(&one, &format!("{}/insight", team.path)).await.1["insight"]["rounds"], 1);
}

#[tokio::test]
async fn a_team_deletes_its_campaign_and_leaves_the_table_that_it_was_put_down_at() {
    let parlor = Parlor::plain().await;
    let [owner, starter, second] = parlor.people(["Owner", "Starter", "Second"]).await;
    let team = parlor.team(&[&owner, &starter]).await;
    let mut table = parlor.begun(&[&starter, &second], campaign()).await;
    table.tabs[0].obeyed(json!({"type": "end_sitting"})).await;
    table.tabs[0].obeyed(json!({"type": "set_game", "game": "uno"})).await;
    assert!(table.tabs[0].table["belongs_to"].is_null());

    let listed = &parlor.get(&owner, &team.path).await.1["campaigns"][0];
    let path = format!("{}/campaigns/{}", team.path, listed["id"].as_str().unwrap());
    assert_eq!(parlor.call(&owner, Method::DELETE, &path, json!({})).await.0, 200);
    table.tabs[0].until(|tab| tab.table["set_aside"] == json!([])).await;
    assert_eq!(parlor.get(&starter, "/api/profile/data").await.1["matches"], json!([]));
}
