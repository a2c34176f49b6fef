//! Scenarios: a dilemma with no right answer, and a bet on what the others will choose.
//!
//! [`format`] is the layout of the content, [`pack`] reads a file of it, and a [`Library`] fits it to
//! a [`Context`] as a [`Selection`]. A match plays that selection and files a [`record`] of each
//! round, from which [`insight`] is worked out. `docs/rules/scenarios.md` is the full book.

mod action;
mod attendance;
mod audit;
mod bot;
mod check;
mod context;
mod dealing;
mod fit;
mod flow;
pub mod format;
pub mod insight;
mod library;
pub mod pack;
mod play;
pub mod record;
mod refusals;
mod round;
mod script;
mod selection;
mod settings;
mod solo;
mod state;
mod story_state;
mod tally;
pub mod view;
mod words;

use std::ops::RangeInclusive;

use parlor_engine::optional::{AtTable, Deadlines, DropIn};
use parlor_engine::{
    About, Game, Lifespan, Lineup, News, Outcome, Refusal, Seat, SeatSet, Speech, Time, Viewer,
};

pub use action::{Action, Confidence, Event, Stance};
pub use bot::Guesser;
pub use context::Context;
pub use dealing::{Dealt, Freshness};
pub use fit::Preferences;
pub use library::Library;
pub use selection::{Selection, Source, Sourced, Works};
pub use settings::{Content, MAX_ROUNDS, Mode, Pace, Settings};
pub use solo::{Habit, MIRROR_MEMORY};
pub use state::{Pause, Phase, Scenarios, Standing};
pub use tally::{Decider, Verdict};
pub use view::View;

type Step<'a> = parlor_engine::Step<'a, Event>;

const MAX_PLAYERS: usize = 12;

impl Game for Scenarios {
    const ABOUT: About<Self> = About::new("scenarios", "Scenarios", 1)
        .with_schemas()
        .for_people_only()
        .with_drop_in()
        .with_deadlines()
        .at_table();

    type Settings = Settings;
    type Action = Action;
    type Event = Event;
    type View = View;

    fn players(settings: &Settings) -> RangeInclusive<usize> {
        if settings.solo { 1..=1 } else { 2..=MAX_PLAYERS }
    }

    fn set_up(settings: &Settings, lineup: Lineup, step: &mut Step) -> Self {
        let mut game = Self::new(settings, &lineup, step.rng);
        game.open(step);
        game
    }

    fn act(&mut self, seat: Seat, action: &Action, step: &mut Step) -> Result<(), Refusal> {
        self.check(seat, action)?;
        self.perform(seat, action, step);
        self.settle(step);
        Ok(())
    }

    fn offer(&self, seat: Seat, actions: &mut Vec<Action>) {
        actions
            .extend(self.candidates(seat).into_iter().filter(|one| self.check(seat, one).is_ok()));
    }

    fn view(&self, viewer: Viewer) -> View {
        View::of(self, viewer)
    }

    fn awaiting(&self) -> SeatSet {
        match self.pause {
            None => self.pending(),
            Some(_) if self.has_quorum() => SeatSet::only(self.host),
            Some(_) => self.standing(Standing::Away),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let forgotten = self.forgotten();
        let rank = |seat| std::cmp::Reverse(self.merit(seat).filter(|_| !forgotten.contains(seat)));
        (self.phase == Phase::Over).then(|| {
            Outcome::ranked(self.players.len(), self.best_readers().except(forgotten), rank)
        })
    }

    fn leave(&mut self, seat: Seat, step: &mut Step) -> Result<(), Refusal> {
        self.remove_player(seat, step)?;
        self.settle(step);
        Ok(())
    }
}

impl DropIn for Scenarios {
    fn join(&mut self, seat: Seat, step: &mut Step) -> Result<(), Refusal> {
        self.seat_newcomer(seat, step.now)
    }

    fn hear(&mut self, news: &News, step: &mut Step) -> Result<(), Refusal> {
        match news {
            News::Attendance(attendance) => self.take_attendance(*attendance, step.now),
            News::Returned(seat) => self.seat_again(*seat)?,
            News::Adjourned => self.adjourn(step.now)?,
            News::Reopened => self.reopen()?,
            News::Content(content) => self.script.add_fresh(content)?,
            _ => return Err(Refusal::UNDER_WAY),
        }
        self.settle(step);
        Ok(())
    }
}

impl Deadlines for Scenarios {
    fn deadline(&self) -> Option<Time> {
        let timer = self.timer.map(|timer| timer.ends_at);
        let lapses = self.pending().iter().filter_map(|seat| self.lapses_at(seat));
        lapses.chain(timer).min().filter(|_| self.pause.is_none())
    }

    fn expire(&mut self, step: &mut Step) {
        self.note_lapses(step.now);
        if self.timer.is_some_and(|timer| timer.ends_at <= step.now) {
            self.close_phase(step);
        }
        self.settle(step);
    }
}

impl AtTable for Scenarios {
    fn lifespan(settings: &Settings) -> Lifespan {
        if settings.mode == Mode::Campaign { Lifespan::Campaign } else { Lifespan::Evening }
    }

    fn round(&self) -> u32 {
        self.past.len() as u32 + u32::from((Phase::Decide..Phase::Result).contains(&self.phase))
    }

    fn ready(&self) -> Option<Action> {
        let is_read_together = !matches!(self.phase, Phase::Decide | Phase::Stand | Phase::Over);
        (is_read_together && self.pause.is_none()).then_some(Action::Ready)
    }

    fn speech(&self) -> Speech {
        let is_secret = matches!(self.phase, Phase::Decide | Phase::Stand) && self.pause.is_none();
        if is_secret { Speech::Silent } else { Speech::Free }
    }

    fn forget(&mut self, seat: Seat) {
        self.players[seat.index()].is_forgotten = true;
    }
}
