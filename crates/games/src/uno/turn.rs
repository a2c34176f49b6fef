//! A turn: play a card, or draw and then play or pass.

use parlor_engine::{Refusal, Seat, SeatSet};

use super::action::Why;
use super::catching::MOST_TO_CALL;
use super::settings::CatchWindow;
use super::state::{CATCHING_TIME, State};
use super::{Color, Event, Face, Play, Stage, Step, Symbol, refusals};

/// A play that the rules allow.
struct Judged {
    place: usize,
    face: Face,
    /// The active colour after it.
    color: Color,
    swap: Option<Seat>,
    calls: bool,
}

impl State {
    pub fn play(&mut self, seat: Seat, play: &Play, step: &mut Step) -> Result<(), Refusal> {
        if play.jump.is_none() {
            self.check_turn(seat)?;
        }
        let place = self.zones.place_of(seat, play.card).ok_or(Refusal::CARD_NOT_HELD)?;
        let held = &self.zones.hand(seat)[place];
        match play.jump {
            Some(answered) => self.check_jump(held, answered)?,
            None => self.check_card(held)?,
        }
        let face = self.zones.front(held);
        let color = self.color_after(face, play.color)?;
        let swap = self.swap_partner(seat, face, play.target)?;
        refusals::TOO_MANY_TO_CALL.when(play.uno && self.zones.hand(seat).len() > MOST_TO_CALL)?;

        if play.jump.is_some() {
            step.announce(Event::Jumped { seat });
            self.start_turn(seat);
        }
        self.put_down(Judged { place, face, color, swap, calls: play.uno }, step);
        Ok(())
    }

    /// Carries out a play of the player on turn. Behind the guards, it would be compiled as rare.
    #[inline(never)]
    fn put_down(&mut self, Judged { place, face, color, swap, calls }: Judged, step: &mut Step) {
        let seat = self.turn.seat;
        self.note_turn_action(step);
        self.zones.discard(seat, place);
        let left = self.zones.hand(seat).len();
        let before = std::mem::replace(&mut self.color, color);
        self.plays += 1;
        self.idle_passes = 0;
        self.jumpable = face.color.is_some();
        step.announce(Event::Played { seat, card: face, left: left as u8 });
        if face.color.is_none() {
            step.announce(Event::Chose { seat, color });
        }

        if left == 0 {
            return self.go_out(face, step);
        }
        if left == 1 {
            self.hold_until = step.now + CATCHING_TIME;
            // A hand that is about to move can be neither called nor caught.
            if swap.is_none() && !self.rotates(face) {
                self.down_to_one(seat, calls, step);
            }
        }
        self.take_effect(face, before, swap, step);
    }

    pub fn draw(&mut self, seat: Seat, step: &mut Step) -> Result<(), Refusal> {
        self.check_turn(seat)?;
        self.check_draw()?;
        self.note_turn_action(step);
        let just_one = !self.settings.draw_until_playable.is_on();
        self.draw_until(seat, Why::Turn, step, |state, _, face| {
            just_one || (state.matches(face) && state.is_honest(face))
        });
        self.turn.drawn = self.zones.hand(seat).last().map(|held| held.handle);
        self.idle_passes = 0;
        Ok(())
    }

    pub fn pass(&mut self, seat: Seat, step: &mut Step) -> Result<(), Refusal> {
        self.check_turn(seat)?;
        self.check_pass()?;
        self.note_turn_action(step);
        step.announce(Event::Passed { seat });
        self.idle_passes += usize::from(self.turn.drawn.is_none());
        if self.idle_passes >= self.active.len() {
            self.end_round(None, step);
        } else {
            self.pass_turn();
        }
        Ok(())
    }

    pub fn choose(&mut self, seat: Seat, color: Color, step: &mut Step) -> Result<(), Refusal> {
        Refusal::NOT_YOUR_TURN.unless(self.turn.seat == seat)?;
        refusals::NOTHING_TO_CHOOSE.when(self.stage == Stage::Play)?;
        self.color = self.color_after(self.zones.top(), Some(color))?;
        step.announce(Event::Chose { seat, color });
        match self.stage {
            Stage::OpeningColor => self.start_turn(seat),
            _ => self.pass_turn(),
        }
        Ok(())
    }

    /// Whom `seat` could swap hands with by playing `face`. A last card does nothing more.
    pub fn swap_targets(&self, seat: Seat, face: Face) -> SeatSet {
        let swaps = self.settings.seven_zero.is_on() && face.symbol == Symbol::Seven;
        if swaps && self.zones.hand(seat).len() > 1 {
            self.active.without(seat)
        } else {
            SeatSet::EMPTY
        }
    }

    /// A play, draw, take, challenge or pass ends the chance to jump in, and perhaps to catch.
    pub fn note_turn_action(&mut self, step: &Step) {
        self.jumpable = false;
        if self.settings.catch_window == CatchWindow::NextAction {
            self.calls.close_windows(step.now);
        }
    }

    fn color_after(&self, face: Face, named: Option<Color>) -> Result<Color, Refusal> {
        if let Some(own) = face.color {
            return refusals::NOT_A_WILD
                .when(named.is_some_and(|named| named != own))
                .map(|()| own);
        }
        let named = named.ok_or(refusals::COLOR_NEEDED)?;
        refusals::OTHER_SIDES_COLOR
            .unless(self.zones.side.colors().contains(&named))
            .map(|()| named)
    }

    fn swap_partner(
        &self,
        seat: Seat,
        face: Face,
        named: Option<Seat>,
    ) -> Result<Option<Seat>, Refusal> {
        let targets = self.swap_targets(seat, face);
        match named {
            _ if targets.is_empty() => Ok(None),
            Some(named) => {
                refusals::BAD_TARGET.unless(targets.contains(named)).map(|()| Some(named))
            }
            None => targets.sole().ok_or(refusals::TARGET_NEEDED).map(Some),
        }
    }
}
