//! All that a table is handed by the server that runs it.

mod bot_pool;
mod config;
pub mod entropy;
mod events;
mod extension;
mod relays;
pub mod storage;
mod uptime;

use std::collections::HashMap;
use std::sync::Arc;

use parlor_engine::{Catalog, Refusal, Seed};
use parlor_store::{ProfileId, Store};
use serde::Serialize;
use tokio::sync::OwnedSemaphorePermit;
use tokio_util::task::TaskTracker;

use storage::LongReads;

pub use bot_pool::BotPool;
pub use config::{Config, Timings};
pub use events::{Event, Milestone, Observer};
pub use extension::{Extension, Occasion, Prepared};
pub use relays::Relays;
pub use uptime::Uptime;

/// What all the tables of one server share.
pub struct Services {
    /// Where every change is committed.
    pub store: Arc<dyn Store>,
    /// The turns that large reads of it take.
    pub long_reads: LongReads,
    /// The games' rules.
    pub catalog: Catalog,
    /// What some games need beyond their rules, by the game's id.
    pub extensions: HashMap<&'static str, Arc<dyn Extension>>,
    /// What the operator has set.
    pub config: Config,
    /// Where bots think.
    pub bots: BotPool,
    /// The clock that game time goes by.
    pub uptime: Uptime,
    /// Work in the background, which the server waits for when it stops.
    pub tasks: TaskTracker,
    /// Is told what happens.
    pub observer: Arc<dyn Observer>,
    /// Says whether there is room.
    pub admission: Arc<dyn Admission>,
    /// Reaches people who are away, if the server can.
    pub notifier: Option<Arc<dyn Notifier>>,
}

impl Services {
    pub(crate) fn seed(&self) -> Seed {
        self.config.fixed_seed.unwrap_or_else(|| Seed(entropy::bytes()))
    }
}

/// Counts as one connection until it is dropped.
pub type Slot = OwnedSemaphorePermit;

/// The limits that hold across all tables.
pub trait Admission: Send + Sync {
    /// Whether one more person may sit down.
    fn check_room(&self) -> Result<(), Refusal>;

    /// Makes room for one more connection.
    fn admit_connection(&self, has_seat: bool) -> Result<Slot, Refusal>;

    /// Counts a match against how many its starter may start.
    fn count_match(&self, starter: ProfileId) -> Result<(), Refusal>;
}

/// Sends notifications.
pub trait Notifier: Send + Sync {
    /// Sends a note to a person's devices, in the background.
    fn notify(self: Arc<Self>, person: ProfileId, note: Note);
}

/// What a notification is about. The device words it, in its own language.
#[derive(Serialize)]
pub struct Note {
    /// Why it is sent.
    #[serde(flatten)]
    pub reason: Reason,
    /// The game's name in English, or the table's name.
    pub title: String,
    /// The path to open.
    pub url: String,
    /// A note replaces any earlier one with the same tag.
    pub tag: String,
}

/// Why someone is notified.
#[derive(Serialize)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum Reason {
    /// A match waits for them.
    Turn {
        /// The game's id.
        game: &'static str,
        /// Whose turn it is, if that is someone else on their phone.
        player: Option<String>,
        /// Who has nudged them, or else the only other player.
        from: Option<String>,
        /// Whether they have been nudged.
        nudged: bool,
    },
    /// A game night has been set, or is near.
    Night {
        /// When it begins, in Unix seconds.
        at: i64,
    },
}
