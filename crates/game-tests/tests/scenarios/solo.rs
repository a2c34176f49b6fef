//! The Panel and the Mirror.

use std::collections::BTreeSet;

use parlor_engine::Seat;
use parlor_games::scenarios::format::Value::{self, Ambition, Candour, Care, Speed};
use parlor_games::scenarios::view::Speaker;
use parlor_games::scenarios::*;
use serde_json::json;

use crate::table::Table;

fn alone(habits: Vec<Habit>, seed: u64) -> Table {
    Table::with_habits(1, json!({"solo": true, "rounds": 5}), habits, seed)
}

fn habits(times: usize, chosen: Value, other: Value) -> Vec<Habit> {
    vec![Habit { offered: vec![chosen, other], chosen }; times]
}

#[test]
fn the_panel_follows_its_values_and_only_advises() {
    for seed in 0..40 {
        let mut table = alone(Vec::new(), seed);
        let panel = table.view().panel;
        assert_eq!(panel.iter().map(|one| one.top_value).collect::<BTreeSet<_>>().len(), 3);
        assert_eq!(table.subjects(Seat(0)), [Seat(1), Seat(2), Seat(3)]);
        table.choose(Seat(0), "cb");
        table.play_until(|view| view.phase == Phase::Result);

        let (round, [a, b, c]) = (table.round(), ['a', 'b', 'c'].map(|id| table.option(id)));
        for (character, said) in panel.iter().zip(&round.revealed[1..]) {
            let dearest = [(Candour, a), (Care, b), (Speed, c)]
                .into_iter()
                .find(|(value, _)| *value == character.top_value);
            assert!(dearest.is_none_or(|(_, option)| option == said.first));
            assert_eq!(
                said.final_choice,
                Some(if said.runner_up == Some(a) { a } else { said.first })
            );
        }
        let critic =
            round.revealed.iter().find(|said| said.first != c).map_or(Seat(1), |said| said.seat);
        assert_eq!(round.speakers[3..], [Speaker::Catch { seat: critic, option: c }]);
        assert_eq!(
            round.decision.map(|made| (made.option, made.decided_by)),
            Some((c, Decider::Solo))
        );
        assert_eq!(table.reports[0].personal.len(), 1);
    }
}

#[test]
fn the_mirror_begins_after_five_rounds_and_is_sealed_until_reveal() {
    let mut table = alone(habits(4, Care, Candour), 0);
    table.choose(Seat(0), "b");
    table.play_until(|view| view.phase == Phase::Reveal);
    assert_eq!(table.round().mirror, None);
    table.play_until(|view| view.phase == Phase::Decide);
    assert_eq!(table.round().mirror, None);
    table.choose(Seat(0), "a");
    table.play_until(|view| view.phase == Phase::Reveal);
    assert_eq!(table.round().mirror, Some(table.option('b')));
}

#[test]
fn the_mirror_goes_by_smoothed_rates_over_the_last_fifty_rounds() {
    // Care is 2/4 and speed 40/52. Candour would be the strongest, had it not been forgotten.
    let history = [
        habits(500, Candour, Ambition),
        habits(1, Care, Ambition),
        habits(39, Speed, Ambition),
        habits(10, Ambition, Speed),
    ];
    let mut table = alone(history.concat(), 0);
    table.play_until(|view| view.phase == Phase::Reveal);
    assert_eq!(table.round().mirror, Some(table.option('c')));
}

#[test]
fn a_dilemma_with_only_a_situation_and_options_plays_through() {
    let options = ["a", "b", "c"].map(|id| json!({"id": id, "text": id}));
    let bare = json!({"format": 1, "id": "bare", "situation": "What now?", "options": options});
    let works = crate::table::library(bare)
        .scenarios()
        .map(|work| json!({"work": work, "source": {"kind": "own"}}))
        .collect::<Vec<_>>();
    let programme = json!({"bill": {"scenarios": works}, "habits": habits(9, Care, Speed)});
    let mut table = Table::as_set_up(1, json!({"solo": true, "rounds": 1, "programme": programme}));
    table.play_until(|view| view.phase == Phase::Discuss);
    let round = table.round();
    let panel: BTreeSet<_> =
        round.revealed.iter().filter(|one| one.seat != Seat(0)).map(|one| one.first).collect();
    assert_eq!((panel.len(), round.twist, round.mirror), (3, None, None));
    table.play_until(|view| view.phase == Phase::Over);
    assert_eq!(table.reports[0].quotation.as_ref().unwrap().without["situation"], "");
}
