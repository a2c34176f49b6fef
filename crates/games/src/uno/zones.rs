//! Where the cards are: two piles and the hands.

use parlor_engine::{Rng, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::deck::Pile;
use super::{Card, Face, Side};

/// Handles are counted modulo this, far more than the cards that one player can ever receive.
const HANDLES: usize = 1 << 20;

/// A player's private name for a card, for as long as it is in their hand. It is never reused, and
/// says nothing of the card, so nobody can follow one through a shuffle or a swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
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
        Self { cards: Vec::new(), last_handle: secret(), stride: secret() | 1 }
    }

    pub fn receive(&mut self, card: Card) -> Held {
        self.last_handle = (self.last_handle + self.stride) % HANDLES as u32;
        let held = Held { handle: Handle(self.last_handle), card };
        self.cards.push(held);
        held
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

    pub fn find(&self, seat: Seat, handle: Handle) -> Option<&Held> {
        self.hand(seat).iter().find(|held| held.handle == handle)
    }

    pub fn top(&self) -> Face {
        self.discards.last().expect("a round always has a discard").face(self.side)
    }

    pub fn can_draw(&self) -> bool {
        !self.deck.is_empty() || self.discards.len() > 1
    }

    /// Shuffles all discards but the top one into an empty deck. Returns whether it did.
    pub fn refill_deck(&mut self, rng: &mut Rng) -> bool {
        let refills = self.deck.is_empty() && self.discards.len() > 1;
        if refills {
            let covered = self.discards.len() - 1;
            self.deck.extend(self.discards.drain(..covered));
            rng.shuffle(&mut self.deck);
        }
        refills
    }

    pub fn discard(&mut self, seat: Seat, handle: Handle) {
        let played = self.hands[seat.index()].cards.extract_if(.., |held| held.handle == handle);
        self.discards.extend(played.map(|held| held.card));
    }

    pub fn give(&mut self, seat: Seat, cards: impl IntoIterator<Item = Card>) {
        for card in cards {
            self.hand_mut(seat).receive(card);
        }
    }
}
