//! Taking a move back.

use parlor_engine::{AnyGame, Entry, Listing, Move, Seat, Seed, Setup, Skill, Time};
use parlor_games::level10::{Level10, Level10Bot, Position};
use serde_json::{Value, json};

use crate::table::{Table, holding};

#[test]
fn a_discard_comes_back_until_someone_draws_from_the_deck() {
    let mut table = Table::new(json!({}), &holding(&["W R1 R2", "G3 G3 B3 B4 R4 Y9 Y8", "Y1 Y2"]));
    let before = [0, 1, 2].map(|seat| table.view(seat));
    table.discard(0, "W").unwrap();
    table.draw(1, "discard").unwrap();
    table.lay(1, &["G3 G3 B3", "B4 R4 W"]).unwrap();
    table.discard(1, "Y9").unwrap();
    table.take_back(0).unwrap();
    assert_eq!([0, 1, 2].map(|seat| table.view(seat)), before);

    table.discard(0, "R1").unwrap();
    table.draw(1, "deck").unwrap();
    assert_eq!([0, 1].map(|seat| table.take_back(seat)), [Err("cannot_take_back"); 2]);
}

#[test]
fn the_hard_bot_forgets_what_was_taken_back() {
    let position = Position {
        drawn: false,
        deck: "B4 R4",
        ..holding(&["R7 G7 B7 R1 G2 B9", "Y4 G4 Y6 G6 G12 B11"])
    };
    let game = Listing::<Level10, Level10Bot>::arranged(move |game| game.arrange(&position));
    let act = |seat, action| Move::Act { seat: Seat(seat), action };
    let take = json!({"type": "draw", "from": "discard"});
    let next_move = |log: Vec<Move<Value>>| {
        let setup = Setup::new(Value::Null, 2, Seed::numbered(0, 0));
        let mut play = AnyGame::start(&*game, &setup, &[(Seat(1), Skill::Hard)]).unwrap();
        log.into_iter().for_each(|made| drop(play.apply(&Entry { at: Time::ZERO, made }).unwrap()));
        play.think().unwrap().run().remove(0).action
    };
    let draw = json!({"type": "draw", "from": "deck"});
    let turn =
        [act(0, draw.clone()), act(0, json!({"type": "discard", "card": "R1"})), act(1, draw)];
    let slip = [act(0, take.clone()), Move::TakeBack { seat: Seat(0) }];
    let kept = [act(0, take), turn[1].clone(), turn[2].clone()];
    // A rival who has taken a 12 is not given another.
    assert_ne!(next_move(kept.to_vec()), next_move(turn.to_vec()));
    assert_eq!(next_move([&slip[..], &turn].concat()), next_move(turn.to_vec()));
}
