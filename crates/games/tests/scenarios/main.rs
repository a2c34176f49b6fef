//! Scenarios' content: the built-in library, and the reading of packs.

mod library;
mod packs;
