//! Becoming a regular, and being offered a seat.

use parlor_engine::Refusal;
use parlor_protocol::{Code, TableSummary, refusals};
use parlor_store::{
    Dealing, Occupant, Profile, ProfileId, Regular, SeatKey, Status, TableRecord, TokenHash,
};

use super::{quotas, roster};
use crate::Table;
use crate::services::{Milestone, storage};

const MAX_REGULARS: usize = 40;

const NO_ROOM: Refusal = Refusal::new(
    "table_full.regulars",
    "This table has 40 regulars, which is the limit. Its owner can make room.",
);

/// A regular who has yet to connect.
pub fn new_regular(key: SeatKey, profile: Profile) -> Regular {
    Regular {
        key,
        profile,
        original: None,
        plays_on: None,
        guardian: None,
        wins: 0,
        dealing: Dealing::Expected,
        wait: 0,
        wish: None,
    }
}

impl Table {
    /// Makes a regular of a visitor, and gives them a seat if there is one.
    pub(crate) async fn sit(
        &mut self,
        code: &Code,
        profile: Profile,
        device: TokenHash,
    ) -> Result<TableSummary, Refusal> {
        let id = profile.id;
        self.check_code(code)?;
        self.check_not_removed(Some(id))?;
        self.take_place_back(profile.clone(), device).await?;
        if let Some(key) = roster::key_of(&self.record, id) {
            self.offer_seat(self.record.clone(), key).await?;
        } else {
            refusals::TABLE_LOCKED.when(self.record.locked)?;
            if self.must_be_let_in(Some(id)) {
                return Err(self.ask_to_come_in(profile, device));
            }
            self.admit(profile, device).await?;
        }
        Ok(self.summary(Some(id)))
    }

    pub(crate) async fn admit(
        &mut self,
        profile: Profile,
        device: TokenHash,
    ) -> Result<(), Refusal> {
        let id = profile.id;
        self.check_room_for(Some(id))?;
        let regular = self.prepare_regular(profile).await?;
        self.enrol(regular).await?;
        self.welcome(id, device);
        Ok(())
    }

    /// Someone as a regular, with the key and the wins that they left with, or else with the next key.
    pub(super) async fn prepare_regular(&self, profile: Profile) -> Result<Regular, Refusal> {
        quotas::check_table(&self.services, profile.id, &self.record).await?;
        Ok(match self.as_they_left(profile.id).await? {
            Some(Regular { key, wins, .. }) => Regular { wins, ..new_regular(key, profile) },
            None => new_regular(SeatKey(self.record.seats_given), profile),
        })
    }

    pub(super) async fn enrol(&mut self, regular: Regular) -> Result<(), Refusal> {
        let (mut record, key) = (self.record.clone(), regular.key);
        record.seats_given = record.seats_given.max(key.0 + 1);
        record.regulars.push(regular);
        record.regulars.sort_by_key(|regular| regular.key);
        self.offer_seat(record, key).await?;
        self.services.note(Milestone::TableJoined, &self.record);
        Ok(())
    }

    /// Whether the table and the server have room for one more regular.
    pub(crate) fn check_room_for(&self, visitor: Option<ProfileId>) -> Result<(), Refusal> {
        refusals::TABLE_FULL.when(self.terms().is_solo())?;
        NO_ROOM.when(self.record.regulars.len() >= MAX_REGULARS)?;
        // Someone who is watching has their connection already.
        match visitor.is_some_and(|visitor| self.is_online(visitor)) {
            true => Ok(()),
            false => self.services.admission.check_room(),
        }
    }

    async fn as_they_left(&self, person: ProfileId) -> Result<Option<Regular>, Refusal> {
        if self.record.first_seq == 0 && self.playing.is_none() {
            return Ok(None);
        }
        let people = self.services.store.results().people(self.record.id).await;
        Ok(people.map_err(storage::unavailable)?.into_iter().find(|one| one.profile.id == person))
    }

    /// Stores `record` with this regular wanting to play, and seated if there is a seat for them now.
    async fn offer_seat(&mut self, mut record: TableRecord, key: SeatKey) -> Result<(), Refusal> {
        let (has_seat, status) = (roster::find(&record, key).is_ok(), record.status);
        let regular = roster::keyed_mut(&mut record, key)?;
        let is_online = self.is_online(regular.profile.id);
        if has_seat && (is_online || status == Status::Playing) {
            return Ok(());
        }
        if regular.dealing != Dealing::Chosen {
            regular.dealing = if is_online { Dealing::IfHere } else { Dealing::Expected };
        }
        match (status, self.check_free_seat()) {
            (Status::Playing, Ok(())) => return self.seat_latecomer(self.used(record), key).await,
            (Status::Playing, Err(_)) => regular.wait = regular.wait.max(1),
            (Status::Finished, Ok(())) if !has_seat => drop(roster::seat(&mut record, key)?),
            // Saving lines a lobby up.
            (Status::Lobby | Status::Finished, _) => {}
        }
        if record == self.record { Ok(()) } else { self.amend(self.used(record)).await }
    }

    /// Makes a regular's of the sockets through which someone was watching. Any on another device must
    /// connect again, because a table hears of a sign-out only once the person is a regular.
    pub(crate) fn welcome(&self, profile: ProfileId, device: TokenHash) {
        for viewer in self.people.viewers.iter().filter(|viewer| viewer.profile() == Some(profile))
        {
            match viewer.identity.is_some_and(|identity| identity.device == device) {
                true => self.send_talk(viewer),
                false => viewer.outbox.close(),
            }
        }
    }

    /// Whether one more person could have a seat at once.
    pub(crate) fn check_free_seat(&self) -> Result<(), Refusal> {
        let taken = match self.record.status {
            Status::Lobby => self.dealt_in().len(),
            Status::Playing | Status::Finished => roster::taken(&self.record).count(),
        };
        let is_open = self.terms().drop_in && !self.record.adjourned;
        Refusal::UNDER_WAY.when(self.record.status == Status::Playing && !is_open)?;
        refusals::TABLE_FULL.when(taken >= *self.terms().players.end())
    }

    pub(crate) fn update_profile(&mut self, profile: Profile) {
        let record = &mut self.record;
        let authors = self.talk.chat.iter_mut().map(|line| &mut line.author);
        let seated = record.seats.iter_mut().filter_map(|seat| match &mut seat.occupant {
            Occupant::Person(profile) => Some(profile),
            _ => None,
        });
        authors
            .chain(seated)
            .chain(record.regulars.iter_mut().map(|regular| &mut regular.profile))
            .chain(record.removed.iter_mut().map(|removal| &mut removal.profile))
            .filter(|named| named.id == profile.id)
            .for_each(|named| named.clone_from(&profile));
        self.announce_table();
    }
}
