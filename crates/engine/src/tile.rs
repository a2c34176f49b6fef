use std::ops::RangeInclusive;

use schemars::{JsonSchema, Schema};
use serde::Serialize;
use serde_json::Value;

use crate::MAX_SEATS;

/// How a [`simple`](crate::simple) game is named and introduced.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "engine/"))]
pub struct Tile {
    pub(crate) id: &'static str,
    pub(crate) name: &'static str,
    pub(crate) players: [usize; 2],
    tagline: &'static str,
    minutes: u16,
    art: &'static [&'static str],
    has_words: bool,
    #[serde(skip)]
    words: &'static [(&'static str, &'static str)],
    #[serde(skip)]
    pub(crate) how_to_play: &'static str,
    #[serde(skip)]
    pub(crate) lowest_wins: bool,
    #[serde(skip)]
    pub(crate) rules_version: u32,
}

impl Tile {
    /// `id` names it in links and storage, so it must never change.
    ///
    /// # Panics
    /// While compiling, if `id` is not lower-case letters, digits and hyphens, or `players` is not within 1 to 16.
    pub const fn new(id: &'static str, name: &'static str, players: RangeInclusive<usize>) -> Self {
        let (mut rest, fewest, most) = (id.as_bytes(), *players.start(), *players.end());
        while let [b'a'..=b'z' | b'0'..=b'9' | b'-', others @ ..] = rest {
            rest = others;
        }
        assert!(
            rest.is_empty() && !id.is_empty(),
            "an id is lower-case letters, digits and hyphens"
        );
        assert!(1 <= fewest && fewest <= most && most <= MAX_SEATS, "a game seats from 1 to 16");
        Self {
            id,
            name,
            players: [fewest, most],
            tagline: "",
            minutes: 10,
            art: &["back", "back"],
            has_words: false,
            words: &[],
            how_to_play: "",
            lowest_wins: false,
            rules_version: 1,
        }
    }

    /// Three or four words for under its name.
    pub const fn tagline(self, tagline: &'static str) -> Self {
        Self { tagline, ..self }
    }

    /// About how long a match takes.
    pub const fn minutes(self, minutes: u16) -> Self {
        Self { minutes, ..self }
    }

    /// Two or three cards to picture it by, each written as a [`Face`](crate::simple::Face) is.
    pub const fn art(self, art: &'static [&'static str]) -> Self {
        Self { art, ..self }
    }

    /// The rules for a first-time player. Each line is a paragraph, or a heading if it starts with `# `.
    pub const fn how_to_play(self, how_to_play: &'static str) -> Self {
        Self { how_to_play, ..self }
    }

    /// Its messages, as the tag of each language and a Fluent file. Each id begins with the game's.
    /// Someone whose language is not among them reads the first.
    pub const fn words(self, words: &'static [(&'static str, &'static str)]) -> Self {
        Self { words, has_words: !words.is_empty(), ..self }
    }

    /// The file of [`words`](Self::words) for a reader of this language.
    pub fn words_in(&self, language: &str) -> Option<&'static str> {
        let is_theirs = |(tag, _): &&(&str, _)| tag.split('-').next() == language.split('-').next();
        Some(self.words.iter().find(is_theirs).or(self.words.first())?.1)
    }

    /// The lowest score wins, and not the highest.
    pub const fn lowest_wins(self) -> Self {
        Self { lowest_wins: true, ..self }
    }

    /// See [`About::rules_version`](crate::About::rules_version). It starts at 1.
    pub const fn rules_version(self, rules_version: u32) -> Self {
        Self { rules_version, ..self }
    }
}

/// What a lobby needs of a [`simple`](crate::simple) game, beyond its tile.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "engine/"))]
pub struct Guide {
    pub(crate) how_to_play: &'static str,
    /// The name and the JSON Schema of each house rule, in order.
    #[cfg_attr(feature = "typescript", ts(type = "Array<[string, unknown]>"))]
    pub(crate) house_rules: Vec<(String, Schema)>,
    #[cfg_attr(feature = "typescript", ts(type = "Record<string, unknown>"))]
    pub(crate) defaults: Value,
}
