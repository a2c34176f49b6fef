//! One scenario in play, and what each person has said of it.

use parlor_engine::{Rng, Seat, SeatSet};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::format::Choice;
use super::script::Card;
use super::{Confidence, Decider, Stance};

pub const MAX_READS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    /// Counted from 0.
    pub number: usize,
    pub card: Card,
    /// For each option as shown, its index on the card.
    pub order: Vec<usize>,
    /// In ring order.
    pub ballots: Vec<Ballot>,
    /// The Mirror's sealed guess.
    pub mirror: Option<usize>,
    /// The reader and subject of the most confident wrong read.
    pub surprise: Option<(Seat, Seat)>,
    pub decision: Option<(usize, Decider)>,
    /// It was revealed at an earlier sitting. Its choosers may not be here, so it waits for all who are.
    pub is_carried_over: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ballot {
    pub seat: Seat,
    pub first: Option<usize>,
    /// As it stood when Decide closed. Reads are judged against this one.
    pub runner_up: Option<usize>,
    /// A runner-up picked during Discuss.
    pub second_thought: Option<usize>,
    pub reason: String,
    pub reads: Vec<Read>,
    pub stance: Option<Stance>,
}

/// Someone to read, and the guess about them once it is made.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "scenarios/")]
#[allow(missing_docs)]
pub struct Read {
    pub subject: Seat,
    pub guess: Option<Guess>,
}

/// The first choice that a reader expects.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[ts(export_to = "scenarios/")]
#[allow(missing_docs)]
pub struct Guess {
    pub option: usize,
    pub confidence: Confidence,
}

impl Round {
    pub fn new(number: usize, card: Card, rng: &mut Rng) -> Self {
        let mut order: Vec<usize> = (0..card.work.options.len()).collect();
        rng.shuffle(&mut order);
        Self {
            number,
            card,
            order,
            ballots: Vec::new(),
            mirror: None,
            surprise: None,
            decision: None,
            is_carried_over: false,
        }
    }

    /// Gives everyone in `ring` their reads, keeping what they had already tapped. Returns those
    /// whose reads are as before.
    pub fn seat(&mut self, ring: &[Seat]) -> SeatSet {
        let others = ring.len().saturating_sub(1);
        let count = others.min(MAX_READS);
        let earlier = std::mem::take(&mut self.ballots);
        let mut unchanged = SeatSet::EMPTY;
        for (place, &seat) in ring.iter().enumerate() {
            let blank = Ballot { seat, ..Ballot::default() };
            let draft = earlier.iter().find(|ballot| ballot.seat == seat).unwrap_or(&blank);
            let reads = (0..count).map(|j| {
                let subject = ring[(place + 1 + (self.number * count + j) % others) % ring.len()];
                Read { subject, guess: draft.read_of(subject).and_then(|read| read.guess) }
            });
            let ballot = Ballot { reads: reads.collect(), ..draft.clone() };
            if ballot == *draft {
                unchanged = unchanged.with(seat);
            }
            self.ballots.push(ballot);
        }
        unchanged
    }

    /// The options, in the order shown.
    pub fn options(&self) -> impl Iterator<Item = &Choice> + Clone {
        self.order.iter().map(|&index| &self.card.work.options[index])
    }

    pub fn option(&self, shown: usize) -> &Choice {
        &self.card.work.options[self.order[shown]]
    }

    pub fn ballot(&self, seat: Seat) -> Option<&Ballot> {
        self.ballots.iter().find(|ballot| ballot.seat == seat)
    }

    pub fn ballot_mut(&mut self, seat: Seat) -> Option<&mut Ballot> {
        self.ballots.iter_mut().find(|ballot| ballot.seat == seat)
    }

    pub fn seats(&self) -> SeatSet {
        self.ballots.iter().map(|ballot| ballot.seat).collect()
    }

    /// Everyone with a first choice.
    pub fn choosers(&self) -> SeatSet {
        self.ballots
            .iter()
            .filter(|ballot| ballot.first.is_some())
            .map(|ballot| ballot.seat)
            .collect()
    }

    /// Every ballot, going round the ring from the chair.
    pub fn round_the_ring(&self) -> impl Iterator<Item = &Ballot> + Clone {
        let (before, from) = self.ballots.split_at(self.number % self.ballots.len().max(1));
        from.iter().chain(before)
    }
}

impl Ballot {
    pub fn read_of(&self, subject: Seat) -> Option<&Read> {
        self.reads.iter().find(|read| read.subject == subject)
    }

    pub fn latest_runner_up(&self) -> Option<usize> {
        self.second_thought.or(self.runner_up)
    }

    /// No answer counts as standing.
    pub fn final_choice(&self) -> Option<usize> {
        if self.stance == Some(Stance::Change) { self.latest_runner_up() } else { self.first }
    }

    /// Whichever of the two was not the final choice.
    pub fn other_option(&self) -> Option<usize> {
        if self.stance == Some(Stance::Change) { self.first } else { self.latest_runner_up() }
    }
}
