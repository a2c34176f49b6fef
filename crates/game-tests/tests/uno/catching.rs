//! Calls, windows, catches and the pauses around them.

use std::collections::BTreeSet;

use parlor_engine::{Move, Seat};
use serde_json::json;

use crate::table::{Classic, holding};

const THREE: [&str; 3] = ["red-1 blue-2", "red-3 green-2", "yellow-1 yellow-2 yellow-3"];

#[test]
fn a_timed_window_lasts_from_one_and_a_half_to_two_seconds() {
    let lasts = |seed| {
        let mut table = Classic::dealt(json!({}), &[None; 3], seed).arranged(&holding(&THREE));
        table.play(0, "red-1").unwrap();
        assert_eq!(table.game.deadline(), None, "a window is not a deadline");
        let open_at = |ms: &u64| {
            let mut table = table.clone();
            table.wait(*ms);
            table.does(2, "catch").unwrap();
            table.cards()[0] == 3
        };
        (1400..2200).step_by(50).take_while(open_at).last().unwrap()
    };
    let seen: BTreeSet<u64> = (0..60).map(lasts).collect();
    assert!(seen.len() > 6 && seen.iter().all(|ms| (1450..2000).contains(ms)), "{seen:?}");
}

#[test]
fn several_windows_can_be_open_and_the_latest_is_hit_first() {
    let mut table = Classic::new(json!({}), &holding(&THREE));
    table.play(0, "red-1").unwrap();
    table.play(1, "red-3").unwrap();
    table.does(2, "catch").unwrap();
    assert_eq!(table.cards(), json!([1, 3, 3]));
    table.does(2, "catch").unwrap();
    assert_eq!((table.cards(), table.turn()), (json!([3, 3, 3]), 2));
}

#[test]
fn a_late_press_is_free_and_private_and_a_later_one_locks() {
    let mut table = Classic::new(json!({"false_catch": 2}), &holding(&THREE));
    table.play(0, "red-1").unwrap();
    table.does(0, "call").unwrap();
    table.wait(1000);
    table.does(2, "catch").unwrap();
    assert_eq!((table.told(2), table.told(1)), (json!([{"type": "too_late"}]), json!([])));
    table.wait(1);
    table.does(2, "catch").unwrap();
    assert_eq!(table.cards(), json!([1, 2, 5]));
}

#[test]
fn tapping_every_tenth_of_a_second_gets_one_press_in_three_seconds_and_one_fine_a_turn() {
    let mut table = Classic::new(json!({"false_catch": 2}), &holding(&THREE));
    let accepted = (0..=60).filter(|_| {
        let verdict = table.does(2, "catch");
        table.wait(100);
        verdict.is_ok()
    });
    assert_eq!(accepted.collect::<Vec<_>>(), [0, 30, 60]);
    assert_eq!(table.cards(), json!([2, 2, 5]));
}

#[test]
fn a_call_needs_two_cards_or_fewer_and_lasts_until_the_hand_gains_one() {
    let mut table =
        Classic::new(json!({}), &holding(&["red-1 red-2 blue-2", "blue-3", "green-1 green-2"]));
    assert_eq!(table.does(0, "call"), Err("too_many_cards"));
    assert_eq!(table.play_with(0, "red-1", json!({"uno": true})), Err("too_many_cards"));
    assert_eq!((table.does(1, "call"), table.does(1, "call")), (Ok(()), Err("already_called")));
    table.play(0, "red-1").unwrap();
    table.does(1, "draw").unwrap();
    assert_eq!((table.view(0).get("called"), table.does(1, "call")), (None, Ok(())));
}

#[test]
fn partners_cannot_catch_each_other() {
    let mut table =
        Classic::dealt(json!({}), &[Some(0), Some(1), Some(0)], 0).arranged(&holding(&THREE));
    table.play(0, "red-1").unwrap();
    table.does(2, "catch").unwrap();
    assert_eq!(table.cards()[0], 1);
    table.does(1, "catch").unwrap();
    assert_eq!(table.cards()[0], 3);
}

#[test]
fn a_penalty_taken_at_once_does_not_shut_the_official_window() {
    let mut table = Classic::new(
        json!({"preset": "official"}),
        &holding(&["red-draw2 blue-2", "red-3", "red-4"]),
    );
    table.play(0, "red-draw2").unwrap();
    table.wait(60_000);
    table.does(1, "catch").unwrap();
    assert_eq!(table.cards(), json!([3, 3, 1]));
}

#[test]
fn a_forced_move_waits_a_second_or_two_and_longer_when_someone_could_be_caught() {
    for (hand, pause) in
        [("red-draw2 blue-1 blue-2", 1000..=2000), ("red-draw2 blue-1", 2000..=3000)]
    {
        let pauses = (0..40).map(|seed| {
            let mut table =
                Classic::dealt(json!({}), &[None; 2], seed).arranged(&holding(&[hand, "red-3"]));
            table.play(0, "red-draw2").unwrap();
            table.now = table.game.deadline().unwrap();
            table.apply(Move::Expire).unwrap();
            assert_eq!((table.cards()[1].clone(), table.game.last_moved(Seat(1))), (json!(3), 2));
            table.now.0
        });
        let pauses: BTreeSet<u64> = pauses.collect();
        assert!(pauses.len() > 30 && pauses.iter().all(|ms| pause.contains(ms)), "{pauses:?}");
    }
}

#[test]
fn nobody_who_has_a_choice_is_hurried() {
    let mut table =
        Classic::new(json!({}), &holding(&["red-draw2 blue-1 blue-2", "green-draw2 red-3"]));
    table.play(0, "red-draw2").unwrap();
    assert_eq!(table.game.deadline(), None);
}
