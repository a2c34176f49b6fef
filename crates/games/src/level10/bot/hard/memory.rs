//! What an attentive player remembers of a round: the discards, and who took or spurned which.

use parlor_engine::Seat;

use super::faces::Unseen;
use crate::level10::{Card, Cards, Event, MAX_PLAYERS, View};

#[derive(Clone, Debug, Default)]
pub struct Memory {
    /// The discard pile, top card last, as far as it has been seen to grow.
    pile: Vec<Card>,
    pub rivals: [Habits; MAX_PLAYERS],
}

#[derive(Clone, Copy, Debug)]
pub struct Habits {
    /// What they took from the pile, and have not been seen to part with.
    pub holds: Cards,
    /// What they threw away, or left on the pile.
    pub spurned: Cards,
}

impl Default for Habits {
    fn default() -> Self {
        Self { holds: Cards::NONE, spurned: Cards::NONE }
    }
}

impl Memory {
    pub fn observe(&mut self, event: &Event) {
        match *event {
            Event::Dealt { .. } => *self = Self::default(),
            Event::Drew { seat } => {
                let Habits { spurned, .. } = &mut self.rivals[seat.index()];
                *spurned = self.pile.last().map_or(*spurned, |&top| spurned.with(top));
            }
            Event::Took { seat, card } => {
                self.pile.pop();
                let Habits { holds, .. } = &mut self.rivals[seat.index()];
                *holds = holds.with(card);
            }
            Event::Discarded { seat, card } => {
                self.pile.push(card);
                let Habits { holds, spurned } = &mut self.rivals[seat.index()];
                (*holds, *spurned) = (holds.without(card).unwrap_or(*holds), spurned.with(card));
            }
            // What they collected is on the table now.
            Event::LaidDown { seat } | Event::Hit { seat, .. } | Event::Left { seat } => {
                self.rivals[seat.index()].holds = Cards::NONE
            }
            Event::Reshuffled => drop(self.pile.drain(..self.pile.len().saturating_sub(1))),
            _ => {}
        }
    }

    pub fn unseen(&self, view: &View) -> Unseen {
        let others = Seat::all(MAX_PLAYERS).filter(|&seat| Some(seat) != view.seat);
        let held = others.flat_map(|seat| self.rivals[seat.index()].holds.iter());
        let tabled = view.groups.iter().flat_map(|tabled| tabled.group.cards());
        let buried = &self.pile[..self.pile.len().saturating_sub(1)];
        let seen =
            view.hand.iter().chain(held).chain(tabled.chain(buried).copied()).chain(view.discard);
        Unseen::new(seen.fold(view.settings.decks.cards().collect(), |unseen: Cards, card| {
            unseen.without(card).unwrap_or(unseen)
        }))
    }
}
