//! The bodies of the routes for profiles and tables.

use parlor_engine::Tile;
use parlor_engine::{Lifespan, Refusal, Seat};
use parlor_store::{SeatKey, Status};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::{NightInfo, TeamPick, TeamSummary};

/// The body of `POST /api/profile`.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct NewName {
    pub name: String,
    /// Makes a new profile that of a bot, for good.
    #[serde(default)]
    pub bot: bool,
}

/// A name, in a request or a reply.
#[derive(Debug, Serialize, Deserialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/")]
pub struct Named {
    pub name: String,
}

/// The reply to `GET /api/profile`.
#[derive(Debug, Default, Serialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/")]
pub struct Home {
    /// The caller's name, if they have a profile.
    pub name: Option<String>,
    /// The one that they have picked, if they have.
    pub language: Option<String>,
    pub tables: Vec<TableSummary>,
    pub teams: Vec<TeamSummary>,
    /// Whether their personal context unlocks "For me".
    pub filled_in: bool,
    /// Whether they have a personal key.
    pub has_key: bool,
    /// Whether this browser is signed in as the operator too.
    pub operator: bool,
    /// The games that the shared screen draws.
    pub games: Vec<Tile>,
}

/// The reply to a request that has nothing to say.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Done {}

/// The body of `POST /api/tables`.
#[derive(Debug, Deserialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/")]
pub struct NewTable {
    pub game: String,
    #[serde(default)]
    #[ts(type = "unknown")]
    pub settings: Value,
    /// The team whose page shows it, and that a game of Scenarios is for. For that game, someone with
    /// several must say.
    #[serde(default)]
    #[schemars(with = "Option<String>")]
    #[ts(as = "Option<Option<String>>", optional)]
    pub team: TeamPick,
}

/// A table as someone who has its code may see it from outside.
#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/")]
pub struct TableSummary {
    /// Stays the same when the code is replaced. It lets nobody in.
    pub id: String,
    pub code: String,
    pub name: Option<String>,
    pub game: String,
    pub status: Status,
    pub lifespan: Lifespan,
    /// The story that is played there.
    pub title: Option<String>,
    /// Its regulars and bots, with the host first.
    pub players: Vec<String>,
    /// The caller's seat, if they have one.
    pub seat: Option<Seat>,
    /// Whether the caller is one of its regulars.
    pub regular: bool,
    /// Whether two people have finished a match there, after which it is kept for years.
    pub lasts: bool,
    /// When it will be deleted if nobody uses it, in Unix seconds.
    pub expires_at: Option<i64>,
    pub night: Option<NightInfo>,
    /// The regulars who are connected. Only lists of tables have it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub here: Option<Vec<String>>,
}

/// The reply to `GET /api/tables/{code}`.
#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/")]
pub struct Invitation {
    #[serde(flatten)]
    pub table: TableSummary,
    /// Why the caller could not take a seat now, if they could not.
    pub obstacle: Option<Refusal>,
    /// The name of the team that its results count for.
    pub team: Option<String>,
    /// The regulars who are not connected, whose places could be asked for.
    pub away: Vec<Absentee>,
    /// What has come of the caller's asking for one.
    pub claim: Option<ClaimStatus>,
    /// The key of the seat that they are waiting for.
    pub claimed: Option<SeatKey>,
}

#[derive(Clone, Debug, Serialize, JsonSchema, TS)]
#[ts(export_to = "protocol/")]
pub struct Absentee {
    pub key: SeatKey,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "protocol/")]
pub enum ClaimStatus {
    Waiting,
    Refused,
}

/// The body of `POST /api/tables/{code}/claims`.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct NewClaim {
    pub key: SeatKey,
}

/// The reply to `GET /api/address`.
#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/")]
pub struct Address {
    /// What invitation links start with, unless it is the address that the caller used.
    pub origin: Option<String>,
    /// Whether other devices can reach it.
    pub shared: bool,
    /// Whether asking again could give another, as when the operator begins to share.
    pub may_change: bool,
}

/// The query of `GET /api/tables/{code}/socket`.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct SocketQuery {
    /// Watch until you have a seat.
    pub watch: bool,
    /// Get only the public view. This needs no cookie.
    pub screen: bool,
}

/// The query of `GET /api/tables/{code}/sound`.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct SoundQuery {
    /// The caller's id in the voice call.
    pub id: u64,
}
