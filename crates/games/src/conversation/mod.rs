//! Conversation: a quiet cooperative game in which cards are a way of talking.
//!
//! Two sides take turns adding cards to one row so that touching symbols agree, and succeed or fail
//! together. [`talk`] is one such conversation. In co-op, two people have three of them. In the
//! Journey, one person travels and has them with computer characters, and every meeting changes
//! their deck. `docs/rules/conversation.md` is the full book.

mod action;
mod audit;
mod bot;
mod card;
pub mod content;
mod coop;
pub mod journey;
mod refusals;
mod role;
mod swap;
pub mod talk;

use std::ops::RangeInclusive;

use parlor_engine::optional::{AtTable, Deadlines, SavedProgress};
use parlor_engine::{
    About, Game, Lifespan, Lineup, Outcome, Refusal, Seat, SeatSet, Speech, Time, Viewer,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

pub use action::{Action, Event, RowCard};
pub use bot::ConversationBot;
pub use card::{Card, Effect, Face, Symbols};
use coop::{Coop, CoopView};
use journey::{Journey, JourneyView};
pub use role::Role;

type Step<'a> = parlor_engine::Step<'a, Event>;

/// A person's ten ordinary cards, in their listed order.
pub type Deck = [Card; 10];

/// Which way the game is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "conversation/")]
pub enum Mode {
    /// Two people, or a person and a bot.
    #[default]
    Coop,
    /// One person's story.
    Journey,
}

/// The only setting is the mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default, deny_unknown_fields)]
#[ts(export_to = "conversation/")]
pub struct Settings {
    /// Which way the game is played.
    pub mode: Mode,
}

/// What one viewer may see.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[serde(tag = "mode", rename_all = "snake_case")]
#[ts(export_to = "conversation/")]
#[allow(missing_docs)]
pub enum View {
    Coop(Box<CoopView>),
    Journey(Box<JourneyView>),
}

/// A match in either mode, secrets included.
#[derive(Clone, Debug, PartialEq)]
pub struct Conversation(Played);

#[derive(Clone, Debug, PartialEq)]
enum Played {
    Coop(Box<Coop>),
    Journey(Box<Journey>),
}

/// Calls the method of this name on whichever mode is being played.
macro_rules! either {
    ($played:expr, $game:ident => $call:expr) => {
        match $played {
            Played::Coop($game) => $call,
            Played::Journey($game) => $call,
        }
    };
}

impl Game for Conversation {
    /// The rules version covers `content/world.json` too. Lines can change freely.
    const ABOUT: About<Self> = About::new("conversation", "Conversation", 1)
        .with_schemas()
        .with_replays()
        .with_deadlines()
        .with_saved_progress()
        .at_table();

    type Settings = Settings;
    type Action = Action;
    type Event = Event;
    type View = View;

    fn players(settings: &Settings) -> RangeInclusive<usize> {
        if settings.mode == Mode::Journey { 1..=1 } else { 2..=2 }
    }

    fn set_up(settings: &Settings, lineup: Lineup, step: &mut Step) -> Self {
        // A generator of its own, so that drawing the seating cannot change a shuffle.
        let rng = step.rng.fork();
        Self(match settings.mode {
            Mode::Coop => Played::Coop(Box::new(Coop::new(lineup.host(), rng))),
            Mode::Journey => Played::Journey(Box::new(Journey::new(rng))),
        })
    }

    fn act(&mut self, seat: Seat, action: &Action, step: &mut Step) -> Result<(), Refusal> {
        either!(&mut self.0, game => game.act(seat, action, step))
    }

    fn offer(&self, seat: Seat, actions: &mut Vec<Action>) {
        if self.awaiting().contains(seat) {
            either!(&self.0, game => game.offer(seat, actions));
        }
    }

    fn view(&self, viewer: Viewer) -> View {
        match &self.0 {
            Played::Coop(coop) => View::Coop(Box::new(coop.view(viewer))),
            Played::Journey(journey) => View::Journey(Box::new(JourneyView::of(journey, viewer))),
        }
    }

    fn awaiting(&self) -> SeatSet {
        either!(&self.0, game => game.awaiting())
    }

    fn outcome(&self) -> Option<Outcome> {
        either!(&self.0, game => game.outcome())
    }

    fn leave(&mut self, _: Seat, _: &mut Step) -> Result<(), Refusal> {
        if let Played::Journey(journey) = &mut self.0 {
            journey.abandon();
        }
        Ok(())
    }
}

impl Deadlines for Conversation {
    fn deadline(&self) -> Option<Time> {
        let Played::Journey(journey) = &self.0 else { return None };
        journey.partner_is_to_move().then_some(journey.pause_until)
    }

    fn expire(&mut self, step: &mut Step) {
        if let Played::Journey(journey) = &mut self.0 {
            journey.move_partner(step);
        }
    }

    fn is_thinking(&self) -> bool {
        matches!(&self.0, Played::Journey(journey) if journey.partner_is_to_move())
    }
}

impl SavedProgress for Conversation {
    fn restore(&mut self, seat: Seat, progress: &Value) {
        match (&mut self.0, journey::Progress::deserialize(progress)) {
            (played, Ok(progress)) => either!(played, game => game.restore(seat, progress)),
            (Played::Journey(journey), Err(_)) => journey.unread = Some(progress.clone()),
            (Played::Coop(_), Err(_)) => {}
        }
    }

    fn progress(&self, _: Seat) -> Option<Value> {
        let Played::Journey(journey) = &self.0 else { return None };
        serde_json::to_value(journey.progress()).ok()
    }
}

impl AtTable for Conversation {
    fn lifespan(settings: &Settings) -> Lifespan {
        match settings.mode {
            Mode::Coop => Lifespan::Weeks,
            Mode::Journey => Lifespan::Personal,
        }
    }

    fn round(&self) -> u32 {
        either!(&self.0, game => game.round())
    }

    fn ends_turn(event: &Event) -> bool {
        matches!(event, Event::Opened | Event::Played { .. } | Event::Ended { .. })
    }

    /// Players must not tell each other their cards.
    fn speech(&self) -> Speech {
        match &self.0 {
            Played::Coop(coop) if coop.is_talking() => Speech::Reactions,
            _ => Speech::Free,
        }
    }

    fn keeps_seats(&self) -> bool {
        matches!(self.0, Played::Coop(_))
    }
}
