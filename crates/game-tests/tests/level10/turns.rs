use parlor_engine::{Game, Match, Seat, Seed, Setup, Viewer};
use parlor_games::level10::{Card, Level10, Position, Settings, Stage};
use serde_json::json;

use crate::table::{RUN, SET, Table, cards, holding};

#[test]
fn the_deal_leaves_87_cards_for_two_and_47_for_six() {
    for (players, deck) in [(2, 87), (6, 47)] {
        let setup = Setup::new(Settings::default(), players, Seed::numbered(0, 0));
        let table = Table(Match::start(&setup).unwrap());
        assert_eq!((table.view(0).deck, table.each("cards")), (deck, json!(vec![10; players])));
    }
}

#[test]
fn a_skip_turned_up_costs_the_opener_their_turn_and_a_wild_can_be_taken() {
    let mut seen = (false, false);
    for seed in 0..200 {
        let setup = Setup::new(Settings::default(), 3, Seed::numbered(0, seed));
        let mut table = Table(Match::<Level10>::start(&setup).unwrap());
        let view = table.view(0);
        let skipped = view.discard == Some(Card::SKIP);
        assert_eq!(view.turn, Some(view.players[usize::from(skipped)].seat));
        assert_eq!(table.draw(table.turn(), "discard").is_err(), skipped);
        seen = (seen.0 || skipped, seen.1 || view.discard == Some(Card::WILD));
    }
    assert_eq!(seen, (true, true));
}

#[test]
fn a_turn_is_one_draw_and_then_one_discard() {
    let mut table =
        Table::new(json!({}), &Position { drawn: false, ..holding(&["R1 R2", "G1 G2"]) });
    assert_eq!(table.discard(0, "R1"), Err("draw_first"));
    assert_eq!(table.draw(1, "deck"), Err("not_your_turn"));
    assert_eq!(table.ready(0), Err("round_not_over"));
    assert_eq!(table.draw(0, "discard"), Ok(()));
    assert_eq!(table.view(1).discard, None);
    assert_eq!(table.draw(0, "deck"), Err("already_drawn"));
    assert_eq!(table.discard(0, "B9"), Err("card_not_held"));
    assert_eq!(table.discard(0, "Y12"), Ok(()));
    assert_eq!((table.turn(), table.view(1).stage), (1, Stage::Draw));
}

#[test]
fn only_the_drawer_is_told_the_card() {
    let position = Position { drawn: false, deck: "B7", ..holding(&["R1", "G1"]) };
    let mut table = Table::new(json!({}), &position);
    table.draw(0, "deck").unwrap();
    let told = |viewer| json!(table.0.events(viewer).collect::<Vec<_>>());
    assert_eq!(told(Viewer::Player(Seat(0)))[1], json!({"type": "received", "card": "B7"}));
    assert_eq!(told(Viewer::Player(Seat(1))), json!([{"type": "drew", "seat": 0}]));
    assert_eq!(told(Viewer::Spectator), json!([{"type": "drew", "seat": 0}]));
}

#[test]
fn a_level_goes_down_whole_once_and_with_no_card_twice() {
    let mut table = Table::new(json!({}), &holding(&["R5 G5 B5 Y5 R5 W G9", "G1"]));
    assert_eq!(table.lay(0, &["R5 G5 B5"]), Err("wrong_groups"));
    assert_eq!(table.lay(0, &["R5 G5 B5", "R5 G5 W"]), Err("card_not_held"));
    assert_eq!(table.lay(0, &["R5 G5 B5", "R5 G9 W"]), Err("not_a_set"));
    assert_eq!(table.lay(0, &["R5 G5 B5", "R5 Y5 W"]), Ok(()));
    assert_eq!(table.lay(0, &["G9", "G9"]), Err("already_laid_down"));
}

#[test]
fn a_set_and_a_run_may_be_named_in_either_order() {
    let mut table =
        Table::new(json!({"levels": [2]}), &holding(&["R5 G5 B5 R1 R2 R3 R4 G9", "G1"]));
    assert_eq!(table.lay(0, &["R1 R2 R3 R4", "R5 G5 B5"]), Ok(()));
}

#[test]
fn hitting_needs_a_laid_level_and_a_real_group() {
    let groups = vec![(1, SET, "R4 G4 B4"), (1, RUN, "R6 R7 R8 R9")];
    let mut table =
        Table::new(json!({}), &Position { groups, ..holding(&["Y4 B1 B1 W G2 G2 Y2 S", "G1"]) });
    assert_eq!(table.hit(0, 0, "Y4"), Err("not_laid_down"));
    table.lay(0, &["B1 B1 W", "G2 G2 Y2"]).unwrap();
    assert_eq!(table.hit(0, 4, "Y4"), Err("no_such_group"));
    assert_eq!(table.hit(0, 0, ""), Err("no_cards"));
    assert_eq!(table.hit(0, 0, "S"), Err("skip_in_group"));
    assert_eq!(table.hit(0, 1, "Y4"), Err("does_not_fit"));
    assert_eq!(table.hit(0, 0, &"Y4 ".repeat(257)), Err("card_not_held"));
    assert_eq!(table.hit(0, 0, "Y4"), Ok(()));
    assert_eq!(json!(table.view(0).hand), cards("S"));
}

#[test]
fn a_skip_passes_over_the_next_player_and_cannot_be_taken() {
    let mut table = Table::new(json!({}), &holding(&["S R1", "G1", "B1"]));
    table.discard(0, "S").unwrap();
    assert_eq!(table.turn(), 2);
    assert_eq!(table.draw(2, "discard"), Err("skip_on_top"));
}

#[test]
fn with_two_players_skips_give_turn_after_turn() {
    let mut table = Table::new(json!({}), &Position { deck: "R2", ..holding(&["S S R1", "G1"]) });
    table.discard(0, "S").unwrap();
    table.draw(0, "deck").unwrap();
    table.discard(0, "S").unwrap();
    assert_eq!(table.turn(), 0);
}

#[test]
fn an_empty_deck_is_refilled_from_all_discards_but_the_top() {
    let position = Position { drawn: false, rest_discarded: true, ..holding(&["R1", "G1"]) };
    let mut table = Table::new(json!({}), &position);
    assert_eq!(table.view(0).deck, 0);
    table.draw(0, "deck").unwrap();
    assert_eq!((table.view(0).deck, json!(table.view(0).discard)), (104, json!("Y12")));
}

#[test]
fn a_leaver_on_turn_passes_it_on_and_their_groups_stay() {
    let groups = vec![(0, SET, "R4 G4 B4"), (1, SET, "R9 G9 B9")];
    let mut table =
        Table::new(json!({}), &Position { groups, ..holding(&["R1 R2", "Y4 G1", "B1"]) });
    let deck = table.view(1).deck;
    table.leave(0).unwrap();
    assert_eq!((table.turn(), table.view(1).deck), (1, deck + 2));
    assert_eq!(table.leave(0), Err("not_playing"));
    table.draw(1, "deck").unwrap();
    assert_eq!(table.hit(1, 0, "Y4"), Ok(()));
    assert!(table.0.state().outcome().is_none());
}
