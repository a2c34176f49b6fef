//! People who play on a regular's phone. Each is a regular too, and is here whenever that phone is.

use parlor_engine::Refusal;
use parlor_protocol::{name, refusals};
use parlor_store::{Dealing, Profile, ProfileId, Regular, SeatKey, Status, TableRecord, TokenHash};
use parlor_text::fold;

use super::roles::Sender;
use super::roster;
use crate::Table;
use crate::services::{entropy, storage};

const MAX_COMPANIONS: usize = 20;

const TOO_MANY: Refusal = Refusal::new(
    "too_many_companions",
    "You have added 20 people to your phone, which is the limit. Erase one first.",
);
const HAS_A_PHONE: Refusal =
    Refusal::new("player_present.share", "They are here on another phone.");
const NOT_YOURS: Refusal = Refusal::new("not_on_your_phone", "They do not play on your phone.");
const MID_MATCH: Refusal = Refusal::new(
    "already_started.share",
    "They are in this match, so that must wait until it ends.",
);

impl Table {
    /// Someone whom the sender has added before, at any table, is the same person.
    pub(crate) async fn add_companion(
        &mut self,
        sender: Sender,
        typed: &str,
    ) -> Result<(), Refusal> {
        let name = name::check(typed)?;
        let known = self
            .services
            .store
            .access()
            .companions(sender.profile)
            .await
            .map_err(storage::unavailable)?;
        let namesake = known.iter().find(|known| fold(&known.name) == fold(&name));
        if let Some(key) = roster::key_of(&self.record, namesake.map(|namesake| namesake.id)) {
            return self.share_phone(sender, key, true).await;
        }
        refusals::TABLE_LOCKED
            .when(self.record.locked && self.as_host_or_owner(sender).is_err())?;
        self.check_room_for(Some(sender.profile))?;
        let profile = match namesake {
            Some(profile) => profile.clone(),
            None => self.create_companion(sender.profile, name, known.len()).await?,
        };
        self.check_not_removed(Some(profile.id))?;
        let regular = self.prepare_regular(profile).await?;
        self.enrol(Regular {
            plays_on: Some(sender.key),
            guardian: Some(sender.profile),
            ..regular
        })
        .await
    }

    async fn create_companion(
        &self,
        guardian: ProfileId,
        name: String,
        others: usize,
    ) -> Result<Profile, Refusal> {
        TOO_MANY.when(others >= MAX_COMPANIONS)?;
        let created =
            self.services.store.access().add_companion(guardian, name, TokenHash(entropy::bytes()));
        created.await.map_err(storage::unavailable)
    }

    /// Never during that person's match, or it would be a way to see their hand.
    pub(crate) async fn share_phone(
        &mut self,
        sender: Sender,
        key: SeatKey,
        shared: bool,
    ) -> Result<(), Refusal> {
        let (mut record, wanted) = (self.record.clone(), shared.then_some(sender.key));
        // Where people drop in and out, someone may go at any time.
        let is_in_match = is_in_match(&record, key) && (shared || !self.terms().drop_in);
        let regular = roster::keyed_mut(&mut record, key)?;
        if regular.plays_on == wanted {
            return Ok(());
        }
        self.check_not_removed(Some(regular.profile.id).filter(|_| shared))?;
        HAS_A_PHONE.when(shared && self.is_online(regular.profile.id))?;
        NOT_YOURS.when(!shared && regular.plays_on != Some(sender.key))?;
        MID_MATCH.when(is_in_match)?;
        (regular.plays_on, regular.dealing) = (wanted, Dealing::IfHere);
        self.amend(record).await?;
        self.restate_views();
        Ok(())
    }

    /// Someone who connects by themselves no longer plays on another's phone.
    pub(super) async fn note_own_phone(&mut self, person: ProfileId) -> Result<(), Refusal> {
        let shares = |one: &&Regular| one.plays_on.is_some() || one.guardian.is_some();
        let Some(&Regular { key, .. }) = roster::regular(&self.record, person).filter(shares)
        else {
            return Ok(());
        };
        let mut record = self.record.clone();
        let regular = roster::keyed_mut(&mut record, key)?;
        (regular.plays_on, regular.guardian) = (None, None);
        self.save(record, Vec::new()).await?;
        self.restate_views();
        Ok(())
    }

    /// Whether it is the sender's key, or that of someone on their phone.
    pub(crate) fn speaks_for(&self, sender: Sender, key: SeatKey) -> bool {
        key == sender.key
            || roster::keyed(&self.record, key).is_ok_and(|one| one.plays_on == Some(sender.key))
    }

    pub(crate) fn has_shared_phones(&self) -> bool {
        self.record.regulars.iter().any(|regular| regular.plays_on.is_some())
    }

    /// Whose phone a person plays on, which is usually their own.
    pub(crate) fn phone_owner(&self, person: ProfileId) -> ProfileId {
        let shared = roster::regular(&self.record, person).and_then(|regular| regular.plays_on);
        shared
            .and_then(|key| roster::keyed(&self.record, key).ok())
            .map_or(person, |owner| owner.profile.id)
    }
}

/// Takes everyone off the phone of a regular who is leaving. Returns those who came with them, and so leave too.
pub(super) fn take_off_phone(
    record: &mut TableRecord,
    key: SeatKey,
    leaver: ProfileId,
) -> Vec<SeatKey> {
    let mut brought = Vec::new();
    for regular in &mut record.regulars {
        if regular.plays_on.take_if(|owner| *owner == key).is_some()
            && regular.guardian == Some(leaver)
        {
            brought.push(regular.key);
        }
    }
    brought
}

/// Whoever has a phone of their own shared another for one evening only, or until the end of their match.
pub fn end_borrowing(record: &mut TableRecord) {
    let playing: Vec<_> = record.regulars.iter().map(|one| is_in_match(record, one.key)).collect();
    for (regular, is_playing) in record.regulars.iter_mut().zip(playing) {
        regular.plays_on.take_if(|_| regular.guardian.is_none() && !is_playing);
    }
}

fn is_in_match(record: &TableRecord, key: SeatKey) -> bool {
    record.status == Status::Playing && !record.adjourned && roster::find(record, key).is_ok()
}
