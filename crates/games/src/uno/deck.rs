//! What each game's deck holds, and what its cards are worth.

use std::iter::repeat_n;
use std::sync::LazyLock;

use arrayvec::ArrayVec;
use parlor_engine::Rng;

use super::Symbol::{self, *};
use super::{Card, Face, Side};

/// The size of the larger deck.
pub const MAX_CARDS: usize = 112;

/// A pile, with its top card last.
pub type Pile = ArrayVec<Card, MAX_CARDS>;

/// The faces of one side. Each also has two of every number from 1 to 9 in each colour.
struct Printing {
    has_zero: bool,
    /// Two in each colour.
    actions: &'static [Symbol],
    /// Four of these, and four plain wilds.
    wild_draw: Symbol,
}

const UNO: Printing =
    Printing { has_zero: true, actions: &[Skip, Reverse, Draw2], wild_draw: WildDraw4 };
const LIGHT: Printing =
    Printing { has_zero: false, actions: &[Skip, Reverse, Draw1, Flip], wild_draw: WildDraw2 };
const DARK: Printing = Printing {
    has_zero: false,
    actions: &[SkipAll, Reverse, Draw5, Flip],
    wild_draw: WildDrawColor,
};

static PRINTED: LazyLock<[Vec<Face>; 3]> = LazyLock::new(|| {
    [print(&UNO, Side::Light), print(&LIGHT, Side::Light), print(&DARK, Side::Dark)]
});

/// Each game's deck in order, with its light faces on both sides.
static ONE_SIDED: LazyLock<[Vec<Card>; 2]> = LazyLock::new(|| {
    [0, 1].map(|game| PRINTED[game].iter().map(|&face| Card([face; 2])).collect())
});

/// Every face on one side of a game's deck.
pub fn faces(two_sided: bool, side: Side) -> ArrayVec<Face, MAX_CARDS> {
    let printed = &PRINTED[if two_sided { 1 + side as usize } else { 0 }];
    printed.as_slice().try_into().expect("no deck is larger")
}

fn print(printing: &Printing, side: Side) -> Vec<Face> {
    let mut faces = Vec::new();
    for color in side.colors() {
        let paired = Symbol::NUMBERS[1..].iter().chain(printing.actions).copied();
        let symbols =
            paired.flat_map(|symbol| [symbol; 2]).chain(printing.has_zero.then_some(Zero));
        faces.extend(symbols.map(|symbol| Face { color: Some(color), symbol }));
    }
    for symbol in [Wild, printing.wild_draw] {
        faces.extend(repeat_n(Face { color: None, symbol }, 4));
    }
    faces
}

/// A shuffled deck. Flip's faces are paired afresh, or anyone could look a front up from its back.
pub fn shuffled(two_sided: bool, rng: &mut Rng) -> Pile {
    let mut deck = Pile::new();
    deck.try_extend_from_slice(&ONE_SIDED[usize::from(two_sided)]).expect("no deck is larger");
    rng.shuffle(&mut deck);
    if two_sided {
        let mut dark = faces(two_sided, Side::Dark);
        rng.shuffle(&mut dark);
        deck.iter_mut().zip(dark).for_each(|(card, face)| card.0[Side::Dark as usize] = face);
    }
    deck
}

/// What a card is worth when it is left in a hand.
pub fn points(symbol: Symbol, two_sided: bool) -> u32 {
    // In the order that `Symbol` lists them. A `match` here compiles to a jump, which is mispredicted.
    const POINTS: [u32; 21] =
        [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 20, 30, 20, 10, 20, 20, 20, 50, 50, 50, 60];
    if symbol == Wild && two_sided { 40 } else { POINTS[symbol as usize] }
}
