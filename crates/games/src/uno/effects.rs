//! What a card does once it is on the pile.

use parlor_engine::Seat;

use super::settings::FlipStyle;
use super::state::State;
use super::{Color, Event, Face, Stage, Step, Symbol};

impl State {
    /// Carries out the card that the player on turn has just played, and moves the turn on.
    /// `before` is the colour that it was played on.
    pub fn take_effect(&mut self, face: Face, before: Color, swap: Option<Seat>, step: &mut Step) {
        let seat = self.turn.seat;
        match face.symbol {
            Symbol::Skip => {
                self.pass_turn();
                self.miss_turn(step);
            }
            Symbol::SkipAll => self.start_turn(seat),
            Symbol::Reverse => {
                self.reverse(step);
                self.start_turn(if self.active.len() == 2 { seat } else { self.next(seat) });
            }
            Symbol::Flip => {
                self.flip(step);
                let asks =
                    self.settings.flip == FlipStyle::TurnPiles && self.zones.top().color.is_none();
                self.start_turn(if asks { seat } else { self.next(seat) });
                if asks {
                    self.stage = Stage::FlipColor;
                }
            }
            symbol if symbol.penalty().is_some() => self.impose(symbol, before, step),
            _ => {
                if let Some(other) = swap {
                    self.swap_hands(seat, other, step);
                } else if self.rotates(face) {
                    self.rotate_hands(step);
                }
                self.pass_turn();
            }
        }
    }

    /// Ends the round on the last card of the player on turn. A draw card still hits, and a Flip
    /// still flips.
    pub fn go_out(&mut self, face: Face, step: &mut Step) {
        let seat = self.turn.seat;
        if face.symbol == Symbol::Flip {
            self.flip(step);
        } else if face.symbol.penalty().is_some() {
            let penalty = self.penalty_after(face.symbol);
            self.suffer(self.next(seat), penalty, step);
        }
        self.end_round(Some(seat), step);
    }

    pub fn miss_turn(&mut self, step: &mut Step) {
        step.announce(Event::Skipped { seat: self.turn.seat });
        self.pass_turn();
    }

    pub fn reverse(&mut self, step: &mut Step) {
        self.clockwise = !self.clockwise;
        step.announce(Event::Reversed);
    }

    pub fn rotates(&self, face: Face) -> bool {
        self.settings.seven_zero.is_on() && face.symbol == Symbol::Zero
    }

    /// Changes which face is read. No card is rewritten, and what it uncovers has no effect.
    fn flip(&mut self, step: &mut Step) {
        let zones = &mut self.zones;
        zones.side = zones.side.other();
        if self.settings.flip == FlipStyle::TurnPiles {
            zones.discards.reverse();
            zones.deck.reverse();
        }
        self.color = zones.top().color.unwrap_or(self.color.on(zones.side));
        self.jumpable = false;
        step.announce(Event::Flipped { side: zones.side });
    }

    fn swap_hands(&mut self, seat: Seat, other: Seat, step: &mut Step) {
        self.move_hands(&[seat, other], step);
        step.announce(Event::Swapped { seat, with: other });
    }

    fn rotate_hands(&mut self, step: &mut Step) {
        let around = std::iter::successors(Some(self.turn.seat), |&seat| Some(self.next(seat)));
        let ring: parlor_engine::PerSeat<Seat> = around.take(self.active.len()).collect();
        self.move_hands(&ring, step);
        step.announce(Event::Rotated);
    }

    /// Passes each hand in `ring` to the seat after it. The cards get new handles there.
    fn move_hands(&mut self, ring: &[Seat], step: &mut Step) {
        let mut passed = self.zones.hand_mut(ring[ring.len() - 1]).surrender(step.rng);
        for &seat in ring {
            let own = self.zones.hand_mut(seat).surrender(step.rng);
            self.zones.give(seat, std::mem::replace(&mut passed, own));
            self.calls.hand_changed(seat, step.now);
        }
    }
}
