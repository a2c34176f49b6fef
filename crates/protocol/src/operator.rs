//! The operator's page: sharing, invitations, and the people who play here.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The reply to `GET /api/operator`.
#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/")]
pub struct OperatorPage {
    /// Unless the server has a public address of its own.
    pub sharing: Option<Sharing>,
    /// Whether anyone may create tables and teams.
    pub open: bool,
    /// How many welcome links work.
    pub welcomes: usize,
    /// How many browsers are signed in as the operator.
    pub browsers: usize,
    /// Whether the page may stop the server.
    pub can_stop: bool,
}

/// How far sharing through a tunnel has got.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[serde(tag = "state", rename_all = "snake_case")]
#[ts(export_to = "protocol/")]
pub enum Sharing {
    Off,
    /// Neither program was found. Sharing goes on by itself once this command has been run.
    NeedsProgram {
        command: String,
    },
    Starting {
        carrier: Option<Carrier>,
    },
    /// The link has answered. `trouble` says what has gone wrong since.
    Open {
        carrier: Carrier,
        origin: String,
        trouble: Option<String>,
    },
    /// There is no link that works, and Parlor keeps trying.
    Failing {
        carrier: Carrier,
        trouble: String,
    },
}

/// Whose tunnel it is. Tailscale's address lasts, and Cloudflare's is new each time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "protocol/")]
pub enum Carrier {
    Tailscale,
    Cloudflare,
}

/// The body of `POST /api/operator/sign-in`.
#[derive(Deserialize, JsonSchema)]
pub struct OperatorLink {
    pub secret: String,
}

/// The query of `GET /api/operator/people`.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct PeopleQuery {
    /// Part of a name, in any case.
    pub name: String,
}

/// Its reply.
#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/")]
pub struct People {
    /// The most recently seen first.
    pub people: Vec<Person>,
    /// Whether others match too.
    pub more: bool,
}

#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export_to = "protocol/")]
pub struct Person {
    pub id: String,
    pub name: String,
    /// When they first came, in Unix seconds.
    pub created_at: i64,
    /// Roughly when they were last here.
    pub seen_at: i64,
    /// How many tables they are a regular at, or would be if they signed in.
    pub tables: usize,
    /// How many of those are theirs.
    pub owned: usize,
    /// How many teams they are in.
    pub teams: usize,
    /// Whether the caller's browser is signed in as them.
    pub you: bool,
}
