//! The figures of the insight pages, worked by hand from the book's example.

use parlor_engine::{Rng, Seat, Seed};
use parlor_games::scenarios::format::Value;
use parlor_games::scenarios::insight::*;
use parlor_games::scenarios::record::{Dilemma, Said};
use parlor_games::scenarios::*;
use serde_json::from_value;

use crate::rounds::worked_example;

const ANA: MemberKey = 0;
const BEN: MemberKey = 1;
const CY: MemberKey = 2;
const DI: MemberKey = 3;

fn said_in_the_example() -> (Dilemma, Vec<(Seat, Said)>) {
    let (table, seats) = worked_example();
    let report = &table.reports[0];
    let said = seats.into_iter().map(|seat| {
        let (_, said) = report.personal.iter().find(|(other, _)| *other == seat).unwrap();
        (seat, from_value(said.clone()).unwrap())
    });
    (from_value(report.shared.clone()).unwrap(), said.collect())
}

fn example() -> TeamRound {
    let (dilemma, said) = said_in_the_example();
    let voices = (ANA..).zip(said).map(|(member, (seat, said))| Voice::new(member, seat, &said));
    TeamRound::new(0, 0, &dilemma, voices.collect())
}

/// Each round's id is its place.
fn insight_of(rounds: Vec<TeamRound>, viewer: MemberKey) -> TeamInsight {
    let numbered = (0..).zip(rounds).map(|(id, round)| TeamRound { id, ..round });
    TeamInsight::of(&numbered.collect::<Vec<_>>(), viewer)
}

/// Ten people who choose at random and each read three others. Unless `guess` says, they guess at random.
fn simulated(
    seed: u64,
    rounds: usize,
    guess: impl Fn(usize, usize, &[u8]) -> Option<u8>,
) -> TeamInsight {
    let (mut rng, example) = (Rng::new(Seed::numbered(1, seed)), example());
    let round = |number: usize| {
        let firsts: Vec<u8> = (0..10).map(|_| rng.below(3) as u8).collect();
        let voice = |reader: usize| {
            let reads = (0..3).map(|j| {
                let subject = (reader + 1 + (number * 3 + j) % 9) % 10;
                let option = guess(reader, subject, &firsts).unwrap_or_else(|| rng.below(3) as u8);
                (Seat(subject as u8), option, Confidence::Sure)
            });
            let (member, seat, first) = (reader as u32, Seat(reader as u8), firsts[reader]);
            Voice { member, seat, first, final_choice: first, stance: None, reads: reads.collect() }
        };
        TeamRound { voices: (0..10).map(voice).collect(), ..example.clone() }
    };
    insight_of((0..rounds).map(round).collect(), ANA)
}

#[track_caller]
fn assert_figure(figure: Figure, share: f64, count: usize) {
    assert!((figure.share.unwrap() - share).abs() < 1e-9 && figure.count == count, "{figure:?}");
}

#[test]
fn five_of_the_worked_example_give_its_figures() {
    let insight = insight_of(vec![example(); 5], BEN);
    assert_figure(insight.sync, 0.5, 60);
    assert_figure(insight.chance, 1.0 / 3.0, 60);
    assert_figure(insight.projection, 2.0 / 12.0, 60);
    assert_figure(insight.first_alignment, 1.0 / 6.0, 5);
    assert_figure(insight.final_alignment, 2.0 / 6.0, 5);
    assert_figure(insight.changes, 0.25, 20);
    assert_figure(insight.towards_the_many, 0.0, 5);
    let pair = |reader, subject| {
        insight
            .pairs
            .iter()
            .find(|one| (one.reader, one.subject) == (reader, subject))
            .unwrap()
            .hits
    };
    assert_figure(pair(ANA, BEN), 1.0, 5);
    assert_figure(pair(CY, ANA), 0.0, 5);
    let spots = Vec::from_iter(
        insight.blind_spots.iter().map(|spot| (spot.reader, spot.subject, spot.expected)),
    );
    assert_eq!(spots, [(BEN, DI, 5), (CY, ANA, 5), (CY, DI, 5), (DI, BEN, 5)]);
    assert_eq!(insight_of(vec![example(); 4], BEN).blind_spots, [], "four times could be luck");
    assert_figure(
        insight.values.iter().find(|one| one.value == Value::Care).unwrap().chosen,
        0.5,
        20,
    );
    let calibration: Vec<_> =
        insight.calibration.iter().map(|level| (level.hits.share, level.hits.count)).collect();
    assert_eq!(calibration, [(None, 0), (Some(1.0), 10), (None, 5)]);
}

