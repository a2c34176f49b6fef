use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize, Serializer};
use ts_rs::TS;

use super::{Card, Color};

/// Some cards in no order, such as a hand. In JSON it is a sorted list, so it cannot tell the order
/// in which they arrived.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize, TS)]
#[serde(from = "Vec<Card>")]
#[ts(export_to = "level10/", as = "Vec<Card>")]
pub struct Cards([u8; Card::FACES]);

impl Cards {
    /// No cards.
    pub const NONE: Self = Self([0; Card::FACES]);

    /// Just `card`.
    pub fn one(card: Card) -> Self {
        Self::NONE.with(card)
    }

    /// How many copies of `card` there are.
    pub fn count(&self, card: Card) -> usize {
        usize::from(self.0[card.index()])
    }

    /// How many cards there are.
    pub fn len(&self) -> usize {
        self.0.iter().map(|&copies| usize::from(copies)).sum()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        *self == Self::NONE
    }

    /// How many wilds there are.
    pub fn wilds(&self) -> usize {
        self.count(Card::WILD)
    }

    /// How many cards show `number`.
    pub fn showing(&self, number: u8) -> usize {
        Color::ALL.iter().map(|&color| self.count(Card::new(color, number))).sum()
    }

    /// Each face that is present, once, in order.
    pub fn faces(&self) -> impl DoubleEndedIterator<Item = Card> + Clone {
        Card::faces().filter(|&card| self.count(card) > 0)
    }

    /// Every card, in order.
    pub fn iter(&self) -> impl Iterator<Item = Card> + Clone {
        self.faces().flat_map(|card| std::iter::repeat_n(card, self.count(card)))
    }

    /// What the cards cost if they are left in hand.
    pub fn points(&self) -> u32 {
        self.iter().map(Card::points).sum()
    }

    /// These cards and `card`.
    #[must_use]
    pub fn with(mut self, card: Card) -> Self {
        // A client may list a card any number of times. Nobody holds that many, wrapped or not.
        self.0[card.index()] = self.0[card.index()].saturating_add(1);
        self
    }

    /// These cards less `card`, or `None` if it is not here.
    pub fn without(mut self, card: Card) -> Option<Self> {
        self.0[card.index()] = self.0[card.index()].checked_sub(1)?;
        Some(self)
    }

    /// These cards less `taken`, or `None` if any is missing, counting duplicates.
    pub fn minus(mut self, taken: &Self) -> Option<Self> {
        for (held, &wanted) in self.0.iter_mut().zip(&taken.0) {
            *held = held.checked_sub(wanted)?;
        }
        Some(self)
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::NONE, Self::with)
    }
}

impl From<Vec<Card>> for Cards {
    fn from(cards: Vec<Card>) -> Self {
        cards.into_iter().collect()
    }
}

/// Reads cards separated by spaces: `R5 G5 W`.
impl FromStr for Cards {
    type Err = &'static str;

    fn from_str(codes: &str) -> Result<Self, Self::Err> {
        codes.split_whitespace().map(str::parse).collect()
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

impl Serialize for Cards {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
