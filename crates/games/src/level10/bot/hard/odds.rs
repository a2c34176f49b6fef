//! How many turns a hand is from going out, given its level and the cards that could still come.

use arrayvec::ArrayVec;

use crate::level10::card::HIGHEST;
use crate::level10::level::{MAX_CARDS, MAX_NEEDS};
use crate::level10::matching::Naturals;
use crate::level10::plan::{Plan, Tally, each_likely_plan, is_mixed};
use crate::level10::{Card, Cards, Shape, View};

/// More than any standard level has.
const MAX_AIMS: usize = 150;
/// Fewer where each needs a matching.
const MAX_MIXED_AIMS: usize = 32;
/// Plans that lack this many cards more than the best are still counted.
const NEAR: u8 = 2;
/// In turns: how much worse a plan can be and still add to the hand's chances.
const SOFTNESS: f32 = 0.8;
/// The turns that a card costs if it could not be hit once the level is down.
const STRANDED: f32 = 1.4;
/// The share of that which a card costs if it fits only a group that is on the table already.
const FITS_THE_TABLE: f32 = 0.2;
/// What each missing card costs beyond its wait, since the round may end first: before anyone has laid down, and after.
const HASTE: f32 = 2.5;
const HASTE_AT_RISK: f32 = 5.0;
/// A number card can come from the discard pile as well as the deck. A wild never does.
const LOOKS_A_TURN: f32 = 1.5;
/// The turns that it takes to replace a card that two groups count on.
const CONTESTED: f32 = 2.5;

/// A plan, as what it takes and what could be hit onto it afterwards.
struct Aim {
    plan: Plan,
    /// How many it wants from each count of a [`Tally`], in their order.
    wants: ArrayVec<(u8, u8), { MAX_CARDS as usize }>,
    /// The faces that it takes any number of.
    takes: u64,
    /// The faces of each run, with one more number at each end.
    runs: ArrayVec<u64, MAX_NEEDS>,
}

pub struct Odds {
    aims: Vec<Aim>,
    is_mixed: bool,
    haste: f32,
    /// The faces that the table takes.
    table: u64,
    unseen: Tally,
    unseen_wilds: f32,
    unseen_in_all: f32,
}

impl Odds {
    /// Where there are too many plans to weigh, it takes the best for the hand as it is.
    pub fn new(view: &View, unseen: &Cards) -> Option<Self> {
        let (level, hand) = (view.me()?.level, &view.hand);
        let mut odds = Self {
            aims: Vec::new(),
            is_mixed: is_mixed(&level.needs()),
            haste: if view.players.iter().any(|player| player.laid_down) {
                HASTE_AT_RISK
            } else {
                HASTE
            },
            table: faces(|card| view.groups.iter().any(|tabled| tabled.group.shape().takes(card))),
            unseen: Tally::of(unseen),
            unseen_wilds: unseen.wilds() as f32,
            unseen_in_all: unseen.len().max(1) as f32,
        };
        let (held, mut costed) = (Tally::of(hand), Vec::new());
        each_likely_plan(hand, level, |plan, missing| {
            let aim = Aim::new(plan.clone());
            costed.push((odds.cost(&aim, hand, &held, missing), aim));
        });
        // Two sets of one size make each plan twice, and the two then lie side by side.
        costed.sort_by(|one, other| {
            one.0.total_cmp(&other.0).then_with(|| one.1.wants.cmp(&other.1.wants))
        });
        costed.dedup_by(|one, other| one.1.wants == other.1.wants && one.1.takes == other.1.takes);
        let most = if odds.is_mixed { MAX_MIXED_AIMS } else { MAX_AIMS };
        odds.aims = costed.into_iter().take(most).map(|(_, aim)| aim).collect();
        Some(odds)
    }

