//! Taking someone who is erasing their profile out of a table.

use parlor_engine::Refusal;
use parlor_protocol::refusals;
use parlor_store::{Occupant, ProfileId};

use super::roster;
use crate::Table;

impl Table {
    /// Takes every trace of a person out of the table, so that their profile can be erased.
    pub(crate) async fn forget(&mut self, profile: ProfileId) -> Result<(), Refusal> {
        let forgotten = self.remove_traces(profile).await;
        // The store erases them whatever happens here, and only a fresh load would show that.
        forgotten.inspect_err(|refusal| self.ended = Some(refusal.clone()))
    }

    async fn remove_traces(&mut self, profile: ProfileId) -> Result<(), Refusal> {
        self.people.recap = None;
        if let Some(key) = roster::key_of(&self.record, profile) {
            self.depart(self.record.clone(), key, refusals::LEFT).await?;
        }
        if self.ended.is_some() {
            return Ok(());
        }
        let mut record = self.record.clone();
        record.ownership.starter.take_if(|starter| *starter == profile);
        for seat in record.seats.iter_mut().filter(|seat| roster::person(seat) == Some(profile)) {
            seat.occupant = Occupant::Nobody;
        }
        record.removed.retain(|removal| removal.profile.id != profile);
        self.store(record, Vec::new()).await?;
        self.announce_table();
        if let Some(playing) = &mut self.playing {
            playing.forget_erased(&self.record);
        }
        self.restate_views();
        self.talk.chat.retain(|line| line.author.id != profile);
        self.announce_chat();
        Ok(())
    }
}
