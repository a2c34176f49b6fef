//! Getting the attention of whoever the match waits for: by a nudge, or by a push if they are away.

use std::collections::HashMap;
use std::time::Duration;

use parlor_engine::{Refusal, Seat, SeatSet};
use parlor_protocol::ToClient;
use parlor_store::{SeatKey, Status};
use tokio::time::Instant;

use super::Playing;
use crate::Table;
use crate::people::roles::Sender;
use crate::people::roster;
use crate::services::{Note, Reason};

const NOT_AWAITED: Refusal = Refusal::new("not_awaited", "Nobody is waiting for that player.");
const TOO_SOON: Refusal =
    Refusal::new("nudge_too_soon", "They have just been nudged. The limit is once in 30 seconds.");

#[derive(Default)]
pub struct Reminders {
    /// Seats that get no further push until their person has come back and moved.
    told: SeatSet,
    push_at: Option<Instant>,
    nudged_at: HashMap<Seat, Instant>,
}

impl Reminders {
    /// For a match that has been loaded. Whoever it waits for was told before it left memory.
    pub fn resumed(awaiting: SeatSet) -> Self {
        Self { told: awaiting, ..Self::default() }
    }

    pub fn push_at(&self) -> Option<Instant> {
        self.push_at
    }
}

impl Table {
    /// The rate is for each player nudged, so a whole table cannot gang up on them.
    pub(crate) fn nudge(&mut self, sender: Sender, key: SeatKey) -> Result<(), Refusal> {
        let (seat, _) = roster::find(&self.record, key)?;
        NOT_AWAITED
            .unless(!self.speaks_for(sender, key) && self.awaited_people().contains(seat))?;
        TOO_SOON.when(self.nudge_in(seat).is_some())?;
        let reminders = &mut self.playing.as_mut().ok_or(NOT_AWAITED)?.reminders;
        reminders.nudged_at.insert(seat, Instant::now());
        self.announce_table();

        self.tell_regulars(&ToClient::Nudged { from: sender.key, to: key });
        if !self.is_here(seat) {
            self.push(seat, Some(roster::names(&self.record)[&sender.key].clone()), true);
        }
        Ok(())
    }

    pub(crate) fn nudge_in(&self, seat: Seat) -> Option<Duration> {
        let nudged_at = self.playing.as_ref()?.reminders.nudged_at.get(&seat)?;
        self.services.config.timings.nudge.checked_sub(nudged_at.elapsed())
    }

    /// A push waits a moment, so that a reload does not cause one.
    pub(crate) fn plan_pushes(&mut self) {
        let Some(playing) = self.playing.as_ref().filter(|_| self.services.notifier.is_some())
        else {
            return;
        };
        let (awaited, Reminders { told, push_at, .. }) =
            (self.awaited_people(), &playing.reminders);
        let told = told.filter(|seat| awaited.contains(seat) || !self.is_here(seat));
        let soon = || push_at.unwrap_or(Instant::now() + self.services.config.timings.push);
        let push_at = (!self.absent_except(told).is_empty()).then(soon);
        if let Some(Playing { reminders, .. }) = &mut self.playing {
            (reminders.told, reminders.push_at) = (told, push_at);
        }
    }

    pub(crate) fn push_to_absentees(&mut self) {
        let Some(told) = self.playing.as_ref().map(|playing| playing.reminders.told) else {
            return;
        };
        let (names, untold) = (roster::names(&self.record), self.absent_except(told));
        if let Some(playing) = &mut self.playing {
            playing.reminders.told = told.iter().chain(untold.iter()).collect();
        }
        for seat in untold.iter() {
            let others = roster::taken(&self.record).filter(|(other, _)| *other != seat);
            let others: Vec<_> = others.map(|(_, other)| names[&other.key].as_str()).collect();
            let only = others.first().filter(|_| others.len() == 1);
            self.push(seat, only.map(ToString::to_string), false);
        }
    }

    /// Those who are awaited and away.
    fn absent_except(&self, told: SeatSet) -> SeatSet {
        self.awaited_people().except(told).filter(|seat| !self.is_here(seat))
    }

    fn awaited_people(&self) -> SeatSet {
        let record = &self.record;
        let is_on = record.status == Status::Playing && !record.tempo.paused && !record.adjourned;
        // A game that people play at the same time does not wait for anyone at an empty table.
        let is_deserted = self.terms().drop_in && !self.is_attended();
        let is_waiting = is_on && !is_deserted && !self.terms().is_solo();
        let Some(playing) = self.playing.as_ref().filter(|_| is_waiting) else {
            return SeatSet::EMPTY;
        };
        let is_a_person =
            |seat: Seat| record.seats.get(seat.index()).and_then(roster::person).is_some();
        playing.game.awaiting().except(playing.stand_ins.holding()).filter(is_a_person)
    }

    fn push(&self, seat: Seat, from: Option<String>, nudged: bool) {
        let person = roster::person(&self.record.seats[seat.index()]);
        let Some((person, playing)) = person.zip(self.playing.as_ref()) else {
            return;
        };
        let owner = self.phone_owner(person);
        let name = &roster::names(&self.record)[&self.record.seats[seat.index()].key];
        let note = Note {
            reason: Reason::Turn {
                game: playing.rules.id(),
                player: (owner != person).then(|| name.clone()),
                from,
                nudged,
            },
            title: playing.rules.name().into(),
            url: format!("/join/{}", self.record.code),
            tag: self.record.id.to_string(),
        };
        if let Some(notifier) = &self.services.notifier {
            notifier.clone().notify(owner, note);
        }
    }
}
