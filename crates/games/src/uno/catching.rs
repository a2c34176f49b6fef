//! Calling UNO, and catching those who forget.
//!
//! A window's end is secret, so it is never a deadline of the game: it is compared with the time of
//! each press, and makes no log entry of its own.

use std::time::Duration;

use parlor_engine::{Audience, Refusal, Seat, Time};

use super::action::Why;
use super::calls::Window;
use super::settings::CatchWindow;
use super::state::State;
use super::{Event, Step, refusals};

const SHORTEST_WINDOW: Duration = Duration::from_millis(1500);
const WINDOW_SPREAD_MS: usize = 500;
/// A press this soon after a window closed was an honest try, and costs nothing.
const LATE: Duration = Duration::from_secs(1);
const LOCK: Duration = Duration::from_secs(3);
pub const MOST_TO_CALL: usize = 2;
const CAUGHT_CARDS: u8 = 2;
const NEVER: Time = Time(u64::MAX);

impl State {
    #[inline]
    pub fn may_call(&self, seat: Seat) -> bool {
        self.zones.hand(seat).len() <= MOST_TO_CALL && !self.calls.called.contains(seat)
    }

    pub fn call(&mut self, seat: Seat, step: &mut Step) -> Result<(), Refusal> {
        refusals::TOO_MANY_TO_CALL.when(self.zones.hand(seat).len() > MOST_TO_CALL)?;
        refusals::ALREADY_CALLED.unless(self.may_call(seat))?;
        self.record_call(seat, step);
        Ok(())
    }

    /// A play has left `seat` with one card. Unless they have called, their window opens unannounced.
    pub fn down_to_one(&mut self, seat: Seat, calls_now: bool, step: &mut Step) {
        if self.calls.called.contains(seat) {
            return;
        }
        if calls_now {
            return self.record_call(seat, step);
        }
        let closes = match self.settings.catch_window {
            CatchWindow::NextAction => NEVER,
            CatchWindow::Timed => {
                step.now
                    + SHORTEST_WINDOW
                    + Duration::from_millis(step.rng.below(WINDOW_SPREAD_MS + 1) as u64)
            }
        };
        self.calls.windows[seat.index()] = Some(Window { opened_by: self.plays, closes });
    }

    pub fn catch(&mut self, by: Seat, step: &mut Step) -> Result<(), Refusal> {
        let now = step.now;
        refusals::CATCH_LOCKED.when(now < self.calls.locked_until[by.index()])?;
        let opponents = self.lineup.seats().except(self.lineup.side(by));
        let mut windows =
            opponents.iter().filter_map(|seat| Some((seat, self.calls.windows[seat.index()]?)));
        let open = windows.clone().filter(|(_, window)| now < window.closes);

        if let Some((seat, _)) = open.max_by_key(|(_, window)| window.opened_by) {
            step.announce(Event::Caught { seat, by });
            self.calls.close_window(seat, now);
            self.draw_cards(seat, CAUGHT_CARDS, Why::Caught, step);
        } else if windows.any(|(_, window)| now <= window.closes + LATE) {
            step.tell(Audience::Only(by), Event::TooLate);
        } else {
            self.miss(by, step);
        }
        Ok(())
    }

    fn miss(&mut self, seat: Seat, step: &mut Step) {
        self.calls.locked = self.calls.locked.with(seat);
        self.calls.locked_until[seat.index()] = step.now + LOCK;
        step.announce(Event::Missed { seat });
        if self.settings.false_catch > 0 && !self.turn.fined.contains(seat) {
            self.turn.fined = self.turn.fined.with(seat);
            self.draw_cards(seat, self.settings.false_catch, Why::FalseCatch, step);
        }
    }

    fn record_call(&mut self, seat: Seat, step: &mut Step) {
        self.calls.called = self.calls.called.with(seat);
        self.calls.close_window(seat, step.now);
        step.announce(Event::Called { seat });
    }
}
