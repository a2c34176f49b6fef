//! Whose a table is: its owner, its name and its teams.

use parlor_engine::{Lifespan, Refusal};
use parlor_protocol::{TeamInvitation, name, refusals};
use parlor_store::{Dealing, ProfileId, SeatKey, Status, TableRecord, TeamId, TeamRecord};

use super::roles::{Host, Owner, Sender};
use super::roster;
use crate::services::{Services, storage};
use crate::{Table, house_rules, teams};

const NO_PHONE: Refusal =
    Refusal::new("no_own_phone", "A table's owner needs a phone of their own.");

pub async fn find_team(
    services: &Services,
    team: Option<TeamId>,
) -> Result<Option<TeamRecord>, Refusal> {
    let Some(team) = team else { return Ok(None) };
    services.store.teams().find(team).await.map_err(storage::unavailable)
}

/// Whether a table holds a Campaign, and nothing else would be lost with it.
pub fn is_only_a_campaign(record: &TableRecord) -> bool {
    record.lifespan == Lifespan::Campaign
        && record.matches_played == u32::from(record.status == Status::Finished)
        && record.set_aside.is_empty()
}

impl Table {
    /// Who may remove people for good, and delete the table. One that is only a team's Campaign passes
    /// to a member if its owner leaves that team.
    pub(crate) fn owner(&self) -> ProfileId {
        let record = &self.record;
        // A host must not become the owner by starting a Campaign for a team of their own.
        let starter = roster::regular(record, record.ownership.starter);
        let is_another_starters = starter.is_some_and(|starter| starter.profile.id != record.owner);
        let needs_member =
            is_only_a_campaign(record) && self.people.team.is_some() && !is_another_starters;
        let regulars = record.regulars.iter().map(|regular| regular.profile.id);
        let mut heirs = [record.owner, record.host].into_iter().chain(regulars);
        let may_own = |&heir: &ProfileId| {
            roster::regular(record, heir).is_some() && (!needs_member || self.is_member(heir))
        };
        heirs.find(may_own).unwrap_or(record.host)
    }

    pub(crate) fn is_member(&self, profile: impl Into<Option<ProfileId>>) -> bool {
        self.people
            .team
            .as_ref()
            .zip(profile.into())
            .is_some_and(|(team, profile)| team.member(profile).is_some())
    }

    pub(crate) async fn hand_table_to(&mut self, _: Owner, key: SeatKey) -> Result<(), Refusal> {
        let mut record = self.record.clone();
        let heir = roster::keyed_mut(&mut record, key)?;
        NO_PHONE.when(heir.guardian.is_some())?;
        if heir.dealing == Dealing::SentAway {
            heir.dealing = Dealing::IfHere;
        }
        record.owner = heir.profile.id;
        self.amend(record).await
    }

    /// A blank name takes it away.
    pub(crate) async fn set_name(&mut self, _: Host, typed: &str) -> Result<(), Refusal> {
        let name = Some(typed).filter(|typed| !parlor_text::is_blank(typed));
        let name = name.map(name::check_title).transpose()?;
        self.amend(TableRecord { name, ..self.record.clone() }).await
    }

    /// Shows the table on the page of one of its owner's teams, or on none.
    pub(crate) async fn list_for(&mut self, owner: Owner, id: Option<&str>) -> Result<(), Refusal> {
        let team = match id {
            Some(id) => Some(teams::find(&*self.services.store, id, owner.profile).await?),
            None => None,
        };
        let listed_for = team.as_ref().map(|team| team.id);
        self.save(TableRecord { listed_for, ..self.record.clone() }, Vec::new()).await?;
        self.people.listed_for = team;
        self.announce_table();
        Ok(())
    }

    pub(crate) async fn refresh_teams(&mut self) -> Result<(), Refusal> {
        let mut record = self.record.clone();
        self.people.team = find_team(&self.services, record.ownership.team).await?;
        self.people.listed_for = find_team(&self.services, record.listed_for).await?;
        record.listed_for = self.people.listed_for.as_ref().map(|team| team.id);
        for aside in &mut record.set_aside {
            let team = find_team(&self.services, aside.ownership.team).await?;
            aside.ownership.team = team.map(|team| team.id);
        }
        if self.people.team.is_none() && record.ownership.team.take().is_some() {
            house_rules::forget_team(&self.services, &mut record);
        }
        if record != self.record {
            self.store(record, Vec::new()).await?;
        }
        self.announce_table();
        Ok(())
    }

    /// Offers every regular a place in one of the sender's teams.
    pub(crate) async fn invite_to_team(&mut self, sender: Sender, id: &str) -> Result<(), Refusal> {
        let team = teams::find(&*self.services.store, id, sender.profile).await?;
        self.people.team_invitation =
            Some(TeamInvitation { name: team.name, secret: team.invitation });
        self.announce_table();
        Ok(())
    }

    pub(crate) async fn close_by(&mut self, sender: Sender) -> Result<(), Refusal> {
        let is_campaign = is_only_a_campaign(&self.record);
        let team = self.people.team.as_ref().filter(|_| is_campaign);
        if team.is_none_or(|team| team.owner != sender.profile) {
            self.as_owner(sender)?;
            let is_the_teams = team.is_some() && self.record.status != Status::Lobby;
            refusals::NO_LONGER_IN_TEAM.when(is_the_teams && !self.is_member(sender.profile))?;
        }
        self.close(if is_campaign { refusals::DELETED } else { refusals::CLOSED }).await
    }
}
