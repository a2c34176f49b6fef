use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "conversation/")]
pub enum Role {
    /// The traveller, or in co-op the host.
    Player,
    /// The character, or in co-op the other person.
    Partner,
}

impl Role {
    /// Both, in the order that they shuffle and draw.
    pub const BOTH: [Self; 2] = [Self::Player, Self::Partner];

    /// The side that is not this one.
    #[must_use]
    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}
