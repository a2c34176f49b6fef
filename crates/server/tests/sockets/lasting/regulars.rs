//! More regulars than seats, and who may do what to them.

use serde_json::{Value, json};

use super::each;
use crate::rig::*;

#[tokio::test]
async fn those_without_a_seat_watch_and_talk_and_everyone_takes_a_turn_at_it() {
    let (parlor, mut table) = Parlor::after_a_match(2).await;
    table.obey(0, json!({"type": "set_game", "game": "conversation"})).await;
    let summary = parlor.join(&mut table, "C").await;
    assert_eq!((&summary["seat"], &summary["regular"]), (&Value::Null, &json!(true)));

    let mut watchers = Vec::new();
    for _ in 0..4 {
        table.start().await;
        let watcher = table.tabs.iter().position(|tab| tab.view["seat"].is_null()).unwrap();
        watchers.push(watcher);
        assert_eq!(table.tabs[watcher].table["regulars"][watcher]["first_call"], true);
        assert_eq!(table.tabs[watcher].act(json!({})).await, Err("not_seated".into()));
        table.obey(watcher, json!({"type": "chat", "text": "Go on"})).await;
        assert_eq!(table.tabs[0].heard_of("chat").last().unwrap()["lines"][0]["key"], watcher);
        let number = table.tabs[0].table["match_number"].clone();
        table.obey(0, json!({"type": "abandon", "match_number": number})).await;
    }
    assert_eq!(watchers, [2, 1, 0, 2]);
}

#[tokio::test]
async fn those_who_are_here_are_dealt_in_unless_the_host_or_they_say_otherwise() {
    let parlor = Parlor::plain().await;
    let mut table = parlor.lobby("uno", json!({}), 5).await;
    table.hang_up(4).await;
    table.hang_up(3).await;
    assert_eq!(table.tabs[0].table["dealt_in"], json!([0, 1, 2]));
    let deal = |key, dealt_in| json!({"type": "deal_in", "key": key, "dealt_in": dealt_in});
    assert_eq!(table.tabs[1].refused(deal(2, false)).await, "not_host");
    table.obey(0, deal(3, true)).await;
    table.obey(0, deal(0, false)).await;
    table.start().await;
    let host = &table.tabs[0];
    assert_eq!((host.each("name"), &host.table["host"]), (json!(["B", "C", "D"]), &Value::Null));
    assert!(host.game()["hand"].as_array().unwrap().is_empty());

    let mut late = parlor.open(&table.people[4], &table.code).await;
    late.until(|tab| tab.table["regulars"][4]["first_call"] == true).await;
    assert_eq!(table.tabs[0].refused(deal(1, false)).await, "already_started");
}

#[tokio::test]
async fn a_table_holds_forty_regulars_and_a_person_comes_before_a_bot_at_the_next_match() {
    let parlor = Parlor::plain().await;
    let mut table = parlor.lobby("conversation", json!({}), 1).await;
    table.obey(0, json!({"type": "add_bot"})).await;
    assert!(parlor.join(&mut table, "B").await["seat"].is_null());
    table.start().await;
    assert_eq!(table.tabs[0].table["dealt_in"], json!([0, 2]));
    for number in 3..=40 {
        assert_eq!(
            parlor.sit(&parlor.person(&format!("P{number}")).await, &table.code).await.0,
            200
        );
    }
    assert_eq!(
        parlor.sit(&parlor.person("Late").await, &table.code).await.refusal(),
        (409, "table_full")
    );
}

#[tokio::test]
async fn a_host_sends_someone_away_for_the_evening_and_only_the_owner_does_more() {
    let (parlor, mut table) = Parlor::after_a_match(3).await;
    table.obey(0, json!({"type": "set_keeper", "key": 1})).await;
    assert_eq!([&table.tabs[0].table["host"], &table.tabs[0].table["keeper"]], [0, 1]);
    for (message, code) in [
        (json!({"type": "close"}), "not_owner"),
        (json!({"type": "set_keeper", "key": 0}), "not_owner"),
        (json!({"type": "close_season", "season": 1}), "not_owner"),
        (json!({"type": "set_night", "night": null}), "not_owner"),
        (json!({"type": "remove", "key": 1}), "owner_stays"),
    ] {
        assert_eq!(table.tabs[0].refused(message).await, code);
    }
    table.tabs[0].send(json!({"type": "remove", "key": 2})).await;
    assert_eq!(table.tabs.pop().unwrap().farewell().await, "removed");

    let sent_away = table.people[2].clone();
    let parlor = parlor.later(5, &mut table).await;
    assert_eq!(parlor.sit(&sent_away, &table.code).await.refusal(), (403, "removed"));
    assert_eq!(
        parlor.connect(&sent_away, &table.code, "").await.err().unwrap().refusal(),
        (403, "removed")
    );
    let parlor = parlor.later(2, &mut table).await;
    parlor.return_to(&mut table).await;
    assert_eq!(table.tabs[2].table["host_key"], 1);

    table.tabs[1].send(json!({"type": "remove", "key": 2})).await;
    assert_eq!(table.tabs.pop().unwrap().farewell().await, "removed");
    let parlor = parlor.later(12, &mut table).await;
    assert_eq!(parlor.sit(&sent_away, &table.code).await.refusal(), (403, "removed"));
    assert_eq!(
        each(&parlor.standings(&table, "").await["people"], "left"),
        json!([false, false, true])
    );
}

