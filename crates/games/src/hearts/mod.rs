//! Hearts, for three to five. It is a [`SimpleGame`], and uses nothing that a game outside Parlor cannot.
//!
//! Follow suit, and try not to win tricks that hold hearts or the queen of spades, unless you can win
//! them all. `docs/rules/hearts.md` is the full book. Its words are with Parlor's own, in `web/locales`.

mod redeal;
mod screen;
mod settings;
mod state;
mod thumb;

use parlor_engine::simple::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use settings::{Moon, Passing, Settings};
pub use state::Hearts;

/// Something a player does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Picks three cards to pass, in the order of the hand.
    Pass([PlayingCard; 3]),
    /// Plays a card to the trick.
    Play(PlayingCard),
}

impl SimpleGame for Hearts {
    const TILE: Tile =
        Tile::new("hearts", "Hearts", 3..=5).minutes(40).art(&["AH", "QS", "KH"]).lowest_wins();

    type Settings = Settings;
    type Action = Action;

    fn new(settings: &Settings, players: usize) -> Self {
        Self::undealt(*settings, players)
    }

    fn deal(&mut self, step: &mut Step) {
        let mut deck = state::deck(self.players());
        step.rng.shuffle(&mut deck);
        self.begin(deck.chunks(deck.len() / self.players()).map(<[_]>::to_vec).collect());
    }

    fn actions(&self, player: usize) -> Vec<Action> {
        match self.is_passing {
            true => self.passes(player).map(Action::Pass).collect(),
            false => self.playable(player).map(Action::Play).collect(),
        }
    }

    fn act(&mut self, player: usize, action: &Action, step: &mut Step) {
        match *action {
            Action::Pass(cards) => self.pass(player, cards, step),
            Action::Play(card) => self.play(player, card, step),
        }
    }

    fn score(&self, player: usize) -> i32 {
        self.scores[player]
    }

    fn is_over(&self) -> bool {
        self.scores.iter().any(|&score| score >= self.settings.target.into())
    }

    fn show(&self, screen: &mut Screen) {
        screen::show(self, screen);
    }

    fn control(&self, action: &Action) -> Control {
        match *action {
            Action::Pass(cards) => Control::cards(say("hearts-pass"), cards),
            Action::Play(card) => Control::cards(say("hearts-play"), [card]),
        }
    }

    fn redealt(&self, viewer: Option<usize>, rng: &mut Rng) -> Option<Self> {
        Some(redeal::redealt(self, viewer, rng))
    }

    fn can_take_back(&self, action: &Action) -> bool {
        matches!(action, Action::Play(_))
    }

    fn rule_of_thumb(&self, player: usize, actions: &[Action]) -> Option<Action> {
        thumb::choose(self, player, actions)
    }

    fn audit(&self) -> Result<(), String> {
        let mut cards: Vec<_> = self.hands.concat().into_iter().chain(self.played()).collect();
        cards.sort();
        if cards == state::deck(self.players()) {
            Ok(())
        } else {
            Err("a card is lost or doubled".into())
        }
    }
}
