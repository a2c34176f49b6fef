//! Whose a table is: its team, its starter, and what becomes of it when they go.

use parlor_engine::{Lifespan, Refusal};
use parlor_store::{Charter, Occupant, ProfileId, TableRecord, TeamRecord};

use super::{Table, roster};
use crate::app::App;
use crate::protocol::TeamInvitation;
use crate::{refusals, teams};

pub async fn team_of(app: &App, record: &TableRecord) -> Result<Option<TeamRecord>, Refusal> {
    let Some(team) = record.charter.team else { return Ok(None) };
    app.store.teams().find(team).await.map_err(refusals::unavailable)
}

impl Table {
    /// Who may remove people and close the table. A Campaign is its starter's, whoever hosts.
    pub(super) fn keeper(&self) -> ProfileId {
        let record = &self.record;
        let starter =
            record.charter.starter.filter(|&starter| roster::seat_of(record, starter).is_some());
        starter.filter(|_| record.lifespan == Lifespan::Campaign).unwrap_or(record.host)
    }

    pub(super) fn check_keeper(&self, sender: ProfileId) -> Result<(), Refusal> {
        let refusal = match self.record.lifespan {
            Lifespan::Campaign => refusals::NOT_STARTER,
            _ => refusals::NOT_HOST,
        };
        refusal.unless(sender == self.keeper())
    }

    pub(super) fn is_member(&self, profile: impl Into<Option<ProfileId>>) -> bool {
        self.team
            .as_ref()
            .zip(profile.into())
            .is_some_and(|(team, profile)| team.member(profile).is_some())
    }

    pub(super) async fn refresh_team(&mut self) -> Result<(), Refusal> {
        self.team = team_of(&self.app, &self.record).await?;
        if self.team.is_none() && self.record.charter.team.is_some() {
            let charter = Charter { team: None, context: None, ..self.record.charter.clone() };
            self.save(TableRecord { charter, ..self.record.clone() }, Vec::new()).await?;
        }
        self.announce_table();
        Ok(())
    }

    /// Offers everyone who has a seat a place in one of the sender's teams.
    pub(super) async fn invite_to_team(
        &mut self,
        sender: ProfileId,
        id: &str,
    ) -> Result<(), Refusal> {
        let team = teams::find(&self.app, id, sender).await?;
        self.team_invitation = Some(TeamInvitation { name: team.name, secret: team.invitation });
        self.announce_table();
        Ok(())
    }

    /// Takes every trace of a person out of the table, so that their profile can be erased.
    pub(super) async fn forget(&mut self, profile: ProfileId) -> Result<(), Refusal> {
        if let Some(seat) = roster::seat_of(&self.record, profile) {
            self.unseat(seat, refusals::LEFT).await?;
        }
        if self.ended.is_some() {
            return Ok(());
        }
        let mut record = self.record.clone();
        record.charter.starter.take_if(|starter| *starter == profile);
        for seat in record.seats.iter_mut().filter(|seat| roster::person(seat) == Some(profile)) {
            seat.occupant = Occupant::Nobody;
        }
        self.amend(record).await?;
        self.chat.retain(|line| line.author != profile);
        self.announce_chat();
        Ok(())
    }
}
