//! Uno and Uno Flip, for two to ten, on one engine.
//!
//! Match the top card's colour or symbol, or draw; the first to shed every card wins the round.
//! Action cards skip, reverse and make the next player draw, and a player left with one card must
//! call UNO before an opponent catches them. In Flip every card has a light and a dark face, and a
//! Flip card changes which is read. Uno is the same game with one side. `docs/rules/uno.md` is the
//! full book.

mod action;
mod audit;
mod bot;
mod calls;
mod card;
mod catching;
#[doc(hidden)]
pub mod deck;
mod effects;
#[doc(hidden)]
pub mod faces;
mod legality;
mod offer;
mod penalty;
mod position;
mod progress;
mod refusals;
mod settings;
mod state;
mod take_backs;
mod turn;
mod view;
#[doc(hidden)]
pub mod zones;

use std::ops::RangeInclusive;

use parlor_engine::optional::{AtTable, Deadlines, SplitView};
use parlor_engine::{About, Game, Lineup, Outcome, Refusal, Seat, SeatSet, Time, Viewer};

pub use action::{Action, Event, Play};
pub use bot::UnoBot;
pub use card::{Card, Color, Face, Side, Symbol};
pub use position::Position;
pub use settings::Settings;
pub use state::Stage;
use state::State;
pub use view::{Private, Public, View};
pub use zones::Handle;

const MAX_PLAYERS: usize = 10;

type Step<'a> = parlor_engine::Step<'a, Event>;

/// A match of either game, secrets included. It is boxed, since it is large and often moved.
#[derive(Clone, Debug, PartialEq)]
pub struct Uno<const TWO_SIDED: bool>(Box<State>);

/// Uno.
pub type Classic = Uno<false>;
/// Uno Flip.
pub type Flip = Uno<true>;

impl<const TWO_SIDED: bool> Game for Uno<TWO_SIDED> {
    const ABOUT: About<Self> =
        if TWO_SIDED { About::new("uno-flip", "Uno Flip", 1) } else { About::new("uno", "Uno", 1) }
            .with_partnerships()
            .with_schemas()
            .with_replays()
            .with_deadlines()
            .with_split_view()
            .with_take_backs()
            .at_table();

    type Settings = Settings;
    type Action = Action;
    type Event = Event;
    type View = View;

    fn players(_: &Settings) -> RangeInclusive<usize> {
        2..=MAX_PLAYERS
    }

    fn set_up(settings: &Settings, lineup: Lineup, step: &mut Step) -> Self {
        Self(State::new(TWO_SIDED, *settings, lineup, step))
    }

    #[inline]
    fn act(&mut self, seat: Seat, action: &Action, step: &mut Step) -> Result<(), Refusal> {
        self.0.act(seat, action, step)
    }

    #[inline]
    fn offer(&self, seat: Seat, actions: &mut Vec<Action>) {
        self.0.offer(seat, actions);
    }

    fn view(&self, viewer: Viewer) -> View {
        View { private: self.private(viewer), public: self.public() }
    }

    fn awaiting(&self) -> SeatSet {
        self.0.awaiting()
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.0.stage == Stage::Over).then(|| self.0.final_order())
    }

    fn leave(&mut self, seat: Seat, step: &mut Step) -> Result<(), Refusal> {
        self.0.leave(seat, step)
    }
}

impl<const TWO_SIDED: bool> Deadlines for Uno<TWO_SIDED> {
    fn deadline(&self) -> Option<Time> {
        self.0.deadline()
    }

    fn expire(&mut self, step: &mut Step) {
        self.0.expire(step);
    }
}

impl<const TWO_SIDED: bool> SplitView for Uno<TWO_SIDED> {
    type Public = Public;
    type Private = Private;

    fn public(&self) -> Public {
        Public::of(&self.0)
    }

    fn private(&self, viewer: Viewer) -> Private {
        Private::of(&self.0, viewer)
    }
}

impl<const TWO_SIDED: bool> AtTable for Uno<TWO_SIDED> {
    fn round(&self) -> u32 {
        self.0.round
    }

    fn ends_turn(event: &Event) -> bool {
        matches!(
            event,
            Event::Dealt { .. } | Event::Played { .. } | Event::TookBack { .. } | Event::RoundEnded
        )
    }

    fn ready(&self) -> Option<Action> {
        (self.0.stage == Stage::Scores).then_some(Action::Ready)
    }

    fn keeps_seats(&self) -> bool {
        self.0.lineup.has_partnerships()
    }
}
