//! Openings, scoring over several rounds, and what cases cannot express.

use std::collections::BTreeSet;

use parlor_engine::{Move, Seat};
use serde_json::{Value, json};

use crate::table::{Classic, Flip, Table, holding};

/// Checks each opening against its rule, and returns the symbols that stood.
fn openings<const TWO_SIDED: bool>(opening: &str) -> BTreeSet<String> {
    let stood = (0..400).map(|seed| {
        let table = Table::<TWO_SIDED>::dealt(json!({"opening": opening}), &[None; 4], seed);
        let view = table.view(0);
        let seat_at = |place: usize| view["order"][place].as_u64().unwrap() as u8;
        let symbol = view["top"]
            .as_str()
            .unwrap()
            .rsplit('-')
            .next()
            .unwrap()
            .replace(char::is_numeric, "#");
        let (starter, first_holds) = match symbol.as_str() {
            "skip" => (1, 7),
            "reverse" => (3, 7),
            "draw#" => (1, if TWO_SIDED { 8 } else { 9 }),
            _ => (0, 7),
        };
        assert_eq!(
            (table.turn(), &view["cards"][usize::from(seat_at(0))]),
            (seat_at(starter), &json!(first_holds))
        );
        assert_eq!(
            (view["clockwise"] == false, view["stage"] == "opening_color"),
            (symbol == "reverse", symbol == "wild")
        );
        assert!(
            !view["top"].as_str().unwrap().starts_with("wild-"),
            "a wild draw card is replaced"
        );
        symbol
    });
    stood.collect()
}

#[test]
fn only_the_right_cards_start_the_pile() {
    let any = BTreeSet::from(["#", "draw#", "reverse", "skip", "wild"].map(String::from));
    assert_eq!((openings::<false>("any"), openings::<true>("any")), (any.clone(), any));
    assert_eq!(openings::<false>("number"), BTreeSet::from(["#".to_owned()]));
}

#[test]
fn an_opening_wild_is_named_by_the_first_seat_which_then_plays_or_at_random_if_it_leaves() {
    let deal = |seed| Classic::dealt(json!({"opening": "any"}), &[None; 3], seed);
    let mut table = (0..).map(deal).find(|table| table.view(0)["top"] == "wild").unwrap();
    let (first, mut deserted) = (table.turn(), table.clone());
    assert_eq!(
        (table.view(0).get("color"), table.does(first, "draw")),
        (None, Err("choose_color"))
    );
    table.act(first, json!({"type": "choose", "color": "green"})).unwrap();
    assert_eq!((table.turn(), &table.view(0)["color"]), (first, &json!("green")));

    deserted.apply(Move::Leave { seat: Seat(first) }).unwrap();
    assert!(deserted.turn() != first && deserted.view(0)["color"].is_string());
}

#[test]
fn the_deal_moves_one_seat_each_round_and_play_starts_on_the_light_side() {
    let position = holding(&["red-flip/pink-1", "blue-1/teal-2", "blue-2/teal-3"]);
    let mut table = Flip::new(json!({"scoring": "points"}), &position);
    table.play(0, "red-flip").unwrap();
    assert_eq!((table.does(1, "catch"), table.outcome()), (Err("round_over"), Value::Null));
    (0..3).for_each(|seat| table.does(seat, "ready").unwrap());
    let view = table.view(0);
    assert_eq!(
        (table.turn(), &view["side"], &view["tally"]["scores"]),
        (1, &json!("light"), &json!([5, 0, 0]))
    );
}

#[test]
fn points_win_at_the_target_and_lowest_ends_when_anyone_reaches_it() {
    let hands = ["red-1", "wild", "blue-9", "green-2"];
    let end = |settings: Value, teams: [Option<u8>; 4]| {
        let mut table = Classic::dealt(settings, &teams, 0).arranged(&holding(&hands));
        table.play(0, "red-1").unwrap();
        (table.view(0)["tally"]["scores"].clone(), table.outcome()["places"].clone())
    };
    let (alone, paired) = ([None; 4], [Some(0), Some(0), Some(1), Some(1)]);
    assert_eq!(
        end(json!({"scoring": "points", "target": 62}), alone),
        (json!([61, 0, 0, 0]), Value::Null)
    );
    assert_eq!(end(json!({"scoring": "points", "target": 61}), alone).1, json!([1, 2, 2, 2]));
    assert_eq!(
        end(json!({"scoring": "lowest", "target": 50}), alone),
        (json!([0, 50, 9, 2]), json!([1, 4, 3, 2]))
    );
    assert_eq!(
        end(json!({"scoring": "lowest", "target": 50}), paired),
        (json!([50, 50, 11, 11]), json!([3, 3, 1, 1]))
    );
}

#[test]
fn the_loser_of_a_race_to_jump_in_keeps_their_card() {
    let hands =
        ["red-3 blue-1 blue-2", "red-3 green-2 green-4", "red-3 yellow-1 yellow-2", "red-9"];
    let mut table = Classic::new(json!({"jump_in": "on"}), &holding(&hands));
    table.play(0, "red-3").unwrap();
    let offered = json!(table.game.actions(Seat(2)))[0].clone();
    table.play_with(1, "red-3", json!({"jump": 1})).unwrap();
    assert_eq!((table.act(2, offered), table.cards()), (Err("jump_too_late"), json!([2, 2, 3, 1])));
}
