use parlor_engine::conformance::Audit;
use parlor_engine::{Bot, Game, Rng, Seat, Seed, Setup, Sight, Simulation, Skill};
use parlor_games::level10::{Level10, Level10Bot, Position, Settings};
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::table::{RUN, SET, Table, holding};

fn normal_move(table: &Table) -> Value {
    move_of(Skill::Normal, table)
}

fn move_of(skill: Skill, table: &Table) -> Value {
    let actions = table.0.actions(Seat(0));
    let sight = Sight::new(table.0.state(), Seat(0), &actions);
    let bot = Level10Bot::new(skill, Seat(0), &Settings::default());
    json!(bot.decide(sight, &mut Rng::new(Seed::numbered(0, 0))).unwrap().action)
}

#[test]
fn a_wild_goes_on_low_when_a_card_can_follow_it() {
    let groups = vec![(0, SET, "R1 G1 B1"), (0, RUN, "R6 R7 R8 R9")];
    let mut table = Table::new(json!({}), &Position { groups, ..holding(&["W B4", "G2"]) });
    for _ in 0..2 {
        table.act(0, normal_move(&table)).unwrap();
    }
    assert_eq!(json!(table.view(0).result)["went_out"], 0);
}

#[test]
fn normal_takes_a_discard_only_if_it_helps_and_keeps_its_pairs() {
    let hands = ["R5 G5 R8 G8 B1 W", "G2"];
    for (discards, from) in [("B5", "discard"), ("B11", "deck"), ("S", "deck")] {
        let table = Table::new(json!({}), &Position { discards, drawn: false, ..holding(&hands) });
        assert_eq!(normal_move(&table)["from"], from);
    }
    assert_eq!(normal_move(&Table::new(json!({}), &holding(&hands)))["card"], "B1");
}

#[test]
fn normal_aims_a_skip_at_the_rival_nearest_to_going_out() {
    let position = holding(&["S R1", "G1 G2 G3", "B1", "Y1 Y2"]);
    let table = Table::in_teams(
        json!({"skip_target": "choose"}),
        &position,
        &[Some(0), None, Some(0), None],
    );
    assert_eq!(normal_move(&table)["target"], 3);
}

#[test]
fn hard_holds_a_level_back_only_if_it_takes_many_cards_and_waiting_is_safe() {
    let next = |level: Value, hand, groups| {
        let position = Position { groups, ..holding(&[hand, "G2"]) };
        move_of(Skill::Hard, &Table::new(json!({"levels": [level]}), &position))["type"].clone()
    };
    let (colour, evens) = (json!(["color:6"]), json!(["even:9"]));
    let hand = "R1 R2 R4 R6 R8 R9 B1 B3 G5 G7 Y11";
    assert_eq!(next(colour.clone(), hand, vec![]), "discard");
    assert_eq!(next(colour.clone(), hand, vec![(1, SET, "G10 B10 Y10")]), "lay_down");
    assert_eq!(next(colour, "R1 R2 R4 R6 R8 R9 R9 R10 R11 R12 Y11", vec![]), "lay_down");
    // Few cards fit a set, and a rival with nine evens has little else to be rid of.
    assert_eq!(next(json!(["set:2"]), hand, vec![]), "lay_down");
    assert_eq!(next(evens, "R2 R4 R6 R8 B2 B4 B6 B8 G4 G5 Y11", vec![]), "lay_down");
}

#[test]
fn hard_keeps_from_a_rival_what_their_level_needs() {
    // It has laid down, so its own hand has no use for either card.
    let position = Position { groups: vec![(0, SET, "R1 G1 B1")], ..holding(&["B6 B7", "G2"]) };
    for (level, thrown) in [("even:9", "B7"), ("odd:9", "B6")] {
        let table = Table::new(json!({"levels": [[level]]}), &position);
        assert_eq!(move_of(Skill::Hard, &table)["card"], thrown);
    }
}

#[test]
fn hard_aims_at_a_level_that_is_far_out_of_reach() {
    let position = holding(&["R1 R3 R5 R7 B2 G2 Y4 B8 G9 Y10 B12", "G2"]);
    let table = Table::new(json!({"levels": [["color_run:10"]]}), &position);
    assert!(!move_of(Skill::Hard, &table)["card"].as_str().unwrap().starts_with('R'));
}

#[test]
fn normal_beats_random() {
    let wins = (0..50).filter(|&seed| {
        let setup = Setup::new(Settings::default(), 2, Seed::numbered(3, seed));
        let played =
            Simulation::<Level10, Level10Bot>::start(&setup, &[Skill::Normal, Skill::Random])
                .unwrap()
                .finish();
        played.unwrap().outcome.winners.contains(Seat(0))
    });
    assert!(wins.count() >= 48);
}

#[test]
fn hundreds_of_matches_end_at_every_table_size_with_all_108_cards() {
    for players in 2..=6 {
        (0..100).into_par_iter().for_each(|seed| {
            let skills: Vec<Skill> =
                [Skill::Normal, Skill::Random].into_iter().cycle().take(players).collect();
            let setup =
                Setup::new(Settings::default(), players, Seed::numbered(players as u64, seed));
            let mut table = Simulation::<Level10, Level10Bot>::start(&setup, &skills).unwrap();
            while table.game().state().outcome().is_none() {
                assert!(table.game().length() < 100_000, "{players} players, seed {seed}: no end");
                let entry = table.propose().unwrap();
                table.apply(&entry).unwrap();
                assert_eq!(table.game().state().audit(), Ok(()), "{players} players, seed {seed}");
            }
        });
    }
}
