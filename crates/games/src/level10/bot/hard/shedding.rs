//! Once a level is down: how much of a hand can go onto the table, and how soon the rest could.

use arrayvec::ArrayVec;
use smallvec::SmallVec;

use super::faces::{Unseen, hits};
use crate::level10::round::USUAL_GROUPS;
use crate::level10::{Card, Cards, Shape, View};

/// A card that cannot be hit costs this, and a share of the wait for one that can.
const STRANDED: f32 = 1.4;
const SHARE_OF_THE_WAIT: f32 = 0.25;
/// How much of that it costs, by how many cards are missing between it and a run.
const SHARE_BY_GAP: [f32; 3] = [0.0, 0.7, 0.85];
const POINT: f32 = 0.03;

#[derive(Clone)]
pub struct Shapes(pub SmallVec<[Shape; USUAL_GROUPS]>);

impl Shapes {
    pub fn on(view: &View) -> Self {
        Self(view.groups.iter().map(|tabled| tabled.group.shape()).collect())
    }

    /// Roughly how many turns it takes to be rid of `hand`, after hitting all that can be hit.
    pub fn burden(mut self, hand: &Cards, unseen: &Unseen) -> f32 {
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
        let outs = unseen.naturals.count(hits(self.0.iter().copied()));
        let stranded = STRANDED + SHARE_OF_THE_WAIT * unseen.wait_for(outs.into());
        let cost = |&card: &Card| {
            let share = self.nearest(card).and_then(|(gap, _)| SHARE_BY_GAP.get(usize::from(gap)));
            stranded * share.unwrap_or(&1.0) + POINT * card.points() as f32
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
