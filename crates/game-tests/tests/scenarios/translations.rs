//! The library and the Journey in Spanish.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use parlor_games::scenarios::format::{Scenario, Words};
use parlor_games::scenarios::{Context, Library, Settings};
use parlor_games::translations::{keyword_forms, translate};
use serde_json::{Value, from_value, json};

use crate::table::{preferences, rng};

const GAMES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../games");
const PROSE: [&str; 12] = [
    "title",
    "intro",
    "situation",
    "text",
    "case",
    "catch",
    "outcome",
    "meters",
    "group",
    "project",
    "audience",
    "milestone",
];

fn files(folder: &str) -> Vec<(String, Value)> {
    let paths =
        fs::read_dir(format!("{GAMES}/{folder}")).unwrap().map(|entry| entry.unwrap().path());
    let read =
        paths.filter(|path| path.extension().is_some_and(|kind| kind == "json")).map(|path| {
            let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
            (name, serde_json::from_slice(&fs::read(path).unwrap()).unwrap())
        });
    read.collect()
}

/// Each string in `json` that is under a key which is `wanted`.
fn texts(json: &Value, key: &str, wanted: &dyn Fn(&str) -> bool) -> BTreeSet<String> {
    match json {
        Value::String(text) if wanted(key) => [text.clone()].into(),
        Value::Array(items) => items.iter().flat_map(|item| texts(item, key, wanted)).collect(),
        Value::Object(all) => all.iter().flat_map(|(key, item)| texts(item, key, wanted)).collect(),
        _ => BTreeSet::new(),
    }
}

fn blanks(text: &str) -> BTreeSet<&str> {
    text.split(['{', '}']).skip(1).step_by(2).collect()
}

fn spanish(english: &str) -> String {
    translate("es", vec![english.into()]).remove(english).flatten().expect(english)
}

#[test]
fn spanish_has_every_text_and_no_other() {
    let mut translated: BTreeMap<_, _> = files("translations/es").into_iter().collect();
    let mut english = BTreeMap::new();
    for (name, json) in files("src/scenarios/library") {
        for keyword in texts(&json, "", &|key| key == "keywords") {
            assert!(keyword_forms(&keyword).next().is_some(), "{keyword}");
        }
        english.insert(name, texts(&json, "", &|key| PROSE.contains(&key)));
    }
    let content =
        ["src/conversation/content", "src/conversation/content/lines"].map(files).concat();
    let journey = content.iter().flat_map(|(name, json)| match name.as_str() {
        "world" => {
            &texts(&json["towns"], "", &|key| key == "name")
                | &texts(json, "", &|key| key == "trade")
        }
        _ => texts(json, "", &|_| true),
    });
    english.insert("journey".into(), journey.collect());

    for (name, originals) in english {
        let pairs: BTreeMap<String, String> =
            from_value(translated.remove(&name).expect(&name)).unwrap();
        let differing = &originals ^ &pairs.keys().cloned().collect();
        assert!(differing.is_empty(), "{name} lacks or need not have {differing:#?}");
        for (original, translation) in &pairs {
            assert!(
                !translation.is_empty() && blanks(original) == blanks(translation),
                "{original}"
            );
        }
    }
    assert_eq!(Vec::from_iter(translated.keys()), ["keywords"]);
}

#[test]
fn a_blank_has_its_default_translated_and_a_groups_own_word_kept() {
    let ours: Words = from_value(
        json!({"group": "el coro {project}", "project": "el coro", "milestone": "el coro"}),
    )
    .unwrap();
    let library = Library::built_in();
    let templates: Vec<_> = library.scenarios().filter(|one| one.situation.contains('{')).collect();
    assert!(templates.len() > 10);
    for template in templates {
        let filled = |words: &Words| {
            let mut scenario = Scenario::clone(template);
            scenario.fill(words, &Words::default());
            spanish(&scenario.situation)
        };
        let (usual, own) = (filled(&Words::default()), filled(&ours));
        assert!(!usual.contains('{') && !usual.contains(" the "), "{usual}");
        assert!(
            own.contains("l coro") && !own.contains(" de el ") && !own.contains(" a el "),
            "{own}"
        );
    }
}

#[test]
fn only_parlors_own_texts_are_known_and_only_the_journeys_come_together() {
    let ask = |language, texts: &[&str]| {
        json!(translate(language, texts.iter().map(|&text| text.into()).collect()))
    };
    assert_eq!(ask("de", &["The Only Hour", "Our own", ""]), json!({"The Only Hour": null}));
    assert_eq!(ask("es", &["The Only Hour"]).as_object().unwrap().len(), 1);
    assert_eq!(ask("es", &["Tallow Ford"])["Farlight"], "Luzlejana");
}

#[test]
fn a_context_in_spanish_is_matched_with_or_without_its_accents() {
    for description in [
        "Somos un equipo de enfermería del turno de noche en un hospital público, y cuidamos a muchos pacientes mayores.",
        "SOMOS UN EQUIPO DE ENFERMERIA DEL TURNO DE NOCHE EN UN HOSPITAL PUBLICO, Y CUIDAMOS A MUCHOS PACIENTES MAYORES.",
    ] {
        let preferences = preferences(json!({"description": description, "setting": "work"}));
        let best =
            Library::built_in().deal(&Settings::default(), &preferences, &mut rng()).remove(0);
        assert_eq!(json!(best.scenario.work.lines), json!(["hospitals"]));
        let matched = json!(best.scenario.source)["matched"].to_string();
        assert!(matched.contains("enfermería") || matched.contains("pacientes"), "{matched}");
    }
}

#[test]
fn a_description_is_in_english_unless_it_clearly_is_not() {
    for (description, language) in [
        (
            "SRE team: on-call, Kubernetes, PCI audit, Postgres migrations, infra costs, retro actions, OKRs.",
            None,
        ),
        (
            "We are the Garcia family from Los Angeles: Maria, Jose, abuela Rosa and three kids who argue about tacos.",
            None,
        ),
        (
            "Finance department. Quarterly reports, audits, reconciliations, expenses, procurement.",
            None,
        ),
        (
            "Equipo remoto de software: guardias, despliegues, incidentes, clientes grandes y plazos muy cortos",
            Some("Spanish"),
        ),
        ("", None),
        (
            "Somos tres personas que llevan una pequeña panadería junto al puerto y discutimos por el horario.",
            Some("Spanish"),
        ),
        (
            "Wir sind drei Leute mit einer kleinen Bäckerei am Hafen und streiten über die Öffnungszeiten.",
            Some("German"),
        ),
        ("我们三个人在港口旁边开了一家小面包店，经常为营业时间争吵。", Some("Mandarin")),
        ("نحن ثلاثة أشخاص ندير مخبزا صغيرا قرب الميناء ونختلف على ساعات العمل.", Some("Arabic")),
    ] {
        let context = Context { description: description.into(), ..Context::default() };
        assert_eq!(context.other_language(), language, "{description}");
    }
}
