use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Game, Refusal, Rng, Seat, Time, Viewer, refusal};

/// The game time that passes over an ordinary move in a simulation.
const THINKING_TIME: Duration = Duration::from_millis(800);

/// How well a bot plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "engine/"))]
pub enum Skill {
    /// The yardstick: legal moves with no plan.
    Random,
    /// Makes a beginner's mistakes.
    Easy,
    /// Sensible enough to fill a table.
    #[default]
    Normal,
    /// Remembers what it has seen, and looks ahead.
    Hard,
}

impl Skill {
    /// Every skill, weakest first.
    pub const ALL: &[Self] = &[Self::Random, Self::Easy, Self::Normal, Self::Hard];

    /// The skill's name in flags, messages and storage.
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Skill {
    type Err = Refusal;

    fn from_str(name: &str) -> Result<Self, Refusal> {
        Self::ALL.iter().copied().find(|skill| skill.name() == name).ok_or_else(|| {
            let known: Vec<&str> = Self::ALL.iter().map(|skill| skill.name()).collect();
            let skills = known.join(", ");
            refusal!("unknown_bot", "The bots are: {skills}.", skills)
        })
    }
}

/// What a bot decides from: the same as a person in its seat.
pub struct Sight<'a, G: Game> {
    pub(crate) state: &'a G,
    seat: Seat,
    /// The actions offered to the seat. Never empty.
    pub actions: &'a [G::Action],
}

impl<'a, G: Game> Sight<'a, G> {
    /// What `seat` has to go on. Nothing can get `state` back out of it.
    pub fn new(state: &'a G, seat: Seat, actions: &'a [G::Action]) -> Self {
        Self { state, seat, actions }
    }

    /// The seat's view. It is made on demand, because a plain bot may need only the actions.
    pub fn view(&self) -> G::View {
        self.state.view(Viewer::Player(self.seat))
    }
}

/// When a bot means to act.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// After the table's usual pause for thought, and not before this time.
    Considered(Time),
    /// At this time, with no further pause.
    Reflex(Time),
}

impl Timing {
    /// When a simulation that has reached `now` makes the move.
    #[inline]
    pub fn simulated(self, now: Time) -> Time {
        match self {
            Self::Considered(earliest) => earliest.max(now + THINKING_TIME),
            Self::Reflex(at) => at.max(now),
        }
    }

    /// The earliest time for the action.
    pub fn earliest(self) -> Time {
        match self {
            Self::Considered(time) | Self::Reflex(time) => time,
        }
    }
}

/// What a bot will do unless something else happens first.
#[derive(Clone, Debug, PartialEq)]
pub struct Intent<A> {
    /// The action.
    pub action: A,
    /// When to take it.
    pub timing: Timing,
}

impl<A> Intent<A> {
    /// An ordinary move.
    pub fn considered(action: A) -> Self {
        Self { action, timing: Timing::Considered(Time::ZERO) }
    }
}

/// A computer player. Nothing here hands it the state, so it cannot cheat.
pub trait Bot<G: Game>: Clone + Send + Sync + 'static {
    /// Whether its easy and hard skills differ from the normal one. The hard one can then give hints.
    const GRADED: bool = false;

    /// A bot that knows the house rules and has seen nothing yet.
    fn new(skill: Skill, seat: Seat, settings: &G::Settings) -> Self;

    /// Remembers an event that its seat was told of.
    fn observe(&mut self, _event: &G::Event, _now: Time, _rng: &mut Rng) {}

    /// Whether events bear on which moves it makes. A simulation of bots for which they do not is
    /// finished without any.
    fn is_observant(&self) -> bool {
        true
    }

    /// Whether to ask this bot even though the game is not waiting for it.
    fn may_interrupt(&self) -> bool {
        false
    }

    /// Picks an action. A bot that the game waits for must pick one.
    fn decide(&self, sight: Sight<'_, G>, rng: &mut Rng) -> Option<Intent<G::Action>>;
}

/// Takes any offered action. It plays for a game that has no bot of its own.
#[derive(Clone)]
pub struct RandomBot;

impl<G: Game> Bot<G> for RandomBot {
    fn new(_: Skill, _: Seat, _: &G::Settings) -> Self {
        Self
    }

    fn decide(&self, sight: Sight<'_, G>, rng: &mut Rng) -> Option<Intent<G::Action>> {
        rng.pick(sight.actions.iter()).cloned().map(Intent::considered)
    }
}
