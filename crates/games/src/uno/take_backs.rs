//! Which moves can be taken back, and until when.

use parlor_engine::optional::TakeBacks;
use parlor_engine::{Refusal, Seat};

use super::{Action, Event, Step, Uno, refusals};

impl<const TWO_SIDED: bool> TakeBacks for Uno<TWO_SIDED> {
    fn is_a_move(action: &Action) -> bool {
        !matches!(action, Action::Call | Action::Catch | Action::Ready)
    }

    fn makes_final(event: &Event) -> Option<Refusal> {
        match event {
            Event::Drew { .. } => Some(Refusal::DRAWN_SINCE),
            Event::Flipped { .. } => Some(refusals::FLIPPED_SINCE),
            Event::Swapped { .. } | Event::Rotated => Some(refusals::SWAPPED_SINCE),
            Event::Challenged { .. } => Some(refusals::CHALLENGED_SINCE),
            Event::RoundEnded => Some(Refusal::ROUND_ENDED_SINCE),
            _ => None,
        }
    }

    fn taken_back(&mut self, seat: Seat, step: &mut Step) {
        let state = &mut self.0;
        // Someone's call may just have been undone, and they must not be caught for that.
        state.calls.close_windows(step.now);
        state.turn.forced_at = None;
        state.schedule_forced_move(step);
        step.announce(Event::TookBack { seat });
    }
}
