use std::sync::Arc;

use crate::checkpoints::{Change, Checkpoints};
use crate::{
    Audience, Entry, Game, Lineup, MAX_SEATS, Move, PerSeat, Refusal, Report, Rng, Seat, SeatSet,
    Setup, Step, Time, Viewer, refusal,
};

/// Room for an entry's events, so that applying one does not allocate.
const USUAL_EVENTS: usize = 8;

const ONE_SIDE: Refusal =
    Refusal::new("one_team", "Everyone is on the same team. It takes at least two.");
const NOT_DUE: Refusal = Refusal::new("not_due", "No deadline has passed.");
const OUT_OF_ORDER: Refusal = Refusal::new("out_of_order", "Game time cannot run backwards.");
const NO_FREE_SEAT: Refusal = Refusal::new("table_full", "Every seat at this table is taken.");
const FINAL: Refusal = Refusal::new("cannot_take_back.final", "It is too late to take that back.");
const LEFT_SINCE: Refusal = Refusal::new(
    "cannot_take_back.departure",
    "It is too late to take that back: someone has left the match.",
);

/// One play of a game: a [`Setup`] with log entries applied to it.
///
/// It does not keep the log. Whoever applies entries stores them, and [`replay`](Self::replay)
/// brings the same state back.
#[derive(Clone, Debug, PartialEq)]
pub struct Match<G: Game> {
    state: G,
    rng: Rng,
    now: Time,
    length: u64,
    last_moved: PerSeat<u64>,
    events: Vec<(Audience, G::Event)>,
    /// Empty between entries. The next events gather here, so that a refusal leaves the last as they were.
    spare: Vec<(Audience, G::Event)>,
    /// False when nobody is there to be told.
    has_events: bool,
    report: Option<Box<Report>>,
    /// If moves can be taken back.
    checkpoints: Option<Box<Checkpoints<G>>>,
}

impl<G: Game> Match<G> {
    /// Draws the turn order and sets the game up.
    ///
    /// # Errors
    /// If the game does not take that many players, or all of them are partners.
    pub fn start(setup: &Setup<G::Settings>) -> Result<Self, Refusal> {
        check_players::<G>(setup)?;
        let mut rng = Rng::new(setup.seed);
        let mut lineup = Lineup::draw(&setup.partnerships, setup.seating, &mut rng);
        lineup.host = setup.host;
        let mut named = setup.progress.iter().map(|(seat, _)| *seat).chain([setup.host]);
        Refusal::NOT_PLAYING.unless(named.all(|seat| lineup.seats().contains(seat)))?;
        Refusal::NO_PARTNERSHIPS.when(lineup.has_partnerships() && !G::ABOUT.partnerships)?;
        ONE_SIDE.when(lineup.has_partnerships() && lineup.sides().count() < 2)?;

        let mut events = Vec::with_capacity(USUAL_EVENTS);
        let mut step = Step::new(Time::ZERO, &mut rng, Some(&mut events));
        let mut state = G::set_up(&setup.settings, lineup, &mut step);
        for (seat, progress) in &setup.progress {
            (G::ABOUT.restore)(&mut state, *seat, progress);
        }
        let last_moved = setup.partnerships.iter().map(|_| 0).collect();
        Ok(Self {
            state,
            rng,
            now: Time::ZERO,
            length: 0,
            last_moved,
            events,
            spare: Vec::with_capacity(USUAL_EVENTS),
            has_events: true,
            report: None,
            checkpoints: G::ABOUT.take_backs.then(|| Box::new(Checkpoints::new())),
        })
    }

    /// Starts a match and applies a whole log.
    pub fn replay(setup: &Setup<G::Settings>, log: &[Entry<G::Action>]) -> Result<Self, Refusal> {
        let mut replayed = Self::start(setup)?;
        log.iter().try_for_each(|entry| replayed.apply(entry))?;
        Ok(replayed)
    }

