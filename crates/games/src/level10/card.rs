use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};
use ts_rs::TS;

/// The highest number on a card. The lowest is 1.
pub const HIGHEST: u8 = 12;
/// How many cards one deck has.
pub const DECK_SIZE: usize = 108;

/// The colour of a number card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "level10/")]
#[allow(missing_docs)]
pub enum Color {
    Red,
    Yellow,
    Green,
    Blue,
}

impl Color {
    /// Every colour, in the order that cards sort.
    pub const ALL: [Self; 4] = [Self::Red, Self::Yellow, Self::Green, Self::Blue];

    fn letter(self) -> char {
        ['R', 'Y', 'G', 'B'][self as usize]
    }
}

/// A card's face, written `R5`, `W` or `S`. Copies are interchangeable, so cards have no ids, and
/// nothing can link a hidden card to one seen earlier. Cards sort by number, then colour.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema, TS)]
#[serde(try_from = "String")]
#[schemars(with = "String")]
#[ts(export_to = "level10/", as = "String")]
pub struct Card(u8);

impl Card {
    /// Stands for any number or colour.
    pub const WILD: Self = Self(48);
    /// Costs someone a turn, and belongs in no group.
    pub const SKIP: Self = Self(49);
    /// How many different faces there are.
    pub(super) const FACES: usize = 50;

    /// A number card, from 1 to 12.
    pub fn new(color: Color, number: u8) -> Self {
        assert!((1..=HIGHEST).contains(&number), "no card shows {number}");
        Self((number - 1) * 4 + color as u8)
    }

    /// The face with this [`index`](Self::index).
    pub(super) fn at(index: u8) -> Self {
        Self(index)
    }

    /// Every face once, in order.
    pub fn faces() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..Self::FACES as u8).map(Self)
    }

    /// All 108 cards, in order.
    pub fn deck() -> impl Iterator<Item = Self> {
        Self::faces().flat_map(|card| std::iter::repeat_n(card, card.copies()))
    }

    /// The number shown, unless this is a wild or a skip.
    pub fn number(self) -> Option<u8> {
        (self < Self::WILD).then_some(self.0 / 4 + 1)
    }

    /// The colour, unless this is a wild or a skip: theirs is decoration.
    pub fn color(self) -> Option<Color> {
        (self < Self::WILD).then_some(Color::ALL[usize::from(self.0 % 4)])
    }

    /// What the card costs if it is left in hand.
    pub fn points(self) -> u32 {
        match self.number() {
            Some(..=9) => 5,
            Some(_) => 10,
            None if self == Self::SKIP => 15,
            None => 25,
        }
    }

    pub(super) fn copies(self) -> usize {
        match self {
            Self::WILD => 8,
            Self::SKIP => 4,
            _ => 2,
        }
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.color().zip(self.number()) {
            Some((color, number)) => write!(f, "{}{number}", color.letter()),
            None => f.write_str(if *self == Self::WILD { "W" } else { "S" }),
        }
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Card {
    type Err = &'static str;

    fn from_str(code: &str) -> Result<Self, Self::Err> {
        let in_color = |color: Color| {
            let digits = code.strip_prefix(color.letter())?;
            let number = digits.parse().ok().filter(|_| !digits.starts_with(['0', '+']))?;
            (number <= HIGHEST).then(|| Self::new(color, number))
        };
        match code {
            "W" => Ok(Self::WILD),
            "S" => Ok(Self::SKIP),
            _ => Color::ALL.into_iter().find_map(in_color).ok_or("expected a card like R5, W or S"),
        }
    }
}

impl TryFrom<String> for Card {
    type Error = &'static str;

    fn try_from(code: String) -> Result<Self, Self::Error> {
        code.parse()
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
