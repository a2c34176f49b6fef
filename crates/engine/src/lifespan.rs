use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How long an unfinished match is kept while nobody plays it, unless its table lasts longer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "engine/"))]
#[non_exhaustive]
pub enum Lifespan {
    /// No longer than a lobby is.
    Evening,
    /// Long enough to be played over days.
    #[default]
    Weeks,
    /// For good. It is played in sittings, by a roster of people.
    Campaign,
    /// For good. It is one person's own story, and a profile has only one.
    Personal,
}

impl Lifespan {
    /// Whether its table never expires.
    pub fn is_lasting(self) -> bool {
        matches!(self, Self::Campaign | Self::Personal)
    }
}
