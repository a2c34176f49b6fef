//! A table's task: what it waits for, and in which order it takes things.

use std::panic::AssertUnwindSafe;
use std::pin::Pin;
use std::sync::Arc;

use futures_util::FutureExt;
use parlor_engine::Refusal;
use parlor_protocol::{ErrorMessage, ToClient, refusals};
use parlor_store::{Status, TableId};
use tokio::sync::mpsc::Receiver;
use tokio::time::{Instant, sleep_until};

use crate::Table;
use crate::command::Command;
use crate::play::{Playing, bots_decided};
use crate::services::{Event, Services};

/// What the operator may know of a table.
#[derive(Clone, Copy, PartialEq)]
pub struct Occupancy {
    /// The id of its game.
    pub game: &'static str,
    /// Whether a match is under way.
    pub status: Status,
    /// Regulars who are connected.
    pub players: usize,
    /// Connections, including those of spectators and screens.
    pub connections: usize,
}

/// Loads a table and runs it until it closes, is no longer needed, or `stop` comes. It calls `report`
/// whenever its occupancy changes.
pub async fn run(
    services: &Arc<Services>,
    id: TableId,
    inbox: &mut Receiver<Box<Command>>,
    stop: Pin<&mut impl Future<Output = ()>>,
    report: impl Fn(Occupancy),
) -> Result<(), Refusal> {
    let mut loaded = None;
    // After a panic, only the list of connections is touched again. What is stored is as it should be.
    let life = AssertUnwindSafe(async {
        let table = loaded.insert(Box::pin(Table::load(services, id)).await?);
        table.live(inbox, stop, report).await
    });
    let Ok(result) = life.catch_unwind().await else {
        tracing::error!(table = %id, "a panic has stopped a table");
        services.observer.observe(Event::Panicked);
        if let Some(table) = &mut loaded {
            table.people.viewers.dismiss(&refusals::TABLE_STOPPED, |_| true);
        }
        return Err(refusals::TABLE_STOPPED);
    };
    result
}

impl Table {
    async fn live(
        &mut self,
        inbox: &mut Receiver<Box<Command>>,
        mut stop: Pin<&mut impl Future<Output = ()>>,
        report: impl Fn(Occupancy),
    ) -> Result<(), Refusal> {
        let mut reported = None;
        self.plan();
        Box::pin(self.wake()).await?;
        while self.ended.is_none() {
            self.plan_pushes();
            if self.people.viewers.take_voice_change() {
                self.announce_voice();
            }
            if self.playing.as_mut().is_some_and(Playing::take_time_change) {
                self.restate_views();
            }
            let occupancy = self.occupancy();
            if reported.replace(occupancy) != Some(occupancy) {
                report(occupancy);
            }
            let (unload_at, timer_at) = (self.unload_at(), self.next_timer());
            // In a fixed order, so that a simulation can be run again from its seed.
            tokio::select! {
                biased;
                () = &mut stop => break,
                () = self.people.viewers.some_hung_up() => Box::pin(self.handle_hang_ups(inbox)).await,
                moves = bots_decided(&mut self.playing) => {
                    if let Some(playing) = &mut self.playing {
                        playing.plan_bots(moves, self.services.config.bot_delay);
                    }
                }
                Some(command) = inbox.recv() => Box::pin(self.handle(*command)).await,
                () = until(timer_at) => Box::pin(self.fire_timers()).await,
                () = until(unload_at) => break,
            }
        }
        self.ended.take().map_or(Ok(()), Err)
    }

    /// What a socket sent before it hung up still counts.
    async fn handle_hang_ups(&mut self, inbox: &mut Receiver<Box<Command>>) {
        for _ in 0..inbox.len() {
            if self.ended.is_none()
                && let Ok(command) = inbox.try_recv()
            {
                self.handle(*command).await;
            }
        }
        if self.ended.is_none() {
            self.drop_hung_up();
        }
    }

    fn occupancy(&self) -> Occupancy {
        Occupancy {
            game: self.game_id,
            status: self.record.status,
            players: self.online_regulars().count(),
            connections: self.people.viewers.iter().count(),
        }
    }

    fn next_timer(&self) -> Option<Instant> {
        let news = self.untold_attendance().map(|_| Instant::now());
        let timers = [
            news,
            self.people.may_need_seats.then(Instant::now),
            self.newcomer_lapses_at(),
            self.stand_ins_change_at(),
            self.playing.as_ref().and_then(|playing| playing.reminders.push_at()),
            self.playing.as_ref().and_then(|playing| playing.passing.lapses_at()),
            self.playing.as_ref().and_then(|playing| playing.take_backs.lapses_at()),
            self.claim_lapses_at(),
            self.hand_over_at(),
            self.playing.as_ref().and_then(Playing::planned_at),
        ];
        let earliest = timers.into_iter().flatten().min()?;
        Some(earliest.max(self.retry_at))
    }

    async fn fire_timers(&mut self) {
        let is_due = |time: Option<Instant>| time.is_some_and(|time| time <= Instant::now());
        let result = if self.untold_attendance().is_some() {
            self.tell_attendance().await
        } else if self.people.may_need_seats {
            self.seat_those_here().await
        } else if self.stand_ins_are_due() {
            // Before any planned move, which may be a stand-in's for someone who has just returned.
            return self.plan();
        } else if is_due(self.playing.as_ref().and_then(|playing| playing.reminders.push_at())) {
            return self.push_to_absentees();
        } else if is_due(self.playing.as_ref().and_then(|playing| playing.passing.lapses_at())) {
            return self.note_absences();
        } else if is_due(self.playing.as_ref().and_then(|playing| playing.take_backs.lapses_at())) {
            return self.let_take_back_lapse();
        } else if is_due(self.claim_lapses_at()) || is_due(self.newcomer_lapses_at()) {
            self.drop_lapsed_claims();
            self.drop_lapsed_newcomers();
            return self.announce_table();
        } else if is_due(self.hand_over_at()) {
            self.hand_over().await
        } else if is_due(self.playing.as_ref().and_then(Playing::planned_at)) {
            self.make_planned().await
        } else {
            return;
        };
        if let Err(refusal) = result {
            tracing::warn!(table = %self.record.id, code = refusal.code, "a timer will try again");
            self.retry_at = Instant::now() + self.services.config.timings.retry;
            // Or a bot would seem to be thinking for ever.
            if refusal == refusals::DISK_FULL {
                self.tell_regulars(&ToClient::Error(ErrorMessage::answering(None, refusal)));
            }
        }
    }
}

async fn until(time: Option<Instant>) {
    match time {
        // Tokio's timers tick once a millisecond, which would hold up bots that have no delay.
        Some(time) if time <= Instant::now() => tokio::task::yield_now().await,
        Some(time) => sleep_until(time).await,
        None => std::future::pending().await,
    }
}
