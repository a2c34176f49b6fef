//! Asking for a seat back, after losing the cookie that held it. Any other regular decides.
//!
//! The place at this table, with its seat and results, passes to the asker's new profile. Nothing else
//! of the old one does, and the table itself never does. The profile that first had the place needs
//! nobody's yes to take it back.

use parlor_engine::{Refusal, Seat};
use parlor_protocol::{Absentee, ClaimInfo, ClaimStatus, Code, refusals};
use parlor_store::{
    Change, Dealing, Occupant, Profile, ProfileId, Regular, SeatKey, Status, TokenHash,
};
use parlor_text::fold;
use tokio::time::Instant;

use super::joining::new_regular;
use super::roles::Sender;
use super::{quotas, roster};
use crate::Table;
use crate::services::entropy;

const MAX_CLAIMS: usize = 8;

const SEATED: Refusal = Refusal::new("already_seated", "You have a seat at this table already.");
pub const IN_USE: Refusal = Refusal::new("player_present.claim", "Someone is using that seat.");
const NOBODY_TO_ASK: Refusal = Refusal::new(
    "nobody_to_ask",
    "No other person sits at this table, so nobody can say that it is you.",
);
const REFUSED: Refusal = Refusal::new("claim_refused", "Someone at the table has said no.");
const TOO_MANY: Refusal = Refusal::new(
    "rate_limited.claims",
    "8 people have asked for a seat in the last 5 minutes, which is the limit.",
);
const LAPSED: Refusal = Refusal::new("no_such_claim", "That request has lapsed.");

pub struct Claim {
    id: u32,
    asker: Profile,
    device: TokenHash,
    key: SeatKey,
    lapses_at: Instant,
    status: ClaimStatus,
}

impl Table {
    pub(crate) fn claim(
        &mut self,
        code: &Code,
        asker: Profile,
        device: TokenHash,
        key: SeatKey,
    ) -> Result<(), Refusal> {
        self.check_code(code)?;
        refusals::TABLE_LOCKED.when(self.record.locked)?;
        refusals::NOT_LET_IN.when(self.must_be_let_in(Some(asker.id)))?;
        self.check_claim(asker.id, key)?;
        let others = self.record.regulars.iter().filter(|other| other.profile.id != asker.id);
        NOBODY_TO_ASK.when(others.count() == 1)?;
        REFUSED.when(self.claim_of(Some(asker.id)) == Some(ClaimStatus::Refused))?;
        self.people.claims.retain(|claim| claim.asker.id != asker.id);
        TOO_MANY.when(self.people.claims.len() >= MAX_CLAIMS)?;
        let id = u32::from_le_bytes(entropy::bytes());
        self.people.claims.push(Claim {
            id,
            asker,
            device,
            key,
            lapses_at: Instant::now() + self.services.config.timings.claim,
            status: ClaimStatus::Waiting,
        });
        self.announce_table();
        Ok(())
    }

    /// A refusal stands, or withdrawing would be a way to ask again.
    pub(crate) fn withdraw_claim(&mut self, asker: ProfileId) {
        self.stop_asking_to_come_in(asker);
        self.people
            .claims
            .retain(|claim| claim.asker.id != asker || claim.status == ClaimStatus::Refused);
        self.announce_table();
    }

    pub(crate) fn claim_lapses_at(&self) -> Option<Instant> {
        self.people.claims.iter().map(|claim| claim.lapses_at).min()
    }

    /// A claim lapses with time, or when its seat's person returns or the asker finds another seat.
    pub(crate) fn drop_lapsed_claims(&mut self) {
        let mut claims = std::mem::take(&mut self.people.claims);
        claims.retain(|claim| {
            Instant::now() < claim.lapses_at && self.check_claim(claim.asker.id, claim.key).is_ok()
        });
        self.people.claims = claims;
    }

