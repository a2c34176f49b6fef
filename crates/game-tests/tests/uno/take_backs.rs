//! Taking a move back.

use parlor_engine::{Move, Seat};
use serde_json::json;

use crate::table::{Classic, Flip, Table, holding};

impl<const TWO_SIDED: bool> Table<TWO_SIDED> {
    fn undoes(&self, seat: u8) -> Result<Vec<u8>, &'static str> {
        let others = self.game.check_take_back(Seat(seat)).map_err(|no| no.key)?;
        Ok(others.iter().map(|seat| seat.0).collect())
    }

    fn take_back(&mut self, seat: u8) {
        self.apply(Move::TakeBack { seat: Seat(seat) }).unwrap();
    }
}

const HANDS: [&str; 3] =
    ["red-1 red-7 blue-2 blue-3", "red-2 red-0 green-2", "red-3 yellow-1 yellow-2"];

#[test]
fn it_undoes_the_plays_since_and_only_one_move_of_each_player_can_go() {
    let mut table = Classic::new(json!({}), &holding(&HANDS));
    assert_eq!(table.undoes(0), Err("cannot_take_back.no_move"));
    let before = [0, 1, 2].map(|seat| table.view(seat));
    for (seat, card) in [(0, "red-1"), (1, "red-2"), (2, "red-3")] {
        table.play(seat, card).unwrap();
    }
    table.does(2, "call").unwrap();
    assert_eq!([0, 1, 2].map(|seat| table.undoes(seat)), [Ok(vec![1, 2]), Ok(vec![2]), Ok(vec![])]);

    table.take_back(2);
    assert_eq!(
        (table.turn(), table.undoes(0), table.undoes(2)),
        (2, Ok(vec![1]), Err("cannot_take_back.no_move"))
    );
    table.take_back(0);
    assert_eq!([0, 1, 2].map(|seat| table.view(seat)), before);
    assert_eq!(table.told(1), json!([{"type": "took_back", "seat": 0}]));
    assert_eq!([0, 1, 2].map(|seat| table.game.last_moved(Seat(seat))), [6; 3]);
    assert_eq!(table.undoes(1), Err("cannot_take_back.no_move"));
}

#[test]
fn whatever_shows_a_hidden_card_makes_the_moves_before_it_final_and_is_named() {
    let after = |settings, next: fn(&mut Classic)| {
        let mut table = Classic::new(settings, &holding(&HANDS));
        table.play(0, "red-1").unwrap();
        next(&mut table);
        table.undoes(0).unwrap_err()
    };
    assert_eq!(after(json!({}), |table| table.does(1, "draw").unwrap()), "cannot_take_back.draw");
    assert_eq!(
        after(json!({"false_catch": 2}), |table| table.does(2, "catch").unwrap()),
        "cannot_take_back.draw"
    );
    assert_eq!(
        after(json!({"seven_zero": true}), |table| table.play(1, "red-0").unwrap()),
        "cannot_take_back.swap"
    );
    assert_eq!(
        after(json!({}), |table| table.apply(Move::Leave { seat: Seat(2) }).unwrap()),
        "cannot_take_back.departure"
    );

    let mut table = Classic::new(
        json!({"preset": "official"}),
        &holding(&["wild-draw4 blue-1 blue-2", "red-1"]),
    );
    table.play_with(0, "wild-draw4", json!({"color": "blue"})).unwrap();
    assert_eq!(table.undoes(0), Ok(vec![]));
    table.does(1, "challenge").unwrap();
    assert_eq!(table.undoes(0), Err("cannot_take_back.challenge"));

    let mut table =
        Flip::new(json!({}), &holding(&["red-flip/teal-1 blue-1/pink-2", "red-1/pink-1"]));
    table.play(0, "red-flip").unwrap();
    assert_eq!(table.undoes(0), Err("cannot_take_back.flip"));

    let mut table = Classic::new(json!({"scoring": "points"}), &holding(&["red-1", "red-2"]));
    table.play(0, "red-1").unwrap();
    assert_eq!(table.undoes(0), Err("cannot_take_back.round"));
}

#[test]
fn a_card_that_was_just_drawn_can_be_played_and_taken_back() {
    let mut position = holding(&["blue-1 blue-2", "red-1"]);
    position.deck = Some(crate::table::pile("red-9 green-1"));
    let mut table = Classic::new(json!({}), &position);
    table.does(0, "draw").unwrap();
    let drawn = table.view(0);
    table.play(0, "red-9").unwrap();
    table.take_back(0);
    assert_eq!((table.view(0), table.does(0, "pass")), (drawn, Ok(())));
}

#[test]
fn nobody_is_caught_for_a_call_that_a_take_back_undid() {
    let hands = ["red-1 blue-2", "red-2 green-2 green-3", "red-3 yellow-1"];
    let mut table = Classic::new(json!({"catch_window": "next_action"}), &holding(&hands));
    table.play(0, "red-1").unwrap();
    table.play(1, "red-2").unwrap();
    table.does(0, "call").unwrap();
    table.take_back(1);
    table.does(2, "catch").unwrap();
    assert_eq!(table.cards(), json!([1, 3, 2]));
}