    /// Applies one entry, or refuses it and changes nothing.
    #[inline]
    pub fn apply(&mut self, entry: &Entry<G::Action>) -> Result<(), Refusal> {
        if self.checkpoints.is_some() {
            self.apply_with_checkpoints(entry)
        } else {
            self.carry_out(entry).map(drop)
        }
    }

    fn apply_with_checkpoints(&mut self, entry: &Entry<G::Action>) -> Result<(), Refusal> {
        let before = Self::mover(entry).map(|seat| (seat, Arc::new(self.state.clone())));
        let is_final = self.carry_out(entry)?;
        let Some(checkpoints) = &mut self.checkpoints else { return Ok(()) };
        match (before, &entry.made) {
            (Some((seat, state)), _) => checkpoints.keep(seat, state),
            (None, Move::Leave { .. }) => checkpoints.drop_all(LEFT_SINCE),
            (None, Move::TakeBack { .. }) => {}
            (None, _) => checkpoints.latest = None,
        }
        let reason = self.events.iter().find_map(|(_, event)| (G::ABOUT.makes_final)(event));
        if let Some(reason) = reason.or(is_final.then_some(FINAL)) {
            checkpoints.drop_all(reason);
        }
        Ok(())
    }

    /// Whose move an entry is, if it is of a kind that can be taken back.
    pub(crate) fn mover(entry: &Entry<G::Action>) -> Option<Seat> {
        let (Move::Act { seat, action } | Move::StandIn { seat, action }) = &entry.made else {
            return None;
        };
        (G::ABOUT.is_a_move)(action).then_some(*seat)
    }

    /// Returns whether its step made every move final.
    #[inline(always)]
    fn carry_out(&mut self, entry: &Entry<G::Action>) -> Result<bool, Refusal> {
        self.check(entry)?;
        let events = self.has_events.then_some(&mut self.spare);
        let mut step = Step::new(entry.at, &mut self.rng, events);
        match &entry.made {
            Move::Act { seat, action } | Move::StandIn { seat, action } => {
                self.state.act(*seat, action, &mut step)?;
                step.moved_for(*seat);
            }
            // The generator is not wound back, so that nothing secret comes out the same again.
            Move::TakeBack { seat } => {
                self.state =
                    self.checkpoints.as_mut().ok_or(Refusal::NO_TAKE_BACKS)?.go_back(*seat)?;
                (G::ABOUT.taken_back)(&mut self.state, *seat, &mut step);
                step.moved = SeatSet::first(self.last_moved.len());
            }
            Move::Expire => (G::ABOUT.expire)(&mut self.state, &mut step),
            Move::Join { seat } => {
                (G::ABOUT.join)(&mut self.state, *seat, &mut step)?;
                if seat.index() == self.last_moved.len() {
                    self.last_moved.push(0);
                }
            }
            Move::Leave { seat } => self.state.leave(*seat, &mut step)?,
            Move::Tell { news } => (G::ABOUT.hear)(&mut self.state, news, &mut step)?,
        }

        self.length += 1;
        for seat in step.moved.iter() {
            self.last_moved[seat.index()] = self.length;
        }
        self.now = entry.at;
        let is_final = step.is_final;
        // Few steps file a report, and a plain assignment would call a destructor at each.
        if let Some(earlier) = std::mem::replace(&mut self.report, step.report) {
            drop(earlier);
        }
        if self.has_events {
            std::mem::swap(&mut self.events, &mut self.spare);
            self.spare.clear();
        }
        Ok(is_final)
    }

    #[inline(always)]
    fn check(&self, entry: &Entry<G::Action>) -> Result<(), Refusal> {
        Refusal::MATCH_OVER.when(self.state.outcome().is_some())?;
        OUT_OF_ORDER.when(entry.at < self.now)?;
        match entry.made {
            Move::Act { seat, .. } | Move::StandIn { seat, .. } | Move::Leave { seat } => {
                Refusal::NOT_PLAYING.unless(seat.index() < self.seats())
            }
            Move::Expire => NOT_DUE
                .unless(self.is_thinking() || self.deadline().is_some_and(|due| due <= entry.at)),
            Move::Join { seat } => {
                NO_FREE_SEAT.when(seat.index() > self.seats() || seat.index() == MAX_SEATS)
            }
            Move::TakeBack { .. } | Move::Tell { .. } => Ok(()),
        }
    }

