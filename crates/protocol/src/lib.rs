//! What goes over the wire. The client's types and the schemas are generated from these;
//! `docs/protocol.md` is the guide.

#![allow(
    missing_docs,
    reason = "each comment goes into the schemas, so only what needs one has one"
)]

mod admin;
mod code;
mod commands;
mod devices;
mod games;
mod history;
pub mod json;
mod key;
mod languages;
mod messages;
pub mod name;
mod operator;
pub mod refusals;
mod regulars;
mod routes;
mod standings;
mod teams;
mod voice;

pub use admin::*;
pub use code::Code;
pub use commands::ToServer;
pub use devices::*;
pub use games::*;
pub use history::*;
pub use key::PersonalKey;
pub use languages::*;
pub use messages::*;
pub use operator::*;
pub use regulars::*;
pub use routes::*;
pub use standings::*;
pub use teams::*;
pub use voice::*;
