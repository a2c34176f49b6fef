//! A code that lasts could be guessed. So once a table has lain idle, a regular must let each newcomer in.

use std::time::Duration;

use parlor_engine::Refusal;
use parlor_protocol::{ClaimStatus, NewcomerInfo, refusals};
use parlor_store::{Profile, ProfileId, SeatKey, Timestamp, TokenHash};
use tokio::time::Instant;

use super::claims::IN_USE;
use super::roles::Sender;
use super::roster;
use crate::Table;
use crate::services::entropy;

const MAX_NEWCOMERS: usize = 40;
/// Long enough that asking again is no way to pester a table.
const REFUSED_FOR: Duration = Duration::from_secs(60 * 60);

pub const TURNED_AWAY: Refusal =
    Refusal::new("turned_away", "Someone at the table has said no. Ask whoever invited you.");
const TOO_MANY: Refusal = Refusal::new(
    "rate_limited.newcomers",
    "40 people are asking to come in, which is the limit. Try again in a few minutes.",
);

pub struct Newcomer {
    id: u32,
    profile: Profile,
    device: TokenHash,
    lapses_at: Instant,
    status: ClaimStatus,
}

impl Table {
    /// It stays so until it has a new code, or a guesser would only have to come back on game night.
    pub(crate) fn is_guarded(&self) -> bool {
        let idle_since = Timestamp::now().less(self.services.config.timings.guard);
        self.record.guarded || self.record.used_at < idle_since
    }

    pub(crate) fn must_be_let_in(&self, visitor: Option<ProfileId>) -> bool {
        let team = self.people.listed_for.as_ref().zip(visitor);
        let is_known = roster::regular(&self.record, visitor).is_some()
            || team.is_some_and(|(team, visitor)| team.member(visitor).is_some());
        !is_known && self.is_guarded()
    }

    /// Notes that someone is asking, or still is, and returns what to tell them meanwhile.
    pub(crate) fn ask_to_come_in(&mut self, profile: Profile, device: TokenHash) -> Refusal {
        let lapses_at = Instant::now() + self.services.config.timings.claim;
        let newcomers = &mut self.people.newcomers;
        let is_full = newcomers.len() >= MAX_NEWCOMERS;
        match newcomers.iter_mut().find(|newcomer| newcomer.profile.id == profile.id) {
            Some(Newcomer { status: ClaimStatus::Refused, .. }) => return TURNED_AWAY,
            Some(waiting) => {
                (waiting.profile, waiting.device, waiting.lapses_at) = (profile, device, lapses_at);
            }
            None if is_full => return TOO_MANY,
            None => {
                let (id, status) = (u32::from_le_bytes(entropy::bytes()), ClaimStatus::Waiting);
                newcomers.push(Newcomer { id, profile, device, lapses_at, status });
                self.announce_table();
            }
        }
        refusals::NOT_LET_IN
    }

    /// Two regulars may answer at once, so a request that has gone is no error.
    pub(crate) async fn let_in(
        &mut self,
        sender: Sender,
        id: u32,
        approve: bool,
        place: Option<SeatKey>,
    ) -> Result<(), Refusal> {
        let Some(asker) = self.people.newcomers.iter_mut().find(|newcomer| newcomer.id == id)
        else {
            return Ok(());
        };
        if !approve {
            (asker.status, asker.lapses_at) = (ClaimStatus::Refused, Instant::now() + REFUSED_FOR);
            self.announce_table();
            return Ok(());
        }
        let (profile, device) = (asker.profile.clone(), asker.device);
        let Some(key) = place else { return self.admit(profile, device).await };
        IN_USE.unless(self.may_give_away(sender.profile, key))?;
        self.give_back(key, profile, device).await?;
        self.drop_lapsed_newcomers();
        self.announce_table();
        Ok(())
    }

    pub(super) fn stop_asking_to_come_in(&mut self, asker: ProfileId) {
        self.people.newcomers.retain(|newcomer| {
            newcomer.profile.id != asker || newcomer.status == ClaimStatus::Refused
        });
    }

    pub(crate) fn newcomer_lapses_at(&self) -> Option<Instant> {
        self.people.newcomers.iter().map(|newcomer| newcomer.lapses_at).min()
    }

    pub(crate) fn drop_lapsed_newcomers(&mut self) {
        self.people.newcomers.retain(|newcomer| {
            Instant::now() < newcomer.lapses_at
                && roster::regular(&self.record, newcomer.profile.id).is_none()
        });
    }

    pub(crate) fn is_turned_away(&self, visitor: Option<ProfileId>) -> bool {
        self.people.newcomers.iter().any(|newcomer| {
            Some(newcomer.profile.id) == visitor && newcomer.status == ClaimStatus::Refused
        })
    }

    pub(crate) fn newcomer_infos(&self, viewer: ProfileId) -> Vec<NewcomerInfo<'_>> {
        let all = self.people.newcomers.iter();
        all.filter(|newcomer| newcomer.status == ClaimStatus::Waiting)
            .map(|newcomer| NewcomerInfo {
                id: newcomer.id,
                name: &newcomer.profile.name,
                namesake: self.namesake(&newcomer.profile.name, viewer),
            })
            .collect()
    }
}
