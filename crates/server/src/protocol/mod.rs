//! What goes over the wire. The client's types and the schemas are generated from these;
//! `docs/protocol.md` is the guide.

mod admin;
mod devices;
mod history;
mod messages;
mod routes;
mod teams;
mod voice;

pub use admin::*;
pub use devices::*;
pub use history::*;
pub use messages::*;
pub use routes::*;
pub use teams::*;
pub use voice::*;
