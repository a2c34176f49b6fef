//! Turn-based games as pure, replayable rules with hidden information.
//!
//! A game implements [`Game`]: functions over a state, with no I/O, clock or global generator.
//! A [`Match`] runs those rules from a [`Setup`], one [`Entry`] at a time, so a setup and a list
//! of entries are all it takes to bring a match back. A [`Listing`] wraps a game as an
//! [`AnyGame`], which lets a server host it through JSON without naming it, and the
//! [`conformance`] kit checks that it keeps the promises such a server relies on.
//!
//! Most games need only [`simple`], which asks for less and brings a screen and a bot.
//!
//! # A whole game
//!
//! ```
#![doc = include_str!("../examples/nim.rs")]
//! ```
//!
//! # Features
//!
//! `typescript` derives descriptions of the types that reach a client.

mod about;
mod allowance;
mod bot;
mod catalog;
mod checkpoints;
pub mod conformance;
mod game;
mod hosted;
mod json;
mod lifespan;
mod lineup;
mod log;
mod news;
pub mod optional;
mod outcome;
mod recent;
mod refusal;
mod report;
mod rng;
mod running;
mod schemas;
mod seat;
mod seated_bots;
pub mod simple;
mod simulation;
mod speech;
mod step;
mod terms;
mod thinking;
mod tile;
mod time;
pub mod transcript;
mod view_writer;
mod waits;

mod sealed {
    /// Keeps a trait to this crate's own types, so that it can gain methods.
    pub trait Sealed {}
}

pub use about::About;
pub use bot::{Bot, Intent, RandomBot, Sight, Skill, Timing};
pub use catalog::{AnyGame, Catalog, Listing, Simulator};
pub use game::Game;
pub use hosted::{AnyMatch, ViewParts};
pub use lifespan::Lifespan;
pub use lineup::{Lineup, Partnership, Seating};
pub use log::{Entry, Move, Setup};
pub use news::{Attendance, News};
pub use outcome::Outcome;
pub use refusal::Refusal;
pub use report::{Quotation, Report};
pub use rng::{Rng, Seed};
pub use running::Match;
pub use schemas::Schemas;
pub use seat::{MAX_SEATS, PerSeat, Seat, SeatSet, Viewer};
pub use simulation::{Played, Simulation};
pub use speech::Speech;
pub use step::{Audience, Step};
pub use terms::Terms;
pub use thinking::{BotMove, Thinking};
pub use tile::{Guide, Tile};
pub use time::Time;
pub use view_writer::ViewWriter;
