//! Teams.

use parlor_store::Status;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::TableSummary;

/// Which team a game is for: left out, null, or a team's id.
#[derive(Debug, Default, Deserialize)]
#[serde(from = "Option<String>")]
pub enum TeamPick {
    #[default]
    Usual,
    Nobody,
    Named(String),
}

impl From<Option<String>> for TeamPick {
    fn from(id: Option<String>) -> Self {
        id.map_or(Self::Nobody, Self::Named)
    }
}

/// A team in a list of one's own.
#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/")]
pub struct TeamSummary {
    pub id: String,
    pub name: String,
    pub members: usize,
    /// The owner's name.
    pub owner: String,
    /// Whether the caller is the owner.
    pub owned: bool,
    /// Whether its profile unlocks "For our team".
    pub filled_in: bool,
}

/// A team as its members see it.
#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/")]
pub struct TeamPage {
    pub id: String,
    pub name: String,
    /// The end of the link `/invite/…`.
    pub invitation: String,
    pub members: Vec<MemberInfo>,
    /// The keys of the owner and of the caller.
    pub owner: u32,
    pub you: u32,
    /// Whether the caller keeps out of the team's figures.
    pub hidden: bool,
    /// The tables that are shown to its members.
    pub tables: Vec<TableSummary>,
    /// For the owner alone, who may delete them. They carry no code.
    pub campaigns: Vec<CampaignInfo>,
}

#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export_to = "protocol/")]
pub struct MemberInfo {
    pub key: u32,
    pub name: String,
}

#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export_to = "protocol/")]
pub struct CampaignInfo {
    pub id: String,
    pub title: Option<String>,
    pub status: Status,
    pub players: Vec<String>,
}

/// The body of `PATCH /api/teams/{id}`. Only `hidden` is open to every member.
#[derive(Debug, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(export, export_to = "protocol/", optional_fields)]
pub struct TeamChange {
    pub name: Option<String>,
    /// The key of the member to hand it over to.
    pub owner: Option<u32>,
    /// Makes the old link useless.
    pub new_invitation: Option<bool>,
    /// Keeps the caller out of the team's figures, or puts them back.
    pub hidden: Option<bool>,
}

/// A table's team, as someone at that table may know it.
#[derive(Clone, Debug, Serialize, JsonSchema, TS)]
#[ts(export_to = "protocol/")]
pub struct TableTeam<'a> {
    pub name: &'a str,
    /// For members alone.
    pub id: Option<String>,
}

/// An offer of a place in a team.
#[derive(Clone, Debug, Serialize, JsonSchema, TS)]
#[ts(export_to = "protocol/")]
pub struct TeamInvitation {
    pub name: String,
    /// The end of the link `/invite/…`.
    pub secret: String,
}

/// The reply to `GET /api/invitations/{secret}`.
#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/")]
pub struct TeamInvitationPage {
    pub name: String,
    /// The team's id, if the caller is a member.
    pub id: Option<String>,
}