    /// A soft minimum over the plans, so that a hand with several ways to finish counts as nearer.
    pub fn turns(&self, hand: &Cards) -> f32 {
        let held = Tally::of(hand);
        let naturals = self.is_mixed.then(|| Naturals::of(hand));
        let lacking: ArrayVec<u8, MAX_AIMS> =
            self.aims.iter().map(|aim| aim.lacks(&held)).collect();
        let fewest = lacking.iter().copied().min().unwrap_or(0).max(hand.wilds() as u8);
        let near = self.aims.iter().zip(lacking).filter(|(_, lacks)| *lacks <= fewest + NEAR);
        let weight = |(aim, lacks): (&Aim, u8)| {
            let missing = naturals.as_ref().map_or(lacks, |cards| cards.missing(&aim.plan));
            (-self.cost(aim, hand, &held, missing) / SOFTNESS).exp()
        };
        -SOFTNESS * near.map(weight).sum::<f32>().max(f32::MIN_POSITIVE).ln()
    }

    /// The turns to go out by way of one plan, for which `missing` number cards are lacking.
    fn cost(&self, aim: &Aim, hand: &Cards, held: &Tally, missing: u8) -> f32 {
        let wilds = hand.wilds() as u8;
        let contested = missing.saturating_sub(aim.lacks(held).max(wilds));
        let (mut runs, mut stranded) = (aim.runs.clone(), 0.0);
        for card in hand.iter().filter(|&card| card != Card::WILD && aim.takes & bit(card) == 0) {
            match runs.iter_mut().find(|run| **run & bit(card) != 0) {
                Some(run) => *run &= !(0b1111 << (card.index() / 4 * 4)),
                None => stranded += if self.table & bit(card) == 0 { 1.0 } else { FITS_THE_TABLE },
            }
        }
        // Each card that is still to come takes the place of one of those.
        let left_over = (stranded - f32::from(missing.saturating_sub(wilds))).max(0.0);
        self.haste * f32::from(missing.saturating_sub(wilds))
            + self.wait(aim, held, wilds)
            + CONTESTED * f32::from(contested)
            + STRANDED * left_over
    }

    /// The turns that it takes to fill all but `wilds` of a plan's gaps. The first are the easiest,
    /// because any of several cards will do.
    fn wait(&self, aim: &Aim, held: &Tally, wilds: u8) -> f32 {
        let (mut missing, mut short, mut first_outs, mut last_outs) = (0, 0.0, 0.0, 0.0);
        for &(count, wanted) in &aim.wants {
            let (lack, unseen) = (
                wanted.saturating_sub(held.0[usize::from(count)]),
                self.unseen.0[usize::from(count)],
            );
            if lack > 0 {
                (missing, short) = (missing + lack, short + 1.0);
                first_outs += f32::from(unseen);
                last_outs += f32::from(unseen.saturating_sub(lack - 1));
            }
        }
        let shrink = (first_outs - last_outs / short) / f32::from(missing.max(2) - 1);
        let chance = |filled: u8| {
            (LOOKS_A_TURN * (first_outs - shrink * f32::from(filled)) + self.unseen_wilds).max(1.0)
                / self.unseen_in_all
        };
        (0..missing.saturating_sub(wilds)).map(|filled| 1.0 / chance(filled).min(1.0)).sum()
    }
}

impl Aim {
    fn new(plan: Plan) -> Self {
        let mut aim =
            Self { plan: plan.clone(), wants: ArrayVec::new(), takes: 0, runs: ArrayVec::new() };
        for (need, shape) in plan {
            let (counts, each) = Tally::wanted(need, shape);
            for count in counts.map(|count| count as u8) {
                match aim.wants.iter_mut().find(|(other, _)| *other == count) {
                    Some((_, wanted)) => *wanted += each,
                    None => aim.wants.push((count, each)),
                }
            }
            match shape {
                Shape::Run { low, high, color } => {
                    let longer = Shape::Run { low: low - 1, high: HIGHEST.min(high + 1), color };
                    aim.runs.push(faces(|card| longer.covers(card)));
                }
                _ => aim.takes |= faces(|card| shape.covers(card)),
            }
        }
        aim.wants.sort_unstable();
        aim
    }

    fn lacks(&self, held: &Tally) -> u8 {
        self.wants
            .iter()
            .map(|&(count, wanted)| wanted.saturating_sub(held.0[usize::from(count)]))
            .sum()
    }
}

fn bit(card: Card) -> u64 {
    1 << card.index()
}

fn faces(is_wanted: impl Fn(Card) -> bool) -> u64 {
    Card::faces().filter(|&card| is_wanted(card)).map(bit).sum()
}
