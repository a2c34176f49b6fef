//! What a simple game writes on the screen: plain words, or a message that each player reads in their own language.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use super::{Face, PlayingCard};
use crate::Seat;

/// Any string is one. In it, `{2}` stands for the name of seat 2.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(untagged)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "simple/"))]
pub enum Text {
    /// The same for everyone.
    Plain(String),
    /// One of the game's [`words`](crate::Tile::words).
    Message(Message),
}

/// A message's id, and what fills its blanks.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "simple/"))]
pub struct Message {
    id: &'static str,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    args: BTreeMap<&'static str, Argument>,
}

/// What fills a blank. A player is shown as their name, and a card as its name in the reader's language.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(untagged)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "simple/"))]
#[allow(missing_docs)]
pub enum Argument {
    Number(i32),
    Word(&'static str),
    Player { seat: Seat },
    Card { face: Face },
}

/// Stands for a player's name in a plain text. Rules never learn who is playing.
pub fn name(player: usize) -> String {
    format!("{{{player}}}")
}

/// The message that has this id in the game's [`words`](crate::Tile::words).
pub fn say(id: &'static str) -> Message {
    Message { id, args: BTreeMap::new() }
}

impl Message {
    /// Fills a blank with a number, a card, or a word for the message to choose by.
    #[must_use]
    pub fn with(mut self, blank: &'static str, value: impl Into<Argument>) -> Self {
        self.args.insert(blank, value.into());
        self
    }

    /// Fills a blank with a player's name.
    #[must_use]
    pub fn naming(self, blank: &'static str, player: usize) -> Self {
        self.with(blank, Argument::Player { seat: Seat::at(player) })
    }
}

impl Default for Text {
    fn default() -> Self {
        Self::Plain(String::new())
    }
}

impl From<String> for Text {
    fn from(words: String) -> Self {
        Self::Plain(words)
    }
}

impl From<&str> for Text {
    fn from(words: &str) -> Self {
        Self::Plain(words.into())
    }
}

impl From<Message> for Text {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<i32> for Argument {
    fn from(number: i32) -> Self {
        Self::Number(number)
    }
}

impl From<&'static str> for Argument {
    fn from(word: &'static str) -> Self {
        Self::Word(word)
    }
}

impl From<Face> for Argument {
    fn from(face: Face) -> Self {
        Self::Card { face }
    }
}

impl From<PlayingCard> for Argument {
    fn from(card: PlayingCard) -> Self {
        Face::from(card).into()
    }
}
