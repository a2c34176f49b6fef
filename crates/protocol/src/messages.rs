//! What a table sends on its sockets.

use std::marker::PhantomData;
use std::ops::Not;

use parlor_engine::{
    AnyMatch, Lifespan, Outcome, Partnership, Refusal, Seat, SeatSet, Seating, Seed, Skill, Speech,
    Time,
};
use parlor_store::{Look, SeatKey, Status};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;
use ts_rs::TS;

use crate::{
    Absentee, NewcomerInfo, NightInfo, RegularInfo, SetAsideInfo, Standings, TableTeam,
    TeamInvitation, ToServer, VoiceMessage,
};

/// A message to a client.
#[derive(Debug, Serialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(export, export_to = "protocol/")]
#[expect(clippy::large_enum_variant, reason = "it is written out at once, and never stored")]
pub enum ToClient<'a> {
    Table(TableMessage<'a>),
    View(ViewMessage<'a>),
    /// The reply to the `ask` with this id.
    Answer {
        id: u64,
        #[ts(type = "unknown")]
        answer: Value,
    },
    /// What the hard bot would answer the view numbered `seq` with.
    Hint {
        seq: u64,
        seat: Seat,
        #[ts(type = "unknown")]
        action: Value,
    },
    /// New messages, or with `whole` all of them.
    Chat {
        lines: Vec<ChatMessage<'a>>,
        whole: bool,
    },
    /// `key` is the sender's.
    Reaction {
        key: SeatKey,
        reaction: Reaction,
    },
    Nudged {
        from: SeatKey,
        to: SeatKey,
    },
    /// The player in this seat does not get their move back.
    TakeBackRefused {
        seat: Seat,
        reason: Refusal,
    },
    Voice(VoiceMessage<'a>),
    /// From the voice peer with this id.
    Signal {
        from: u64,
        #[ts(type = "unknown")]
        data: &'a Value,
    },
    Pong,
    Synced,
    Error(ErrorMessage),
    /// The last message on a socket that should not be opened again.
    Gone {
        reason: Refusal,
    },
}

/// Who is at the table. Sent on connecting and when it changes.
#[derive(Clone, Debug, Serialize, JsonSchema, TS)]
#[ts(export_to = "protocol/")]
pub struct TableMessage<'a> {
    pub id: String,
    /// A TV that came by its own link gets it empty, unless it is to show the invitation.
    pub code: &'a str,
    pub name: Option<&'a str>,
    pub game: &'a str,
    /// The version of the rules that its match keeps or, in the lobby, that the next will have.
    pub rules_version: u32,
    pub status: Status,
    /// Tells the match on show from the table's others.
    pub match_number: Option<u64>,
    /// The host's seat, if they have one.
    pub host: Option<Seat>,
    pub host_key: Option<SeatKey>,
    /// The receiver's key, if they are a regular.
    pub your_key: Option<SeatKey>,
    /// In joining order.
    #[ts(as = "Vec<RegularInfo>")]
    pub regulars: &'a [RegularInfo],
    /// The keys of the people and bots who would play if the next match began now.
    #[ts(as = "Vec<SeatKey>")]
    pub dealt_in: &'a [SeatKey],
    /// Whether the receiver may `take_host`.
    pub may_host: bool,
    /// Whether the receiver may `abandon` the match that is under way.
    pub may_abandon: bool,
    /// The receiver's seat, unless they are watching.
    pub you: Option<Seat>,
    #[ts(as = "Vec<SeatInfo>")]
    pub seats: &'a [SeatInfo],
    pub min_players: usize,
    pub max_players: usize,
    /// Zero if everyone plays for themselves.
    pub teams: u8,
    /// Zero if the game has no partnerships.
    pub max_teams: u8,
    pub seating: Seating,
    #[ts(type = "unknown")]
    pub settings: &'a Value,
    pub lifespan: Lifespan,
    /// The story that is played there.
    pub title: Option<&'a str>,
    /// The seat of the table's owner, if they have one.
    #[serde(rename = "keeper")]
    pub owner: Option<Seat>,
    #[serde(rename = "keeper_key")]
    pub owner_key: Option<SeatKey>,
    /// Whether two people have finished a match here, after which the table is kept for years.
    pub lasts: bool,
    /// For how many seconds it would be kept if everyone went now. Null is for ever.
    pub kept_for: Option<u32>,
    /// Whether a regular must let each newcomer in.
    pub guarded: bool,
    /// For regulars: who is waiting for that.
    pub newcomers: Vec<NewcomerInfo<'a>>,
    /// For regulars: the end of the link `/tv/…`, if there is one.
    pub tv_code: Option<&'a str>,
    pub night: Option<NightInfo>,
    /// The number of the current season.
    pub season: u32,
    /// How the evening or a season went, while that is on show.
    pub recap: Option<&'a Standings>,
    /// The other games whose house rules it remembers.
    pub other_games: Vec<&'a str>,
    pub set_aside: Vec<SetAsideInfo<'a>>,
    /// Whether the finished match is from an earlier evening, so that any regular may `reopen`.
    pub left_over: bool,
    /// Whether `start` would pick one of those up.
    pub picks_up: bool,
    /// The team whose page shows the table.
    pub listed_for: Option<TableTeam<'a>>,
    /// Whether it is a Campaign between sittings.
    pub adjourned: bool,
    /// The lasting team that its results count for.
    pub belongs_to: Option<TableTeam<'a>>,
    pub team_invitation: Option<&'a TeamInvitation>,
    /// Whether people may join a match that is under way.
    pub drop_in: bool,
    pub seats_bots: bool,
    /// Whether the game has easy and hard bots, and so can give hints.
    pub graded_bots: bool,
    /// Whether the host allows them.
    pub hints: bool,
    /// Whether the host allows take-backs, if the game has them.
    pub take_backs: Option<bool>,
    /// The request that play is waiting on.
    pub take_back: Option<TakeBackInfo>,
    /// Whether a bot takes over the seat of someone who leaves the match under way.
    pub keeps_seats: bool,
    pub locked: bool,
    /// Unless the game keeps its own time.
    pub tempo: Option<TempoInfo>,
    /// Whether a big screen should leave the invitation out.
    pub hides_invitation: bool,
    /// Whether a screen is playing the table's sounds.
    #[serde(skip_serializing_if = "Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub screen_sounds: bool,
    /// How many matches have been finished here.
    pub matches_played: u32,
    /// During and after a card match.
    pub deal: Option<Deal>,
    /// For regulars: who else is asking for a seat back.
    pub claims: Vec<ClaimInfo<'a>>,
    /// For the host and the owner: who has been removed, and cannot sit down again.
    pub removed: Vec<Absentee>,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema, TS)]
