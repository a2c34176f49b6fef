//! Parlor's games. Each folder holds one game's rules, view and bots.

pub mod level10;
mod rounds;
mod switch;
pub mod uno;

use parlor_engine::{Catalog, Listing};

pub use switch::Switch;

/// Every game that Parlor offers, under every rules version that a stored match may need.
pub fn catalog() -> Catalog {
    Catalog::new([
        Listing::<level10::Level10>::of(),
        Listing::<uno::Classic>::of(),
        Listing::<uno::Flip>::of(),
    ])
}
