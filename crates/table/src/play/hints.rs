//! What the hard bot would do in a person's seat.

use parlor_engine::{Refusal, Seat, Skill};
use parlor_protocol::{ErrorMessage, ToClient};
use parlor_store::{StoredTable, TableId, TableRecord};

use crate::Table;
use crate::connections::ConnectionId;
use crate::people::roles::Host;
use crate::services::Services;

const NO_HINTS: Refusal = Refusal::new("no_hints", "This game has no hints.");
const HINTS_OFF: Refusal = Refusal::new("hints_off", "The host has not allowed hints.");
const HINTED: Refusal = Refusal::new("already_hinted", "You have had a hint for this move.");
const NO_IDEA: Refusal = Refusal::new("unavailable.hint", "There is no hint just now.");

impl Table {
    pub(crate) async fn allow_hints(&mut self, _: Host, hints: bool) -> Result<(), Refusal> {
        NO_HINTS.unless(self.terms().graded_bots)?;
        self.amend(TableRecord { hints, ..self.record.clone() }).await
    }

    pub(crate) fn hint(&mut self, from: ConnectionId, seat: Seat) -> Result<(), Refusal> {
        NO_HINTS.unless(self.terms().graded_bots)?;
        HINTS_OFF.unless(self.record.hints)?;
        let playing =
            self.playing.as_ref().filter(|playing| playing.game.awaiting().contains(seat));
        let playing = playing.ok_or(Refusal::NOT_YOUR_TURN)?;
        let (services, table, seq) = (self.services.clone(), self.record.id, self.seq());
        let Some(asker) = self.people.viewers.get_mut(from) else { return Ok(()) };
        HINTED.when(asker.hinted.replace(seq) == Some(seq))?;
        let outbox = asker.outbox.clone();
        // Past a few, a table's hints would only queue up for the store.
        let turn = playing.hints_under_way.clone().try_acquire_owned().or(Err(NO_IDEA))?;
        self.services.tasks.spawn(async move {
            outbox.send(
                &advise(&services, table, seat)
                    .await
                    .unwrap_or(ToClient::Error(ErrorMessage::answering(None, NO_IDEA))),
            );
            drop(turn);
        });
        Ok(())
    }
}

/// Has a hard bot sit through the whole log in `seat`. So it remembers all that the seat has seen, and
/// a table where nobody asks pays nothing.
async fn advise(services: &Services, table: TableId, seat: Seat) -> Option<ToClient<'static>> {
    let StoredTable { record, current, .. } =
        services.long_reads.read(services.store.load_table(table)).await.ok()??;
    let stored = current?;
    let rules = services.catalog.version(&stored.record.game, stored.record.rules_version).ok()?;
    let think = move || {
        let mut play = rules.start(&stored.record.setup, &[(seat, Skill::Hard)]).ok()?;
        stored.log.iter().try_for_each(|entry| play.apply(entry).map(drop)).ok()?;
        Some(ToClient::Hint {
            seq: record.first_seq + play.length(),
            seat,
            action: play.think()?.run().pop()?.action,
        })
    };
    services.bots.run(think).await?
}
