//! The cards and dice that the shared screen can draw.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Seat;

const RANKS: [&str; 13] = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];

/// They sort with their colours alternating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Suit {
    Clubs,
    Diamonds,
    Spades,
    Hearts,
}

impl Suit {
    /// All four, in order.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Spades, Self::Hearts];

    /// Such as "clubs".
    pub fn name(self) -> &'static str {
        ["clubs", "diamonds", "spades", "hearts"][self as usize]
    }

    fn letter(self) -> char {
        ['C', 'D', 'S', 'H'][self as usize]
    }
}

/// One of the usual 52. In JSON it is its rank and its suit's letter, such as `QS` or `10H`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(into = "String", try_from = "String")]
pub struct PlayingCard {
    /// Its suit.
    pub suit: Suit,
    /// From 2 to 14, which is the ace.
    pub rank: u8,
}

impl PlayingCard {
    /// All of them, in order.
    pub fn deck() -> Vec<Self> {
        Suit::ALL
            .into_iter()
            .flat_map(|suit| (2..=14).map(move |rank| Self { suit, rank }))
            .collect()
    }
}

/// Such as "queen of spades".
impl fmt::Display for PlayingCard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match ["jack", "queen", "king", "ace"].get(usize::from(self.rank).wrapping_sub(11)) {
            Some(rank) => write!(f, "{rank} of {}", self.suit.name()),
            None => write!(f, "{} of {}", self.rank, self.suit.name()),
        }
    }
}

impl From<PlayingCard> for String {
    fn from(card: PlayingCard) -> Self {
        format!("{}{}", RANKS[usize::from(card.rank) - 2], card.suit.letter())
    }
}

impl FromStr for PlayingCard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let of_suit = |suit: Suit| {
            let written = text.strip_suffix(suit.letter())?;
            Some(Self { suit, rank: 2 + RANKS.iter().position(|rank| *rank == written)? as u8 })
        };
        Suit::ALL.into_iter().find_map(of_suit).ok_or("a card is written like QS or 10H")
    }
}

impl TryFrom<String> for PlayingCard {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

/// A colour for a card of your own. Each has a mark too, so that nobody needs to tell colours apart.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Hue {
    Red,
    Yellow,
    Green,
    Blue,
    Pink,
    Teal,
    Orange,
    Purple,
}

/// What a card or a die shows: `QS`, `die-4`, `red:7`, `:7` with no colour or, if it is hidden, `back` or `die`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "simple/"))]
pub struct Face(String);

impl Face {
    /// A card that is face down.
    pub fn back() -> Self {
        Self("back".into())
    }

    /// A die that shows from 1 to 6.
    pub fn die(pips: u8) -> Self {
        Self(format!("die-{pips}"))
    }

    /// A plain card with a number or a short word on it.
    pub fn plain(text: impl fmt::Display) -> Self {
        Self(format!(":{text}"))
    }

    /// Likewise, in a colour.
    pub fn coloured(hue: Hue, text: impl fmt::Display) -> Self {
        Self(format!("{}:{text}", format!("{hue:?}").to_lowercase()))
    }

    fn hidden(&self) -> Self {
        if self.0.starts_with("die") { Self("die".into()) } else { Self::back() }
    }
}

impl From<PlayingCard> for Face {
    fn from(card: PlayingCard) -> Self {
        Self(card.into())
    }
}

/// A face as it lies on the table.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "simple/", optional_fields))]
pub struct Card {
    pub(super) face: Face,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) seat: Option<Seat>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>", optional))]
    lit: bool,
}

impl Card {
    /// Just the face.
    pub fn new(face: impl Into<Face>) -> Self {
        Self { face: face.into(), seat: None, lit: false }
    }

    /// Says who put it there. In the middle of the table, their name is then under it.
    #[must_use]
    pub fn by(self, player: usize) -> Self {
        Self { seat: Some(Seat::at(player)), ..self }
    }

    /// Makes it stand out if `lit`. When a row is cleared, its cards go to whoever put the lit one there.
    #[must_use]
    pub fn lit(self, lit: bool) -> Self {
        Self { lit, ..self }
    }

    pub(super) fn hidden(&self) -> Self {
        Self::new(self.face.hidden())
    }
}

impl<F: Into<Face>> From<F> for Card {
    fn from(face: F) -> Self {
        Self::new(face)
    }
}
