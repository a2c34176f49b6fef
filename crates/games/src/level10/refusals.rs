//! The refusals that are Level 10's own.

use parlor_engine::{Refusal, refusal};

use super::card::HIGHEST;
use super::{Kind, Level, Need, Shape};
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
pub const NOT_EVEN: Refusal = Refusal::new("not_even", "These cards must all be even numbers.");
pub const NOT_ODD: Refusal = Refusal::new("not_odd", "These cards must all be odd numbers.");
pub const RUN_REPEATS: Refusal =
    Refusal::new("not_a_run.repeat", "A run has each number only once.");
pub const RUN_HAS_GAP: Refusal = Refusal::new("not_a_run.gap", "A run cannot have a gap.");
pub const RUN_OUT_OF_RANGE: Refusal =
    Refusal::new("bad_range", "A run stays between 1 and 12, and covers all its number cards.");
const OTHER_COLOR: Refusal =
    Refusal::new("does_not_fit.color", "That group takes only its own colour and wilds.");
const ONLY_EVEN: Refusal =
    Refusal::new("does_not_fit.even", "That group takes only even numbers and wilds.");
const ONLY_ODD: Refusal =
    Refusal::new("does_not_fit.odd", "That group takes only odd numbers and wilds.");
const COLOR_RUN: Refusal = Refusal::new(
    "does_not_fit.color_run",
    "That run goes on only with the next number in its own colour.",
);
const RUN_COMPLETE: Refusal = Refusal::new("does_not_fit.complete", "That run is complete.");

pub const SWAPS_OFF: Refusal =
    Refusal::new("swaps_off", "At this table, a wild stays where it was laid.");
pub const NO_WILD_TO_SWAP: Refusal =
    Refusal::new("no_wild_to_swap", "No wild in that group stands for this card.");

pub const TARGET_NEEDED: Refusal = Refusal::new("target_needed", "Choose whom to skip.");
pub const BAD_TARGET: Refusal = Refusal::new("bad_target", "You cannot skip that player now.");

pub fn too_small(Need { kind, size }: Need) -> Refusal {
    match kind {
        Kind::Set => refusal!(
            "group_too_small.set",
            "It takes at least {size} cards to make a set of {size}.",
            size
        ),
        Kind::Even | Kind::Odd => {
            refusal!("group_too_small.parity", "That group takes at least {size} cards.", size)
        }
        Kind::Run | Kind::ColorRun => refusal!(
            "group_too_small.run",
            "It takes at least {size} cards to make a run of {size}.",
            size
        ),
        Kind::Color => refusal!(
            "group_too_small.color",
            "It takes at least {size} cards to make {size} of one colour.",
            size
        ),
    }
}

pub fn incomplete(level: Level) -> Refusal {
    let (level, needs) = (level.number, level.needs);
    refusal!("wrong_groups", "Level {level} is {needs}, laid down all at once.", level, needs)
}

pub fn does_not_fit(shape: Shape) -> Refusal {
    let one_way =
        |next: u8| refusal!("does_not_fit.one_end", "That run goes on with {next}.", next);
    match shape {
        Shape::Set { number } => {
            refusal!("does_not_fit.set", "That set takes only {number}s and wilds.", number)
        }
        Shape::Color { .. } => OTHER_COLOR,
        Shape::Even => ONLY_EVEN,
        Shape::Odd => ONLY_ODD,
        Shape::Run { low: 1, high: HIGHEST, .. } => RUN_COMPLETE,
        Shape::Run { color: Some(_), .. } => COLOR_RUN,
        Shape::Run { low: 1, high, .. } => one_way(high + 1),
        Shape::Run { low, high: HIGHEST, .. } => one_way(low - 1),
        Shape::Run { low, high, .. } => {
            let (below, above) = (low - 1, high + 1);
            refusal!("does_not_fit.run", "That run goes on with {below} or {above}.", below, above)
        }
    }
}
