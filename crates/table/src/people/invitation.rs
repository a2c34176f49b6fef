//! The table's code and its TV's, and who may use them.

use parlor_engine::{Refusal, Rng, Seed};
use parlor_protocol::{Code, Invitation, refusals};
use parlor_store::{ProfileId, TableRecord};

use super::newcomers::TURNED_AWAY;
use super::roles::{Host, Sender};
use super::roster;
use crate::Table;
use crate::codes::save_with_new_code;
use crate::services::entropy;

const TV_REVOKED: Refusal = Refusal::new(
    "code_replaced.tv",
    "This TV's link has been revoked. Ask the host for a new one.",
);

impl Table {
    pub(crate) fn describe(
        &self,
        code: &Code,
        visitor: Option<ProfileId>,
    ) -> Result<Invitation, Refusal> {
        self.check_code(code)?;
        self.check_not_removed(visitor)?;
        let table = self.summary(visitor);
        refusals::TABLE_LOCKED.when(self.record.locked && !table.regular)?;
        let mut invitation = Invitation {
            table,
            team: None,
            obstacle: None,
            away: Vec::new(),
            claim: None,
            claimed: None,
        };
        if self.must_be_let_in(visitor) {
            let table = &mut invitation.table;
            (table.name, table.title, table.night, table.expires_at) = (None, None, None, None);
            table.players.clear();
            let is_refused = self.is_turned_away(visitor);
            invitation.obstacle = Some(if is_refused { TURNED_AWAY } else { refusals::NOT_LET_IN });
            return Ok(invitation);
        }
        invitation.team = self.people.team.as_ref().map(|team| team.name.clone());
        if self.may_claim(visitor) {
            invitation.away = self.absentees();
            (invitation.claim, invitation.claimed) =
                (self.claim_of(visitor), self.claimed_by(visitor));
        }
        if !invitation.table.regular {
            invitation.obstacle =
                self.check_room_for(visitor).and_then(|()| self.check_free_seat()).err();
        }
        Ok(invitation)
    }

    pub(crate) fn check_code(&self, code: &Code) -> Result<(), Refusal> {
        refusals::UNKNOWN_TABLE.unless(code.as_str() == self.record.code)
    }

    pub(crate) fn check_tv_code(&self, code: &Code) -> Result<(), Refusal> {
        refusals::UNKNOWN_TV.unless(Some(code.as_str()) == self.record.tv_code.as_deref())
    }

    pub(crate) async fn lock(&mut self, _: Host, locked: bool) -> Result<(), Refusal> {
        if locked {
            self.people.newcomers.clear();
        }
        self.amend(TableRecord { locked, ..self.record.clone() }).await
    }

    pub(crate) async fn hide_invitation(&mut self, _: Host, hidden: bool) -> Result<(), Refusal> {
        self.amend(TableRecord { hides_invitation: hidden, ..self.record.clone() }).await
    }

    /// Any regular may set up a TV. It shows no invitation until the host says so, or its link would be one.
    pub(crate) async fn make_tv_link(&mut self, _: Sender) -> Result<(), Refusal> {
        if self.record.tv_code.is_some() {
            return Ok(());
        }
        let tv_code = Some(Code::draw_for_tv(&mut Rng::new(Seed(entropy::bytes()))).into());
        self.amend(TableRecord { tv_code, hides_invitation: true, ..self.record.clone() }).await
    }

    pub(crate) async fn revoke_tv_link(&mut self, _: Host) -> Result<(), Refusal> {
        self.save(TableRecord { tv_code: None, ..self.record.clone() }, Vec::new()).await?;
        self.people.viewers.dismiss(&TV_REVOKED, |viewer| viewer.is_tv);
        self.announce_table();
        Ok(())
    }

    pub(crate) async fn replace_code(&mut self, _: Host) -> Result<(), Refusal> {
        let record = TableRecord { guarded: false, ..self.used(self.record.clone()) };
        match save_with_new_code(&self.services, record).await {
            Ok(saved) => self.record = saved,
            Err(refusal) => return Err(Box::pin(self.recover(refusal, false)).await),
        }
        self.people.newcomers.clear();
        // Onlookers came by the old code, and must not be told the new one.
        let record = &self.record;
        self.people.viewers.dismiss(&refusals::CODE_REPLACED, |viewer| {
            !viewer.is_tv && roster::regular(record, viewer.profile()).is_none()
        });
        self.announce_table();
        Ok(())
    }
}
