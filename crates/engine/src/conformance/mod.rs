//! Checks that a game keeps the promises of [`Game`], by playing it.
//!
//! For every player count and preset, [`check`] plays seeded matches in several styles, and
//! requires all along that:
//!
//! - the match ends, and the game's own [`Audit::audit`] passes after every entry;
//! - an awaited seat has an action, and every offered action is accepted and survives JSON;
//! - a refusal changes nothing;
//! - replaying the log gives the same state;
//! - redealing what a viewer cannot see changes nothing that they receive, though it does change
//!   the state;
//! - a move that can be taken back, and all since, would have looked the same with another deck,
//!   and taking it back gives everyone the view that they had.

mod checks;
mod trial;

use crate::{Bot, Game, Rng, Viewer};
use trial::{Style, Trial};

/// What a game tells the kit about itself.
pub trait Audit: Game {
    /// Whether anything is ever hidden from a player. If so, a [`redeal`](Self::redeal) that never
    /// changes the state fails, since no leak could then be found.
    const HAS_SECRETS: bool = true;

    /// The settings to check. Between them they should turn on every option.
    fn presets(rng: &mut Rng) -> Vec<Self::Settings>;

    /// Checks the game's own invariants, such as that no card is lost or doubled.
    fn audit(&self) -> Result<(), String>;

    /// Deals again everything that `viewer` cannot see.
    fn redeal(&mut self, viewer: Viewer, rng: &mut Rng);

    /// Deals again what no player can see, such as the deck. A game with
    /// [`TakeBacks`](crate::optional::TakeBacks) needs it.
    fn reshuffle(&mut self, _rng: &mut Rng) {}

    /// Whether the other players learn nothing of the hidden cards from seeing `action` taken.
    fn is_discreet(&self, action: &Self::Action) -> bool;
}

/// A broken promise, with what it takes to find it again.
#[derive(Debug, thiserror::Error)]
#[error("{game}, {trial}, after {entries} entries: {problem}")]
#[non_exhaustive]
pub struct Violation {
    /// The game's id.
    pub game: &'static str,
    /// The match being played.
    pub trial: String,
    /// How far it had got.
    pub entries: u64,
    /// What went wrong.
    pub problem: String,
}

/// Runs the whole kit over `G`, with `B` as its bot.
pub fn check<G: Audit, B: Bot<G>>() -> Result<(), Violation> {
    let (mut number, mut has_redealt) = (0, false);
    for settings in G::presets(&mut Rng::new(crate::Seed::numbered(0, 0))) {
        for players in G::players(&settings) {
            for style in Style::ALL {
                number += 1;
                let trial = Trial::<G> { settings: settings.clone(), players, style, number };
                has_redealt |= trial.run::<B>()?;
            }
        }
    }
    if G::HAS_SECRETS && !has_redealt {
        let problem = "redeal never changes the state, so secrecy has not been checked".into();
        return Err(Violation {
            game: G::ABOUT.id,
            trial: "every trial".into(),
            entries: 0,
            problem,
        });
    }
    Ok(())
}
