//! Finding a level in a hand, and measuring how far a hand is from one.

use arrayvec::ArrayVec;

use super::card::HIGHEST;
use super::level::MAX_NEEDS;
use super::{Card, Cards, Color, Kind, Level, Meld, Need, Shape};
use crate::Switch;

/// One way to aim at a level: a shape for each of its groups.
pub type Plan = ArrayVec<(Need, Shape), MAX_NEEDS>;

/// A hand's number cards, counted by number and by colour.
#[derive(Clone, Copy, Default)]
struct Tally {
    by_number: [u8; HIGHEST as usize + 1],
    by_color: [u8; 4],
}

impl Tally {
    fn of(hand: &Cards) -> Self {
        let mut tally = Self::default();
        for card in hand.iter() {
            if let Some((number, color)) = card.number().zip(card.color()) {
                tally.by_number[usize::from(number)] += 1;
                tally.by_color[color as usize] += 1;
            }
        }
        tally
    }

    /// Uses up the cards that fit `shape`, and returns how many more the group needs.
    fn spend(&mut self, need: Need, shape: Shape) -> u8 {
        let spend = |held: &mut u8, wanted: u8| {
            let used = wanted.min(*held);
            *held -= used;
            wanted - used
        };
        match shape {
            Shape::Set { number } => spend(&mut self.by_number[usize::from(number)], need.size),
            Shape::Color { color } => spend(&mut self.by_color[color as usize], need.size),
            Shape::Run { low, high } => {
                self.by_number[low.into()..=high.into()].iter_mut().map(|held| spend(held, 1)).sum()
            }
        }
    }
}

/// Every shape that meets `need` with exactly its size in cards.
pub fn shapes(need: Need) -> impl Iterator<Item = Shape> {
    let count = match need.kind {
        Kind::Set => HIGHEST,
        Kind::Run => (HIGHEST + 1).saturating_sub(need.size),
        Kind::Color => 4,
    };
    (1..=count).map(move |n| match need.kind {
        Kind::Set => Shape::Set { number: n },
        Kind::Run => Shape::Run { low: n, high: n + need.size - 1 },
        Kind::Color => Shape::Color { color: Color::ALL[usize::from(n) - 1] },
    })
}

/// Visits each plan for which `hand` lacks at most `most_missing` number cards, with that count.
pub fn each_plan(hand: &Cards, level: Level, most_missing: u8, mut visit: impl FnMut(Plan, u8)) {
    let (&need, other) = level.needs().split_first().expect("a level has a group");
    let tally = Tally::of(hand);
    for shape in shapes(need) {
        let mut rest = tally;
        let missing = rest.spend(need, shape);
        if missing > most_missing {
            continue;
        }
        let Some(&other_need) = other.first() else {
            visit(Plan::from_iter([(need, shape)]), missing);
            continue;
        };
        for other_shape in shapes(other_need) {
            let missing = missing + { rest }.spend(other_need, other_shape);
            if missing <= most_missing {
                visit(Plan::from([(need, shape), (other_need, other_shape)]), missing);
            }
        }
    }
}

/// A way to lay `level` down from `hand` with the fewest cards and wilds, if there is any way.
pub fn find_level(
    hand: &Cards,
    level: Level,
    all_wild: Switch,
) -> Option<ArrayVec<Meld, MAX_NEEDS>> {
    let mut best: Option<(u8, ArrayVec<Meld, MAX_NEEDS>)> = None;
    each_plan(hand, level, hand.wilds() as u8, |plan, wilds| {
        if best.as_ref().is_none_or(|(fewest, _)| wilds < *fewest)
            && let Some(melds) = fill(hand, &plan, all_wild)
        {
            best = Some((wilds, melds));
        }
    });
    best.map(|(_, melds)| melds)
}

/// One way for each plan that `hand` can meet.
pub fn every_way(
    hand: &Cards,
    level: Level,
    all_wild: Switch,
) -> Vec<(Plan, ArrayVec<Meld, MAX_NEEDS>)> {
    let mut ways = Vec::new();
    each_plan(hand, level, hand.wilds() as u8, |plan, _| {
        ways.extend(fill(hand, &plan, all_wild).map(|melds| (plan, melds)))
    });
    ways
}

/// Shares the hand out over a plan that it has enough wilds for.
fn fill(hand: &Cards, plan: &Plan, all_wild: Switch) -> Option<ArrayVec<Meld, MAX_NEEDS>> {
    // Two groups may want the same number. If the first leaves the second only wilds, it goes
    // again, taking one number card fewer, or after the second has had its pick.
    let attempt = |order: [usize; 2], held_back: usize| {
        let mut rest = *hand;
        let mut melds: ArrayVec<Meld, MAX_NEEDS> =
            plan.iter().map(|_| Cards::NONE.into()).collect();
        for index in order.into_iter().filter(|&index| index < plan.len()) {
            let (need, shape) = plan[index];
            let naturals = usize::from(need.size) - if index == order[0] { held_back } else { 0 };
            let cards = gather(&rest, need, shape, naturals);
            rest = rest.minus(&cards)?;
            melds[index] = declare(cards, shape);
        }
        let has_number = |meld: &Meld| meld.cards.len() > meld.cards.wilds();
        (all_wild.is_on() || melds.iter().all(has_number)).then_some(melds)
    };
    let largest = usize::from(plan[0].0.size);
    (0..largest).find_map(|held_back| attempt([0, 1], held_back)).or_else(|| attempt([1, 0], 0))
}

/// Up to `naturals` cards of `hand` that fit `shape`, made up to the group's size with wilds.
fn gather(hand: &Cards, need: Need, shape: Shape, naturals: usize) -> Cards {
    let mut cards = Cards::NONE;
    for card in hand.iter().filter(|&card| shape.covers(card)) {
        let repeats = need.kind == Kind::Run && card.number().is_some_and(|n| cards.showing(n) > 0);
        if !repeats && cards.len() < naturals {
            cards = cards.with(card);
        }
    }
    (cards.len()..need.size.into()).fold(cards, |cards, _| cards.with(Card::WILD))
}

/// `cards` as a meld that says what it stands for.
pub fn declare(cards: Cards, shape: Shape) -> Meld {
    let meld = Meld::from(cards);
    match shape {
        Shape::Set { number } => Meld { number: Some(number), ..meld },
        Shape::Run { low, .. } => Meld { start: Some(low), ..meld },
        Shape::Color { color } => Meld { color: Some(color), ..meld },
    }
}
