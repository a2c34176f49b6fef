use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{PerSeat, Seat, SeatSet};

/// How a match ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "engine/"))]
pub struct Outcome {
    /// Everyone who won. A cooperative game that is lost has none.
    pub winners: SeatSet,
    /// Each seat's place, from 1. Equals share a place.
    #[schemars(with = "Vec<u8>")]
    #[cfg_attr(feature = "typescript", ts(as = "Vec<u8>"))]
    pub places: PerSeat<u8>,
}

impl Outcome {
    /// Puts the winners first together, and the other seats after them by rising `rank`.
    ///
    /// ```
    /// # use parlor_engine::{Outcome, Seat, SeatSet};
    /// let penalties = [40, 0, 15, 15];
    /// let outcome = Outcome::ranked(4, SeatSet::only(Seat(1)), |seat| penalties[seat.index()]);
    /// assert_eq!(outcome.places[..], [4, 1, 2, 2]);
    /// ```
    pub fn ranked<K: Ord>(seats: usize, winners: SeatSet, rank: impl Fn(Seat) -> K) -> Self {
        let keys: PerSeat<_> =
            Seat::all(seats).map(|seat| (!winners.contains(seat)).then(|| rank(seat))).collect();
        let ahead_of = |key| keys.iter().filter(|&other| other < key).count();
        Self { winners, places: keys.iter().map(|key| ahead_of(key) as u8 + 1).collect() }
    }
}
