//! A table's own levels, and a second deck.

use parlor_engine::conformance::Audit;
use parlor_engine::{Game, Rng, Seat, Seed, Setup, Simulation, Skill};
use parlor_games::level10::{
    Action, Card, Kind, Level10, Level10Bot, Levels, Need, Position, Settings,
};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;
use rayon::prelude::*;
use serde_json::{Value, from_value, json};

use crate::table::{Table, cards, holding};

fn read(levels: Value) -> Result<Value, String> {
    from_value::<Levels>(levels).map(|levels| json!(levels)).map_err(|error| error.to_string())
}

#[test]
fn a_list_is_shown_back_as_it_was_given_or_refused_with_the_reason() {
    for list in [
        json!([10, 1, 5]),
        json!([["run:3", "set:2"], 4, ["odd:2", "color_run:3", "color:2", "even:3"]]),
        json!(vec![vec!["set:2"; 5]; 20]),
    ] {
        assert_eq!(read(list.clone()), Ok(list));
    }
    for (list, reason) in [
        (json!([1, ["set:6", "run:5"]]), "level 2 of the list will not do: it takes 11 cards"),
        (json!([["run:13"]]), "cannot be made"),
        (json!([["set:1"]]), "at least 3 cards, and any other group 2"),
        (json!([["color_run:2"]]), "at least 3 cards"),
        (json!([["pair:2"]]), "a group is set, run"),
        (json!([[]]), "at least one group"),
        (json!(vec![1; 21]), "at most 20"),
    ] {
        assert!(read(list.clone()).unwrap_err().contains(reason), "{list}");
    }
}

#[test]
fn levels_are_played_in_the_order_given_and_called_by_their_places_once_one_is_our_own() {
    for (levels, numbers) in [(json!([10, 1]), [10, 1]), (json!([10, ["odd:4"]]), [1, 2])] {
        let mut table =
            Table::new(json!({"levels": levels, "advance": "always"}), &holding(&["R1", "W"]));
        assert_eq!(
            (&table.each("level")[0], &table.each("needs")[0][0]["size"]),
            (&json!(numbers[0]), &json!(5))
        );
        table.discard(0, "R1").unwrap();
        assert_eq!(table.each("level")[0], numbers[1]);
    }
}

#[test]
fn the_new_groups_are_laid_in_any_order_and_take_only_what_belongs() {
    let settings = json!({"levels": [["color_run:3", "even:2", "odd:2"]], "wild_swap": "on"});
    let mut table = Table::new(settings, &holding(&["R3 R5 W G4 B12 Y1 Y9 G6 R6 R4 B7", "G1"]));
    assert_eq!(table.lay(0, &["R3 G4 R5", "G6 B12", "Y1 Y9"]), Err("not_one_color"));
    assert_eq!(table.lay(0, &["R3 R4 R5", "G6 B7", "Y1 Y9"]), Err("not_even"));
    table.lay(0, &["Y1 Y9", "R3 W R5", "G4 B12"]).unwrap();
    for (group, card) in [(0, "G6"), (0, "R4"), (1, "B7"), (2, "G6")] {
        assert_eq!(table.hit(0, group, card), Err("does_not_fit"));
    }
    table.act(0, json!({"type": "swap", "group": 0, "card": "R4"})).unwrap();
    for (group, card) in [(0, "R6 W"), (1, "G6")] {
        table.hit(0, group, card).unwrap();
    }
    let groups = json!(table.view(0).groups);
    assert_eq!(groups[0]["shape"], json!({"kind": "run", "low": 3, "high": 7, "color": "red"}));
    assert_eq!(groups[1]["cards"], cards("G4 G6 B12"));
}

#[test]
fn a_second_deck_seats_ten_and_every_bot_finishes_random_lists_with_all_the_cards() {
    let decks = |decks| {
        from_value::<Settings>(json!({"decks": decks}))
            .map(|settings| Level10::players(&settings))
            .ok()
    };
    assert_eq!([1, 2, 3].map(decks), [Some(2..=6), Some(2..=10), None]);
    (0..36).into_par_iter().for_each(|number| {
        let (seed, players) = (Seed::numbered(11, number), 2 + number as usize % 9);
        let settings =
            from_value(json!({"decks": 2, "levels": Levels::random(2, &mut Rng::new(seed))}))
                .unwrap();
        let skills: Vec<_> = Skill::ALL.iter().copied().rev().cycle().take(players).collect();
        let mut table =
            Simulation::<Level10, Level10Bot>::start(&Setup::new(settings, players, seed), &skills)
                .unwrap();
        while let Some(entry) = table.propose() {
            table.apply(&entry).unwrap();
            assert!(
                table.game().state().audit().is_ok() && table.game().length() < 20_000,
                "match {number}"
            );
        }
    });
}

