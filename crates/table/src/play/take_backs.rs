//! Asking the others to let a move be taken back. A request is not stored, so a restart is a no.

use std::collections::HashMap;
use std::time::Duration;

use parlor_engine::{Move, Refusal, Seat, SeatSet};
use parlor_protocol::{TakeBackInfo, ToClient, refusals};
use parlor_store::TableRecord;
use tokio::time::Instant;

use super::Playing;
use crate::Table;
use crate::people::roles::{Host, Sender};
use crate::people::roster;

const MOST_REQUESTS: usize = 3;
const REQUESTS_WITHIN: Duration = Duration::from_secs(10 * 60);

const TURNED_OFF: Refusal = Refusal::new("take_backs_off", "The host has turned take-backs off.");
const UNDER_WAY: Refusal = Refusal::new(
    "take_back_pending",
    "Play waits while the table answers a request to take a move back.",
);
const ASKED_ALREADY: Refusal =
    Refusal::new("take_back_refused.earlier", "You have asked about that move already.");
const TOO_OFTEN: Refusal = Refusal::new(
    "rate_limited.take_backs",
    "You have asked for 3 take-backs in 10 minutes, which is the limit.",
);
const NOT_ASKED: Refusal = Refusal::new("no_such_take_back", "Nobody is waiting for your answer.");
const SAID_NO: Refusal = Refusal::new("take_back_refused", "Someone said no.");
const WITHDRAWN: Refusal =
    Refusal::new("take_back_refused.withdrawn", "The request was withdrawn.");
const UNANSWERED: Refusal =
    Refusal::new("take_back_refused.silence", "Not everyone answered in time.");

#[derive(Default)]
pub struct TakeBacks {
    /// With when it lapses.
    request: Option<(TakeBackInfo, Instant)>,
    requests_made: u32,
    /// Each seat's recent requests that needed an answer.
    asked_at: HashMap<Seat, Vec<Instant>>,
    /// The move that each seat last asked about, by its place in the log.
    asked_about: HashMap<Seat, u64>,
}

impl TakeBacks {
    pub fn request(&self) -> Option<TakeBackInfo> {
        self.request.map(|(request, _)| request)
    }

    pub fn lapses_at(&self) -> Option<Instant> {
        self.request.map(|(_, lapses_at)| lapses_at)
    }

    fn count_request(&mut self, seat: Seat) -> Result<u32, Refusal> {
        let recent = self.asked_at.entry(seat).or_default();
        recent.retain(|asked_at| asked_at.elapsed() < REQUESTS_WITHIN);
        TOO_OFTEN.when(recent.len() >= MOST_REQUESTS)?;
        recent.push(Instant::now());
        self.requests_made += 1;
        Ok(self.requests_made)
    }
}

impl Table {
    pub(crate) async fn allow_take_backs(
        &mut self,
        _: Host,
        take_backs: bool,
    ) -> Result<(), Refusal> {
        Refusal::NO_TAKE_BACKS.unless(self.terms().take_backs)?;
        self.amend(TableRecord { take_backs, ..self.record.clone() }).await?;
        if !take_backs {
            self.refuse_take_back(TURNED_OFF);
        }
        self.restate_views();
        Ok(())
    }

    pub(crate) fn take_back_request(&self) -> Option<TakeBackInfo> {
        self.playing.as_ref()?.take_backs.request()
    }

    pub(crate) fn check_no_take_back(&self) -> Result<(), Refusal> {
        UNDER_WAY.when(self.take_back_request().is_some())
    }

    /// Returns the others whose moves would be undone too.
    pub(crate) fn check_take_back(&self, seat: Seat) -> Result<SeatSet, Refusal> {
        let playing = self.playing.as_ref().ok_or(refusals::NOT_STARTED)?;
        TURNED_OFF.when(self.terms().take_backs && !self.record.take_backs)?;
        let undoes = playing.game.check_take_back(seat)?;
        refusals::PAUSED.when(self.record.tempo.paused)?;
        self.check_no_take_back()?;
        ASKED_ALREADY.when(
            playing.take_backs.asked_about.get(&seat) == Some(&playing.game.last_moved(seat)),
        )?;
        self.check_allowance(seat).map(|()| undoes)
    }

    pub(crate) async fn ask_to_take_back(&mut self, seat: Seat) -> Result<(), Refusal> {
        if self.take_back_request().is_some_and(|request| request.seat == seat) {
            return Ok(());
        }
        let undoes = self.check_take_back(seat)?;
        let people: SeatSet = roster::people(&self.record).map(|(seat, _)| seat).collect();
        let awaiting = people.without(seat).filter(|other| self.is_here(other));
        if awaiting.is_empty() {
            return self.make(Move::TakeBack { seat }).await;
        }
        let lapses_at = Instant::now() + self.services.config.timings.take_back;
        let playing = self.playing.as_mut().ok_or(refusals::NOT_STARTED)?;
        let id = playing.take_backs.count_request(seat)?;
        playing.take_backs.asked_about.insert(seat, playing.game.last_moved(seat));
        playing.take_backs.request = Some((TakeBackInfo { id, seat, awaiting, undoes }, lapses_at));
        self.note_absences();
        self.announce_table();
        self.restate_who_may_ask();
        Ok(())
    }

    pub(crate) async fn answer_take_back(
        &mut self,
        sender: Sender,
        id: Option<u32>,
        approve: bool,
    ) -> Result<(), Refusal> {
        let own = self.seats_on_phone(sender.profile);
        let open = self.playing.as_mut().and_then(|playing| playing.take_backs.request.as_mut());
        let (request, _) =
            open.filter(|(request, _)| id.is_none_or(|id| id == request.id)).ok_or(NOT_ASKED)?;
        let (seat, others) = (request.seat, request.awaiting.except(own));
        let is_asked = others != request.awaiting;
        NOT_ASKED.unless(is_asked || own.contains(seat) && !approve)?;
        if !approve {
            self.refuse_take_back(if is_asked { SAID_NO } else { WITHDRAWN });
            return Ok(());
        }
        request.awaiting = others;
        if !others.is_empty() {
            self.announce_table();
            return Ok(());
        }
        self.close_request();
        self.make(Move::TakeBack { seat }).await
    }

    pub(crate) fn let_take_back_lapse(&mut self) {
        self.refuse_take_back(UNANSWERED);
    }

    /// Ends a request that a move has overtaken, as when someone has left.
    pub(super) fn review_take_back(&mut self) {
        let checked = self.take_back_request().zip(self.play());
        if let Some(Err(reason)) = checked.map(|(request, play)| play.check_take_back(request.seat))
        {
            self.refuse_take_back(reason);
        }
    }

    fn refuse_take_back(&mut self, reason: Refusal) {
        let Some(TakeBackInfo { seat, .. }) = self.take_back_request() else { return };
        self.close_request();
        let message = ToClient::TakeBackRefused { seat, reason };
        self.people.viewers.iter().for_each(|viewer| viewer.outbox.send(&message));
        self.restate_who_may_ask();
    }

    fn restate_who_may_ask(&mut self) {
        // These views also say whether time waits.
        self.playing.as_mut().map(Playing::take_time_change);
        self.restate_views();
    }

    fn close_request(&mut self) {
        if let Some(playing) = &mut self.playing {
            playing.take_backs.request = None;
        }
        self.note_absences();
        self.announce_table();
    }
}
