use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use arrayvec::ArrayString;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};
use ts_rs::TS;

/// Which face of every card is read. Uno stays on the light side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "uno/")]
#[allow(missing_docs)]
pub enum Side {
    #[default]
    Light,
    Dark,
}

impl Side {
    /// The side that is not this one.
    #[must_use]
    pub fn other(self) -> Self {
        if self == Self::Light { Self::Dark } else { Self::Light }
    }

    /// This side's colours, in order.
    pub fn colors(self) -> [Color; 4] {
        use Color::*;
        [[Red, Yellow, Green, Blue], [Pink, Teal, Orange, Purple]][self as usize]
    }
}

/// A colour of either side.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS,
)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "uno/")]
#[allow(missing_docs)]
pub enum Color {
    Red,
    Yellow,
    Green,
    Blue,
    Pink,
    Teal,
    Orange,
    Purple,
}

const COLORS: usize = 8;

impl Color {
    fn all() -> impl Iterator<Item = Self> {
        Side::Light.colors().into_iter().chain(Side::Dark.colors())
    }

    /// Its position among the four colours of its side.
    pub(super) fn position(self) -> usize {
        self as usize % 4
    }

    /// The colour in the same position on `side`: red is pink, yellow is teal, and so on.
    #[must_use]
    pub fn on(self, side: Side) -> Self {
        side.colors()[self.position()]
    }

    /// The colour's name.
    pub fn name(self) -> &'static str {
        ["red", "yellow", "green", "blue", "pink", "teal", "orange", "purple"][self as usize]
    }
}

/// What a face shows apart from its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Symbol {
    Zero,
    One,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Skip,
    SkipAll,
    Reverse,
    Draw1,
    Draw2,
    Draw5,
    Flip,
    Wild,
    WildDraw2,
    WildDraw4,
    WildDrawColor,
}

/// In the order of [`Symbol`].
const SYMBOL_NAMES: [(Symbol, &str); 21] = [
    (Symbol::Zero, "0"),
    (Symbol::One, "1"),
    (Symbol::Two, "2"),
    (Symbol::Three, "3"),
    (Symbol::Four, "4"),
    (Symbol::Five, "5"),
    (Symbol::Six, "6"),
    (Symbol::Seven, "7"),
    (Symbol::Eight, "8"),
    (Symbol::Nine, "9"),
    (Symbol::Skip, "skip"),
    (Symbol::SkipAll, "skipall"),
    (Symbol::Reverse, "reverse"),
    (Symbol::Draw1, "draw1"),
    (Symbol::Draw2, "draw2"),
    (Symbol::Draw5, "draw5"),
    (Symbol::Flip, "flip"),
    (Symbol::Wild, "wild"),
    (Symbol::WildDraw2, "wild-draw2"),
    (Symbol::WildDraw4, "wild-draw4"),
    (Symbol::WildDrawColor, "wild-drawcolor"),
];

impl Symbol {
    /// The numbers, from 0.
    pub const NUMBERS: [Self; 10] = {
        use Symbol::*;
        [Zero, One, Two, Three, Four, Five, Six, Seven, Eight, Nine]
    };

    /// The number, if it is one.
    pub fn number(self) -> Option<u8> {
        (self <= Self::Nine).then_some(self as u8)
    }

    /// Whether it has no colour of its own.
    pub fn is_wild(self) -> bool {
        matches!(self, Self::Wild) || self.is_wild_draw()
    }

    /// Whether it is a wild that makes someone draw.
    pub fn is_wild_draw(self) -> bool {
        matches!(self, Self::WildDraw2 | Self::WildDraw4 | Self::WildDrawColor)
    }

    /// Whether it costs the next player cards or their turn.
    pub(super) fn hurts_next(self) -> bool {
        self.penalty().is_some() || self == Self::Skip
    }

    /// How many cards it adds to a penalty, if it starts one. A colour hunt adds none of its own.
    pub fn penalty(self) -> Option<u8> {
        match self {
            Self::WildDrawColor => Some(0),
            Self::Draw1 => Some(1),
            Self::Draw2 | Self::WildDraw2 => Some(2),
            Self::WildDraw4 => Some(4),
            Self::Draw5 => Some(5),
            _ => None,
        }
    }

    fn name(self) -> &'static str {
        SYMBOL_NAMES[self as usize].1
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Symbol {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = SYMBOL_NAMES.iter().find(|(_, name)| *name == text);
        named.map(|(symbol, _)| *symbol).ok_or(NOT_A_FACE)
    }
}

impl Serialize for Symbol {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

const NOT_A_FACE: &str = "expected a face like red-5, teal-skipall or wild-draw4";

/// One face of a card, written `red-5` or `wild-draw4`.
#[derive(Clone, Copy, PartialEq, Eq, JsonSchema, TS)]
#[schemars(with = "String")]
#[ts(export_to = "uno/", as = "String")]
pub struct Face {
    /// Wilds have none.
    pub color: Option<Color>,
    /// The number or action.
    pub symbol: Symbol,
}

impl Face {
    /// Sorts a hand: by colour, wilds last, and then by symbol.
    pub fn rank(self) -> impl Ord {
        self.index()
    }

    fn index(self) -> usize {
        let color = self.color.map_or(COLORS, |color| color as usize);
        color * SYMBOL_NAMES.len() + self.symbol as usize
    }

    /// Every view writes many of these, so each is put together only once.
    fn name(self) -> &'static str {
        static NAMES: LazyLock<Vec<ArrayString<24>>> = LazyLock::new(|| {
            let prefixes = Color::all().map(|color| format!("{}-", color.name()));
            let names = prefixes.chain([String::new()]).flat_map(|prefix| {
                SYMBOL_NAMES.map(|(_, name)| format!("{prefix}{name}").parse().expect("it fits"))
            });
            names.collect()
        });
        &NAMES[self.index()]
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Face {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let colored = Color::all()
            .find_map(|color| Some((color, text.strip_prefix(color.name())?.strip_prefix('-')?)));
        let symbol: Symbol = colored.map_or(text, |(_, symbol)| symbol).parse()?;
        let face = Self { color: colored.map(|(color, _)| color), symbol };
        if symbol.is_wild() == colored.is_none() { Ok(face) } else { Err(NOT_A_FACE) }
    }
}

impl Serialize for Face {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// A card: its light face and its dark one. It cannot be serialized, so it cannot leave the server.
/// An Uno card has the same face twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card(pub(super) [Face; 2]);

impl Card {
    /// Its face on `side`.
    pub fn face(&self, side: Side) -> Face {
        self.0[side as usize]
    }
}

/// Reads `light/dark`, or one face for both sides.
impl FromStr for Card {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (light, dark) = text.split_once('/').unwrap_or((text, text));
        Ok(Self([light.parse()?, dark.parse()?]))
    }
}
