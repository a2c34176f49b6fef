//! The table's match: its moves, clock, bots, stand-ins and reminders.

mod attendance;
mod bots;
mod clock;
mod excerpts;
mod hints;
mod moves;
mod passing;
mod reminders;
mod stand_ins;
mod start;
mod take_backs;
mod unfinished;

use std::sync::Arc;

use parlor_engine::{AnyGame, AnyMatch, Refusal, Seed};
use parlor_protocol::refusals;
use parlor_store::{MatchNumber, MatchRecord, StoredMatch, TableRecord};
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;

use crate::people::roster;
use crate::services::Services;
use bots::{BotJob, Planned};
use clock::GameClock;
use passing::Passing;
use reminders::Reminders;
use stand_ins::StandIns;
use take_backs::TakeBacks;

pub use bots::bots_decided;

/// A longer log is replayed on a thread of its own, so that other tables go on meanwhile.
const SHORT_LOG: usize = 2_000;
const MAX_HINTS_UNDER_WAY: usize = 4;

/// A match, and all that ends with it.
pub struct Playing {
    pub number: MatchNumber,
    /// The version that it began under, whatever is newest now.
    pub rules: Arc<dyn AnyGame>,
    pub game: Box<dyn AnyMatch>,
    /// Its seed, if its players are to be shown it.
    pub seed: Option<Seed>,
    pub clock: GameClock,
    pub stand_ins: StandIns,
    pub reminders: Reminders,
    pub passing: Passing,
    pub take_backs: TakeBacks,
    /// What the latest views said of [`time_waits`](Self::time_waits).
    told_time_waits: bool,
    /// The next thing that will happen if no person acts first.
    planned: Option<Planned>,
    /// The bots, while they are still thinking about that.
    bot_job: Option<BotJob>,
    hints_under_way: Arc<Semaphore>,
}

impl Playing {
    fn start(
        services: &Services,
        table: &TableRecord,
        number: MatchNumber,
        MatchRecord { game, rules_version, setup }: &MatchRecord,
    ) -> Result<Self, Refusal> {
        let rules = services.catalog.version(game, *rules_version)?;
        let game = rules.start(setup, &roster::bots(table))?;
        Ok(Self {
            number,
            seed: is_checkable(rules.as_ref(), setup.partnerships.len()).then_some(setup.seed),
            rules,
            clock: GameClock::stopped_at(game.now(), &services.uptime),
            game,
            stand_ins: StandIns::default(),
            reminders: Reminders::default(),
            passing: Passing::default(),
            take_backs: TakeBacks::default(),
            told_time_waits: false,
            planned: None,
            bot_job: None,
            hints_under_way: Arc::new(Semaphore::new(MAX_HINTS_UNDER_WAY)),
        })
    }

    /// Picks a stored match up where its log ends.
    pub async fn resume(
        services: &Arc<Services>,
        table: &TableRecord,
        number: MatchNumber,
        stored: StoredMatch,
    ) -> Result<Self, Refusal> {
        if stored.log.len() <= SHORT_LOG {
            return Self::replay(services, table, number, &stored);
        }
        let (services, table) = (services.clone(), table.clone());
        let replaying = spawn_blocking(move || Self::replay(&services, &table, number, &stored));
        replaying.await.unwrap_or(Err(refusals::TABLE_STOPPED))
    }

    fn replay(
        services: &Services,
        table: &TableRecord,
        number: MatchNumber,
        stored: &StoredMatch,
    ) -> Result<Self, Refusal> {
        let mut playing = Self::start(services, table, number, &stored.record)?;
        for entry in &stored.log {
            playing.game.apply(entry)?;
        }
        playing.forget_erased(table);
        playing.clock = GameClock::stopped_at(playing.game.now(), &services.uptime);
        if !table.tempo.paused && !table.adjourned {
            playing.reminders = Reminders::resumed(playing.game.awaiting());
        }
        Ok(playing)
    }

    /// Whether game time waits for a phone to be passed, or for answers to a take-back.
    pub fn time_waits(&self) -> bool {
        self.passing.lapses_at().or(self.take_backs.lapses_at()).is_some()
    }

    /// Whether that has changed since this was last asked.
    pub fn take_time_change(&mut self) -> bool {
        let waits = self.time_waits();
        std::mem::replace(&mut self.told_time_waits, waits) != waits
    }

    /// Takes those who have erased their profiles out of its views.
    pub fn forget_erased(&mut self, table: &TableRecord) {
        roster::erased(table).for_each(|seat| self.game.forget(seat));
    }
}

/// Whether a match shows its seed when it is over, and can be replayed.
pub fn is_checkable(game: &dyn AnyGame, players: usize) -> bool {
    game.reveals_deal() && players > 1
}
