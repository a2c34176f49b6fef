//! Every way that Level 10 says no.

use parlor_engine::Refusal;

use super::card::HIGHEST;
use super::{Level, Need, Shape};
pub use crate::rounds::{ALREADY_READY, ROUND_NOT_OVER, ROUND_OVER};

pub const DRAW_FIRST: Refusal = Refusal::new("draw_first", "Draw a card first.");
pub const ALREADY_DRAWN: Refusal =
    Refusal::new("already_drawn", "You have drawn. Discard a card to end your turn.");
pub const NO_DISCARD: Refusal = Refusal::new("empty_pile", "The discard pile is empty.");
pub const SKIP_ON_TOP: Refusal =
    Refusal::new("skip_on_top", "A skip cannot be taken. Draw from the deck.");
pub const ALREADY_DOWN: Refusal =
    Refusal::new("already_laid_down", "You have laid down this round already.");
pub const NOT_DOWN: Refusal = Refusal::new("not_laid_down", "Lay down your level before you hit.");
pub const MUST_DISCARD: Refusal =
    Refusal::new("must_discard", "Keep one card: at this table you go out by discarding.");
pub const NO_SUCH_GROUP: Refusal = Refusal::new("no_such_group", "That group is not on the table.");
pub const NO_CARDS: Refusal = Refusal::new("no_cards", "Pick the cards first.");

pub const SKIP_IN_GROUP: Refusal = Refusal::new("skip_in_group", "A skip cannot go in a group.");
pub const ALL_WILD: Refusal = Refusal::new("all_wild", "A group needs at least one number card.");
pub const UNDECLARED: Refusal =
    Refusal::new("undeclared", "Say what these wilds stand for: a number, a colour or a range.");
pub const NOT_A_SET: Refusal = Refusal::new("not_a_set", "A set's cards all show the same number.");
pub const NOT_ONE_COLOR: Refusal =
    Refusal::new("not_one_color", "These cards must all be the same colour.");
pub const RUN_REPEATS: Refusal = Refusal::new("not_a_run", "A run has each number only once.");
pub const RUN_HAS_GAP: Refusal = Refusal::new("not_a_run", "A run cannot have a gap.");
pub const RUN_OUT_OF_RANGE: Refusal =
    Refusal::new("bad_range", "A run stays between 1 and 12, and covers all its number cards.");

pub const SWAPS_OFF: Refusal =
    Refusal::new("swaps_off", "At this table, a wild stays where it was laid.");
pub const NO_WILD_TO_SWAP: Refusal =
    Refusal::new("no_wild_to_swap", "No wild in that group stands for this card.");

pub const TARGET_NEEDED: Refusal = Refusal::new("target_needed", "Choose whom to skip.");
pub const BAD_TARGET: Refusal = Refusal::new("bad_target", "You cannot skip that player now.");

pub fn too_small(need: Need) -> Refusal {
    let message = format!("It takes at least {} cards to make {need}.", need.size);
    Refusal::explained("group_too_small", message)
}

pub fn incomplete(level: Level) -> Refusal {
    let needs: Vec<String> = level.needs().iter().map(Need::to_string).collect();
    let message =
        format!("Level {} is {}, laid down all at once.", level.number(), needs.join(" and "));
    Refusal::explained("wrong_groups", message)
}

pub fn does_not_fit(shape: Shape) -> Refusal {
    let message = match shape {
        Shape::Set { number } => format!("That set takes only {number}s and wilds."),
        Shape::Color { .. } => "That group takes only its own colour and wilds.".into(),
        Shape::Run { low: 1, high: HIGHEST } => "That run is complete.".into(),
        Shape::Run { low: 1, high } => format!("That run goes on with {}.", high + 1),
        Shape::Run { low, high: HIGHEST } => format!("That run goes on with {}.", low - 1),
        Shape::Run { low, high } => format!("That run goes on with {} or {}.", low - 1, high + 1),
    };
    Refusal::explained("does_not_fit", message)
}
