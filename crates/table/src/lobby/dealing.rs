//! Keeping the seats in step with who is here, and with what they and the host want.

use parlor_engine::Refusal;
use parlor_protocol::refusals;
use parlor_store::{Dealing, SeatKey, Status, TableRecord};

use super::lineup::Lineup;
use crate::Table;
use crate::people::roles::Sender;
use crate::people::roster;

const ALL_CHOSEN: Refusal =
    Refusal::new("table_full.chosen", "You have given out every seat. Sit someone out first.");

impl Table {
    pub(crate) fn lineup(&self, record: &TableRecord, seats: usize) -> Lineup {
        Lineup::of(record, seats, |person| self.is_online(person))
    }

    /// The keys of those who would play, if the next match began now.
    pub(crate) fn dealt_in(&self) -> Vec<SeatKey> {
        self.lineup(&self.record, *self.house_terms.players.end()).dealt_in()
    }

    /// Anyone may sit out or ask back in. The host may do that for anyone, and so put them first.
    pub(crate) async fn deal_in(
        &mut self,
        sender: Sender,
        key: SeatKey,
        dealt_in: bool,
    ) -> Result<(), Refusal> {
        let is_host = self.as_host(sender).is_ok();
        refusals::NOT_HOST.unless(is_host || self.speaks_for(sender, key))?;
        refusals::OTHER_KIND.when(self.terms().is_solo())?;
        let mut record = self.record.clone();
        let chosen = record.regulars.iter().filter(|other| other.key != key);
        let chosen = chosen.filter(|other| other.dealing == Dealing::Chosen).count();
        let regular = roster::keyed_mut(&mut record, key)?;
        self.check_not_removed(Some(regular.profile.id))?;
        if dealt_in {
            ALL_CHOSEN.when(is_host && chosen >= *self.house_terms.players.end())?;
            regular.dealing = if is_host { Dealing::Chosen } else { Dealing::IfHere };
            return self.amend(record).await;
        }
        regular.dealing = Dealing::SitsOut;
        if record.status != Status::Playing || roster::find(&record, key).is_err() {
            return self.amend(record).await;
        }
        refusals::ALREADY_STARTED.unless(self.speaks_for(sender, key))?;
        self.unseat(record, key, None).await
    }

    /// Gives those who have come the seats that they can have now, or else first call on the next.
    pub(crate) async fn seat_those_here(&mut self) -> Result<(), Refusal> {
        self.seat_latecomers().await;
        let mut record = self.record.clone();
        for regular in record.regulars.iter_mut().filter(|one| self.is_online(one.profile.id)) {
            if regular.dealing == Dealing::Expected {
                regular.dealing = Dealing::IfHere;
            }
            let is_left_out = self.record.status == Status::Playing
                && !self.record.adjourned
                && roster::find(&self.record, regular.key).is_err();
            if is_left_out && regular.dealing == Dealing::IfHere {
                regular.wait = regular.wait.max(1);
            }
        }
        if record.status == Status::Lobby {
            self.lineup(&record, *self.house_terms.players.end()).arrange(&mut record);
        }
        if record != self.record {
            let waits = |record: &TableRecord| {
                record.regulars.iter().map(|one| one.wait).collect::<Vec<_>>()
            };
            let shows = record.seats != self.record.seats || waits(&record) != waits(&self.record);
            self.store(record, Vec::new()).await?;
            if shows {
                self.announce_table();
            }
        }
        self.people.may_need_seats = false;
        Ok(())
    }
}
