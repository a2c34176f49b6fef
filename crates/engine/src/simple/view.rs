use schemars::JsonSchema;
use serde::Serialize;

use super::{Control, Screen};

/// What one viewer sees of a simple game.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "simple/"))]
pub struct View {
    /// From 1.
    pub(super) round: u32,
    pub(super) stage: Stage,
    #[serde(flatten)]
    pub(super) screen: Screen,
    /// By seat.
    pub(super) scores: Vec<i32>,
    /// How much of each has come in this round.
    pub(super) added: Vec<i32>,
    pub(super) lowest_wins: bool,
    /// One for each of the viewer's actions, in the same order.
    pub(super) controls: Vec<Control>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "simple/"))]
pub enum Stage {
    Play,
    /// The round has ended, and the next waits for everyone to be ready.
    Scores,
    Over,
}
