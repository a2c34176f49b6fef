//! Parlor's games. Each folder holds one game's rules, view and bots.

pub mod conversation;
pub mod hearts;
pub mod level10;
mod rounds;
pub mod scenarios;
mod switch;
pub mod translations;
pub mod uno;

use parlor_engine::{Catalog, Listing, simple};

pub use switch::Switch;

/// Every game that Parlor offers, under every rules version that a stored match may need.
pub fn catalog() -> Catalog {
    std::sync::LazyLock::force(&conversation::content::CONTENT);
    Catalog::new([
        Listing::<level10::Level10, level10::Level10Bot>::of(),
        Listing::<uno::Classic, uno::UnoBot>::of(),
        Listing::<uno::Flip, uno::UnoBot>::of(),
        Listing::<conversation::Conversation, conversation::ConversationBot>::of(),
        Listing::<scenarios::Scenarios, scenarios::Guesser>::of(),
        simple::listing::<hearts::Hearts>(),
    ])
}
