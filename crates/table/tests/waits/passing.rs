//! Time waits while a shared phone is passed.

use serde_json::{Value, json};

use crate::rig::{Client, Rig};

fn hold(seat: u8) -> Value {
    json!({"type": "hold", "seat": seat})
}

/// The host has seat 0. The guest has seat 1, and shares their phone with seat 2.
async fn family(rig: &Rig) -> (Client, Client) {
    let [mut host, mut guest] = rig.seat().await;
    assert_eq!(guest.send(json!({"type": "add_companion", "name": "Max"})).await, None);
    assert_eq!(host.send(json!({"type": "start"})).await, None);
    (host, guest)
}

#[tokio::test(start_paused = true)]
async fn a_turn_is_timed_from_when_the_phone_is_picked_up_or_else_from_twenty_seconds_on() {
    for (picked_up_after, expected) in [(Some(12), 12 + 15), (None, 20 + 15)] {
        let rig = Rig::holding(&["red-1 red-2 red-3", "red-6 red-7", "red-8 red-9"]).await;
        let (mut host, mut phone) = family(&rig).await;
        host.send(json!({"type": "set_tempo", "stand_ins": true, "turn_seconds": 15})).await;
        host.act().await;
        assert_eq!(host.view["time_waits"], true);
        if let Some(seconds) = picked_up_after {
            host.wait(seconds).await;
            // Putting it down again wins no more time.
            for message in [hold(1), hold(2)] {
                assert_eq!(phone.send(message).await, None);
            }
        }
        let rest = host.seconds_until(|table| table["seats"][1]["stand_in"] == true).await;
        assert_eq!(
            (picked_up_after.unwrap_or(0) + rest, &host.view["time_waits"]),
            (expected, &Value::Null)
        );
    }
}

#[tokio::test(start_paused = true)]
async fn whoever_is_being_handed_the_phone_has_the_whole_catch_window() {
    for (after_picking_up, cards) in [(1, 3), (4, 1)] {
        let rig = Rig::holding(&["red-1 blue-2", "red-6 red-7", "red-8 red-9"]).await;
        let (mut host, mut phone) = family(&rig).await;
        host.act().await;
        phone.wait(10).await;
        phone.send(hold(1)).await;
        phone.wait(after_picking_up).await;
        assert_eq!(
            phone.send(json!({"type": "act", "seq": 1, "action": {"type": "catch"}})).await,
            None
        );
        assert_eq!(phone.view["view"]["cards"][0], cards);
    }
}

#[tokio::test(start_paused = true)]
async fn each_has_their_own_time_for_a_secret_choice_and_what_is_read_together_is_not_held_up() {
    let rig = Rig::with(parlor_games::catalog(), "scenarios").await;
    let (mut host, mut phone) = family(&rig).await;
    while host.view["awaiting"][0] == 0 {
        host.act().await;
    }
    phone.send(hold(1)).await;
    phone.wait(80).await;
    while phone.view["awaiting"][0] == 1 {
        phone.act().await;
    }
    phone.wait(15).await;
    phone.send(hold(2)).await;
    assert_eq!(phone.seconds_to(|phone| phone.view["view"]["phase"] == "reveal").await, 90);
    assert_eq!(phone.view["ready"], json!({"type": "ready"}));
    assert_eq!(phone.seconds_to(|phone| phone.view["view"]["phase"] == "discuss").await, 18);
}

#[tokio::test(start_paused = true)]
async fn a_host_who_plays_on_another_phone_hands_over_to_someone_who_has_their_own() {
    let rig = Rig::new().await;
    let [host, mut guest] = rig.seat().await;
    drop(host);
    guest.seconds_until(|table| table["seats"][0]["online"] == false).await;
    assert_eq!(guest.send(json!({"type": "share_phone", "key": 0, "shared": true})).await, None);
    assert_eq!(guest.seconds_until(|table| table["host_key"] == 1).await, 60);
}
