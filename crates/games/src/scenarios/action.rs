use parlor_engine::Seat;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Phase;

/// Something a person does. An option is named by its place in the order shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[ts(export_to = "scenarios/")]
#[allow(missing_docs)]
pub enum Action {
    /// Decide: picks a first choice.
    Choose { option: usize },
    /// Decide or Discuss: picks a runner-up.
    RunnerUp { option: usize },
    /// Decide: says why. An empty text takes the reason back.
    Reason {
        #[serde(default)]
        text: String,
    },
    /// Decide: predicts someone's first choice.
    Read {
        subject: Seat,
        option: usize,
        #[serde(default)]
        confidence: Confidence,
    },
    /// Decide: makes all of that final.
    LockIn,
    /// Decide, in a Quick Round: has the scenario replaced. Nobody learns who asked.
    Skip,
    /// Has read enough, or talked enough.
    Ready,
    /// Stands or changes.
    Answer { stance: Stance },
    /// Goes from a retelling back to the author's words, for everyone.
    Original,
    /// Rejoins the ring after being away.
    Back,
    /// Host: stops the clock.
    Pause,
    /// Host: goes on after any pause.
    Resume,
    /// Host: adds a minute to the timer.
    AddTime,
    /// Host: closes the phase now.
    EndPhase,
}

/// How much is staked on a read.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    JsonSchema,
    TS,
)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "scenarios/")]
#[allow(missing_docs)]
pub enum Confidence {
    #[default]
    Hunch,
    Likely,
    Sure,
}

impl Confidence {
    /// Every level, lowest first.
    pub const ALL: [Self; 3] = [Self::Hunch, Self::Likely, Self::Sure];
}

/// A last word on a dilemma.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "scenarios/")]
pub enum Stance {
    /// Keeps the first choice.
    Stand,
    /// Takes the runner-up.
    Change,
}

/// Something that happened. None is secret: a player's own taps show only in their view.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(export_to = "scenarios/")]
#[allow(missing_docs)]
pub enum Event {
    /// A phase opened.
    Opened { phase: Phase },
    /// Someone had the scenario replaced.
    Skipped,
    /// The group chose this option.
    Decided { option: usize },
}