#[ts(export_to = "protocol/")]
pub struct TempoInfo {
    pub stand_ins: bool,
    pub turn_seconds: Option<u16>,
    pub paused: bool,
}

/// A player's request to take back their last move.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema, TS)]
#[ts(export_to = "protocol/")]
pub struct TakeBackInfo {
    pub id: u32,
    pub seat: Seat,
    /// Who has yet to agree.
    pub awaiting: SeatSet,
    /// The others whose moves would be undone too.
    pub undoes: SeatSet,
}

#[derive(Clone, Debug, Serialize, JsonSchema, TS)]
#[ts(export_to = "protocol/")]
pub struct Deal {
    /// The match's id, for `/api/matches/{id}` once it is over.
    pub id: String,
    /// The SHA-256 of the seed.
    pub commitment: String,
    /// Once the match is over.
    #[schemars(with = "Option<String>")]
    #[ts(type = "string | null")]
    pub seed: Option<Seed>,
}

#[derive(Clone, Debug, Serialize, JsonSchema, TS)]
#[ts(export_to = "protocol/")]
pub struct ClaimInfo<'a> {
    pub id: u32,
    /// What the asker calls themselves.
    pub name: &'a str,
    /// The key of the seat that they want.
    pub key: SeatKey,
}

/// None of these can name a card or a symbol.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "protocol/")]
pub enum Reaction {
    Applause,
    Laugh,
    Wow,
    Oops,
    Hmm,
    Thanks,
}

#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export_to = "protocol/")]
pub struct SeatInfo {
    /// Stays the same when seats before it empty.
    pub key: SeatKey,
    pub name: String,
    /// Left out unless they have picked one.
    #[serde(skip_serializing_if = "Look::is_plain")]
    #[ts(as = "Option<Look>", optional)]
    pub look: Look,
    /// Whether it is a program that has joined as a bot.
    #[serde(skip_serializing_if = "Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub program: bool,
    /// Whether the person has deleted their profile, so that the name is not theirs.
    #[serde(skip_serializing_if = "Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub erased: bool,
    pub online: bool,
    pub bot: Option<Skill>,
    pub team: Option<Partnership>,
    pub left: bool,
    /// Whether a stand-in is playing for them.
    pub stand_in: bool,
    /// How many of this table's matches they have won.
    pub wins: u32,
    /// Whether they are outside the table's team. Only its members are told.
    pub guest: bool,
    /// How many milliseconds are left until they can be nudged again, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub nudge_in: Option<u32>,
}

