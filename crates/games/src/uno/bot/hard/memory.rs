//! What an attentive player remembers of a round: the discards, and what each hand seems to lack.

use parlor_engine::Seat;

use crate::uno::action::Why;
use crate::uno::faces::Faces;
use crate::uno::progress::HAND_SIZE;
use crate::uno::settings::FlipStyle;
use crate::uno::{Color, Event, Face, MAX_PLAYERS, Settings, Side, Symbol};

/// What one unseen card could be, on each side.
pub type Guess = [Faces; 2];

const ANYTHING: Guess = [Faces::ALL; 2];

#[derive(Clone, Debug, Default)]
pub struct Memory {
    side: Side,
    /// The active colour and the top symbol.
    color: Option<Color>,
    top: Option<Symbol>,
    /// The discard pile, top card last, as far as each face has been seen.
    pub discards: Vec<[Option<Face>; 2]>,
    /// By seat, one for each card, the newest last.
    pub hands: [Vec<Guess>; MAX_PLAYERS],
    /// The colour that each seat last could not follow.
    pub stuck_on: [Option<Color>; MAX_PLAYERS],
    /// Whoever has just drawn on their turn.
    drawer: Option<Seat>,
}

impl Memory {
    pub fn observe(&mut self, event: &Event, settings: &Settings) {
        match *event {
            Event::Dealt { card, .. } => {
                *self = Self {
                    hands: std::array::from_fn(|_| vec![ANYTHING; HAND_SIZE]),
                    ..Self::default()
                };
                self.discard(card);
            }
            Event::Played { seat, card, .. } => {
                self.take_from_hand(seat, card);
                self.discard(card);
            }
            Event::Chose { color, .. } => self.color = Some(color),
            Event::Drew { seat, count, why } => self.note_draw(seat, count.into(), why),
            Event::Passed { seat } => {
                self.drawer = None;
                self.rule_out(seat, self.playable());
            }
            Event::Shown { seat, ref cards } => {
                let known = cards.iter().map(|&face| self.on_this_side(Faces::only(face)));
                self.hands[seat.index()] = known.collect();
            }
            Event::Flipped { side } => {
                (self.side, self.color, self.top, self.stuck_on) =
                    (side, None, None, Default::default());
                if settings.flip == FlipStyle::TurnPiles {
                    self.discards.reverse();
                }
            }
            Event::Swapped { seat, with } => {
                self.hands.swap(seat.index(), with.index());
                self.stuck_on.swap(seat.index(), with.index());
            }
            Event::Rotated => (self.hands, self.stuck_on) = Default::default(),
            Event::Reshuffled => drop(self.discards.drain(..self.discards.len().saturating_sub(1))),
            _ => {}
        }
    }

    fn discard(&mut self, card: Face) {
        let mut seen = [None; 2];
        seen[self.side as usize] = Some(card);
        self.discards.push(seen);
        (self.color, self.top) = (card.color, Some(card.symbol));
    }

    /// It was the card just drawn, or else most likely the one that had the fewest other things to be.
    fn take_from_hand(&mut self, seat: Seat, card: Face) {
        let (hand, side) = (&mut self.hands[seat.index()], self.side as usize);
        if self.drawer.take() == Some(seat) {
            hand.pop();
            return;
        }
        let likelihood =
            |&index: &usize| (!hand[index][side].contains(card), hand[index][side].len());
        if let Some(index) = (0..hand.len()).min_by_key(likelihood) {
            hand.remove(index);
        }
    }

    fn note_draw(&mut self, seat: Seat, count: usize, why: Why) {
        let (stopped_by, is_search) = match why {
            Why::Turn => (self.playable(), true),
            Why::Hunt => (self.color.map(Faces::of_color).unwrap_or_default(), true),
            _ => (Faces::NONE, false),
        };
        if why == Why::Turn {
            self.rule_out(seat, stopped_by);
            (self.drawer, self.stuck_on[seat.index()]) = (Some(seat), self.color);
        } else {
            self.stuck_on[seat.index()] = None;
        }
        // A search went on for as long as it found nothing.
        let passed_over = self.on_this_side(Faces::ALL.except(stopped_by));
        let drawn =
            (1..=count).map(|nth| if is_search && nth < count { passed_over } else { ANYTHING });
        self.hands[seat.index()].extend(drawn);
    }

    /// A card that is known exactly is not doubted: its holder chose not to play it.
    fn rule_out(&mut self, seat: Seat, faces: Faces) {
        for guess in &mut self.hands[seat.index()] {
            let guess = &mut guess[self.side as usize];
            if guess.len() > 1 {
                *guess = guess.except(faces);
            }
        }
    }

    fn playable(&self) -> Faces {
        self.color.zip(self.top).map(|(color, top)| Faces::matching(color, top)).unwrap_or_default()
    }

    fn on_this_side(&self, faces: Faces) -> Guess {
        let mut guess = ANYTHING;
        guess[self.side as usize] = faces;
        guess
    }
}
