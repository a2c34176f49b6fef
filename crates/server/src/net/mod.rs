//! Connections: accepting them, WebSockets, and calls from other nodes.

pub mod listener;
mod nodes;
mod shared_stream;
pub mod socket;
mod sound;
pub mod tunnel;
mod wire;

pub use wire::Wire;
