//! Parlor's server: the HTTP and WebSocket interface to tables, profiles and teams, on one node or several.
//!
//! Each folder uses only those before it: `options`, `addresses`, `limits`, `metrics`, `cluster`,
//! `directory`, `accounts`, `sharing`, `domain`, `app`, `ops`, `net`, `api`.

mod accounts;
mod addresses;
mod api;
mod app;
mod cluster;
mod directory;
mod domain;
mod exports;
mod limits;
mod metrics;
mod net;
mod ops;
mod options;
mod server;
mod sharing;

pub use accounts::passes::operator_link;
pub use addresses::Reach;
pub use net::listener::Stream;
pub use options::{
    AdminSecret, Asset, Assets, Ceilings, Certificate, CertificateError, Domain, Options, Push,
    Timings,
};
pub use parlor_scenarios::writing::{Model, USUAL_BUDGET};
pub use parlor_table::{Relays, Timings as TableTimings};
pub use server::{Census, Server};