#[tokio::test]
async fn home_and_a_teams_page_list_tables_with_who_is_there_and_wake_none() {
    let (parlor, mut table) = Parlor::after_a_match(2).await;
    let [owner, colleague] = [table.people[0].clone(), parlor.person("Colleague").await];
    let team = parlor.post(&owner, "/api/teams", json!({"name": "Ovens"})).await.1;
    parlor
        .post(
            &colleague,
            &format!("/api/invitations/{}", team["invitation"].as_str().unwrap()),
            json!({}),
        )
        .await;
    let page = format!("/api/teams/{}", team["id"].as_str().unwrap());
    assert_eq!(parlor.get(&colleague, &page).await.1["tables"], json!([]));
    table.obey(0, json!({"type": "set_name", "name": " Fridays "})).await;
    table.obey(0, json!({"type": "set_team", "team": team["id"]})).await;
    table.hang_up(1).await;
    for (person, path) in [(&table.people[1], "/api/profile"), (&colleague, &page)] {
        let listed = &parlor.get(person, path).await.1["tables"][0];
        assert_eq!([&listed["name"], &listed["here"]], [&json!("Fridays"), &json!(["A"])]);
    }

    let parlor = parlor.later(24 * 7, &mut table).await;
    assert_eq!(parlor.get(&owner, "/api/profile").await.1["tables"][0]["here"], json!([]));
    parlor.standings(&table, "").await;
    assert!(parlor.nodes().all(|node| node.census().tables == 0));
    assert_eq!(parlor.sit(&colleague, &table.code).await.0, 200);
}

#[tokio::test]
async fn a_place_and_its_results_can_be_claimed_but_not_the_table() {
    let (parlor, mut table) = Parlor::after_a_match(2).await;
    let parlor = parlor.later(48, &mut table).await;
    let owner = table.people.remove(0);
    parlor.return_to(&mut table).await;
    table.obey(0, json!({"type": "take_host"})).await;
    let asker = parlor.person("Asker").await;
    parlor.sit(&asker, &table.code).await;
    table.tabs[0].catch_up().await;
    table.obey(0, json!({"type": "let_in", "id": table.tabs[0].table["newcomers"][0]["id"], "approve": true})).await;
    assert_eq!(
        parlor
            .post(&asker, &format!("/api/tables/{}/claims", table.code), json!({"key": 0}))
            .await
            .0,
        200
    );
    table.tabs[0].catch_up().await;
    table.obey(0, json!({"type": "answer_claim", "id": table.tabs[0].table["claims"][0]["id"], "approve": true})).await;

    let people = parlor.standings(&table, "").await["people"].take();
    assert_eq!(
        [each(&people, "name"), each(&people, "wins")],
        [json!(["Asker", "B", "A"]), json!([1, 0, 0])]
    );
    assert_eq!(
        parlor.open(&asker, &table.code).await.refused(json!({"type": "close"})).await,
        "not_owner"
    );
    let back = parlor.open(&owner, &table.code).await.table;
    assert_eq!(back["keeper_key"], back["your_key"]);
}

#[tokio::test]
async fn a_host_does_not_become_the_owner_by_choosing_a_campaign_for_their_team() {
    let parlor = Parlor::plain().await;
    let mut table = parlor.lobby("uno", json!({}), 2).await;
    parlor.post(&table.people[0], "/api/teams", json!({"name": "Ovens"})).await;
    table.obey(0, json!({"type": "set_keeper", "key": 1})).await;
    table
        .obey(0, json!({"type": "set_game", "game": "scenarios", "settings": {"mode": "campaign"}}))
        .await;
    let shown = &table.tabs[0].table;
    assert_eq!([&shown["belongs_to"]["name"], &shown["keeper_key"]], [&json!("Ovens"), &json!(1)]);
}
