use std::borrow::Cow;

use serde::Serialize;

/// Why something was not done. A refusal changes nothing.
///
/// ```
/// # use parlor_engine::Refusal;
/// const TOO_HIGH: Refusal = Refusal::new("too_high", "You cannot bid more than you have.");
///
/// let bid = |amount: u32, purse: u32| TOO_HIGH.when(amount > purse);
/// assert_eq!(bid(3, 5), Ok(()));
/// assert_eq!(bid(7, 5).unwrap_err().code, "too_high");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{message}")]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "engine/"))]
pub struct Refusal {
    /// A stable name for programs, in `snake_case`.
    pub code: &'static str,
    /// A sentence that a player understands.
    pub message: Cow<'static, str>,
}

impl Refusal {
    /// The match has an outcome already.
    pub const MATCH_OVER: Self = Self::new("match_over", "This match is over.");
    /// The seat is not part of the match, or has left it.
    pub const NOT_PLAYING: Self = Self::new("not_playing", "You are not playing in this match.");
    /// The game waits for someone else.
    pub const NOT_YOUR_TURN: Self = Self::new("not_your_turn", "It is not your turn.");
    /// The action names a card that the player does not have.
    pub const CARD_NOT_HELD: Self = Self::new("card_not_held", "That card is not in your hand.");
    /// The game has no partnerships.
    pub const NO_TEAMS: Self = Self::new("no_teams", "This game is not played in teams.");
    /// The game takes no players once it has begun.
    pub const UNDER_WAY: Self =
        Self::new("match_under_way", "A match is under way. You can take a seat when it ends.");

    /// A refusal with a fixed sentence.
    pub const fn new(code: &'static str, message: &'static str) -> Self {
        Self { code, message: Cow::Borrowed(message) }
    }

    /// A refusal with a sentence written for the occasion.
    pub fn explained(code: &'static str, message: String) -> Self {
        Self { code, message: Cow::Owned(message) }
    }

    /// Refuses when `condition` holds, so that a row of guards reads as a list.
    #[inline]
    pub fn when(self, condition: bool) -> Result<(), Self> {
        if condition { Err(self) } else { Ok(()) }
    }

    /// Refuses unless `condition` holds.
    #[inline]
    pub fn unless(self, condition: bool) -> Result<(), Self> {
        self.when(!condition)
    }
}
