use std::collections::BTreeMap;
use std::str::FromStr;

use parlor_engine::{Entry, Lifespan, Outcome, Partnership, Report, Seat, Seating, Setup, Skill};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::{EntryId, MatchNumber, ProfileId, SeatKey, StoreError, TableId, TeamId, Timestamp};
use crate::{HouseRules, Look, Night, Regular, Season, SetAside, Tally};

/// How many of a table's latest chat messages are kept.
pub const CHAT_KEPT: usize = 100;

/// A person.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    /// Who they are.
    pub id: ProfileId,
    /// What they are called.
    pub name: String,
    /// How they are shown.
    pub look: Look,
    /// The language that they have picked, if they have, such as `pt-BR`.
    pub language: Option<String>,
    /// Whether it is a program's, which is shown and counted as a bot.
    pub is_program: bool,
}

/// What a table is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "protocol/")]
pub enum Status {
    /// Gathering players.
    Lobby,
    /// A match is under way.
    Playing,
    /// The match is over, and the seats stay for another.
    Finished,
}

impl Status {
    /// The status's name in storage and metrics.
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
        found.ok_or(StoreError::Damaged("a stored table has an unknown status".into()))
    }
}

/// A table, apart from its match.
#[derive(Clone, Debug, PartialEq)]
pub struct TableRecord {
    /// Which table this is.
    pub id: TableId,
    /// The code that invites people to it.
    pub code: String,
    /// The code that lets a screen watch it, if it has one.
    pub tv_code: Option<String>,
    /// What its people call it.
    pub name: Option<String>,
    /// The id of the game that it plays now.
    pub game: String,
    /// What it is doing.
    pub status: Status,
    /// Its house rules.
    pub settings: Value,
    /// The version of the game's rules that those are written for.
    pub rules_version: u32,
    /// Its house rules for the other games that it has played, by their ids.
    pub other_rules: BTreeMap<String, HouseRules>,
    /// How many partnerships its players are in, or 0 if each plays for themselves.
    pub partnerships: u8,
    /// How its turn order is drawn.
    pub seating: Seating,
    /// How long its match is kept while idle, at the least.
    pub lifespan: Lifespan,
    /// Whether two people have finished a match there, after which it is kept for years.
    pub lasts: bool,
    /// Whose its match is.
    pub ownership: Ownership,
    /// The team whose page shows it.
    pub listed_for: Option<TeamId>,
    /// Whether it is a Campaign between sittings.
    pub adjourned: bool,
    /// Whether it refuses newcomers.
    pub locked: bool,
    /// Whether it has lain idle under its code, so that a newcomer must be let in.
    pub guarded: bool,
    /// How long it waits for people.
    pub tempo: Tempo,
    /// Whether a big screen leaves the invitation out.
    pub hides_invitation: bool,
    /// Whether players may ask for hints.
    pub hints: bool,
    /// Whether they may ask to take a move back.
    pub take_backs: bool,
    /// How many matches it has finished.
    pub matches_played: u32,
    /// The season that the next of them counts for.
    pub season: Season,
    /// When it meets next.
    pub night: Option<Night>,
    /// The person in charge.
    pub host: ProfileId,
    /// Who may remove people for good, and delete it.
    pub owner: ProfileId,
    /// Those who belong to it, by their keys.
    pub regulars: Vec<Regular>,
    /// Those in its match or, in the lobby, in the next. During a match, a seat's index is its number in that match.
    pub seats: Vec<SeatRecord>,
    /// Who may not sit down again, by the key that they had.
    pub removed: Vec<Removal>,
    /// How many keys it has ever given out.
    pub seats_given: u32,
    /// The match that it plays or has just finished, unless it is in the lobby.
    pub match_number: Option<MatchNumber>,
    /// What a view's `seq` adds to the length of that match's log, so that it never goes back.
    pub first_seq: u64,
    /// The matches that it has put down, oldest first.
    pub set_aside: Vec<SetAside>,
    /// The number of the first chat message that was written during its match or sitting.
    pub chat_from: u32,
    /// Roughly when a regular was last there.
    pub active_at: Timestamp,
    /// Roughly when one last did something there, which a page that is left open does not.
    pub used_at: Timestamp,
}

/// When a table must have been active to be kept.
#[derive(Clone, Copy, Debug)]
pub struct Cutoffs {
    /// One that [lasts](TableRecord::lasts).
    pub lasting: Timestamp,
    /// One whose match is kept for weeks, or whose Campaign or personal story has not begun.
    pub weeks: Timestamp,
    /// Any other.
    pub other: Timestamp,
}

