//! What a match keeps so that a move can be taken back.

use std::sync::Arc;

use crate::{Refusal, Seat, SeatSet};

const NO_MOVE: Refusal = Refusal::new("cannot_take_back.no_move", "You have no move to take back.");

/// The state before each seat's last move, for as long as nothing hidden has been seen since.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Checkpoints<G> {
    kept: Vec<Checkpoint<G>>,
    /// Who made each of the moves that stand, since something hidden was last seen.
    movers: Vec<Seat>,
    /// Those whose last move came before that, and what it was.
    too_late: (SeatSet, Refusal),
    pub latest: Option<Change>,
}

#[derive(Clone, Debug, PartialEq)]
struct Checkpoint<G> {
    seat: Seat,
    /// Where its move is in `movers`.
    place: usize,
    state: Arc<G>,
}

/// What an entry did to the checkpoints.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Change {
    Kept(Seat),
    Used(Seat),
    Dropped,
}

impl<G: Clone> Checkpoints<G> {
    pub fn new() -> Self {
        Self {
            kept: Vec::new(),
            movers: Vec::new(),
            too_late: (SeatSet::EMPTY, NO_MOVE),
            latest: None,
        }
    }

    /// Notes that `seat` has moved, from `state`.
    pub fn keep(&mut self, seat: Seat, state: Arc<G>) {
        self.kept.retain(|checkpoint| checkpoint.seat != seat);
        self.kept.push(Checkpoint { seat, place: self.movers.len(), state });
        self.movers.push(seat);
        self.too_late.0 = self.too_late.0.without(seat);
        self.latest = Some(Change::Kept(seat));
    }

    /// Makes every move so far final, for this reason.
    pub fn drop_all(&mut self, reason: Refusal) {
        let seats = self.kept.drain(..).map(|checkpoint| checkpoint.seat);
        self.too_late = (seats.fold(self.too_late.0, SeatSet::with), reason);
        self.movers.clear();
        self.latest = Some(Change::Dropped);
    }

    /// The others who have moved since `seat` did.
    pub fn movers_since(&self, seat: Seat) -> Result<SeatSet, Refusal> {
        let since = &self.movers[self.find(seat)?.place..];
        Ok(since.iter().copied().collect::<SeatSet>().without(seat))
    }

    /// Forgets `seat`'s last move and all since, and returns the state before them.
    pub fn go_back(&mut self, seat: Seat) -> Result<G, Refusal> {
        let Checkpoint { place, state, .. } = self.find(seat)?.clone();
        self.kept.retain(|checkpoint| checkpoint.place < place);
        self.movers.truncate(place);
        self.latest = Some(Change::Used(seat));
        Ok(Arc::unwrap_or_clone(state))
    }

    fn find(&self, seat: Seat) -> Result<&Checkpoint<G>, Refusal> {
        let (too_late, reason) = &self.too_late;
        let found = self.kept.iter().find(|checkpoint| checkpoint.seat == seat);
        found.ok_or_else(|| if too_late.contains(seat) { reason.clone() } else { NO_MOVE })
    }
}
