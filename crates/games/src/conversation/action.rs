use std::time::Duration;

use parlor_engine::Seat;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Card, Role};

/// Something a person does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[ts(export_to = "conversation/")]
#[allow(missing_docs)]
pub enum Action {
    /// Plays the card at this index of the hand: at the end of the row, or a Clarify at a gap.
    Play {
        card: usize,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        gap: Option<usize>,
    },
    /// Takes this card from the deck, after Prepare.
    Pick { card: Card },
    /// For bots: the NPC's Chatter fallback, which draws on the game's generator. Never offered.
    PlayAny,
    /// For bots: the NPC's way with Prepare, likewise.
    PickAny,
    /// Puts the offered card at index `take` in place of one's own at index `replace`.
    Swap { take: usize, replace: usize },
    /// Co-op: picks a deck by its id.
    ChooseDeck { deck: String },
    /// Journey: follows a road to this town.
    Travel { to: String },
    /// Journey: starts a conversation with someone here, or with the goat.
    Talk { with: String },
    /// Journey: makes the rest of it harder, before the first trip sets out.
    TakeHardRoad,
    /// Journey: spends a day at the inn.
    Rest,
    /// Journey: ends the trip, at home.
    EndTrip,
    /// Journey: overwrites one's card at this index with the one that a quiet mile showed.
    Copy { replace: usize },
    /// Journey: leaves a conversation, which fails it.
    WalkAway,
    /// Journey: goes on from a finished conversation, or declines a road event.
    Continue,
}

/// Something that happened.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(export_to = "conversation/")]
#[allow(missing_docs)]
pub enum Event {
    /// A conversation began.
    Opened,
    /// A card reached the row, with this resolved face.
    Played { by: Role, card: Card, accord: bool },
    /// A Backtrack returned this many cards.
    Backtracked { cards: usize },
    /// An Accord saved a mismatch. This was the row, and its first `kept` cards stay.
    Collapsed { row: Vec<RowCard>, kept: usize },
    /// A sequence ended in a concordance or a discordance. This was the row.
    Closed { row: Vec<RowCard>, concord: bool },
    /// Listen brought a card that fits, and put one from the hand under the deck. Only that side is told.
    Helped { card: Card, returned: Card },
    /// Listen found no card that fits, in the hand or the deck. Only that side is told.
    Unhelped,
    /// The conversation is over.
    Ended { success: bool },
    /// Co-op: a secret choice of deck or swap is in.
    Chose { seat: Seat },
    /// Journey: days passed, and brought this much Fatigue.
    DaysPassed { days: u8, fatigue: u8 },
    /// Journey: this much Fatigue was removed.
    Refreshed { fatigue: u8 },
}

impl Event {
    /// How long a computer partner holds back afterwards, so that people see a row end.
    pub(super) fn pause(&self) -> Option<Duration> {
        matches!(self, Self::Collapsed { .. } | Self::Closed { .. })
            .then_some(Duration::from_millis(1900))
    }
}

/// A card in the row.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "conversation/")]
pub struct RowCard {
    /// Its resolved face, with its effect.
    pub card: Card,
    /// Who played it. Nobody played the opening anchor.
    pub by: Option<Role>,
    /// Whether it carries an Accord.
    pub accord: bool,
}
