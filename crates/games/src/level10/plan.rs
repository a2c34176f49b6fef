//! Finding a level in a hand, and measuring how far a hand is from one.

use std::iter::StepBy;
use std::ops::Range;

use arrayvec::ArrayVec;

use super::card::HIGHEST;
use super::level::{MAX_CARDS, MAX_NEEDS};
use super::matching::Naturals;
use super::{Card, Cards, Color, Kind, Level, Meld, Need, Shape};
use crate::Switch;

/// One way to aim at a level: a shape for each of its groups.
pub type Plan = ArrayVec<(Need, Shape), MAX_NEEDS>;

const FIRST_COLOR: usize = HIGHEST as usize;
const FIRST_PARITY: usize = FIRST_COLOR + 4;
const FIRST_FACE: usize = FIRST_PARITY + 2;
/// A level of more groups has thousands of plans, so only some are looked at.
const FEW_GROUPS: usize = 2;

/// Number cards, counted in every way that a group can ask for them: by number, colour, parity and face.
#[derive(Clone, Copy)]
struct Tally([u8; FIRST_FACE + 48]);

impl Tally {
    fn of(hand: &Cards) -> Self {
        let mut tally = Self([0; _]);
        for card in hand.faces() {
            Self::counts_of(card).for_each(|count| tally.0[count] += hand.count(card) as u8);
        }
        tally
    }

    /// The counts that a card is in.
    fn counts_of(card: Card) -> impl Iterator<Item = usize> {
        let counts = card.number().zip(card.color()).map(|(number, color)| {
            let (number, color) = (usize::from(number), color as usize);
            [number - 1, FIRST_COLOR + color, FIRST_PARITY + number % 2, FIRST_FACE + card.index()]
        });
        counts.into_iter().flatten()
    }

    /// Which counts a group draws on, and how many cards it wants from each.
    #[inline]
    fn wanted(need: Need, shape: Shape) -> (StepBy<Range<usize>>, u8) {
        let (first, last, step, each) = match shape {
            Shape::Set { number } => {
                (usize::from(number) - 1, usize::from(number) - 1, 1, need.size)
            }
            Shape::Color { color } => {
                (FIRST_COLOR + color as usize, FIRST_COLOR + color as usize, 1, need.size)
            }
            Shape::Even => (FIRST_PARITY, FIRST_PARITY, 1, need.size),
            Shape::Odd => (FIRST_PARITY + 1, FIRST_PARITY + 1, 1, need.size),
            Shape::Run { low, high, color: None } => {
                (usize::from(low) - 1, usize::from(high) - 1, 1, 1)
            }
            Shape::Run { low, high, color: Some(color) } => {
                let face = |number| FIRST_FACE + Card::new(color, number).index();
                (face(low), face(high), Color::ALL.len(), 1)
            }
        };
        ((first..last + 1).step_by(step), each)
    }

    /// Uses up the cards that fit `shape`.
    fn spend(&mut self, need: Need, shape: Shape) {
        let (counts, each) = Self::wanted(need, shape);
        counts.for_each(|count| self.0[count] = self.0[count].saturating_sub(each));
    }

    /// How many more cards the group needs.
    #[inline]
    fn lacks(&self, need: Need, shape: Shape) -> u8 {
        let (counts, each) = Self::wanted(need, shape);
        counts.map(|count| each.saturating_sub(self.0[count])).sum()
    }
}

/// Whether its groups count cards in different ways, so that a [`Tally`] may count one card twice.
fn is_mixed(needs: &[Need]) -> bool {
    let way = |need: &Need| match need.kind {
        Kind::Run => Kind::Set,
        Kind::Odd => Kind::Even,
        kind => kind,
    };
    needs.iter().any(|need| way(need) != way(&needs[0]))
}

