//! An evening lasts until nobody has done anything at the table for some hours.

use parlor_engine::Refusal;
use parlor_store::{Dealing, Status, TableRecord, Timestamp};

use crate::Table;
use crate::people::companions;
use crate::saving::ACTIVITY_PRECISION;

impl Table {
    /// `record`, with a note that a regular has just done something.
    pub(crate) fn used(&self, record: TableRecord) -> TableRecord {
        TableRecord { guarded: self.is_guarded(), used_at: Timestamp::now(), ..record }
    }

    pub(crate) fn use_is_stale(&self) -> bool {
        self.record.used_at < Timestamp::now().less(ACTIVITY_PRECISION)
    }

    pub(crate) async fn note_use(&mut self) -> Result<(), Refusal> {
        self.save(self.used(self.record.clone()), Vec::new()).await
    }

    pub(crate) fn evening_is_over(&self) -> bool {
        self.record.used_at < Timestamp::now().less(self.services.config.timings.evening)
    }

    /// Whether the table still shows the end of an earlier evening's match, which any regular may put away.
    pub(crate) fn is_left_over(&self) -> bool {
        self.record.status == Status::Finished && self.evening_is_over() && !self.terms().is_solo()
    }

    /// Undoes all that was for one evening only. Doing so again changes nothing.
    pub(crate) async fn forget_evening(&mut self) -> Result<(), Refusal> {
        let mut record = self.record.clone();
        for regular in &mut record.regulars {
            (regular.dealing, regular.wish) = (Dealing::IfHere, None);
        }
        companions::end_borrowing(&mut record);
        let is_empty = self.online_regulars().next().is_none();
        if is_empty {
            record.host = self.owner();
            self.people.were_here.clear();
        }
        let had_recap = self.people.recap.take().is_some();
        if record != self.record {
            self.store(record, Vec::new()).await?;
        } else if !had_recap {
            return Ok(());
        }
        self.announce_table();
        Ok(())
    }
}
