use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};
use ts_rs::TS;

const LETTERS: [char; 5] = ['C', 'T', 'D', 'S', 'W'];
const NOT_A_CARD: &str = "expected a card like C>T, CT>D:chatter or ?>?:accommodate";

/// A set of the five symbols, written `CT`, `*` for all or `_` for none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema, TS)]
#[serde(try_from = "String")]
#[schemars(with = "String")]
#[ts(export_to = "conversation/", as = "String")]
pub struct Symbols(u8);

impl Symbols {
    /// No symbols.
    pub const NONE: Self = Self(0);
    /// All five.
    pub const STAR: Self = Self(0b11111);

    /// Each symbol by itself, in standard order.
    pub fn each() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..LETTERS.len()).map(|index| Self(1 << index))
    }

    /// The symbols that are in both sets.
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The symbols that are in either set.
    #[must_use]
    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether the sets share a symbol.
    pub fn meets(self, other: Self) -> bool {
        self.and(other) != Self::NONE
    }

    /// Every symbol printed on `cards`.
    pub fn on(cards: &[Card]) -> Self {
        cards.iter().fold(Self::NONE, |all, card| all.or(card.face.input).or(card.face.output))
    }
}

impl fmt::Display for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NONE => f.write_str("_"),
            Self::STAR => f.write_str("*"),
            _ => Self::each()
                .zip(LETTERS)
                .filter(|(one, _)| self.meets(*one))
                .try_for_each(|(_, letter)| write!(f, "{letter}")),
        }
    }
}

impl FromStr for Symbols {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let add = |all: Self, letter| {
            Some(all.or(Self(1 << LETTERS.iter().position(|&known| known == letter)?)))
        };
        match text {
            "_" => Ok(Self::NONE),
            "*" => Ok(Self::STAR),
            _ => text
                .chars()
                .try_fold(Self::NONE, add)
                .filter(|_| !text.is_empty())
                .ok_or("the symbols are C, T, D, S and W"),
        }
    }
}

/// A card's two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    /// The left side.
    pub input: Symbols,
    /// The right side.
    pub output: Symbols,
}

impl Face {
    /// Whether `next` may follow this.
    pub fn links_to(self, next: Self) -> bool {
        self.output.meets(next.input)
    }

    /// Whether it links to itself.
    pub fn is_double(self) -> bool {
        self.links_to(self)
    }

    /// Whether one symbol is on all four sides of the pair.
    pub fn accords_with(self, next: Self) -> bool {
        self.input.and(self.output).meets(next.input.and(next.output))
    }
}

/// What a card does besides linking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Effect {
    Accommodate,
    Elaborate,
    Clarify,
    Backtrack,
    Chatter,
    Observe,
    Reconsider,
    Prepare,
    Listen,
}

const EFFECTS: [(Effect, &str); 9] = [
    (Effect::Accommodate, "accommodate"),
    (Effect::Elaborate, "elaborate"),
    (Effect::Clarify, "clarify"),
    (Effect::Backtrack, "backtrack"),
    (Effect::Chatter, "chatter"),
    (Effect::Observe, "observe"),
    (Effect::Reconsider, "reconsider"),
    (Effect::Prepare, "prepare"),
    (Effect::Listen, "listen"),
];

/// A card, written `C>T` or `CT>D:chatter`. Copies are interchangeable, so cards have no ids.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema, TS)]
#[serde(try_from = "String")]
#[schemars(with = "String")]
#[ts(export_to = "conversation/", as = "String")]
pub struct Card {
    /// A side that is filled in when played is empty until then, and is written `?`.
    pub face: Face,
    /// Its effect, if it has one.
    pub effect: Option<Effect>,
}

impl Card {
    /// Links to nothing, and nothing links to it.
    pub const FATIGUE: Self = Self::plain(Symbols::NONE, Symbols::NONE);

    /// A card with no effect.
    pub const fn plain(input: Symbols, output: Symbols) -> Self {
        Self { face: Face { input, output }, effect: None }
    }

    /// Whether it has this effect.
    pub fn has(self, effect: Effect) -> bool {
        self.effect == Some(effect)
    }

    /// Its resolved face after `previous`.
    pub fn after(self, previous: Face) -> Face {
        match self.effect {
            Some(Effect::Accommodate) => Face { input: previous.output, output: previous.input },
            Some(Effect::Elaborate) => Face { input: previous.output, ..self.face },
            _ => self.face,
        }
    }

    /// Whether `previous` links to its resolved face.
    pub fn fits_after(self, previous: Face) -> bool {
        previous.links_to(self.after(previous))
    }

    /// Which sides are filled in when it is played.
    fn blanks(effect: Option<Effect>) -> [bool; 2] {
        [
            matches!(effect, Some(Effect::Accommodate | Effect::Elaborate)),
            effect == Some(Effect::Accommodate),
        ]
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [blank_input, blank_output] = Self::blanks(self.effect);
        let side = |symbols, blank| {
            if blank && symbols == Symbols::NONE { "?".into() } else { format!("{symbols}") }
        };
        write!(
            f,
            "{}>{}",
            side(self.face.input, blank_input),
            side(self.face.output, blank_output)
        )?;
        EFFECTS
            .iter()
            .filter(|(effect, _)| self.has(*effect))
            .try_for_each(|(_, name)| write!(f, ":{name}"))
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Card {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (sides, name) =
            text.split_once(':').map_or((text, None), |(sides, name)| (sides, Some(name)));
        let find =
            |name| EFFECTS.iter().find(|(_, known)| *known == name).map(|(effect, _)| *effect);
        let effect = name.map(|name| find(name).ok_or("that is not an effect")).transpose()?;
        let (input, output) = sides.split_once('>').ok_or(NOT_A_CARD)?;
        let [blank_input, blank_output] = Self::blanks(effect);
        let side =
            |text: &str, blank| if blank && text == "?" { Ok(Symbols::NONE) } else { text.parse() };
        Ok(Self {
            face: Face { input: side(input, blank_input)?, output: side(output, blank_output)? },
            effect,
        })
    }
}

/// Both are stored and sent in their written form.
macro_rules! written_as_text {
    ($($name:ident),+) => {$(
        impl TryFrom<String> for $name {
            type Error = &'static str;

            fn try_from(text: String) -> Result<Self, Self::Error> {
                text.parse()
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    )+};
}

written_as_text!(Symbols, Card);
