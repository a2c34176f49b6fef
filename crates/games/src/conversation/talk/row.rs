//! The cards on the table, and the placing of one more.

use super::Role;
use crate::conversation::{Card, Effect, Face};

/// A card in the row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Laid {
    /// What goes back to its owner's deck.
    pub printed: Card,
    /// What it resolved to.
    pub face: Face,
    /// The opening anchor has none, and leaves the game when it would return.
    pub owner: Option<Role>,
    pub accord: bool,
}

/// What placing a card did.
#[derive(Clone, Debug, PartialEq)]
pub struct Placed {
    pub index: usize,
    pub mismatch: bool,
    pub made_accord: bool,
    /// The cards that a Backtrack took off, left to right.
    pub removed: Vec<Laid>,
}

/// The gaps where `card` may be inserted, lowest first. Only a Clarify has any.
pub fn gaps(row: &[Face], card: Card) -> impl Iterator<Item = usize> {
    let is_valid =
        move |&gap: &usize| row[gap - 1].links_to(card.face) && card.face.links_to(row[gap]);
    (1..row.len()).filter(move |_| card.has(Effect::Clarify)).filter(is_valid)
}

/// The rightmost card that links to `card`, if that is a Backtrack.
pub fn backtrack_to(row: &[Face], card: Card) -> Option<usize> {
    row.iter().rposition(|face| face.links_to(card.face)).filter(|_| card.has(Effect::Backtrack))
}

pub fn faces(row: &[Laid]) -> Vec<Face> {
    row.iter().map(|laid| laid.face).collect()
}

/// Places `card` at a valid gap or at the end, and gives out any Accords.
pub fn place(row: &mut Vec<Laid>, card: Card, owner: Role, gap: Option<usize>) -> Placed {
    let removed =
        backtrack_to(&faces(row), card).map(|last| row.split_off(last + 1)).unwrap_or_default();
    let index = gap.unwrap_or(row.len());
    let left = row[index - 1].face;
    let face = card.after(left);
    let accord = left.accords_with(face);
    row.insert(index, Laid { printed: card, face, owner: Some(owner), accord });

    let right = row.get_mut(index + 1).filter(|right| face.accords_with(right.face));
    let made_accord =
        accord | right.is_some_and(|right| !std::mem::replace(&mut right.accord, true));
    Placed { index, mismatch: !left.links_to(face), made_accord, removed }
}
