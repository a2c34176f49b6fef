//! Who is connected, and who becomes host when the host is not.

use std::time::Duration;

use parlor_engine::{Refusal, Seat, Time};
use parlor_protocol::{Code, refusals};
use parlor_store::{ProfileId, TableRecord, Timestamp, TokenHash};
use tokio::time::Instant;

use super::roles::Sender;
use super::roster;
use crate::Table;
use crate::connections::{ConnectionId, Entrance, Link};

const MAX_CONNECTIONS_EACH: usize = 8;
const MAX_SPECTATORS: usize = 50;

impl Table {
    pub(crate) async fn connect(
        &mut self,
        code: &Code,
        entrance: Entrance,
    ) -> Result<Link, Refusal> {
        let person = entrance.identity().map(|identity| identity.profile);
        let is_regular = roster::regular(&self.record, person).is_some();
        self.check_entrance(code, entrance)?;
        if let Some((regular, identity)) =
            roster::regular(&self.record, person).zip(entrance.identity())
        {
            let _ = self.take_place_back(regular.profile.clone(), identity.device).await;
            self.ended.clone().map_or(Ok(()), Err)?;
            self.note_own_phone(identity.profile).await?;
        }
        let watching = self.people.viewers.iter().count() - self.regular_viewers().count();
        refusals::TOO_MANY_WATCHERS.when(!is_regular && watching >= MAX_SPECTATORS)?;
        let earlier = person.map_or(0, |person| self.people.viewers.count(person));
        refusals::TOO_MANY_TABS.when(earlier >= MAX_CONNECTIONS_EACH)?;
        let slot = self.services.admission.admit_connection(is_regular)?;
        if is_regular && self.activity_is_stale() {
            // Looking at a table needs no write, so a store that takes none is no reason to refuse.
            let _ = self.save(self.record.clone(), Vec::new()).await;
            self.ended.clone().map_or(Ok(()), Err)?;
        }

        if person == Some(self.record.host) {
            self.count_host_for(self.services.config.timings.host_arrival);
        }
        let (link, timer) = (self.people.viewers.open(entrance, slot), self.turn_timer());
        self.note_presence();
        let viewer = self.people.viewers.get(link.id()).expect("it has just been opened");
        if is_regular && earlier == 0 {
            self.announce_table();
        } else {
            self.send_table(viewer);
        }
        if is_regular {
            self.send_talk(viewer);
        }
        self.send_first_view(viewer);
        if self.turn_ends().is_some() && timer != self.turn_timer() {
            self.restate_views();
        }
        Ok(link)
    }

    fn check_entrance(&self, code: &Code, entrance: Entrance) -> Result<(), Refusal> {
        let caller = match entrance {
            Entrance::Tv => return self.check_tv_code(code),
            Entrance::Player(caller) | Entrance::Spectator(caller) => Some(caller.profile),
            Entrance::Screen(caller) => caller.map(|caller| caller.profile),
        };
        self.check_code(code)?;
        self.check_not_removed(caller)?;
        if roster::regular(&self.record, caller).is_some() {
            return Ok(());
        }
        refusals::NOT_SEATED.when(matches!(entrance, Entrance::Player(_)))?;
        refusals::TABLE_LOCKED.when(self.record.locked)?;
        refusals::NOT_LET_IN.when(self.must_be_let_in(caller))
    }

    /// When the turn ends, and whether game time is running towards that.
    fn turn_timer(&self) -> (Option<Time>, bool) {
        (self.turn_ends(), self.playing.as_ref().is_some_and(|playing| playing.clock.is_running()))
    }

    pub(crate) fn sign_out(&mut self, device: TokenHash) {
        self.people.viewers.dismiss(&refusals::SIGNED_OUT, |viewer| {
            viewer.identity.is_some_and(|identity| identity.device == device)
        });
        self.note_presence();
        self.announce_table();
    }

    pub(crate) fn drop_hung_up(&mut self) {
        let online_before = self.online_regulars().count();
        let was_sounding = self.people.viewers.has_sounding_screen();
        self.people.viewers.drop_hung_up();
        self.last_used = Instant::now();
        if self.online_regulars().count() != online_before {
            self.note_presence();
            self.announce_table();
        } else if self.people.viewers.has_sounding_screen() != was_sounding {
            self.announce_table();
        }
    }

