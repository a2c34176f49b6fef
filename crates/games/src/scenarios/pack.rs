//! Reading a file of works, however it was saved.

use std::fmt;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use jsonc_parser::ast;
use jsonc_parser::common::Ranged;
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::value::RawValue;
use serde_path_to_error::Segment;

use super::check::{self, Complaint, Field};
use super::format::{Pack, Work};

/// Something wrong with a pack, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The file's name.
    pub file: String,
    /// Counted from 1.
    pub line: usize,
    /// Such as `scenes[2].options[0].text`. Empty if it is the file as a whole.
    pub field: String,
    /// What is wrong.
    pub problem: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separator = if self.field.is_empty() { "" } else { ": " };
        write!(f, "{}:{}: {}{separator}{}", self.file, self.line, self.field, self.problem)
    }
}

/// What a file held. A work with a fault is left out, and the others are kept.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Contents {
    /// The works that passed every check.
    pub works: Vec<Work>,
    /// What is wrong with the rest.
    pub faults: Vec<Fault>,
}

/// The JSON Schema of a pack. It covers the layout; [`read`] checks more.
pub fn schema() -> serde_json::Value {
    schemars::schema_for!(Pack).into()
}

/// Reads and checks the pack `file`, whose contents are `bytes`.
pub fn read(file: &str, bytes: &[u8]) -> Contents {
    read_beside(file, bytes, &[])
}

/// As [`read`], where other works have the ids `taken`.
pub(super) fn read_beside(file: &str, bytes: &[u8], taken: &[&str]) -> Contents {
    let unreadable = |line, problem| Contents {
        works: Vec::new(),
        faults: vec![Fault { file: file.into(), line, field: String::new(), problem }],
    };
    let (text, is_intact) = decode(bytes);
    if !is_intact {
        let line = line_at(&text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
        return unreadable(line, "this is neither UTF-8 nor UTF-16; save the file as UTF-8".into());
    }
    let listed = match split(&text) {
        Ok(listed) => listed,
        Err(error) => {
            return unreadable(
                error.line().max(1),
                format!("this is not JSON: {}", plainly(&error)),
            );
        }
    };

    let mut contents = Contents::default();
    for (field, json) in listed {
        let complaints = match parse(json, &field) {
            Ok(work)
                if contents
                    .works
                    .iter()
                    .map(Work::id)
                    .chain(taken.iter().copied())
                    .any(|id| id == work.id()) =>
            {
                vec![Complaint {
                    field: field.key("id"),
                    problem: "an earlier work has this id".into(),
                }]
            }
            Ok(work) => {
                let complaints = check::work(&work, &field);
                contents.works.extend(complaints.is_empty().then_some(work));
                complaints
            }
            Err(complaint) => vec![complaint],
        };
        contents.faults.extend(complaints.into_iter().map(|Complaint { field, problem }| Fault {
            file: file.into(),
            line: line_of(&text, &field),
            field: field.to_string(),
            problem,
        }));
    }
    contents
}

/// Goes by a byte-order mark. Without one, JSON's first character is ASCII, so UTF-16 shows as a zero byte.
fn decode(bytes: &[u8]) -> (String, bool) {
    let guess: &Encoding = match bytes {
        [0, ..] => UTF_16BE,
        [_, 0, ..] => UTF_16LE,
        _ => UTF_8,
    };
    let (text, _, had_errors) = guess.decode(bytes);
    (text.replace("\r\n", "\n").replace('\r', "\n"), !had_errors)
}

fn split(text: &str) -> serde_json::Result<Vec<(Field, &RawValue)>> {
    if !text.trim_start().starts_with('[') {
        return Ok(vec![(Field::default(), serde_json::from_str(text)?)]);
    }
    let works: Vec<&RawValue> = serde_json::from_str(text)?;
    Ok(works
        .into_iter()
        .enumerate()
        .map(|(index, work)| (Field::default().index(index), work))
        .collect())
}

/// Decides the kind of work first, so that a fault is reported against that kind alone.
fn parse(json: &RawValue, field: &Field) -> Result<Work, Complaint> {
    #[derive(Deserialize)]
    #[serde(expecting = "a scenario, a story or a campaign")]
    struct Signs {
        chapters: Option<IgnoredAny>,
        scenes: Option<IgnoredAny>,
    }
    match typed(json, field)? {
        Signs { chapters: Some(_), .. } => typed(json, field).map(Work::Campaign),
        Signs { scenes: Some(_), .. } => typed(json, field).map(Work::Story),
        Signs { .. } => typed(json, field).map(Work::Scenario),
    }
}

fn typed<T: DeserializeOwned>(json: &RawValue, field: &Field) -> Result<T, Complaint> {
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(json.get())).map_err(
        |error| Complaint {
            field: error.path().iter().fold(field.clone(), |field, segment| match segment {
                Segment::Seq { index } => field.index(*index),
                Segment::Map { key } => field.key(key),
                Segment::Enum { .. } | Segment::Unknown => field,
            }),
            problem: plainly(error.inner()),
        },
    )
}

/// Serde's message without its position, which would count from the start of the work.
fn plainly(error: &serde_json::Error) -> String {
    let message = error.to_string();
    message.rsplit_once(" at line ").map_or(message.as_str(), |(plain, _)| plain).to_owned()
}

/// The line of `field`, or of the nearest thing around it that exists.
fn line_of(text: &str, field: &Field) -> usize {
    let parsed = jsonc_parser::parse_to_ast(text, &Default::default(), &Default::default());
    let Some(root) = parsed.ok().and_then(|parsed| parsed.value) else { return 1 };
    let mut node = &root;
    for step in field.steps() {
        let inner = match (node, step) {
            (ast::Value::Object(object), check::Step::Key(key)) => {
                object.get(key).map(|property| &property.value)
            }
            (ast::Value::Array(array), check::Step::Index(index)) => array.elements.get(*index),
            _ => None,
        };
        let Some(inner) = inner else { break };
        node = inner;
    }
    line_at(text, node.start())
}

fn line_at(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count() + 1
}
