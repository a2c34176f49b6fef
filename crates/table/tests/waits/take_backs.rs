//! How long a request to take a move back waits, and how often one can be made.

use serde_json::json;

use crate::rig::Rig;

const HANDS: [&str; 2] = ["red-1 red-2 red-3 red-4", "red-6 red-7 red-8"];

#[tokio::test(start_paused = true)]
async fn silence_is_a_no_after_fifteen_seconds_for_which_the_turn_timer_waits() {
    let rig = Rig::holding(&HANDS).await;
    let (mut asker, mut other) = rig.deal().await;
    asker.send(json!({"type": "set_tempo", "stand_ins": true, "turn_seconds": 30})).await;
    asker.act().await;
    asker.wait(5).await;
    assert_eq!(asker.send(json!({"type": "take_back"})).await, None);
    assert_eq!(other.seconds_until(|table| table["take_back"].is_null()).await, 15);
    assert_eq!(other.view["seq"], 1);
    assert_eq!(other.seconds_until(|table| table["seats"][1]["stand_in"] == true).await, 25);
}

#[tokio::test(start_paused = true)]
async fn someone_whose_link_goes_while_they_are_asked_has_not_agreed() {
    let rig = Rig::holding(&HANDS).await;
    let (mut asker, other) = rig.deal().await;
    asker.act().await;
    asker.send(json!({"type": "take_back"})).await;
    drop(other);
    assert_eq!(asker.seconds_until(|table| table["take_back"].is_null()).await, 15);
    assert_eq!(asker.view["seq"], 1);
}

#[tokio::test(start_paused = true)]
async fn a_player_can_ask_three_times_in_ten_minutes() {
    let rig = Rig::holding(&HANDS).await;
    let (mut asker, mut other) = rig.deal().await;
    for _ in 0..3 {
        asker.act().await;
        assert_eq!(asker.send(json!({"type": "take_back"})).await, None);
        assert_eq!(other.send(json!({"type": "answer_take_back", "approve": true})).await, None);
        asker.wait(1).await;
    }
    asker.act().await;
    for (seconds, refusal) in [(0, Some("rate_limited")), (596, Some("rate_limited")), (1, None)] {
        asker.wait(seconds).await;
        assert_eq!(asker.send(json!({"type": "take_back"})).await.as_deref(), refusal);
    }
}
