//! Invitations, the lobby, and the host's controls.

use parlor_server::{Options, TableTimings, Timings};
use reqwest::Method;
use serde_json::{Value, json};

use crate::rig::*;

#[tokio::test]
async fn a_program_that_knows_no_rules_plays_a_match_and_another() {
    let parlor = Parlor::plain().await;
    let mut table = parlor.lobby("level10", json!({"levels": [1]}), 2).await;
    table.tabs[0].change(json!({"type": "add_bot"})).await;
    table.start().await;
    table.play_to_the_end().await;
    assert_eq!(table.tabs[1].table["status"], "finished");
    let last = table.tabs[0].seq();

    table.start().await;
    let second = table.tabs[0].heard.iter().filter_map(|message| message["seq"].as_u64());
    assert_eq!(second.filter(|&seq| seq > last).min(), Some(last + 1));
    let late = json!({"type": "act", "seq": last, "action": draw()});
    assert_eq!(table.tabs[1].refused(late).await, "stale");
    table.play_to_the_end().await;
}

#[tokio::test]
async fn a_code_works_as_typed_and_fetching_the_link_takes_no_seat() {
    let parlor = Parlor::plain().await;
    let table = parlor.lobby("level10", Value::Null, 1).await;
    let (guest, code) = (parlor.person("Guest").await, &table.code);
    assert_eq!(parlor.get(&guest, &format!("/join/{code}")).await.0, 200);
    assert_eq!(parlor.get(&guest, &format!("/api/tables/{code}")).await.1["players"], json!(["A"]));

    let spoken = format!("{}-{}!", &code[..3], &code[3..]).to_lowercase();
    for typed in [spoken, format!("http:%2F%2Fparlor.test%2Fjoin%2F{code}")] {
        let seated = parlor.sit(&guest, &typed).await.1;
        assert_eq!((&seated["seat"], &seated["players"]), (&json!(1), &json!(["A", "Guest"])));
    }
}

#[tokio::test]
async fn a_link_never_points_a_guest_at_localhost_if_there_is_anything_better() {
    let asked_as = async |parlor: &Parlor, host| {
        let request = parlor.request(&Person::default(), Method::GET, "/api/address");
        let address = parlor.send(request.header("host", host)).await.1;
        json!({"origin": address["origin"], "shared": address["shared"]})
    };
    let parlor = Parlor::plain().await;
    let listening = format!("http://{}", parlor.server.listening());
    assert_eq!(
        asked_as(&parlor, "localhost:1").await,
        json!({"origin": listening, "shared": false})
    );
    assert_eq!(asked_as(&parlor, "parlor.test").await, json!({"origin": null, "shared": true}));

    let public = Options { public_url: "https://parlor.test".parse().ok(), ..options() };
    let parlor = Parlor::start(parlor_games::catalog(), public).await;
    assert_eq!(asked_as(&parlor, "localhost:1").await["origin"], "https://parlor.test");
}

#[tokio::test]
async fn only_the_host_has_the_controls() {
    let parlor = Parlor::plain().await;
    let mut table = parlor.lobby("level10", json!({}), 2).await;
    for kind in
        ["start", "reopen", "set_rules", "add_bot", "remove", "lock", "replace_code", "close"]
    {
        let message = json!({"type": kind, "settings": {}, "key": 0, "locked": true});
        assert_eq!(table.tabs[1].refused(message).await, "not_host");
    }
    table.tabs[0].change(json!({"type": "set_rules", "settings": {"levels": "even"}})).await;
    table.tabs[1].until(|tab| tab.table["settings"]["levels"] == json!([2, 4, 6, 8, 10])).await;
    table.start().await;
    for kind in ["start", "reopen", "set_rules"] {
        assert_eq!(
            table.tabs[0].refused(json!({"type": kind, "settings": {}})).await,
            "already_started"
        );
    }
}

#[tokio::test]
async fn a_repeated_remove_takes_out_one_player() {
    let parlor = Parlor::plain().await;
    let mut table = parlor.lobby("level10", json!({}), 3).await;
    table.tabs[0].send(json!({"type": "remove", "key": 1})).await;
    assert_eq!(table.tabs[0].refused(json!({"type": "remove", "key": 1})).await, "no_such_seat");
    assert_eq!(table.tabs[1].farewell().await, "removed");
    table.tabs[2].until(|tab| tab.table["you"] == 1).await;
    assert_eq!(table.tabs[2].each("name"), json!(["A", "C"]));
}

#[tokio::test]
async fn during_a_match_only_an_absent_player_can_be_removed() {
    let (_parlor, mut table) = Parlor::playing(json!({}), &to_draw(&["R1", "G1"])).await;
    let remove = json!({"type": "remove", "key": 1});
    assert_eq!(table.tabs[0].refused(remove.clone()).await, "player_present");
    table.tabs.pop();
    table.tabs[0].until(|tab| tab.each("online") == json!([true, false])).await;
    table.tabs[0].send(remove).await;
    assert_eq!(table.tabs[0].next("view").await["outcome"]["winners"], json!([0]));
}

