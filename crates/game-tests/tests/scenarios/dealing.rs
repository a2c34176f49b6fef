//! What a Quick Round is dealt, week after week.

use std::collections::HashSet;

use parlor_engine::{Rng, Seed};
use parlor_games::scenarios::format::{Line, Scenario, Setting};
use parlor_games::scenarios::*;
use serde_json::{Value, from_value, json};

use crate::table::{library, preferences, rng, tagged};

fn deal(library: &Library, settings: Value, preferences: &Preferences) -> Vec<Dealt> {
    library.deal(&from_value(settings).unwrap(), preferences, &mut rng())
}

fn ids(dealt: &[Dealt]) -> Vec<&str> {
    dealt.iter().map(|one| one.scenario.work.id.as_str()).collect()
}

/// Five a week from the built-in library.
fn weeks(count: u64, context: Value, keep_setting: bool) -> Vec<Vec<Dealt>> {
    let (mut preferences, settings) =
        (preferences(context), Settings { rounds: 5, keep_setting, ..Settings::default() });
    let week = |number| {
        let mut dealt = Library::built_in().deal(
            &settings,
            &preferences,
            &mut Rng::new(Seed::numbered(0, number)),
        );
        dealt.truncate(5);
        preferences.seen.extend(ids(&dealt).into_iter().map(|id| (id.to_owned(), number)));
        dealt
    };
    (0..count).map(week).collect()
}

fn works(weeks: &[Vec<Dealt>]) -> impl Iterator<Item = &Scenario> {
    weeks.iter().flatten().map(|one| &one.scenario.work)
}

fn mixed() -> Library {
    library(json!([
        tagged("family", json!({"settings": ["family"], "topics": ["money"]})),
        tagged("ward", json!({"settings": ["work"], "lines": ["hospitals"], "topics": ["money"]})),
        tagged("any", json!({"settings": ["work"], "keywords": ["bake"]})),
        tagged(
            "shop",
            json!({"settings": ["work"], "lines": ["shops"], "keywords": ["Bakery", "night shift"]})
        ),
        tagged("avoided", json!({"settings": ["work"], "topics": ["health"]})),
    ]))
}

fn bakery() -> Preferences {
    preferences(json!({"description": "We run a BAKERY's night-shift.", "setting": "work",
        "lines": ["shops"], "wanted": ["money"], "avoided": ["health"]}))
}

#[test]
fn our_line_comes_first_then_our_setting_then_others_and_then_the_oldest() {
    let (library, mut preferences) = (mixed(), bakery());
    let dealt = deal(&library, json!({}), &preferences);
    assert_eq!(ids(&dealt), ["shop", "any", "ward", "family"]);
    assert_eq!(
        json!(dealt[0].scenario.source)["matched"],
        json!(["work", "shops", "bakery", "night shift"])
    );

    preferences.seen = [("shop".into(), 9), ("any".into(), 2)].into();
    let dealt = deal(&library, json!({}), &preferences);
    assert_eq!(ids(&dealt), ["ward", "family", "any", "shop"]);
    let freshness = Vec::from_iter(dealt.iter().map(|one| one.freshness));
    assert_eq!(json!(freshness), json!(["fresh", "other_setting", "repeat", "repeat"]));
    assert_eq!(
        ids(&deal(&library, json!({"keep_setting": true}), &preferences)),
        ["ward", "any", "shop", "family"]
    );

    let five = Settings { rounds: 5, ..Settings::default() };
    assert_eq!(
        library.choose(&five, &preferences, &mut rng()).unwrap_err().code,
        "too_little_content"
    );
}

#[test]
fn a_groups_own_come_first_until_they_are_played() {
    let (library, mut preferences) = (mixed(), bakery());
    let own = |id| Sourced {
        work: from_value(tagged(id, json!({"situation": "{group}"}))).unwrap(),
        source: Source::Own { author: None, model: None },
    };
    (preferences.own, preferences.seen) =
        (["old", "played", "new"].map(own).into(), [("played".into(), 1)].into());
    let dealt = deal(&library, json!({}), &preferences);
    assert_eq!(ids(&dealt), ["old", "new", "shop", "any", "ward", "family", "played"]);
    assert_eq!(dealt[0].scenario, own("old"));
}

#[test]
fn a_pin_moves_nothing_that_it_need_not_and_a_struck_one_is_not_even_a_spare() {
    let dealt = |settings| ids(&deal(&mixed(), settings, &bakery())).join(" ");
    assert_eq!(dealt(json!({"rounds": 2, "pinned": ["any"]})), "shop any ward family");
    assert_eq!(
        dealt(json!({"rounds": 2, "pinned": ["family", "avoided", "gone"]})),
        "shop family any ward"
    );
    assert_eq!(dealt(json!({"rounds": 2, "struck": ["shop"]})), "any ward family");
}

#[test]
fn our_words_fill_only_what_is_set_in_our_own_world() {
    let blank = |id, mut tags: Value| {
        (tags["situation"], tags["defaults"]) =
            (json!("At {milestone}."), json!({"milestone": "the fair"}));
        tagged(id, tags)
    };
    let library = library(json!([
        blank("ours", json!({"settings": ["work"]})),
        blank("ward", json!({"settings": ["work"], "lines": ["hospitals"]})),
        blank("pumpkin", json!({"settings": ["family"]})),
    ]));
    let ours = preferences(json!({"setting": "work", "words": {"milestone": "the PCI audit"}}));
    let situations =
        deal(&library, json!({}), &ours).into_iter().map(|one| one.scenario.work.situation);
    assert_eq!(Vec::from_iter(situations), ["At the PCI audit.", "At the fair.", "At the fair."]);
}

#[test]
fn a_work_team_stays_at_work_for_twenty_weeks_and_meets_no_repeat_in_forty() {
    let year = weeks(40, json!({"setting": "work", "lines": ["software", "remote"]}), false);
    assert_eq!(works(&year).map(|work| &work.id).collect::<HashSet<_>>().len(), 200);
    assert!(works(&year[..20]).all(|work| work.settings.contains(&Setting::Work)));
    let is_ours = |line: &Line| [Line::Software, Line::Remote].contains(line);
    assert!(works(&year[..10]).all(|work| work.lines.iter().all(is_ours)));
}

#[test]
fn a_team_that_keeps_to_its_setting_waits_at_least_nineteen_weeks_for_a_repeat() {
    let year = weeks(52, json!({"setting": "work"}), true);
    assert!(works(&year).all(|work| work.settings.contains(&Setting::Work)));
    for stretch in year.windows(19) {
        assert_eq!(works(stretch).map(|work| &work.id).collect::<HashSet<_>>().len(), 95);
    }
}

#[test]
fn a_game_mixes_tones_topics_and_values_even_when_one_topic_is_wanted() {
    for (setting, count) in
        [("work", 6), ("family", 3), ("study", 3), ("friends", 3), ("volunteering", 3)]
    {
        for week in
            weeks(count, json!({"setting": setting, "wanted": ["conflict"]}), false).chunks(1)
        {
            let distinct = |part: fn(&Scenario) -> Vec<String>| {
                works(week).flat_map(part).collect::<HashSet<_>>().len()
            };
            let tones = distinct(|work| vec![format!("{:?}", work.tone)]);
            let topics =
                distinct(|work| work.topics.iter().map(|topic| format!("{topic:?}")).collect());
            let values = distinct(|work| {
                work.options.iter().map(|one| format!("{:?}", one.value)).collect()
            });
            assert!(
                tones == 2 && topics >= 5 && values == 6,
                "{setting}: {tones} {topics} {values}"
            );
        }
    }
}
