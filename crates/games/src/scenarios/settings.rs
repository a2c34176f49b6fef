use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, de};
use ts_rs::TS;

use super::Selection;
use super::format::{MAX_TITLE, is_default};

/// The longest Quick Round, which takes about an hour.
pub const MAX_ROUNDS: usize = 12;
const MAX_STRUCK: usize = 100;

/// What is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "scenarios/")]
pub enum Mode {
    /// A few unrelated scenarios.
    #[default]
    Quick,
    /// Scenes that branch on the group's choices.
    Story,
    /// Stories in a row, over several sittings.
    Campaign,
}

/// Whose context the content is fitted to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "scenarios/")]
pub enum Content {
    /// Nobody's.
    #[default]
    Library,
    /// The team's, when playing together.
    Team,
    /// The player's own, when playing solo.
    Me,
}

/// Whether phases have timers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "scenarios/")]
pub enum Pace {
    /// They do, except in solo play.
    #[default]
    Live,
    /// They do not.
    Relaxed,
}

/// What the starter chooses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default, deny_unknown_fields)]
#[ts(export_to = "scenarios/")]
pub struct Settings {
    /// What is played.
    pub mode: Mode,
    /// Whether one person plays, with the Panel.
    pub solo: bool,
    /// Whose context the content is fitted to.
    pub content: Content,
    /// Whether phases have timers.
    pub pace: Pace,
    /// The length of a Quick Round: from 1 to 12.
    #[serde(deserialize_with = "length")]
    pub rounds: usize,
    /// The ids of scenarios that the next Quick Round must hold.
    #[serde(deserialize_with = "ids::<_, MAX_ROUNDS>", skip_serializing_if = "is_default")]
    #[ts(as = "Option<_>", optional)]
    pub pinned: Vec<String>,
    /// The ids of scenarios never to deal.
    #[serde(deserialize_with = "ids::<_, MAX_STRUCK>", skip_serializing_if = "is_default")]
    #[ts(as = "Option<_>", optional)]
    pub struck: Vec<String>,
    /// Whether to repeat the context's setting once that is used up, and not go on to others.
    #[serde(skip_serializing_if = "is_default")]
    #[ts(as = "Option<_>", optional)]
    pub keep_setting: bool,
    /// The id of a story or campaign. Without one, the best fit is played.
    pub title: Option<String>,
    /// Whether to play a model's retelling of it.
    pub retold: bool,
    /// The content, which a server adds as the match starts. Without it, the match draws from the
    /// built-in library, and so replays only while that stays the same.
    #[serde(rename = "programme", skip_serializing_if = "Option::is_none")]
    #[schemars(skip)]
    #[ts(skip)]
    pub selection: Option<Arc<Selection>>,
}

impl Settings {
    /// Where their JSON has one scenario of a Quick Round's selection, as a JSON pointer.
    pub fn path_of_scenario(index: usize) -> String {
        format!("/programme/bill/scenarios/{index}")
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            mode: Mode::default(),
            solo: false,
            content: Content::default(),
            pace: Pace::default(),
            rounds: 3,
            pinned: Vec::new(),
            struck: Vec::new(),
            keep_setting: false,
            title: None,
            retold: false,
            selection: None,
        }
    }
}

fn length<'de, D: Deserializer<'de>>(deserializer: D) -> Result<usize, D::Error> {
    match usize::deserialize(deserializer)? {
        rounds @ 1..=MAX_ROUNDS => Ok(rounds),
        _ => Err(de::Error::custom(format_args!("it must be from 1 to {MAX_ROUNDS}"))),
    }
}

fn ids<'de, D: Deserializer<'de>, const MOST: usize>(
    deserializer: D,
) -> Result<Vec<String>, D::Error> {
    let ids = Vec::<String>::deserialize(deserializer)?;
    match ids.len() <= MOST && ids.iter().all(|id| id.len() <= MAX_TITLE) {
        true => Ok(ids),
        false => Err(de::Error::custom(format_args!("it holds up to {MOST} scenarios' ids"))),
    }
}
