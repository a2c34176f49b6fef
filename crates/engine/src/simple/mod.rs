//! A game in one file. [`SimpleGame`] asks for the rules alone, and brings a screen, a form for the
//! house rules, bots and a test. `docs/adding-a-game.md` is the guide.

mod adapter;
mod bot;
mod cards;
mod check;
mod house_rules;
mod line;
mod rules;
mod screen;
mod text;
mod view;

use std::sync::Arc;

use crate::{AnyGame, Listing};

pub use adapter::{Action, Adapter};
pub use bot::Searcher;
pub use cards::{Card, Face, Hue, PlayingCard, Suit};
pub use check::check;
pub use house_rules::NoSettings;
pub use line::{Line, Sound, Step};
pub use rules::SimpleGame;
pub use screen::{Control, Screen};
pub use text::{Argument, Message, Text, name, say};
pub use view::View;

/// A game's line in a [`Catalog`](crate::Catalog).
pub fn listing<G: SimpleGame>() -> Arc<dyn AnyGame> {
    Listing::<Adapter<G>, Searcher>::of()
}

/// All that a game's file needs.
pub mod prelude {
    pub use super::{
        Card, Control, Face, Hue, Line, NoSettings, PlayingCard, Screen, SimpleGame, Sound, Step,
        Suit, Text, check, listing, name, say,
    };
    pub use crate::{Rng, Tile};
}
