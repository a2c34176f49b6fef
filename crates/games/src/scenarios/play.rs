//! Judging an action, carrying it out, and listing those to offer.

use std::time::Duration;

use parlor_engine::{Refusal, Seat};
use parlor_text as text;

use super::round::{Ballot, Guess};
use super::script::Script;
use super::{
    Action, Confidence, Event, Pause, Phase, Scenarios, Source, Stance, Standing, Step, refusals,
};

const MAX_REASON: usize = 140;
const EXTRA_TIME: Duration = Duration::from_secs(60);

impl Scenarios {
    pub(super) fn check(&self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        Refusal::NOT_PLAYING.unless(self.roster().contains(seat))?;
        let is_in_recess = matches!(self.pause, Some((Pause::Recess, _)));
        refusals::IN_RECESS.when(is_in_recess && *action != Action::Resume)?;
        match action {
            Action::Pause | Action::Resume | Action::AddTime | Action::EndPhase => {
                self.check_hosting(seat, action)
            }
            Action::Back => refusals::NOT_AWAY.unless(self.standing(Standing::Away).contains(seat)),
            Action::Original => refusals::NOT_RETOLD
                .unless(self.script.tale().is_some_and(|tale| tale.retold.is_some())),
            Action::Skip => {
                refusals::PHASE_CLOSED.unless(self.phase == Phase::Decide)?;
                refusals::WATCHING.unless(self.cast().contains(seat))?;
                refusals::PAUSED.when(self.pause.is_some())?;
                let has_skipped = self.players[seat.index()].has_skipped && !self.is_erased();
                refusals::NO_SKIP.when(has_skipped || !self.script.has_spare(self.past.len()))
            }
            Action::Ready => {
                refusals::PHASE_CLOSED.when(matches!(self.phase, Phase::Decide | Phase::Stand))?;
                refusals::WATCHING.unless(self.cast().contains(seat))?;
                refusals::ALREADY_DONE.when(self.done.contains(seat))
            }
            _ => self.check_ballot(seat, action),
        }
    }

    fn check_hosting(&self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        refusals::NOT_HOST.unless(seat == self.host)?;
        if *action == Action::Resume {
            refusals::NOT_PAUSED.when(self.pause.is_none())?;
            return refusals::TOO_FEW.unless(self.has_quorum());
        }
        refusals::NO_TIMER
            .when(self.solo.is_some() || (*action == Action::AddTime && self.timer.is_none()))?;
        refusals::PAUSED.when(self.pause.is_some())
    }

    fn check_ballot(&self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        let is_open = match action {
            Action::RunnerUp { .. } => matches!(self.phase, Phase::Decide | Phase::Discuss),
            Action::Answer { .. } => self.phase == Phase::Stand,
            _ => self.phase == Phase::Decide,
        };
        let round = self.round.as_ref().filter(|_| is_open).ok_or(refusals::PHASE_CLOSED)?;
        let ballot =
            round.ballot(seat).filter(|_| self.cast().contains(seat)).ok_or(refusals::WATCHING)?;
        refusals::ALREADY_DONE.when(self.done.contains(seat) && self.phase != Phase::Discuss)?;
        let exists = |option: &usize| refusals::NO_SUCH_OPTION.unless(*option < round.order.len());
        match action {
            Action::Choose { option } => exists(option),
            Action::RunnerUp { option } => {
                exists(option)?;
                refusals::SAME_OPTION
                    .when(ballot.first.ok_or(refusals::FIRST_CHOICE_FIRST)? == *option)
            }
            Action::Reason { text } => {
                refusals::LONG_REASON.when(text::length(text.trim()) > MAX_REASON)
            }
            Action::Read { subject, option, .. } => {
                exists(option)?;
                refusals::NOT_ASSIGNED.unless(ballot.read_of(*subject).is_some())
            }
            Action::Answer { stance: Stance::Stand } => Ok(()),
            _ => refusals::NO_RUNNER_UP.unless(ballot.latest_runner_up().is_some()),
        }
    }

