use std::fmt;
use std::str::FromStr;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use parlor_engine::{Entry, Outcome, Seating, Setup, Skill, Team};
use serde_json::Value;

use crate::StoreError;

/// Identifies a profile. It never leaves the server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ProfileId(pub i64);

/// Identifies a table for good, whatever its code. It is random, so any node can make one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TableId(pub i64);

impl fmt::Display for TableId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The SHA-256 of a cookie. The cookie itself is not stored, so a backup signs nobody in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct TokenHash(pub [u8; 32]);

/// Seconds since the Unix epoch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timestamp(pub i64);

impl Timestamp {
    /// The system clock's time.
    pub fn now() -> Self {
        Self(SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs() as i64))
    }

    /// The time that was `span` before this one.
    #[must_use]
    pub fn less(self, span: Duration) -> Self {
        Self(self.0.saturating_sub_unsigned(span.as_secs()))
    }
}

/// A person.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    /// Who they are.
    pub id: ProfileId,
    /// What they are called.
    pub name: String,
}

/// What a table is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Gathering players.
    Lobby,
    /// A match is under way.
    Playing,
    /// The match is over, and the seats stay for another.
    Finished,
}

impl Status {
    /// The status's name in messages and storage.
    pub fn name(self) -> &'static str {
        match self {
            Self::Lobby => "lobby",
            Self::Playing => "playing",
            Self::Finished => "finished",
        }
    }
}

impl FromStr for Status {
    type Err = StoreError;

    fn from_str(name: &str) -> Result<Self, StoreError> {
        let known = [Self::Lobby, Self::Playing, Self::Finished];
        let found = known.into_iter().find(|status| status.name() == name);
        found.ok_or(StoreError::Failed("a stored table has an unknown status".into()))
    }
}

/// A table, apart from its match.
#[derive(Clone, Debug, PartialEq)]
pub struct TableRecord {
    /// Which table this is.
    pub id: TableId,
    /// The code that invites people to it.
    pub code: String,
    /// The game's id.
    pub game: String,
    /// What it is doing.
    pub status: Status,
    /// The house rules for its next match.
    pub settings: Value,
    /// How many teams its players are in, or 0 if each plays for themselves.
    pub teams: u8,
    /// How its turn order is drawn.
    pub seating: Seating,
    /// Whether it holds its host's own long story, and so never expires.
    pub lasting: bool,
    /// Whether it refuses newcomers.
    pub locked: bool,
    /// The person in charge.
    pub host: ProfileId,
    /// In joining order. During a match, a seat's index is its number in that match.
    pub seats: Vec<SeatRecord>,
    /// How many seats it has ever given out.
    pub seats_given: u32,
    /// The `seq` at which its current match began, or its next will.
    pub first_seq: u64,
    /// Roughly when it was last used.
    pub active_at: Timestamp,
}

/// One seat of a table.
#[derive(Clone, Debug, PartialEq)]
pub struct SeatRecord {
    /// Names the seat even when others come and go. It is never reused at the table.
    pub key: u32,
    /// Who sits there.
    pub occupant: Occupant,
    /// Their team, if the table has teams.
    pub team: Option<Team>,
    /// Whether they have gone. The seat stays until the match that it was part of is put away.
    pub left: bool,
}

/// Whoever has a seat.
#[derive(Clone, Debug, PartialEq)]
pub enum Occupant {
    /// A person.
    Person(Profile),
    /// A computer player.
    Bot {
        /// What it is called.
        name: String,
        /// How well it plays.
        skill: Skill,
    },
}

/// How a match began.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchRecord {
    /// The version of the rules that it keeps.
    pub rules_version: u32,
    /// Its settings, teams and seed.
    pub setup: Setup<Value>,
}

/// A match and everything that has happened in it.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredMatch {
    /// How it began.
    pub record: MatchRecord,
    /// Its log.
    pub log: Vec<Entry<Value>>,
}

/// All it takes to bring a table back.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredTable {
    /// The table.
    pub record: TableRecord,
    /// Its match, unless it is in the lobby.
    pub current: Option<StoredMatch>,
}

/// One change to a table. Changes to its match go by the table as last saved.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// Creates or replaces the table's record.
    Save(Box<TableRecord>),
    /// Begins a match with the table's seats.
    StartMatch(Box<MatchRecord>),
    /// Adds to the log.
    Append {
        /// The entry's number at this table.
        seq: u64,
        /// The entry.
        entry: Entry<Value>,
    },
    /// Replaces what a person keeps of the table's game.
    Keep {
        /// Whose it is.
        profile: ProfileId,
        /// What they keep.
        keepsake: Value,
    },
    /// Moves the match to history.
    FinishMatch(Outcome),
    /// Removes the table and any unfinished match. Finished matches stay in history.
    Close,
}
