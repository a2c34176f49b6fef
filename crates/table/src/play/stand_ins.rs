//! Nobody stalls the table: stand-ins, the turn timer and pause.
//!
//! All of it goes by game time. Who is being stood in for is not stored, so after a restart everyone
//! has the full wait in which to reconnect.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use parlor_engine::{Refusal, Seat, SeatSet, Time};
use parlor_protocol::refusals;
use parlor_store::{SeatKey, Status, TableRecord, Tempo};
use tokio::time::Instant;

use super::Playing;
use crate::Table;
use crate::people::roles::Host;
use crate::people::roster;

const TURN_SECONDS: RangeInclusive<u16> = 1..=600;

const OWN_PACE: Refusal =
    Refusal::new("no_stand_ins", "This game has no stand-ins, and keeps its own time.");
const BAD_TIMER: Refusal = Refusal::new("bad_timer", "A turn timer can be from 1 to 600 seconds.");
const NOT_AWAY: Refusal =
    Refusal::new("player_present.stand_in", "A stand-in plays only for someone who is away.");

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

    /// Gives people their seats back as they return, and starts the wait for those who go.
    fn note_absent(&mut self, absent: SeatSet, now: Time) {
        self.holding = self.holding.filter(|seat| absent.contains(seat));
        self.gone_since.retain(|seat, _| absent.contains(*seat));
        for seat in absent.iter() {
            self.gone_since.entry(seat).or_insert(now);
        }
    }
}

/// What the table's settings say about stand-ins.
#[derive(Clone, Copy)]
struct Cover {
    /// The seats of people, if a stand-in may play for them.
    seats: SeatSet,
    /// How long someone may be away, unless they are waited for for ever.
    away: Option<Duration>,
    turn: Option<Duration>,
}

impl Table {
    pub(crate) fn has_stand_ins(&self) -> bool {
        self.terms().seats_bots && !self.terms().is_solo()
    }

    pub(crate) async fn set_tempo(
        &mut self,
        _: Host,
        stand_ins: bool,
        turn_seconds: Option<u16>,
    ) -> Result<(), Refusal> {
        OWN_PACE.unless(self.has_stand_ins())?;
        BAD_TIMER.unless(turn_seconds.is_none_or(|seconds| TURN_SECONDS.contains(&seconds)))?;
        self.change_tempo(Tempo { stand_ins, turn_seconds, ..self.record.tempo }).await?;
        if let Some(playing) = self.playing.as_mut().filter(|_| !stand_ins) {
            playing.stand_ins.holding = SeatSet::EMPTY;
        }
        Ok(())
    }

