//! Where this server can be reached, and whom a request has come from.

mod arrival;
mod network;
mod proxy;
mod reach;

pub use arrival::{Arrival, Source};
pub use proxy::{ProxyFault, ProxyFaults};
pub use reach::{Reach, address_for_nodes};
