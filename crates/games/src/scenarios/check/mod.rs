//! What a work must satisfy beyond its layout. Every fault is reported, not just the first.

mod field;
mod plot;

use std::collections::BTreeSet;

use parlor_text as text;

pub use field::{Field, Step};

use super::format::*;
use super::story_state::{METER_MOST, StoryState};

const MAX_EFFECT: i8 = 3;
const MAX_SCENES: usize = 200;

pub struct Complaint {
    pub field: Field,
    pub problem: String,
}

/// Whose a pack is.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Origin {
    #[default]
    Operator,
    /// It holds only scenarios, and braces that name no default are part of their text.
    Group,
}

pub fn work(work: &Work, field: &Field, origin: Origin) -> Vec<Complaint> {
    let mut checker = Checker { origin, ..Checker::default() };
    match work {
        Work::Scenario(scenario) => {
            checker.format(scenario.format, field);
            checker.scenario(scenario, field);
            for (field, choice) in field.each("options", &scenario.options) {
                let is_plain =
                    choice.effects.is_empty() && choice.set.is_empty() && choice.next.is_empty();
                checker.require(
                    is_plain,
                    &field,
                    "only a story's scenes have effects, flags and routes",
                );
            }
        }
        _ if origin == Origin::Group => {
            checker.require(false, field, "it is a story, and not one scenario")
        }
        Work::Story(story) => {
            checker.format(story.format, field);
            checker.tale(&story.meters, field, &[(field.clone(), story)]);
        }
        Work::Campaign(campaign) => checker.campaign(campaign, field),
    }
    checker.complaints
}

#[derive(Default)]
struct Checker<'a> {
    complaints: Vec<Complaint>,
    origin: Origin,
    /// The defaults of whatever is being checked, and of all that it is part of.
    defaults: Vec<&'a Words>,
    meters: &'a [String],
    /// Every flag that the work sets anywhere.
    flags: BTreeSet<&'a str>,
}

impl<'a> Checker<'a> {
    fn require(&mut self, holds: bool, field: &Field, problem: impl Into<String>) {
        if !holds {
            self.complaints.push(Complaint { field: field.clone(), problem: problem.into() });
        }
    }

    fn format(&mut self, format: Option<u32>, field: &Field) {
        self.require(format == Some(FORMAT), &field.key("format"), format!("it must be {FORMAT}"));
    }

    fn campaign(&mut self, campaign: &'a Campaign, field: &Field) {
        self.format(Some(campaign.format), field);
        self.heading(&campaign.id, &campaign.defaults, field);
        self.text(&campaign.title, MAX_TITLE, &field.key("title"));
        self.text(&campaign.intro, MAX_PASSAGE, &field.key("intro"));
        let chapters: Vec<_> = field.each("chapters", &campaign.chapters).collect();
        self.require(
            (3..=6).contains(&chapters.len()),
            &field.key("chapters"),
            "a campaign has 3 to 6 chapters",
        );
        self.distinct(
            chapters.iter().map(|(field, chapter)| (field.key("id"), &chapter.id)),
            "another chapter has this id",
        );
        for (field, chapter) in &chapters {
            self.require(
                chapter.meters.is_empty(),
                &field.key("meters"),
                "a chapter uses the campaign's meters",
            );
        }
        self.tale(&campaign.meters, field, &chapters);
    }

