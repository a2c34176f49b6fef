use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Identifies a profile. Only the operator is sent it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ProfileId(pub i64);

/// Identifies a table for good, whatever its code. It is random, so any node can make one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TableId(pub i64);

impl fmt::Display for TableId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The SHA-256 of a cookie. The cookie itself is not stored, so a backup signs nobody in.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct TokenHash(pub [u8; 32]);

/// Names a regular or a bot even when others come and go. Nobody else at its table ever has it.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS,
)]
#[schemars(inline)]
#[ts(export_to = "protocol/")]
pub struct SeatKey(pub u32);

/// Tells one of a table's matches from the others. A later one has a higher number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MatchNumber(pub u64);

/// Identifies a match for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MatchId {
    /// The table that it was played at.
    pub table: TableId,
    /// Which of that table's it is.
    pub number: MatchNumber,
}

impl MatchId {
    /// Reads one as routes and messages write it.
    pub fn read(text: &str) -> Option<Self> {
        let (table, number) = text.split_once('-')?;
        Some(Self {
            table: TableId(table.parse().ok()?),
            number: MatchNumber(number.parse().ok()?),
        })
    }
}

impl fmt::Display for MatchId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.table, self.number.0)
    }
}

/// Where an entry is among a table's logs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EntryId {
    /// Whose log it is in.
    pub match_number: MatchNumber,
    /// Its place there, from 1.
    pub number: u64,
}
