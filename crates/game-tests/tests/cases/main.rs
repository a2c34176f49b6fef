//! Runs rulings written as data: the files in `cases/`, or those in the folder `PARLOR_CASES`.

mod hearts;
mod level10;
mod npc;
mod seating;
mod uno;

use std::path::{Path, PathBuf};
use std::{env, fs};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

type Judge = fn(Value) -> Result<(), String>;

const FILES: [(&str, Judge); 5] = [
    ("hearts.json", hearts::judge),
    ("level10.json", level10::judge),
    ("seating.json", seating::judge),
    ("uno.json", uno::judge),
    ("npc.json", npc::judge),
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CaseFile {
    #[serde(default, rename = "notation")]
    _notation: Value,
    cases: Vec<Map<String, Value>>,
}

fn read<T: DeserializeOwned>(json: Value) -> Result<T, String> {
    serde_json::from_value(json).map_err(|error| error.to_string())
}

/// Compares a result with what the case expects of it, if it expects anything.
fn expect<T: PartialEq + std::fmt::Debug>(
    what: &str,
    wanted: Option<T>,
    got: T,
) -> Result<(), String> {
    match wanted {
        Some(wanted) if wanted != got => Err(format!("{what} is {got:?}, expected {wanted:?}")),
        _ => Ok(()),
    }
}

/// Returns how many cases ran, and a line for each that failed.
fn run(text: &str, judge: Judge) -> (usize, Vec<String>) {
    let file: CaseFile = match serde_json::from_str(text) {
        Ok(file) => file,
        Err(error) => return (0, vec![error.to_string()]),
    };
    let count = file.cases.len();
    let failures = file.cases.into_iter().enumerate().filter_map(|(index, mut case)| {
        let id = case.remove("id").map_or(format!("number {index}"), |id| id.to_string());
        case.remove("note");
        let verdict = std::panic::catch_unwind(|| judge(Value::Object(case)));
        let problem = verdict.unwrap_or_else(|_| Err("it panicked".into())).err()?;
        Some(format!("case {id}: {problem}"))
    });
    (count, failures.collect())
}

#[test]
fn every_ruling_holds() {
    let package = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../games"));
    // Cargo runs tests from the package, but a relative path is typed at the workspace's root.
    let chosen =
        env::var_os("PARLOR_CASES").map(PathBuf::from).map(|folder| match folder.is_dir() {
            true => folder,
            false => package.join("../..").join(folder),
        });
    let folder = chosen.clone().unwrap_or(package.join("cases"));

    let (mut total, mut failures) = (0, Vec::new());
    for (name, judge) in FILES {
        let path = folder.join(name);
        if chosen.is_none() || path.exists() {
            let (count, failed) = run(&fs::read_to_string(path).unwrap(), judge);
            println!("{name}: {count} cases, {} failed", failed.len());
            total += count;
            failures.extend(failed.into_iter().map(|failure| format!("{name}: {failure}")));
        }
    }
    assert!(failures.is_empty(), "\n{}\n", failures.join("\n"));
    assert!(total > 0, "{} holds no cases", folder.display());
}

#[test]
fn a_wrong_ruling_or_an_unknown_key_fails_by_name() {
    let file = r#"{"cases": [
        {"id": "right", "kind": "score", "input": {"cards": ["W"]}, "expect": {"points": 25}},
        {"id": "wrong", "kind": "score", "input": {"cards": ["W"]}, "expect": {"points": 5}},
        {"id": "typo", "kind": "score", "input": {"cards": ["W"]}, "expect": {"pionts": 25}}
    ]}"#;
    let (count, failures) = run(file, level10::judge);
    assert_eq!((count, failures.len()), (3, 2));
    assert_eq!(failures[0], r#"case "wrong": points is 25, expected 5"#);
    assert!(failures[1].starts_with(r#"case "typo": unknown field `pionts`"#));
}
