//! What a level asks for.

use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Serialize, Serializer};
use ts_rs::TS;

use super::card::HIGHEST;

/// The most cards that a level asks for, which leaves one to discard.
pub const MAX_CARDS: u8 = 10;
/// The most groups that a level asks for: five pairs.
pub const MAX_NEEDS: usize = 5;

/// What makes cards a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "level10/")]
pub enum Kind {
    /// One number.
    Set,
    /// Consecutive numbers, each once.
    Run,
    /// One colour.
    Color,
    /// A run in one colour.
    ColorRun,
    /// Even numbers.
    Even,
    /// Odd numbers.
    Odd,
}

impl Kind {
    /// Every kind.
    pub const ALL: [Self; 6] =
        [Self::Set, Self::Run, Self::Color, Self::ColorRun, Self::Even, Self::Odd];

    /// Its name in a list of levels.
    pub(super) fn code(self) -> &'static str {
        ["set", "run", "color", "color_run", "even", "odd"][self as usize]
    }

    pub(super) fn is_a_run(self) -> bool {
        matches!(self, Self::Run | Self::ColorRun)
    }

    pub(super) fn smallest(self) -> u8 {
        if self.is_a_run() { 3 } else { 2 }
    }
}

/// One group that a level asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, TS)]
#[ts(export_to = "level10/")]
pub struct Need {
    /// The kind of group.
    pub kind: Kind,
    /// The fewest cards it may have.
    pub size: u8,
}

impl fmt::Display for Need {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.size;
        match self.kind {
            Kind::Set => write!(f, "a set of {size}"),
            Kind::Run => write!(f, "a run of {size}"),
            Kind::Color => write!(f, "{size} of one colour"),
            Kind::ColorRun => write!(f, "a one-colour run of {size}"),
            Kind::Even => write!(f, "{size} even numbers"),
            Kind::Odd => write!(f, "{size} odd numbers"),
        }
    }
}

/// Reads `run:3`.
impl FromStr for Need {
    type Err = &'static str;

    fn from_str(written: &str) -> Result<Self, Self::Err> {
        let read = written.split_once(':').and_then(|(code, size)| {
            let kind = Kind::ALL.into_iter().find(|kind| kind.code() == code)?;
            Some(Self { kind, size: size.parse().ok()? })
        });
        match read.ok_or(
            "a group is set, run, color, color_run, even or odd, with its size, like \"run:3\"",
        )? {
            Self { kind, size } if size < kind.smallest() => {
                Err("a run has at least 3 cards, and any other group 2")
            }
            Self { kind, size } if kind.is_a_run() && size > HIGHEST => {
                Err("that run cannot be made, since the numbers go only from 1 to 12")
            }
            need => Ok(need),
        }
    }
}

/// The groups of one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Needs {
    all: [Need; MAX_NEEDS],
    count: u8,
}

impl Needs {
    /// # Errors
    /// If there are none, or a hand could not hold them.
    pub fn new(needs: &[Need]) -> Result<Self, String> {
        let cards: usize = needs.iter().map(|need| usize::from(need.size)).sum();
        match needs.len() {
            0 => Err("it needs at least one group".into()),
            count if cards > MAX_CARDS.into() || count > MAX_NEEDS => {
                Err(format!("it takes {cards} cards, and a hand has only ten to lay down"))
            }
            _ => Ok(Self::of(needs)),
        }
    }

    const fn of(needs: &[Need]) -> Self {
        let mut all = [set(0); MAX_NEEDS];
        all.split_at_mut(needs.len()).0.copy_from_slice(needs);
        Self { all, count: needs.len() as u8 }
    }
}

impl Deref for Needs {
    type Target = [Need];

    fn deref(&self) -> &[Need] {
        &self.all[..self.count.into()]
    }
}

impl Serialize for Needs {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl fmt::Display for Needs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().enumerate().try_for_each(|(index, need)| match index {
            0 => write!(f, "{need}"),
            _ if index + 1 == self.len() => write!(f, " and {need}"),
            _ => write!(f, ", {need}"),
        })
    }
}

const fn set(size: u8) -> Need {
    Need { kind: Kind::Set, size }
}

const fn run(size: u8) -> Need {
    Need { kind: Kind::Run, size }
}

const STANDARD: [Needs; Level::COUNT as usize] = [
    Needs::of(&[set(3), set(3)]),
    Needs::of(&[set(3), run(4)]),
    Needs::of(&[set(4), run(4)]),
    Needs::of(&[run(7)]),
    Needs::of(&[run(8)]),
    Needs::of(&[run(9)]),
    Needs::of(&[set(4), set(4)]),
    Needs::of(&[Need { kind: Kind::Color, size: 7 }]),
    Needs::of(&[set(5), set(2)]),
    Needs::of(&[set(5), set(3)]),
];

/// One level of a match. In JSON it is the number that players call it by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, JsonSchema, TS)]
#[schemars(with = "u8")]
#[ts(export_to = "level10/", as = "u8")]
pub struct Level {
    pub(super) number: u8,
    pub(super) needs: Needs,
}

impl Level {
    /// How many standard levels there are.
    pub const COUNT: u8 = 10;

    /// The standard level with this number, from 1 to 10.
    pub fn new(number: u8) -> Option<Self> {
        STANDARD.get(usize::from(number).checked_sub(1)?).map(|&needs| Self { number, needs })
    }

    /// The groups that it asks for.
    pub fn needs(self) -> Needs {
        self.needs
    }
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.number)
    }
}
