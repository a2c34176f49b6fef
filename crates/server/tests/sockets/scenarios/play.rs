//! A Quick Round over sockets.

use parlor_games::scenarios::Library;
use parlor_server::TableTimings;
use serde_json::{Value, json};

use crate::rig::{Parlor, SOON, Tab, Table, options, timed_tables};

fn chat(text: &str) -> Value {
    json!({"type": "chat", "text": text})
}

fn action(kind: &str) -> Value {
    json!({"type": kind})
}

#[tokio::test]
async fn programs_play_a_default_game_by_sending_the_first_action() {
    let parlor = Parlor::plain().await;
    let mut table = parlor.lobby("scenarios", Value::Null, 3).await;
    assert_eq!(table.tabs[0].refused(action("add_bot")).await, "no_bots");
    table.start().await;
    table.play_to_the_end().await;
    let view = table.tabs[2].game();
    assert_eq!((view["past"].as_array().unwrap().len(), &view["sync"]["reads"]), (3, &json!(18)));

    // What these three have seen comes last.
    let titles = |view: &Value| {
        view["past"].as_array().unwrap().iter().map(|one| one["title"].clone()).collect::<Vec<_>>()
    };
    let first = titles(view);
    table.start().await;
    table.play_to_the_end().await;
    assert!(titles(table.tabs[0].game()).iter().all(|title| !first.contains(title)));
}

/// Plays one round in which seat 1's secret taps depend on `pick`, and returns all that seat 0 and
/// a spectator heard.
async fn overheard(pick: usize) -> [Vec<Value>; 2] {
    let parlor = Parlor::plain().await;
    let mut table = parlor.lobby("scenarios", json!({"pace": "relaxed"}), 2).await;
    table.start().await;
    let spectator = parlor.watch(&parlor.person("Sofa").await, &table.code).await;
    table.tabs.push(spectator);
    let confidence = ["hunch", "sure"][pick];
    for tap in [
        json!({"type": "choose", "option": pick}),
        json!({"type": "runner_up", "option": 1 - pick}),
        json!({"type": "reason", "text": format!("Because {pick}")}),
        json!({"type": "read", "subject": 0, "option": pick, "confidence": confidence}),
        action("lock_in"),
    ] {
        table.act(1, tap).await.unwrap();
    }
    table.play_to("result").await;
    [0, 2].map(|tab| views(&table.tabs[tab]))
}

/// Without the clock, which no two runs share.
fn views(tab: &Tab) -> Vec<Value> {
    let views = tab
        .heard
        .iter()
        .filter(|message| message["type"] == "view" && message["seq"].as_u64() > Some(1));
    let timeless = |mut view: Value| {
        view["now"] = Value::Null;
        view
    };
    views.cloned().map(timeless).collect()
}

fn before<'a>(heard: &'a [Value], phase: &str) -> &'a [Value] {
    &heard[..heard.iter().position(|message| message["view"]["phase"] == phase).unwrap()]
}

#[tokio::test]
async fn nothing_reaches_a_device_before_its_time() {
    let (one, other) = (overheard(0).await, overheard(1).await);
    let library = Library::built_in();
    for (heard, otherwise) in one.iter().zip(&other) {
        assert!(before(heard, "reveal").len() >= 5);
        assert_eq!(before(heard, "reveal"), before(otherwise, "reveal"));
        assert_ne!(before(heard, "discuss"), before(otherwise, "discuss"));

        let round = &heard.last().unwrap()["view"]["round"];
        let played = library.scenarios().find(|one| round["title"] == one.title).unwrap();
        let holds = |messages: &[Value], text: &str| {
            json!(messages).to_string().contains(&json!(text).to_string())
        };
        let arguments = played.options.iter().flat_map(|option| [&option.case, &option.catch]);
        for text in arguments.chain([&played.twist.as_ref().unwrap().text]) {
            assert!(!holds(before(heard, "discuss"), text) && holds(heard, text));
        }
        for option in &played.options {
            assert!(!holds(before(heard, "result"), &option.outcome));
            assert_eq!(
                holds(heard, &option.outcome),
                round["decision"]["outcome"] == option.outcome
            );
            assert!(!holds(heard, json!(option.value).as_str().unwrap()));
        }
        let titles = library.scenarios().map(|one| &one.title);
        assert_eq!(titles.filter(|title| holds(heard, title)).count(), 1);
    }
}

