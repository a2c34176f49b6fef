//! One round: reads, points, speakers and the group's choice.

use std::collections::BTreeMap;

use parlor_engine::{Seat, SeatSet};
use parlor_games::scenarios::Confidence::{Hunch, Likely, Sure};
use parlor_games::scenarios::view::Speaker;
use parlor_games::scenarios::*;
use serde_json::json;

use crate::table::Table;

const CHANGE: Action = Action::Answer { stance: Stance::Change };
const STAND: Action = Action::Answer { stance: Stance::Stand };

/// The rule book's example, played as far as Result. Returns Ana, Ben, Cy and Di.
pub fn worked_example() -> (Table, [Seat; 4]) {
    let mut table = Table::new(4, json!({}));
    let [cy, di, ana, ben] = table.ring()[..] else { panic!() };
    for (seat, choices, reads) in [
        (ana, "ab", [(ben, 'b', Sure), (cy, 'c', Likely), (di, 'c', Hunch)]),
        (ben, "ba", [(ana, 'a', Likely), (cy, 'b', Likely), (di, 'b', Sure)]),
        (cy, "bc", [(ana, 'b', Hunch), (ben, 'b', Likely), (di, 'b', Hunch)]),
        (di, "ca", [(ana, 'a', Sure), (ben, 'c', Likely), (cy, 'a', Hunch)]),
    ] {
        table.choose(seat, choices);
        reads.into_iter().for_each(|(subject, id, level)| table.read(seat, subject, id, level));
        table.act(seat, Action::LockIn).unwrap();
    }
    table.skip_to(Phase::Stand);
    for (seat, answer) in [(ana, STAND), (ben, STAND), (cy, STAND), (di, CHANGE)] {
        table.act(seat, answer).unwrap();
    }
    (table, [ana, ben, cy, di])
}

#[test]
fn the_worked_example_comes_out_exactly() {
    let (table, [ana, ben, cy, di]) = worked_example();
    let (view, round) = (table.view(), table.round());
    assert_eq!([ana, ben, cy, di].map(|seat| table.points(seat)), [6, 2, 4, 3]);
    assert_eq!((view.sync.hits, view.sync.reads), (6, 12));
    assert!((view.sync.chance / 12.0 - 1.0 / 3.0).abs() < 1e-12);
    assert_eq!(view.best_readers, SeatSet::only(ana));
    assert_eq!(round.surprise.map(|read| (read.reader, read.subject)), Some((ben, di)));
    let decision = round.decision.unwrap();
    assert_eq!((decision.option, decision.decided_by), (table.option('b'), Decider::Chair));
    assert_eq!(decision.outcome, "Outcome b.");
    let case = |seat, id| Speaker::Case { seat, option: table.option(id) };
    assert_eq!(round.speakers, [case(di, 'c'), case(ana, 'a'), case(cy, 'b')]);
}

#[test]
fn a_tie_goes_to_the_option_that_more_players_hold_in_reserve() {
    for (choices, winner, rule) in [
        (["ab", "ac", "ba", "ca"], 'a', Decider::Most),
        (["ab", "ab", "ba", "bc"], 'b', Decider::OtherOptions),
        (["ca", "ab", "bc", "a"], 'a', Decider::Most),
        (["b", "a", "a", "b"], 'b', Decider::Chair),
    ] {
        let mut table = Table::new(4, json!({}));
        table.ring().into_iter().zip(choices).for_each(|(seat, ids)| table.choose(seat, ids));
        table.skip_to(Phase::Result);
        let decision = table.round().decision.unwrap();
        assert_eq!((decision.option, decision.decided_by), (table.option(winner), rule));
    }
}

#[test]
fn everyone_is_read_equally_and_twelve_cover_every_pair_in_four_rounds() {
    for players in 2..=12 {
        let mut table = Table::new(players, json!({"rounds": 5}));
        let (mut pairs, mut chairs) = (BTreeMap::new(), SeatSet::EMPTY);
        for number in 0..4 {
            table.play_until(|view| view.round.as_ref().unwrap().number == number);
            let mut times_read = vec![0; players];
            for reader in Seat::all(players) {
                for subject in table.subjects(reader) {
                    times_read[subject.index()] += 1;
                    pairs.insert((reader, subject), ());
                }
            }
            assert_eq!(times_read, vec![3.min(players - 1); players]);
            chairs = chairs.with(table.round().chair.unwrap());
        }
        assert_eq!((pairs.len(), chairs.len()), (players * (players - 1), players.min(4)));
    }
}

