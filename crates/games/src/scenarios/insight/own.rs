use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::{Calibration, Figure, Leaning, Offers, calibration, change_rate};
use crate::scenarios::Verdict;
use crate::scenarios::record::{Dilemma, Said};

const MIN_MIRROR_GUESSES: usize = 5;

/// One person's private page.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "scenarios/")]
pub struct OwnInsight {
    pub rounds: usize,
    pub values: Vec<Leaning>,
    pub changes: Figure,
    pub calibration: Vec<Calibration>,
    /// How often the Mirror was right.
    pub mirror: Figure,
}

impl OwnInsight {
    pub fn of(rounds: &[(Dilemma, Said)]) -> Self {
        let said = || rounds.iter().map(|(_, said)| said);
        let guesses = said().filter_map(|said| Some(said.mirror? == said.first));
        let reads = said().flat_map(|said| &said.reads);
        let mut offers = Offers::default();
        for (dilemma, said) in rounds {
            offers.note(dilemma.options.iter().map(|(_, value)| *value), said.first);
        }
        Self {
            rounds: rounds.len(),
            values: offers.leanings(),
            changes: change_rate(said().map(|said| said.stance)),
            calibration: calibration(
                reads.map(|read| (read.guess.confidence, read.verdict == Verdict::Hit)),
            ),
            mirror: Figure::rate(guesses, MIN_MIRROR_GUESSES),
        }
    }
}
