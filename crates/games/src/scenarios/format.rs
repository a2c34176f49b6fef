//! The layout of a pack. The comments here are the descriptions in its JSON Schema.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The only version of the format so far.
pub const FORMAT: u32 = 1;

/// The most characters in a title, before placeholders are filled in.
pub const MAX_TITLE: usize = 60;
/// Likewise in a situation, an introduction or an ending.
pub const MAX_PASSAGE: usize = 500;
/// Likewise in an option.
pub const MAX_OPTION: usize = 100;
/// Likewise in a case or a catch.
pub const MAX_ARGUMENT: usize = 160;
/// Likewise in an outcome.
pub const MAX_OUTCOME: usize = 240;
/// Likewise in a twist.
pub const MAX_TWIST: usize = 200;
pub(super) const MAX_WORD: usize = 40;

/// A pack of content for Scenarios: one work, or a list of them.
#[derive(JsonSchema)]
#[serde(untagged)]
#[allow(missing_docs)]
pub enum Pack {
    One(Box<Work>),
    Many(Vec<Work>),
}

/// Something that can be played.
#[derive(Clone, Debug, PartialEq, JsonSchema)]
#[serde(untagged)]
#[allow(missing_docs)]
pub enum Work {
    Scenario(Scenario),
    Story(Story),
    Campaign(Campaign),
}

/// The kind of group that a work suits.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS,
)]
#[ts(export_to = "scenarios/")]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Setting {
    Work,
    Volunteering,
    Study,
    Friends,
    Family,
}

/// A line of work, within the work setting.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS,
)]
#[ts(export_to = "scenarios/")]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Line {
    Remote,
    Software,
    Hospitals,
    Schools,
    Shops,
    Trades,
    Charities,
}

/// Whether a scenario is mainly comic. A game mixes the two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Tone {
    Light,
    Serious,
}

/// What a work is about. A group can ask for a topic, or avoid it.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS,
)]
#[ts(export_to = "scenarios/")]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Topic {
    Deadlines,
    Money,
    Quality,
    Conflict,
    Credit,
    Hiring,
    Customers,
    Change,
    Secrets,
    Health,
    Loss,
}

/// What an option puts first. Players are never shown it.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS,
)]
#[ts(export_to = "scenarios/")]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Value {
    Candour,
    Care,
    Speed,
    Caution,
    Fairness,
    Ambition,
}

impl Value {
    /// Every value.
    pub const ALL: [Self; 6] =
        [Self::Candour, Self::Care, Self::Speed, Self::Caution, Self::Fairness, Self::Ambition];
}

/// What to say for each placeholder when a group has no word of its own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[ts(export_to = "scenarios/")]
#[serde(deny_unknown_fields)]
#[allow(missing_docs)]
pub struct Words {
    pub group: Option<String>,
    pub project: Option<String>,
    pub audience: Option<String>,
    pub milestone: Option<String>,
}

impl Words {
    /// Each placeholder's name, with its word if there is one.
    pub fn each(&self) -> [(&'static str, Option<&str>); 4] {
        let Self { group, project, audience, milestone } = self;
        [("group", group), ("project", project), ("audience", audience), ("milestone", milestone)]
            .map(|(name, word)| (name, word.as_deref()))
    }

    pub(super) fn each_mut(&mut self) -> [(&'static str, &mut Option<String>); 4] {
        let Self { group, project, audience, milestone } = self;
        [("group", group), ("project", project), ("audience", audience), ("milestone", milestone)]
    }
}

/// One dilemma, by itself or as a scene of a story. By itself, it needs only an id, a situation and
/// the id and text of each option.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    /// 1. A scene may leave it out.
    pub format: Option<u32>,
    /// Lower-case letters, digits and hyphens.
    pub id: String,
    /// A few words.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = MAX_TITLE))]
    pub title: String,
    /// The groups that it suits. With none, it suits any.
    #[serde(default, skip_serializing_if = "is_default")]
    pub settings: Vec<Setting>,
    /// The lines of work that it is set in. With none, it could happen in any.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lines: Vec<Line>,
    /// What it is about.
    #[serde(default, skip_serializing_if = "is_default")]
    pub topics: Vec<Topic>,
    /// Whether it is mainly comic.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tone: Option<Tone>,
    /// Words that a group's description of itself might hold.
    #[serde(default, skip_serializing_if = "is_default")]
    pub keywords: Vec<String>,
    /// A word for each placeholder that it uses.
    #[serde(default, skip_serializing_if = "is_default")]
    pub defaults: Words,
    /// What has happened, and what must be decided.
    #[schemars(length(min = 1, max = MAX_PASSAGE))]
    pub situation: String,
    /// No two have the same value.
    #[schemars(length(min = 3, max = 4))]
    pub options: Vec<Choice>,
    /// The new fact that lands once everyone has chosen.
    #[serde(default, skip_serializing_if = "is_default")]
    pub twist: Option<Twist>,
}

/// One thing that could be done.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    /// Such as "a".
    pub id: String,
    /// What it puts first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub value: Option<Value>,
    /// What you do.
    #[schemars(length(min = 1, max = MAX_OPTION))]
    pub text: String,
    /// The best argument for it.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = MAX_ARGUMENT))]
    pub case: String,
    /// What it costs.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = MAX_ARGUMENT))]
    pub catch: String,
    /// What comes of it.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = MAX_OUTCOME))]
    pub outcome: String,
    /// In a scene: what it adds to each meter, from -3 to 3.
    #[serde(default, skip_serializing_if = "is_default")]
    pub effects: BTreeMap<String, i8>,
    /// In a scene: the flags that it sets.
    #[serde(default, skip_serializing_if = "is_default")]
    pub set: Vec<String>,
    /// In a scene: where it leads.
    #[serde(default, skip_serializing_if = "is_default")]
    pub next: Vec<Route>,
}

