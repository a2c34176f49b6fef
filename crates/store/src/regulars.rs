//! Those who belong to a table, and what the table keeps for them from one evening to the next.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{MatchNumber, Ownership, Profile, ProfileId, SeatKey, Timestamp};

/// Someone who belongs to a table, whether or not they are here or have a seat.
#[derive(Clone, Debug, PartialEq)]
pub struct Regular {
    /// What messages and results call them. Any seat of theirs has the same, and they get it back if
    /// they leave and return.
    pub key: SeatKey,
    /// Who they are.
    pub profile: Profile,
    /// The profile that first had this place, if it has been given to another. That one may take it back.
    pub original: Option<ProfileId>,
    /// The key of the regular whose phone they play on, unless they use their own.
    pub plays_on: Option<SeatKey>,
    /// Who made their profile, while it has no device. It is the profile's, and is not saved with a table.
    pub guardian: Option<ProfileId>,
    /// How many of the table's matches they have won.
    pub wins: u32,
    /// Whether they are to be dealt in.
    pub dealing: Dealing,
    /// How many matches they have waited through or, below zero, played in a row.
    pub wait: i32,
    /// The id of the game that they would like next.
    pub wish: Option<String>,
}

/// Whether a regular is to be dealt in. At each new evening it is [`IfHere`](Self::IfHere) again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Dealing {
    /// While they are connected.
    IfHere,
    /// They have just joined, and count as here until they first connect.
    Expected,
    /// The host wants them in the next match, here or not.
    Chosen,
    /// They are only watching.
    SitsOut,
    /// They may not come in.
    SentAway,
}

/// House rules that are not in use just now.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HouseRules {
    /// The version of the game's rules that they are written for.
    pub rules_version: u32,
    /// The rules themselves.
    pub settings: Value,
}

/// A match that has been put down, so that its table can play others.
#[derive(Clone, Debug, PartialEq)]
pub struct SetAside {
    /// Which of the table's matches it is.
    pub number: MatchNumber,
    /// The game's id.
    pub game: String,
    /// The table's house rules when it was put down.
    pub rules: HouseRules,
    /// Whose it is.
    pub ownership: Ownership,
    /// For each seat, its key and whether it has been left.
    pub seats: Vec<(SeatKey, bool)>,
}

/// When a table meets.
#[derive(Clone, Debug, PartialEq)]
pub struct Night {
    /// When the first one begins.
    pub first: Timestamp,
    /// The IANA time zone whose clocks later ones go by.
    pub zone: String,
    /// Whether there is one each week.
    pub weekly: bool,
    /// When its regulars are next reminded, if ever.
    pub remind_at: Option<Timestamp>,
}

/// The season that a table's results count for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Season {
    /// From 1.
    pub number: u32,
    /// How many matches the table had finished when it began.
    pub began_after: u32,
}
