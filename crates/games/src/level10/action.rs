use arrayvec::ArrayVec;
use parlor_engine::Seat;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::level::MAX_NEEDS;
use super::{Card, Cards, Color};

/// Something a player does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[ts(export_to = "level10/")]
#[allow(missing_docs)]
pub enum Action {
    /// Takes the top card of a pile.
    Draw { from: Pile },
    /// Tables every group of the player's level.
    LayDown {
        #[schemars(with = "Vec<Meld>")]
        #[ts(as = "Vec<Meld>")]
        groups: Box<ArrayVec<Meld, MAX_NEEDS>>,
    },
    /// Adds cards to the tabled group with this index. Spare wilds go to a run's high end by default.
    Hit {
        group: usize,
        cards: Cards,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        wild_end: Option<End>,
    },
    /// Trades a card for a tabled wild that stands for it.
    Swap { group: usize, card: Card },
    /// Ends the turn. Where skips are aimed, `target` says at whom.
    Discard {
        card: Card,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        target: Option<Seat>,
    },
    /// Asks for the next round.
    Ready,
}

/// One of the two piles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "level10/")]
pub enum Pile {
    /// Face down.
    Deck,
    /// Face up.
    Discard,
}

/// An end of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "level10/")]
#[allow(missing_docs)]
pub enum End {
    Low,
    High,
}

/// Cards put forward as a group, with what the player declares where wilds leave a choice.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(export_to = "level10/", optional_fields)]
pub struct Meld {
    /// The cards, in any order.
    pub cards: Cards,
    /// A run's lowest number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<u8>,
    /// A set's number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<u8>,
    /// The colour of a colour group, or of a run in one colour.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub color: Option<Color>,
}

impl From<Cards> for Meld {
    fn from(cards: Cards) -> Self {
        Self { cards, start: None, number: None, color: None }
    }
}

/// Something that happened.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(export_to = "level10/")]
#[allow(missing_docs)]
pub enum Event {
    /// A round was dealt.
    Dealt { round: u32, opener: Seat },
    /// A player drew from the deck.
    Drew { seat: Seat },
    /// The card just drawn from the deck. Only the player who drew is told.
    Received { card: Card },
    /// A player took the top discard.
    Took { seat: Seat, card: Card },
    /// The discards became the deck.
    Reshuffled,
    /// A player tabled their level.
    LaidDown { seat: Seat },
    /// A player added cards to a group.
    Hit { seat: Seat, group: usize, cards: Cards },
    /// A player traded a card for a tabled wild.
    Swapped { seat: Seat, group: usize, card: Card },
    /// A player ended their turn.
    Discarded { seat: Seat, card: Card },
    /// A player will lose their next turn.
    Marked { seat: Seat },
    /// A player lost a turn.
    Skipped { seat: Seat },
    /// A player's last move was undone, with all since.
    TookBack { seat: Seat },
    /// The round is over. If nobody went out, it was blocked.
    RoundEnded { went_out: Option<Seat> },
    /// A player is ready for the next round.
    Ready { seat: Seat },
    /// A player left for good.
    Left { seat: Seat },
}