    pub(crate) fn claimed_by(&self, visitor: Option<ProfileId>) -> Option<SeatKey> {
        self.open_claims().find(|claim| Some(claim.asker.id) == visitor).map(|claim| claim.key)
    }

    pub(crate) async fn answer_claim(
        &mut self,
        sender: Sender,
        id: u32,
        approve: bool,
    ) -> Result<(), Refusal> {
        let result = self.settle_claim(sender, id, approve).await;
        self.announce_table();
        result
    }

    async fn settle_claim(
        &mut self,
        sender: Sender,
        id: u32,
        approve: bool,
    ) -> Result<(), Refusal> {
        let claim = self.claims_for(sender.profile).find(|claim| claim.id == id).ok_or(LAPSED)?;
        let (asker, device, key) = (claim.asker.clone(), claim.device, claim.key);
        if !approve {
            let answered = self.people.claims.iter_mut().filter(|claim| claim.id == id);
            answered.for_each(|claim| claim.status = ClaimStatus::Refused);
            return Ok(());
        }
        self.give_back(key, asker, device).await
    }

    /// Does nothing unless this profile's place has been given to another, who is away.
    pub(crate) async fn take_place_back(
        &mut self,
        profile: Profile,
        device: TokenHash,
    ) -> Result<(), Refusal> {
        let place = self.place_given_away(profile.id);
        let Some(key) = place.filter(|&key| self.check_claim(profile.id, key).is_ok()) else {
            return Ok(());
        };
        self.give_back(key, profile, device).await?;
        self.announce_table();
        Ok(())
    }

    fn place_given_away(&self, original: ProfileId) -> Option<SeatKey> {
        let mut regulars = self.record.regulars.iter();
        regulars.find(|regular| regular.original == Some(original)).map(|regular| regular.key)
    }

    /// Gives someone the place of the absent regular who has this key.
    pub(super) async fn give_back(
        &mut self,
        key: SeatKey,
        asker: Profile,
        device: TokenHash,
    ) -> Result<(), Refusal> {
        self.check_claim(asker.id, key)?;
        let profile = asker.id;
        if roster::regular(&self.record, profile).is_none() {
            quotas::check_table(&self.services, profile, &self.record).await?;
        }
        self.give_place(key, asker).await?;
        self.people.claims.retain(|claim| claim.key != key);
        self.welcome(profile, device);
        self.restate_views();
        Ok(())
    }

    async fn give_place(&mut self, key: SeatKey, asker: Profile) -> Result<(), Refusal> {
        // They may have joined as a newcomer first.
        let own = roster::key_of(&self.record, asker.id);
        if let Some(own) = own.filter(|_| self.record.status != Status::Lobby) {
            self.unseat(self.record.clone(), own, None).await?;
        }
        let (mut record, profile) = (self.record.clone(), asker.id);
        record.regulars.retain(|regular| Some(regular.key) != own);
        for companion in
            record.regulars.iter_mut().filter(|one| own.is_some() && one.plays_on == own)
        {
            companion.plays_on = Some(key);
        }
        record.seats.retain(|seat| Some(seat.key) != own || seat.left);
        let seat = record.seats.iter().position(|seat| seat.key == key).map(Seat::at);
        if let Some(seat) = seat {
            record.seats[seat.index()].occupant = Occupant::Person(asker.clone());
        }
        let place = roster::keyed_mut(&mut record, key)?;
        let former = std::mem::replace(&mut place.profile, asker);
        (place.plays_on, place.guardian) = (None, None);
        place.original = place.original.or(Some(former.id)).filter(|&original| original != profile);
        if former.id == record.host {
            record.host = profile;
        }
        if former.id == self.owner() {
            // The owner keeps the table, or any regular could take it with a second profile.
            record.owner = former.id;
            let owner = new_regular(roster::new_key(&mut record), former);
            record.regulars.push(Regular { dealing: Dealing::IfHere, ..owner });
        }
        let in_match =
            seat.filter(|seat| self.play().is_some_and(|play| seat.index() < play.seats()));
        self.save(record, in_match.map(Change::Latecomer).into_iter().collect()).await
    }

