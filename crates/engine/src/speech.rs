use schemars::JsonSchema;
use serde::Serialize;

/// What a game's rules let the players say to each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "engine/"))]
#[non_exhaustive]
pub enum Speech {
    /// Anything.
    #[default]
    Free,
    /// Only the table's quick reactions.
    Reactions,
    /// Nothing.
    Silent,
}

impl Speech {
    /// Whether anything may be said.
    pub fn is_free(&self) -> bool {
        *self == Self::Free
    }
}
