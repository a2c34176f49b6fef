//! From round to round: dealing, scoring, leaving and winning.

use parlor_engine::{Outcome, Refusal, Seat, SeatSet};
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::calls::Calls;
use super::deck;
use super::settings::{Opening, Scoring};
use super::state::{Ending, State};
use super::{Event, Face, MAX_PLAYERS, Side, Stage, Step, Symbol, refusals};

pub const HAND_SIZE: usize = 7;

/// How a round ended. Every front is public by then.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "uno/")]
pub struct RoundResult {
    /// Nobody, if the round was blocked.
    pub went_out: Option<Seat>,
    /// Whoever went out or had the lowest hand, and their partners.
    pub winners: SeatSet,
    /// One line for each seat.
    pub lines: Vec<ScoreLine>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "uno/")]
pub struct ScoreLine {
    /// The cards left in hand.
    pub cards: Vec<Face>,
    /// What those are worth.
    pub value: u32,
    /// What was added to the seat's total, which partners share.
    pub scored: u32,
}

impl RoundResult {
    pub(super) fn of(state: &State, ending: &Ending) -> Self {
        let line = |seat: Seat| {
            let mut cards: Vec<Face> = state.zones.fronts(seat).collect();
            cards.sort_by_key(|face| face.rank());
            ScoreLine { cards, value: state.hand_value(seat), scored: ending.scored[seat.index()] }
        };
        let lines = state.lineup.seats().iter().map(line).collect();
        Self { went_out: ending.went_out, winners: ending.winners, lines }
    }
}

impl State {
    pub fn start_round(&mut self, step: &mut Step) {
        if self.round > 0 {
            self.dealer = self.lineup.after(self.dealer, self.active);
        }
        self.round += 1;
        self.zones.reset(deck::shuffled(self.two_sided, step.rng));
        for seat in self.active.iter() {
            self.zones.deal(seat, HAND_SIZE);
        }
        (self.result, self.ready) = (None, SeatSet::EMPTY);
        (self.clockwise, self.jumpable, self.idle_passes) = (true, false, 0);
        self.start_turn(self.next(self.dealer));

        let card = self.turn_up(step);
        step.announce(Event::Dealt { round: self.round, card });
        self.open_with(card, step);
    }

    /// Turns cards up until one stands. Even ten hands leave a number card in the deck.
    fn turn_up(&mut self, step: &mut Step) -> Face {
        let stands = |symbol: Symbol| match self.settings.opening {
            Opening::Number => symbol.number().is_some(),
            Opening::Any => !symbol.is_wild_draw() && symbol != Symbol::Flip,
        };
        let deck = &mut self.zones.deck;
        let found = deck.iter().rposition(|card| stands(card.face(Side::Light).symbol));
        let index = found.expect("the deck has a number card left");
        self.zones.discards.push(deck.remove(index));
        if index < deck.len() {
            step.rng.shuffle(deck);
        }
        self.zones.top()
    }

    fn open_with(&mut self, card: Face, step: &mut Step) {
        match card.color {
            Some(color) => self.color = color,
            None => self.stage = Stage::OpeningColor,
        }
        match card.symbol {
            Symbol::Skip => self.miss_turn(step),
            Symbol::Reverse => {
                self.reverse(step);
                self.start_turn(self.dealer);
            }
            kind if kind.penalty().is_some() => {
                self.suffer(self.turn.seat, self.penalty_after(kind), step);
                self.pass_turn();
            }
            _ => {}
        }
    }

