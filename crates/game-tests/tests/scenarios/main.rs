//! Scenarios: its content, its rules and its figures.

mod attendance;
mod dealing;
mod insight;
mod library;
mod packs;
mod rounds;
mod solo;
mod table;
mod tales;
mod translations;
