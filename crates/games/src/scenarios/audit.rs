//! What the conformance kit needs to know of Scenarios.

use parlor_engine::conformance::Audit;
use parlor_engine::{Rng, Viewer};

use super::round::Guess;
use super::script::Script;
use super::{Action, Confidence, MAX_PLAYERS, Mode, Pace, Phase, Scenarios, Settings, Stance};

impl Audit for Scenarios {
    fn presets(_: &mut Rng) -> Vec<Settings> {
        let preset =
            |mode, solo, pace, rounds| Settings { mode, solo, pace, rounds, ..Settings::default() };
        vec![
            preset(Mode::Quick, false, Pace::Live, 3),
            preset(Mode::Campaign, false, Pace::Relaxed, 3),
            preset(Mode::Quick, true, Pace::Live, 1),
            preset(Mode::Quick, true, Pace::Relaxed, 5),
            preset(Mode::Story, true, Pace::Live, 3),
            preset(Mode::Campaign, true, Pace::Live, 3),
        ]
    }

    fn audit(&self) -> Result<(), String> {
        let require =
            |holds: bool, problem: &str| if holds { Ok(()) } else { Err(problem.to_owned()) };
        require(self.roster().len() <= MAX_PLAYERS, "there are too many players")?;
        require(self.ring.len() == self.players.len(), "the ring does not hold everyone once")?;
        let reads: u32 = self.players.iter().map(|player| player.reads).sum();
        require(reads <= self.sync.reads, "Sync has lost a read")?;
        let is_in_round = (Phase::Decide..=Phase::Result).contains(&self.phase);
        require(self.round.is_some() == is_in_round, "the round does not fit the phase")?;
        for ballot in self.round.iter().flat_map(|round| &round.ballots) {
            require(
                ballot.first.is_none() || ballot.first != ballot.latest_runner_up(),
                "a runner-up is the first choice",
            )?;
            require(ballot.read_of(ballot.seat).is_none(), "someone reads themselves")?;
        }
        Ok(())
    }

    fn redeal(&mut self, viewer: Viewer, rng: &mut Rng) {
        if let Script::Quick(deck) = &mut self.script {
            rng.shuffle(deck.undealt.make_contiguous());
        }
        for seat in self.seats().iter().filter(|&seat| viewer != Viewer::Player(seat)) {
            self.players[seat.index()].has_skipped = rng.below(2) == 0;
        }
        self.solo
            .iter_mut()
            .flat_map(|solo| &mut solo.rankings)
            .for_each(|ranking| rng.shuffle(&mut ranking[1..]));
        let Some(round) = &mut self.round else { return };
        let options = round.order.len();
        if self.phase == Phase::Decide {
            round.mirror = Some(rng.below(options));
        }
        for ballot in
            round.ballots.iter_mut().filter(|ballot| viewer != Viewer::Player(ballot.seat))
        {
            if self.phase == Phase::Decide {
                ballot.first = Some(rng.below(options));
                ballot.runner_up =
                    rng.pick((0..options).filter(|&option| Some(option) != ballot.first));
                ballot.reason = rng.below(100).to_string();
                for read in &mut ballot.reads {
                    read.guess =
                        Some(Guess { option: rng.below(options), confidence: Confidence::Sure });
                }
            }
            if self.phase < Phase::Result {
                ballot.second_thought =
                    rng.pick((0..options).filter(|&option| Some(option) != ballot.first));
                ballot.stance = rng.pick([Stance::Stand, Stance::Change].into_iter());
            }
        }
    }

    fn is_discreet(&self, action: &Action) -> bool {
        match action {
            Action::Choose { .. }
            | Action::RunnerUp { .. }
            | Action::Reason { .. }
            | Action::Read { .. } => true,
            // The last answer uncovers them all.
            Action::LockIn | Action::Answer { .. } => self.pending().len() > 1,
            _ => false,
        }
    }
}