#[tokio::test]
async fn who_skipped_and_who_changed_cannot_be_told_from_the_wire() {
    let hear = async |skipper: usize, stance: &str| {
        let parlor = Parlor::plain().await;
        let mut table = parlor.lobby("scenarios", json!({"pace": "relaxed"}), 3).await;
        table.start().await;
        table.tabs[0].until(|tab| tab.seq() == 1).await;
        table.act(skipper, action("skip")).await.unwrap();
        table.play_to("stand").await;
        table.act(1, json!({"type": "answer", "stance": stance})).await.unwrap();
        views(&table.tabs[0])
    };
    assert_eq!(hear(1, "stand").await, hear(2, "change").await);
}

#[tokio::test]
async fn a_tap_meant_for_a_closed_phase_is_refused() {
    let parlor = Parlor::plain().await;
    let mut table = parlor.lobby("scenarios", Value::Null, 2).await;
    table.start().await;
    table.play_to("reveal").await;
    let late = json!({"type": "act", "seq": table.tabs[1].seq(), "action": action("ready")});
    table.act(0, action("end_phase")).await.unwrap();
    assert_eq!(table.tabs[1].refused(late).await, "stale");
    assert_eq!(table.tabs[1].game()["done"], json!([]));
}

#[tokio::test]
async fn a_restart_pauses_the_game_with_every_tap_and_message_kept() {
    let parlor = Parlor::plain().await;
    let mut table = parlor.lobby("scenarios", Value::Null, 2).await;
    table.start().await;
    table.act(1, json!({"type": "reason", "text": "<b>It’s \"fair\"</b>"})).await.unwrap();
    table.play_to("discuss").await;
    table.tabs[0].send(chat(" Hello ")).await;
    table.tabs[1].until(|tab| tab.heard.last().unwrap()["lines"][0]["text"] == "Hello").await;
    let round = table.tabs[1].game()["round"].clone();
    assert!(round.to_string().contains("It’s"));

    let parlor = parlor.crash_and_restart(options()).await;
    let mut guest = parlor.open(&table.people[1], &table.code).await;
    assert_eq!((&guest.game()["pause"], &guest.game()["round"]), (&json!("deserted"), &round));
    assert_eq!(
        guest.heard[1],
        json!({"type": "chat", "whole": true, "lines": [{"number": 0, "key": 0, "name": "A", "text": "Hello"}]})
    );
    let mut host = parlor.open(&table.people[0], &table.code).await;
    host.until(|tab| tab.view["actions"][0] == action("resume")).await;
    host.act(action("resume")).await.unwrap();
    guest.until(|tab| tab.game()["pause"].is_null()).await;
    assert!(guest.view["now"].as_u64() < guest.game()["timer"]["ends_at"].as_u64());
}

#[tokio::test]
async fn chat_is_for_the_seated_outside_secret_phases_and_ends_with_the_game() {
    let parlor = Parlor::plain().await;
    let mut table = parlor.lobby("scenarios", json!({"rounds": 1}), 2).await;
    table.start().await;
    let mut spectator = parlor.watch(&parlor.person("Sofa").await, &table.code).await;
    assert_eq!(table.tabs[0].refused(chat("Pick A")).await, "chat_closed");
    table.play_to("discuss").await;
    assert_eq!(table.tabs[0].refused(chat(" ")).await, "chat_empty");
    assert_eq!(table.tabs[0].refused(chat(&"é".repeat(281))).await, "chat_too_long");
    assert_eq!(spectator.refused(chat("Boo")).await, "not_seated");
    table.tabs[0].send(chat(&"👩‍🍳".repeat(280))).await;
    assert_eq!(table.tabs[1].next("chat").await["lines"][0]["text"], "👩‍🍳".repeat(280));

    table.play_to("over").await;
    spectator.until(|tab| tab.game()["phase"] == "over").await;
    assert!(spectator.heard.iter().all(|message| message["type"] != "chat"));
    assert_eq!(parlor.get(&table.people[0], "/api/profile/data").await.1["chat"], json!([]));
}

