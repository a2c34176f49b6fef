//! What happened, in words.

use schemars::JsonSchema;
use serde::Serialize;

use crate::{Audience, Seat};

/// The generator, and a place to say what happened.
pub type Step<'a> = crate::Step<'a, Line>;

/// Stands for a player's name in any text. Rules never learn who is playing.
pub fn name(player: usize) -> String {
    format!("{{{player}}}")
}

/// A sentence about something that happened. In its `text`, `{2}` stands for the name of seat 2.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "simple/", optional_fields))]
pub struct Line {
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    seat: Option<Seat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sound: Option<Sound>,
    #[serde(skip_serializing_if = "Option::is_none")]
    splash: Option<String>,
}

/// One of Parlor's sounds. Each has its own vibration.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "simple/"))]
#[non_exhaustive]
pub enum Sound {
    /// A card put down.
    Card,
    /// Cards sliding.
    Draw,
    /// A deal.
    Deal,
    /// Something gained.
    Added,
    /// Something lost.
    Penalty,
    /// A bold call.
    Call,
    /// Someone is found out.
    Catch,
    /// A secret is shown.
    Reveal,
    /// A triumph.
    Level,
    /// The end of a round.
    Round,
}

impl Line {
    /// A sentence about the whole table.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), seat: None, sound: None, splash: None }
    }

    /// A player's name and then `deed`, such as "drew a card.", with the sound of a card.
    pub fn by(player: usize, deed: impl AsRef<str>) -> Self {
        let text = format!("{{{player}}} {}", deed.as_ref());
        Self { seat: Some(Seat::at(player)), ..Self::new(text) }.sound(Sound::Card)
    }

    /// With this sound.
    #[must_use]
    pub fn sound(self, sound: Sound) -> Self {
        Self { sound: Some(sound), ..self }
    }

    /// With a word or two in big letters over the table.
    #[must_use]
    pub fn splash(self, words: impl Into<String>) -> Self {
        Self { splash: Some(words.into()), ..self }
    }
}

impl Step<'_> {
    /// Tells one player a secret. [`announce`](Self::announce) tells everyone.
    pub fn whisper(&mut self, player: usize, line: Line) {
        self.tell(Audience::Only(Seat::at(player)), line);
    }
}
