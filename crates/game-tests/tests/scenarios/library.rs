//! The built-in works, and fitting works to a context.

use parlor_games::scenarios::format::{Line, Scenario, Setting, Work};
use parlor_games::scenarios::*;
use serde_json::json;

use crate::table::{library, preferences, rng, scenario, tagged};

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
fn the_library_has_enough_for_every_setting_and_line_of_work() {
    let library = Library::built_in();
    let count =
        |suits: &dyn Fn(&Scenario) -> bool| library.scenarios().filter(|one| suits(one)).count();
    assert!(count(&|_| true) >= 200);
    let stories = library.tales(Mode::Story, &Preferences::default(), &mut rng());
    use Setting::*;
    for (setting, fewest) in
        [(Work, 100), (Volunteering, 25), (Study, 25), (Friends, 25), (Family, 25)]
    {
        assert!(count(&|one| one.settings.contains(&setting)) >= fewest, "{setting:?}");
        assert!(stories.iter().filter(|one| one.work.settings.contains(&setting)).count() >= 2);
    }
    use Line::*;
    for line in [Remote, Software, Hospitals, Schools, Shops, Trades, Charities] {
        assert!(count(&|one| one.lines.contains(&line)) >= 9, "{line:?}");
    }
}

#[test]
fn a_built_in_scenario_leaves_nothing_out_and_no_placeholder_unfilled() {
    let (library, anyone) = (Library::built_in(), Preferences::default());
    let all = Settings { rounds: library.scenarios().count(), ..Settings::default() };
    let mut scenarios: Vec<_> =
        library.deal(&all, &anyone, &mut rng()).into_iter().map(|one| one.scenario).collect();
    assert_eq!(scenarios.len(), all.rounds);
    for Sourced { work, .. } in &mut scenarios {
        let is_tagged =
            work.tone.is_some() && work.options.iter().all(|option| option.value.is_some());
        assert!(is_tagged && work.twist.is_some() && work.texts_mut().all(|text| !text.is_empty()));
    }
    let tales = [Mode::Story, Mode::Campaign].map(|mode| library.tales(mode, &anyone, &mut rng()));
    let text = json!([scenarios, tales]).to_string();
    assert!(
        ["{group}", "{project}", "{audience}", "{milestone}"]
            .iter()
            .all(|name| !text.contains(name))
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
    let filled =
        library.deal(&Settings::default(), &ours, &mut rng()).remove(0).scenario.work.situation;
    assert_eq!(filled, "Élan {audience} is late. <b>us</b> tells the board.");
}

#[test]
fn a_story_is_dropped_for_a_topic_to_avoid() {
    let stories = |context| {
        Library::built_in().tales(Mode::Campaign, &preferences(context), &mut rng()).len()
    };
    assert_eq!((stories(json!({})), stories(json!({"avoided": ["health", "loss"]}))), (2, 1));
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
