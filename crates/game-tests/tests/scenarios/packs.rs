use parlor_games::scenarios::pack::{self, Contents};
use serde_json::{Value, json};

fn scenario(id: &str) -> Value {
    let option = |id, value| json!({"id": id, "value": value, "text": "Go.", "case": "Why.", "catch": "But.", "outcome": "So."});
    json!({
        "format": 1, "id": id, "title": "Café 李", "situation": "It rains on {project}.",
        "defaults": {"project": "the fête"},
        "options": [option("a", "candour"), option("b", "care"), option("c", "speed")],
        "twist": {"text": "Then hail.", "favours": "b"},
    })
}

/// Layers of two scenes, `l0` and `r0` and so on, ending in `l-end` and `r-end`. It opens on `l0`.
fn story(layers: usize) -> Value {
    let name = |side: &str, layer: usize| {
        if layer == layers { format!("{side}-end") } else { format!("{side}{layer}") }
    };
    let scene = |(side, layer)| {
        let mut scene = scenario(&name(side, layer));
        for (option, side) in ["l", "r", "r"].into_iter().enumerate() {
            scene["options"][option]["next"] = json!([{"to": name(side, layer + 1)}]);
            scene["options"][option]["effects"] = json!({"money": option});
            scene["options"][option]["set"] = json!([]);
        }
        scene
    };
    let scenes: Vec<Value> = (0..layers)
        .flat_map(|layer| [("l", layer), ("r", layer)])
        .filter(|&at| at != ("r", 0))
        .map(scene)
        .collect();
    let endings = ["l-end", "r-end"].map(|id| json!({"id": id, "title": "End", "text": "Done."}));
    json!({
        "format": 1, "id": "tale", "title": "A Tale", "intro": "Once.", "meters": ["money", "morale", "name"],
        "start": [{"to": "l0"}], "scenes": scenes, "endings": endings,
    })
}

fn read(json: &Value) -> Contents {
    pack::read("pack.json", serde_json::to_string_pretty(json).unwrap().as_bytes())
}

fn changed(mut json: Value, pointer: &str, value: Value) -> Value {
    *json.pointer_mut(pointer).unwrap() = value;
    json
}

fn first_fault(json: &Value) -> String {
    let contents = read(json);
    assert!(contents.works.is_empty());
    format!("{}: {}", contents.faults[0].field, contents.faults[0].problem)
}

