//! What goes over the wire. The client's types are generated from these; `docs/protocol.md` is the
//! guide.

mod teams;

use parlor_engine::{Lifespan, Outcome, Refusal, Seat, SeatSet, Seating, Skill, Team, Time};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;
use ts_rs::TS;

pub use teams::*;

/// A message from a client.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(export, export_to = "protocol/")]
pub enum ToServer {
    /// Makes a move in answer to the view numbered `seq`.
    Act {
        seq: u64,
        #[ts(type = "unknown")]
        action: Value,
    },
    /// Asks the game something about the sender's own view. Nobody else can tell.
    Ask {
        id: u64,
        #[ts(type = "unknown")]
        question: Value,
    },
    /// Asks for a `pong`, because a page cannot see the socket's own pings.
    Ping,
    /// Gives up the seat for good.
    Leave,
    /// Says something to everyone who has a seat.
    Chat { text: String },
    /// Offers everyone who has a seat a place in this team of the sender's.
    InviteToTeam { team: String },
    /// Makes the sender the host of a Campaign's next sitting, with a new code.
    OpenSitting,
    /// Host: stops a Campaign for today.
    EndSitting,
    /// Host: starts a match, from the lobby or after the last one.
    Start,
    /// Host of a personal table: gives up the match for a new one.
    StartOver,
    /// Host: goes back to the lobby after a match.
    Reopen,
    /// Host: replaces the house rules.
    SetRules {
        #[ts(type = "unknown")]
        settings: Value,
    },
    /// Host: seats a bot.
    AddBot {
        #[serde(default)]
        skill: Skill,
    },
    /// Host: splits everyone evenly into this many teams, at random. Zero turns teams off.
    SplitTeams { teams: u8 },
    /// Moves the seat with this key to a team. Only the host may move someone else.
    PickTeam { key: u32, team: Team },
    /// Host: says how the turn order is drawn.
    SetSeating { seating: Seating },
    /// Keeper: removes the player whose seat has this key.
    Remove { key: u32 },
    /// Host: turns newcomers away, or lets them in again.
    Lock { locked: bool },
    /// Host: makes the old code and link useless.
    ReplaceCode,
    /// Keeper: closes the table for everyone.
    Close,
}

/// A message to a client.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(export, export_to = "protocol/")]
pub enum ToClient<'a> {
    Table(TableMessage<'a>),
    View(ViewMessage<'a>),
    /// The reply to the `ask` with this id.
    Answer {
        id: u64,
        #[ts(type = "unknown")]
        answer: Value,
    },
    /// New messages, or with `whole` all of them.
    Chat {
        lines: Vec<ChatMessage<'a>>,
        whole: bool,
    },
    Pong,
    Error(ErrorMessage),
    /// The last message on a socket that should not be opened again.
    Gone {
        reason: Refusal,
    },
}

/// Who is at the table. Sent on connecting and when it changes.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(export_to = "protocol/")]
pub struct TableMessage<'a> {
    pub id: String,
    pub code: &'a str,
    pub game: &'a str,
    #[ts(type = "'lobby' | 'playing' | 'finished'")]
    pub status: &'static str,
    pub host: Seat,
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
    /// Who may remove people and close the table: a Campaign's starter, and otherwise the host.
    pub keeper: Seat,
    /// Whether it is a Campaign between sittings.
    pub adjourned: bool,
    /// The lasting team that its results count for.
    pub belongs_to: Option<TableTeam<'a>>,
    pub team_invitation: Option<&'a TeamInvitation>,
    /// Whether people may join a match that is under way.
    pub drop_in: bool,
    pub seats_bots: bool,
    /// Whether a bot takes over the seat of someone who leaves the match under way.
    pub keeps_seats: bool,
    pub locked: bool,
}

#[derive(Debug, Serialize, TS)]
#[ts(export_to = "protocol/")]
pub struct SeatInfo {
    /// Stays the same when seats before it empty.
    pub key: u32,
    pub name: String,
    pub online: bool,
    pub bot: Option<Skill>,
    pub team: Option<Team>,
    pub left: bool,
    /// Whether they are outside the table's team. Only its members are told.
    pub guest: bool,
}

