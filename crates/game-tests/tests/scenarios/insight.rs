//! The figures of the insight pages, worked by hand from the book's example.

use parlor_games::scenarios::format::Value;
use parlor_games::scenarios::insight::*;
use parlor_games::scenarios::*;
use serde_json::from_value;

use crate::rounds::worked_example;

const ANA: MemberKey = 0;
const BEN: MemberKey = 1;
const CY: MemberKey = 2;
const DI: MemberKey = 3;

fn example() -> TeamRound {
    let (table, seats) = worked_example();
    let report = table.reports[0].clone();
    let voices = (ANA..).zip(seats).map(|(member, seat)| {
        let (_, said) = report.personal.iter().find(|(other, _)| *other == seat).unwrap();
        Voice { member, seat, said: from_value(said.clone()).unwrap() }
    });
    TeamRound {
        played_at: 0,
        dilemma: from_value(report.shared.clone()).unwrap(),
        voices: voices.collect(),
    }
}

#[track_caller]
fn assert_figure(figure: Figure, share: f64, count: usize) {
    assert!((figure.share.unwrap() - share).abs() < 1e-9 && figure.count == count, "{figure:?}");
}

#[test]
fn five_of_the_worked_example_give_its_figures() {
    let insight = TeamInsight::of(vec![example(); 5], BEN);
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
    let spots: Vec<_> = insight
        .blind_spots
        .iter()
        .map(|spot| (spot.reader, spot.subject, spot.rounds.len()))
        .collect();
    assert_eq!(spots, [(BEN, DI, 5), (DI, BEN, 5)]);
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
    let one = TeamInsight::of(vec![example()], ANA);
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
    let two = TeamInsight::of(vec![example(); 2], ANA);
    assert!(
        two.blind_spots.is_empty() && two.worth_a_conversation.is_empty() && two.details.is_empty()
    );
    assert_eq!(
        [19, 20, 29].map(|rounds| TeamInsight::of(vec![example(); rounds], ANA).over_time.len()),
        [0, 2, 2]
    );
}

#[test]
fn someone_who_is_left_out_is_in_no_figure() {
    let without = |gone: &[MemberKey]| {
        let mut round = example();
        round.voices.retain(|voice| !gone.contains(&voice.member));
        TeamInsight::of(vec![round; 5], ANA)
    };
    let insight = without(&[DI]);
    assert_figure(insight.sync, 4.0 / 6.0, 30);
    assert_figure(insight.first_alignment, 1.0 / 3.0, 5);
    assert_figure(insight.changes, 0.0, 15);
    assert_eq!((insight.pairs.len(), insight.blind_spots.len()), (6, 0));
    assert_eq!(without(&[BEN, CY, DI]).rounds, 0);
}

#[test]
fn the_least_aligned_rounds_are_worth_a_conversation_the_newest_first() {
    let mut agreed = example();
    let most_popular = agreed.voices[1].said.first;
    agreed.voices.iter_mut().for_each(|voice| voice.said.final_choice = most_popular);
    agreed.voices[2].said.stance = None;
    let insight = TeamInsight::of(vec![example(), agreed.clone(), example(), agreed], ANA);
    assert_eq!(insight.worth_a_conversation, [2, 0]);
    assert_figure(insight.towards_the_many, 0.5, 4);
    assert_figure(insight.changes, 4.0 / 14.0, 14);
}

#[test]
fn a_private_page_has_ones_own_figures() {
    let TeamRound { dilemma, mut voices, .. } = example();
    let mut rounds = vec![(dilemma, voices.remove(3).said); 10];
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
    agreed.voices.iter_mut().for_each(|voice| voice.said.final_choice = 0);
    let insight = TeamInsight::of(vec![agreed.clone(), example(), agreed], BEN);
    assert_eq!(insight.worth_a_conversation, [1]);
}
