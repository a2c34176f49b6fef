//! What a bot means to do out of turn, and how slowly.

use std::ops::Range;
use std::time::Duration;

use parlor_engine::{Rng, Seat, Time};

use crate::uno::action::Why;
use crate::uno::settings::CatchWindow;
use crate::uno::{Event, Settings, View};

/// A person's time to notice and press. Often too slow for a timed window, never slow enough to miss.
const CATCH_MS: Range<usize> = 1200..2400;
const JUMP_MS: Range<usize> = 800..1800;

#[derive(Clone, Debug, Default)]
pub struct Reflexes {
    /// Who went down to one card without calling, and when the bot will press.
    suspect: Option<(Seat, Time)>,
    jump_at: Option<Time>,
    last_play: Time,
}

impl Reflexes {
    pub fn observe(
        &mut self,
        event: &Event,
        me: Seat,
        settings: &Settings,
        now: Time,
        rng: &mut Rng,
    ) {
        let mut after =
            |ms: Range<usize>| now + Duration::from_millis((ms.start + rng.below(ms.len())) as u64);
        let is_turn_action = matches!(
            event,
            Event::Played { .. }
                | Event::Passed { .. }
                | Event::Challenged { .. }
                | Event::Drew { why: Why::Turn, .. }
        );
        // A penalty that is drawn in the same instant as the play was nobody's action.
        let is_take = matches!(event, Event::Drew { why: Why::Penalty | Why::Hunt, .. })
            && now > self.last_play;
        if (is_turn_action || is_take) && settings.catch_window == CatchWindow::NextAction {
            self.suspect = None;
        }
        match *event {
            Event::Played { seat, left, .. } => {
                self.last_play = now;
                self.jump_at = settings.jump_in.is_on().then(|| after(JUMP_MS));
                if left == 1 && seat != me {
                    self.suspect = Some((seat, after(CATCH_MS)));
                }
            }
            Event::Called { seat }
            | Event::Caught { seat, .. }
            | Event::Drew { seat, .. }
            | Event::Left { seat } => {
                self.suspect.take_if(|(suspect, _)| *suspect == seat);
            }
            Event::Missed { seat } if seat == me => self.suspect = None,
            Event::TooLate | Event::Swapped { .. } | Event::Rotated | Event::RoundEnded => {
                self.suspect = None
            }
            _ => {}
        }
    }

    pub fn are_primed(&self) -> bool {
        self.suspect.is_some() || self.jump_at.is_some()
    }

    pub fn catch_at(&self, view: &View) -> Option<Time> {
        let (seat, at) = self.suspect?;
        let has_called = view.called.is_some_and(|called| called.contains(seat));
        (!has_called && !view.allies.contains(seat)).then_some(at)
    }

    pub fn jump_at(&self) -> Option<Time> {
        self.jump_at
    }
}
