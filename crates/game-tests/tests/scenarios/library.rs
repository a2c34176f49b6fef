//! The built-in works, and fitting works to a context.

use parlor_games::scenarios::format::{Setting, Work};
use parlor_games::scenarios::*;
use serde_json::{Value, json};

use crate::table::{library, rng, scenario};

fn tagged(id: &str, fields: Value) -> Value {
    let mut work = scenario(id);
    work.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    work
}

fn preferences(context: Value) -> Preferences {
    Preferences {
        context: Some(serde_json::from_value(context).unwrap()),
        ..Preferences::default()
    }
}

fn ids(library: &Library, preferences: &Preferences) -> Vec<String> {
    library.scenarios(preferences, &mut rng()).into_iter().map(|one| one.work.id).collect()
}

#[test]
fn the_built_in_works_are_those_of_the_librarys_folder_and_pass_every_check() {
    let mut checked = Library::default();
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../games/src/scenarios/library");
    for file in std::fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()) {
        assert_eq!(checked.add_pack(&file.to_string_lossy(), &std::fs::read(&file).unwrap()), []);
    }
    let built_in = Library::built_in();
    assert_eq!(built_in.works().count(), checked.works().count());
    assert!(built_in.works().all(|work| checked.works().any(|same| same == work)));
}

#[test]
fn the_library_has_enough_for_every_setting_and_leaves_no_placeholder() {
    let (library, anyone) = (Library::built_in(), Preferences::default());
    let scenarios = library.scenarios(&anyone, &mut rng());
    let [stories, campaigns] =
        [Mode::Story, Mode::Campaign].map(|mode| library.tales(mode, &anyone, &mut rng()));
    assert!(scenarios.len() >= 40 && stories.len() >= 3 && !campaigns.is_empty());
    for setting in
        [Setting::Work, Setting::Volunteering, Setting::Study, Setting::Friends, Setting::Family]
    {
        let suited = scenarios.iter().filter(|one| one.work.settings.contains(&setting));
        assert!(suited.count() >= 6, "{setting:?}");
    }
    let text = json!([scenarios, stories, campaigns]).to_string();
    assert!(
        ["{group}", "{project}", "{audience}", "{milestone}"]
            .iter()
            .all(|name| !text.contains(name))
    );
}

#[test]
fn works_are_ranked_by_who_has_seen_them_and_then_by_score() {
    let library = library(json!([
        tagged("zero", json!({"keywords": ["bake", "open"]})),
        tagged(
            "keywords",
            json!({"keywords": ["Bakery", "night shift", "six", "we"], "topics": ["loss"]})
        ),
        tagged("setting", json!({"settings": ["work"]})),
        tagged("topics", json!({"topics": ["money", "credit"]})),
        tagged("avoided", json!({"settings": ["work"], "topics": ["money", "health"]})),
    ]));
    let mut preferences =
        preferences(json!({"description": "We six run a BAKERY's night-shift, opening at 4.",
        "setting": "work", "wanted": ["money", "credit"], "avoided": ["health"]}));
    assert_eq!(ids(&library, &preferences), ["topics", "setting", "keywords", "zero"]);
    let sources: Vec<_> = library
        .scenarios(&preferences, &mut rng())
        .into_iter()
        .map(|one| json!(one.source)["matched"].clone())
        .collect();
    assert_eq!(
        json!(sources),
        json!([["money", "credit"], ["work"], ["bakery", "night shift", "six"], []])
    );

    preferences.seen = [("topics".into(), 2), ("setting".into(), 1)].into();
    assert_eq!(ids(&library, &preferences), ["keywords", "setting", "topics", "zero"]);
    let five = Settings { rounds: 5, ..Settings::default() };
    assert_eq!(
        library.choose(&five, &preferences, &mut rng()).unwrap_err().code,
        "too_little_content"
    );
}

#[test]
fn placeholders_take_our_words_once_and_otherwise_the_defaults() {
    let library = library(tagged(
        "one",
        json!({"situation": "{project} is late. {group} tells {audience}.",
        "defaults": {"project": "the plan", "group": "the team", "audience": "the board"}}),
    ));
    let ours = preferences(json!({"words": {"project": "élan {audience}", "group": "<b>us</b>"}}));
    let filled = library.scenarios(&ours, &mut rng()).remove(0).work.situation;
    assert_eq!(filled, "Élan {audience} is late. <b>us</b> tells the board.");
}

#[test]
fn a_story_is_dropped_for_a_topic_to_avoid() {
    let stories = |context| {
        Library::built_in().tales(Mode::Campaign, &preferences(context), &mut rng()).len()
    };
    assert_eq!((stories(json!({})), stories(json!({"avoided": ["loss"]}))), (1, 0));
}

#[test]
fn a_pack_cannot_take_the_id_of_an_earlier_work() {
    let mut library = library(scenario("one"));
    let faults = library
        .add_pack("more.json", json!([scenario("one"), scenario("two")]).to_string().as_bytes());
    assert_eq!(faults[0].to_string(), "more.json:1: [0].id: an earlier work has this id");
    assert_eq!(library.works().map(Work::id).collect::<Vec<_>>(), ["one", "two"]);
}

#[test]
fn a_context_is_trimmed_and_refused_rather_than_cut() {
    let checked = |context| {
        serde_json::from_value::<Context>(context).unwrap().checked().map_err(|no| no.code)
    };
    let described =
        |length| json!({"description": format!("\n {} ", "é".repeat(length)), "setting": "work"});
    assert!(
        !checked(described(79)).unwrap().is_filled_in()
            && checked(described(80)).unwrap().is_filled_in()
    );
    assert!(!checked(json!({"description": "x".repeat(80)})).unwrap().is_filled_in());
    assert_eq!(checked(described(2000)).unwrap().description, "é".repeat(2000));
    assert_eq!(checked(json!({"words": {"group": "  "}})).unwrap().words.group, None);
    for (context, code) in [
        (described(2001), "context_too_long"),
        (json!({"words": {"milestone": "x".repeat(41)}}), "context_too_long"),
        (json!({"wanted": ["money"], "avoided": ["loss", "money"]}), "topics_overlap"),
        (
            json!({"avoided": ["money", "loss", "health", "credit", "change", "hiring"]}),
            "too_many_topics",
        ),
    ] {
        assert_eq!(checked(context), Err(code));
    }
}
