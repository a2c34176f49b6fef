//! What a view may hold. The conformance kit checks the rest by redealing.

use std::collections::HashSet;

use parlor_engine::{Game, Move, Seat, Seed, Setup, Simulation, Skill, Viewer};
use parlor_games::uno::{self, Position};
use serde_json::json;

use crate::table::{Classic, Flip, holding, pile};

#[test]
fn a_handle_is_never_reused_and_does_not_follow_a_card_to_another_hand() {
    let settings =
        serde_json::from_value(json!({"seven_zero": "on", "scoring": "points"})).unwrap();
    let setup = Setup::new(settings, 3, Seed::numbered(0, 0));
    let mut table =
        Simulation::<uno::Classic, uno::UnoBot>::start(&setup, &[Skill::Random; 3]).unwrap();
    let (mut held, mut gone) = (HashSet::new(), HashSet::new());
    while let Some(entry) = table.propose() {
        table.apply(&entry).unwrap();
        let hand = |seat| {
            table
                .game()
                .state()
                .view(Viewer::Player(seat))
                .private
                .hand
                .into_iter()
                .map(move |(handle, _)| (seat, json!(handle)))
        };
        let now: HashSet<_> = Seat::all(3).flat_map(hand).collect();
        assert!(now.is_disjoint(&gone));
        gone.extend(held.difference(&now).cloned());
        held = now;
    }
    let distinct: HashSet<_> = gone.iter().map(|(_, handle)| handle).collect();
    assert!(
        gone.len() > 500 && distinct.len() > gone.len() - 5,
        "{} of {}",
        distinct.len(),
        gone.len()
    );
}

#[test]
fn backs_are_sorted_by_back_and_shown_only_to_other_players() {
    let hands = ["red-1/teal-9", "blue-1/purple-2 red-9/pink-7 green-3/wild"];
    let position = Position { deck: Some(pile("red-2/orange-4 red-3/pink-1")), ..holding(&hands) };
    let table = Flip::new(json!({"backs": "shown"}), &position);
    assert_eq!(
        table.view(0)["backs"],
        json!({"deck": "orange-4", "hands": [[], ["pink-7", "purple-2", "wild"]]})
    );
    assert_eq!(table.game.state().view(Viewer::Spectator).private.backs, None);
    assert_eq!(Flip::new(json!({}), &position).view(0).get("backs"), None);
    assert_eq!(Classic::new(json!({"backs": "shown"}), &position).view(0).get("backs"), None);
}

#[test]
fn faces_are_paired_afresh_for_each_deal() {
    let backs_of_wilds = (0..200).filter_map(|seed| {
        let table = Flip::dealt(json!({"backs": "shown"}), &[None; 2], seed);
        let has_wild = table.view(1)["hand"].to_string().contains("\"wild\"");
        has_wild.then(|| {
            table.view(0)["backs"]["hands"][1]
                .as_array()
                .unwrap()
                .iter()
                .cloned()
                .collect::<HashSet<_>>()
        })
    });
    let hands: Vec<_> = backs_of_wilds.collect();
    // With a fixed pairing, one of four backs would be in every such hand.
    let mut uncovered = hands.clone();
    for _ in 0..4 {
        let all: HashSet<_> = uncovered.iter().flatten().cloned().collect();
        let best = all.into_iter().max_by_key(|back| {
            (uncovered.iter().filter(|hand| hand.contains(back)).count(), back.to_string())
        });
        uncovered.retain(|hand| !hand.contains(best.as_ref().unwrap()));
    }
    assert!(hands.len() > 30 && !uncovered.is_empty());
}

#[test]
fn only_the_challenger_is_shown_the_hand_and_as_it_was_when_the_card_was_played() {
    let mut table = Classic::new(
        json!({"preset": "official"}),
        &holding(&["wild-draw4 blue-2", "green-1", "green-2"]),
    );
    table.play_with(0, "wild-draw4", json!({"color": "green"})).unwrap();
    assert_eq!(table.view(1)["penalty"]["claim"], json!([0, "red"]));
    table.does(2, "catch").unwrap();
    table.does(1, "challenge").unwrap();
    assert_eq!(table.told(1)[1], json!({"type": "shown", "seat": 0, "cards": ["blue-2"]}));
    assert_eq!(table.told(1)[0]["honest"], true);
    assert!(
        !table.told(2).to_string().contains("blue-2")
            && !table.told(0).to_string().contains("shown")
    );
}

#[test]
fn a_penalty_from_someone_who_has_left_stands_but_cannot_be_challenged() {
    let mut table = Classic::new(
        json!({"preset": "official"}),
        &holding(&["wild-draw4 red-2 red-3", "green-1", "green-2"]),
    );
    table.play_with(0, "wild-draw4", json!({"color": "green"})).unwrap();
    table.apply(Move::Leave { seat: Seat(0) }).unwrap();
    assert_eq!(
        (table.does(1, "challenge"), table.does(1, "take")),
        (Err("cannot_challenge"), Ok(()))
    );
    assert_eq!(table.cards(), json!([0, 5, 1]));
}