/// A new fact, which tempts without settling it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Twist {
    /// The fact.
    #[schemars(length(min = 1, max = MAX_TWIST))]
    pub text: String,
    /// The id of the option that it makes more tempting.
    #[serde(default, skip_serializing_if = "is_default")]
    pub favours: Option<String>,
}

pub(super) fn is_default<T: Default + PartialEq>(field: &T) -> bool {
    *field == T::default()
}

/// A way on. Of a list, the first whose condition holds is taken, and the last has none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Route {
    /// When it is taken.
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
    /// The id of a scene or an ending.
    pub to: String,
}

/// One of: `flag`; `not_flag`; or `meter` with `at_most` or `at_least`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[allow(missing_docs)]
pub struct Condition {
    pub flag: Option<String>,
    pub not_flag: Option<String>,
    pub meter: Option<String>,
    pub at_most: Option<i8>,
    pub at_least: Option<i8>,
}

/// A graph of scenes, by itself or as a chapter of a campaign.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Story {
    /// 1. A chapter may leave it out.
    pub format: Option<u32>,
    /// Lower-case letters, digits and hyphens.
    pub id: String,
    /// A few words.
    #[schemars(length(min = 1, max = MAX_TITLE))]
    pub title: String,
    /// Read before the first scene.
    #[schemars(length(min = 1, max = MAX_PASSAGE))]
    pub intro: String,
    /// The groups that it suits.
    #[serde(default)]
    pub settings: Vec<Setting>,
    /// What it is about.
    #[serde(default)]
    pub topics: Vec<Topic>,
    /// Words that a group's description of itself might hold.
    #[serde(default)]
    pub keywords: Vec<String>,
    /// A word for each placeholder that it uses.
    #[serde(default)]
    pub defaults: Words,
    /// Three names. Each meter starts at 5 and stays from 0 to 10. A chapter has none of its own.
    #[serde(default)]
    pub meters: Vec<String>,
    /// Where it begins.
    pub start: Vec<Route>,
    /// Every path passes through 4 to 6 of them.
    pub scenes: Vec<Scenario>,
    /// Where the paths end.
    pub endings: Vec<Ending>,
}

/// The end of a story or chapter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Ending {
    /// Lower-case letters, digits and hyphens.
    pub id: String,
    /// A few words.
    #[schemars(length(min = 1, max = MAX_TITLE))]
    pub title: String,
    /// How it all turns out.
    #[schemars(length(min = 1, max = MAX_PASSAGE))]
    pub text: String,
}

/// Chapters whose meters and flags carry forward.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Campaign {
    /// 1.
    pub format: u32,
    /// Lower-case letters, digits and hyphens.
    pub id: String,
    /// A few words.
    #[schemars(length(min = 1, max = MAX_TITLE))]
    pub title: String,
    /// Read before the first chapter.
    #[schemars(length(min = 1, max = MAX_PASSAGE))]
    pub intro: String,
    /// The groups that it suits.
    #[serde(default)]
    pub settings: Vec<Setting>,
    /// What it is about.
    #[serde(default)]
    pub topics: Vec<Topic>,
    /// Words that a group's description of itself might hold.
    #[serde(default)]
    pub keywords: Vec<String>,
    /// A word for each placeholder that it uses.
    #[serde(default)]
    pub defaults: Words,
    /// Three names. Each meter starts at 5 and stays from 0 to 10.
    pub meters: Vec<String>,
    /// In the order played.
    #[schemars(length(min = 3, max = 6))]
    pub chapters: Vec<Story>,
}

impl Campaign {
    /// Names an ending among those of every work.
    pub(super) fn ending_id(&self, chapter: &Story, ending: &Ending) -> String {
        format!("{}/{}/{}", self.id, chapter.id, ending.id)
    }

    /// Its own topics, and those of its chapters and scenes.
    pub(super) fn every_topic(&self) -> BTreeSet<Topic> {
        let within = self.chapters.iter().flat_map(|chapter| {
            chapter.scenes.iter().flat_map(|scene| &scene.topics).chain(&chapter.topics)
        });
        within.chain(&self.topics).copied().collect()
    }
}

/// A story is played as a campaign of one chapter, with no introduction of its own.
impl From<Story> for Campaign {
    fn from(story: Story) -> Self {
        Self {
            format: FORMAT,
            id: story.id.clone(),
            title: story.title.clone(),
            intro: String::new(),
            settings: story.settings.clone(),
            topics: story.topics.clone(),
            keywords: story.keywords.clone(),
            defaults: story.defaults.clone(),
            meters: story.meters.clone(),
            chapters: vec![story],
        }
    }
}

impl Work {
    /// Its id.
    pub fn id(&self) -> &str {
        match self {
            Self::Scenario(Scenario { id, .. })
            | Self::Story(Story { id, .. })
            | Self::Campaign(Campaign { id, .. }) => id,
        }
    }
}
