//! A table over the weeks: its evenings, its game nights and its standings.

mod evenings;
pub mod nights;
mod recap;
pub mod standings;
mod tally;
