//! Passing a shared phone: whose view it gets, and the wait while it is on its way.
//!
//! Game time stops for that wait, which keeps every timer fair at once: a turn's, a phase's and a catch's.

use std::collections::HashMap;

use parlor_engine::{Refusal, Seat, SeatSet, Time, Viewer};
use parlor_protocol::refusals;
use parlor_store::{ProfileId, Status};
use tokio::time::Instant;

use crate::Table;
use crate::connections::Connection;
use crate::people::roles::Sender;
use crate::people::roster;

const NOBODY_HOLDS: Refusal = Refusal::new("nobody_holds", "Say first who is holding this phone.");

/// The awaited seats that are on shared phones.
#[derive(Default)]
pub struct Passing(HashMap<Seat, Wait>);

#[derive(Clone, Copy)]
struct Wait {
    turn_began: Option<Time>,
    /// Until they have had the phone, or time has waited long enough. So it waits once in a turn.
    until: Option<Instant>,
}

impl Passing {
    /// When time next stops waiting for someone, if it is waiting.
    pub fn lapses_at(&self) -> Option<Instant> {
        self.0.values().filter_map(|wait| wait.until).min()
    }
}

impl Table {
    /// The seats of a regular, and of those who play on their phone.
    pub(crate) fn seats_on_phone(&self, owner: impl Into<Option<ProfileId>>) -> SeatSet {
        let Some(key) = roster::key_of(&self.record, owner) else { return SeatSet::EMPTY };
        let people =
            self.record.regulars.iter().filter(|one| one.key == key || one.plays_on == Some(key));
        people.filter_map(|one| Some(roster::find(&self.record, one.key).ok()?.0)).collect()
    }

    /// Someone who sat down after a match has no seat in it.
    pub(crate) fn seats_in_match(&self, connection: &Connection) -> SeatSet {
        let count = self.play().map_or(0, |play| play.seats());
        self.seats_on_phone(connection.profile()).filter(|seat| seat.index() < count)
    }

    pub(crate) fn viewer(&self, connection: &Connection) -> Viewer {
        self.holder(connection, self.seats_in_match(connection))
            .map_or(Viewer::Spectator, Viewer::Player)
    }

    /// The seat that a message is sent for.
    pub(crate) fn as_player(&self, sender: Sender, named: Option<Seat>) -> Result<Seat, Refusal> {
        let seats = self.seats_on_phone(sender.profile);
        refusals::NOT_SEATED
            .when(seats.is_empty() || named.is_some_and(|seat| !seats.contains(seat)))?;
        named
            .or_else(|| self.holder(self.people.viewers.get(sender.connection)?, seats))
            .ok_or(NOBODY_HOLDS)
    }

    pub(crate) fn hold(&mut self, sender: Sender, seat: Option<Seat>) -> Result<(), Refusal> {
        let number = self.record.match_number.ok_or(refusals::NOT_STARTED)?;
        let seat = seat.map(|seat| self.as_player(sender, Some(seat))).transpose()?;
        if let Some(connection) = self.people.viewers.get_mut(sender.connection) {
            connection.held_by = seat.map(|seat| (number, seat));
        }
        self.note_absences();
        self.people
            .viewers
            .get(sender.connection)
            .into_iter()
            .for_each(|own| self.send_first_view(own));
        Ok(())
    }

    /// Each match begins with nobody holding a shared phone.
    pub(crate) fn holder(&self, connection: &Connection, seats: SeatSet) -> Option<Seat> {
        let held =
            connection.held_by.filter(|(number, _)| Some(*number) == self.record.match_number);
        seats.sole().or(held.map(|(_, seat)| seat).filter(|&seat| seats.contains(seat)))
    }

    pub(super) fn note_passing(&mut self) {
        let waits = self.waits_for_phones().unwrap_or_default();
        if let Some(playing) = &mut self.playing {
            playing.passing = Passing(waits);
        }
    }

    fn waits_for_phones(&self) -> Option<HashMap<Seat, Wait>> {
        let is_on = self.has_shared_phones() && self.record.status == Status::Playing;
        let playing =
            self.playing.as_ref().filter(|playing| is_on && playing.game.ready().is_none())?;
        let (timings, now, mut waits) =
            (&self.services.config.timings, Instant::now(), HashMap::new());
        for connection in self.people.viewers.iter() {
            let seats = self.seats_in_match(connection);
            let awaited =
                playing.game.awaiting().filter(|seat| seats.len() > 1 && seats.contains(seat));
            for seat in awaited.iter() {
                let turn_began = playing.game.awaited_since(seat);
                let longest =
                    timings.passing + timings.turn_with_phone * (awaited.len() as u32 - 1);
                let earlier =
                    playing.passing.0.get(&seat).filter(|wait| wait.turn_began == turn_began);
                let wait =
                    earlier.copied().unwrap_or(Wait { turn_began, until: Some(now + longest) });
                let has_it = self.holder(connection, seats) == Some(seat);
                waits.entry(seat).or_insert(wait).until.take_if(|until| has_it || *until <= now);
            }
        }
        Some(waits)
    }
}
