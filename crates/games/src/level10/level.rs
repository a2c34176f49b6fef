use std::fmt;

use serde::Serialize;
use ts_rs::TS;

/// The most groups that a level asks for.
pub const MAX_NEEDS: usize = 2;

/// What makes cards a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "level10/")]
pub enum Kind {
    /// One number.
    Set,
    /// Consecutive numbers, each once.
    Run,
    /// One colour.
    Color,
}

/// One group that a level asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "level10/")]
pub struct Need {
    /// The kind of group.
    pub kind: Kind,
    /// The fewest cards it may have.
    pub size: u8,
}

impl fmt::Display for Need {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            Kind::Set => write!(f, "a set of {}", self.size),
            Kind::Run => write!(f, "a run of {}", self.size),
            Kind::Color => write!(f, "{} of one colour", self.size),
        }
    }
}

const fn set(size: u8) -> Need {
    Need { kind: Kind::Set, size }
}

const fn run(size: u8) -> Need {
    Need { kind: Kind::Run, size }
}

const LEVELS: [&[Need]; Level::COUNT as usize] = [
    &[set(3), set(3)],
    &[set(3), run(4)],
    &[set(4), run(4)],
    &[run(7)],
    &[run(8)],
    &[run(9)],
    &[set(4), set(4)],
    &[Need { kind: Kind::Color, size: 7 }],
    &[set(5), set(2)],
    &[set(5), set(3)],
];

/// One of the ten levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "level10/")]
pub struct Level(u8);

impl Level {
    /// How many levels there are.
    pub const COUNT: u8 = 10;

    /// The level with this number, from 1 to 10.
    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::COUNT).contains(&number).then_some(Self(number))
    }

    /// The level's number.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The groups that it asks for.
    pub fn needs(self) -> &'static [Need] {
        LEVELS[usize::from(self.0) - 1]
    }
}
