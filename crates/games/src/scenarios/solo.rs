//! The company of someone who plays alone: the Panel, and the Mirror.

use parlor_engine::{Rng, Seat};
use serde::{Deserialize, Serialize};

use super::Stance;
use super::format::Value;
use super::round::{Ballot, Read, Round};

/// How many of the player's latest rounds the Mirror goes by.
pub const MIRROR_MEMORY: usize = 50;
const ROUNDS_BEFORE_MIRROR: usize = 5;

pub const PLAYER: Seat = Seat(0);
/// The characters have the seats after the player's, though nobody sits there.
pub const PANEL: [(Seat, &str); 3] = [(Seat(1), "Marlow"), (Seat(2), "Quill"), (Seat(3), "Sable")];

/// What someone was offered in one round, and what they chose first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Habit {
    pub offered: Vec<Value>,
    pub chosen: Value,
}

impl Habit {
    /// Nothing, unless the option at `first` has a value.
    pub fn of(values: impl Iterator<Item = Option<Value>> + Clone, first: usize) -> Option<Self> {
        Some(Self { chosen: values.clone().nth(first)??, offered: values.flatten().collect() })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Solo {
    /// Each character's values, the dearest first.
    pub rankings: [[Value; 6]; 3],
    habits: Vec<Habit>,
}

impl Solo {
    pub fn new(habits: Vec<Habit>, rng: &mut Rng) -> Self {
        let mut tops = Value::ALL;
        rng.shuffle(&mut tops);
        let rankings = [0, 1, 2].map(|character| {
            let mut ranking = tops;
            ranking.swap(0, character);
            rng.shuffle(&mut ranking[1..]);
            ranking
        });
        Self { rankings, habits }
    }

    /// Makes the characters' choices, and seals the Mirror's guess.
    pub fn seat(&self, round: &mut Round, rng: &mut Rng) {
        let reads = PANEL.iter().map(|&(subject, _)| Read { subject, guess: None }).collect();
        round.ballots = vec![Ballot { seat: PLAYER, reads, ..Ballot::default() }];
        for ((seat, _), ranking) in PANEL.into_iter().zip(&self.rankings) {
            let valued = ranking.iter().filter_map(|value| {
                round.options().position(|option| option.value == Some(*value))
            });
            // Among options with no value, each character starts at another.
            let count = round.order.len();
            let others = (0..count).map(|step| (seat.index() + step) % count);
            let mut liked =
                valued.chain(others.filter(|&shown| round.option(shown).value.is_none()));
            let (first, runner_up) = (liked.next(), liked.next());
            let favoured = round.card.work.twist.as_ref().and_then(|twist| twist.favours.as_ref());
            let is_swayed =
                runner_up.is_some_and(|shown| Some(&round.option(shown).id) == favoured);
            let stance = Some(if is_swayed { Stance::Change } else { Stance::Stand });
            round.ballots.push(Ballot { seat, first, runner_up, stance, ..Ballot::default() });
        }
        round.mirror = self.guess(round, rng);
    }

    pub fn remember(&mut self, round: &Round) {
        let first = round.ballot(PLAYER).and_then(|ballot| ballot.first);
        let values = || round.options().map(|option| option.value);
        self.habits.extend(first.and_then(|first| Habit::of(values(), first)));
    }

    fn guess(&self, round: &Round, rng: &mut Rng) -> Option<usize> {
        let values: Vec<Value> =
            round.options().map(|option| option.value).collect::<Option<_>>()?;
        if self.habits.len() < ROUNDS_BEFORE_MIRROR {
            return None;
        }
        let recent = &self.habits[self.habits.len().saturating_sub(MIRROR_MEMORY)..];
        let pull = |shown: usize| {
            let value = values[shown];
            let chosen = recent.iter().filter(|habit| habit.chosen == value).count();
            let offered = recent.iter().filter(|habit| habit.offered.contains(&value)).count();
            // Division is correctly rounded, so equal ratios come out equal.
            (chosen + 1) as f64 / (offered + 3) as f64
        };
        let options = 0..round.order.len();
        let strongest = options.clone().map(pull).fold(0.0, f64::max);
        rng.pick(options.filter(|&shown| pull(shown) == strongest))
    }
}