    /// Carries out an action that has passed [`check`](Self::check).
    pub(super) fn perform(&mut self, seat: Seat, action: &Action, step: &mut Step) {
        if let Some(ballot) = self.round.as_mut().and_then(|round| round.ballot_mut(seat)) {
            ballot.mark(action, self.phase);
        }
        match action {
            Action::LockIn | Action::Ready | Action::Answer { .. } => {
                self.done = self.done.with(seat)
            }
            Action::Skip => {
                self.players[seat.index()].has_skipped |= !self.is_erased();
                step.announce(Event::Skipped);
                self.deal(step);
            }
            Action::Original => self.drop_retelling(),
            Action::Back => self.admit(seat),
            Action::Pause => self.pause = Some((Pause::Host, step.now)),
            Action::Resume => self.resume(step),
            Action::AddTime => self.timer.iter_mut().for_each(|timer| {
                timer.ends_at = timer.ends_at + EXTRA_TIME;
                timer.seconds += EXTRA_TIME.as_secs();
            }),
            Action::EndPhase => self.close_phase(step),
            Action::Choose { .. }
            | Action::RunnerUp { .. }
            | Action::Reason { .. }
            | Action::Read { .. } => {}
        }
    }

    /// Such a scenario costs no skip. That only allows more, so a log from before the erasure still replays.
    fn is_erased(&self) -> bool {
        self.round.as_ref().is_some_and(|round| round.card.source == Source::Erased)
    }

    /// For the rest of the match, because a retelling may have renamed things.
    fn drop_retelling(&mut self) {
        let Script::Tale(tale) = &mut self.script else { return };
        tale.retold = None;
        if let Some(round) = &mut self.round
            && let Some(scene) =
                tale.story().scenes.iter().position(|scene| scene.id == round.card.work.id)
        {
            round.card = tale.card(scene);
        }
    }

    /// Everything that might be legal, beginning with whatever moves the game on.
    pub(super) fn candidates(&self, seat: Seat) -> Vec<Action> {
        let mut actions = vec![Action::Resume, Action::Back];
        let mut changes_of_mind = Vec::new();
        if let Some(round) = &self.round
            && let Some(ballot) = round.ballot(seat)
        {
            let mut add = |held: Option<usize>, action: &dyn Fn(usize) -> Action| {
                let list = if held.is_some() { &mut changes_of_mind } else { &mut actions };
                list.extend(
                    (0..round.order.len()).filter(|&option| Some(option) != held).map(action),
                );
            };
            add(ballot.first, &|option| Action::Choose { option });
            add(ballot.latest_runner_up(), &|option| Action::RunnerUp { option });
            for read in &ballot.reads {
                let (subject, confidence) = (read.subject, Confidence::default());
                add(read.guess.map(|guess| guess.option), &|option| Action::Read {
                    subject,
                    option,
                    confidence,
                });
            }
        }
        actions.extend([Action::LockIn, Action::Ready]);
        actions.extend([Stance::Stand, Stance::Change].map(|stance| Action::Answer { stance }));
        actions.append(&mut changes_of_mind);
        actions.extend([
            Action::Skip,
            Action::Original,
            Action::Pause,
            Action::AddTime,
            Action::EndPhase,
        ]);
        actions
    }
}

impl Ballot {
    fn mark(&mut self, action: &Action, phase: Phase) {
        match *action {
            Action::Choose { option } => {
                self.first = Some(option);
                self.runner_up.take_if(|runner_up| *runner_up == option);
            }
            Action::RunnerUp { option } if phase == Phase::Decide => self.runner_up = Some(option),
            Action::RunnerUp { option } => self.second_thought = Some(option),
            Action::Reason { ref text } => text.trim().clone_into(&mut self.reason),
            Action::Read { subject, option, confidence } => {
                for read in self.reads.iter_mut().filter(|read| read.subject == subject) {
                    read.guess = Some(Guess { option, confidence });
                }
            }
            Action::Answer { stance } => self.stance = Some(stance),
            _ => {}
        }
    }
}
