//! How many turns a hand is from going out, given its level and the cards that could still come.

use super::aim::{Aim, Hand};
use super::faces::{Unseen, hits};
use crate::level10::plan::each_likely_plan;
use crate::level10::round::HAND_SIZE;
use crate::level10::{Card, Cards, Level, View};

/// The best of the nearest plans are weighed. More than these win no more rounds.
const MAX_PLANS: usize = 120;
const MAX_AIMS: usize = 40;
/// In turns: how much worse a plan can be and still add to the hand's chances.
const SOFTNESS: f32 = 0.8;
/// A number card can come from the discard pile as well as the deck. A wild never does.
const LOOKS_A_TURN: f32 = 1.5;
/// Idle cards matter less for each missing one, since there is time to replace them.
const RELIEF: f32 = 0.15;

/// What things cost beyond the wait for the missing cards, since the round may end first.
struct Costs {
    any_missing: f32,
    each_missing: f32,
    any_idle: f32,
    each_idle: f32,
    /// For each idle card, this share of the wait for one that could be hit.
    wait_to_hit: f32,
    point: f32,
}

const WHILE_NOBODY_IS_DOWN: Costs = Costs {
    any_missing: 0.9,
    each_missing: 3.7,
    any_idle: 1.2,
    each_idle: 1.1,
    wait_to_hit: 1.0,
    point: 0.01,
};

const ONCE_SOMEONE_IS_DOWN: Costs = Costs {
    any_missing: 2.1,
    each_missing: 4.7,
    any_idle: 0.8,
    each_idle: 1.0,
    wait_to_hit: 0.3,
    point: 0.03,
};

pub struct Odds<'a> {
    aims: Vec<Aim>,
    costs: &'a Costs,
    unseen: &'a Unseen,
}

impl<'a> Odds<'a> {
    pub fn new(view: &View, level: Level, unseen: &'a Unseen) -> Self {
        let costs =
            if view.groups.is_empty() { &WHILE_NOBODY_IS_DOWN } else { &ONCE_SOMEONE_IS_DOWN };
        let odds = Self { aims: Vec::new(), costs, unseen };
        let mut plans = Vec::new();
        each_likely_plan(&view.hand, level, |plan, missing| plans.push((missing, plan.clone())));
        plans.sort_by_key(|&(missing, _)| missing);

        let table = hits(view.groups.iter().map(|tabled| tabled.group.shape()));
        let hand = Hand::of(&view.hand);
        let aims = plans.iter().take(MAX_PLANS).map(|(_, plan)| Aim::new(plan, table, unseen));
        let mut costed: Vec<_> = aims.map(|aim| (odds.cost(&aim, hand), aim)).collect();
        // Two groups that are alike make each aim twice, and the two then lie side by side.
        costed.sort_by(|one, other| one.0.total_cmp(&other.0).then_with(|| one.1.cmp(&other.1)));
        costed.dedup_by(|one, other| one.1 == other.1);
        Self { aims: costed.into_iter().take(MAX_AIMS).map(|(_, aim)| aim).collect(), ..odds }
    }

    /// The turns for `hand`. If it has yet to discard, an idle card is taken to go.
    pub fn turns(&self, hand: &Cards) -> f32 {
        let hand = Hand::of(hand);
        soft_minimum(self.aims.iter().map(|aim| self.weight(aim, hand)).sum())
    }

    /// The mean of [`turns`](Self::turns) over every card that the deck could bring.
    pub fn turns_after_a_draw(&self, hand: &Cards) -> f32 {
        let (hand, mut weights) = (Hand::of(hand), [0.0; Card::FACES]);
        for aim in &self.aims {
            let in_vain = self.weight(aim, hand.with(Card::SKIP));
            for card in self.unseen.cards.faces() {
                let is_useful = aim.has_use_for(card);
                weights[card.index()] +=
                    if is_useful { self.weight(aim, hand.with(card)) } else { in_vain };
            }
        }
        self.unseen.mean(|card| soft_minimum(weights[card.index()]))
    }

    /// What the points in `hand` cost.
    pub fn risk(&self, hand: &Cards) -> f32 {
        self.costs.point * hand.points() as f32
    }

    fn weight(&self, aim: &Aim, hand: Hand) -> f64 {
        f64::from(-self.cost(aim, hand) / SOFTNESS).exp()
    }

    /// The turns to go out by way of one aim.
    fn cost(&self, aim: &Aim, hand: Hand) -> f32 {
        let (costs, gaps) = (self.costs, aim.gaps(hand, self.unseen));
        let wait_for = |outs: f32| self.unseen.wait_for(LOOKS_A_TURN * outs);
        let missing = gaps.lacking.saturating_sub(hand.wilds);
        // The first gaps are the easiest to fill, because any of several cards will do.
        let shrink = (gaps.first_outs - gaps.last_outs) / f32::from(gaps.lacking.max(2) - 1);
        let waits =
            (0..missing).map(|filled| wait_for(gaps.first_outs - shrink * f32::from(filled)));
        // Each card that is still to come takes the place of an idle one.
        let idle = gaps.idle.saturating_sub(missing + hand.len.saturating_sub(HAND_SIZE as u8));
        let (missing, idle) = (f32::from(missing), f32::from(idle));
        let each_idle = costs.each_idle + costs.wait_to_hit * wait_for(aim.hits.into());
        waits.sum::<f32>()
            + costs.any_missing * missing.min(1.0)
            + costs.each_missing * missing
            + (costs.any_idle * idle.min(1.0) + each_idle * idle) / (1.0 + RELIEF * missing)
    }
}

/// From the summed weights of the aims, so that a hand with several ways to finish counts as nearer.
fn soft_minimum(weight: f64) -> f32 {
    -SOFTNESS * weight.max(f64::MIN_POSITIVE).ln() as f32
}
