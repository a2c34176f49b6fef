//! From one phase to the next.

use std::sync::Arc;
use std::time::Duration;

use parlor_engine::{Seat, SeatSet};

use super::round::Round;
use super::script::Script;
use super::solo::PLAYER;
use super::state::{Past, Timer};
use super::{Decider, Event, Pause, Phase, Scenarios, Standing, Step, Verdict, record};

const ROUNDS_OUT_TO_BE_AWAY: u8 = 2;

impl Scenarios {
    /// Begins the match, or its next chapter.
    pub(super) fn open(&mut self, step: &mut Step) {
        match self.script {
            Script::Quick(_) => self.deal(step),
            Script::Tale(_) => self.enter(Phase::Prologue, step),
        }
    }

    /// Closes every phase that has nothing left to wait for.
    pub(super) fn settle(&mut self, step: &mut Step) {
        while self.pause.is_none() && self.phase != Phase::Over {
            let pending = self.pending();
            let most_are_ready =
                self.cast().filter(|seat| self.done.contains(seat)).len() > pending.len();
            if !(pending.is_empty() || (self.phase == Phase::Discuss && most_are_ready)) {
                break;
            }
            self.close_phase(step);
        }
    }

    pub(super) fn close_phase(&mut self, step: &mut Step) {
        match self.phase {
            Phase::Prologue | Phase::Result => self.deal(step),
            Phase::Decide => self.reveal(step),
            Phase::Reveal => self.enter(Phase::Discuss, step),
            Phase::Discuss => self.enter(Phase::Stand, step),
            Phase::Stand => self.decide(step),
            Phase::Epilogue => {
                if let Script::Tale(tale) = &mut self.script {
                    tale.chapter += 1;
                }
                self.open(step);
            }
            Phase::Over => {}
        }
    }

    /// Begins the next round, or ends the chapter or the match.
    pub(super) fn deal(&mut self, step: &mut Step) {
        let number = self.past.len();
        let Some(card) = self.script.deal(number) else {
            self.round = None;
            return match self.script.tale().is_none_or(|tale| tale.is_last_chapter()) {
                true => self.end(step),
                false => self.enter(Phase::Epilogue, step),
            };
        };
        let mut round = Round::new(number, card, step.rng);
        match &self.solo {
            Some(solo) => solo.seat(&mut round, step.rng),
            None => drop(round.seat(&self.ring_in_play())),
        }
        let is_alone = round.ballots.len() < 2;
        self.round = Some(round);
        self.enter(Phase::Decide, step);
        if is_alone {
            self.pause = Some((Pause::TooFew, step.now));
        }
    }

    pub(super) fn end(&mut self, step: &mut Step) {
        (self.round, self.pause) = (None, None);
        self.enter(Phase::Over, step);
    }

    pub(super) fn resume(&mut self, step: &mut Step) {
        let Some((pause, since)) = self.pause.take() else { return };
        if pause == Pause::Recess {
            self.mark_absentees();
        }
        (self.lapsed, self.waiting_since) = (SeatSet::EMPTY, step.now);
        let (ring, starts_again) =
            (self.ring_in_play(), matches!(pause, Pause::TooFew | Pause::Recess));
        match &mut self.round {
            Some(round) if self.phase == Phase::Decide && starts_again && self.solo.is_none() => {
                let unchanged = round.seat(&ring);
                self.done = self.done.filter(|seat| unchanged.contains(seat));
                self.start_timer(step);
            }
            _ => self
                .timer
                .iter_mut()
                .for_each(|timer| timer.ends_at = timer.ends_at + step.now.since(since)),
        }
    }

    fn ring_in_play(&self) -> Vec<Seat> {
        let playing = self.standing(Standing::Playing);
        self.ring.iter().copied().filter(|&seat| playing.contains(seat)).collect()
    }

    fn reveal(&mut self, step: &mut Step) {
        let Some(round) = &mut self.round else { return };
        if round.choosers().len() < 2 {
            self.pause = Some((Pause::TooFew, step.now));
            return;
        }
        round.surprise = round.find_surprise(step.rng);
        for read in round.judged() {
            let reader = &mut self.players[read.reader.index()];
            reader.points += read.points;
            reader.reads += 1;
            self.sync.hits += u32::from(read.verdict == Verdict::Hit);
            self.sync.reads += 1;
            self.sync.chance += 1.0 / round.order.len() as f64;
        }
        for ballot in &round.ballots {
            let Some(player) = self.players.get_mut(ballot.seat.index()) else { continue };
            player.rounds_sat_out =
                if ballot.first.is_some() { 0 } else { player.rounds_sat_out + 1 };
            if player.rounds_sat_out >= ROUNDS_OUT_TO_BE_AWAY
                && player.standing == Standing::Playing
            {
                player.standing = Standing::Away;
            }
        }
        self.enter(Phase::Reveal, step);
    }

    fn decide(&mut self, step: &mut Step) {
        let left = self.standing(Standing::Left);
        let Some(round) = &mut self.round else { return };
        let stayed = round.choosers().except(left);
        let (option, decider) = match &mut self.solo {
            Some(solo) => {
                solo.remember(round);
                (round.group_choice(SeatSet::only(PLAYER)).0, Decider::Solo)
            }
            None => round.group_choice(if stayed.is_empty() { round.choosers() } else { stayed }),
        };
        round.decision = Some((option, decider));

        let backers = |option| {
            stayed.filter(|seat| {
                round.ballot(seat).and_then(|ballot| ballot.final_choice()) == Some(option)
            })
        };
        let rivals = (0..round.order.len()).filter(|&other| other != option);
        self.past.push(Arc::new(Past {
            chapter: self.script.tale().map_or(0, |tale| tale.chapter),
            title: round.card.work.title.clone(),
            choice: round.option(option).text.clone(),
            outcome: round.option(option).outcome.clone(),
            votes: (
                backers(option).len(),
                rivals.map(|other| backers(other).len()).max().unwrap_or(0),
            ),
            dissent: stayed.except(backers(option)),
        }));
        let seen = match &mut self.script {
            Script::Quick(deck) => deck.dealt.clone(),
            Script::Tale(tale) => {
                tale.take(round.order[option]);
                tale.seen()
            }
        };
        let people = stayed.filter(|seat| seat.index() < self.players.len());
        step.file(record::report(self.mode, round, option, people, seen));
        step.announce(Event::Decided { option });
        self.enter(Phase::Result, step);
    }

    fn enter(&mut self, phase: Phase, step: &mut Step) {
        (self.phase, self.waiting_since) = (phase, step.now);
        (self.done, self.lapsed) = (SeatSet::EMPTY, SeatSet::EMPTY);
        self.start_timer(step);
        // A tap that was on its way for the last phase must not land in this one.
        self.seats().iter().for_each(|seat| step.moved_for(seat));
        step.announce(Event::Opened { phase });
    }

    fn start_timer(&mut self, step: &Step) {
        let seconds = match self.phase {
            Phase::Decide => Some(90),
            Phase::Reveal => {
                self.round.as_ref().map(|round| 10 + 4 * round.choosers().len() as u64)
            }
            Phase::Discuss => Some(120),
            Phase::Stand => Some(30),
            Phase::Result => Some(20),
            Phase::Prologue | Phase::Epilogue | Phase::Over => None,
        };
        let timer = |seconds| Timer { ends_at: step.now + Duration::from_secs(seconds), seconds };
        self.timer = seconds.filter(|_| self.is_timed).map(timer);
    }
}
