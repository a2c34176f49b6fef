//! The content of one match. It is copied into the setup, so no change to the library can break a
//! stored match.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Habit;
use super::format::{Campaign, Scenario};

/// All that a match takes from outside.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Selection {
    /// What is played.
    #[serde(rename = "bill")]
    pub works: Works,
    /// In solo play: the player's latest rounds, oldest first, for the Mirror.
    pub habits: Vec<Habit>,
}

/// What is played, with every placeholder filled in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Works {
    /// A Quick Round's scenarios in order, with spares for skips.
    Scenarios(Vec<Sourced<Scenario>>),
    /// A campaign, or a story as a campaign of one chapter.
    Tale {
        /// As its author wrote it.
        original: Box<Sourced<Campaign>>,
        /// The same in a model's words.
        retold: Option<Box<Sourced<Campaign>>>,
        /// The endings that any of the players has reached before.
        endings_seen: Vec<String>,
    },
}

/// A work, and where it comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Sourced<T> {
    pub work: T,
    pub source: Source,
}

/// Where a work comes from, as its card must say.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(export_to = "scenarios/")]
#[allow(missing_docs)]
pub enum Source {
    /// The library, with the setting, topics and keywords that matched a context, if any did.
    Library { matched: Vec<String> },
    /// A member of the team wrote it, or approved a model's draft. In solo play, the player did.
    Own { author: Option<String>, model: Option<String> },
    /// It was such a one, and its author has erased their profile.
    Erased,
    /// A model wrote it from a context, and Parlor 0.1.0 dealt it unread.
    Written { model: String },
    /// A model rewrote a library work's prose.
    Retold { model: String },
}

impl Source {
    /// What matched is part of a context, so only someone playing alone with their own is told.
    pub(super) fn shown(&self, is_own: bool) -> Self {
        match self {
            Self::Library { .. } if !is_own => Self::Library { matched: Vec::new() },
            source => source.clone(),
        }
    }
}
