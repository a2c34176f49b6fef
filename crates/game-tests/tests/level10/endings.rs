use parlor_games::level10::{Position, Stage};
use serde_json::{Value, json};

use crate::table::{SET, Table, holding};

/// Seat 0 can go out by discarding R1. `down` lists who has laid down.
fn last_card(settings: Value, hands: &[&'static str], down: &[u8]) -> Table {
    Table::new(settings, &nearly_out(hands, down))
}

fn nearly_out(hands: &[&'static str], down: &[u8]) -> Position {
    let sets = ["R6 G6 B6", "R7 G7 B7", "R8 G8 B8", "R9 G9 B9"];
    let groups = down.iter().map(|&seat| (seat, SET, sets[usize::from(seat)])).collect();
    Position { groups, ..holding(hands) }
}

#[test]
fn a_round_scores_hands_moves_players_up_and_clears_the_table() {
    let mut table = last_card(json!({}), &["R1", "G10 W", "S B1"], &[0, 1]);
    table.discard(0, "R1").unwrap();
    assert_eq!((table.each("level"), table.each("points")), (json!([2, 2, 1]), json!([0, 35, 20])));
    let view = table.view(1);
    assert_eq!((view.stage, view.deck, view.discard), (Stage::Scores, 0, None));
    assert!(view.hand.is_empty() && view.groups.is_empty());
    assert_eq!(table.draw(1, "deck"), Err("round_over"));
}

#[test]
fn a_hand_emptied_by_hitting_laying_down_or_a_skip_ends_the_round() {
    let mut by_hit = last_card(json!({}), &["Y6", "G1"], &[0]);
    let mut by_level = last_card(json!({}), &["R1 G1 B1 R2 G2 B2", "G1"], &[]);
    let mut by_skip = last_card(json!({"skip_target": "choose"}), &["S", "G1", "B1"], &[0]);
    by_hit.hit(0, 0, "Y6").unwrap();
    by_level.lay(0, &["R1 G1 B1", "R2 G2 B2"]).unwrap();
    by_skip.discard(0, "S").unwrap();
    for table in [by_hit, by_level, by_skip] {
        assert_eq!(json!(table.view(0).result)["went_out"], 0);
    }
}

#[test]
fn the_next_round_waits_for_everyone_and_has_the_next_opener() {
    let mut table = last_card(json!({"up_card": "number"}), &["R1", "G1", "B1", "Y1"], &[0]);
    table.discard(0, "R1").unwrap();
    for seat in [3, 0, 2] {
        table.ready(seat).unwrap();
    }
    assert_eq!(table.ready(0), Err("already_ready"));
    assert_eq!(table.view(0).stage, Stage::Scores);
    table.leave(1).unwrap();
    assert_eq!(
        (table.view(0).round, table.turn(), table.each("cards")),
        (2, 2, json!([10, 0, 10, 10]))
    );
}

#[test]
fn two_hundred_quiet_turns_block_the_round() {
    let mut table = Table::new(json!({}), &Position { drawn: false, ..holding(&["R1", "W"]) });
    (0..199).for_each(|_| table.idle());
    assert_eq!(table.view(0).stage, Stage::Draw);
    table.idle();
    assert_eq!(json!(table.view(0).result)["went_out"], Value::Null);
    assert_eq!((table.view(0).stage, table.each("points")), (Stage::Scores, json!([5, 25])));
}

#[test]
fn a_lone_finisher_wins_whatever_the_points() {
    let mut table = last_card(json!({"levels": [1]}), &["R1", "W W", "B1", "G1"], &[1]);
    table.discard(0, "R1").unwrap();
    assert_eq!(table.outcome(), json!({"winners": [1], "places": [2, 1, 3, 3]}));
    assert_eq!(table.ready(0), Err("match_over"));
}

#[test]
fn among_finishers_the_lowest_total_wins() {
    let mut table = last_card(json!({"levels": [1]}), &["R1", "W", "B1"], &[1, 2]);
    table.discard(0, "R1").unwrap();
    assert_eq!(table.outcome(), json!({"winners": [2], "places": [3, 2, 1]}));
}

fn tied_for_the_win(settings: Value) -> Table {
    let mut table = last_card(settings, &["R1", "G1", "B1"], &[1, 2]);
    table.discard(0, "R1").unwrap();
    table
}

#[test]
fn a_tie_is_played_off_by_the_tied_alone_and_changes_no_totals() {
    let mut table = tied_for_the_win(json!({"levels": [1]}));
    (0..3).for_each(|seat| table.ready(seat).unwrap());
    assert_eq!(table.each("cards"), json!([0, 10, 10]));

    (0..200).for_each(|_| table.idle());
    (0..3).for_each(|seat| table.ready(seat).unwrap());
    assert_eq!((table.view(0).round, table.each("cards")), (3, json!([0, 10, 10])));

    while table.outcome().is_null() {
        let seat = parlor_engine::Game::awaiting(table.0.state()).iter().next().unwrap();
        table.act(seat.0, json!(table.0.actions(seat)[0])).unwrap();
    }
    assert_eq!(table.outcome()["winners"], json!([json!(table.view(0).result)["went_out"]]));
    assert_eq!(table.each("points"), json!([0, 5, 5]));
}

#[test]
fn the_last_contender_in_a_play_off_wins_at_once() {
    let mut table = tied_for_the_win(json!({"levels": [1]}));
    table.leave(1).unwrap();
    assert_eq!(table.outcome(), json!({"winners": [2], "places": [2, 3, 1]}));
}

#[test]
fn a_tie_may_be_shared() {
    let table = tied_for_the_win(json!({"levels": [1], "tie": "shared"}));
    assert_eq!(table.outcome(), json!({"winners": [1, 2], "places": [3, 1, 1]}));
}

#[test]
fn the_last_player_left_wins_and_the_round_is_not_scored() {
    let mut table = last_card(json!({}), &["R1", "W"], &[0]);
    table.leave(0).unwrap();
    assert_eq!(
        (table.outcome()["winners"].clone(), table.each("points")),
        (json!([1]), json!([0, 0]))
    );
}

#[test]
fn a_leaver_neither_scores_nor_wins() {
    let mut table = last_card(json!({"levels": [1]}), &["R1", "W", "B1"], &[1]);
    table.leave(1).unwrap();
    table.discard(0, "R1").unwrap();
    assert_eq!((table.outcome(), table.each("points")), (Value::Null, json!([0, 0, 5])));
}

#[test]
fn partners_win_together_and_need_no_play_off() {
    let teams = [Some(0), Some(1), Some(0), Some(1)];
    for down in [&[1][..], &[1, 3]] {
        let position = nearly_out(&["R1", "G1", "B1", "Y1"], down);
        let mut table = Table::in_teams(json!({"levels": [1]}), &position, &teams);
        table.discard(0, "R1").unwrap();
        assert_eq!(table.outcome(), json!({"winners": [1, 3], "places": [3, 1, 4, 1]}));
    }
}
