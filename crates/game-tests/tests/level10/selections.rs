//! What a client is told about the cards that it selects, and what it is offered.

use parlor_engine::Seat;
use parlor_engine::optional::Questions;
use parlor_games::Switch;
use parlor_games::level10::{
    Action, Card, Cards, Group, Level, Level10, Meld, Position, Selection,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::table::{RUN, SET, Table, cards, holding};

fn ask(table: &Table, codes: &str) -> Value {
    json!(Level10::answer(&table.view(0), &Selection { cards: codes.parse().unwrap() }))
}

fn made(fit: &Value) -> Vec<Value> {
    fit["ways"].as_array().unwrap().iter().map(|way| way["makes"]["cards"].clone()).collect()
}

#[test]
fn a_spare_wild_gives_a_choice_of_runs_with_the_default_first() {
    let table = Table::new(json!({"levels": [2]}), &holding(&["R3 G4 B5 W", "G1"]));
    let fits = ask(&table, "R3 G4 B5 W");
    assert_eq!(fits["slots"][0]["refused"]["code"], "not_a_set");
    assert_eq!(made(&fits["slots"][1]), [cards("R3 G4 B5 W"), cards("W R3 G4 B5")]);
    assert_eq!(ask(&table, "R3 R3 W")["slots"][0]["refused"]["code"], "card_not_held");
    assert_eq!(ask(&table, "")["slots"][1]["refused"]["code"], "no_cards");
}

#[test]
fn every_way_onto_a_group_is_a_legal_action() {
    let groups = vec![(0, RUN, "R3 G4 B5 Y6"), (1, SET, "R9 G9 W")];
    let position = Position { groups, ..holding(&["W B9 G1", "G1"]) };
    let start = || Table::new(json!({"wild_swap": "on"}), &position);
    for (codes, group, count) in [("W", 0, 2), ("W", 1, 1), ("B9", 1, 2), ("G1 W", 0, 1)] {
        let fits = ask(&start(), codes);
        let ways = fits["groups"][group]["ways"].as_array().unwrap();
        assert_eq!(ways.len(), count, "{codes}");
        ways.iter().for_each(|way| start().act(0, way["by"].clone()).unwrap());
    }
    assert_eq!(
        ask(&start(), "G1")["groups"][0]["refused"]["message"],
        "That run goes on with 2 or 7."
    );
}

/// Tries every way to pick each group's cards from the hand.
fn can_make(hand: &[Card], needs: &[parlor_games::level10::Need]) -> bool {
    let Some((&need, others)) = needs.split_first() else { return true };
    (0u32..1 << hand.len()).filter(|picked| picked.count_ones() == u32::from(need.size)).any(
        |picked| {
            let part = |inside| {
                (0..hand.len()).filter(move |i| (picked >> i & 1 == 1) == inside).map(|i| hand[i])
            };
            Group::form(need, &Meld::from(part(true).collect::<Cards>()), Switch::Off).is_ok()
                && can_make(&part(false).collect::<Vec<_>>(), others)
        },
    )
}

/// Hands rich in wilds and repeats, where groups compete for cards.
fn hands() -> impl Strategy<Value = Vec<Card>> {
    (2u8..=12, 5usize..=11).prop_flat_map(|(highest, size)| {
        let deck: Vec<Card> =
            Card::deck().filter(|card| card.number().is_none_or(|n| n <= highest)).collect();
        proptest::sample::subsequence(deck, size)
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(10),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_level_is_offered_exactly_when_the_hand_can_make_it(hand in hands(), level in 1u8..=10) {
        let codes: Vec<String> = hand.iter().map(Card::to_string).collect();
        let other = Card::faces().find(|card| !hand.contains(card)).unwrap().to_string();
        let position = Position { discards: "", ..holding(&[codes.join(" ").leak(), other.leak()]) };
        let mut table = Table::new(json!({"levels": [level]}), &position);

        let offered = table.0.actions(Seat(0)).into_iter().find(|action| matches!(action, Action::LayDown { .. }));
        prop_assert_eq!(offered.is_some(), can_make(&hand, &Level::new(level).unwrap().needs()));
        if let Some(action) = offered {
            prop_assert_eq!(table.act(0, json!(action)), Ok(()));
        }
    }
}
