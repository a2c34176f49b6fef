use std::fmt::Debug;

use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Control, Screen, Step};
use crate::{Rng, Tile};

/// The rules of a game, implemented on its state. Players are numbered from 0, clockwise.
///
/// A match is rounds. Each begins with [`deal`](Self::deal) and ends when nobody has an action. Parlor
/// then shows the scores, and either waits for everyone to be ready or names the winners.
pub trait SimpleGame: Clone + PartialEq + Debug + Send + Sync + 'static {
    /// Its names, and how many play.
    const TILE: Tile;

    /// House rules: a struct of `bool`s, whole numbers and plain enums, or [`NoSettings`](super::NoSettings).
    type Settings: Clone + Debug + Default + Serialize + DeserializeOwned + JsonSchema + Send + Sync;
    /// Something a player does.
    type Action: Clone + Debug + PartialEq + Serialize + DeserializeOwned + JsonSchema + Send + Sync;

    /// The state before the first deal.
    fn new(settings: &Self::Settings, players: usize) -> Self;

    /// Begins a round.
    fn deal(&mut self, step: &mut Step);

    /// All that `player` may do now, or nothing if the game is not waiting for them. Several players
    /// may have actions at once. Always taking the first must bring the match to an end.
    fn actions(&self, player: usize) -> Vec<Self::Action>;

    /// Carries out one of [`actions`](Self::actions). Parlor has refused anything else.
    fn act(&mut self, player: usize, action: &Self::Action, step: &mut Step);

    /// Their points in the match so far, which everyone sees.
    fn score(&self, player: usize) -> i32;

    /// Whether the round that has just ended was the last. By default there is only one.
    fn is_over(&self) -> bool {
        true
    }

    /// Puts on the screen what its viewer may see.
    fn show(&self, screen: &mut Screen);

    /// How a player takes an action: by a button, or by tapping cards.
    fn control(&self, action: &Self::Action) -> Control;

    /// A state that `viewer` could not tell from this one, with all that is hidden from them dealt again.
    /// With no secrets, that is a clone. Bots that can do this look ahead, and the kit finds leaks by it.
    fn redealt(&self, _viewer: Option<usize>, _rng: &mut Rng) -> Option<Self> {
        None
    }

    /// Whether `action` may be taken back. It may not if it shows anyone what its player could not see.
    /// One that ends a round or draws from the step's generator never is, whatever this says.
    fn can_take_back(&self, _action: &Self::Action) -> bool {
        false
    }

    /// A sensible one of `actions`, for bots. It is only asked of a [`redealt`](Self::redealt) state, so it cannot cheat.
    fn rule_of_thumb(&self, _player: usize, _actions: &[Self::Action]) -> Option<Self::Action> {
        None
    }

    /// Checks the game's own invariants for the kit, such as that no card is lost.
    fn audit(&self) -> Result<(), String> {
        Ok(())
    }
}
