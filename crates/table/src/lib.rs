//! A live table: people, their talk, their season, and one match at a time. It knows nothing of HTTP, sockets, the
//! cluster or any particular game, and is handed all that it uses as [`Services`].
//!
//! One task owns each table, so nothing here needs a lock. Every change is committed before it is
//! announced.

mod announce;
mod codes;
mod command;
mod connections;
mod dispatch;
pub mod house_rules;
mod lifecycle;
mod lobby;
mod people;
mod play;
mod saving;
mod season;
mod services;
mod summary;
mod table_message;
mod talk;
mod task;
pub mod teams;

use std::sync::Arc;

use parlor_engine::{AnyMatch, Refusal, Terms};
use parlor_store::{Status, TableRecord};
use tokio::time::Instant;

use crate::people::People;
use crate::play::Playing;
use crate::talk::Talk;

pub use command::{Command, Notification, Reply, Request};
pub use connections::{Carrier, ConnectionId, Entrance, Frame, Identity, Link, Outbox, SoundLink};
pub use lifecycle::create;
pub use people::owner::is_only_a_campaign;
pub use people::roster::{names_of, people as people_at};
pub use play::is_checkable;
pub use season::{nights, standings};
pub use services::{
    Admission, BotPool, Config, Event, Extension, Milestone, Note, Notifier, Observer, Occasion,
    Prepared, Reason, Relays, Services, Slot, Timings, Uptime, entropy, storage,
};
pub use summary::summarize;
pub use task::{Occupancy, run};

struct Table {
    services: Arc<Services>,
    /// As it is stored.
    record: TableRecord,
    /// The id of the record's game.
    game_id: &'static str,
    /// What the game allows under the house rules.
    house_terms: Terms,
    people: People,
    talk: Talk,
    /// The match being played, or the one just finished.
    playing: Option<Playing>,
    last_used: Instant,
    /// Timers hold off until then, so that a failing store is not hammered.
    retry_at: Instant,
    /// Set when the task should end, with the answer for anyone still waiting on it.
    ended: Option<Refusal>,
}

impl Table {
    fn play(&self) -> Option<&dyn AnyMatch> {
        self.playing.as_ref().map(|playing| playing.game.as_ref())
    }

    /// Those of the match that is under way, or else of the next.
    fn terms(&self) -> &Terms {
        let under_way = self.play().filter(|_| self.record.status == Status::Playing);
        under_way.map_or(&self.house_terms, AnyMatch::terms)
    }
}
