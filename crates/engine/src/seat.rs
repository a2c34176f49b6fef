use std::fmt;

use arrayvec::ArrayVec;
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The most seats that one match can have.
pub const MAX_SEATS: usize = 16;

/// One value for each seat of a match, held without allocating.
pub type PerSeat<T> = ArrayVec<T, MAX_SEATS>;

/// A place at the table, numbered from 0 in joining order. [`Lineup`](crate::Lineup) gives the
/// turn order.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    JsonSchema,
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "engine/"))]
pub struct Seat(pub u8);

impl Seat {
    /// The seat at `index`.
    ///
    /// # Panics
    /// If `index` is not below [`MAX_SEATS`].
    #[inline]
    pub fn at(index: usize) -> Self {
        assert!(index < MAX_SEATS, "there is no seat {index}");
        Self(index as u8)
    }

    /// The seats of a match with `count` players.
    #[inline]
    pub fn all(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..count).map(Self::at)
    }

    /// This seat as an index into a [`PerSeat`].
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "seat {}", self.0)
    }
}

/// Whoever is looking at a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// The player in a seat.
    Player(Seat),
    /// Someone who sees only what everyone may see.
    Spectator,
}

impl Viewer {
    /// The viewer's seat, if they have one.
    #[inline]
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Player(seat) => Some(seat),
            Self::Spectator => None,
        }
    }
}

/// A set of seats. In JSON it is a rising list of seat numbers.
#[derive(Clone, Copy, Default, PartialEq, Eq, JsonSchema)]
#[schemars(with = "Vec<Seat>")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "engine/", as = "Vec<Seat>"))]
pub struct SeatSet(u16);

impl SeatSet {
    /// No seats.
    pub const EMPTY: Self = Self(0);

    /// Just `seat`.
    #[inline]
    pub fn only(seat: Seat) -> Self {
        Self((1u32 << seat.index().min(MAX_SEATS)) as u16)
    }

    /// The seats of a match with `count` players.
    #[inline]
    pub fn first(count: usize) -> Self {
        Self(((1u32 << count.min(MAX_SEATS)) - 1) as u16)
    }

    /// Whether `seat` is in the set.
    #[inline]
    pub fn contains(self, seat: Seat) -> bool {
        self.0 & Self::only(seat).0 != 0
    }

    /// The set with `seat` added.
    #[must_use]
    #[inline]
    pub fn with(self, seat: Seat) -> Self {
        Self(self.0 | Self::only(seat).0)
    }

    /// The set with `seat` taken out.
    #[must_use]
    #[inline]
    pub fn without(self, seat: Seat) -> Self {
        self.except(Self::only(seat))
    }

    /// The seats of this set that are not in `other`.
    #[must_use]
    #[inline]
    pub fn except(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The seats for which `keep` holds.
    #[must_use]
    pub fn filter(self, mut keep: impl FnMut(Seat) -> bool) -> Self {
        self.iter().filter(|&seat| keep(seat)).collect()
    }

    /// How many seats the set holds.
    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no seat.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The seat, if the set holds exactly one.
    #[inline]
    pub fn sole(self) -> Option<Seat> {
        self.iter().next().filter(|_| self.len() == 1)
    }

    /// The seats in rising order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let lowest = (rest != 0).then(|| Seat(rest.trailing_zeros() as u8))?;
            rest &= rest - 1;
            Some(lowest)
        })
    }
}

impl FromIterator<Seat> for SeatSet {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl fmt::Debug for SeatSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(|seat| seat.0)).finish()
    }
}

impl Serialize for SeatSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for SeatSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::deserialize(deserializer)?.into_iter().collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seat_number_from_a_client_may_be_any_byte() {
        let everyone: SeatSet = Seat::all(MAX_SEATS).collect();
        assert!(everyone.contains(Seat(15)));
        assert!(!everyone.contains(Seat(16)));
        assert!(!everyone.contains(Seat(255)));
    }
}