#[tokio::test]
async fn a_latecomer_is_seated_at_once_and_a_thirteenth_watches() {
    let parlor = Parlor::plain().await;
    let mut table = parlor.lobby("scenarios", Value::Null, 11).await;
    table.start().await;
    let [late, later] = parlor.people(["Late", "Later"]).await;
    parlor.seat(&mut table, &late).await;
    assert_eq!(parlor.sit(&later, &table.code).await.1.get("seat"), Some(&Value::Null));
    assert_eq!(
        (&table.tabs[11].view["seat"], &table.tabs[11].game()["round"]["mine"]),
        (&json!(11), &Value::Null)
    );
    table.play_until(|view| view["round"]["number"] == 1).await;
    assert_eq!(table.tabs[11].game()["round"]["mine"]["reads"].as_array().unwrap().len(), 3);
    assert_eq!(parlor.get(&late, "/api/profile/data").await.1["matches"][0]["game"], "scenarios");
}

#[tokio::test]
async fn the_next_host_gets_the_controls() {
    let parlor = Parlor::start(
        parlor_games::catalog(),
        timed_tables(TableTimings { host_grace: SOON, ..TableTimings::default() }),
    )
    .await;
    let [host, next, third] = parlor.people(["A", "B", "C"]).await;
    let Table { mut tabs, .. } = parlor.begun(&[&host, &next, &third], Value::Null).await;
    assert_eq!(tabs[1].act(action("pause")).await, Err("not_host".into()));
    drop(tabs.remove(0));
    tabs[0].until(|tab| tab.view["actions"].as_array().unwrap().contains(&action("pause"))).await;
    tabs[0].act(action("pause")).await.unwrap();
}

#[tokio::test]
async fn solo_play_has_no_team_and_feeds_the_mirror_from_game_to_game() {
    let parlor = Parlor::plain().await;
    let [me, mate] = parlor.people(["Me", "Mate"]).await;
    let team = parlor.team(&[&me, &mate]).await;
    let mut table = parlor.begun(&[&me], json!({"solo": true, "rounds": 5})).await;
    assert_eq!(table.tabs[0].table["belongs_to"], Value::Null);
    assert_eq!(parlor.sit(&mate, &table.code).await.refusal(), (403, "table_locked"));
    table.play_to("over").await;
    assert!(table.tabs[0].heard.iter().all(|message| message["view"]["round"]["mirror"].is_null()));
    table.start().await;
    table.play_to("result").await;
    assert!(table.tabs[0].game()["round"]["mirror"].is_u64());

    let own = parlor.get(&me, "/api/profile/insight").await.1;
    assert_eq!(
        (&own["rounds"], &own["mirror"]["count"], &own["calibration"][0]["hits"]["count"]),
        (&json!(6), &json!(1), &json!(18))
    );
    assert_eq!(parlor.get(&me, &format!("{}/insight", team.path)).await.1["insight"]["rounds"], 0);
}

#[tokio::test]
async fn settings_that_cannot_be_played_are_refused_at_creation() {
    let parlor = Parlor::plain().await;
    let me = parlor.person("Me").await;
    for (settings, code) in [
        (json!({"rounds": 13}), "bad_settings"),
        (json!({"programme": {"bill": {"scenarios": []}, "habits": []}}), "bad_settings"),
        (json!({"content": "me"}), "bad_settings"),
        (json!({"content": "team", "solo": true}), "bad_settings"),
        (json!({"mode": "story", "title": "the-only-ferry"}), "unknown_title"),
        (json!({"mode": "story", "retold": true}), "not_retold"),
    ] {
        let refused = parlor
            .post(&me, "/api/tables", json!({"game": "scenarios", "settings": settings}))
            .await;
        assert_eq!(refused.refusal(), (400, code), "{settings}");
    }
}
