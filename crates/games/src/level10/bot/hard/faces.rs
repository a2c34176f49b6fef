//! Cards as bits, so that thousands of hands can be weighed for one decision.

use crate::level10::card::HIGHEST;
use crate::level10::{Card, Cards, Need, Shape};

/// A bit for each face, by its [`Card::index`]. Only number cards are kept in one.
pub type Faces = u64;

const ONE_COLOR: Faces = 0x1111_1111_1111;
const ODD: Faces = 0x0f0f_0f0f_0f0f;
const NUMBER_CARDS: Faces = ODD | ODD << 4;

pub fn face(card: Card) -> Faces {
    1 << card.index() & NUMBER_CARDS
}

/// The faces that belong within `shape`.
pub fn within(shape: Shape) -> Faces {
    let between = |low: u8, high: u8| (1 << (4 * high)) - (1 << (4 * (low - 1)));
    match shape {
        Shape::Set { number } => between(number, number),
        Shape::Run { low, high, color: None } => between(low, high),
        Shape::Run { low, high, color: Some(color) } => {
            between(low, high) & ONE_COLOR << color as u8
        }
        Shape::Color { color } => ONE_COLOR << color as u8,
        Shape::Even => ODD << 4,
        Shape::Odd => ODD,
    }
}

/// The faces that could be hit onto one of `shapes`.
pub fn hits(shapes: impl IntoIterator<Item = Shape>) -> Faces {
    shapes.into_iter().fold(0, |faces, shape| match shape {
        Shape::Run { low, high, color } => {
            let longer = Shape::Run { low: (low - 1).max(1), high: HIGHEST.min(high + 1), color };
            faces | within(longer) & !within(shape)
        }
        _ => faces | within(shape),
    })
}

/// How many different numbers are among `faces`.
pub fn numbers(faces: Faces) -> u8 {
    ((faces | faces >> 1 | faces >> 2 | faces >> 3) & ONE_COLOR).count_ones() as u8
}

/// What a group asks for, as so many of these faces: once for a set or colour, and for each number of a run.
pub fn places(need: Need, shape: Shape) -> impl Iterator<Item = (Faces, u8)> {
    let (count, each) = if need.kind.is_a_run() { (need.size, 1) } else { (1, need.size) };
    (0..count).map(move |step| match shape {
        Shape::Run { low, color, .. } => {
            (within(Shape::Run { low: low + step, high: low + step, color }), each)
        }
        _ => (within(shape), each),
    })
}

/// Number cards: the faces that are there once or more, twice or more, and so on for two decks.
#[derive(Clone, Copy, Default)]
pub struct Copies([Faces; 4]);

impl Copies {
    pub fn of(cards: &Cards) -> Self {
        cards.iter().fold(Self::default(), |copies, card| copies.with(face(card)))
    }

    pub fn faces(self) -> Faces {
        self.0[0]
    }

    /// How many show one of `faces`.
    pub fn count(self, faces: Faces) -> u8 {
        let present = self.0.iter().take_while(|&&layer| layer != 0);
        present.map(|layer| (layer & faces).count_ones() as u8).sum()
    }

    pub fn with(self, face: Faces) -> Self {
        let [once, twice, thrice, more] = self.0;
        Self([once | face, twice | once & face, thrice | twice & face, more | thrice & face])
    }

    /// These less one copy of each of `faces`.
    pub fn without(self, faces: Faces) -> Self {
        let [once, twice, thrice, more] = self.0;
        Self([
            once & !faces | twice,
            twice & !faces | thrice,
            thrice & !faces | more,
            more & !faces,
        ])
    }
}

/// The cards that could come from the deck.
pub struct Unseen {
    pub cards: Cards,
    pub naturals: Copies,
}

impl Unseen {
    pub fn new(cards: Cards) -> Self {
        Self { naturals: Copies::of(&cards), cards }
    }

    /// The share of them that `count` cards are.
    pub fn share(&self, count: f32) -> f32 {
        count / self.cards.len().max(1) as f32
    }

    /// The turns that it takes to draw a wild, or one of `outs` number cards.
    pub fn wait_for(&self, outs: f32) -> f32 {
        1.0 / self.share((outs + self.cards.wilds() as f32).max(1.0)).min(1.0)
    }

    /// The mean of `value` over every card.
    pub fn mean(&self, value: impl Fn(Card) -> f32) -> f32 {
        self.share(self.cards.faces().map(|card| self.cards.count(card) as f32 * value(card)).sum())
    }
}