/// How long a table waits for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tempo {
    /// Whether a bot plays for someone who stays away.
    pub stand_ins: bool,
    /// How long a turn may take before a bot makes it.
    pub turn_seconds: Option<u16>,
    /// Whether the host has stopped the match.
    pub paused: bool,
}

impl Default for Tempo {
    fn default() -> Self {
        Self { stand_ins: true, turn_seconds: None, paused: false }
    }
}

/// Whose a match is, whoever hosts it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ownership {
    /// Who started it, or else chose its game.
    pub starter: Option<ProfileId>,
    /// The team that its results count for.
    pub team: Option<TeamId>,
    /// The name of the story that is played there.
    pub title: Option<String>,
}

/// Someone who has been removed from a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Removal {
    /// The key of the seat that they had.
    pub key: SeatKey,
    /// Who they are.
    pub profile: Profile,
}

/// One chat message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChatLine {
    /// Rises by one with each message.
    pub number: u32,
    /// The key of the author's seat.
    pub key: SeatKey,
    /// Who wrote it.
    pub author: Profile,
    /// What it says.
    pub text: String,
}

/// One seat of a table.
#[derive(Clone, Debug, PartialEq)]
pub struct SeatRecord {
    /// What messages call it.
    pub key: SeatKey,
    /// Who sits there.
    pub occupant: Occupant,
    /// Their partnership, if the table has any.
    pub partnership: Option<Partnership>,
    /// Whether they have gone. The seat stays until the match that it was part of is put away.
    pub left: bool,
    /// How many of the table's matches its bot has won. A person's are their [`Regular::wins`].
    pub wins: u32,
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
    /// A person whose profile has been erased.
    Nobody,
}

/// How a match began.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchRecord {
    /// The game's id.
    pub game: String,
    /// The version of the rules that it keeps.
    pub rules_version: u32,
    /// Its settings, partnerships and seed.
    pub setup: Setup<Value>,
}

/// A person's own words in a match's settings. They are kept apart, where they can be erased, and the
/// settings hold what is left without them.
#[derive(Clone, Debug, PartialEq)]
pub struct Excerpt {
    /// The id of what they wrote.
    pub content: String,
    /// Whose they are.
    pub author: ProfileId,
    /// Where they belong, as a JSON pointer.
    pub path: String,
    /// What belongs there.
    pub text: Value,
}

impl Excerpt {
    /// Puts the words in their place.
    pub fn restore(&self, settings: &mut Value) {
        settings.pointer_mut(&self.path).into_iter().for_each(|place| *place = self.text.clone());
    }
}

/// A match and everything that has happened in it.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredMatch {
    /// How it began.
    pub record: MatchRecord,
    /// Its log.
    pub log: Vec<Entry<Value>>,
}

/// What a person keeps from one match of a game to the next. Only that game reads it.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    /// The version of the rules that wrote it.
    pub rules_version: u32,
    /// What they keep.
    pub saved: Value,
}

/// All it takes to bring a table back.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredTable {
    /// The table.
    pub record: TableRecord,
    /// Its match, unless it is in the lobby.
    pub current: Option<StoredMatch>,
    /// Its chat, oldest first.
    pub chat: Vec<ChatLine>,
}

/// One change to a table. Changes to its match go by the table as last saved.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// Creates or replaces the table's record.
    Save(Box<TableRecord>),
    /// Begins the table's match, with its seats.
    StartMatch(Box<MatchRecord>),
    /// Keeps this beside the match that has begun, which has it again when it is loaded.
    Excerpt(Excerpt),
    /// Adds to a log.
    Append {
        /// Where it goes.
        id: EntryId,
        /// The entry.
        entry: Entry<Value>,
    },
    /// Keeps a player's own words beside an entry, which has them again when it is loaded.
    Remark {
        /// The entry.
        id: EntryId,
        /// Whose they are.
        author: ProfileId,
        /// The words.
        text: String,
    },
    /// Notes who has taken this seat in the current match.
    Latecomer(Seat),
    /// Keeps a result, for the table's team and the people in its seats.
    File(Report, Timestamp),
    /// Adds to the chat.
    Say(ChatLine),
    /// Deletes the chat from the message with this number on.
    ClearChat(u32),
    /// Replaces what a person keeps of the table's game.
    SaveProgress {
        /// Whose it is.
        profile: ProfileId,
        /// What they keep.
        progress: Progress,
    },
    /// Marks the table's match as over, without writing the rest of its record again.
    Tally(Tally),
    /// Moves the match to history, and files its result.
    FinishMatch(Outcome),
    /// Deletes a match that will never be finished.
    AbandonMatch(MatchNumber),
    /// Removes the table, its results and its unfinished matches. Finished matches stay in history.
    Close,
}
