use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Seat, Seating, Seed, Team, Time};

/// All that a match starts from. `S` is the game's settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup<S> {
    /// The house rules.
    pub settings: S,
    /// One entry for each seat: its partnership, if any.
    pub teams: Vec<Option<Team>>,
    /// How the turn order is drawn.
    pub seating: Seating,
    /// The source of every shuffle.
    pub seed: Seed,
    /// The seat of whoever started it.
    #[serde(default)]
    pub host: Seat,
    /// What players have brought from earlier matches.
    #[serde(default)]
    pub keepsakes: Vec<(Seat, Value)>,
}

impl<S> Setup<S> {
    /// A match of `players`, each for themselves.
    pub fn new(settings: S, players: usize, seed: Seed) -> Self {
        Self {
            settings,
            teams: vec![None; players],
            seating: Seating::default(),
            seed,
            host: Seat(0),
            keepsakes: Vec::new(),
        }
    }

    /// The same setup with other settings.
    pub fn with_settings<T>(&self, settings: T) -> Setup<T> {
        Setup {
            settings,
            teams: self.teams.clone(),
            seating: self.seating,
            seed: self.seed,
            host: self.host,
            keepsakes: self.keepsakes.clone(),
        }
    }
}

/// One line of a match's log. `A` is the game's action. It names seats, never people.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry<A> {
    /// The game time, so that replay needs no clock.
    pub at: Time,
    /// What was done.
    #[serde(flatten)]
    pub made: Move<A>,
}

/// Anything that changes a match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Move<A> {
    /// A player, or a bot in their seat, acted.
    Act {
        /// Who acted.
        seat: Seat,
        /// What they did.
        action: A,
    },
    /// The game's deadline passed.
    Expire,
    /// A latecomer took the next seat.
    Join,
    /// A player left for good.
    Leave {
        /// Who left.
        seat: Seat,
    },
}

impl<A> Entry<A> {
    /// The same entry with its action, if it has one, converted.
    pub fn try_map<B, E>(&self, convert: impl FnOnce(&A) -> Result<B, E>) -> Result<Entry<B>, E> {
        let made = match &self.made {
            Move::Act { seat, action } => Move::Act { seat: *seat, action: convert(action)? },
            Move::Expire => Move::Expire,
            Move::Join => Move::Join,
            Move::Leave { seat } => Move::Leave { seat: *seat },
        };
        Ok(Entry { at: self.at, made })
    }
}
