use parlor_games::conversation::content::{Content, FILES};
use serde_json::{Value, json};

/// The complaint about the built-in content with one field changed.
fn complaint(file: &str, pointer: &str, value: Value) -> String {
    let mut edited: Value =
        serde_json::from_str(FILES.iter().find(|(name, _)| *name == file).unwrap().1).unwrap();
    *edited.pointer_mut(pointer).unwrap() = value;
    let text = edited.to_string();
    let files: Vec<_> = FILES
        .iter()
        .map(|&(name, original)| (name, if name == file { &text } else { original }))
        .collect();
    Content::load(&files).unwrap_err().to_string()
}

#[test]
fn broken_content_names_its_file_and_field() {
    let borrowed = Content::load(FILES).unwrap().lines[0].estranged.clone();
    for (file, pointer, value, expected) in [
        (
            "world.json",
            "/characters/3/signature/1",
            json!("T>D:shout"),
            "characters[3].signature[1]: that is not an effect",
        ),
        ("world.json", "/characters/2/town", json!("atlantis"), "characters[2].town: no such town"),
        (
            "world.json",
            "/roads/10/opened_by",
            json!("nobody"),
            "roads[10].opened_by: no such character",
        ),
        ("world.json", "/days", json!(12), "towns[5]: no trip can get there"),
        ("world.json", "/lengths_by_bond/0/0", json!(7), "lengths_by_bond: each has 1 to 4"),
        ("world.json", "/starting_deck", json!(["C>C"]), "starting_deck: invalid length 1"),
        (
            "lines/hob.json",
            "/chapters/2/concordances",
            json!(["Hm."]),
            "chapters[2].concordances: there must be one for each",
        ),
        (
            "lines/hob.json",
            "/chapters/0/opening",
            json!(" "),
            "chapters[0].opening: it is missing or empty",
        ),
        (
            "lines/hob.json",
            "/estranged",
            json!(borrowed),
            "estranged: the same line is used elsewhere",
        ),
        ("story.json", "/towns", json!({}), "towns.tallow-ford: it is missing"),
    ] {
        let said = complaint(file, pointer, value);
        assert!(said.starts_with(&format!("{file}: {expected}")), "{said}");
    }
    assert_eq!(Content::load(&FILES[..3]).unwrap_err().file, "lines/odalys.json");
}
