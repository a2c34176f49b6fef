//! A table's standings.

use parlor_store::SeatKey;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The query of `GET /api/tables/{code}/standings`.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct StandingsQuery {
    /// Counts one game alone.
    pub game: Option<String>,
    pub period: Period,
    /// Counts an earlier season, and not the current one.
    pub season: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "protocol/")]
pub enum Period {
    Tonight,
    #[default]
    Season,
    AllTime,
}

/// Its reply.
#[derive(Clone, Debug, Serialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/")]
pub struct Standings {
    pub period: Period,
    /// The number of the season that was asked for, or else of the current one.
    pub season: u32,
    /// How many matches were counted.
    pub matches: u32,
    /// Best first. Someone who has left is here only if they played.
    pub people: Vec<Standing>,
    /// The games played in the period, whichever was asked for. The first played comes first.
    pub games: Vec<GameCount>,
    /// When each of the latest 52 evenings ended, in Unix seconds.
    pub evenings: Vec<i64>,
    /// The latest 100 that have been closed, the latest first.
    pub past_seasons: Vec<PastSeason>,
}

#[derive(Clone, Debug, Serialize, JsonSchema, TS)]
#[ts(export_to = "protocol/")]
pub struct Standing {
    pub key: SeatKey,
    pub name: String,
    /// From 1, by wins and then by average place. Equals share one.
    pub rank: u32,
    pub played: u32,
    pub wins: u32,
    /// Over the matches in which somebody finished ahead of somebody.
    pub average_place: Option<f64>,
    /// How many of their latest matches they have won in a row.
    pub streak: u32,
    pub best_streak: u32,
    pub head_to_head: Vec<HeadToHead>,
    /// Their wins so far, at the end of each of the `evenings`.
    pub wins_by_evening: Vec<u32>,
    /// Whether they are no longer a regular.
    pub left: bool,
}

/// How often someone has finished ahead of the person with this key, and behind them.
#[derive(Clone, Debug, Serialize, JsonSchema, TS)]
#[ts(export_to = "protocol/")]
pub struct HeadToHead {
    pub key: SeatKey,
    pub ahead: u32,
    pub behind: u32,
}

#[derive(Clone, Debug, Serialize, JsonSchema, TS)]
#[ts(export_to = "protocol/")]
pub struct GameCount {
    pub game: String,
    pub matches: u32,
}

#[derive(Clone, Debug, Serialize, JsonSchema, TS)]
#[ts(export_to = "protocol/")]
pub struct PastSeason {
    pub season: u32,
    /// When its last match ended, in Unix seconds.
    pub ended_at: i64,
    /// The names of those who came first, if anyone won a match.
    pub champions: Vec<String>,
}
