//! What becomes of a match that is not played to its end: it is set aside and picked up, or abandoned.

use parlor_engine::{Lifespan, Refusal};
use parlor_protocol::refusals;
use parlor_store::{
    Change, HouseRules, MatchId, MatchNumber, Occupant, Ownership, ProfileId, Regular, SeatKey,
    SeatRecord, SetAside, Status, TableRecord, TeamId,
};

use super::Playing;
use crate::people::owner::{find_team, is_only_a_campaign};
use crate::people::roles::Sender;
use crate::people::roster;
use crate::services::storage;
use crate::{Table, house_rules};

const MAX_SET_ASIDE: usize = 10;

const TOO_MANY: Refusal = Refusal::new(
    "too_many_campaigns.set_aside",
    "This table has put down 10 Campaigns, which is the limit. Delete one first.",
);
const NO_SUCH_MATCH: Refusal =
    Refusal::new("unknown_match.unfinished", "That match has ended already.");

impl Table {
    /// The record as a lobby, with the Campaign that is between sittings kept for later.
    pub(crate) fn with_match_set_aside(&self) -> Result<TableRecord, Refusal> {
        TOO_MANY.when(self.record.set_aside.len() >= MAX_SET_ASIDE)?;
        let mut record = TableRecord { owner: self.owner(), ..self.record.clone() };
        record.set_aside.push(SetAside {
            number: record.match_number.ok_or(refusals::NOT_STARTED)?,
            game: record.game.clone(),
            rules: HouseRules {
                rules_version: record.rules_version,
                settings: record.settings.clone(),
            },
            ownership: record.ownership.clone(),
            seats: record.seats.iter().map(|seat| (seat.key, seat.left)).collect(),
        });
        record.set_aside.sort_by_key(|aside| aside.number.0);
        Ok(self.as_lobby(record))
    }

    /// Whether starting would pick a match up.
    pub(crate) fn picks_up(&self) -> bool {
        self.record.status != Status::Playing
            && house_rules::set_aside_under(&self.record).is_some()
    }

    /// Makes a match that was set aside the table's again, between sittings.
    pub(crate) async fn pick_up(
        &mut self,
        mut record: TableRecord,
        aside: SetAside,
    ) -> Result<(), Refusal> {
        let (store, id) =
            (&self.services.store, MatchId { table: record.id, number: aside.number });
        let stored = store.load_match(id).await.map_err(storage::unavailable)?;
        let people = store.results().people(record.id).await.map_err(storage::unavailable)?;
        record.set_aside.retain(|other| other.number != aside.number);
        record.seats = aside.seats.iter().map(|&(key, left)| seat_of(&people, key, left)).collect();
        (record.status, record.adjourned) = (Status::Playing, true);
        (record.match_number, record.ownership) = (Some(aside.number), aside.ownership);
        let team = find_team(&self.services, record.ownership.team).await?;
        let playing = Playing::resume(&self.services, &record, aside.number, stored).await?;
        // A place may have passed to a new profile meanwhile.
        let players = roster::people(&record).map(|(seat, _)| Change::Latecomer(seat)).collect();
        self.save(record, players).await?;
        (self.playing, self.people.team) = (Some(playing), team);
        self.announce_table();
        self.restate_views();
        Ok(())
    }

    /// The host may end the match that is on. A Campaign is its starter's, or the table's owner's.
    pub(crate) fn may_abandon(&self, person: ProfileId, campaign: Option<&Ownership>) -> bool {
        let Some(campaign) = campaign else { return person == self.record.host };
        person == self.owner()
            || campaign.starter == Some(person) && !is_only_a_campaign(&self.record)
    }

    /// Whose the match that is on is, if it is a Campaign.
    pub(crate) fn campaign(&self) -> Option<&Ownership> {
        Some(&self.record.ownership).filter(|_| self.record.lifespan == Lifespan::Campaign)
    }

    pub(crate) async fn abandon_by(
        &mut self,
        sender: Sender,
        number: MatchNumber,
    ) -> Result<(), Refusal> {
        refusals::OTHER_KIND.when(self.terms().is_solo())?;
        let aside = self.record.set_aside.iter().find(|aside| aside.number == number);
        let campaign = aside.map(|aside| &aside.ownership).or(self.campaign());
        let refusal = if campaign.is_some() { refusals::NOT_STARTER } else { refusals::NOT_HOST };
        refusal.unless(self.may_abandon(sender.profile, campaign))?;
        if sender.profile != self.owner() {
            let team =
                find_team(&self.services, campaign.and_then(|campaign| campaign.team)).await?;
            refusals::NO_LONGER_IN_TEAM
                .when(team.is_some_and(|team| team.member(sender.profile).is_none()))?;
        }
        self.abandon(number).await
    }

    /// Deletes a team's Campaign for its owner, and the table too if that was all that it held.
    pub(crate) async fn delete_campaign(
        &mut self,
        team: TeamId,
        number: Option<MatchNumber>,
    ) -> Result<(), Refusal> {
        let is_on = self.campaign().is_some_and(|campaign| campaign.team == Some(team));
        match number {
            None if is_on && is_only_a_campaign(&self.record) => {
                self.close(refusals::DELETED).await
            }
            Some(number) => self.abandon(number).await,
            None => Err(refusals::NOT_FOUND),
        }
    }

    async fn abandon(&mut self, number: MatchNumber) -> Result<(), Refusal> {
        let mut record = self.record.clone();
        if (record.status, record.match_number) == (Status::Playing, Some(number)) {
            self.discard_match(record).await?;
        } else {
            let at = record.set_aside.iter().position(|aside| aside.number == number);
            record.set_aside.remove(at.ok_or(NO_SUCH_MATCH)?);
            self.save(record, vec![Change::AbandonMatch(number)]).await?;
        }
        self.announce_table();
        Ok(())
    }

    /// Stores `record` as a lobby, and deletes the match that is on. It counts for nobody.
    pub(crate) async fn discard_match(&mut self, record: TableRecord) -> Result<(), Refusal> {
        let ends_chat = self.terms().drop_in && !record.adjourned;
        let mut changes = Vec::from_iter(record.match_number.map(Change::AbandonMatch));
        changes.extend(ends_chat.then_some(Change::ClearChat(record.chat_from)));
        self.save(self.as_lobby(record), changes).await?;
        self.playing = None;
        if ends_chat {
            self.drop_match_chat();
        }
        Ok(())
    }

    /// Gives up the seats of those who left or were erased while the match could not be told.
    pub(crate) async fn clear_empty_seats(&mut self) -> Result<(), Refusal> {
        let empty = |record: &TableRecord| {
            roster::taken(record)
                .find(|(_, seat)| !roster::is_held(record, seat))
                .map(|(_, seat)| seat.key)
        };
        while let Some(key) = empty(&self.record) {
            // First, because a match that nobody is left in is discarded.
            self.seat_latecomers().await;
            self.unseat(self.record.clone(), key, None).await?;
        }
        Ok(())
    }
}

fn seat_of(people: &[Regular], key: SeatKey, left: bool) -> SeatRecord {
    let person = people.iter().find(|person| person.key == key);
    let occupant =
        person.map_or(Occupant::Nobody, |person| Occupant::Person(person.profile.clone()));
    SeatRecord { key, occupant, partnership: None, left, wins: 0 }
}
