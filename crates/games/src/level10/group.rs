use arrayvec::ArrayVec;
use parlor_engine::Refusal;
use schemars::JsonSchema;
use serde::Serialize;
use smallvec::SmallVec;
use ts_rs::TS;

use super::card::HIGHEST;
use super::level::MAX_NEEDS;
use super::{Card, Cards, Color, End, Kind, Level, Meld, Need, refusals};
use crate::Switch;

/// Every card of one colour in a deck, and every wild. So the standard game allocates nothing.
const USUAL_GROUP: usize = 32;

/// What a group stands for. It pins every wild in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(export_to = "level10/")]
#[allow(missing_docs)]
pub enum Shape {
    Set {
        number: u8,
    },
    /// With a colour, it takes no other.
    Run {
        low: u8,
        high: u8,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        color: Option<Color>,
    },
    Color {
        color: Color,
    },
    Even,
    Odd,
}

impl Shape {
    /// Whether `card` could be added by itself.
    pub fn takes(self, card: Card) -> bool {
        match self {
            Self::Run { low, high, .. } if card == Card::WILD => low > 1 || high < HIGHEST,
            Self::Run { low, high, .. } => {
                card.number().is_some_and(|n| n + 1 == low || n == high + 1) && self.suits(card)
            }
            _ => card == Card::WILD || self.covers(card),
        }
    }

    /// Whether `card` is a number card that belongs within this shape.
    pub(super) fn covers(self, card: Card) -> bool {
        match self {
            Self::Set { number } => card.number() == Some(number),
            Self::Run { low, high, .. } => {
                card.number().is_some_and(|n| (low..=high).contains(&n)) && self.suits(card)
            }
            Self::Color { color } => card.color() == Some(color),
            Self::Even => card.number().is_some_and(|n| n % 2 == 0),
            Self::Odd => card.number().is_some_and(|n| n % 2 == 1),
        }
    }

    /// Whether `card` has the colour of this run, if it has one.
    pub(super) fn suits(self, card: Card) -> bool {
        !matches!(self, Self::Run { color: Some(color), .. } if card.color() != Some(color))
    }
}

/// A valid group.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema, TS)]
#[ts(export_to = "level10/")]
pub struct Group {
    shape: Shape,
    /// A run in order with its wilds in place; otherwise number cards first.
    #[schemars(with = "Vec<Card>")]
    #[ts(as = "Vec<Card>")]
    cards: SmallVec<[Card; USUAL_GROUP]>,
}

impl Group {
    /// Decides whether `meld` meets `need`. Every group on the table comes from here.
    pub fn form(need: Need, meld: &Meld, all_wild: Switch) -> Result<Self, Refusal> {
        let cards = &meld.cards;
        check_material(cards)?;
        if cards.len() < need.size.into() {
            return Err(refusals::too_small(need));
        }
        let first = cards.faces().next().filter(|&card| card != Card::WILD);
        refusals::ALL_WILD.when(first.is_none() && !all_wild.is_on())?;

        let color = || meld.color.or(first.and_then(Card::color)).ok_or(refusals::UNDECLARED);
        let (shape, misfit) = match need.kind {
            Kind::Run => (run_shape(meld, None)?, refusals::RUN_OUT_OF_RANGE),
            Kind::ColorRun => {
                let color = color()?;
                let is_other = |card: Card| card.color().is_some_and(|own| own != color);
                refusals::NOT_ONE_COLOR.when(cards.faces().any(is_other))?;
                (run_shape(meld, Some(color))?, refusals::RUN_OUT_OF_RANGE)
            }
            Kind::Set => {
                let number = meld.number.or(first.and_then(Card::number));
                let number = number.filter(|n| (1..=HIGHEST).contains(n));
                (Shape::Set { number: number.ok_or(refusals::UNDECLARED)? }, refusals::NOT_A_SET)
            }
            Kind::Color => (Shape::Color { color: color()? }, refusals::NOT_ONE_COLOR),
            Kind::Even => (Shape::Even, refusals::NOT_EVEN),
            Kind::Odd => (Shape::Odd, refusals::NOT_ODD),
        };
        Self::arrange(shape, cards).ok_or(misfit)
    }

    /// Decides whether `melds`, in any order, are the whole of `level`.
    pub fn form_level(
        level: Level,
        melds: &[Meld],
        all_wild: Switch,
    ) -> Result<ArrayVec<Self, MAX_NEEDS>, Refusal> {
        let needs = level.needs();
        if melds.len() != needs.len() {
            return Err(refusals::incomplete(level));
        }
        let form = |(need, meld): (&Need, &Meld)| Self::form(*need, meld, all_wild);
        let in_order: Result<_, _> = needs.iter().zip(melds).map(form).collect();
        in_order.or_else(|refusal| Self::form_in_any_order(&needs, melds, all_wild).ok_or(refusal))
    }

