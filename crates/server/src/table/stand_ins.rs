//! Nobody stalls the table: stand-ins, the turn timer and pause.
//!
//! All of it goes by game time. Who is being stood in for is not stored, so after a restart everyone
//! has the full wait in which to reconnect.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use parlor_engine::{Refusal, Seat, SeatSet, Time};
use parlor_store::{Status, TableRecord, Tempo};
use tokio::time::Instant;

use super::{Table, roster};
use crate::refusals;

const TURN_SECONDS: RangeInclusive<u16> = 1..=600;

const OWN_PACE: Refusal =
    Refusal::new("no_stand_ins", "This game has no stand-ins, and keeps its own time.");
const BAD_TIMER: Refusal = Refusal::new("bad_timer", "A turn timer can be from 1 to 600 seconds.");
const NOT_AWAY: Refusal =
    Refusal::new("player_present", "A stand-in plays only for someone who is away.");

#[derive(Default)]
pub struct StandIns {
    gone_since: HashMap<Seat, Time>,
    /// Seats that are played until their person returns.
    holding: SeatSet,
    /// Those, and the seats whose turn has run out.
    playing: SeatSet,
    /// No turn runs out before this.
    grace_until: Time,
}

impl StandIns {
    pub fn plays(&self, seat: Seat) -> bool {
        self.playing.contains(seat)
    }

    pub fn holding(&self) -> SeatSet {
        self.holding
    }
}

impl Table {
    pub(super) fn has_stand_ins(&self) -> bool {
        self.terms.seats_bots && !self.is_solo()
    }

    pub(super) async fn set_tempo(
        &mut self,
        stand_ins: bool,
        turn_seconds: Option<u16>,
    ) -> Result<(), Refusal> {
        OWN_PACE.unless(self.has_stand_ins())?;
        BAD_TIMER.unless(turn_seconds.is_none_or(|seconds| TURN_SECONDS.contains(&seconds)))?;
        self.change_tempo(Tempo { stand_ins, turn_seconds, ..self.record.tempo }).await?;
        if !stand_ins {
            self.stand_ins.holding = SeatSet::EMPTY;
        }
        Ok(())
    }

    pub(super) async fn pause(&mut self, paused: bool) -> Result<(), Refusal> {
        OWN_PACE.unless(self.has_stand_ins())?;
        refusals::NOT_STARTED.unless(self.record.status == Status::Playing)?;
        self.change_tempo(Tempo { paused, ..self.record.tempo }).await
    }

    async fn change_tempo(&mut self, tempo: Tempo) -> Result<(), Refusal> {
        self.amend(TableRecord { tempo, ..self.record.clone() }).await?;
        self.give_grace();
        self.restate_views();
        Ok(())
    }

    /// Starts a stand-in without the usual wait.
    pub(super) fn stand_in_for(&mut self, key: u32) -> Result<(), Refusal> {
        OWN_PACE.unless(self.has_stand_ins())?;
        refusals::NOT_STARTED.unless(self.record.status == Status::Playing)?;
        let (seat, _) = roster::find(&self.record, key)?;
        NOT_AWAY.unless(self.stand_ins.gone_since.contains_key(&seat))?;
        self.stand_ins.holding = self.stand_ins.holding.with(seat);
        Ok(())
    }

    /// Gives people their seats back as they return, and starts the wait for those who go.
    pub(super) fn note_absences(&mut self) {
        let (absent, now) = (self.coverable().filter(|seat| !self.is_here(seat)), self.clock.now());
        if !self.stand_ins.holding.except(absent).is_empty() {
            self.give_grace();
        }
        let StandIns { gone_since, holding, .. } = &mut self.stand_ins;
        *holding = holding.filter(|seat| absent.contains(seat));
        gone_since.retain(|seat, _| absent.contains(*seat));
        for seat in absent.iter() {
            gone_since.entry(seat).or_insert(now);
        }
    }

    /// Whoever has just come back to a match needs a moment to look at it.
    pub(super) fn give_grace(&mut self) {
        self.stand_ins.grace_until = self.clock.now() + self.app.options.timings.turn_grace;
    }

    /// When the earliest turn of a person runs out.
    pub(super) fn turn_ends(&self) -> Option<Time> {
        self.record.tempo.turn_seconds?;
        self.coverable()
            .except(self.stand_ins.holding)
            .iter()
            .filter_map(|seat| self.out_of_time_at(seat))
            .min()
    }

    /// When a stand-in next starts or stops.
    pub(super) fn stand_ins_change_at(&self) -> Option<Instant> {
        if self.stand_ins_are_due() {
            return Some(Instant::now());
        }
        let waiting = self.coverable().except(self.stand_ins.playing);
        let times =
            waiting.iter().flat_map(|seat| [self.given_up_at(seat), self.out_of_time_at(seat)]);
        self.clock.reaches(times.flatten().min()?)
    }

    pub(super) fn stand_ins_are_due(&self) -> bool {
        self.wanted_stand_ins() != (self.stand_ins.holding, self.stand_ins.playing)
    }

    pub(super) fn call_stand_ins(&mut self) {
        let (holding, playing) = self.wanted_stand_ins();
        let has_changed = playing != self.stand_ins.playing;
        (self.stand_ins.holding, self.stand_ins.playing) = (holding, playing);
        if let Some(play) = &mut self.play {
            play.set_stand_ins(playing);
        }
        if has_changed {
            self.announce_table();
        }
    }

    /// The seats to hold, and the seats to play.
    fn wanted_stand_ins(&self) -> (SeatSet, SeatSet) {
        let (coverable, now) = (self.coverable(), self.clock.now());
        let has_come = |time: Option<Time>| time.is_some_and(|time| time <= now);
        let holding = coverable.filter(|seat| {
            self.stand_ins.holding.contains(seat) || has_come(self.given_up_at(seat))
        });
        (
            holding,
            coverable.filter(|seat| holding.contains(seat) || has_come(self.out_of_time_at(seat))),
        )
    }

    fn coverable(&self) -> SeatSet {
        let applies = self.has_stand_ins() && self.record.status == Status::Playing;
        roster::people(&self.record).filter(|_| applies).map(|(seat, _)| seat).collect()
    }

    fn given_up_at(&self, seat: Seat) -> Option<Time> {
        let gone = *self.stand_ins.gone_since.get(&seat).filter(|_| self.record.tempo.stand_ins)?;
        Some(gone.max(self.play.as_ref()?.awaited_since(seat)?) + self.app.options.timings.stand_in)
    }

    fn out_of_time_at(&self, seat: Seat) -> Option<Time> {
        let turn = Duration::from_secs(self.record.tempo.turn_seconds?.into());
        Some(self.stand_ins.grace_until.max(self.play.as_ref()?.awaited_since(seat)? + turn))
    }
}
