//! One link, all evening.

use reqwest::Method;
use serde_json::json;

use super::each;
use crate::rig::*;

#[tokio::test]
async fn everyone_follows_the_host_to_another_game_and_each_game_keeps_its_rules() {
    let (parlor, mut table) = Parlor::after_a_match(2).await;
    let mut screen = parlor.screen(&Person::default(), &table.code).await;
    table.obey(1, json!({"type": "chat", "text": "Again?"})).await;
    table.obey(1, json!({"type": "voice", "on": true})).await;
    table.obey(1, json!({"type": "suggest", "game": "uno"})).await;
    assert_eq!(each(&table.tabs[0].table["regulars"], "wish"), json!([null, "uno"]));

    table.obey(0, json!({"type": "set_game", "game": "uno", "settings": {"jump_in": "on"}})).await;
    screen.until(|tab| tab.table["game"] == "uno" && tab.table["status"] == "lobby").await;
    table.obey(0, json!({"type": "add_bot"})).await;
    table.obey(0, json!({"type": "split_teams", "teams": 2})).await;
    table.obey(0, json!({"type": "set_game", "game": "scenarios"})).await;
    assert_eq!(
        (table.tabs[1].each("name"), &table.tabs[1].table["teams"]),
        (json!(["A", "B"]), &json!(0))
    );
    table.obey(0, json!({"type": "set_game", "game": "level10"})).await;
    assert_eq!(table.tabs[1].table["settings"]["levels"], json!([1]));

    let mut again = parlor.open(&table.people[0], &table.code).await;
    assert_eq!(again.next("chat").await["lines"][0]["text"], "Again?");
    assert_eq!(again.next("voice").await["peers"][0]["key"], 1);

    let parlor = parlor.later(0, &mut table).await;
    parlor.return_to(&mut table).await;
    table.obey(0, json!({"type": "set_game", "game": "uno"})).await;
    table.start().await;
    let shown = &table.tabs[1].table;
    assert_eq!((&shown["settings"]["jump_in"], &shown["code"]), (&json!("on"), &json!(table.code)));
    assert_eq!(each(&shown["regulars"], "wish"), json!([null, null]));
    assert_eq!(table.tabs[1].game()["cards"], json!([7, 7]));
}

#[tokio::test]
async fn a_game_that_cannot_be_chosen_is_refused_and_changes_nothing() {
    let (_parlor, mut table) = Parlor::after_a_match(2).await;
    let before = table.tabs[0].table.clone();
    for (game, settings, code) in [
        ("chess", json!(null), "unknown_game"),
        ("conversation", json!({"mode": "journey"}), "bad_settings"),
        ("scenarios", json!({"solo": true}), "bad_settings"),
        ("scenarios", json!({"mode": "story", "title": "no-such-story"}), "unknown_title"),
        ("uno", json!({"levels": [1]}), "bad_settings"),
        ("uno", json!(7), "bad_settings"),
    ] {
        let message = json!({"type": "set_game", "game": game, "settings": settings});
        assert_eq!(table.tabs[0].refused(message).await, code, "{game} {settings}");
    }
    let uno = json!({"type": "set_game", "game": "uno"});
    assert_eq!(table.tabs[1].refused(uno.clone()).await, "not_host");
    table.tabs[0].catch_up().await;
    assert_eq!(table.tabs[0].table, before);
    table.start().await;
    assert_eq!(table.tabs[0].refused(uno).await, "already_started");
}

