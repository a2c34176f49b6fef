//! Who came where in each of a table's matches. These outlast the matches themselves.

use async_trait::async_trait;
use parlor_engine::Partnership;
use serde::{Deserialize, Serialize};

use crate::{ProfileId, Regular, Result, SeatKey, TableId, Timestamp};

/// How many of a table's latest results are kept. At ten a week, that is 38 years of them.
pub const RESULTS_KEPT: u32 = 20_000;

/// How one match ended.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchResult {
    /// The number of the season that it counts for.
    pub season: u32,
    /// The game's id.
    pub game: String,
    /// When it ended.
    pub finished_at: Timestamp,
    /// One for each seat.
    pub placings: Vec<Placing>,
}

/// How one seat fared. It is stored as an array, since standings read thousands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredPlacing", into = "StoredPlacing")]
pub struct Placing {
    /// The key of the regular who played it, unless a bot did.
    pub key: Option<SeatKey>,
    /// From 1. Equals share a place.
    pub place: u8,
    /// Whether the seat was among the winners.
    pub won: bool,
    /// Its partnership, if the match had any.
    pub partnership: Option<Partnership>,
    /// Whether its person left before the end.
    pub left: bool,
}

type StoredPlacing = (Option<SeatKey>, u8, bool, Option<Partnership>, bool);

impl From<StoredPlacing> for Placing {
    fn from((key, place, won, partnership, left): StoredPlacing) -> Self {
        Self { key, place, won, partnership, left }
    }
}

impl From<Placing> for StoredPlacing {
    fn from(Placing { key, place, won, partnership, left }: Placing) -> Self {
        (key, place, won, partnership, left)
    }
}

/// A table's results, and whose they are.
#[derive(Clone, Debug, PartialEq)]
pub struct Scorebook {
    /// Its regulars, and those who have left with results to their name. A key that none of these has
    /// is that of an erased profile.
    pub people: Vec<Regular>,
    /// Oldest first.
    pub results: Vec<MatchResult>,
}

/// The part of a [`Store`](crate::Store) that keeps results. They are filed as matches finish, and
/// deleted with their table.
#[async_trait]
pub trait Results: Send + Sync {
    /// All of a table's.
    async fn scorebook(&self, table: TableId) -> Result<Scorebook>;

    /// Its [`people`](Scorebook::people) alone.
    async fn people(&self, table: TableId) -> Result<Vec<Regular>>;

    /// A person's own results at every table, each with their placing alone.
    async fn own(&self, profile: ProfileId) -> Result<Vec<MatchResult>>;
}