    fn form_in_any_order(
        needs: &[Need],
        melds: &[Meld],
        all_wild: Switch,
    ) -> Option<ArrayVec<Self, MAX_NEEDS>> {
        let Some((&need, others)) = needs.split_first() else { return Some(ArrayVec::new()) };
        (0..melds.len()).find_map(|index| {
            let mut rest: ArrayVec<Meld, MAX_NEEDS> = melds.iter().copied().collect();
            let first = Self::form(need, &rest.remove(index), all_wild).ok()?;
            let mut groups = Self::form_in_any_order(others, &rest, all_wild)?;
            groups.insert(0, first);
            Some(groups)
        })
    }

    /// What the group stands for.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The cards as they lie on the table.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The group with `added` on it. Wilds fill a run's gaps first and then go to `wild_end`.
    pub fn hit(&self, added: &Cards, wild_end: Option<End>) -> Result<Self, Refusal> {
        check_material(added)?;
        let misfit = || refusals::does_not_fit(self.shape);
        let all: Cards = self.cards.iter().copied().chain(added.iter()).collect();
        let Shape::Run { low, high, color } = self.shape else {
            return Self::arrange(self.shape, &all).ok_or_else(misfit);
        };
        // A wild's number is taken, so a number card can only go outside the run.
        if added.faces().any(|card| self.shape.covers(card)) {
            return Err(misfit());
        }
        let numbers = added.faces().filter_map(Card::number).chain([low, high]);
        let (lowest, highest) = numbers.fold((low, high), |(a, b), n| (a.min(n), b.max(n)));
        let length = run_length(&all).ok_or_else(misfit)?;
        let start = match wild_end {
            Some(End::Low) => highest.saturating_sub(length) + 1,
            Some(End::High) | None => lowest.min(HIGHEST + 1 - length),
        };
        let shape = Shape::Run { low: start, high: start + length - 1, color };
        Self::arrange(shape, &all).filter(|_| highest - lowest < length).ok_or_else(misfit)
    }

    /// The group with `card` in place of a wild that stands for it.
    pub fn swap(&self, card: Card) -> Option<Self> {
        let all: Cards = self.cards.iter().copied().collect();
        Self::arrange(self.shape, &all.without(Card::WILD)?.with(card))
            .filter(|_| card != Card::WILD)
    }

    /// Lays `cards` out as `shape`, if they make it. A run's length is the caller's to match.
    fn arrange(shape: Shape, cards: &Cards) -> Option<Self> {
        let mut naturals = cards.iter().filter(|&card| card != Card::WILD).peekable();
        if !naturals.clone().all(|card| shape.covers(card)) {
            return None;
        }
        let Shape::Run { low, high, .. } = shape else {
            return Some(Self { shape, cards: cards.iter().collect() });
        };
        let place = |n| naturals.next_if(|card| card.number() == Some(n)).unwrap_or(Card::WILD);
        let cards = (low..=high).map(place).collect();
        naturals.next().is_none().then_some(Self { shape, cards })
    }
}

fn check_material(cards: &Cards) -> Result<(), Refusal> {
    refusals::NO_CARDS.when(cards.is_empty())?;
    refusals::SKIP_IN_GROUP.when(cards.count(Card::SKIP) > 0)
}

fn run_length(cards: &Cards) -> Option<u8> {
    u8::try_from(cards.len()).ok().filter(|&length| length <= HIGHEST)
}

fn run_shape(meld: &Meld, color: Option<Color>) -> Result<Shape, Refusal> {
    let cards = &meld.cards;
    refusals::RUN_REPEATS.when((1..=HIGHEST).any(|number| cards.showing(number) > 1))?;
    let length = run_length(cards).ok_or(refusals::RUN_OUT_OF_RANGE)?;
    let numbers = || cards.faces().filter_map(Card::number);
    let span = numbers().next().zip(numbers().next_back());
    refusals::RUN_HAS_GAP.when(span.is_some_and(|(lowest, highest)| highest - lowest >= length))?;

    let last_start = HIGHEST + 1 - length;
    let low = meld.start.or(span.map(|(lowest, _)| lowest.min(last_start)));
    let low = low.ok_or(refusals::UNDECLARED)?;
    refusals::RUN_OUT_OF_RANGE.unless((1..=last_start).contains(&low))?;
    Ok(Shape::Run { low, high: low + length - 1, color })
}
