use std::cmp::Reverse;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{MAX_SEATS, PerSeat, Rng, Seat, SeatSet};

/// A partnership: players who win together within a match.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "engine/"))]
pub struct Partnership(pub u8);

/// How the turn order is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "engine/"))]
#[non_exhaustive]
pub enum Seating {
    /// Partners sit as far apart as they can.
    #[default]
    Interleaved,
    /// A plain shuffle that ignores partnerships.
    Shuffled,
}

/// Who plays a match, in what order, and with whom.
///
/// ```
/// # use parlor_engine::{Lineup, Seat};
/// let lineup = Lineup::in_order(&[None; 3]);
/// let still_in = lineup.seats().without(Seat(1));
/// assert_eq!(lineup.after(Seat(0), still_in), Seat(2));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lineup {
    order: PerSeat<Seat>,
    partnerships: PerSeat<Option<Partnership>>,
    /// By seat. Every move asks for these.
    places: [Place; MAX_SEATS],
    pub(crate) host: Seat,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Place {
    before: Seat,
    after: Seat,
    side: SeatSet,
}

impl Lineup {
    /// Seats take turns in rising order. `partnerships` has one entry for each seat.
    pub fn in_order(partnerships: &[Option<Partnership>]) -> Self {
        Self::new(Seat::all(partnerships.len()).collect(), partnerships)
    }

    /// Seats take turns in `order`, which has each of them once.
    pub fn new(order: PerSeat<Seat>, partnerships: &[Option<Partnership>]) -> Self {
        let mut places = [Place::default(); MAX_SEATS];
        let mut before = order.last().copied().unwrap_or_default();
        for &seat in &order {
            let partnership = partnerships[seat.index()];
            let partners = Seat::all(partnerships.len()).filter(|other| {
                partnership.is_some() && partnerships[other.index()] == partnership
            });
            places[seat.index()].side = partners.collect::<SeatSet>().with(seat);
            places[seat.index()].before = before;
            places[before.index()].after = seat;
            before = seat;
        }
        Self { order, partnerships: partnerships.iter().copied().collect(), places, host: Seat(0) }
    }

    /// Draws a turn order, which depends only on the arguments.
    pub fn draw(partnerships: &[Option<Partnership>], seating: Seating, rng: &mut Rng) -> Self {
        let mut lineup = Self::in_order(partnerships);
        match seating {
            // With everyone on their own, these are the only draws that `interleave` makes.
            Seating::Interleaved if lineup.order.len() > 1 && !lineup.has_partnerships() => {
                rng.shuffle(&mut lineup.order);
                let start = rng.below(lineup.order.len());
                lineup.order.rotate_left(start);
            }
            Seating::Interleaved => lineup.order = interleave(lineup.sides().collect(), rng),
            Seating::Shuffled => rng.shuffle(&mut lineup.order),
        }
        Self::new(lineup.order, partnerships)
    }

    /// Every seat, in turn order.
    pub fn order(&self) -> &PerSeat<Seat> {
        &self.order
    }

    /// The seat of whoever started the match.
    pub fn host(&self) -> Seat {
        self.host
    }

    /// Every seat.
    pub fn seats(&self) -> SeatSet {
        SeatSet::first(self.order.len())
    }

    /// The partnership of `seat`, if it has one.
    pub fn partnership(&self, seat: Seat) -> Option<Partnership> {
        self.partnerships[seat.index()]
    }

    /// Whether anyone plays in a partnership.
    pub fn has_partnerships(&self) -> bool {
        self.partnerships.iter().any(Option::is_some)
    }

    /// `seat` and its partners.
    #[inline]
    pub fn side(&self, seat: Seat) -> SeatSet {
        self.places[seat.index()].side
    }

    /// Each partnership and each lone player once, ordered by lowest seat.
    pub fn sides(&self) -> impl Iterator<Item = SeatSet> {
        Seat::all(self.partnerships.len()).filter_map(|seat| {
            let side = self.side(seat);
            (side.iter().next() == Some(seat)).then_some(side)
        })
    }

    /// The first of `among` to come after `seat` in turn order; `seat` itself if there is no other.
    #[inline]
    pub fn after(&self, seat: Seat, among: SeatSet) -> Seat {
        self.first_of(among, seat, |place| place.after)
    }

    /// As [`after`](Self::after), against the turn order.
    #[inline]
    pub fn before(&self, seat: Seat, among: SeatSet) -> Seat {
        self.first_of(among, seat, |place| place.before)
    }

    #[inline]
    fn first_of(&self, among: SeatSet, seat: Seat, next: impl Fn(&Place) -> Seat) -> Seat {
        let mut other = seat;
        for _ in &self.order {
            other = next(&self.places[other.index()]);
            if among.contains(other) {
                return other;
            }
        }
        seat
    }
}

/// Gives each player of the largest side a row, and deals everyone else across the rows. No row
/// gets two players of one side, so partners are neighbours only where nobody is left to part them.
fn interleave(sides: PerSeat<SeatSet>, rng: &mut Rng) -> PerSeat<Seat> {
    let mut sides: PerSeat<PerSeat<Seat>> =
        sides.iter().map(|side| side.iter().collect()).collect();
    sides.iter_mut().for_each(|side| rng.shuffle(side));
    rng.shuffle(&mut sides);
    sides.sort_by_key(|side| Reverse(side.len()));

    let Some((heads, rest)) = sides.split_first() else { return PerSeat::new() };
    let others: PerSeat<Seat> = rest.iter().flatten().copied().collect();
    let fills_every_row = others.len() >= heads.len();
    let row_of = |j: usize| match fills_every_row {
        true => j % heads.len(),
        false => j * heads.len() / others.len(),
    };

    let mut order = PerSeat::new();
    for (row, &head) in heads.iter().enumerate() {
        order.push(head);
        order.extend((0..others.len()).filter(|&j| row_of(j) == row).map(|j| others[j]));
    }
    // A side with more than half the players must start, or two more of them would meet.
    if fills_every_row {
        let start = rng.below(order.len());
        order.rotate_left(start);
    }
    order
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seed;

    /// Stored matches depend on it.
    #[test]
    fn lone_players_are_drawn_as_sides_of_one() {
        for (count, seed) in (1..=MAX_SEATS).cycle().zip(0..160) {
            let [mut one, mut other] = [(); 2].map(|()| Rng::new(Seed::numbered(0, seed)));
            let drawn = Lineup::draw(&vec![None; count], Seating::Interleaved, &mut one);
            assert_eq!(drawn.order, interleave(drawn.sides().collect(), &mut other));
            assert_eq!(one, other);
        }
    }
}
