use std::borrow::Cow;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Map, Value};

use crate::json::to_value;

/// Why something was not done. A refusal changes nothing.
///
/// ```
/// # use parlor_engine::Refusal;
/// const TOO_HIGH: Refusal = Refusal::new("bad_bid.too_high", "You cannot bid more than you have.");
///
/// let bid = |amount: u32, purse: u32| TOO_HIGH.when(amount > purse);
/// assert_eq!(bid(3, 5), Ok(()));
/// assert_eq!(bid(7, 5).unwrap_err().code, "bad_bid");
/// ```
#[derive(Clone, Debug, Eq, Serialize, thiserror::Error, JsonSchema)]
#[error("{message}")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "engine/"))]
#[non_exhaustive]
pub struct Refusal {
    /// A stable name for programs, in `snake_case`.
    pub code: &'static str,
    /// Names its sentence. It is the code or, where that has several sentences, `code.which`.
    pub key: &'static str,
    /// What fills the sentence's blanks, if it has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(type = "Record<string, unknown>", optional))]
    // With a `Box`, every guard that passes would call a destructor, and games play a tenth slower.
    pub args: Option<Arc<Map<String, Value>>>,
    /// The sentence in English, for a player.
    pub message: Cow<'static, str>,
}

/// A [`Refusal`] whose sentence has blanks. Each is filled from the variable of its name.
///
/// ```
/// let purse = 5;
/// let refusal = parlor_engine::refusal!("bad_bid", "You have only {purse} coins.", purse);
/// assert_eq!(refusal.message, "You have only 5 coins.");
/// assert_eq!(refusal.args.unwrap()["purse"], 5);
/// ```
#[macro_export]
macro_rules! refusal {
    ($key:literal, $sentence:literal, $($blank:ident),+ $(,)?) => {
        // With `concat!`, a blank that is not listed fails to compile.
        $crate::Refusal::with_message($key, format!(concat!($sentence), $($blank = $blank),+))
            $(.with_arg(stringify!($blank), &$blank))+
    };
}

/// Sentences are never compared.
impl PartialEq for Refusal {
    fn eq(&self, other: &Self) -> bool {
        (self.key, &self.args) == (other.key, &other.args)
    }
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
    pub const NO_PARTNERSHIPS: Self = Self::new("no_teams", "This game is not played in teams.");
    /// The game takes no players once it has begun.
    pub const UNDER_WAY: Self =
        Self::new("match_under_way", "A match is under way. You can take a seat when it ends.");
    /// The game has no [`TakeBacks`](crate::optional::TakeBacks).
    pub const NO_TAKE_BACKS: Self = Self::new("no_take_backs", "This game has no take-backs.");
    /// A move is final, because a card has been drawn.
    pub const DRAWN_SINCE: Self = Self::new(
        "cannot_take_back.draw",
        "It is too late to take that back: someone has seen a card from the deck.",
    );
    /// A move is final, because its round is over.
    pub const ROUND_ENDED_SINCE: Self = Self::new(
        "cannot_take_back.round",
        "It is too late to take that back: the round has ended.",
    );

    /// A refusal with a fixed sentence. One key always has the same sentence.
    pub const fn new(key: &'static str, sentence: &'static str) -> Self {
        Self { code: code_of(key), key, args: None, message: Cow::Borrowed(sentence) }
    }

    /// A refusal whose blanks are filled already. [`refusal!`] is the usual way to make one.
    pub fn with_message(key: &'static str, message: String) -> Self {
        Self { message: Cow::Owned(message), ..Self::new(key, "") }
    }

    /// Notes what one blank was filled with.
    #[must_use]
    pub fn with_arg(mut self, blank: &str, value: &impl Serialize) -> Self {
        Arc::make_mut(self.args.get_or_insert_default()).insert(blank.into(), to_value(value));
        self
    }

    /// Refuses when `condition` holds, so that a row of guards reads as a list.
    #[inline(always)]
    pub fn when(self, condition: bool) -> Result<(), Self> {
        if condition {
            rarely();
            return Err(self);
        }
        Ok(())
    }

    /// Refuses unless `condition` holds.
    #[inline(always)]
    pub fn unless(self, condition: bool) -> Result<(), Self> {
        self.when(!condition)
    }
}

/// Or the compiler takes what follows a row of guards for seldom reached, and inlines nothing there.
#[cold]
#[inline]
fn rarely() {}

const fn code_of(key: &str) -> &str {
    let mut end = 0;
    while end < key.len() && key.as_bytes()[end] != b'.' {
        end += 1;
    }
    key.split_at(end).0
}
