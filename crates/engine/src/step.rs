use crate::{Report, Rng, Seat, SeatSet, Time, Viewer};

/// Who is told of an event.
///
/// ```
/// # use parlor_engine::{Audience, Seat, Viewer};
/// assert!(Audience::AllBut(Seat(0)).includes(Viewer::Spectator));
/// assert!(!Audience::Only(Seat(0)).includes(Viewer::Player(Seat(1))));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Audience {
    /// Every player and spectator.
    Everyone,
    /// One player.
    Only(Seat),
    /// Every player but one, and spectators.
    AllBut(Seat),
}

impl Audience {
    /// Whether `viewer` is told.
    pub fn includes(self, viewer: Viewer) -> bool {
        match self {
            Self::Everyone => true,
            Self::Only(seat) => viewer == Viewer::Player(seat),
            Self::AllBut(seat) => viewer != Viewer::Player(seat),
        }
    }

    /// The players who are told, at a table of `count`.
    #[inline]
    pub(crate) fn seats(self, count: usize) -> SeatSet {
        match self {
            Self::Everyone => SeatSet::first(count),
            Self::Only(seat) => SeatSet::only(seat),
            Self::AllBut(seat) => SeatSet::first(count).without(seat),
        }
    }
}

/// All that the rules may touch while they change the state: the time, randomness, and a place to
/// say what happened.
#[derive(Debug)]
pub struct Step<'a, E> {
    /// The game time of this step.
    pub now: Time,
    /// The match's generator. A step that is refused must not draw from it.
    pub rng: &'a mut Rng,
    events: Option<&'a mut Vec<(Audience, E)>>,
    pub(crate) moved: SeatSet,
    /// Whether no move can be taken back after it.
    pub(crate) is_final: bool,
    pub(crate) report: Option<Box<Report>>,
}

impl<'a, E> Step<'a, E> {
    pub(crate) fn new(
        now: Time,
        rng: &'a mut Rng,
        events: Option<&'a mut Vec<(Audience, E)>>,
    ) -> Self {
        Self { events, ..Self::imagined(now, rng) }
    }

    /// A step that nobody is told of, for a bot to try the rules on a state that it has made up.
    pub fn imagined(now: Time, rng: &'a mut Rng) -> Self {
        Self { now, rng, events: None, moved: SeatSet::EMPTY, is_final: false, report: None }
    }

    /// Tells everyone.
    #[inline]
    pub fn announce(&mut self, event: E) {
        self.tell(Audience::Everyone, event);
    }

    /// Tells only `audience`. A secret goes in an event of its own, never in a public one.
    #[inline]
    pub fn tell(&mut self, audience: Audience, event: E) {
        if let Some(events) = &mut self.events {
            events.push((audience, event));
        }
    }

    /// Hands over a result, to be stored with this step's entry. A step has at most one.
    pub fn file(&mut self, report: Report) {
        self.report = Some(Box::new(report));
    }

    /// Notes that the rules made `seat`'s move for it, so that its own late answer counts as stale.
    pub fn moved_for(&mut self, seat: Seat) {
        self.moved = self.moved.with(seat);
    }
}
