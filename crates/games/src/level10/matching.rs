//! Sharing a hand's number cards out among groups that may want the same ones.
//!
//! It is a largest matching of cards to places, by augmenting paths. Those never empty a place that is
//! filled, so a group that is given a number card first still has one at the end.

use arrayvec::ArrayVec;

use super::card::HIGHEST;
use super::level::{MAX_CARDS, MAX_NEEDS};
use super::plan::Plan;
use super::{Card, Cards, Color, Shape};

/// More than a hand holds.
const MAX_HAND: usize = 16;
const MAX_PLACES: usize = MAX_CARDS as usize;

/// A hand's number cards, in order, and which of them have each number and colour.
#[derive(Default)]
pub struct Naturals {
    cards: ArrayVec<Card, MAX_HAND>,
    /// For each number, those that show it or less.
    up_to: [u16; HIGHEST as usize + 1],
    colored: [u16; Color::ALL.len()],
    odd: u16,
}

/// Which place each card has, where each place is a set of bits for the cards that it accepts.
#[derive(Default)]
struct Matching {
    place_of: [Option<u8>; MAX_HAND],
    placed: u16,
}

impl Naturals {
    pub fn of(hand: &Cards) -> Self {
        let mut naturals = Self::default();
        for card in hand.iter().take(MAX_HAND) {
            let Some((number, color)) = card.number().zip(card.color()) else { break };
            let bit = 1 << naturals.cards.len();
            naturals.up_to[usize::from(number)..].iter_mut().for_each(|cards| *cards |= bit);
            naturals.colored[color as usize] |= bit;
            naturals.odd |= bit * u16::from(number % 2);
            naturals.cards.push(card);
        }
        naturals
    }

    /// How many of a plan's places are left for wilds, at the least.
    pub fn missing(&self, plan: &Plan) -> u8 {
        let (accepts, _) = self.places(plan);
        let mut matching = Matching::default();
        (0..accepts.len()).filter(|&place| !matching.fill(&accepts, place, &mut 0)).count() as u8
    }

    /// Each group's number cards, as many as can be. With `each_needs_one`, nothing unless each has one.
    pub fn share_out(
        &self,
        plan: &Plan,
        each_needs_one: bool,
    ) -> Option<ArrayVec<Cards, MAX_NEEDS>> {
        let (accepts, group_of) = self.places(plan);
        let mut matching = Matching::default();
        if each_needs_one {
            let by_group: ArrayVec<u16, MAX_NEEDS> =
                plan.iter().map(|&(_, shape)| self.within(shape)).collect();
            (0..plan.len()).all(|group| matching.fill(&by_group, group, &mut 0)).then_some(())?;
            for (card, held) in matching.place_of.iter_mut().enumerate() {
                let fits = |place: &u8| {
                    Some(group_of[usize::from(*place)]) == *held
                        && accepts[usize::from(*place)] >> card & 1 == 1
                };
                *held = (0..accepts.len() as u8).find(fits);
            }
        }
        for place in 0..accepts.len() {
            if !matching.place_of.contains(&Some(place as u8)) {
                matching.fill(&accepts, place, &mut 0);
            }
        }
        let mut groups: ArrayVec<Cards, MAX_NEEDS> = plan.iter().map(|_| Cards::NONE).collect();
        for (&card, place) in self.cards.iter().zip(matching.place_of) {
            if let Some(place) = place {
                let group = &mut groups[usize::from(group_of[usize::from(place)])];
                *group = group.with(card);
            }
        }
        Some(groups)
    }

    /// What each place accepts, and the group that it is in.
    fn places(&self, plan: &Plan) -> (ArrayVec<u16, MAX_PLACES>, ArrayVec<u8, MAX_PLACES>) {
        let mut places = (ArrayVec::new(), ArrayVec::new());
        for (group, &(need, shape)) in (0..).zip(plan) {
            for step in 0..need.size {
                places.0.push(self.within(match shape {
                    Shape::Run { low, color, .. } => {
                        Shape::Run { low: low + step, high: low + step, color }
                    }
                    shape => shape,
                }));
                places.1.push(group);
            }
        }
        places
    }

    fn within(&self, shape: Shape) -> u16 {
        let between =
            |low: u8, high: u8| self.up_to[usize::from(high)] & !self.up_to[usize::from(low - 1)];
        match shape {
            Shape::Set { number } => between(number, number),
            Shape::Run { low, high, color: None } => between(low, high),
            Shape::Run { low, high, color: Some(color) } => {
                between(low, high) & self.colored[color as usize]
            }
            Shape::Color { color } => self.colored[color as usize],
            Shape::Even => between(1, HIGHEST) & !self.odd,
            Shape::Odd => self.odd,
        }
    }
}

impl Matching {
    /// Gives `place` a free card, or else one whose place can be given another.
    fn fill(&mut self, accepts: &[u16], place: usize, tried: &mut u16) -> bool {
        let mut card = (accepts[place] & !self.placed).trailing_zeros() as usize;
        while card == MAX_HAND {
            let untried = (accepts[place] & !*tried).trailing_zeros() as usize;
            let Some(&Some(other)) = self.place_of.get(untried) else { return false };
            *tried |= 1 << untried;
            if self.fill(accepts, other.into(), tried) {
                card = untried;
            }
        }
        self.place_of[card] = Some(place as u8);
        self.placed |= 1 << card;
        true
    }
}
