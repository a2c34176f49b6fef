//! Removing someone for good, or sending them away for the evening.

use parlor_engine::{Lifespan, Refusal};
use parlor_protocol::{Absentee, refusals};
use parlor_store::{Dealing, ProfileId, Removal, SeatKey, Status, TeamId};

use super::roles::Host;
use super::roster;
use crate::Table;

/// Past this, whoever of them joined first is let back in.
const MAX_REMOVALS: usize = 100;

const SENT_AWAY: Refusal = Refusal::new(
    "removed.for_evening",
    "The host has sent you away for this evening. Your place and your results are kept.",
);
const STAYS: Refusal =
    Refusal::new("owner_stays.table", "Neither you nor the table's owner can be sent away.");

impl Table {
    /// From the owner this is for good. From any other host, it is for the evening.
    pub(crate) async fn remove(&mut self, host: Host, key: SeatKey) -> Result<(), Refusal> {
        if roster::find(&self.record, key).is_ok_and(|(_, seat)| roster::skill(seat).is_some()) {
            return self.unseat(self.record.clone(), key, None).await;
        }
        if self.as_owner(*host).is_err() {
            return self.send_away(host, key).await;
        }
        self.check_removable(key)?;
        self.keep_out(key, refusals::REMOVED).await
    }

    pub(crate) async fn send_away(&mut self, host: Host, key: SeatKey) -> Result<(), Refusal> {
        self.check_removable(key)?;
        let mut record = self.record.clone();
        let regular = roster::keyed_mut(&mut record, key)?;
        let person = regular.profile.id;
        STAYS.when(person == self.owner() || person == host.profile)?;
        (regular.dealing, regular.wish, regular.plays_on) = (Dealing::SentAway, None, None);
        if person == record.host {
            record.host = host.profile;
        }
        let dismissal = Some((person, SENT_AWAY));
        if (record.lifespan, record.status) != (Lifespan::Campaign, Status::Playing) {
            return self.unseat(record, key, dismissal).await;
        }
        // A place in a Campaign is for more than one evening.
        self.save(record, Vec::new()).await?;
        self.dismiss(dismissal);
        self.announce_table();
        Ok(())
    }

    fn check_removable(&self, key: SeatKey) -> Result<(), Refusal> {
        let is_playing = self.record.status == Status::Playing && !self.terms().drop_in;
        let seat = roster::find(&self.record, key);
        refusals::STILL_HERE.when(is_playing && seat.is_ok_and(|(seat, _)| self.is_here(seat)))
    }

    /// Keeps someone who is being removed from a team out of its matches here.
    pub(crate) async fn expel(&mut self, team: TeamId, person: ProfileId) -> Result<(), Refusal> {
        let Some(key) = roster::key_of(&self.record, person) else { return Ok(()) };
        let record = &self.record;
        // Between matches there is nothing of the team's to lose, unless it is a Campaign.
        let is_in_match = record.ownership.team == Some(team)
            && match record.status {
                Status::Lobby => false,
                Status::Playing => true,
                Status::Finished => record.lifespan == Lifespan::Campaign,
            };
        let has_set_aside = record.set_aside.iter().any(|aside| aside.ownership.team == Some(team));
        // A team cannot take a table that lasts from its owner, who stays as a guest.
        let stays = record.lasts && person == self.owner();
        if stays || !(is_in_match || has_set_aside) {
            return Ok(());
        }
        self.keep_out(key, refusals::OUT_OF_TEAM).await
    }

    async fn keep_out(&mut self, key: SeatKey, reason: Refusal) -> Result<(), Refusal> {
        let mut record = self.record.clone();
        let profile = roster::keyed(&record, key)?.profile.clone();
        record.removed.drain(..record.removed.len().saturating_sub(MAX_REMOVALS - 1));
        record.removed.push(Removal { key, profile });
        record.removed.sort_by_key(|removal| removal.key);
        self.depart(record, key, reason).await
    }

    pub(crate) async fn readmit(&mut self, _: Host, key: SeatKey) -> Result<(), Refusal> {
        let mut record = self.record.clone();
        record.removed.retain(|removal| removal.key != key);
        let own = record.regulars.iter_mut().filter(|regular| regular.key == key);
        own.filter(|regular| regular.dealing == Dealing::SentAway)
            .for_each(|regular| regular.dealing = Dealing::IfHere);
        self.amend(record).await
    }

    pub(crate) fn check_not_removed(&self, visitor: Option<ProfileId>) -> Result<(), Refusal> {
        let regular = roster::regular(&self.record, visitor);
        SENT_AWAY.when(regular.is_some_and(|regular| regular.dealing == Dealing::SentAway))?;
        let mut removed = self.record.removed.iter();
        refusals::STILL_REMOVED.when(removed.any(|removal| Some(removal.profile.id) == visitor))
    }

    pub(crate) fn removal_infos(&self, viewer: Option<ProfileId>) -> Vec<Absentee> {
        let may_readmit = viewer == Some(self.record.host) || viewer == Some(self.owner());
        let shown = self.record.removed.iter().filter(|_| may_readmit);
        shown
            .map(|Removal { key, profile }| Absentee { key: *key, name: profile.name.clone() })
            .collect()
    }
}
