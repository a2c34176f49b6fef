//! What Scenarios needs beyond its rules: contexts, content fitted to them, a group's own dilemmas,
//! a model that drafts more, past rounds, and the routes to all of those.
//!
//! A table comes here as an [`Extension`](parlor_table::Extension), when it is created and when a match
//! starts.

#![allow(missing_docs, reason = "only the server uses it")]

mod bodies;
pub mod contexts;
pub mod dilemmas;
mod house_rules;
mod insight;
mod preparation;
mod preview;
pub mod rounds;
mod routes;
mod shelf;
pub mod writing;

use std::sync::Arc;
use std::time::Duration;

use parlor_engine::{Refusal, Seed};
use parlor_games::scenarios::Library;
use parlor_store::Store;
use parlor_table::storage::{self, LongReads};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::writing::{Nodes, Writer};

pub use routes::routes;

/// Scenarios' part of a server.
pub struct Service {
    pub store: Arc<dyn Store>,
    pub long_reads: LongReads,
    pub library: Library,
    pub writer: Writer,
    /// Unless the server is alone.
    pub nodes: Option<Arc<dyn Nodes>>,
    /// How long to leave a busy model that does not say.
    pub retry: Duration,
    /// For tests: picks content by this seed, and not by the table's own.
    pub fixed_seed: Option<Seed>,
}

/// Reads JSON that this crate stored.
fn stored<T: DeserializeOwned>(json: &Value) -> Result<T, Refusal> {
    T::deserialize(json).map_err(|error| storage::unavailable(error.into()))
}
