//! How many turns a hand is from its level, given the cards that could still come.

use arrayvec::ArrayVec;

use crate::level10::card::HIGHEST;
use crate::level10::level::MAX_CARDS;
use crate::level10::matching::Naturals;
use crate::level10::plan::{Plan, Tally, each_likely_plan, is_mixed};
use crate::level10::{Cards, Level, Need, Shape};

/// More than any standard level has.
const MAX_AIMS: usize = 150;
/// Plans that lack this many cards more than the best are still counted.
const NEAR: u8 = 2;
/// In turns: how much worse a plan can be and still add to the hand's chances.
const SOFTNESS: f32 = 0.8;
/// The turns saved by a spare card that could be hit onto the level once it is down.
const LATER_HIT: f32 = 1.4;
/// A number card can come from the discard pile as well as the deck. A wild never does.
const LOOKS_A_TURN: f32 = 1.5;
/// The turns that it takes to replace a card that two groups count on.
const CONTESTED: f32 = 2.5;

/// A plan, as what it takes and what could be hit onto it afterwards.
struct Aim {
    plan: Plan,
    /// In the order of their counts. A run adds two to those of its cards.
    draws: ArrayVec<Draw, { 2 * MAX_CARDS as usize }>,
}

/// What a plan has to do with one count of a [`Tally`].
#[derive(Clone, Copy, PartialEq)]
struct Draw {
    count: u8,
    wants: u8,
    welcomes: u8,
}

pub struct Odds {
    aims: Vec<Aim>,
    is_mixed: bool,
    unseen: Tally,
    unseen_wilds: f32,
    unseen_in_all: f32,
}

impl Odds {
    /// Where there are too many plans to weigh, it takes those that are nearest to `hand`.
    pub fn new(level: Level, hand: &Cards, unseen: &Cards) -> Self {
        let mut plans = Vec::new();
        each_likely_plan(hand, level, |plan, missing| plans.push((missing, plan.clone())));
        if plans.len() > MAX_AIMS {
            plans.sort_by_key(|(missing, _)| *missing);
            plans.truncate(MAX_AIMS);
        }
        let mut aims: Vec<Aim> = Vec::new();
        for aim in plans.into_iter().map(|(_, plan)| Aim::new(plan)) {
            // Two sets of one size make each plan twice.
            if aims.iter().all(|other| other.draws != aim.draws) {
                aims.push(aim);
            }
        }
        Self {
            aims,
            is_mixed: is_mixed(&level.needs()),
            unseen: Tally::of(unseen),
            unseen_wilds: unseen.wilds() as f32,
            unseen_in_all: unseen.len().max(1) as f32,
        }
    }

    /// A soft minimum over the plans, so that a hand with several ways to finish counts as nearer.
    pub fn turns(&self, hand: &Cards) -> f32 {
        let (held, wilds) = (Tally::of(hand), hand.wilds() as u8);
        let naturals = self.is_mixed.then(|| Naturals::of(hand));
        let lacking: ArrayVec<u8, MAX_AIMS> = self
            .aims
            .iter()
            .map(|aim| aim.draws.iter().map(|draw| draw.lack(&held)).sum())
            .collect();
        let fewest = lacking.iter().copied().min().unwrap_or(0);
        let near = self.aims.iter().zip(lacking).filter(|(_, lacks)| *lacks <= fewest + NEAR);
        let weight = |(aim, lacks): (&Aim, u8)| {
            let missing = naturals.as_ref().map_or(lacks, |cards| cards.missing(&aim.plan));
            let contested = missing.saturating_sub(lacks.max(wilds));
            let spare = aim.draws.iter().map(|draw| draw.spare(&held)).sum::<u8>();
            let hits = spare.saturating_sub(missing - lacks) + wilds.saturating_sub(missing);
            let wait = self.wait(aim, &held, wilds) + CONTESTED * f32::from(contested);
            (-(wait - LATER_HIT * f32::from(hits)) / SOFTNESS).exp()
        };
        -SOFTNESS * near.map(weight).sum::<f32>().max(f32::MIN_POSITIVE).ln()
    }

    /// The turns that it takes to fill all but `wilds` of a plan's gaps. The first are the easiest,
    /// because any of several cards will do.
    fn wait(&self, aim: &Aim, held: &Tally, wilds: u8) -> f32 {
        let (mut missing, mut short, mut first_outs, mut last_outs) = (0, 0.0, 0.0, 0.0);
        for draw in aim.draws.iter().filter(|draw| draw.lack(held) > 0) {
            let (lack, unseen) = (draw.lack(held), self.unseen.0[usize::from(draw.count)]);
            (missing, short) = (missing + lack, short + 1.0);
            first_outs += f32::from(unseen);
            last_outs += f32::from(unseen.saturating_sub(lack - 1));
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
        let mut aim = Self { plan: plan.clone(), draws: ArrayVec::new() };
        for (need, shape) in plan {
            let (counts, wants) = Tally::wanted(need, shape);
            let Shape::Run { low, high, color } = shape else {
                counts.for_each(|count| aim.add(count, wants, u8::MAX));
                continue;
            };
            counts.for_each(|count| aim.add(count, wants, 0));
            for end in [low - 1, high + 1].into_iter().filter(|end| (1..=HIGHEST).contains(end)) {
                let next = Shape::Run { low: end, high: end, color };
                Tally::wanted(Need { size: 1, ..need }, next)
                    .0
                    .for_each(|count| aim.add(count, 0, 1));
            }
        }
        aim.draws.sort_by_key(|draw| draw.count);
        aim
    }

    fn add(&mut self, count: usize, wants: u8, welcomes: u8) {
        match self.draws.iter_mut().find(|draw| usize::from(draw.count) == count) {
            Some(draw) => {
                (draw.wants, draw.welcomes) = (draw.wants + wants, draw.welcomes | welcomes)
            }
            None => self.draws.push(Draw { count: count as u8, wants, welcomes }),
        }
    }
}

impl Draw {
    fn lack(self, held: &Tally) -> u8 {
        self.wants.saturating_sub(held.0[usize::from(self.count)])
    }

    fn spare(self, held: &Tally) -> u8 {
        held.0[usize::from(self.count)].saturating_sub(self.wants).min(self.welcomes)
    }
}
