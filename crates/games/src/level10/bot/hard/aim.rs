//! One way to finish a level, and how a hand measures up to it.

use arrayvec::ArrayVec;

use super::faces::{Copies, Faces, Unseen, face, hits, numbers, places};
use crate::level10::level::MAX_CARDS;
use crate::level10::plan::Plan;
use crate::level10::{Card, Cards, Shape};

/// A hand, in a form that is quick to measure.
#[derive(Clone, Copy)]
pub struct Hand {
    naturals: Copies,
    pub wilds: u8,
    pub len: u8,
}

impl Hand {
    pub fn of(cards: &Cards) -> Self {
        Self { naturals: Copies::of(cards), wilds: cards.wilds() as u8, len: cards.len() as u8 }
    }

    pub fn with(self, card: Card) -> Self {
        let wilds = self.wilds + u8::from(card == Card::WILD);
        Self { naturals: self.naturals.with(face(card)), wilds, len: self.len + 1 }
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    faces: Faces,
    count: u8,
    /// The faces that the places after it accept.
    later: Faces,
}

/// A plan, as what it takes and what could be hit afterwards.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Aim {
    /// Those that accept the fewest faces come first.
    places: ArrayVec<Place, { MAX_CARDS as usize }>,
    /// The faces of which any number could be hit.
    takes: Faces,
    /// Those of which one could, at the end of a run.
    ends: Faces,
    useful: Faces,
    /// How many unseen number cards could be hit.
    pub hits: u8,
}

/// What a hand lacks for an aim, and what it has over.
#[derive(Default)]
pub struct Gaps {
    /// How many number cards it lacks, leaving its wilds aside.
    pub lacking: u8,
    /// How many unseen number cards would fill one gap or another.
    pub first_outs: f32,
    /// And how many would fill the last one left, on average.
    pub last_outs: f32,
    /// How many of its cards could be neither laid down nor hit.
    pub idle: u8,
}

impl Aim {
    /// `table` is what the tabled groups take.
    pub fn new(plan: &Plan, table: Faces, unseen: &Unseen) -> Self {
        let mut all = ArrayVec::<Place, _>::new();
        for (faces, count) in plan.iter().flat_map(|&(need, shape)| places(need, shape)) {
            match all.iter_mut().find(|place| place.faces == faces) {
                Some(place) => place.count += count,
                None => all.push(Place { faces, count, later: 0 }),
            }
        }
        all.sort_unstable_by_key(|place| (place.faces.count_ones(), place.faces));
        let mut wanted = 0;
        for place in all.iter_mut().rev() {
            (place.later, wanted) = (wanted, wanted | place.faces);
        }
        let shapes = plan.iter().map(|&(_, shape)| shape);
        let takes =
            table | hits(shapes.clone().filter(|shape| !matches!(shape, Shape::Run { .. })));
        let ends = hits(shapes) & !takes;
        let hits = unseen.naturals.count(takes | ends);
        Self { places: all, takes, ends, useful: wanted | takes | ends, hits }
    }

    /// Whether `card` could be laid down or hit.
    pub fn has_use_for(&self, card: Card) -> bool {
        card == Card::WILD || face(card) & self.useful != 0
    }

    /// Each place takes the cards that no later one wants first, which is all but always the best sharing.
    pub fn gaps(&self, hand: Hand, unseen: &Unseen) -> Gaps {
        let (mut gaps, mut rest) = (Gaps::default(), hand.naturals);
        let (mut used, mut short, mut outs, mut contested) = (hand.wilds, 0.0_f32, 0, 0);
        for place in &self.places {
            let mut lack = place.count;
            while let fitting @ 1.. = rest.faces() & place.faces
                && lack > 0
            {
                let own = fitting & !place.later;
                contested |= if own == 0 { place.faces } else { 0 };
                rest = rest.without(1 << if own == 0 { fitting } else { own }.trailing_zeros());
                (lack, used) = (lack - 1, used + 1);
            }
            if lack > 0 {
                (gaps.lacking, short) = (gaps.lacking + lack, short + 1.0);
                // Another card for an earlier place would free the one that it took from this.
                outs |= place.faces | if place.later == 0 { contested } else { 0 };
                gaps.last_outs +=
                    f32::from(unseen.naturals.count(place.faces).saturating_sub(lack - 1));
            }
        }
        gaps.first_outs = unseen.naturals.count(outs).into();
        gaps.last_outs /= short.max(1.0);
        gaps.idle = hand.len - used - rest.count(self.takes) - numbers(rest.faces() & self.ends);
        gaps
    }
}
