//! How well a work suits a context.

use std::collections::{BTreeSet, HashMap};

use parlor_text as text;

use super::format::{Campaign, Line, Scenario, Setting, Topic, Words};
use super::{Context, Source, Sourced};
use crate::translations;

const TOPIC_SCORE: usize = 3;
const LINE_SCORE: usize = 3;
const MAX_KEYWORDS: usize = 3;
/// One may be chance, such as "team".
const KEYWORDS_FOR_A_LINE: usize = 2;

/// What works are picked by.
#[derive(Clone, Debug, Default)]
pub struct Preferences {
    context: Option<Context>,
    /// The context's description, as [`spaced`] words.
    description: String,
    is_in_english: bool,
    /// When each work or ending was last played by any of the group. A higher number is later.
    pub seen: HashMap<String, u64>,
    /// What the group has written for itself, oldest first.
    pub own: Vec<Sourced<Scenario>>,
}

/// How far a work is from a group's own world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Distance {
    Ours,
    OtherLine,
    OtherSetting,
    OtherSettingAndLine,
}

pub struct Fit {
    pub distance: Distance,
    pub score: usize,
    pub last_played: Option<u64>,
    matched: Vec<String>,
}

struct Tags<'a> {
    id: &'a str,
    settings: &'a [Setting],
    lines: &'a [Line],
    topics: BTreeSet<Topic>,
    keywords: &'a [String],
}

impl Preferences {
    /// Those of a group that has played nothing, and written nothing.
    pub fn new(context: Option<Context>) -> Self {
        let description = context.as_ref().map(|context| spaced(&context.description));
        let is_in_english = context.as_ref().and_then(Context::other_language).is_none();
        Self {
            context,
            description: description.unwrap_or_default(),
            is_in_english,
            ..Self::default()
        }
    }

    /// How many of these scenarios are in the group's setting and unplayed.
    pub fn count_unplayed<'a>(&self, scenarios: impl Iterator<Item = &'a Scenario>) -> usize {
        let fits = scenarios.filter_map(|scenario| self.fit_scenario(scenario));
        fits.filter(|fit| fit.last_played.is_none() && fit.is_in_setting()).count()
    }

    /// Whether it has no topic that the group avoids.
    pub fn allows(&self, scenario: &Scenario) -> bool {
        self.fit_scenario(scenario).is_some()
    }

    /// A group's words make sense only in its own world: nobody grows a pumpkin for an audit.
    pub(super) fn words_for(&self, fit: &Fit) -> Words {
        let context = self.context.as_ref().filter(|_| fit.distance == Distance::Ours);
        context.map(|context| context.words.clone()).unwrap_or_default()
    }

    pub(super) fn fit_scenario(&self, scenario: &Scenario) -> Option<Fit> {
        let Scenario { id, settings, lines, topics, keywords, .. } = scenario;
        self.fit(&Tags { id, settings, lines, topics: topics.iter().copied().collect(), keywords })
    }

    pub(super) fn fit_tale(&self, tale: &Campaign) -> Option<Fit> {
        let Campaign { id, settings, keywords, .. } = tale;
        self.fit(&Tags { id, settings, lines: &[], topics: tale.every_topic(), keywords })
    }

    /// How the description has a keyword, if it does. A Spanish word may be a different English one, such as `red`.
    fn mention<'a>(&self, keyword: &'a str) -> Option<&'a str> {
        let translated = (!self.is_in_english).then(|| translations::keyword_forms(keyword));
        let is_there = |form: &&str| self.description.contains(&spaced(form));
        translated.into_iter().flatten().find(is_there).or(Some(keyword).filter(is_there))
    }

    /// Nothing, if the work has a topic to avoid.
    fn fit(&self, tags: &Tags) -> Option<Fit> {
        let anyone = Context::default();
        let context = self.context.as_ref().unwrap_or(&anyone);
        if !context.avoided.is_disjoint(&tags.topics) {
            return None;
        }
        let setting = context.setting.filter(|setting| tags.settings.contains(setting));
        let line = tags.lines.iter().find(|line| context.lines.contains(line));
        let topics: Vec<_> = context.wanted.intersection(&tags.topics).collect();
        let keywords = tags.keywords.iter().filter_map(|keyword| self.mention(keyword));
        let keywords: Vec<_> = keywords.take(MAX_KEYWORDS).collect();

        let in_setting = setting.is_some() || context.setting.is_none() || tags.settings.is_empty();
        let is_described = context.lines.is_empty() && keywords.len() >= KEYWORDS_FOR_A_LINE;
        let in_line = line.is_some() || tags.lines.is_empty() || is_described;
        let names = (setting.iter().map(|setting| format!("{setting:?}")))
            .chain(line.iter().map(|line| format!("{line:?}")))
            .chain(topics.iter().map(|topic| format!("{topic:?}")))
            .chain(keywords.iter().map(ToString::to_string));
        let mut matched = Vec::new();
        for name in names.map(|name| name.to_lowercase()) {
            if !matched.contains(&name) {
                matched.push(name);
            }
        }
        Some(Fit {
            distance: match (in_setting, in_line) {
                (true, true) => Distance::Ours,
                (true, false) => Distance::OtherLine,
                (false, true) => Distance::OtherSetting,
                (false, false) => Distance::OtherSettingAndLine,
            },
            score: line.map_or(0, |_| LINE_SCORE) + TOPIC_SCORE * topics.len() + keywords.len(),
            last_played: self.seen.get(tags.id).copied(),
            matched,
        })
    }
}

impl Fit {
    pub fn is_in_setting(&self) -> bool {
        self.distance < Distance::OtherSetting
    }

    pub fn source(&self) -> Source {
        Source::Library { matched: self.matched.clone() }
    }
}

/// Its words in lower case with no accents, each between spaces, so that only whole words can be found in it.
fn spaced(text: &str) -> String {
    let text = text::unaccented(&text::fold(text));
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    format!(" {} ", words.collect::<Vec<_>>().join(" "))
}
