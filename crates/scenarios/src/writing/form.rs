//! The blanks that a model fills in, and the checks on what it puts there.
//!
//! They catch broken output, not dull or tactless output.

use std::collections::{HashMap, HashSet};

use linkify::LinkFinder;
use parlor_games::scenarios::format::{
    MAX_ARGUMENT, MAX_OPTION, MAX_OUTCOME, MAX_PASSAGE, MAX_TITLE, MAX_TWIST,
};
use parlor_text as text;
use serde::ser::SerializeMap;
use serde::ser::{Serialize, Serializer};
use serde_json::json;

use super::trouble::Trouble;

/// The most of their distinct words that two options may share, in percent.
const MAX_OVERLAP: usize = 60;
const COPIED_WORDS: usize = 12;
/// The most characters in the answer to an outline's question.
pub const MAX_ANSWER: usize = 56;
/// An answer that begins with one of these is a sentence, and fits no gap.
const SUBJECTS: [&str; 7] = ["we", "i", "they", "he", "she", "it", "you"];

/// Serializes as a JSON Schema.
#[derive(Clone)]
pub struct Form(Vec<Blank>);

#[derive(Clone)]
struct Blank {
    name: String,
    most: usize,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Title,
    Phrase,
    Sentences,
}

impl Form {
    /// In the order of [`Scenario::texts_mut`](parlor_games::scenarios::format::Scenario::texts_mut).
    pub fn scenario(options: usize) -> Self {
        let parts = [
            ("option", MAX_OPTION),
            ("case", MAX_ARGUMENT),
            ("catch", MAX_ARGUMENT),
            ("outcome", MAX_OUTCOME),
        ];
        let options = (1..=options)
            .flat_map(|number| parts.map(|(part, most)| blank(&format!("{part}_{number}"), most)));
        let opening = [title(), blank("situation", MAX_PASSAGE)];
        Self(opening.into_iter().chain(options).chain([blank("twist", MAX_TWIST)]).collect())
    }

    pub fn intro() -> Self {
        Self(vec![blank("intro", MAX_PASSAGE)])
    }

    pub fn ending() -> Self {
        Self(vec![title(), blank("ending", MAX_PASSAGE)])
    }

    /// A short phrase for each name.
    pub fn answers<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        Self(names.map(|name| Blank { kind: Kind::Phrase, ..blank(name, MAX_ANSWER) }).collect())
    }

    /// The form with `texts` in it, for a model to read.
    pub fn showing(&self, texts: Vec<String>) -> impl Serialize + use<> {
        InOrder(self.0.iter().map(|blank| blank.name.clone()).zip(texts).collect())
    }

    /// Each blank's text, if the reply passes every check.
    pub fn read(&self, reply: &str, description: &str) -> Result<Vec<String>, Trouble> {
        let fields: HashMap<String, String> =
            serde_json::from_str(reply).or(Err(Trouble::Malformed))?;
        let texts: Option<Vec<&str>> =
            self.0.iter().map(|blank| Some(fields.get(&blank.name)?.trim())).collect();
        let texts = texts.filter(|texts| texts.len() == fields.len()).ok_or(Trouble::Malformed)?;

        let require =
            |holds: bool, check| if holds { Ok(()) } else { Err(Trouble::Rejected(check)) };
        let description = words(description);
        let mut options: Vec<HashSet<String>> = Vec::new();
        for (index, (blank, text)) in self.0.iter().zip(&texts).enumerate() {
            let own = words(text);
            require(!own.is_empty() && text::length(text) <= blank.most, "length")?;
            require(!text::is_overloaded(text), "accents")?;
            match blank.kind {
                Kind::Title => {}
                Kind::Phrase => require(is_a_phrase(text, &own), "not a phrase")?,
                Kind::Sentences => require(ends_a_sentence(text), "unfinished sentence")?,
            }
            require(texts[..index].iter().all(|other| words(other) != own), "repeated text")?;
            require(!has_link(text), "link")?;
            let mut runs = own.windows(COPIED_WORDS);
            require(
                !runs.any(|run| description.windows(COPIED_WORDS).any(|other| run == other)),
                "copied description",
            )?;
            if blank.name.starts_with("option") {
                let own = HashSet::from_iter(own);
                let overlaps = |other| {
                    own.intersection(other).count() * 100 > own.union(other).count() * MAX_OVERLAP
                };
                require(!options.iter().any(overlaps), "options alike")?;
                options.push(own);
            }
        }
        Ok(texts.into_iter().map(Into::into).collect())
    }
}

