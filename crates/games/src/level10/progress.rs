//! From round to round: dealing, scoring, moving up, leaving and winning.

use std::cmp::Reverse;

use parlor_engine::{Outcome, Refusal, Seat, SeatSet};
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::round::{Groups, Round, Tabled};
use super::settings::{Advance, Tie};
use super::{Card, Cards, Event, Level10, PerPlayer, Stage, Step, refusals};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    pub completed: u8,
    pub points: u32,
}

/// How a round ended. All of it is public: the cards go back in the box.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "level10/")]
pub struct RoundResult {
    /// Nobody, if the round was blocked.
    pub went_out: Option<Seat>,
    /// Whether it was a play-off, which changes no totals.
    pub play_off: bool,
    /// The table as it stood at the end.
    #[schemars(with = "Vec<Tabled>")]
    #[ts(as = "Vec<Tabled>")]
    pub groups: Groups,
    /// One line for each seat.
    #[schemars(with = "Vec<ScoreLine>")]
    #[ts(as = "Vec<ScoreLine>")]
    pub lines: PerPlayer<ScoreLine>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "level10/")]
pub struct ScoreLine {
    /// The cards left in hand.
    pub cards: Cards,
    pub points: u32,
    pub moved_up: bool,
}

impl Level10 {
    pub(super) fn start_round(&mut self, step: &mut Step) {
        if self.round_number > 0 {
            self.opener = self.lineup.after(self.opener, self.in_play());
        }
        self.round_number += 1;
        self.round = Round::deal(self.in_play(), self.opener, &self.settings, step.rng);
        self.stage = Stage::Draw;
        self.result = None;
        self.ready = SeatSet::EMPTY;
        step.announce(Event::Dealt { round: self.round_number, opener: self.opener });

        if self.round.top_discard() == Some(Card::SKIP) {
            step.announce(Event::Skipped { seat: self.opener });
            self.pass_turn(step);
        }
    }

    pub(super) fn end_round(&mut self, went_out: Option<Seat>, step: &mut Step) {
        let round = std::mem::replace(&mut self.round, Round::cleared());
        let play_off = !self.play_off.is_empty();
        let mut lines = PerPlayer::new();
        for (seat, progress) in Seat::all(self.progress.len()).zip(&mut self.progress) {
            let counts = !play_off && self.active.contains(seat);
            let cards = *round.hand(seat);
            let earned = self.settings.advance == Advance::Always || round.laid_down.contains(seat);
            let points = if counts { cards.points() } else { 0 };
            progress.points += points;
            progress.completed += u8::from(counts && earned);
            lines.push(ScoreLine { cards, points, moved_up: counts && earned });
        }
        self.result = Some(RoundResult { went_out, play_off, groups: round.groups, lines });
        self.stage = Stage::Scores;
        step.announce(Event::RoundEnded { went_out });

        match (play_off, went_out) {
            (true, Some(winner)) => self.finish(SeatSet::only(winner)),
            (true, None) => {}
            (false, _) => self.judge_finishers(),
        }
    }

    pub(super) fn mark_ready(&mut self, seat: Seat, step: &mut Step) -> Result<(), Refusal> {
        refusals::ROUND_NOT_OVER.unless(self.stage == Stage::Scores)?;
        refusals::ALREADY_READY.when(self.ready.contains(seat))?;
        self.ready = self.ready.with(seat);
        step.announce(Event::Ready { seat });
        self.start_if_all_ready(step);
        Ok(())
    }

    pub(super) fn remove_player(&mut self, seat: Seat, step: &mut Step) {
        self.active = self.active.without(seat);
        self.play_off = self.play_off.without(seat);
        self.ready = self.ready.without(seat);
        step.announce(Event::Left { seat });

        if self.are_one_side(self.in_play()) {
            self.finish(self.in_play());
        } else if self.stage == Stage::Scores {
            self.start_if_all_ready(step);
        } else {
            self.round.bury_hand(seat, step.rng);
            self.round.marked = self.round.marked.without(seat);
            if self.round.turn == seat {
                self.round.tabled_this_turn = false;
                self.pass_turn(step);
            }
        }
    }

    pub(super) fn final_order(&self) -> Outcome {
        Outcome::ranked(self.progress.len(), self.winners, |seat| {
            let Progress { completed, points } = self.progress[seat.index()];
            (!self.active.contains(seat), Reverse(completed), points)
        })
    }

    fn start_if_all_ready(&mut self, step: &mut Step) {
        if self.ready == self.active {
            self.start_round(step);
        }
    }

    /// Ends the match, or calls a play-off, if anyone is past the last level.
    fn judge_finishers(&mut self) {
        let progress = |seat: Seat| self.progress[seat.index()];
        let last = self.settings.levels.count();
        let finishers = self.active.filter(|seat| progress(seat).completed == last);
        let Some(lowest) = finishers.iter().map(|seat| progress(seat).points).min() else { return };
        let best = finishers.filter(|seat| progress(seat).points == lowest);
        if self.settings.tie == Tie::Shared || self.are_one_side(best) {
            self.finish(best);
        } else {
            self.play_off = best;
        }
    }

    /// Whether these players have nobody left to beat among themselves.
    fn are_one_side(&self, seats: SeatSet) -> bool {
        seats.iter().all(|seat| seats.except(self.lineup.side(seat)).is_empty())
    }

    fn finish(&mut self, best: SeatSet) {
        let with_partners: SeatSet =
            best.iter().flat_map(|seat| self.lineup.side(seat).iter()).collect();
        self.winners = with_partners.filter(|seat| self.active.contains(seat));
        self.round = Round::cleared();
        self.stage = Stage::Over;
    }
}
