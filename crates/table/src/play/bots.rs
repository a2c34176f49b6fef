//! What happens in a match if no person acts.

use std::time::Duration;

use parlor_engine::{BotMove, Move, Refusal, Time, Timing};
use serde_json::Value;
use tokio::time::Instant;
use tokio_util::task::AbortOnDropHandle;

use super::Playing;
use crate::Table;
use crate::services::Services;

/// A bot's move or the game's deadline, and when it is due.
pub struct Planned {
    due: Time,
    made: Move<Value>,
}

/// The table goes on while bots think, and drops their thoughts if something else happens first.
pub struct BotJob {
    since: Time,
    task: AbortOnDropHandle<Vec<BotMove>>,
}

/// Waits for the bots, which is for ever if none is thinking.
pub async fn bots_decided(playing: &mut Option<Playing>) -> Vec<BotMove> {
    match playing.as_mut().and_then(|playing| playing.bot_job.as_mut()) {
        Some(BotJob { task, .. }) => task.await.unwrap_or_default(),
        None => std::future::pending().await,
    }
}

impl Playing {
    /// Plans for the game's deadline, and sets the bots thinking.
    fn plan(&mut self, services: &Services) {
        self.planned = self.game.deadline().map(|due| Planned {
            due: if self.game.is_thinking() {
                pace(Timing::Considered(due), self.clock.now(), services.config.bot_delay)
            } else {
                due
            },
            made: Move::Expire,
        });
        self.bot_job = self.game.think().map(|thinking| {
            let (bots, since) = (services.bots.clone(), self.clock.now());
            let task = tokio::spawn(async move { bots.think(thinking).await });
            BotJob { since, task: AbortOnDropHandle::new(task) }
        });
    }

    /// Plans the earliest of the bots' moves, unless the deadline comes before it.
    pub fn plan_bots(&mut self, moves: Vec<BotMove>, delay: Duration) {
        let Some(BotJob { since, .. }) = self.bot_job.take() else { return };
        let bots = moves.into_iter().map(|BotMove { seat, action, timing, .. }| Planned {
            due: pace(timing, since, delay),
            made: match self.stand_ins.plays(seat) {
                true => Move::StandIn { seat, action },
                false => Move::Act { seat, action },
            },
        });
        self.planned =
            self.planned.take().into_iter().chain(bots).min_by_key(|planned| planned.due);
    }

    pub fn planned_at(&self) -> Option<Instant> {
        self.clock.reaches(self.planned.as_ref()?.due)
    }
}

impl Table {
    pub(crate) fn plan(&mut self) {
        self.call_stand_ins();
        if let Some(playing) = &mut self.playing {
            playing.plan(&self.services);
        }
    }

    pub(crate) async fn make_planned(&mut self) -> Result<(), Refusal> {
        let Some(planned) = self.playing.as_mut().and_then(|playing| playing.planned.take()) else {
            return Ok(());
        };
        self.make(planned.made).await.inspect_err(|_| self.plan())
    }
}

fn pace(timing: Timing, now: Time, delay: Duration) -> Time {
    match timing {
        _ if delay.is_zero() => now,
        Timing::Considered(earliest) => earliest.max(now + delay),
        Timing::Reflex(at) => at,
    }
}
