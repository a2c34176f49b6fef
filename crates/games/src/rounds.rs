//! Refusals shared by games that are played in rounds, with a pause between them.

use parlor_engine::Refusal;

pub const ROUND_OVER: Refusal = Refusal::new("round_over", "This round is over.");
pub const ROUND_NOT_OVER: Refusal = Refusal::new("round_not_over", "The round is not over yet.");
pub const ALREADY_READY: Refusal = Refusal::new("already_ready", "You are ready already.");
