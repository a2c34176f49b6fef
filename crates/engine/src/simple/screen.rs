//! What a game asks the shared screen to show.

use schemars::JsonSchema;
use serde::Serialize;

use super::{Card, Face, Text};
use crate::Seat;

/// One viewer's picture of the table, which [`show`](super::SimpleGame::show) fills in.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "simple/"))]
pub struct Screen {
    #[serde(skip)]
    viewer: Option<usize>,
    prompt: Text,
    hint: Text,
    goal: Text,
    pub(super) zones: Vec<Zone>,
    /// By seat.
    notes: Vec<Text>,
}

/// Some cards that lie together: in front of a seat, or else in the middle.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "simple/"))]
pub struct Zone {
    pub(super) seat: Option<Seat>,
    label: Text,
    pub(super) cards: Vec<Card>,
}

impl Screen {
    pub(super) fn blank(viewer: Option<usize>, players: usize) -> Self {
        let (text, notes) = (Text::default, vec![Text::default(); players]);
        Self { viewer, prompt: text(), hint: text(), goal: text(), zones: Vec::new(), notes }
    }

    /// The player who is looking. A TV and a spectator have none.
    pub fn viewer(&self) -> Option<usize> {
        self.viewer
    }

    /// The headline. Without one, it says whose turn it is, or that the round is over.
    pub fn prompt(&mut self, text: impl Into<Text>) {
        self.prompt = text.into();
    }

    /// A smaller line for the player whose turn it is. It is also the answer to a tap on a card that cannot be played.
    pub fn hint(&mut self, text: impl Into<Text>) {
        self.hint = text.into();
    }

    /// What wins, in a sentence, for beside the scores.
    pub fn goal(&mut self, text: impl Into<Text>) {
        self.goal = text.into();
    }

    /// A word or two under a player's name.
    pub fn note(&mut self, player: usize, text: impl Into<Text>) {
        self.notes[player] = text.into();
    }

    /// A player's own cards or dice. Everyone else sees only how many there are.
    pub fn hand(&mut self, player: usize, cards: impl IntoIterator<Item: Into<Card>>) {
        let is_own = self.viewer == Some(player);
        let cards = cards.into_iter().map(Into::into);
        self.in_front_of(player, "", cards.map(|card| if is_own { card } else { card.hidden() }));
    }

    /// Cards in front of a player that everyone sees. The label may be empty.
    pub fn in_front_of(
        &mut self,
        player: usize,
        label: impl Into<Text>,
        cards: impl IntoIterator<Item: Into<Card>>,
    ) {
        self.add(Some(Seat::at(player)), label.into(), cards);
    }

    /// A row of cards in the middle of the table. The label may be empty.
    pub fn middle(&mut self, label: impl Into<Text>, cards: impl IntoIterator<Item: Into<Card>>) {
        self.add(None, label.into(), cards);
    }

    fn add(&mut self, seat: Option<Seat>, label: Text, cards: impl IntoIterator<Item: Into<Card>>) {
        self.zones.push(Zone { seat, label, cards: cards.into_iter().map(Into::into).collect() });
    }
}

/// How a player takes one action.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "simple/"))]
pub struct Control {
    label: Text,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub(super) cards: Vec<Face>,
    /// Each is a question and this action's answer to it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    choices: Vec<(Text, String)>,
}

impl Control {
    /// A button. Its label also names the action in a hint.
    pub fn button(label: impl Into<Text>) -> Self {
        Self { label: label.into(), cards: Vec::new(), choices: Vec::new() }
    }

    /// Cards on the screen that are picked before the button. One card that does one thing needs only a tap.
    pub fn cards(label: impl Into<Text>, cards: impl IntoIterator<Item: Into<Face>>) -> Self {
        Self { cards: cards.into_iter().map(Into::into).collect(), ..Self::button(label) }
    }

    /// Makes one button of all the actions that have this label, with a dial for each question.
    #[must_use]
    pub fn choice(mut self, question: impl Into<Text>, answer: impl ToString) -> Self {
        self.choices.push((question.into(), answer.to_string()));
        self
    }
}
