//! Timers, pauses, latecomers and absentees.

use parlor_engine::{Game, Move, News, Seat, SeatSet};
use parlor_games::scenarios::*;
use serde_json::json;

use crate::table::Table;

fn two_choose(table: &mut Table) {
    Seat::all(2).for_each(|seat| table.choose(seat, "ab"));
}

#[test]
fn each_phase_lasts_as_long_as_the_book_says() {
    let mut table = Table::new(3, json!({}));
    Seat::all(3).for_each(|seat| table.choose(seat, "a"));
    for (phase, seconds) in [
        (Phase::Decide, 90),
        (Phase::Reveal, 22),
        (Phase::Discuss, 120),
        (Phase::Stand, 30),
        (Phase::Result, 20),
    ] {
        table.wait(seconds - 1);
        assert_eq!(table.phase(), phase);
        table.wait(1);
        assert_ne!(table.phase(), phase);
    }
    assert_eq!(Table::new(3, json!({"pace": "relaxed"})).game.deadline(), None);
    assert_eq!(Table::new(1, json!({"solo": true})).game.deadline(), None);
}

#[test]
fn a_pause_keeps_the_time_left_and_the_host_can_add_a_minute() {
    let mut table = Table::new(2, json!({}));
    two_choose(&mut table);
    table.wait(80);
    table.host(Action::Pause);
    table.wait(1000);
    table.host(Action::Resume);
    table.host(Action::AddTime);
    table.wait(69);
    assert_eq!(table.phase(), Phase::Decide);
    table.wait(1);
    assert_eq!(table.phase(), Phase::Reveal);
}

#[test]
fn a_phase_waits_thirty_of_its_own_seconds_for_someone_who_is_disconnected() {
    let mut table = Table::new(3, json!({"pace": "relaxed"}));
    table.play_until(|view| view.phase == Phase::Discuss);
    table.attend(&[0, 1]);
    table.wait(300);
    table.skip_to(Phase::Stand);
    Seat::all(2)
        .for_each(|seat| table.act(seat, Action::Answer { stance: Stance::Stand }).unwrap());
    table.wait(29);
    assert_eq!(table.game.state().awaiting(), SeatSet::only(Seat(2)));
    table.wait(1);
    assert_eq!(table.phase(), Phase::Result);
    assert_eq!(table.reports[0].personal[2].1["stance"], json!(null));
}

#[test]
fn sitting_out_voids_reads_and_twice_in_a_row_is_away() {
    let mut table = Table::new(3, json!({"rounds": 5}));
    for _ in 0..2 {
        assert_eq!(table.view().players[2].standing, Standing::Playing);
        two_choose(&mut table);
        table.read(Seat(0), Seat(2), 'a', Confidence::Sure);
        table.read(Seat(2), Seat(0), 'a', Confidence::Sure);
        table.skip_to(Phase::Result);
        assert_eq!((table.view().sync.reads, table.round().revealed.len()), (0, 2));
        table.skip_to(Phase::Decide);
    }
    assert_eq!(table.view().players[2].standing, Standing::Away);
    assert_eq!(table.subjects(Seat(0)), [Seat(1)]);
    table.act(Seat(2), Action::Back).unwrap();
    assert_eq!(table.act(Seat(2), Action::Choose { option: 0 }), Err("not_in_round"));
    table.play_until(|view| view.round.as_ref().unwrap().number == 3);
    assert_eq!(table.subjects(Seat(2)).len(), 2);
}

#[test]
fn one_choice_alone_pauses_the_game_and_reveals_nothing() {
    let mut table = Table::new(3, json!({}));
    table.choose(Seat(1), "ab");
    table.wait(500);
    assert_eq!((table.phase(), table.view().pause), (Phase::Decide, Some(Pause::TooFew)));
    assert_eq!(table.round().revealed, []);
    table.choose(Seat(2), "c");
    table.host(Action::Resume);
    table.wait(90);
    assert_eq!(table.round().revealed.len(), 2);
}

