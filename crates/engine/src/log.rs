use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{News, Partnership, Seat, Seating, Seed, Time};

/// All that a match starts from. `S` is the game's settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup<S> {
    /// The house rules.
    pub settings: S,
    /// One entry for each seat: its partnership, if any.
    #[serde(rename = "teams")]
    pub partnerships: Vec<Option<Partnership>>,
    /// How the turn order is drawn.
    pub seating: Seating,
    /// The source of every shuffle.
    pub seed: Seed,
    /// The seat of whoever started it.
    #[serde(default)]
    pub host: Seat,
    /// What players have saved from earlier matches.
    #[serde(default, rename = "keepsakes")]
    pub progress: Vec<(Seat, Value)>,
}

impl<S> Setup<S> {
    /// A match of `players`, each for themselves.
    pub fn new(settings: S, players: usize, seed: Seed) -> Self {
        Self {
            settings,
            partnerships: vec![None; players],
            seating: Seating::default(),
            seed,
            host: Seat(0),
            progress: Vec::new(),
        }
    }

    /// The same setup with other settings.
    pub fn with_settings<T>(&self, settings: T) -> Setup<T> {
        Setup {
            settings,
            partnerships: self.partnerships.clone(),
            seating: self.seating,
            seed: self.seed,
            host: self.host,
            progress: self.progress.clone(),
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
#[non_exhaustive]
pub enum Move<A> {
    /// A player, or a bot in their seat, acted.
    Act {
        /// Who acted.
        seat: Seat,
        /// What they did.
        action: A,
    },
    /// A bot acted for a person who was away or out of time.
    StandIn {
        /// Whom it acted for.
        seat: Seat,
        /// What it did.
        action: A,
    },
    /// A player's last move was undone, with all that came after it.
    TakeBack {
        /// Whose move.
        seat: Seat,
    },
    /// The game's deadline passed.
    Expire,
    /// A latecomer sat down.
    Join {
        /// The next unused seat, or one that has been left.
        seat: Seat,
    },
    /// A player left for good.
    Leave {
        /// Who left.
        seat: Seat,
    },
    /// The table told the game something.
    Tell {
        /// What it was told.
        news: News,
    },
}

impl<A> Entry<A> {
    /// The same entry with its action, if it has one, converted.
    pub fn try_map<B, E>(&self, convert: impl FnOnce(&A) -> Result<B, E>) -> Result<Entry<B>, E> {
        let made = match &self.made {
            Move::Act { seat, action } => Move::Act { seat: *seat, action: convert(action)? },
            Move::StandIn { seat, action } => {
                Move::StandIn { seat: *seat, action: convert(action)? }
            }
            Move::TakeBack { seat } => Move::TakeBack { seat: *seat },
            Move::Expire => Move::Expire,
            Move::Join { seat } => Move::Join { seat: *seat },
            Move::Leave { seat } => Move::Leave { seat: *seat },
            Move::Tell { news } => Move::Tell { news: news.clone() },
        };
        Ok(Entry { at: self.at, made })
    }
}

/// The field of an action that holds a player's own words.
const TEXT: &str = "text";

impl Entry<Value> {
    /// Takes a player's own words out, so that they can be stored where they can be erased.
    pub fn take_text(&mut self) -> Option<(Seat, String)> {
        let Move::Act { seat, action } = &mut self.made else { return None };
        let text = action.get(TEXT)?.as_str()?.to_owned();
        action.as_object_mut()?.remove(TEXT);
        Some((*seat, text))
    }

    /// Undoes [`take_text`](Self::take_text).
    pub fn restore_text(&mut self, text: String) {
        if let Move::Act { action: Value::Object(fields), .. } = &mut self.made {
            fields.insert(TEXT.into(), text.into());
        }
    }
}