#[test]
fn a_figure_below_its_minimum_has_only_its_count() {
    let one = insight_of(vec![example()], ANA);
    let figures = [
        one.sync,
        one.chance,
        one.projection,
        one.first_alignment,
        one.changes,
        one.towards_the_many,
        one.pairs[0].hits,
        one.values[0].chosen,
    ];
    assert_eq!(
        figures.map(|figure| (figure.share, figure.count)),
        [12, 12, 12, 1, 4, 1, 1, 4].map(|count| (None, count))
    );
    let two = insight_of(vec![example(); 2], ANA);
    assert!(
        two.blind_spots.is_empty()
            && two.worth_a_conversation.is_empty()
            && two.linked_rounds().is_empty()
    );
    assert_eq!(
        [19, 20, 29].map(|rounds| insight_of(vec![example(); rounds], ANA).over_time.len()),
        [0, 2, 2]
    );
}

#[test]
fn someone_who_is_left_out_is_in_no_figure() {
    let without = |gone: &[MemberKey]| {
        let mut round = example();
        round.voices.retain(|voice| !gone.contains(&voice.member));
        insight_of(vec![round; 5], ANA)
    };
    let insight = without(&[DI]);
    assert_figure(insight.sync, 4.0 / 6.0, 30);
    assert_figure(insight.first_alignment, 1.0 / 3.0, 5);
    assert_figure(insight.changes, 0.0, 15);
    assert_eq!((insight.pairs.len(), insight.blind_spots.len()), (6, 1));
}

#[test]
fn the_least_aligned_rounds_are_worth_a_conversation_the_newest_first() {
    let mut agreed = example();
    let most_popular = agreed.voices[1].first;
    agreed.voices.iter_mut().for_each(|voice| voice.final_choice = most_popular);
    agreed.voices[2].stance = None;
    let insight = insight_of(vec![example(), agreed.clone(), example(), agreed], ANA);
    assert_eq!(insight.worth_a_conversation, [2, 0]);
    assert_figure(insight.towards_the_many, 0.5, 4);
    assert_figure(insight.changes, 4.0 / 14.0, 14);
}

#[test]
fn a_private_page_has_ones_own_figures() {
    let (dilemma, mut said) = said_in_the_example();
    let mut rounds = vec![(dilemma, said.remove(3).1); 10];
    for (index, (_, said)) in rounds.iter_mut().enumerate().skip(5) {
        said.mirror = Some(if index < 8 { said.first } else { said.final_choice });
    }
    let own = OwnInsight::of(&rounds);
    assert_figure(own.changes, 1.0, 10);
    assert_figure(own.mirror, 0.6, 5);
    assert_eq!(
        (own.calibration[2].confidence, own.calibration[2].hits.share),
        (Confidence::Sure, Some(1.0))
    );
}

#[test]
fn a_unanimous_round_is_not_worth_a_conversation() {
    let mut agreed = example();
    agreed.voices.iter_mut().for_each(|voice| voice.final_choice = 0);
    let insight = insight_of(vec![agreed.clone(), example(), agreed], BEN);
    assert_eq!(insight.worth_a_conversation, [1]);
}

#[test]
fn teams_that_guess_at_random_are_seldom_told_of_anything() {
    for rounds in [20, 130] {
        let teams: Vec<_> = (0..100).map(|seed| simulated(seed, rounds, |_, _, _| None)).collect();
        let told = |of: fn(&TeamInsight) -> bool| teams.iter().filter(|team| of(team)).count();
        let counts = [
            told(|team| !team.blind_spots.is_empty()),
            told(|team| team.beats_chance),
            told(|team| team.favourite_value.is_some()),
        ];
        assert!(counts[0] <= 5 && counts[1] <= 10 && counts[2] <= 5, "{counts:?}");
    }
}

#[test]
fn a_real_blind_spot_is_found_and_only_the_five_plainest_are_listed() {
    let one = simulated(0, 65, |reader, subject, firsts| {
        ((reader, subject) == (2, 7)).then(|| firsts[2])
    });
    let [spot] = &one.blind_spots[..] else { panic!("{:?}", one.blind_spots) };
    assert_eq!(
        (spot.reader, spot.subject, spot.expected, spot.rounds.len()),
        (2, 7, spot.disagreements, 5)
    );

    let all = simulated(0, 130, |reader, _, firsts| Some(firsts[reader]));
    let evidence = Vec::from_iter(all.blind_spots.iter().map(|spot| spot.expected));
    assert!(evidence.len() == 5 && evidence.is_sorted_by(|one, next| one >= next), "{evidence:?}");
    assert!(simulated(0, 5, |_, subject, firsts| Some(firsts[subject])).beats_chance);
}
