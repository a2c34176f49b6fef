//! Storing a change, which comes before announcing it.
//!
//! A change to the table is made on a copy of its record, which replaces the original once stored. A
//! move is made on the match itself, and if it cannot be stored the table goes back to what is.

use std::time::Duration;

use parlor_engine::Refusal;
use parlor_protocol::refusals;
use parlor_store::{Change, Status, TableRecord, Timestamp};
use tokio::time::Instant;

use crate::services::{Event, storage};
use crate::{Table, house_rules};

/// Moves refresh `active_at` only this often, which saves a write on nearly all of them.
pub const ACTIVITY_PRECISION: Duration = Duration::from_secs(10 * 60);

impl Table {
    /// Stores `record`, and then `more`. Only if that works does the record become the table's.
    pub(crate) async fn save(
        &mut self,
        mut record: TableRecord,
        more: Vec<Change>,
    ) -> Result<(), Refusal> {
        record.active_at = Timestamp::now();
        self.store(record, more).await
    }

    /// Likewise for a change that no regular asked for, which must not keep an unused table alive.
    pub(crate) async fn store(
        &mut self,
        mut record: TableRecord,
        more: Vec<Change>,
    ) -> Result<(), Refusal> {
        let catalog = &self.services.catalog;
        house_rules::upgrade_all(catalog, &mut record);
        let rules = |record: &TableRecord| (record.game.clone(), record.rules_version);
        let has_new_rules =
            rules(&record) != rules(&self.record) || record.settings != self.record.settings;
        let terms = has_new_rules.then(|| house_rules::terms(catalog, &record)).transpose()?;
        let game_id = catalog.newest(&record.game)?.id();
        if record.status == Status::Lobby {
            let seats = *terms.as_ref().unwrap_or(&self.house_terms).players.end();
            self.lineup(&record, seats).arrange(&mut record);
        }
        let changes = std::iter::once(Change::Save(Box::new(record.clone()))).chain(more).collect();
        self.commit(changes).await?;
        if record.host != self.record.host {
            self.people.host_away_since = None;
            if self.is_connected(record.host) {
                self.count_host_for(self.services.config.timings.host_arrival);
            }
        }
        if let Some(terms) = terms {
            self.house_terms = terms;
        }
        (self.record, self.game_id) = (record, game_id);
        self.note_presence();
        Ok(())
    }

    pub(crate) async fn commit(&mut self, changes: Vec<Change>) -> Result<(), Refusal> {
        let began = Instant::now();
        let is_a_move = changes.iter().any(|change| matches!(change, Change::Append { .. }));
        let stored = self.services.store.commit(self.record.id, changes).await;
        let committed = Event::Committed { took: began.elapsed(), succeeded: stored.is_ok() };
        self.services.observer.observe(committed);
        let Err(error) = stored else { return Ok(()) };

        Err(Box::pin(self.recover(storage::unavailable(error), is_a_move)).await)
    }

    pub(crate) async fn amend(&mut self, record: TableRecord) -> Result<(), Refusal> {
        self.save(record, Vec::new()).await?;
        self.announce_table();
        Ok(())
    }

    /// Goes back to what is stored after a commit was reported as failed, since it may have been
    /// made all the same. Returns what to tell whoever asked for it.
    pub(crate) async fn recover(&mut self, refusal: Refusal, was_a_move: bool) -> Refusal {
        // A write that got no answer may yet land. Only a new claim to the table settles that.
        if refusals::is_of_this_node(&refusal) {
            self.ended = Some(refusal.clone());
            return refusal;
        }
        match Self::load(&self.services, self.record.id).await {
            // Everyone reconnects to the table as it is stored, and so is let in by its rules.
            Ok(stored)
                if (&stored.record, &stored.talk.chat) != (&self.record, &self.talk.chat) =>
            {
                self.ended = Some(refusal.clone());
            }
            Ok(stored) if was_a_move => {
                let was_stored = stored.seq() == self.seq();
                if let Some((playing, stored)) = self.playing.as_mut().zip(stored.playing) {
                    playing.game = stored.game;
                }
                if was_stored {
                    self.announce_views();
                }
                self.plan();
            }
            Ok(_) => {}
            Err(cause) => self.ended = Some(cause),
        }
        refusal
    }

    pub(crate) fn activity_is_stale(&self) -> bool {
        self.record.active_at < Timestamp::now().less(ACTIVITY_PRECISION)
    }
}
