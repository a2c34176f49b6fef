//! Choosing a bot's skill, and hints.

use serde_json::json;

use crate::rig::*;

#[tokio::test]
async fn the_host_picks_each_bots_skill_and_they_all_play() {
    let parlor = Parlor::plain().await;
    let mut table = parlor.lobby("uno-flip", json!({}), 2).await;
    let set = |key, skill| json!({"type": "set_skill", "key": key, "skill": skill});
    table.tabs[0].change(json!({"type": "add_bot", "skill": "easy"})).await;
    table.tabs[0].change(json!({"type": "add_bot"})).await;
    assert_eq!(table.tabs[1].refused(set(3, "hard")).await, "not_host");
    assert_eq!(table.tabs[0].refused(set(1, "hard")).await, "not_a_bot");
    assert_eq!(table.tabs[0].refused(set(3, "genius")).await, "bad_request");
    table.tabs[0].change(set(3, "hard")).await;
    table.start().await;
    assert_eq!(table.tabs[0].refused(set(3, "easy")).await, "already_started");
    table.play_to_the_end().await;

    let parlor = parlor.crash_and_restart(options()).await;
    assert_eq!(
        parlor.open(&table.people[0], &table.code).await.each("bot"),
        json!([null, null, "easy", "hard"])
    );
}

#[tokio::test]
async fn a_hint_needs_the_hosts_leave_and_reaches_only_whoever_asked() {
    let (parlor, mut table) =
        Parlor::playing(json!({}), &holding(&["R5 G5 B5 R8 G8 W Y1", "G1 G2"])).await;
    let hint = json!({"type": "hint"});
    let allow = json!({"type": "allow_hints", "allowed": true});
    assert_eq!(table.tabs[0].refused(hint.clone()).await, "hints_off");
    assert_eq!(table.tabs[1].refused(allow.clone()).await, "not_host");
    table.tabs[0].change(allow).await;
    assert_eq!(table.tabs[1].refused(hint.clone()).await, "not_your_turn");
    let mut screen = parlor.screen(&table.people[0], &table.code).await;
    assert_eq!(screen.refused(hint.clone()).await, "not_seated");

    table.tabs[0].send(hint.clone()).await;
    let advice = table.tabs[0].next("hint").await;
    assert_eq!((&advice["seq"], &advice["action"]["type"]), (&json!(0), &json!("lay_down")));
    assert_eq!(table.tabs[0].refused(hint).await, "already_hinted");
    table.act(0, advice["action"].clone()).await.unwrap();
    assert!(table.tabs[1].heard_of("hint").is_empty());
}

#[tokio::test]
async fn a_game_with_no_hard_bot_has_no_hints() {
    let parlor = Parlor::plain().await;
    let mut table = parlor.lobby("conversation", json!({}), 1).await;
    assert_eq!(
        table.tabs[0].refused(json!({"type": "allow_hints", "allowed": true})).await,
        "no_hints"
    );
}
