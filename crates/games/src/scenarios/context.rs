//! What a team or a person says of themselves, for content to be fitted to.

use std::collections::BTreeSet;

use parlor_engine::{Refusal, refusal};
use parlor_text as text;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use whatlang::{Detector, Lang};

use super::format::{Line, MAX_WORD, Setting, Topic, Words};

const MAX_DESCRIPTION: usize = 2000;
const ENOUGH_DESCRIPTION: usize = 80;
const MAX_TOPICS: usize = 5;

/// A team's profile, or a personal context.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default, deny_unknown_fields)]
#[ts(export_to = "scenarios/")]
pub struct Context {
    /// Who you are, what you face, where you disagree.
    pub description: String,
    /// The kind of group.
    pub setting: Option<Setting>,
    /// Its lines of work, if that is its setting.
    pub lines: BTreeSet<Line>,
    /// Topics to prefer.
    pub wanted: BTreeSet<Topic>,
    /// Topics never to show.
    pub avoided: BTreeSet<Topic>,
    /// What to say for each placeholder.
    pub words: Words,
    /// Whether it may be sent to the operator's model.
    pub use_model: bool,
}

impl Context {
    /// Trims it and checks its limits. Nothing is ever cut.
    pub fn checked(mut self) -> Result<Self, Refusal> {
        self.description = text::tidy(&self.description).replace("\r\n", "\n");
        check_description(&self.description)?;
        self.lines.retain(|_| self.setting == Some(Setting::Work));
        for (name, word) in self.words.each_mut() {
            *word = word.as_deref().map(text::tidy).filter(|word| !text::is_blank(word));
            check_word(name, word.as_deref().unwrap_or(""))?;
        }
        Refusal::new("too_many_topics", "You can pick up to 5 topics to want, and 5 to avoid.")
            .when(self.wanted.len().max(self.avoided.len()) > MAX_TOPICS)?;
        Refusal::new("topics_overlap", "A topic cannot be both wanted and avoided.")
            .unless(self.wanted.is_disjoint(&self.avoided))?;
        Ok(self)
    }

    /// The English name of the description's language, if that is clearly not English.
    pub fn other_language(&self) -> Option<&'static str> {
        // A bare list such as "audits, expenses, procurement" looks French, but has none of its little words.
        let little_words = self.description.split_whitespace().filter(|word| word.len() <= 3);
        if self.description.is_ascii() && little_words.count() < 3 {
            return None;
        }
        let likeliest = whatlang::detect_lang(&self.description).filter(|one| *one != Lang::Eng)?;
        // Its doubt between two neighbours, such as Spanish and Portuguese, is no reason to say English.
        let of_two =
            Detector::with_allowlist(vec![Lang::Eng, likeliest]).detect(&self.description)?;
        of_two.is_reliable().then(|| likeliest.eng_name())
    }

    /// Whether it says enough to unlock content that is fitted to it.
    pub fn is_filled_in(&self) -> bool {
        self.setting.is_some()
            && !text::is_blank(&self.description)
            && text::length(&self.description) >= ENOUGH_DESCRIPTION
    }
}

fn check_description(typed: &str) -> Result<(), Refusal> {
    Refusal::new(
        "text_overloaded.description",
        "The description has a character with too many accents.",
    )
    .when(text::is_overloaded(typed))?;
    let (length, most) = (text::length(typed), MAX_DESCRIPTION);
    refusal!(
        "context_too_long.description",
        "The description has {length} characters, and the limit is {most}.",
        length,
        most
    )
    .when(length > most)
}

fn check_word(name: &str, typed: &str) -> Result<(), Refusal> {
    refusal!(
        "text_overloaded.word",
        "The word for {name} has a character with too many accents.",
        name
    )
    .when(text::is_overloaded(typed))?;
    let (length, most) = (text::length(typed), MAX_WORD);
    refusal!(
        "context_too_long.word",
        "The word for {name} has {length} characters, and the limit is {most}.",
        name,
        length,
        most
    )
    .when(length > most)
}
