//! What a bot means to do out of turn, and how slowly.

use std::ops::Range;
use std::time::Duration;

use parlor_engine::{Rng, Seat, Time};

use crate::uno::action::Why;
use crate::uno::settings::CatchWindow;
use crate::uno::{Event, MAX_PLAYERS, Settings, View};

/// A person's time to notice and press. Often too slow for a timed window, never slow enough to miss.
const CATCH_MS: Range<usize> = 1200..2400;
const JUMP_MS: Range<usize> = 800..1800;

#[derive(Clone, Debug, Default)]
pub struct Reflexes {
    /// For each seat that went down to one card without calling: when the bot will press.
    suspects: [Option<Time>; MAX_PLAYERS],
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
            self.suspects.fill(None);
        }
        // Whoever took a jump-in back, or played in turn, is to move again before any bot.
        if matches!(event, Event::TookBack { .. }) {
            self.jump_at = None;
        }
        match *event {
            Event::Played { seat, left, .. } => {
                self.last_play = now;
                self.jump_at = settings.jump_in.is_on().then(|| after(JUMP_MS));
                if left == 1 && seat != me {
                    self.suspects[seat.index()] = Some(after(CATCH_MS));
                }
            }
            Event::Called { seat }
            | Event::Caught { seat, .. }
            | Event::Drew { seat, .. }
            | Event::Left { seat } => {
                self.suspects[seat.index()] = None;
            }
            Event::Missed { seat } if seat == me => self.suspects.fill(None),
            Event::TooLate
            | Event::TookBack { .. }
            | Event::Swapped { .. }
            | Event::Rotated
            | Event::RoundEnded => self.suspects.fill(None),
            _ => {}
        }
    }

    pub fn are_primed(&self) -> bool {
        self.suspects.iter().any(Option::is_some) || self.jump_at.is_some()
    }

    pub fn catch_at(&self, view: &View) -> Option<Time> {
        let catchable = Seat::all(MAX_PLAYERS).filter(|&seat| {
            !view.private.allies.contains(seat)
                && !view.public.called.unwrap_or_default().contains(seat)
        });
        catchable.filter_map(|seat| self.suspects[seat.index()]).min()
    }

    pub fn jump_at(&self) -> Option<Time> {
        self.jump_at
    }
}
