//! What belongs to a person away from any table: their teams, their history and their notifications.

pub mod erasure;
pub mod history;
pub mod passes;
pub mod push;
pub mod teams;