#[test]
fn a_runner_up_picked_in_discuss_is_secret_and_changes_no_points() {
    let mut table = Table::new(2, json!({}));
    let [chair, other] = table.ring()[..] else { panic!() };
    table.choose(chair, "ab");
    table.choose(other, "a");
    table.read(other, chair, 'c', Hunch);
    table.skip_to(Phase::Discuss);
    let before = table.view();
    assert_eq!(
        table.round().speakers,
        [Speaker::RunnerUp { seat: chair, option: Some(table.option('b')) }]
    );
    assert_eq!(
        table.act(chair, Action::RunnerUp { option: table.option('a') }),
        Err("same_option")
    );
    table.act(chair, Action::RunnerUp { option: table.option('c') }).unwrap();
    assert_eq!(table.view(), before);

    table.skip_to(Phase::Stand);
    assert_eq!(table.act(other, CHANGE), Err("no_runner_up"));
    table.act(chair, CHANGE).unwrap();
    assert_eq!(table.act(chair, STAND), Err("already_answered"));
    table.skip_to(Phase::Result);
    let round = table.round();
    assert_eq!(round.revealed[0].final_choice, Some(table.option('c')));
    assert_eq!((table.points(other), round.surprise), (0, None));
}

#[test]
fn bad_taps_are_refused() {
    let mut table = Table::new(5, json!({}));
    let me = Seat(1);
    let unread =
        Seat::all(5).find(|seat| *seat != me && !table.subjects(me).contains(seat)).unwrap();
    let reason = |length| Action::Reason { text: format!(" {} ", "é".repeat(length)) };
    for (action, code) in [
        (Action::Choose { option: 3 }, "no_such_option"),
        (Action::RunnerUp { option: 0 }, "no_first_choice"),
        (Action::LockIn, "no_runner_up"),
        (Action::Read { subject: unread, option: 0, confidence: Sure }, "not_assigned"),
        (reason(141), "reason_too_long"),
        (Action::Ready, "wrong_phase"),
        (STAND, "wrong_phase"),
        (Action::EndPhase, "not_host"),
    ] {
        assert_eq!(table.act(me, action), Err(code));
    }
    table.act(me, reason(140)).unwrap();
    table.choose(me, "ab");
    table.choose(me, "b");
    assert_eq!(table.mine(me).unwrap().runner_up, None);
    table.choose(me, "ba");
    table.act(me, Action::LockIn).unwrap();
    assert_eq!(table.act(me, Action::Choose { option: 0 }), Err("already_answered"));
}

#[test]
fn each_player_can_skip_once_and_the_game_keeps_its_length() {
    let mut table = Table::new(3, json!({"rounds": 5}));
    let mut titles = vec![table.round().title];
    table.choose(Seat(0), "ab");
    for seat in Seat::all(3) {
        table.act(seat, Action::Skip).unwrap();
        assert_eq!(table.act(seat, Action::Skip), Err("no_skip"));
        assert!(!titles.contains(&table.round().title));
        titles.push(table.round().title);
    }
    assert_eq!((table.round().number, table.mine(Seat(0)).unwrap().first), (0, None));
    table.play_until(|view| view.phase == Phase::Over);
    assert_eq!((table.view().past.len(), table.reports[4].seen.len()), (5, 8));

    // The library has three spares, so a fourth skip would leave a round without a scenario.
    let mut table = Table::new(4, json!({"rounds": 5}));
    let skips = Seat::all(4).map(|seat| table.act(seat, Action::Skip)).collect::<Vec<_>>();
    assert_eq!(skips, [Ok(()), Ok(()), Ok(()), Err("no_skip")]);
}

#[test]
fn discuss_ends_when_more_than_half_are_ready() {
    let mut table = Table::new(4, json!({}));
    table.play_until(|view| view.phase == Phase::Discuss);
    Seat::all(2).for_each(|seat| table.act(seat, Action::Ready).unwrap());
    assert_eq!(table.phase(), Phase::Discuss);
    table.act(Seat(2), Action::Ready).unwrap();
    assert_eq!(table.phase(), Phase::Stand);
}