#[test]
fn a_pack_loads_the_same_however_it_was_saved() {
    let text = serde_json::to_string_pretty(&json!([scenario("one"), story(4)])).unwrap();
    let clean = pack::read("pack.json", text.as_bytes());
    assert_eq!((clean.works.len(), clean.faults.len()), (2, 0));
    for text in [text.replace('\n', "\r\n"), text] {
        let marked = format!("\u{feff}{text}");
        for bytes in [
            text.into_bytes(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            marked.into_bytes(),
        ] {
            assert_eq!(pack::read("pack.json", &bytes), clean);
        }
    }
}

#[test]
fn a_pack_loads_the_same_however_it_was_typed() {
    let mut work = scenario("one");
    work["settings"] = json!(["friends"]);
    let text = work.to_string();
    for (clean, typed) in [
        (r#"["friends"]"#, r#"["friends",]"#),
        (r#"["friends"]"#, "[\"friends\" // or family?\n]"),
        (r#""friends""#, r#""Friends""#),
        (r#""friends""#, r#"" friends ""#),
        (r#""care""#, r#""CARE""#),
        (r#""format":1"#, r#""format": "1""#),
        (r#""format":1"#, "\"format\":\u{a0}1"),
    ] {
        assert!(text.contains(clean));
        assert_eq!(
            pack::read("pack.json", text.replace(clean, typed).as_bytes()),
            read(&work),
            "{typed}"
        );
    }
}

#[test]
fn a_wrong_shape_is_named_without_rusts_words() {
    for (pointer, value, expected) in [
        (
            "/options/0",
            json!("Go."),
            "options[0]: it must be a set of named fields, between { and }",
        ),
        ("/twist", json!("Hail."), "twist: it must be a set of named fields, between { and }"),
        ("/options", json!({}), "options: it must be a list, between [ and ]"),
        ("/title", json!(7), "title: it must be text, between quotes"),
        ("/options/0/value", json!(["care"]), "options[0].value: it must be text, between quotes"),
        ("/format", json!("one"), "format: it must be a small whole number"),
    ] {
        assert_eq!(first_fault(&changed(scenario("a"), pointer, value)), expected);
    }
}

#[test]
fn a_fault_names_its_file_line_and_field_and_the_other_works_still_load() {
    let broken = changed(scenario("two"), "/twist/favours", json!("z"));
    let unknown = changed(scenario("three"), "/options/1/value", json!("greed"));
    let pack = json!([scenario("one"), broken, unknown, scenario("one"), scenario("four")]);
    let text = serde_json::to_string_pretty(&pack).unwrap();
    let line_with = |marker| text.lines().position(|line| line.contains(marker)).unwrap() + 1;

    let Contents { works, faults } = read(&pack);
    assert_eq!(works.iter().map(|work| work.id()).collect::<Vec<_>>(), ["one", "four"]);
    assert_eq!(
        faults[0].to_string(),
        format!("pack.json:{}: [1].twist.favours: no option has this id", line_with("\"z\""))
    );
    assert_eq!(
        (faults[1].line, faults[1].field.as_str()),
        (line_with("greed"), "[2].options[1].value")
    );
    assert_eq!((faults.len(), faults[2].field.as_str()), (3, "[3].id"));
}

#[test]
fn a_file_that_is_not_json_says_where_it_stops_being_so() {
    for (bytes, expected) in [
        (&b"{\n\"id\": \"a\",\n]"[..], "pack.json:3: this is not JSON"),
        (b"Here it is:\n```json\n{}\n```", "pack.json:2: this is a Markdown code block"),
        ("{\n“id”: 1}".as_bytes(), "pack.json:2: this is not JSON: it has a curly quote"),
        (b"{\0}\0", "pack.json:1: this is not UTF-8; save the file again"),
        (b"{\"id\": \"a\", \"id\": \"b\"}", "pack.json:1: id: it is given twice"),
        (b"", "pack.json:1: this is not JSON"),
        (b"{\n\"title\": \"Caf\xe9\"}", "pack.json:2: this is not UTF-8"),
        (b"7", "pack.json:1: it must be a scenario, a story or a campaign"),
        (b"{\"id\": \"a\",\n\"colour\": 1}", "pack.json:2: colour: unknown field"),
    ] {
        let said = pack::read("pack.json", bytes).faults[0].to_string();
        assert!(said.starts_with(expected), "{said}");
    }
}

#[test]
fn a_scenario_keeps_to_its_limits() {
    assert_eq!(read(&changed(scenario("a"), "/title", json!("李".repeat(60)))).faults, []);
    for (pointer, value, expected) in [
        ("/format", json!(2), "format: it must be 1"),
        ("/id", json!("Two Words"), "id: an id is"),
        ("/title", json!("李".repeat(61)), "title: it has 61 characters, and the limit is 60"),
        ("/options/2/catch", json!(" "), "options[2].catch: it is empty"),
        ("/options/2/value", json!("care"), "options[2].value: another option has this value"),
        ("/defaults", json!({}), "situation: {project} has no entry in defaults"),
        ("/twist/text", json!("Ask {boss}."), "twist.text: {boss} is not group"),
    ] {
        let said = first_fault(&changed(scenario("a"), pointer, value));
        assert!(said.starts_with(expected), "{said}");
    }
}

#[test]
fn a_storys_graph_is_checked_by_playing_it() {
    assert_eq!(read(&story(6)).faults, []);
    assert_eq!(first_fault(&story(3)), "endings[0]: a path ends here after 3 scenes, not 4 to 6");
    assert_eq!(first_fault(&story(7)), "endings[0]: a path ends here after 7 scenes, not 4 to 6");

    let routed = |condition| json!([{"if": condition, "to": "l1"}, {"to": "r1"}]);
    for (value, expected) in [
        (
            json!([{"to": "nowhere"}]),
            "scenes[0].options[0].next[0].to: no scene or ending has this id",
        ),
        (json!([{"to": "l0"}]), "scenes[0]: routes lead from this scene back to it"),
        (
            json!([{"if": {"meter": "money", "at_most": 5}, "to": "l1"}]),
            "scenes[0].options[0].next: it needs a last route",
        ),
        (
            routed(json!({"flag": "owned-up"})),
            "scenes[0].options[0].next[0].if: no option sets this flag",
        ),
        (routed(json!({"meter": "money"})), "scenes[0].options[0].next[0].if: a condition is"),
        (
            routed(json!({"meter": "money", "at_least": 6})),
            "scenes[0].options: they must lead to at least two",
        ),
    ] {
        let said = first_fault(&changed(story(4), "/scenes/0/options/0/next", value));
        assert!(said.starts_with(expected), "{said}");
    }
    assert_eq!(
        read(&changed(
            story(4),
            "/scenes/0/options/0/next",
            routed(json!({"meter": "money", "at_least": 5}))
        ))
        .faults,
        []
    );
}

#[test]
fn a_campaign_carries_flags_from_chapter_to_chapter() {
    let chapter = |id: &str| changed(changed(story(4), "/meters", json!([])), "/id", json!(id));
    let campaign = |setter: usize| {
        let mut chapters = ["one", "two", "three"].map(chapter);
        chapters[setter]["scenes"][1]["options"][0]["set"] = json!(["brave"]);
        chapters[1]["scenes"][0]["options"][0]["next"] =
            json!([{"if": {"flag": "brave"}, "to": "l1"}, {"to": "r1"}]);
        json!({"format": 1, "id": "saga", "title": "Saga", "intro": "Once.", "meters": ["money", "morale", "name"], "chapters": chapters})
    };
    assert_eq!(read(&campaign(0)).faults, []);
    assert!(
        read(&campaign(2)).faults.iter().any(
            |fault| fault.field == "chapters[1].scenes[1]" && fault.problem.contains("reaches")
        )
    );
}
