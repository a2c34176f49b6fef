//! What finished rounds say of a team, and of oneself.
#![allow(missing_docs)]

mod chance;
mod own;
mod rounds;
mod team;

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use chance::Trials;
pub use own::OwnInsight;
pub use rounds::{MemberKey, RoundDetail, RoundId, TeamRound, Voice};
pub use team::{BlindSpot, Block, Pair, TeamInsight};

use super::format::Value;
use super::{Confidence, Stance};

const MIN_DECISIONS: usize = 10;
const MIN_OFFERS: usize = 10;
const MIN_READS_A_LEVEL: usize = 10;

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

/// The hit rate at one confidence.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "scenarios/")]
pub struct Calibration {
    pub confidence: Confidence,
    pub hits: Figure,
}

/// For each value, the times that it was on offer and chosen first.
#[derive(Default)]
struct Offers([Trials; Value::ALL.len()]);

impl Offers {
    fn note(&mut self, values: impl ExactSizeIterator<Item = Option<Value>>, first: usize) {
        let options = values.len();
        for (option, value) in values.enumerate() {
            value
                .into_iter()
                .for_each(|value| self.0[value as usize].add(option == first, options));
        }
    }

    fn leanings(&self) -> Vec<Leaning> {
        let each = Value::ALL.into_iter().zip(&self.0);
        each.map(|(value, trials)| Leaning { value, chosen: trials.figure(MIN_OFFERS) }).collect()
    }

    /// The one that is chosen furthest beyond chance, if any is.
    fn favourite(&self) -> Option<Value> {
        chance::standing_out(Value::ALL.into_iter().zip(&self.0)).first().copied()
    }
}

/// A decision that was not answered is left out.
fn change_rate(stances: impl Iterator<Item = Option<Stance>>) -> Figure {
    Figure::rate(stances.flatten().map(|stance| stance == Stance::Change), MIN_DECISIONS)
}

/// Each read comes with whether it hit.
fn calibration(reads: impl Iterator<Item = (Confidence, bool)> + Clone) -> Vec<Calibration> {
    let level = |confidence| {
        let hits = reads.clone().filter(|(own, _)| *own == confidence).map(|(_, is_hit)| is_hit);
        Calibration { confidence, hits: Figure::rate(hits, MIN_READS_A_LEVEL) }
    };
    Confidence::ALL.map(level).into()
}
