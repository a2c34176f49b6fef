use std::ops::Not;

use parlor_engine::Seat;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Color, Face, Handle, Side};

/// Something a player does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(export_to = "uno/")]
#[allow(missing_docs)]
pub enum Action {
    /// Plays a card, stacks it on a penalty, or jumps in with it.
    Play(Play),
    /// Draws on a normal turn.
    Draw,
    /// Ends the turn after drawing, or when there is nothing to draw.
    Pass,
    /// Draws the pending penalty.
    Take,
    /// Disputes a wild draw card.
    Challenge,
    /// Names the colour of a wild that was turned up or uncovered.
    Choose { color: Color },
    /// Calls UNO.
    Call,
    /// Catches an opponent who has one card and has not called.
    Catch,
    /// Asks for the next round.
    Ready,
}

/// A card, with everything that goes with playing it, so that the table never waits on half a play.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(export_to = "uno/", optional_fields)]
pub struct Play {
    /// The card.
    pub card: Handle,
    /// The colour that a wild names.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub color: Option<Color>,
    /// Whom a 7 swaps hands with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target: Option<Seat>,
    /// Calls UNO with the play.
    #[serde(default, skip_serializing_if = "Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub uno: bool,
    /// Makes it a jump-in, on the play with this number. The loser of a race keeps their card.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub jump: Option<u32>,
}

impl Play {
    /// Just the card.
    pub fn of(card: Handle) -> Self {
        Self { card, color: None, target: None, uno: false, jump: None }
    }
}

/// Why cards were drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "uno/")]
pub enum Why {
    Turn,
    Penalty,
    Hunt,
    Caught,
    FalseCatch,
}

/// Something that happened. Only `shown` and `too_late` are private.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(export_to = "uno/")]
#[allow(missing_docs)]
pub enum Event {
    /// A round was dealt, and this card turned up.
    Dealt { round: u32, card: Face },
    /// A player is about to play out of turn.
    Jumped { seat: Seat },
    /// A player played a card, and has `left` more.
    Played { seat: Seat, card: Face, left: u8 },
    /// A player named a colour.
    Chose { seat: Seat, color: Color },
    /// A player drew cards.
    Drew { seat: Seat, count: u8, why: Why },
    /// A player ended their turn without playing.
    Passed { seat: Seat },
    /// A player missed a turn.
    Skipped { seat: Seat },
    /// The direction of play changed.
    Reversed,
    /// Every card turned over.
    Flipped { side: Side },
    /// Two players swapped hands.
    Swapped { seat: Seat, with: Seat },
    /// Every hand moved one seat.
    Rotated,
    /// A wild draw card was disputed.
    Challenged { seat: Seat, accused: Seat, honest: bool },
    /// The hand of the accused as it was. Only the challenger is told.
    Shown { seat: Seat, cards: Vec<Face> },
    /// A player called UNO.
    Called { seat: Seat },
    /// A player who had not called was caught.
    Caught { seat: Seat, by: Seat },
    /// A player pressed Caught with nobody to catch.
    Missed { seat: Seat },
    /// A press came just after a window closed. Only the one who pressed is told.
    TooLate,
    /// The discards became the deck.
    Reshuffled,
    /// A player's last move was undone, with all since.
    TookBack { seat: Seat },
    /// The round is over.
    RoundEnded,
    /// A player is ready for the next round.
    Ready { seat: Seat },
    /// A player left for good.
    Left { seat: Seat },
    /// A partner left, and a bot has their hand.
    HandedOver { seat: Seat },
}