    /// A story, or the chapters of a campaign.
    fn tale(&mut self, meters: &'a [String], field: &Field, stories: &[(Field, &'a Story)]) {
        let names: BTreeSet<&String> =
            meters.iter().filter(|name| !name.trim().is_empty()).collect();
        self.require(
            meters.len() == 3 && names.len() == 3,
            &field.key("meters"),
            "it needs three different names",
        );
        let choices =
            stories.iter().flat_map(|(_, story)| &story.scenes).flat_map(|scene| &scene.options);
        (self.meters, self.flags) =
            (meters, choices.flat_map(|choice| &choice.set).map(String::as_str).collect());
        stories.iter().for_each(|(field, story)| self.story(story, field));

        // The plot can be followed only once every reference resolves.
        let mut story_state = BTreeSet::from([StoryState::new(meters)]);
        for (field, story) in stories {
            if self.complaints.is_empty() {
                story_state = self.plot(story, story_state, field);
            }
        }
    }

    fn story(&mut self, story: &'a Story, field: &Field) {
        self.heading(&story.id, &story.defaults, field);
        self.text(&story.title, MAX_TITLE, &field.key("title"));
        self.text(&story.intro, MAX_PASSAGE, &field.key("intro"));
        self.require(
            story.scenes.len() <= MAX_SCENES,
            &field.key("scenes"),
            format!("the limit is {MAX_SCENES} scenes"),
        );
        let scenes =
            field.each("scenes", &story.scenes).map(|(field, scene)| (field.key("id"), &scene.id));
        let endings = field
            .each("endings", &story.endings)
            .map(|(field, ending)| (field.key("id"), &ending.id));
        self.distinct(scenes.chain(endings), "another scene or ending has this id");
        self.routes(&story.start, story, "start", field);

        for (field, scene) in field.each("scenes", &story.scenes) {
            self.scenario(scene, &field);
            self.nothing_left_out(scene, &field);
            for (field, choice) in field.each("options", &scene.options) {
                for (meter, effect) in &choice.effects {
                    let field = field.key("effects").key(meter);
                    self.require(self.meters.contains(meter), &field, "there is no such meter");
                    self.require(
                        (-MAX_EFFECT..=MAX_EFFECT).contains(effect),
                        &field,
                        "an effect is from -3 to 3",
                    );
                }
                self.routes(&choice.next, story, "next", &field);
            }
        }
        for (field, ending) in field.each("endings", &story.endings) {
            self.id(&ending.id, &field);
            self.text(&ending.title, MAX_TITLE, &field.key("title"));
            self.text(&ending.text, MAX_PASSAGE, &field.key("text"));
        }
        self.defaults.pop();
    }

    fn routes(&mut self, routes: &[Route], story: &Story, key: &str, field: &Field) {
        let always_leads_on = routes.last().is_some_and(|last| last.condition.is_none());
        self.require(always_leads_on, &field.key(key), "it needs a last route with no condition");
        for (field, route) in field.each(key, routes) {
            let mut places = story
                .scenes
                .iter()
                .map(|scene| &scene.id)
                .chain(story.endings.iter().map(|ending| &ending.id));
            self.require(
                places.any(|id| *id == route.to),
                &field.key("to"),
                "no scene or ending has this id",
            );
            if let Some(condition) = &route.condition {
                self.condition(condition, &field.key("if"));
            }
        }
    }

    fn condition(
        &mut self,
        Condition { flag, not_flag, meter, at_most, at_least }: &Condition,
        field: &Field,
    ) {
        match (flag, not_flag, meter, at_most.xor(*at_least)) {
            (Some(flag), None, None, _) | (None, Some(flag), None, _)
                if at_most.or(*at_least).is_none() =>
            {
                self.require(self.flags.contains(flag.as_str()), field, "no option sets this flag");
            }
            (None, None, Some(meter), Some(level)) => {
                self.require(
                    self.meters.contains(meter),
                    &field.key("meter"),
                    "there is no such meter",
                );
                self.require((0..=METER_MOST).contains(&level), field, "a meter is from 0 to 10");
            }
            _ => self.require(
                false,
                field,
                "a condition is flag, not_flag, or meter with at_most or at_least",
            ),
        }
    }

    fn scenario(&mut self, scenario: &'a Scenario, field: &Field) {
        let Scenario { id, title, defaults, situation, options, twist, .. } = scenario;
        self.heading(id, defaults, field);
        self.optional_text(title, MAX_TITLE, &field.key("title"));
        self.text(situation, MAX_PASSAGE, &field.key("situation"));
        self.require(
            (3..=4).contains(&options.len()),
            &field.key("options"),
            "there must be 3 or 4",
        );
        let choices = || field.each("options", options);
        self.distinct(
            choices().map(|(field, choice)| (field.key("id"), &choice.id)),
            "another option has this id",
        );
        self.distinct(
            choices().filter_map(|(field, choice)| Some((field.key("value"), choice.value?))),
            "another option has this value",
        );
        for (field, choice) in choices() {
            self.id(&choice.id, &field);
            self.text(&choice.text, MAX_OPTION, &field.key("text"));
            self.optional_text(&choice.case, MAX_ARGUMENT, &field.key("case"));
            self.optional_text(&choice.catch, MAX_ARGUMENT, &field.key("catch"));
            self.optional_text(&choice.outcome, MAX_OUTCOME, &field.key("outcome"));
        }
        if let Some(Twist { text, favours }) = twist {
            let field = field.key("twist");
            self.text(text, MAX_TWIST, &field.key("text"));
            self.require(
                favours.as_ref().is_none_or(|id| options.iter().any(|choice| choice.id == *id)),
                &field.key("favours"),
                "no option has this id",
            );
        }
        self.defaults.pop();
    }

    /// A story is told by its titles and outcomes, and a model retells every text of a scene.
    fn nothing_left_out(&mut self, scene: &Scenario, field: &Field) {
        let mut need =
            |is_there: bool, field: Field| self.require(is_there, &field, "a scene needs it");
        need(!scene.title.is_empty(), field.key("title"));
        need(scene.twist.is_some(), field.key("twist"));
        for (field, choice) in field.each("options", &scene.options) {
            need(choice.value.is_some(), field.key("value"));
            need(!choice.case.is_empty(), field.key("case"));
            need(!choice.catch.is_empty(), field.key("catch"));
            need(!choice.outcome.is_empty(), field.key("outcome"));
        }
    }

    /// Checks what every part begins with, and brings its defaults into force until they are popped.
    fn heading(&mut self, id: &str, defaults: &'a Words, field: &Field) {
        self.defaults.push(defaults);
        self.id(id, field);
        for (name, word) in defaults.each() {
            word.into_iter()
                .for_each(|word| self.length(word, MAX_WORD, &field.key("defaults").key(name)));
        }
    }

    fn id(&mut self, id: &str, field: &Field) {
        let is_plain = id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
        self.require(
            is_plain && (1..=MAX_TITLE).contains(&id.len()),
            &field.key("id"),
            "an id is 1 to 60 lower-case letters, digits and hyphens",
        );
    }

    fn optional_text(&mut self, text: &str, most: usize, field: &Field) {
        if !text.is_empty() {
            self.text(text, most, field);
        }
    }

    fn text(&mut self, text: &str, most: usize, field: &Field) {
        self.length(text, most, field);
        if self.origin == Origin::Group {
            return;
        }
        for (name, _) in text.split('{').skip(1).filter_map(|rest| rest.split_once('}')) {
            let words = self.defaults.iter().flat_map(|words| words.each());
            let known: Vec<_> =
                words.filter(|(known, _)| *known == name).map(|(_, word)| word).collect();
            let problem = if known.is_empty() {
                "is not group, project, audience or milestone"
            } else {
                "has no entry in defaults"
            };
            self.require(
                known.iter().any(Option::is_some),
                field,
                format!("{{{}}} {problem}", name.escape_debug()),
            );
        }
    }

    fn length(&mut self, text: &str, most: usize, field: &Field) {
        let length = text::length(text.trim());
        self.require(!text::is_blank(text), field, "it is empty");
        self.require(!text::is_overloaded(text), field, "a character has too many accents");
        self.require(
            length <= most,
            field,
            format!("it has {length} characters, and the limit is {most}"),
        );
    }

    fn distinct<T: Ord>(&mut self, items: impl Iterator<Item = (Field, T)>, problem: &str) {
        let mut seen = BTreeSet::new();
        items.for_each(|(field, item)| self.require(seen.insert(item), &field, problem));
    }
}
