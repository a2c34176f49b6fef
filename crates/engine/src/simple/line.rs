//! What happened, in words.

use schemars::JsonSchema;
use serde::Serialize;

use super::Text;
use crate::{Audience, Seat};

/// The generator, and a place to say what happened.
pub type Step<'a> = crate::Step<'a, Line>;

/// A sentence about something that happened.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "simple/", optional_fields))]
pub struct Line {
    text: Text,
    #[serde(skip_serializing_if = "Option::is_none")]
    seat: Option<Seat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sound: Option<Sound>,
    #[serde(skip_serializing_if = "Option::is_none")]
    splash: Option<Text>,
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
    pub fn new(text: impl Into<Text>) -> Self {
        Self { text: text.into(), seat: None, sound: None, splash: None }
    }

    /// A player's name and then `deed`, such as "drew a card.", with the sound of a card. A message
    /// is a whole sentence, and gets the player as `$name`.
    pub fn by(player: usize, deed: impl Into<Text>) -> Self {
        let text = match deed.into() {
            Text::Plain(deed) => Text::from(format!("{{{player}}} {deed}")),
            Text::Message(message) => message.naming("name", player).into(),
        };
        Self { seat: Some(Seat::at(player)), ..Self::new(text) }.sound(Sound::Card)
    }

    /// With this sound.
    #[must_use]
    pub fn sound(self, sound: Sound) -> Self {
        Self { sound: Some(sound), ..self }
    }

    /// With a word or two in big letters over the table.
    #[must_use]
    pub fn splash(self, words: impl Into<Text>) -> Self {
        Self { splash: Some(words.into()), ..self }
    }
}

impl Step<'_> {
    /// Tells one player a secret. [`announce`](Self::announce) tells everyone.
    pub fn whisper(&mut self, player: usize, line: Line) {
        self.tell(Audience::Only(Seat::at(player)), line);
    }
}
