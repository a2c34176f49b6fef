//! What finished rounds say of a team, and of oneself.
#![allow(missing_docs)]

mod own;
mod team;

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

pub use own::{Calibration, OwnInsight};
pub use team::{BlindSpot, Block, MemberKey, Pair, RoundDetail, TeamInsight, TeamRound, Voice};

use super::Stance;
use super::format::Value;
use super::record::{Dilemma, Said};

const MIN_DECISIONS: usize = 10;
const MIN_OFFERS: usize = 10;

/// A share, with the count that it rests on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "scenarios/")]
pub struct Figure {
    /// From 0 to 1. Nothing, while the count is below its minimum.
    pub share: Option<f64>,
    pub count: usize,
}

impl Figure {
    fn mean(samples: impl Iterator<Item = f64>, minimum: usize) -> Self {
        let (sum, count) = samples.fold((0.0, 0), |(sum, count), sample| (sum + sample, count + 1));
        Self { share: (count >= minimum.max(1)).then(|| sum / count as f64), count }
    }

    fn rate(trials: impl Iterator<Item = bool>, minimum: usize) -> Self {
        Self::mean(trials.map(f64::from), minimum)
    }
}

/// How often a value was chosen first when it was on offer.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "scenarios/")]
pub struct Leaning {
    pub value: Value,
    pub chosen: Figure,
}

fn leanings<'a>(choices: impl Iterator<Item = (&'a Dilemma, &'a Said)>) -> Vec<Leaning> {
    let habits: Vec<_> = choices.map(|(dilemma, said)| dilemma.habit(said)).collect();
    let leaning = |value| {
        let offers = habits.iter().filter(|habit| habit.offered.contains(&value));
        Leaning {
            value,
            chosen: Figure::rate(offers.map(|habit| habit.chosen == value), MIN_OFFERS),
        }
    };
    Value::ALL.map(leaning).into()
}

/// A decision that was not answered is left out.
fn change_rate<'a>(choices: impl Iterator<Item = &'a Said>) -> Figure {
    let answers = choices.filter_map(|said| said.stance);
    Figure::rate(answers.map(|stance| stance == Stance::Change), MIN_DECISIONS)
}
