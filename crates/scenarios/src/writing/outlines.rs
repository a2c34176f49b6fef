//! Dilemmas with gaps, for a model that is too small to keep a plot straight. The outline holds the
//! logic, and the model answers one question about the group for each gap.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use parlor_engine::Rng;
use parlor_games::scenarios::Context;
use parlor_games::scenarios::format::Scenario;
use serde::Deserialize;

/// What begins a phrase, and has a capital only because the model's answer begins with it.
const DETERMINERS: [&str; 7] = ["the", "a", "an", "your", "one", "some", "two"];

static OUTLINES: LazyLock<Vec<Outline>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("outlines.json")).expect("a test reads them")
});

#[derive(Deserialize)]
pub struct Outline {
    /// By the name of the gap, which the situation has as `[name]`.
    pub questions: BTreeMap<String, String>,
    scenario: Scenario,
}

impl Outline {
    /// One that suits the context, and has been used for it the least.
    pub fn pick(context: &Context, titles_used: &[&str], rng: &mut Rng) -> Option<&'static Self> {
        let suited = OUTLINES.iter().filter(|Outline { scenario, .. }| {
            let settings = &scenario.settings;
            (settings.is_empty() || context.setting.is_some_and(|own| settings.contains(&own)))
                && !scenario.topics.iter().any(|topic| context.avoided.contains(topic))
        });
        let uses = |outline: &Self| {
            titles_used.iter().filter(|title| **title == outline.scenario.title).count()
        };
        let fewest = suited.clone().map(uses).min()?;
        let fresh = suited.filter(|outline| uses(outline) == fewest);
        let is_wanted = |outline: &&Self| {
            outline.scenario.topics.iter().any(|topic| context.wanted.contains(topic))
        };
        // Those on a wanted topic are in the draw twice.
        rng.pick(fresh.clone().chain(fresh.filter(is_wanted)))
    }

    /// `answers` are in the order of its questions.
    pub fn filled(&self, answers: &[String]) -> Scenario {
        let mut scenario = self.scenario.clone();
        for (name, answer) in self.questions.keys().zip(answers) {
            let gap = format!("[{name}]");
            let before = scenario.situation.split(&gap).next().unwrap_or_default();
            let opens_a_sentence =
                before.is_empty() || before.trim_end().ends_with(['.', '!', '?']);
            scenario.situation =
                scenario.situation.replace(&gap, &as_phrase(answer, opens_a_sentence));
        }
        scenario
    }
}

/// An answer as it reads within a sentence that is addressed to the group.
fn as_phrase(answer: &str, opens_a_sentence: bool) -> String {
    let words =
        answer.trim_end_matches('.').split_whitespace().enumerate().map(|(place, word)| match word
            .to_lowercase()
        {
            own if ["our", "my", "their"].contains(&own.as_str()) => "your".to_owned(),
            first if place == 0 && DETERMINERS.contains(&first.as_str()) => first,
            _ => word.to_owned(),
        });
    let phrase = words.collect::<Vec<_>>().join(" ");
    let mut letters = phrase.chars();
    match letters.next().filter(|_| opens_a_sentence) {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => phrase,
    }
}

#[cfg(test)]
mod tests {
    use parlor_engine::Seed;
    use serde_json::{from_value, json};

    use super::super::form::MAX_ANSWER;
    use super::*;
    use crate::dilemmas::DilemmaForm;

    #[test]
    fn every_outline_is_a_sound_dilemma_with_the_longest_answers() {
        for outline in OUTLINES.iter() {
            let longest = vec!["x".repeat(MAX_ANSWER); outline.questions.len()];
            let filled = outline.filled(&longest);
            assert_eq!(filled.situation.matches(&longest[0][1..]).count(), longest.len());
            assert!(!json!(filled.situation).to_string().contains('['), "{}", filled.id);
            DilemmaForm::from(filled).checked().unwrap();
        }
    }

    #[test]
    fn an_answer_is_turned_to_face_the_group() {
        assert_eq!(as_phrase("Our oldest nurse.", false), "your oldest nurse");
        assert_eq!(as_phrase("The PCI audit", false), "the PCI audit");
        assert_eq!(as_phrase("the PCI audit", true), "The PCI audit");
    }

    #[test]
    fn none_is_used_twice_while_another_suits_and_none_has_an_avoided_topic() {
        let context = from_value(json!({"setting": "family", "avoided": ["money"]})).unwrap();
        let (mut used, mut rng) = (Vec::new(), Rng::new(Seed::numbered(0, 0)));
        for _ in 0..20 {
            let Outline { scenario, .. } = Outline::pick(&context, &used, &mut rng).unwrap();
            assert!(!used.contains(&scenario.title.as_str()));
            assert!(!json!(scenario.topics).to_string().contains("money"));
            used.push(&scenario.title);
        }
    }
}