#[tokio::test]
async fn a_lock_or_a_new_code_keeps_strangers_out_and_players_in() {
    let parlor = Parlor::plain().await;
    let mut table = parlor.lobby("level10", json!({}), 2).await;
    let (stranger, old) = (parlor.person("Stranger").await, table.code.clone());
    let mut onlooker = parlor.watch(&stranger, &old).await;

    table.tabs[0].change(json!({"type": "lock", "locked": true})).await;
    assert_eq!(parlor.sit(&stranger, &old).await.refusal(), (403, "table_locked"));
    assert_eq!(
        parlor.get(&stranger, &format!("/api/tables/{old}")).await.refusal(),
        (403, "table_locked")
    );
    assert_eq!(parlor.connect(&stranger, &old, "?watch=true").await.err().unwrap().0, 403);
    assert_eq!(parlor.sit(&table.people[1], &old).await.0, 200);

    table.tabs[0].change(json!({"type": "lock", "locked": false})).await;
    table.tabs[0].change(json!({"type": "replace_code"})).await;
    let new = table.tabs[0].table["code"].as_str().unwrap();
    assert_eq!(
        (onlooker.farewell().await.as_str(), &onlooker.table["code"]),
        ("code_replaced", &json!(old))
    );
    assert_eq!(parlor.sit(&stranger, &old).await.refusal(), (404, "unknown_table"));
    assert_eq!(parlor.get(&table.people[1], "/api/profile").await.1["tables"][0]["code"], new);
    assert_eq!(parlor.sit(&stranger, new).await.0, 200);
}

#[tokio::test]
async fn when_the_host_leaves_the_next_connected_person_takes_over() {
    let parlor = Parlor::plain().await;
    let mut table = parlor.lobby("level10", json!({}), 3).await;
    table.tabs.remove(1);
    table.tabs[0].until(|tab| tab.each("online") == json!([true, false, true])).await;
    table.tabs[0].send(json!({"type": "leave"})).await;
    assert_eq!(table.tabs[0].farewell().await, "left");
    table.tabs[1].until(|tab| tab.each("name") == json!(["B", "C"])).await;
    assert_eq!(table.tabs[1].table["host"], 1);
    assert_eq!(parlor.get(&table.people[0], "/api/profile").await.1["tables"], json!([]));
}

#[tokio::test]
async fn a_host_who_stays_away_is_replaced_and_keeps_their_seat() {
    let timings = Timings {
        table: TableTimings { host_grace: SOON, ..TableTimings::default() },
        ..Timings::default()
    };
    let parlor = Parlor::start(parlor_games::catalog(), timed(timings)).await;
    let mut table = parlor.lobby("level10", json!({}), 2).await;
    table.tabs.remove(0);
    table.tabs[0].until(|tab| tab.table["host"] == 1).await;
    let back = parlor.open(&table.people[0], &table.code).await;
    assert_eq!((&back.table["host"], &back.table["you"]), (&json!(1), &json!(0)));
}

#[tokio::test]
async fn a_table_goes_with_its_last_person_even_if_bots_remain() {
    let parlor = Parlor::plain().await;
    let mut table = parlor.lobby("level10", json!({}), 1).await;
    table.tabs[0].change(json!({"type": "add_bot"})).await;
    table.tabs[0].send(json!({"type": "leave"})).await;
    assert_eq!(table.tabs[0].farewell().await, "table_closed");
    assert_eq!(parlor.sit(&table.people[0], &table.code).await.refusal(), (404, "unknown_table"));
}

#[tokio::test]
async fn a_latecomer_may_watch_and_gets_a_seat_when_the_match_ends() {
    let (parlor, mut table) = Parlor::playing(json!({}), &to_draw(&["R1", "G1"])).await;
    let late = parlor.person("Late").await;
    let invitation = parlor.get(&late, &format!("/api/tables/{}", table.code)).await.1;
    assert_eq!(invitation["obstacle"]["code"], "match_under_way");
    assert_eq!(
        parlor.connect(&late, &table.code, "").await.err().unwrap().refusal(),
        (403, "not_seated")
    );
    let mut watching = parlor.watch(&late, &table.code).await;
    assert_eq!((&watching.view["seat"], &watching.game()["hand"]), (&Value::Null, &json!([])));
    assert_eq!(watching.act(draw()).await, Err("not_seated".into()));

    table.tabs[1].send(json!({"type": "leave"})).await;
    watching.until(|tab| tab.table["status"] == "finished").await;
    assert_eq!(parlor.sit(&late, &table.code).await.0, 200);
    table.tabs[0].send(json!({"type": "reopen"})).await;
    watching.until(|tab| tab.table["status"] == "lobby").await;
    assert_eq!((watching.each("name"), &watching.table["you"]), (json!(["A", "Late"]), &json!(1)));
}

#[tokio::test]
async fn names_show_as_typed_twins_are_told_apart_and_a_new_name_shows_at_once() {
    let parlor = Parlor::plain().await;
    let mut table = parlor.lobby("level10", json!({}), 1).await;
    for name in ["<b>Zoë</b>", " 李 雷 ", "👩🏽‍🚀", "李 雷"] {
        parlor.sit(&parlor.person(name).await, &table.code).await;
    }
    parlor.post(&table.people[0], "/api/profile", json!({"name": "Ana"})).await;
    table.tabs[0].until(|tab| tab.each("name")[0] == "Ana").await;
    assert_eq!(
        table.tabs[0].each("name"),
        json!(["Ana", "<b>Zoë</b>", "李 雷", "👩🏽‍🚀", "李 雷 (2)"])
    );
}
