//! How many turns a hand is from its level, given the cards that could still come.

use crate::level10::card::HIGHEST;
use crate::level10::plan::each_plan;
use crate::level10::{Cards, Level, Shape};

/// A count for each number, and then for each colour.
type Lanes = [u8; 16];

const FIRST_COLOR: usize = HIGHEST as usize;
/// Plans that lack this many cards more than the best are still counted.
const NEAR: u8 = 2;
/// In turns: how much worse a plan can be and still add to the hand's chances.
const SOFTNESS: f32 = 0.8;
/// The turns saved by a spare card that could be hit onto the level once it is down.
const LATER_HIT: f32 = 1.4;
/// A number card can come from the discard pile as well as the deck. A wild never does.
const LOOKS_A_TURN: f32 = 1.5;

/// A plan, as what it takes and what could be hit onto it afterwards.
struct Aim {
    wants: Lanes,
    welcomes: Lanes,
}

pub struct Odds {
    aims: Vec<Aim>,
    unseen: Lanes,
    unseen_wilds: f32,
    unseen_in_all: f32,
}

impl Odds {
    pub fn new(level: Level, unseen: &Cards) -> Self {
        let mut aims = Vec::new();
        each_plan(&Cards::NONE, level, u8::MAX, |plan, _| {
            let mut aim = Aim { wants: [0; 16], welcomes: [0; 16] };
            plan.iter().for_each(|&(need, shape)| aim.add(need.size, shape));
            // Two sets of one size make each plan twice.
            if !aims.iter().any(|other: &Aim| other.wants == aim.wants) {
                aims.push(aim);
            }
        });
        Self {
            aims,
            unseen: lanes(unseen),
            unseen_wilds: unseen.wilds() as f32,
            unseen_in_all: unseen.len().max(1) as f32,
        }
    }

    /// A soft minimum over the plans, so that a hand with several ways to finish counts as nearer.
    pub fn turns(&self, hand: &Cards) -> f32 {
        let (held, wilds) = (lanes(hand), hand.wilds() as u8);
        let lacks = |aim: &Aim| -> Lanes {
            std::array::from_fn(|lane| aim.wants[lane].saturating_sub(held[lane]))
        };
        let missing = |aim: &Aim| lacks(aim).iter().sum::<u8>();
        let fewest = self.aims.iter().map(missing).min().unwrap_or(0);
        let near = self.aims.iter().filter(|aim| missing(aim) <= fewest + NEAR);
        let weight = |aim: &Aim| {
            let spare = (0..16)
                .map(|lane| held[lane].saturating_sub(aim.wants[lane]).min(aim.welcomes[lane]));
            let hits = spare.sum::<u8>() + wilds.saturating_sub(missing(aim));
            (-(self.wait(&lacks(aim), wilds) - LATER_HIT * f32::from(hits)) / SOFTNESS).exp()
        };
        -SOFTNESS * near.map(weight).sum::<f32>().max(f32::MIN_POSITIVE).ln()
    }

    /// The turns that it takes to fill all but `wilds` of these gaps. The first are the easiest,
    /// because any of several cards will do.
    fn wait(&self, lacks: &Lanes, wilds: u8) -> f32 {
        let (mut missing, mut lanes, mut first_outs, mut last_outs) = (0, 0.0, 0.0, 0.0);
        for (&lack, &unseen) in lacks.iter().zip(&self.unseen).filter(|(lack, _)| **lack > 0) {
            (missing, lanes) = (missing + lack, lanes + 1.0);
            first_outs += f32::from(unseen);
            last_outs += f32::from(unseen.saturating_sub(lack - 1));
        }
        let shrink = (first_outs - last_outs / lanes) / f32::from(missing.max(2) - 1);
        let chance = |filled: u8| {
            (LOOKS_A_TURN * (first_outs - shrink * f32::from(filled)) + self.unseen_wilds).max(1.0)
                / self.unseen_in_all
        };
        (0..missing.saturating_sub(wilds)).map(|filled| 1.0 / chance(filled).min(1.0)).sum()
    }
}

impl Aim {
    fn add(&mut self, size: u8, shape: Shape) {
        let lane = match shape {
            Shape::Set { number } => usize::from(number) - 1,
            Shape::Color { color } => FIRST_COLOR + color as usize,
            Shape::Run { low, high } => {
                (low..=high).for_each(|number| self.wants[usize::from(number) - 1] += 1);
                let ends =
                    [low - 1, high + 1].into_iter().filter(|end| (1..=HIGHEST).contains(end));
                return ends.for_each(|end| self.welcomes[usize::from(end) - 1] |= 1);
            }
        };
        self.wants[lane] += size;
        self.welcomes[lane] = u8::MAX;
    }
}

fn lanes(cards: &Cards) -> Lanes {
    let mut lanes = [0; 16];
    for card in cards.faces() {
        if let Some((number, color)) = card.number().zip(card.color()) {
            lanes[usize::from(number) - 1] += cards.count(card) as u8;
            lanes[FIRST_COLOR + color as usize] += cards.count(card) as u8;
        }
    }
    lanes
}