#[derive(Debug, Serialize, TS)]
#[ts(export_to = "protocol/")]
pub struct ChatMessage<'a> {
    pub number: u32,
    /// The key of the author's seat.
    pub key: u32,
    pub text: &'a str,
}

/// One viewer's picture of the match. Sent on connecting and after each change.
#[derive(Debug, Serialize, TS)]
#[ts(export_to = "protocol/")]
pub struct ViewMessage<'a> {
    pub seq: u64,
    pub seat: Option<Seat>,
    /// An `act` that names a lower `seq` than this is stale.
    pub acted: u64,
    /// The game time, while the game has a deadline.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub now: Option<Time>,
    pub awaiting: SeatSet,
    #[ts(type = "Array<unknown>")]
    pub actions: &'a RawValue,
    #[ts(type = "unknown")]
    pub view: &'a RawValue,
    #[ts(type = "Array<unknown>")]
    pub events: &'a RawValue,
    /// On connecting only: the last few public events.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(type = "Array<unknown>", optional)]
    pub recap: Option<&'a RawValue>,
    pub outcome: Option<Outcome>,
}

/// A refusal. It carries the `seq` of the `act`, or the `id` of the `ask`, that it answers.
#[derive(Debug, Serialize, TS)]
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

/// The body of `POST /api/profile`, and its reply.
#[derive(Debug, Serialize, Deserialize, TS)]
#[ts(export, export_to = "protocol/")]
pub struct Named {
    pub name: String,
}

/// The reply to `GET /api/profile`.
#[derive(Debug, Default, Serialize, TS)]
#[ts(export, export_to = "protocol/")]
pub struct Home {
    /// The caller's name, if they have a profile.
    pub name: Option<String>,
    pub tables: Vec<TableSummary>,
    pub teams: Vec<TeamSummary>,
    /// Whether their personal context unlocks "For me".
    pub filled_in: bool,
}

/// The reply to a request that has nothing to say.
#[derive(Debug, Serialize)]
pub struct Done {}

/// The body of `POST /api/tables`.
#[derive(Debug, Deserialize, TS)]
#[ts(export, export_to = "protocol/")]
pub struct NewTable {
    pub game: String,
    #[serde(default)]
    #[ts(type = "unknown")]
    pub settings: Value,
    /// The id of the team that a game of Scenarios is for. Only someone with several must say.
    #[ts(optional)]
    pub team: Option<String>,
}

/// A table as someone who has its code may see it from outside.
#[derive(Debug, Serialize, TS)]
#[ts(export, export_to = "protocol/")]
pub struct TableSummary {
    /// Stays the same when the code is replaced. It lets nobody in.
    pub id: String,
    pub code: String,
    pub game: String,
    #[ts(type = "'lobby' | 'playing' | 'finished'")]
    pub status: &'static str,
    pub lifespan: Lifespan,
    /// The story that is played there.
    pub title: Option<String>,
    /// The host first.
    pub players: Vec<String>,
    /// The caller's seat, if they have one.
    pub seat: Option<Seat>,
}

/// The reply to `GET /api/tables/{code}`.
#[derive(Debug, Serialize, TS)]
#[ts(export, export_to = "protocol/")]
pub struct Invitation {
    #[serde(flatten)]
    pub table: TableSummary,
    /// Why the caller could not take a seat now, if they could not.
    pub obstacle: Option<Refusal>,
    /// The name of the team that its results count for.
    pub team: Option<String>,
}

/// The reply to `GET /api/address`.
#[derive(Debug, Serialize, TS)]
#[ts(export, export_to = "protocol/")]
pub struct Address {
    /// What invitation links start with, unless it is the address that the caller used.
    pub origin: Option<String>,
    /// Whether other devices can reach it.
    pub shared: bool,
}
