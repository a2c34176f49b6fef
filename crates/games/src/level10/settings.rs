use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Card, Levels, MAX_PLAYERS};
use crate::Switch;

/// The house rules. Each default is the rule book's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default, deny_unknown_fields)]
#[ts(export_to = "level10/")]
pub struct Settings {
    /// Whom a skip hits.
    pub skip_target: SkipTarget,
    /// The levels to play.
    pub levels: Levels,
    /// How many decks there are. A second seats up to ten.
    pub decks: Decks,
    /// Who moves up after a round.
    pub advance: Advance,
    /// What settles equal lowest totals.
    pub tie: Tie,
    /// Whether a tabled wild can be traded for the card it stands for.
    pub wild_swap: Switch,
    /// Whether a group may be nothing but wilds.
    pub all_wild_groups: Switch,
    /// How a hand may be emptied.
    pub go_out: GoOut,
    /// What may start the discard pile.
    pub up_card: UpCard,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "level10/")]
pub enum SkipTarget {
    #[default]
    Next,
    Choose,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "level10/")]
pub enum Advance {
    #[default]
    Earned,
    Always,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "level10/")]
pub enum Tie {
    #[default]
    Playoff,
    Shared,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "level10/")]
pub enum GoOut {
    #[default]
    Any,
    Discard,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "level10/")]
pub enum UpCard {
    #[default]
    Keep,
    Number,
}

/// How many decks are shuffled together: 1 or 2.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(try_from = "u8", into = "u8")]
#[ts(export_to = "level10/", type = "1 | 2")]
pub enum Decks {
    #[default]
    One = 1,
    Two = 2,
}

impl Decks {
    pub fn count(self) -> usize {
        self as usize
    }

    pub fn most_players(self) -> usize {
        match self {
            Self::One => 6,
            Self::Two => MAX_PLAYERS,
        }
    }

    pub fn cards(self) -> impl Iterator<Item = Card> {
        (0..self.count()).flat_map(|_| Card::deck())
    }
}

impl From<Decks> for u8 {
    fn from(decks: Decks) -> Self {
        decks as Self
    }
}

impl TryFrom<u8> for Decks {
    type Error = &'static str;

    fn try_from(count: u8) -> Result<Self, Self::Error> {
        [Self::One, Self::Two]
            .into_iter()
            .find(|&decks| count == u8::from(decks))
            .ok_or("it must be 1 or 2")
    }
}
