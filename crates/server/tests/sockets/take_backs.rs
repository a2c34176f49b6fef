//! Asking to take a move back. `crates/table/tests/waits` has what goes by the clock.

use parlor_engine::transcript::Transcript;
use reqwest::Method;
use serde_json::{Value, json};

use crate::rig::*;

fn ask() -> Value {
    json!({"type": "take_back"})
}

fn answer(approve: bool) -> Value {
    json!({"type": "answer_take_back", "approve": approve})
}

/// A has thrown a wild away, and B has taken it.
async fn after_a_slip() -> (Parlor, Table) {
    let (parlor, mut table) =
        Parlor::playing(json!({}), &holding(&["W R1 R2", "G1 G2", "B1 B2"])).await;
    table.act(0, discard("W")).await.unwrap();
    table.act(1, json!({"type": "draw", "from": "discard"})).await.unwrap();
    (parlor, table)
}

#[tokio::test]
async fn everyone_agrees_and_it_survives_a_kill_and_makes_older_taps_stale() {
    let (parlor, mut table) = after_a_slip().await;
    let mut tv = parlor.screen(&Person::default(), &table.code).await;
    assert_eq!(
        (&table.tabs[0].view["may_take_back"], &tv.view["may_take_back"]),
        (&json!([0]), &Value::Null)
    );
    assert_eq!(table.tabs[1].refused(answer(true)).await, "no_such_take_back");
    table.tabs[0].obeyed(ask()).await;
    table.tabs[0].obeyed(ask()).await;
    tv.until(|tab| tab.view["time_waits"] == true).await;
    assert_eq!(
        tv.table["take_back"],
        json!({"id": 1, "seat": 0, "awaiting": [1, 2], "undoes": [1]})
    );

    assert_eq!(table.act(1, discard("G1")).await, Err("take_back_pending".into()));
    assert_eq!(table.tabs[1].refused(ask()).await, "take_back_pending");
    assert_eq!(table.tabs[0].refused(answer(true)).await, "no_such_take_back");
    assert_eq!(tv.refused(answer(true)).await, "not_seated");
    table.tabs[1].obeyed(answer(true)).await;
    assert_eq!(table.tabs[1].refused(answer(true)).await, "no_such_take_back");
    let for_another = json!({"type": "answer_take_back", "approve": true, "id": 7});
    assert_eq!(table.tabs[2].refused(for_another).await, "no_such_take_back");
    assert_eq!(table.tabs[2].seq(), 2);
    table.tabs[2].obeyed(answer(true)).await;
    let granted = &table.tabs[2];
    assert_eq!(
        (granted.seq(), &granted.view["events"]),
        (3, &json!([{"type": "took_back", "seat": 0}]))
    );
    assert_eq!(
        (&granted.table["take_back"], &granted.view["time_waits"]),
        (&Value::Null, &Value::Null)
    );

    table.tabs.clear();
    let parlor = parlor.crash_and_restart(options()).await;
    parlor.return_to(&mut table).await;
    assert_eq!((table.tabs[0].seq(), &table.tabs[0].game()["hand"]), (3, &cards("R1 R2 W")));
    assert_eq!(table.tabs[1].game()["hand"], cards("G1 G2"));
    for tab in &mut table.tabs {
        assert_eq!(
            tab.refused(json!({"type": "act", "seq": 2, "action": discard("W")})).await,
            "stale"
        );
    }
    table.act(0, discard("R1")).await.unwrap();
}

#[tokio::test]
async fn one_no_is_enough_and_that_move_cannot_be_asked_about_again() {
    let (_parlor, mut table) = after_a_slip().await;
    table.tabs[0].obeyed(ask()).await;
    table.tabs[2].obeyed(answer(false)).await;
    let refused = table.tabs[0].next("take_back_refused").await;
    assert_eq!(
        (&refused["seat"], &refused["reason"]["key"]),
        (&json!(0), &json!("take_back_refused"))
    );
    assert_eq!(table.tabs[0].refused(ask()).await, "take_back_refused");

    table.tabs[1].obeyed(ask()).await;
    table.tabs[1].obeyed(answer(false)).await;
    assert_eq!(
        table.tabs[1].heard_of("take_back_refused")[1]["reason"]["key"],
        "take_back_refused.withdrawn"
    );
    table.act(1, discard("G1")).await.unwrap();
    table.act(2, draw()).await.unwrap();
    table.tabs[1].send(ask()).await;
    assert_eq!(table.tabs[1].next("error").await["error"]["key"], "cannot_take_back.draw");
}