    pub fn end_round(&mut self, went_out: Option<Seat>, step: &mut Step) {
        let best =
            went_out.map_or_else(|| self.lowest(|seat| self.hand_value(seat)), SeatSet::only);
        let winners: SeatSet = best.iter().flat_map(|seat| self.lineup.side(seat).iter()).collect();
        let value = |seats: SeatSet| seats.iter().map(|seat| self.hand_value(seat)).sum();
        let mut scored = [0; MAX_PLAYERS];
        for seat in self.lineup.seats().iter() {
            scored[seat.index()] = match self.settings.scoring {
                _ if went_out.is_none() => 0,
                Scoring::Lowest => value(self.lineup.side(seat)),
                _ if winners.contains(seat) => value(self.active.except(winners)),
                _ => 0,
            };
        }

        self.scores.iter_mut().zip(scored).for_each(|(score, scored)| *score += scored);
        self.result = Some(Ending { went_out, winners, scored });
        (self.stage, self.penalty, self.calls) = (Stage::Scores, None, Calls::default());
        step.announce(Event::RoundEnded);

        let score = |seat: Seat| self.scores[seat.index()];
        let reached = self.active.iter().any(|seat| score(seat) >= self.settings.target);
        match self.settings.scoring {
            Scoring::Single => self.finish(winners),
            Scoring::Points if reached => self.finish(winners),
            Scoring::Lowest if reached => self.finish(self.lowest(score)),
            Scoring::Points | Scoring::Lowest => {}
        }
    }

    pub fn mark_ready(&mut self, seat: Seat, step: &mut Step) -> Result<(), Refusal> {
        refusals::ROUND_NOT_OVER.unless(self.stage == Stage::Scores)?;
        refusals::ALREADY_READY.when(self.ready.contains(seat))?;
        self.ready = self.ready.with(seat);
        step.announce(Event::Ready { seat });
        if self.awaiting().is_empty() {
            self.start_round(step);
        }
        Ok(())
    }

    pub fn leave(&mut self, seat: Seat, step: &mut Step) -> Result<(), Refusal> {
        Refusal::NOT_PLAYING.unless(self.active.contains(seat))?;
        if self.lineup.has_partnerships() {
            step.announce(Event::HandedOver { seat });
            return Ok(());
        }
        self.active = self.active.without(seat);
        self.ready = self.ready.without(seat);
        step.announce(Event::Left { seat });
        if self.in_round() {
            self.withdraw_from_round(seat, step);
        }
        if self.active.len() == 1 {
            self.finish(self.active);
        } else if self.awaiting().is_empty() {
            self.start_round(step);
        }
        self.schedule_forced_move(step);
        Ok(())
    }

    fn withdraw_from_round(&mut self, seat: Seat, step: &mut Step) {
        let cards = self.zones.hand_mut(seat).surrender(step.rng);
        self.zones.deck.extend(cards);
        step.rng.shuffle(&mut self.zones.deck);
        self.calls.hand_changed(seat, step.now);
        self.idle_passes = 0;
        if let Some(penalty) = &mut self.penalty {
            penalty.evidence.take_if(|evidence| evidence.accused == seat);
        }
        if self.turn.seat == seat {
            // After a flip, the colour has carried over by position already.
            if self.stage == Stage::OpeningColor {
                self.color = Side::Light.colors()[step.rng.below(4)];
            }
            self.penalty = None;
            self.pass_turn();
        }
    }

    pub fn final_order(&self) -> Outcome {
        Outcome::ranked(self.lineup.order().len(), self.winners, |seat| {
            let score = i64::from(self.scores[seat.index()]);
            let standing = match self.settings.scoring {
                Scoring::Single => {
                    self.lineup.side(seat).iter().map(|seat| i64::from(self.hand_value(seat))).sum()
                }
                Scoring::Points => -score,
                Scoring::Lowest => score,
            };
            (!self.active.contains(seat), standing)
        })
    }

    pub fn hand_value(&self, seat: Seat) -> u32 {
        self.zones.fronts(seat).map(|face| deck::points(face.symbol, self.two_sided)).sum()
    }

    /// The players still in who have the least of `measure`.
    fn lowest(&self, measure: impl Fn(Seat) -> u32) -> SeatSet {
        let least = self.active.iter().map(&measure).min();
        self.active.filter(|seat| Some(measure(seat)) == least)
    }

    fn finish(&mut self, winners: SeatSet) {
        self.winners = winners;
        self.stage = Stage::Over;
    }
}
