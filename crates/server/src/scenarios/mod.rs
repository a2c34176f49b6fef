//! What Scenarios needs beyond a table: contexts, content fitted to them, and past rounds.
//!
//! A table comes here when it is created and when a match starts, never in the path of a move.

pub mod contexts;
pub mod rounds;
pub mod shelf;
pub mod staging;
pub mod writing;

use parlor_engine::Refusal;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::refusals;

/// Reads JSON that this module stored.
fn stored<T: DeserializeOwned>(json: &Value) -> Result<T, Refusal> {
    T::deserialize(json).map_err(|error| refusals::unavailable(error.into()))
}
