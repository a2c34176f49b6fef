//! Where the cards are: two piles and the hands.

use parlor_engine::{Rng, Seat};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::deck::Pile;
use super::{Card, Face, Side};

/// Handles are counted modulo this, far more than the cards that one player can ever receive.
pub const HANDLES: usize = 1 << 20;
/// Few hands are larger. Room for the whole deck in each would triple a match's memory.
const USUAL_HAND: usize = 32;

/// A player's private name for a card, for as long as it is in their hand. It is never reused, and
/// says nothing of the card, so nobody can follow one through a shuffle or a swap.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS,
)]
#[ts(export_to = "uno/")]
pub struct Handle(u32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Held {
    pub handle: Handle,
    pub card: Card,
}

/// One seat's cards, in the order they came.
#[derive(Clone, Debug, PartialEq)]
pub struct Hand {
    pub cards: Vec<Held>,
    /// A secret start and odd stride visit every handle once before any repeats.
    last_handle: u32,
    stride: u32,
}

impl Hand {
    fn new(rng: &mut Rng) -> Self {
        let mut secret = || rng.below(HANDLES) as u32;
        Self { cards: Vec::with_capacity(USUAL_HAND), last_handle: secret(), stride: secret() | 1 }
    }

    pub fn receive(&mut self, card: Card) -> Held {
        self.last_handle = (self.last_handle + self.stride) % HANDLES as u32;
        let held = Held { handle: Handle(self.last_handle), card };
        self.cards.push(held);
        held
    }

    /// A made-up hand with a real one's handles. New cards are named from the widest gap between those.
    pub fn imagined(handles: impl Iterator<Item = Handle>, card: Card) -> Self {
        let cards: Vec<_> = handles.map(|handle| Held { handle, card }).collect();
        let numbers = || cards.iter().map(|held| held.handle.0);
        let gap_after =
            |&one: &u32| numbers().map(|other| other.wrapping_sub(one + 1) % HANDLES as u32).min();
        Self { last_handle: numbers().max_by_key(gap_after).unwrap_or(0), stride: 1, cards }
    }

    /// Gives up every card, in an order that tells nothing of how they came.
    pub fn surrender(&mut self, rng: &mut Rng) -> Pile {
        let mut cards: Pile = self.cards.drain(..).map(|held| held.card).collect();
        rng.shuffle(&mut cards);
        cards
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Zones {
    pub side: Side,
    pub deck: Pile,
    pub discards: Pile,
    pub hands: Vec<Hand>,
}

impl Zones {
    pub fn new(seats: usize, rng: &mut Rng) -> Self {
        let hands = (0..seats).map(|_| Hand::new(rng)).collect();
        Self { side: Side::Light, deck: Pile::new(), discards: Pile::new(), hands }
    }

    /// Clears the table, and puts `deck` on it.
    pub fn reset(&mut self, deck: Pile) {
        self.hands.iter_mut().for_each(|hand| hand.cards.clear());
        (self.side, self.deck, self.discards) = (Side::Light, deck, Pile::new());
    }

    pub fn hand(&self, seat: Seat) -> &[Held] {
        &self.hands[seat.index()].cards
    }

    pub fn hand_mut(&mut self, seat: Seat) -> &mut Hand {
        &mut self.hands[seat.index()]
    }

    pub fn front(&self, held: &Held) -> Face {
        held.card.face(self.side)
    }

    pub fn fronts(&self, seat: Seat) -> impl Iterator<Item = Face> + Clone {
        self.hand(seat).iter().map(|held| self.front(held))
    }

    /// Where a card is in a hand.
    pub fn place_of(&self, seat: Seat, handle: Handle) -> Option<usize> {
        self.hand(seat).iter().position(|held| held.handle == handle)
    }

    pub fn find(&self, seat: Seat, handle: Handle) -> Option<&Held> {
        self.place_of(seat, handle).map(|place| &self.hand(seat)[place])
    }

    pub fn top(&self) -> Face {
        self.discards.last().expect("a round always has a discard").face(self.side)
    }

    pub fn can_draw(&self) -> bool {
        !self.deck.is_empty() || self.discards.len() > 1
    }

    /// Shuffles all discards but the top one into an empty deck. Returns whether it did.
    #[inline]
    pub fn refill_deck(&mut self, rng: &mut Rng) -> bool {
        let refills = self.deck.is_empty() && self.discards.len() > 1;
        if refills {
            let covered = self.discards.len() - 1;
            self.deck.extend(self.discards.drain(..covered));
            rng.shuffle(&mut self.deck);
        }
        refills
    }

    #[inline]
    pub fn discard(&mut self, seat: Seat, place: usize) {
        self.discards.push(self.hands[seat.index()].cards.remove(place).card);
    }

    #[inline]
    pub fn deal(&mut self, seat: Seat, count: usize) {
        for card in self.deck.drain(self.deck.len() - count..) {
            self.hands[seat.index()].receive(card);
        }
    }

    pub fn give(&mut self, seat: Seat, cards: impl IntoIterator<Item = Card>) {
        for card in cards {
            self.hand_mut(seat).receive(card);
        }
    }
}
