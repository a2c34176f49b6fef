//! The refusals that are Uno's own.

use parlor_engine::Refusal;

pub use crate::rounds::{ALREADY_READY, ROUND_NOT_OVER, ROUND_OVER};

pub const NO_MATCH: Refusal =
    Refusal::new("no_match", "That card does not match the colour, number or symbol.");
pub const DISHONEST: Refusal = Refusal::new(
    "holding_color",
    "You cannot play that wild while you hold a card of the colour in play.",
);
pub const CANNOT_STACK: Refusal =
    Refusal::new("cannot_stack", "That card does not stack on this penalty.");
pub const NOT_THE_DRAWN_CARD: Refusal =
    Refusal::new("only_drawn_card", "After drawing, you may play only the card you drew.");
pub const COLOR_NEEDED: Refusal = Refusal::new("color_needed", "Name a colour with your wild.");
pub const OTHER_SIDES_COLOR: Refusal =
    Refusal::new("bad_color.other_side", "That colour is not on this side of the cards.");
pub const NOT_A_WILD: Refusal =
    Refusal::new("bad_color.not_a_wild", "Only a wild can name a colour.");
pub const TARGET_NEEDED: Refusal =
    Refusal::new("target_needed.swap", "Choose whom to swap hands with.");
pub const BAD_TARGET: Refusal =
    Refusal::new("bad_target.swap", "You cannot swap with that player.");

pub const JUMP_IN_OFF: Refusal =
    Refusal::new("jump_in_off", "There is no jumping in at this table.");
pub const JUMP_TOO_LATE: Refusal = Refusal::new("jump_too_late", "Too late to jump in.");
pub const NOT_IDENTICAL: Refusal =
    Refusal::new("not_identical", "To jump in, you need exactly the card that was just played.");

pub const CHOOSE_FIRST: Refusal = Refusal::new("choose_color", "Name a colour first.");
pub const NOTHING_TO_CHOOSE: Refusal =
    Refusal::new("nothing_to_choose", "The colour is set already.");
pub const PENALTY_PENDING: Refusal = Refusal::new("penalty_pending", "Answer the penalty first.");
pub const NO_PENALTY: Refusal = Refusal::new("no_penalty", "There is no penalty to take.");
pub const CANNOT_CHALLENGE: Refusal =
    Refusal::new("cannot_challenge", "There is nothing that you can challenge.");
pub const ALREADY_DRAWN: Refusal =
    Refusal::new("already_drawn.play_or_pass", "You have drawn. Play it or pass.");
pub const NOTHING_TO_DRAW: Refusal =
    Refusal::new("empty_pile.deck", "There are no cards left to draw.");
pub const DRAW_FIRST: Refusal = Refusal::new("draw_first.or_play", "Play a card, or draw one.");
pub const MUST_PLAY: Refusal = Refusal::new("must_play", "You have a card to play, so you must.");

pub const TOO_MANY_TO_CALL: Refusal =
    Refusal::new("too_many_cards", "Call UNO when you have one or two cards.");
pub const ALREADY_CALLED: Refusal = Refusal::new("already_called", "You have called UNO already.");
pub const CATCH_LOCKED: Refusal =
    Refusal::new("catch_locked", "You missed a catch. Wait three seconds to try again.");
pub const FLIPPED_SINCE: Refusal = Refusal::new(
    "cannot_take_back.flip",
    "It is too late to take that back: the cards have been flipped.",
);
pub const SWAPPED_SINCE: Refusal = Refusal::new(
    "cannot_take_back.swap",
    "It is too late to take that back: hands have been swapped.",
);
pub const CHALLENGED_SINCE: Refusal = Refusal::new(
    "cannot_take_back.challenge",
    "It is too late to take that back: a challenge has shown a hand.",
);
