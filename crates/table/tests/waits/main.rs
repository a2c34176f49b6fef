//! Every wait at a table, at its real length, with no sockets and on paused time.

mod passing;
mod rig;
mod take_backs;

use parlor_table::Request;
use serde_json::json;

use rig::Rig;

#[tokio::test(start_paused = true)]
async fn a_host_who_is_away_for_a_minute_is_replaced() {
    let rig = Rig::new().await;
    let [host, mut guest] = rig.seat().await;
    drop(host);
    assert_eq!(guest.seconds_until(|table| table["host"] == 1).await, 60);
}

#[tokio::test(start_paused = true)]
async fn a_stand_in_starts_half_a_minute_after_the_awaited_player_went() {
    let rig = Rig::new().await;
    let (awaited, mut other) = rig.deal().await;
    let seat = awaited.seat();
    drop(awaited);
    assert_eq!(other.seconds_until(|table| table["seats"][seat]["stand_in"] == true).await, 30);
}

#[tokio::test(start_paused = true)]
async fn a_player_can_be_nudged_again_after_half_a_minute() {
    let rig = Rig::new().await;
    let (awaited, mut other) = rig.deal().await;
    let nudge = json!({"type": "nudge", "key": awaited.seat()});
    for (seconds, refusal) in [(0, None), (29, Some("nudge_too_soon")), (2, None)] {
        other.wait(seconds).await;
        assert_eq!(other.send(nudge.clone()).await.as_deref(), refusal);
    }
}

#[tokio::test(start_paused = true)]
async fn a_request_for_a_seat_lapses_after_five_minutes() {
    let rig = Rig::new().await;
    let [mut host, guest] = rig.seat().await;
    drop(guest);
    let (profile, device) = rig.person(9).await;
    rig.request(Request::Claim {
        code: rig.code.clone(),
        profile,
        device,
        key: parlor_store::SeatKey(1),
    })
    .await;
    assert_eq!(host.seconds_until(|table| table["claims"] == json!([])).await, 300);
}

#[tokio::test(start_paused = true)]
async fn a_guest_is_refused_every_command_of_the_hosts() {
    let rig = Rig::new().await;
    let [_host, mut guest] = rig.seat().await;
    for command in [
        json!({"type": "start"}),
        json!({"type": "start_over"}),
        json!({"type": "reopen"}),
        json!({"type": "set_rules", "settings": {}}),
        json!({"type": "add_bot"}),
        json!({"type": "set_skill", "key": 0, "skill": "hard"}),
        json!({"type": "allow_hints", "allowed": true}),
        json!({"type": "allow_take_backs", "allowed": false}),
        json!({"type": "split_teams", "teams": 2}),
        json!({"type": "set_seating", "seating": "shuffled"}),
        json!({"type": "set_tempo", "stand_ins": false}),
        json!({"type": "pause", "paused": true}),
        json!({"type": "stand_in", "key": 0}),
        json!({"type": "end_sitting"}),
        json!({"type": "lock", "locked": true}),
        json!({"type": "hide_invitation", "hidden": true}),
        json!({"type": "replace_code"}),
        json!({"type": "remove", "key": 0}),
        json!({"type": "readmit", "key": 0}),
        json!({"type": "close"}),
        json!({"type": "set_game", "game": "level10"}),
        json!({"type": "deal_in", "key": 0, "dealt_in": false}),
        json!({"type": "take_host"}),
        json!({"type": "abandon", "match_number": 0}),
        json!({"type": "show_recap", "shown": true}),
        json!({"type": "send_away", "key": 0}),
        json!({"type": "set_name", "name": "Mine"}),
        json!({"type": "revoke_tv_link"}),
        json!({"type": "set_keeper", "key": 1}),
        json!({"type": "set_team", "team": null}),
        json!({"type": "set_night", "night": null}),
        json!({"type": "close_season", "season": 1}),
    ] {
        assert_eq!(guest.send(command.clone()).await.as_deref(), Some("not_host"), "{command}");
    }
}
