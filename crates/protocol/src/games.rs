//! The catalog, for programs, and the one route of `--dev`.

use parlor_engine::{Entry, Schemas, Seat, Time};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;
use ts_rs::TS;

/// The reply to `GET /api/games`.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Games {
    pub games: Vec<GameInfo>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct GameInfo {
    pub id: &'static str,
    pub name: &'static str,
    pub rules_version: u32,
    /// Under its default house rules.
    pub players: Players,
    #[serde(flatten)]
    pub schemas: Schemas,
}

#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export_to = "protocol/")]
pub struct Players {
    pub min: usize,
    pub max: usize,
}

/// A whole match, which the page keeps and the server does not.
#[derive(Debug, Deserialize, TS)]
#[ts(export, export_to = "protocol/")]
pub struct Trial {
    pub game: String,
    #[ts(type = "unknown")]
    pub settings: Value,
    /// It is brought within what the game seats.
    pub players: usize,
    pub seed: u64,
    #[ts(type = "Array<Record<string, unknown>>")]
    pub log: Vec<Entry<Value>>,
    /// One seat's, about its view at the end of the log.
    #[ts(type = "[number, unknown]", optional)]
    pub question: Option<(Seat, Value)>,
}

/// Where a [`Trial`] has got to.
#[derive(Debug, Serialize, TS)]
#[ts(export, export_to = "protocol/")]
pub struct TrialPosition {
    #[ts(type = "unknown")]
    pub settings: Value,
    pub players: Players,
    pub now: Time,
    /// A `view` message for each seat, and then a spectator's. Each has both `events` and `recap`.
    #[ts(type = "Array<unknown>")]
    pub views: Vec<Box<RawValue>>,
    /// What the bots or the rules would do next.
    #[ts(type = "Record<string, unknown> | null")]
    pub next: Option<Entry<Value>>,
    #[ts(type = "unknown")]
    pub answer: Option<Value>,
}
