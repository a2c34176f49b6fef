//! The cards of one round, and the moving of them between piles and hands.

use arrayvec::ArrayVec;
use parlor_engine::{Rng, Seat, SeatSet};
use schemars::JsonSchema;
use serde::Serialize;
use smallvec::SmallVec;
use ts_rs::TS;

use super::card::DECK_SIZE;
use super::settings::UpCard;
use super::{Card, Cards, Group, MAX_PLAYERS, Settings};

pub const HAND_SIZE: usize = 10;
/// All that the standard game can have on the table, which then allocates nothing.
pub const USUAL_GROUPS: usize = 12;

/// A pile, with its top card last.
pub type Stack = ArrayVec<Card, { 2 * DECK_SIZE }>;
/// The groups on the table, in the order laid. A group keeps its index for the round.
pub type Groups = SmallVec<[Tabled; USUAL_GROUPS]>;

/// A group on the table.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "level10/")]
pub struct Tabled {
    /// Who laid it.
    pub owner: Seat,
    #[serde(flatten)]
    pub group: Group,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub deck: Stack,
    pub discards: Stack,
    pub hands: [Cards; MAX_PLAYERS],
    pub groups: Groups,
    pub turn: Seat,
    pub laid_down: SeatSet,
    /// Those who lose their next turn.
    pub marked: SeatSet,
    /// Turns in a row in which no card reached the table.
    pub quiet_turns: u16,
    pub tabled_this_turn: bool,
}

impl Round {
    pub fn cleared() -> Self {
        Self {
            deck: Stack::new(),
            discards: Stack::new(),
            hands: [Cards::NONE; MAX_PLAYERS],
            groups: Groups::new(),
            turn: Seat(0),
            laid_down: SeatSet::EMPTY,
            marked: SeatSet::EMPTY,
            quiet_turns: 0,
            tabled_this_turn: false,
        }
    }

    pub fn deal(players: SeatSet, opener: Seat, settings: &Settings, rng: &mut Rng) -> Self {
        let Settings { decks, up_card, .. } = *settings;
        let mut round = Self { deck: decks.cards().collect(), turn: opener, ..Self::cleared() };
        rng.shuffle(&mut round.deck);
        for seat in players.iter() {
            round.hands[seat.index()] = round.deck.drain(round.deck.len() - HAND_SIZE..).collect();
        }
        while up_card == UpCard::Number && round.deck.last().is_some_and(|c| c.number().is_none()) {
            round.deck.rotate_right(1);
        }
        round.discards.extend(round.deck.pop());
        round
    }

    pub fn hand(&self, seat: Seat) -> &Cards {
        &self.hands[seat.index()]
    }

    pub fn set_hand(&mut self, seat: Seat, hand: Cards) {
        self.hands[seat.index()] = hand;
    }

    pub fn top_discard(&self) -> Option<Card> {
        self.discards.last().copied()
    }

    /// Shuffles all discards but the top one into an empty deck. Returns whether it did.
    pub fn refill_deck(&mut self, rng: &mut Rng) -> bool {
        let refills = self.deck.is_empty() && self.discards.len() > 1;
        if refills {
            self.deck.extend(self.discards.drain(..self.discards.len() - 1));
            rng.shuffle(&mut self.deck);
        }
        refills
    }

    /// Shuffles a leaver's hand and puts it under the deck.
    pub fn bury_hand(&mut self, seat: Seat, rng: &mut Rng) {
        let mut buried: Stack = self.hand(seat).iter().collect();
        rng.shuffle(&mut buried);
        buried.extend(self.deck.drain(..));
        self.deck = buried;
        self.set_hand(seat, Cards::NONE);
    }
}