/// Every shape that meets `need` with exactly its size in cards.
pub fn shapes(need: Need) -> impl Iterator<Item = Shape> {
    let starts = (HIGHEST + 1).saturating_sub(need.size);
    let count = match need.kind {
        Kind::Set => HIGHEST,
        Kind::Run => starts,
        Kind::Color => 4,
        Kind::ColorRun => 4 * starts,
        Kind::Even | Kind::Odd => 1,
    };
    let run = move |low, color| Shape::Run { low, high: low + need.size - 1, color };
    (0..count).map(move |n| match need.kind {
        Kind::Set => Shape::Set { number: n + 1 },
        Kind::Run => run(n + 1, None),
        Kind::Color => Shape::Color { color: Color::ALL[usize::from(n)] },
        Kind::ColorRun => run(n / 4 + 1, Some(Color::ALL[usize::from(n % 4)])),
        Kind::Even => Shape::Even,
        Kind::Odd => Shape::Odd,
    })
}

struct Search<'a, V> {
    needs: &'a [Need],
    /// For a mixed level, which a tally cannot judge alone.
    naturals: Option<Naturals>,
    most_missing: u8,
    plan: Plan,
    visit: V,
}

impl<V: FnMut(&Plan, u8)> Search<'_, V> {
    fn extend(&mut self, tally: &Tally, missing: u8) {
        let need = self.needs[self.plan.len()];
        // Among many groups, two that are alike are tried in one order only.
        let twin =
            self.plan.iter().rfind(|(other, _)| *other == need && self.needs.len() > FEW_GROUPS);
        let twin = twin.map(|&(_, shape)| shape);
        for shape in shapes(need).skip_while(|shape| twin.is_some_and(|twin| twin != *shape)) {
            let missing = missing + tally.lacks(need, shape);
            if missing > self.most_missing {
                continue;
            }
            self.plan.push((need, shape));
            if self.plan.len() < self.needs.len() {
                let mut rest = *tally;
                rest.spend(need, shape);
                self.extend(&rest, missing);
            } else {
                let missing =
                    self.naturals.as_ref().map_or(missing, |cards| cards.missing(&self.plan));
                if missing <= self.most_missing {
                    (self.visit)(&self.plan, missing);
                }
            }
            self.plan.pop();
        }
    }
}

/// Visits each plan for which `hand` lacks at most `most_missing` number cards, with that count.
fn each_plan(hand: &Cards, level: Level, most_missing: u8, visit: impl FnMut(&Plan, u8)) {
    let needs = &level.needs();
    let naturals = is_mixed(needs).then(|| Naturals::of(hand));
    Search { needs, naturals, most_missing, plan: Plan::new(), visit }.extend(&Tally::of(hand), 0);
}

/// Likewise for the plans that are worth a bot's thought: all, or else the nearest and the next nearest.
pub fn each_likely_plan(hand: &Cards, level: Level, visit: impl FnMut(&Plan, u8)) {
    let is_within = |&missing: &u8| {
        let mut found = false;
        each_plan(hand, level, missing, |_, _| found = true);
        found
    };
    let fewest = (0..MAX_CARDS).filter(|_| level.needs().len() > FEW_GROUPS).find(is_within);
    each_plan(hand, level, fewest.map_or(MAX_CARDS, |fewest| fewest + 1), visit);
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
            && let Some(melds) = fill(hand, plan, all_wild)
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
        ways.extend(fill(hand, plan, all_wild).map(|melds| (plan.clone(), melds)))
    });
    ways
}

/// Shares the hand out over a plan that it has enough wilds for.
fn fill(hand: &Cards, plan: &Plan, all_wild: Switch) -> Option<ArrayVec<Meld, MAX_NEEDS>> {
    let shared = Naturals::of(hand).share_out(plan, !all_wild.is_on())?;
    let meld = |(cards, &(need, shape)): (Cards, &(Need, Shape))| {
        declare(
            (cards.len()..need.size.into()).fold(cards, |cards, _| cards.with(Card::WILD)),
            shape,
        )
    };
    Some(shared.into_iter().zip(plan).map(meld).collect())
}

/// `cards` as a meld that says what it stands for.
pub fn declare(cards: Cards, shape: Shape) -> Meld {
    let meld = Meld::from(cards);
    match shape {
        Shape::Set { number } => Meld { number: Some(number), ..meld },
        Shape::Run { low, color, .. } => Meld { start: Some(low), color, ..meld },
        Shape::Color { color } => Meld { color: Some(color), ..meld },
        Shape::Even | Shape::Odd => meld,
    }
}
