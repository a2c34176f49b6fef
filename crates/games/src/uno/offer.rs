//! The actions offered to a player. Those that move the game on come first.

use parlor_engine::Seat;

use super::state::State;
use super::zones::Held;
use super::{Action, Face, Play, Stage};

impl State {
    pub fn offer(&self, seat: Seat, actions: &mut Vec<Action>) {
        let is_awaited = self.awaiting().contains(seat);
        match self.stage {
            _ if !self.active.contains(seat) => return,
            Stage::Over => return,
            Stage::Scores => return actions.extend(is_awaited.then_some(Action::Ready)),
            Stage::Play if is_awaited => self.offer_turn(seat, actions),
            Stage::Play if !self.settings.jump_in.is_on() => {}
            Stage::Play => {
                let twins = self
                    .zones
                    .hand(seat)
                    .iter()
                    .filter(|held| self.check_jump(held, self.plays).is_ok());
                twins.for_each(|held| self.offer_card(seat, held, Some(self.plays), actions));
            }
            Stage::OpeningColor | Stage::FlipColor if is_awaited => {
                actions.extend(self.zones.side.colors().map(|color| Action::Choose { color }));
            }
            Stage::OpeningColor | Stage::FlipColor => {}
        }
        if self.may_call(seat) {
            actions.push(Action::Call);
        }
        // Offered whether or not anyone can be caught, since that is a secret.
        if !self.calls.is_locked(seat) {
            actions.push(Action::Catch);
        }
    }

    fn offer_turn(&self, seat: Seat, actions: &mut Vec<Action>) {
        self.playable().for_each(|held| self.offer_card(seat, held, None, actions));
        if let Some(penalty) = self.penalty {
            actions.push(Action::Take);
            actions.extend(penalty.evidence.map(|_| Action::Challenge));
        } else if !self.must_play() {
            actions.push(if self.has_draw_left() { Action::Draw } else { Action::Pass });
        }
    }

    /// One play for each colour that the card could name, or each player it could swap with.
    #[inline(always)]
    fn offer_card(&self, seat: Seat, held: &Held, jump: Option<u32>, actions: &mut Vec<Action>) {
        let play = Play { jump, ..Play::of(held.handle) };
        let face = self.zones.front(held);
        if face.color.is_some() && self.swap_targets(seat, face).is_empty() {
            actions.push(Action::Play(play));
        } else {
            self.offer_choices(seat, face, play, actions);
        }
    }

    /// Apart, or every plain card would pay for setting this up.
    #[inline(never)]
    fn offer_choices(&self, seat: Seat, face: Face, play: Play, actions: &mut Vec<Action>) {
        let targets = self.swap_targets(seat, face);
        if face.color.is_none() {
            actions.extend(
                self.zones
                    .side
                    .colors()
                    .map(|color| Action::Play(Play { color: Some(color), ..play })),
            );
        } else {
            actions.extend(
                targets.iter().map(|target| Action::Play(Play { target: Some(target), ..play })),
            );
        }
    }
}
