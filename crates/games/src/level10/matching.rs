//! Sharing a hand's number cards out among groups that may want the same ones.
//!
//! It is a largest matching of cards to places, by augmenting paths. Those never empty a place that is
//! filled, so a group that is given a number card first still has one at the end.

use arrayvec::ArrayVec;

use super::level::{MAX_CARDS, MAX_NEEDS};
use super::plan::Plan;
use super::{Card, Cards, Shape};

/// More than a hand holds.
const MAX_HAND: usize = 16;
const MAX_PLACES: usize = MAX_CARDS as usize;

/// A hand's number cards, in order.
pub struct Naturals(ArrayVec<Card, MAX_HAND>);

/// Which place each card has, where each place is a set of bits for the cards that it accepts.
#[derive(Default)]
struct Matching {
    place_of: [Option<u8>; MAX_HAND],
}

impl Naturals {
    pub fn of(hand: &Cards) -> Self {
        Self(hand.iter().filter(|card| card.number().is_some()).take(MAX_HAND).collect())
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
        for (&card, place) in self.0.iter().zip(matching.place_of) {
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
        (0..).zip(&self.0).map(|(bit, &card)| u16::from(shape.covers(card)) << bit).sum()
    }
}

impl Matching {
    /// Gives `place` a free card, or else one whose place can be given another.
    fn fill(&mut self, accepts: &[u16], place: usize, tried: &mut u16) -> bool {
        let mut cards = (0..MAX_HAND).filter(|card| accepts[place] >> card & 1 == 1);
        let found = cards.clone().find(|&card| self.place_of[card].is_none()).or_else(|| {
            cards.find(|&card| {
                let is_new = *tried >> card & 1 == 0;
                *tried |= 1 << card;
                is_new
                    && self.place_of[card]
                        .is_some_and(|other| self.fill(accepts, other.into(), tried))
            })
        });
        found.map(|card| self.place_of[card] = Some(place as u8)).is_some()
    }
}