#[tokio::test]
async fn a_request_ends_when_the_host_turns_them_off_or_someone_leaves_or_the_server_stops() {
    let (parlor, mut table) = after_a_slip().await;
    let allow = |allowed| json!({"type": "allow_take_backs", "allowed": allowed});
    table.tabs[1].obeyed(ask()).await;
    table.tabs[0].obeyed(allow(false)).await;
    assert_eq!(table.tabs[1].next("take_back_refused").await["reason"]["code"], "take_backs_off");

    table.tabs.clear();
    let parlor = parlor.crash_and_restart(options()).await;
    parlor.return_to(&mut table).await;
    assert_eq!(table.tabs[0].refused(ask()).await, "take_backs_off");
    table.tabs[0].obeyed(allow(true)).await;
    table.tabs[0].obeyed(ask()).await;

    table.tabs.clear();
    let parlor = parlor.crash_and_restart(options()).await;
    parlor.return_to(&mut table).await;
    assert_eq!((table.tabs[0].seq(), &table.tabs[0].table["take_back"]), (2, &Value::Null));
    table.tabs[0].obeyed(ask()).await;
    table.tabs[2].send(json!({"type": "leave"})).await;
    assert_eq!(
        table.tabs[0].next("take_back_refused").await["reason"]["key"],
        "cannot_take_back.departure"
    );
    table.tabs[1].until(|tab| tab.seq() == 3).await;
    table.tabs[1].act(discard("G1")).await.unwrap();
}

#[tokio::test]
async fn whoever_is_away_is_not_asked() {
    let (_parlor, mut table) = after_a_slip().await;
    table.hang_up(2).await;
    table.hang_up(1).await;
    table.tabs[0].obeyed(ask()).await;
    assert_eq!(table.tabs[0].game()["hand"], cards("R1 R2 W"));
    assert_eq!(table.tabs[0].refused(ask()).await, "cannot_take_back");
}

#[tokio::test]
async fn bots_agree_and_play_on_and_the_replay_shows_it_and_passes_the_deal_check() {
    for (game, settings) in [
        ("level10", json!({"levels": [1], "advance": "always"})),
        ("uno", json!({})),
        ("uno-flip", json!({})),
    ] {
        let parlor = Parlor::plain().await;
        let mut table = parlor.lobby(game, settings, 1).await;
        table.tabs[0].obeyed(json!({"type": "add_bot", "skill": "hard"})).await;
        table.start().await;
        let (tab, mut taken_back) = (&mut table.tabs[0], 0);
        while taken_back < 2 {
            tab.until(|tab| tab.view["awaiting"] == json!([0])).await;
            // The rules may make a forced move first.
            let _ = tab.act(tab.view["actions"][0].clone()).await;
            tab.until(|tab| tab.view["awaiting"] == json!([0]) || !tab.view["outcome"].is_null())
                .await;
            if tab.view["may_take_back"] == json!([0]) {
                tab.obeyed(ask()).await;
                taken_back += 1;
            }
            if game == "level10" && taken_back == 0 && tab.game()["stage"] == "draw" {
                tab.act(json!({"type": "draw", "from": "discard"})).await.unwrap();
                tab.obeyed(ask()).await;
                taken_back = 2;
            }
        }
        table.play_to_the_end().await;

        let path = format!("/api/matches/{}-0", table.tabs[0].table["id"].as_str().unwrap());
        let moments = parlor.get(&table.people[0], &path).await.1["moments"].to_string();
        assert!(
            moments.contains(r#"{"seat":0,"type":"took_back"}"#)
                || moments.contains(r#"{"type":"took_back","seat":0}"#),
            "{game}"
        );
        let file = parlor
            .request(&table.people[0], Method::GET, &format!("{path}/file"))
            .send()
            .await
            .unwrap();
        let file = file.text().await.unwrap();
        assert!(
            file.contains(r#""kind":"take_back""#)
                && Transcript::check(&file, &parlor_games::catalog()).is_ok(),
            "{game}"
        );
    }
}

#[tokio::test]
async fn other_games_have_none() {
    let parlor = Parlor::plain().await;
    let mut table = parlor.lobby("conversation", json!({}), 2).await;
    table.start().await;
    assert_eq!(table.tabs[0].table["take_backs"], Value::Null);
    assert_eq!(table.tabs[0].refused(ask()).await, "no_take_backs");
}
