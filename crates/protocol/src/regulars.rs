//! The parts of messages that are about a table's regulars, and what it keeps for them.

use parlor_store::{Look, SeatKey};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export_to = "protocol/")]
pub struct RegularInfo {
    /// Any seat of theirs has the same.
    pub key: SeatKey,
    pub name: String,
    /// Left out unless they have picked one.
    #[serde(skip_serializing_if = "Look::is_plain")]
    #[ts(as = "Option<Look>", optional)]
    pub look: Look,
    /// Left out unless they have picked one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub language: Option<String>,
    /// Whether it is a program that has joined as a bot.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub program: bool,
    pub online: bool,
    /// Whether they have been connected this evening, since the latest match began.
    pub was_here: bool,
    /// How many of this table's matches they have won.
    pub wins: u32,
    /// Whether they are only watching this evening.
    pub sits_out: bool,
    /// Whether the host has sent them away for the evening.
    pub sent_away: bool,
    /// Whether they have had to wait, and so are dealt in before others.
    pub first_call: bool,
    /// The id of the game that they would like next.
    pub wish: Option<String>,
    /// The key of the regular whose phone they play on, unless they use their own.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub plays_on: Option<SeatKey>,
    /// Whether someone added them, and they have yet to get a device.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub no_phone: bool,
    /// If so, that person's key, while they are a regular.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub added_by: Option<SeatKey>,
}

/// The query of the routes about someone whom the caller has added.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct CompanionQuery {
    pub key: SeatKey,
}

/// Someone who is waiting to be let in.
#[derive(Clone, Debug, Serialize, JsonSchema, TS)]
#[ts(export_to = "protocol/")]
pub struct NewcomerInfo<'a> {
    pub id: u32,
    /// What they call themselves.
    pub name: &'a str,
    /// The key of an absent regular who has that name.
    pub namesake: Option<SeatKey>,
}

/// A Campaign that has been put down. `set_game` with its game and settings, and then `start`, picks it up.
#[derive(Clone, Debug, Serialize, JsonSchema, TS)]
#[ts(export_to = "protocol/")]
pub struct SetAsideInfo<'a> {
    pub match_number: u64,
    pub game: &'a str,
    #[ts(type = "unknown")]
    pub settings: &'a Value,
    pub title: Option<&'a str>,
    /// Whether the receiver may delete it.
    pub may_abandon: bool,
}

/// A game night, as its table's owner sets it.
#[derive(Debug, Deserialize, JsonSchema, TS)]
#[ts(export_to = "protocol/")]
pub struct NewNight {
    /// What the clocks will say, such as `2027-01-08T19:30`.
    pub at: String,
    /// Whose clocks, such as `Europe/London`.
    pub zone: String,
    #[serde(default)]
    pub weekly: bool,
}

/// A table's next game night.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema, TS)]
#[ts(export_to = "protocol/")]
pub struct NightInfo {
    /// In Unix seconds.
    pub at: i64,
    pub weekly: bool,
}

/// House rules that someone has saved. It is the body of `PUT /api/profile/rules`.
#[derive(Debug, Serialize, Deserialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/")]
pub struct SavedRules {
    pub game: String,
    pub name: String,
    #[ts(type = "unknown")]
    pub settings: Value,
}

/// The query of `DELETE /api/profile/rules`.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct SavedRulesQuery {
    pub game: String,
    pub name: String,
}
