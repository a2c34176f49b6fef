//! Finished matches.

use parlor_engine::{Outcome, Partnership, Seat, SeatSet, Seed, Skill};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;
use ts_rs::TS;

/// The reply to `GET /api/matches`.
#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/")]
pub struct History {
    /// The latest first.
    pub matches: Vec<MatchSummary>,
    pub more: bool,
}

#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export_to = "protocol/")]
pub struct MatchSummary {
    pub id: String,
    pub game: String,
    pub rules_version: u32,
    /// In Unix seconds.
    pub finished_at: i64,
    /// By seat.
    pub players: Vec<PastPlayer>,
    /// The caller's.
    pub seat: Seat,
    pub outcome: Outcome,
    pub replayable: bool,
}

#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export_to = "protocol/")]
pub struct PastPlayer {
    pub name: String,
    pub bot: Option<Skill>,
    /// Whether it is a program that has joined as a bot.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub program: bool,
    /// Whether the person has deleted their profile, so that the name is not theirs.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub erased: bool,
}

/// The reply to `GET /api/matches/{id}`.
#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/")]
pub struct Replay {
    #[serde(flatten)]
    pub summary: MatchSummary,
    pub commitment: String,
    #[schemars(with = "String")]
    #[ts(type = "string")]
    pub seed: Seed,
    pub teams: Vec<Option<Partnership>>,
    #[ts(type = "unknown")]
    pub settings: Value,
    /// The log's length. There is a moment before it, and one after each entry.
    pub entries: usize,
    pub departures: Vec<Departure>,
    /// Up to 100, starting at `from`.
    pub moments: Vec<Moment>,
}

/// Someone's leaving the match.
#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export_to = "protocol/")]
pub struct Departure {
    pub seat: Seat,
    /// The first moment without them.
    pub entry: usize,
}

/// What the caller was shown at one point.
#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export_to = "protocol/")]
pub struct Moment {
    pub awaiting: SeatSet,
    #[ts(type = "Array<unknown>")]
    pub actions: Box<RawValue>,
    #[ts(type = "unknown")]
    pub view: Box<RawValue>,
    #[ts(type = "Array<unknown>")]
    pub events: Box<RawValue>,
    pub outcome: Option<Outcome>,
    /// The seat that a stand-in has just moved for.
    pub stand_in: Option<Seat>,
}