    /// The others whose moves would be undone with `seat`'s last one.
    ///
    /// # Errors
    /// If that move cannot be taken back.
    pub fn check_take_back(&self, seat: Seat) -> Result<SeatSet, Refusal> {
        self.checkpoints.as_ref().ok_or(Refusal::NO_TAKE_BACKS)?.movers_since(seat)
    }

    /// Spares the copy of the state that each move would cost.
    pub(crate) fn forgo_take_backs(&mut self) {
        self.checkpoints = None;
    }

    /// Spares the events, and so the take-backs that they can make final.
    pub(crate) fn forgo_events(&mut self) {
        (self.has_events, self.checkpoints) = (false, None);
        self.events.clear();
    }

    #[inline]
    pub(crate) fn latest_change_of_checkpoints(&self) -> Option<Change> {
        self.checkpoints.as_ref()?.latest
    }

    /// The whole state, secrets included.
    pub fn state(&self) -> &G {
        &self.state
    }

    /// The state, for a test to put in a position. The log no longer leads to what comes of that.
    pub fn state_mut(&mut self) -> &mut G {
        &mut self.state
    }

    /// See [`Deadlines::deadline`](crate::optional::Deadlines::deadline).
    #[inline]
    pub fn deadline(&self) -> Option<Time> {
        (G::ABOUT.deadline)(&self.state)
    }

    /// See [`Deadlines::is_thinking`](crate::optional::Deadlines::is_thinking).
    pub fn is_thinking(&self) -> bool {
        (G::ABOUT.is_thinking)(&self.state)
    }

    /// The game time of the latest entry.
    pub fn now(&self) -> Time {
        self.now
    }

    /// How many entries have been applied.
    pub fn length(&self) -> u64 {
        self.length
    }

    /// How many seats the match has had.
    pub fn seats(&self) -> usize {
        self.last_moved.len()
    }

    /// The [`length`](Self::length) just after `seat`'s latest move, or 0 before its first.
    pub fn last_moved(&self, seat: Seat) -> u64 {
        self.last_moved.get(seat.index()).copied().unwrap_or(0)
    }

    /// The actions open to `seat`.
    pub fn actions(&self, seat: Seat) -> Vec<G::Action> {
        let mut actions = Vec::new();
        self.offer(seat, &mut actions);
        actions
    }

    pub(crate) fn offer(&self, seat: Seat, actions: &mut Vec<G::Action>) {
        if self.state.outcome().is_none() {
            self.state.offer(seat, actions);
        }
    }

    /// The result that the latest entry filed, if any.
    pub fn report(&self) -> Option<&Report> {
        self.report.as_deref()
    }

    pub(crate) fn all_events(&self) -> &[(Audience, G::Event)] {
        &self.events
    }

    /// What `viewer` was told by the latest entry, or by the set-up.
    pub fn events(&self, viewer: Viewer) -> impl Iterator<Item = &G::Event> {
        let told = self.events.iter().filter(move |(audience, _)| audience.includes(viewer));
        told.map(|(_, event)| event)
    }
}

fn check_players<G: Game>(setup: &Setup<G::Settings>) -> Result<(), Refusal> {
    let (game, (fewest, most)) = (G::ABOUT.name, G::players(&setup.settings).into_inner());
    match setup.partnerships.len() {
        count if count < fewest => Err(refusal!(
            "too_few_players",
            "{game} needs at least {fewest} players.",
            game,
            fewest
        )),
        count if count > most => {
            Err(refusal!("too_many_players", "{game} takes at most {most} players.", game, most))
        }
        _ => Ok(()),
    }
}
