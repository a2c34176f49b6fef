//! Parlor's server: profiles, tables, and the HTTP and WebSocket interface to them.
//!
//! It is given a catalog and names no game. A move takes one path: from a socket to its table's
//! task, where it is checked, applied and committed, and only then shown to each viewer.

mod address;
mod app;
mod code;
mod entropy;
mod http;
mod limits;
mod name;
mod options;
mod outbox;
mod protocol;
mod refusals;
mod registry;
mod server;
mod socket;
mod table;

pub use address::Reach;
pub use http::{Asset, Assets};
pub use options::{Options, Timings};
pub use server::{Census, Server};
