use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};
use ts_rs::TS;

use super::{Card, Color};

/// Some cards in no order, such as a hand. In JSON it is a sorted list, so it cannot tell the order
/// in which they arrived.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema, TS)]
#[serde(from = "Vec<Card>")]
#[schemars(with = "Vec<Card>")]
#[ts(export_to = "level10/", as = "Vec<Card>")]
pub struct Cards {
    copies: [u8; Card::FACES],
    /// A bit for each face that has any, and their sum. Every move asks for these.
    present: u64,
    len: u16,
}

impl Cards {
    /// No cards.
    pub const NONE: Self = Self { copies: [0; Card::FACES], present: 0, len: 0 };

    /// Just `card`.
    pub fn one(card: Card) -> Self {
        Self::NONE.with(card)
    }

    /// How many copies of `card` there are.
    pub fn count(&self, card: Card) -> usize {
        usize::from(self.copies[card.index()])
    }

    /// How many cards there are.
    pub fn len(&self) -> usize {
        self.len.into()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len == 0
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
    pub fn faces(&self) -> impl DoubleEndedIterator<Item = Card> + Clone + use<> {
        Faces(self.present)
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
        // A client may list a card any number of times. Nobody holds that many.
        if let Some(copies) = self.copies[card.index()].checked_add(1) {
            self.set(card, copies);
        }
        self
    }

    /// These cards less `card`, or `None` if it is not here.
    pub fn without(mut self, card: Card) -> Option<Self> {
        self.set(card, self.copies[card.index()].checked_sub(1)?);
        Some(self)
    }

    /// These cards less `taken`, or `None` if any is missing, counting duplicates.
    pub fn minus(mut self, taken: &Self) -> Option<Self> {
        for card in taken.faces() {
            self.set(card, self.copies[card.index()].checked_sub(taken.copies[card.index()])?);
        }
        Some(self)
    }

    fn set(&mut self, card: Card, copies: u8) {
        let index = card.index();
        self.len = self.len + u16::from(copies) - u16::from(self.copies[index]);
        self.present = self.present & !(1 << index) | u64::from(copies > 0) << index;
        self.copies[index] = copies;
    }
}

#[derive(Clone)]
struct Faces(u64);

impl Iterator for Faces {
    type Item = Card;

    fn next(&mut self) -> Option<Card> {
        let lowest = (self.0 != 0).then(|| self.0.trailing_zeros())?;
        self.0 &= self.0 - 1;
        Some(Card::at(lowest as u8))
    }
}

impl DoubleEndedIterator for Faces {
    fn next_back(&mut self) -> Option<Card> {
        let highest = self.0.checked_ilog2()?;
        self.0 ^= 1 << highest;
        Some(Card::at(highest as u8))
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