/// Whether these cards are such a group, from the rule book's words and none of the game's code.
fn is_a_group(kind: Kind, cards: &[Card], all_wild: bool) -> bool {
    let numbers: Vec<u8> = cards.iter().filter_map(|card| card.number()).collect();
    let colors: Vec<_> = cards.iter().filter_map(|card| card.color()).collect();
    let is_one_color = colors.windows(2).all(|pair| pair[0] == pair[1]);
    let is_a_run = (1..=13 - cards.len() as u8).any(|low| {
        (1..=12).all(|number| {
            let is_within = (low..low + cards.len() as u8).contains(&number);
            numbers.iter().filter(|&&own| own == number).count() <= usize::from(is_within)
        })
    });
    !cards.contains(&Card::SKIP)
        && (all_wild || !numbers.is_empty())
        && match kind {
            Kind::Set => numbers.windows(2).all(|pair| pair[0] == pair[1]),
            Kind::Run => is_a_run,
            Kind::Color => is_one_color,
            Kind::ColorRun => is_a_run && is_one_color,
            Kind::Even => numbers.iter().all(|number| number % 2 == 0),
            Kind::Odd => numbers.iter().all(|number| number % 2 == 1),
        }
}

/// Tries every way to pick each group's cards from the hand.
fn can_make(hand: &[Card], needs: &[Need], all_wild: bool) -> bool {
    let Some((need, others)) = needs.split_first() else { return true };
    (0u32..1 << hand.len()).filter(|picked| picked.count_ones() == u32::from(need.size)).any(
        |picked| {
            let part = |inside| {
                Vec::from_iter(
                    (0..hand.len()).filter(|i| (picked >> i & 1 == 1) == inside).map(|i| hand[i]),
                )
            };
            is_a_group(need.kind, &part(true), all_wild) && can_make(&part(false), others, all_wild)
        },
    )
}

/// From few numbers and perhaps two colours, so that groups compete for cards.
fn hands() -> impl Strategy<Value = Vec<Card>> {
    (3u8..=12, 2usize..=4, 6usize..=11).prop_flat_map(|(highest, colors, size)| {
        let is_kept = |card: &Card| {
            card.number()
                .zip(card.color())
                .is_none_or(|(n, color)| n <= highest && (color as usize) < colors)
        };
        subsequence(Card::deck().filter(is_kept).collect::<Vec<_>>(), size)
    })
}

fn levels() -> impl Strategy<Value = Vec<String>> {
    let group = (select(&["set", "run", "color", "color_run", "even", "odd"][..]), 2..=5)
        .prop_map(|(kind, size)| format!("{kind}:{size}"));
    proptest::collection::vec(group, 1..=5).prop_map(|mut groups| {
        groups.retain(|group| !group.ends_with("run:2"));
        while groups.len() > 1 && read(json!([groups])).is_err() {
            groups.pop();
        }
        if groups.is_empty() { vec!["set:2".into(); 5] } else { groups }
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(20),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_level_is_offered_exactly_when_brute_force_can_make_it(hand in hands(), level in levels(), all_wild: bool) {
        let codes: Vec<String> = hand.iter().map(Card::to_string).collect();
        let other = Card::faces().find(|card| !hand.contains(card)).unwrap().to_string();
        let position = Position { discards: "", ..holding(&[codes.join(" ").leak(), other.leak()]) };
        let mut table = Table::new(json!({"levels": [level], "all_wild_groups": all_wild}), &position);

        let needs = table.view(0).players[0].needs;
        let offered = table.0.actions(Seat(0)).into_iter().find(|action| matches!(action, Action::LayDown { .. }));
        prop_assert_eq!(offered.is_some(), can_make(&hand, &needs, all_wild));
        if let Some(action @ Action::LayDown { groups }) = &offered {
            let is_sound = |(need, meld): (&Need, &parlor_games::level10::Meld)| is_a_group(need.kind, &Vec::from_iter(meld.cards.iter()), all_wild);
            prop_assert!(needs.iter().zip(groups.iter()).all(is_sound));
            prop_assert_eq!(table.act(0, json!(action)), Ok(()));
        }
    }
}