fn blank(name: &str, most: usize) -> Blank {
    Blank { name: name.into(), most, kind: Kind::Sentences }
}

fn title() -> Blank {
    Blank { kind: Kind::Title, ..blank("title", MAX_TITLE) }
}

fn is_a_phrase(text: &str, words: &[String]) -> bool {
    !SUBJECTS.contains(&words[0].as_str()) && !text.contains(['[', ']', '?', '!', '\n'])
}

fn words(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

fn ends_a_sentence(text: &str) -> bool {
    text.trim_end_matches(['"', '\'', '”', '’', '»', ')'])
        .ends_with(['.', '!', '?', '…', '。', '！', '？', '؟', '।'])
}

fn has_link(text: &str) -> bool {
    LinkFinder::new().url_must_have_scheme(false).links(text).next().is_some()
}

impl Serialize for Form {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Given `maxLength`, llama.cpp stops a text in mid-sentence and calls the reply finished.
        let property =
            |most| json!({"type": "string", "description": format!("At most {most} characters.")});
        let properties = self.0.iter().map(|blank| (blank.name.clone(), property(blank.most)));
        let mut schema = serializer.serialize_map(None)?;
        schema.serialize_entry("type", "object")?;
        schema.serialize_entry("properties", &InOrder(properties.collect()))?;
        schema
            .serialize_entry("required", &Vec::from_iter(self.0.iter().map(|blank| &blank.name)))?;
        schema.serialize_entry("additionalProperties", &false)?;
        schema.end()
    }
}

/// An object that keeps its order. A model writes in that order, so the situation must come first.
struct InOrder<T>(Vec<(String, T)>);

impl<T: Serialize> Serialize for InOrder<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DESCRIPTION: &str =
        "We are six people who run a small bakery and argue about the opening hours.";

    fn check(changes: &[(&str, &str)]) -> Result<Vec<String>, Trouble> {
        let form = Form::scenario(3);
        let mut reply: HashMap<_, _> = form
            .0
            .iter()
            .map(|blank| (blank.name.as_str(), format!("{}.", blank.name.replace('_', ""))))
            .collect();
        reply.extend(changes.iter().map(|(name, text)| (*name, (*text).to_owned())));
        form.read(&json!(reply).to_string(), DESCRIPTION)
    }

    #[test]
    fn ordinary_prose_passes() {
        let texts = check(&[
            ("title", " No Full Stop "),
            ("twist", "At 5.30 a.m. she says: “It is £2.50.”"),
        ]);
        assert_eq!(texts.unwrap()[0], "No Full Stop");
        assert!(
            check(&[(
                "situation",
                "You are six people who run a small bakery and argue about it."
            )])
            .is_ok()
        );
        assert!(
            check(&[("option_1", "Tell her the truth."), ("option_2", "Tell her the joke.")])
                .is_ok()
        );
    }

    #[test]
    fn each_check_catches_its_fault() {
        let long = format!("{}.", "x".repeat(100));
        for (changes, fault) in [
            (&[("option_1", long.as_str())][..], "length"),
            (&[("case_2", " ")], "length"),
            (&[("situation", "The oven breaks and")], "unfinished sentence"),
            (&[("case_1", "It is fair."), ("catch_3", "it is fair!")], "repeated text"),
            (&[("twist", "See https://example.org/menu.")], "link"),
            (&[("twist", "It is all on example.org now.")], "link"),
            (
                &[(
                    "situation",
                    "So ARE six people, who run a small bakery and argue about the rent.",
                )],
                "copied description",
            ),
            (
                &[
                    ("option_1", "Tell her the truth now."),
                    ("option_3", "Tell her the truth later."),
                ],
                "options alike",
            ),
        ] {
            assert_eq!(check(changes), Err(Trouble::Rejected(fault)), "{changes:?}");
        }
        assert_eq!(check(&[("value", "Care.")]), Err(Trouble::Malformed));
    }

    #[test]
    fn an_answer_must_be_a_phrase() {
        let read = |answer| {
            Form::answers(["tool"].into_iter())
                .read(&json!({"tool": answer}).to_string(), DESCRIPTION)
        };
        assert_eq!(read("the old mixer").unwrap(), ["the old mixer"]);
        for answer in ["We use a mixer", "[tool]", "the mixer?"] {
            assert_eq!(read(answer), Err(Trouble::Rejected("not a phrase")));
        }
    }
}
