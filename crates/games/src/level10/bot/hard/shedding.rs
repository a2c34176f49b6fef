//! Once a level is down: how much of a hand can go onto the table, and how soon the rest could.

use arrayvec::ArrayVec;
use smallvec::SmallVec;

use crate::level10::round::USUAL_GROUPS;
use crate::level10::{Card, Cards, Shape, View};

/// What a card costs to hold, by how many are missing between it and a run.
const TURNS_BY_GAP: [f32; 3] = [0.0, 2.0, 2.6];
const TURNS_IF_STRANDED: f32 = 3.0;
const TURNS_A_POINT: f32 = 0.02;

#[derive(Clone)]
pub struct Shapes(pub SmallVec<[Shape; USUAL_GROUPS]>);

impl Shapes {
    pub fn on(view: &View) -> Self {
        Self(view.groups.iter().map(|tabled| tabled.group.shape()).collect())
    }

    /// Roughly how many turns it takes to be rid of `hand`, after hitting all that can be hit.
    pub fn burden(mut self, hand: &Cards) -> f32 {
        let mut wilds = hand.wilds() as u8;
        let mut rest: ArrayVec<Card, 16> =
            hand.iter().filter(|&card| card != Card::WILD).take(16).collect();
        while let Some((index, (gap, group))) = rest
            .iter()
            .enumerate()
            .filter_map(|(index, &card)| Some((index, self.nearest(card)?)))
            .min_by_key(|&(_, (gap, _))| gap)
            && gap <= wilds
        {
            wilds -= gap;
            let card = rest.swap_remove(index);
            if let (Shape::Run { low, high, .. }, Some(number)) =
                (&mut self.0[group], card.number())
            {
                (*low, *high) = (number.min(*low), number.max(*high));
            }
        }
        let cost = |&card: &Card| {
            let turns = self.nearest(card).and_then(|(gap, _)| TURNS_BY_GAP.get(usize::from(gap)));
            turns.unwrap_or(&TURNS_IF_STRANDED) + TURNS_A_POINT * card.points() as f32
        };
        rest.iter().map(cost).sum()
    }

    /// How many wilds it takes to add `card` to a group, and which. A run is best, for it then takes more.
    fn nearest(&self, card: Card) -> Option<(u8, usize)> {
        let number = card.number()?;
        let gaps = self.0.iter().enumerate().filter_map(|(index, &shape)| match shape {
            _ if !shape.suits(card) => None,
            Shape::Run { low, .. } if number < low => Some((low - number - 1, false, index)),
            Shape::Run { high, .. } => number.checked_sub(high + 1).map(|gap| (gap, false, index)),
            _ => shape.takes(card).then_some((0, true, index)),
        });
        gaps.min().map(|(gap, _, index)| (gap, index))
    }
}
