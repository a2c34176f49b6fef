//! The bodies of Scenarios' routes.

use std::collections::BTreeMap;

use parlor_games::scenarios::insight::{RoundDetail, RoundId, TeamInsight};
use parlor_games::scenarios::{Content, Context, Source};
use parlor_protocol::MemberInfo;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A context, and the version that a save must name.
#[derive(Debug, Serialize, Deserialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/")]
pub struct Versioned {
    pub version: u32,
    pub context: Context,
}

/// The body of a save.
#[derive(Debug, Deserialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/")]
pub struct EditedContext {
    #[serde(flatten)]
    pub edited: Versioned,
    /// The model's address as the editor was shown it. Consent to any other is refused.
    #[ts(optional)]
    pub model_address: Option<String>,
}

/// The reply to reading or saving a context.
#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/")]
pub struct ContextPage {
    #[serde(flatten)]
    pub saved: Versioned,
    pub filled_in: bool,
    /// Where it would be sent, if the operator has set a model.
    pub model: Option<ModelInfo>,
}

#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export_to = "protocol/")]
pub struct ModelInfo {
    pub name: String,
    pub address: String,
    /// Where that address passes requests on to, if it is known to.
    pub passes_to: Option<String>,
}

/// The reply to `GET /api/teams/{id}/insight`.
#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/")]
pub struct InsightPage {
    /// Those who are counted.
    pub members: Vec<MemberInfo>,
    pub insight: DetailedInsight,
}

#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export_to = "protocol/")]
pub struct DetailedInsight {
    #[serde(flatten)]
    pub figures: TeamInsight,
    /// The rounds that it points to.
    pub details: BTreeMap<RoundId, RoundDetail>,
}

/// Whose shelf is meant.
#[derive(Debug, Deserialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/", optional_fields)]
pub struct ShelfQuery {
    pub content: Option<Content>,
    pub team: Option<String>,
}

/// The reply to `GET /api/scenarios/shelf`: what could be played, the best fit first.
#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/")]
pub struct Shelf {
    /// How many scenarios are left for a Quick Round.
    pub scenarios: usize,
    /// How many of those are unplayed, and in the context's setting.
    pub unplayed: usize,
    pub stories: Vec<Title>,
    pub campaigns: Vec<Title>,
    /// Unless no model writes for this context.
    pub writing: Option<WritingStatus>,
}

#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export_to = "protocol/")]
pub struct Title {
    pub id: String,
    pub title: String,
    pub intro: String,
    pub source: Source,
    /// How many of its parts a model has retold, and how many there are.
    pub retold: (usize, usize),
    /// Whether the model is at work on it.
    pub retelling: bool,
}

/// How a model is getting on with one context.
#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/")]
pub struct WritingStatus {
    /// Drafts that wait for a member to approve them.
    pub ready: usize,
    /// Whether more are on their way.
    pub busy: bool,
    /// Why the last attempt came to nothing, in a sentence.
    pub trouble: Option<String>,
    /// A name for that sentence.
    pub trouble_kind: Option<String>,
}