    /// A person's own phone cannot speak for the room, so it is ignored.
    pub(crate) fn set_sounding(&mut self, id: ConnectionId, on: bool) {
        let viewers = &mut self.people.viewers;
        let was_sounding = viewers.has_sounding_screen();
        if let Some(screen) = viewers.get_mut(id).filter(|viewer| viewer.identity.is_none()) {
            screen.is_sounding = on;
        }
        if viewers.has_sounding_screen() != was_sounding {
            self.announce_table();
        }
    }

    /// Brings all that goes by who is here up to date.
    pub(crate) fn note_presence(&mut self) {
        self.note_absences();
        self.drop_lapsed_claims();
        self.drop_lapsed_newcomers();
        let were_here = self.record.regulars.iter().filter(|regular| {
            self.people.were_here.contains(&regular.key) || self.is_online(regular.profile.id)
        });
        self.people.were_here = were_here.map(|regular| regular.key).collect();
        let host_is_here = self.is_connected(self.record.host);
        let people = &mut self.people;
        people.host_away_since = (!host_is_here)
            .then(|| people.host_away_since.unwrap_or_else(|| self.services.uptime.now()));
        people.may_need_seats = true;
    }

    /// Whether a lasting table's host has yet to come this evening.
    pub(crate) fn host_is_missing(&self) -> bool {
        self.record.lasts && self.people.host_counts_until < Timestamp::now()
    }

    /// Notes that the host has come, and will count as having come for this long.
    pub(crate) fn count_host_for(&mut self, span: Duration) {
        let until = &mut self.people.host_counts_until;
        *until = Timestamp::now().plus(span).max(*until);
    }

    pub(crate) fn may_take_host(&self, person: ProfileId) -> bool {
        person != self.record.host && (person == self.owner() || self.host_is_missing())
    }

    pub(crate) async fn take_host(
        &mut self,
        Sender { profile: host, .. }: Sender,
    ) -> Result<(), Refusal> {
        refusals::NOT_HOST.unless(host == self.record.host || self.may_take_host(host))?;
        self.amend(TableRecord { host, ..self.record.clone() }).await
    }

    pub(crate) fn hand_over_at(&self) -> Option<Instant> {
        let since = self.people.host_away_since?;
        self.next_host()
            .map(|_| self.services.uptime.reaches(since + self.services.config.timings.host_grace))
    }

    pub(crate) async fn hand_over(&mut self) -> Result<(), Refusal> {
        let Some(host) = self.next_host() else { return Ok(()) };
        self.amend(TableRecord { host, ..self.record.clone() }).await
    }

    /// The owner comes first, then those with seats, and then the rest in joining order. A bot never does.
    pub(crate) fn next_host(&self) -> Option<ProfileId> {
        let others = self
            .record
            .regulars
            .iter()
            .filter(|regular| !regular.profile.is_program)
            .map(|regular| regular.profile.id)
            .filter(|&person| person != self.record.host && self.is_connected(person));
        others.min_by_key(|&person| {
            (person != self.record.owner, roster::seat_of(&self.record, person).is_none())
        })
    }

    /// Whether they are here, on their own phone or another's.
    pub(crate) fn is_online(&self, person: ProfileId) -> bool {
        self.is_connected(self.phone_owner(person))
    }

    /// Whether they have a connection of their own, which a host needs.
    pub(crate) fn is_connected(&self, person: ProfileId) -> bool {
        self.people.viewers.iter().any(|viewer| viewer.profile() == Some(person))
    }

    /// Whether a person sits at `seat` and is connected.
    pub(crate) fn is_here(&self, seat: Seat) -> bool {
        let person = self.record.seats.get(seat.index()).filter(|seat| !seat.left);
        person.and_then(roster::person).is_some_and(|person| self.is_online(person))
    }

    /// Whether anyone who has a seat is connected.
    pub(crate) fn is_attended(&self) -> bool {
        roster::people(&self.record).any(|(_, person)| self.is_online(person))
    }

    pub(crate) fn online_regulars(&self) -> impl Iterator<Item = ProfileId> {
        let regulars = self.record.regulars.iter().map(|regular| regular.profile.id);
        regulars.filter(|&person| self.is_online(person))
    }

    pub(crate) fn names_of_those_here(&self) -> Vec<String> {
        let mut names = roster::names(&self.record);
        let keys = self.online_regulars().filter_map(|person| roster::key_of(&self.record, person));
        keys.filter_map(|key| names.remove(&key)).collect()
    }
}
