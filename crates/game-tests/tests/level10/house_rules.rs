use parlor_engine::{Match, Seed, Setup};
use parlor_games::level10::{Position, Settings};
use serde_json::{Value, json};

use crate::table::{RUN, SET, Table, cards, holding};

fn skip(target: u8) -> Value {
    json!({"type": "discard", "card": "S", "target": target})
}

#[test]
fn an_aimed_skip_marks_its_target_and_marks_do_not_stack() {
    let position = Position { deck: "R2 R3", ..holding(&["S R1", "S G1", "B1", "Y1"]) };
    let mut table = Table::new(json!({"skip_target": "choose"}), &position);
    assert_eq!(table.discard(0, "S"), Err("target_needed"));
    for nobody in [0, 4, 200] {
        assert_eq!(table.act(0, skip(nobody)), Err("bad_target"));
    }
    table.act(0, skip(3)).unwrap();
    assert_eq!(table.each("marked"), json!([false, false, false, true]));
    table.draw(1, "deck").unwrap();
    assert_eq!(table.act(1, skip(3)), Err("bad_target"));
    table.act(1, skip(2)).unwrap();
    assert_eq!((table.turn(), table.each("marked")), (0, json!(vec![false; 4])));
}

#[test]
fn an_aimed_skip_with_one_target_asks_no_question() {
    let mut table = Table::new(json!({"skip_target": "choose"}), &holding(&["S R1", "G1"]));
    assert_eq!((table.discard(0, "S"), table.turn()), (Ok(()), 0));
}

#[test]
fn a_skip_cannot_be_aimed_by_default() {
    let mut table = Table::new(json!({}), &holding(&["S R1", "G1", "B1"]));
    assert_eq!(table.act(0, skip(2)), Err("bad_target"));
}

#[test]
fn levels_can_be_named_or_listed() {
    let read = |levels| {
        serde_json::from_value::<Settings>(json!({"levels": levels})).ok().map(|s| json!(s.levels))
    };
    assert_eq!(read(json!("even")), Some(json!([2, 4, 6, 8, 10])));
    assert_eq!(read(json!("first 3")), Some(json!([1, 2, 3])));
    assert_eq!(read(json!([9, 4, 4])), Some(json!([9, 4, 4])));
    for bad in [json!([]), json!([0]), json!([11]), json!("first 0"), json!("odd"), json!(3)] {
        assert_eq!(read(bad), None);
    }
}

#[test]
fn everyone_may_move_up_every_round_and_then_points_decide() {
    let position = Position { groups: vec![(1, SET, "R6 G6 B6")], ..holding(&["R1", "W"]) };
    let mut table = Table::new(json!({"advance": "always", "levels": [3, 7]}), &position);
    table.discard(0, "R1").unwrap();
    assert_eq!(table.each("level"), json!([7, 7]));

    let mut table = Table::new(json!({"advance": "always", "levels": [3]}), &position);
    table.discard(0, "R1").unwrap();
    assert_eq!(table.outcome()["winners"], json!([0]));
}

#[test]
fn a_wild_can_be_won_back_only_where_the_house_allows() {
    let groups = vec![(0, RUN, "R3 G4 W Y6"), (1, SET, "R9 G9 W")];
    let position = Position { groups, ..holding(&["B5 B4 B9 W", "G1"]) };
    let swap = |group, card| json!({"type": "swap", "group": group, "card": card});
    assert_eq!(Table::new(json!({}), &position).act(0, swap(0, "B5")), Err("swaps_off"));

    let mut table = Table::new(json!({"wild_swap": "on"}), &position);
    assert_eq!(table.act(0, swap(0, "B4")), Err("no_wild_to_swap"));
    assert_eq!(table.act(0, swap(0, "W")), Err("no_wild_to_swap"));
    table.act(0, swap(0, "B5")).unwrap();
    table.act(0, swap(1, "B9")).unwrap();
    assert_eq!(json!(table.view(0).hand), cards("B4 W W W"));
    assert_eq!(json!(table.view(0).groups)[0]["cards"], cards("R3 G4 B5 Y6"));
}

#[test]
fn an_all_wild_group_is_declared_and_then_takes_what_it_stands_for() {
    let position = holding(&["W W W W W W W R8 G1 G2", "G1"]);
    let lay = |set: Value, run: Value| json!({"type": "lay_down", "groups": [set, run]});
    let set = json!({"cards": cards("W W W"), "number": 8});
    let run = json!({"cards": cards("W W W W"), "start": 2});
    let mut table = Table::new(json!({"levels": [2]}), &position);
    assert_eq!(table.act(0, lay(set.clone(), run.clone())), Err("all_wild"));

    let mut table = Table::new(json!({"levels": [2], "all_wild_groups": true}), &position);
    assert_eq!(table.lay(0, &["W W W", "W W W W"]), Err("undeclared"));
    table.act(0, lay(set, run)).unwrap();
    assert_eq!(table.hit(0, 1, "G2"), Err("does_not_fit"));
    assert_eq!((table.hit(0, 0, "R8"), table.hit(0, 1, "G1")), (Ok(()), Ok(())));
}

#[test]
fn going_out_may_need_a_discard() {
    let mut table =
        Table::new(json!({"go_out": "discard"}), &holding(&["R1 G1 B1 Y1 R2 G2 B2", "G9"]));
    assert_eq!(table.lay(0, &["R1 G1 B1 Y1", "R2 G2 B2"]), Err("must_discard"));
    table.lay(0, &["R1 G1 B1", "R2 G2 B2"]).unwrap();
    assert_eq!(table.hit(0, 0, "Y1"), Err("must_discard"));
    assert_eq!(table.discard(0, "Y1"), Ok(()));
}

#[test]
fn the_up_card_may_be_kept_to_numbers() {
    let settings: Settings = serde_json::from_value(json!({"up_card": "number"})).unwrap();
    for seed in 0..200 {
        let table = Table(Match::start(&Setup::new(settings, 2, Seed::numbered(0, seed))).unwrap());
        assert!(table.view(0).discard.unwrap().number().is_some());
        assert_eq!(table.view(0).deck, 87);
    }
}
