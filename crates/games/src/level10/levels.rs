//! The list of levels that a match plays.

use parlor_engine::Rng;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};
use ts_rs::TS;

use super::level::Needs;
use super::{Kind, Level, Need};

const MAX_LEVELS: usize = 20;
/// The `number` of a level of the table's own, until its place gives it one.
const OWN: u8 = 0;
const HELP: &str = "expected a list of levels, \"all\", \"even\" or \"first N\"";

/// From 1 to 20 levels, in the order played. It is written as a list, in which each is a standard
/// level's number or a list of groups. It is also read from `"all"`, `"even"` or `"first 3"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema, TS)]
#[serde(try_from = "WrittenLevels")]
#[schemars(with = "WrittenLevels")]
#[ts(export_to = "level10/", type = "Array<number | Array<string>>")]
pub struct Levels {
    /// The last is repeated to the end.
    all: [Level; MAX_LEVELS],
    count: u8,
    has_own: bool,
}

#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected a list of levels, or a name like \"even\"")]
enum WrittenLevels {
    List(Vec<WrittenLevel>),
    Name(String),
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
enum WrittenLevel {
    Standard(u8),
    Own(Vec<String>),
}

impl Levels {
    /// The standard levels with these numbers.
    pub fn of(numbers: impl IntoIterator<Item = u8>) -> Result<Self, String> {
        Self::read(numbers.into_iter().map(WrittenLevel::Standard))
    }

    /// Levels that grow from seven cards to nine, in groups of any kind, as the lobby's **Random** makes them.
    pub fn random(count: usize, rng: &mut Rng) -> Self {
        // A smaller group is dealt whole more often than not, and a larger one takes all evening.
        let sizes = |kind| match kind {
            Kind::Set => (2, 4),
            Kind::Run => (4, 9),
            Kind::Color => (5, 7),
            Kind::ColorRun => (3, 5),
            Kind::Even | Kind::Odd => (6, 9),
        };
        let level = |place: usize| {
            let (mut room, mut needs) = (7 + (3 * place / count) as u8, Vec::new());
            while let Some(kind) =
                rng.pick(Kind::ALL.into_iter().filter(|&kind| sizes(kind).0 <= room))
            {
                let (least, most) = sizes(kind);
                let size = least + rng.below((most.min(room) + 1 - least).into()) as u8;
                needs.push(Need { kind, size });
                room -= size;
            }
            WrittenLevel::own(&needs)
        };
        Self::read((0..count).map(level)).expect("these fit a hand")
    }

    /// How many there are.
    pub fn count(&self) -> u8 {
        self.count
    }

    /// The level of someone who has `completed` that many. The last level stays the last. In a list with
    /// any of the table's own, each is called by its place.
    pub fn after(&self, completed: u8) -> Level {
        let passed = completed.min(self.count - 1);
        let level = self.all[usize::from(passed)];
        if self.has_own { Level { number: passed + 1, ..level } } else { level }
    }

    fn read(written: impl Iterator<Item = WrittenLevel>) -> Result<Self, String> {
        let read = (1..).zip(written).map(|(place, level)| {
            level.read().map_err(|fault| format!("level {place} of the list will not do: {fault}"))
        });
        let levels: Vec<Level> = read.take(MAX_LEVELS + 1).collect::<Result<_, _>>()?;
        let last = *levels.last().ok_or("pick at least one level")?;
        if levels.len() > MAX_LEVELS {
            return Err(format!("a match has at most {MAX_LEVELS} levels"));
        }
        Ok(Self {
            all: std::array::from_fn(|index| levels.get(index).copied().unwrap_or(last)),
            count: levels.len() as u8,
            has_own: levels.iter().any(|level| level.number == OWN),
        })
    }
}

impl WrittenLevel {
    fn own(needs: &[Need]) -> Self {
        Self::Own(needs.iter().map(|need| format!("{}:{}", need.kind.code(), need.size)).collect())
    }

    fn read(self) -> Result<Level, String> {
        match self {
            Self::Standard(number) => {
                Ok(Level::new(number).ok_or("the standard levels go from 1 to 10")?)
            }
            Self::Own(groups) => {
                let needs: Vec<Need> =
                    groups.iter().map(|group| group.parse()).collect::<Result<_, _>>()?;
                Ok(Level { number: OWN, needs: Needs::new(&needs)? })
            }
        }
    }
}

impl Default for Levels {
    fn default() -> Self {
        Self::of(1..=Level::COUNT).expect("1 to 10 are levels")
    }
}

impl Serialize for Levels {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.all[..self.count.into()].iter().map(
            |level| match level.number {
                OWN => WrittenLevel::own(&level.needs),
                number => WrittenLevel::Standard(number),
            },
        ))
    }
}

impl TryFrom<WrittenLevels> for Levels {
    type Error = String;

    fn try_from(written: WrittenLevels) -> Result<Self, String> {
        match written {
            WrittenLevels::List(levels) => Self::read(levels.into_iter()),
            WrittenLevels::Name(name) if name == "all" => Ok(Self::default()),
            WrittenLevels::Name(name) if name == "even" => Self::of((2..=Level::COUNT).step_by(2)),
            WrittenLevels::Name(name) => {
                let count = name.strip_prefix("first ").and_then(|count| count.parse().ok());
                Self::of(1..=count.ok_or(HELP)?)
            }
        }
    }
}