#[test]
fn the_game_pauses_when_nobody_is_connected_and_takes_two_to_resume() {
    let mut table = Table::new(3, json!({}));
    table.attend(&[]);
    table.attend(&[0]);
    assert_eq!(table.view().pause, Some(Pause::Deserted));
    assert_eq!(table.act(Seat(0), Action::Resume), Err("too_few_players"));
    table.attend(&[0, 2]);
    table.host(Action::Resume);
}

#[test]
fn a_latecomer_watches_then_plays_and_a_thirteenth_is_refused() {
    let mut table = Table::new(11, json!({}));
    let late = Seat(11);
    table.apply(Move::Join { seat: late }).unwrap();
    assert_eq!(table.apply(Move::Join { seat: Seat(12) }), Err("table_full"));
    assert_eq!((table.mine(late), table.game.actions(late)), (None, vec![]));
    table.play_until(|view| view.round.as_ref().unwrap().number == 1);
    assert_eq!((table.subjects(late).len(), table.points(late)), (3, 0));
}

#[test]
fn a_leaver_is_not_shown_again_and_the_points_they_gave_stand() {
    let mut table = Table::new(3, json!({}));
    Seat::all(3).for_each(|seat| table.choose(seat, if seat == Seat(2) { "c" } else { "a" }));
    table.read(Seat(0), Seat(2), 'c', Confidence::Sure);
    table.skip_to(Phase::Reveal);
    table.apply(Move::Leave { seat: Seat(2) }).unwrap();
    assert!(table.round().revealed.iter().all(|one| one.seat != Seat(2)));
    assert_eq!(table.points(Seat(0)), 4);
    table.apply(Move::Leave { seat: Seat(1) }).unwrap();
    assert_eq!(table.phase(), Phase::Over);
}

#[test]
fn a_new_sitting_restarts_decide_with_those_present_and_resumes_later_phases() {
    let mut table = Table::new(3, json!({"mode": "campaign"}));
    table.skip_to(Phase::Decide);
    table.act(Seat(0), Action::Choose { option: 1 }).unwrap();
    table.tell(News::Adjourned);
    assert_eq!(table.act(Seat(0), Action::Choose { option: 0 }), Err("in_recess"));
    table.apply(Move::Join { seat: Seat(3) }).unwrap();
    table.attend(&[0, 3]);
    table.host(Action::Resume);
    assert_eq!(
        (table.subjects(Seat(0)), table.mine(Seat(0)).unwrap().first),
        (vec![Seat(3)], Some(1))
    );
    assert_eq!(table.view().players[1].standing, Standing::Absent);

    table.play_until(|view| view.phase == Phase::Discuss);
    let before = table.round();
    table.tell(News::Adjourned);
    table.attend(&[0, 1, 2, 3]);
    table.host(Action::Resume);
    assert_eq!((table.phase(), table.round()), (Phase::Discuss, before));
    table.play_until(|view| view.phase == Phase::Decide);
    assert_eq!(table.view().cast.len(), 4);
}

#[test]
fn a_round_whose_choosers_are_absent_at_the_next_sitting_is_shown_to_those_who_came() {
    let mut table = Table::new(4, json!({"mode": "campaign", "pace": "relaxed"}));
    table.skip_to(Phase::Decide);
    for (seat, option) in [(2, 0), (3, 1)] {
        table.act(Seat(seat), Action::Choose { option }).unwrap();
    }
    table.skip_to(Phase::Reveal);
    table.tell(News::Adjourned);
    table.tell(News::Reopened);
    table.attend(&[0, 1]);
    table.host(Action::Resume);

    for phase in [Phase::Reveal, Phase::Discuss, Phase::Result] {
        assert_eq!((table.phase(), table.round().number), (phase, 0));
        Seat::all(2).for_each(|seat| table.act(seat, Action::Ready).unwrap());
    }
    assert_eq!((table.phase(), table.round().number), (Phase::Decide, 1));
}