#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export_to = "protocol/")]
pub struct ChatMessage<'a> {
    pub number: u32,
    /// The key of the author's seat.
    pub key: SeatKey,
    /// What the author is called, even once that seat has gone.
    pub name: &'a str,
    pub text: &'a str,
}

/// One viewer's picture of the match. Sent on connecting and after each change.
#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export_to = "protocol/")]
pub struct ViewMessage<'a> {
    pub seq: u64,
    /// The game time, where anything is timed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub now: Option<Time>,
    /// The game time at which the turn timer runs out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub turn_ends: Option<Time>,
    /// Set while game time waits for a phone to be passed, or for answers to a take-back.
    #[serde(skip_serializing_if = "Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub time_waits: bool,
    /// Left out while anything may be said.
    #[serde(skip_serializing_if = "Speech::is_free")]
    #[ts(as = "Option<Speech>", optional)]
    pub speech: Speech,
    pub awaiting: SeatSet,
    pub outcome: Option<Outcome>,
    #[serde(flatten)]
    #[schemars(with = "ViewerParts<'a>")]
    pub viewer_parts: PhantomData<ViewerParts<'a>>,
    #[serde(flatten)]
    #[schemars(with = "GameParts")]
    pub game_parts: PhantomData<GameParts>,
}

impl ViewMessage<'_> {
    /// All that a match can say by itself, with no table around it. `first_seq` is that of its deal.
    pub fn of(play: &dyn AnyMatch, first_seq: u64) -> Self {
        Self {
            seq: first_seq + play.length(),
            now: None,
            turn_ends: None,
            time_waits: false,
            speech: play.speech(),
            awaiting: play.awaiting(),
            outcome: play.outcome(),
            viewer_parts: PhantomData,
            game_parts: PhantomData,
        }
    }
}

/// The fields of a view that depend on who receives it, apart from those that the match writes.
#[derive(Debug, Default, Serialize, JsonSchema, TS)]
#[ts(export_to = "protocol/")]
pub struct ViewerParts<'a> {
    pub seat: Option<Seat>,
    /// An `act` that names a lower `seq` than this is stale.
    pub acted: u64,
    /// Those of the receiver's seats that may ask to take a move back, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub may_take_back: Option<SeatSet>,
    /// The seats that are played on the receiver's phone, if there are several.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub sharing: Option<SeatSet>,
    /// With `sharing`: the action that says "ready", while that is all that is awaited.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(type = "unknown", optional)]
    pub ready: Option<Value>,
    /// On connecting only: the last few public events.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(type = "Array<unknown>", optional)]
    pub recap: Option<&'a RawValue>,
    /// With `recap`: for each of its events, the `seq` of the view that brought it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub recap_seqs: Option<Vec<u64>>,
}

impl ViewerParts<'_> {
    /// As [`ViewMessage::of`].
    pub fn of(play: &dyn AnyMatch, seat: Option<Seat>, first_seq: u64) -> Self {
        let acted = first_seq + seat.map_or(0, |seat| play.last_moved(seat));
        Self { seat, acted, ..Self::default() }
    }
}

/// The fields of a view that the match writes.
#[derive(JsonSchema, TS)]
#[ts(export_to = "protocol/")]
#[expect(dead_code, reason = "it only describes what `ViewWriter::write` adds")]
pub struct GameParts {
    /// Each is legal, and can be sent back in an `act`.
    #[ts(type = "Array<unknown>")]
    actions: Vec<Value>,
    #[ts(type = "unknown")]
    view: Value,
    #[ts(type = "Array<unknown>")]
    events: Vec<Value>,
    /// The events of what a stand-in has played for the receiver since their own last move.
    #[schemars(skip_serializing_if = "Option::is_none")]
    #[ts(type = "Array<unknown>", optional)]
    stood_in: Option<Vec<Value>>,
}

/// A refusal. It carries the `seq` of the `act`, or the `id` of the `ask`, that it answers.
#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export_to = "protocol/", optional_fields)]
pub struct ErrorMessage {
    pub error: Refusal,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seq: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<u64>,
}

impl ErrorMessage {
    pub fn answering(message: Option<&ToServer>, error: Refusal) -> Self {
        match message {
            Some(ToServer::Act { seq, .. }) => Self { error, seq: Some(*seq), id: None },
            Some(ToServer::Ask { id, .. }) => Self { error, seq: None, id: Some(*id) },
            _ => Self { error, seq: None, id: None },
        }
    }
}