    pub(crate) async fn pause(&mut self, _: Host, paused: bool) -> Result<(), Refusal> {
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
    pub(crate) fn stand_in_for(&mut self, _: Host, key: SeatKey) -> Result<(), Refusal> {
        OWN_PACE.unless(self.has_stand_ins())?;
        refusals::NOT_STARTED.unless(self.record.status == Status::Playing)?;
        let (seat, _) = roster::find(&self.record, key)?;
        let stand_ins = &mut self.playing.as_mut().ok_or(refusals::NOT_STARTED)?.stand_ins;
        NOT_AWAY.unless(stand_ins.gone_since.contains_key(&seat))?;
        stand_ins.holding = stand_ins.holding.with(seat);
        Ok(())
    }

    /// Notes who is away. With no player connected, game time runs only while bots alone are to move,
    /// so they play on and no stand-in or timer does.
    pub(crate) fn note_absences(&mut self) {
        self.note_passing();
        let is_stopped =
            self.record.tempo.paused || self.playing.as_ref().is_some_and(Playing::time_waits);
        let clock_runs = !is_stopped && (self.is_attended() || self.awaits_only_bots());
        let absent = self.cover().seats.filter(|seat| !self.is_here(seat));
        let Some(playing) = &mut self.playing else { return };
        let resumes = clock_runs && !playing.clock.is_running();
        let someone_is_back = !playing.stand_ins.holding.except(absent).is_empty();
        playing.clock.set_running(clock_runs);
        playing.stand_ins.note_absent(absent, playing.clock.now());
        if resumes || someone_is_back {
            self.give_grace();
        }
    }

    pub(crate) fn awaits_only_bots(&self) -> bool {
        let is_on = self.has_stand_ins() && self.record.status == Status::Playing;
        self.play().filter(|_| is_on).is_some_and(|play| {
            !roster::people(&self.record).any(|(seat, _)| play.awaiting().contains(seat))
        })
    }

    /// Whoever has just come back to a match needs a moment to look at it.
    fn give_grace(&mut self) {
        let Some(playing) = &mut self.playing else { return };
        playing.stand_ins.grace_until =
            playing.clock.now() + self.services.config.timings.turn_grace;
    }

    /// When the earliest turn of a person runs out.
    pub(crate) fn turn_ends(&self) -> Option<Time> {
        self.record.tempo.turn_seconds?;
        let (playing, cover) = (self.playing.as_ref()?, self.cover());
        let timed = cover.seats.except(playing.stand_ins.holding);
        timed.iter().filter_map(|seat| playing.out_of_time_at(seat, cover)).min()
    }

    /// When a stand-in next starts or stops.
    pub(crate) fn stand_ins_change_at(&self) -> Option<Instant> {
        if self.stand_ins_are_due() {
            return Some(Instant::now());
        }
        let (playing, cover) = (self.playing.as_ref()?, self.cover());
        let waiting = cover.seats.except(playing.stand_ins.playing);
        let times = waiting.iter().flat_map(|seat| {
            [playing.given_up_at(seat, cover), playing.out_of_time_at(seat, cover)]
        });
        playing.clock.reaches(times.flatten().min()?)
    }

    pub(crate) fn stand_ins_are_due(&self) -> bool {
        self.playing.as_ref().is_some_and(|playing| {
            playing.wanted_stand_ins(self.cover())
                != (playing.stand_ins.holding, playing.stand_ins.playing)
        })
    }

    pub(crate) fn call_stand_ins(&mut self) {
        let cover = self.cover();
        let Some(playing) = &mut self.playing else { return };
        let (to_hold, to_play) = playing.wanted_stand_ins(cover);
        let has_changed = to_play != playing.stand_ins.playing;
        (playing.stand_ins.holding, playing.stand_ins.playing) = (to_hold, to_play);
        playing.game.set_stand_ins(to_play);
        if has_changed {
            self.announce_table();
        }
    }

    fn cover(&self) -> Cover {
        let applies = self.has_stand_ins() && self.record.status == Status::Playing;
        let Tempo { stand_ins, turn_seconds, .. } = self.record.tempo;
        Cover {
            seats: roster::people(&self.record).filter(|_| applies).map(|(seat, _)| seat).collect(),
            away: stand_ins.then_some(self.services.config.timings.stand_in),
            turn: turn_seconds.map(|seconds| Duration::from_secs(seconds.into())),
        }
    }
}

impl Playing {
    /// The seats to hold, and the seats to play.
    fn wanted_stand_ins(&self, cover: Cover) -> (SeatSet, SeatSet) {
        let has_come = |time: Option<Time>| time.is_some_and(|time| time <= self.clock.now());
        let to_hold = cover.seats.filter(|seat| {
            self.stand_ins.holding.contains(seat) || has_come(self.given_up_at(seat, cover))
        });
        let to_play = cover
            .seats
            .filter(|seat| to_hold.contains(seat) || has_come(self.out_of_time_at(seat, cover)));
        (to_hold, to_play)
    }

    fn given_up_at(&self, seat: Seat, cover: Cover) -> Option<Time> {
        let gone = *self.stand_ins.gone_since.get(&seat)?;
        Some(gone.max(self.game.awaited_since(seat)?) + cover.away?)
    }

    fn out_of_time_at(&self, seat: Seat, cover: Cover) -> Option<Time> {
        let turn = cover.turn?;
        Some(self.stand_ins.grace_until.max(self.game.awaited_since(seat)? + turn))
    }
}