    pub(crate) fn claim_infos(&self, regular: ProfileId) -> Vec<ClaimInfo<'_>> {
        self.claims_for(regular)
            .map(|claim| ClaimInfo { id: claim.id, name: &claim.asker.name, key: claim.key })
            .collect()
    }

    pub(crate) fn claim_of(&self, visitor: Option<ProfileId>) -> Option<ClaimStatus> {
        self.people
            .claims
            .iter()
            .find(|claim| Some(claim.asker.id) == visitor)
            .map(|claim| claim.status)
    }

    /// Those whose places could be asked for.
    pub(crate) fn absentees(&self) -> Vec<Absentee> {
        let names = roster::names(&self.record);
        let away = self.record.regulars.iter().filter(|regular| self.is_claimable(regular));
        away.map(|&Regular { key, .. }| Absentee { key, name: names[&key].clone() }).collect()
    }

    /// The first of them who has this name, and whose place `giver` could give.
    pub(super) fn namesake(&self, name: &str, giver: ProfileId) -> Option<SeatKey> {
        let mut away =
            self.record.regulars.iter().filter(|regular| {
                self.is_claimable(regular) && self.may_give_away(giver, regular.key)
            });
        away.find(|regular| fold(&regular.profile.name) == fold(name)).map(|regular| regular.key)
    }

    /// Someone who had to be let in may have been seated at once, in a seat that is easily given up. So
    /// may someone whose own place has been given away.
    pub(crate) fn may_claim(&self, asker: Option<ProfileId>) -> bool {
        let can_go = self.record.status != Status::Playing
            || self.terms().drop_in && roster::people(&self.record).count() > 1;
        let has_cause =
            self.is_guarded() || asker.and_then(|asker| self.place_given_away(asker)).is_some();
        roster::seat_of(&self.record, asker).is_none() || has_cause && can_go
    }

    /// An owner whose place has been given away stays on under a key that has nothing to claim.
    fn is_claimable(&self, regular: &Regular) -> bool {
        !self.is_connected(regular.profile.id)
            && regular.dealing != Dealing::SentAway
            && self.place_given_away(regular.profile.id).is_none()
    }

    /// Those that a regular may answer, which are never their own.
    fn claims_for(&self, regular: ProfileId) -> impl Iterator<Item = &Claim> {
        self.open_claims().filter(move |claim| {
            claim.asker.id != regular && self.may_give_away(regular, claim.key)
        })
    }

    /// The place of someone who is playing on a shared phone is for its owner alone to give.
    pub(super) fn may_give_away(&self, giver: ProfileId, key: SeatKey) -> bool {
        let holder = roster::keyed(&self.record, key).map(|place| place.profile.id);
        !holder.is_ok_and(|holder| self.is_online(holder) && self.phone_owner(holder) != giver)
    }

    fn open_claims(&self) -> impl Iterator<Item = &Claim> {
        self.people.claims.iter().filter(|claim| claim.status == ClaimStatus::Waiting)
    }

    fn check_claim(&self, asker: ProfileId, key: SeatKey) -> Result<(), Refusal> {
        self.check_not_removed(Some(asker))?;
        SEATED.unless(self.may_claim(Some(asker)))?;
        let is_a_bots =
            roster::find(&self.record, key).is_ok_and(|(_, seat)| roster::skill(seat).is_some());
        IN_USE.when(is_a_bots)?;
        // The owner stays a regular, so there must be room for one more.
        if roster::key_of(&self.record, self.owner()) == Some(key)
            && roster::regular(&self.record, asker).is_none()
        {
            self.check_room_for(Some(asker))?;
        }
        let regular = roster::keyed(&self.record, key)?;
        IN_USE.unless(self.is_claimable(regular) && regular.profile.id != asker)
    }
}