#[tokio::test]
async fn a_campaign_is_put_down_for_another_game_and_picked_up_by_whoever_has_come() {
    let parlor = Parlor::start(super::quick_win(2), options()).await;
    let mut table = parlor.lobby("scenarios", json!({"mode": "campaign"}), 3).await;
    table.obey(0, json!({"type": "chat", "text": "Before"})).await;
    table.start().await;
    table.obey(0, json!({"type": "end_sitting"})).await;
    table.obey(1, json!({"type": "open_sitting"})).await;
    table.obey(1, json!({"type": "chat", "text": "During"})).await;
    let level10 = json!({"type": "set_game", "game": "level10", "settings": {"levels": [1]}});
    assert_eq!(table.tabs[1].refused(level10.clone()).await, "already_started");
    table.obey(1, json!({"type": "end_sitting"})).await;
    let campaign = table.tabs[0].table.clone();
    assert_eq!(
        each(&table.tabs[0].heard_of("chat").last().unwrap()["lines"], "text"),
        json!(["Before"])
    );

    table.obey(1, level10).await;
    table.obey(0, json!({"type": "take_host"})).await;
    table.tabs[2].send(json!({"type": "leave"})).await;
    table.tabs.pop().unwrap().farewell().await;
    table.people.pop();
    table.play().await;
    assert_eq!(table.tabs[0].table["set_aside"][0]["title"], campaign["title"]);
    assert!(table.tabs[0].table.get("kept_for").unwrap().is_null());

    let seq = table.tabs[0].seq();
    let parlor = parlor.later(12, &mut table).await;
    parlor.return_to(&mut table).await;
    parlor.join(&mut table, "New").await;
    table.obey(0, json!({"type": "set_game", "game": "scenarios"})).await;
    assert_eq!(table.tabs[0].table["picks_up"], true);
    table.obey(0, json!({"type": "start"})).await;
    let host = &mut table.tabs[0];
    host.until(|tab| tab.view["actions"][0]["type"] == "resume").await;
    assert_eq!(
        [&host.table["match_number"], &host.table["code"], &host.table["set_aside"]],
        [&campaign["match_number"], &campaign["code"], &json!([])]
    );
    assert_eq!(
        (host.each("name"), host.each("left")),
        (json!(["A", "B", "C", "New"]), json!([false, false, true, false]))
    );
    assert!(host.seq() > seq);
    host.act(json!({"type": "resume"})).await.unwrap();
}

#[tokio::test]
async fn a_match_that_is_abandoned_or_that_everyone_leaves_counts_for_nobody() {
    let (parlor, mut table) = Parlor::after_a_match(2).await;
    table.start().await;
    let abandon = json!({"type": "abandon", "match_number": table.tabs[0].table["match_number"]});
    assert_eq!(table.tabs[1].refused(abandon.clone()).await, "not_host");
    table.obey(0, abandon.clone()).await;
    assert_eq!(table.tabs[1].table["status"], "lobby");

    table.obey(0, json!({"type": "add_bot"})).await;
    table.obey(1, json!({"type": "deal_in", "key": 1, "dealt_in": false})).await;
    table.start().await;
    assert_eq!(table.tabs[0].refused(abandon).await, "unknown_match");
    table.obey(0, json!({"type": "deal_in", "key": 0, "dealt_in": false})).await;
    assert_eq!(table.tabs[1].table["status"], "lobby");
    assert_eq!(table.tabs[0].refused(json!({"type": "start"})).await, "too_few_players");
    assert_eq!(parlor.standings(&table, "").await["matches"], 1);
    let data = parlor.get(&table.people[0], "/api/profile/data").await.1;
    assert_eq!(each(&data["matches"], "place"), json!([1]));
}

#[tokio::test]
async fn a_person_saves_rules_under_a_name_up_to_a_limit() {
    const PATH: &str = "/api/profile/rules";
    let parlor = Parlor::plain().await;
    let (ana, ben) = (parlor.person("Ana").await, parlor.person("Ben").await);
    let save = async |name: &str, settings| {
        let body = json!({"game": "uno", "name": name, "settings": settings});
        parlor.send(parlor.request(&ana, Method::PUT, PATH).json(&body)).await
    };
    assert_eq!(save("Wild", json!({"levels": [1]})).await.refusal(), (400, "bad_settings"));
    assert_eq!(save(" ", json!({})).await.refusal(), (400, "name_empty"));
    for number in 0..50 {
        assert_eq!(save(&format!("Set {number:02}"), json!({})).await.0, 200);
    }
    assert_eq!(save("One more", json!({})).await.refusal(), (409, "too_many_rule_sets"));
    assert_eq!(save(" Set 01", json!({"jump_in": "on"})).await.1[1]["settings"]["jump_in"], "on");
    let delete = parlor.request(&ana, Method::DELETE, &format!("{PATH}?game=uno&name=Set%2000"));
    assert_eq!(parlor.send(delete).await.1[0]["name"], "Set 01");
    assert_eq!(parlor.get(&ben, PATH).await.1, json!([]));
    assert_eq!(parlor.get(&ana, "/api/profile/data").await.1["saved_rules"][48]["name"], "Set 49");
}
