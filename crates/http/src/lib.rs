//! What routes share: who is calling, what they sent, and how to answer. With these, a game's own crate
//! can have routes without knowing the server.

#![allow(missing_docs, reason = "only the server and its games use it")]

mod backend;
pub mod cookie;
mod failure;
pub mod identity;
pub mod input;
pub mod openapi;
pub mod output;
pub mod permission;
pub mod spreadsheet;
pub mod teams;

pub use backend::Backend;
pub use failure::{Failure, Reply};
