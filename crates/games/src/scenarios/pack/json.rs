//! JSON as people write it by hand, and its faults in their words.

use jsonc_parser::{ast, parse_to_ast};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use serde_path_to_error::Segment;

use crate::scenarios::check::{Complaint, Field};

/// The fields that hold names from a fixed list, which are taken in any case.
const NAMES: [&str; 5] = ["settings", "lines", "topics", "tone", "value"];
const NUMBERS: [&str; 3] = ["format", "at_most", "at_least"];

/// Takes comments and trailing commas. A fault comes with its offset.
pub fn parse(text: &str) -> Result<ast::Value<'_>, (usize, String)> {
    let error = match parse_to_ast(text, &Default::default(), &Default::default()) {
        Ok(parsed) => return parsed.value.ok_or((0, "this is not JSON: it is empty".into())),
        Err(error) => error,
    };
    let offset = error.range().start;
    Err(match text.find("```") {
        Some(fence) => (
            fence,
            "this is a Markdown code block; keep only what is between the lines of ```".into(),
        ),
        None if text.get(offset..).is_some_and(|rest| rest.starts_with(['“', '”', '‘', '’'])) => {
            (offset, "this is not JSON: it has a curly quote, where it needs a straight \"".into())
        }
        None => (offset, format!("this is not JSON: {}", error.kind().to_string().to_lowercase())),
    })
}

pub fn read<T: DeserializeOwned>(node: &ast::Value, field: &Field) -> Result<T, Complaint> {
    serde_path_to_error::deserialize(to_value(node, "", field)?).map_err(|error| Complaint {
        field: error.path().iter().fold(field.clone(), |field, segment| match segment {
            Segment::Seq { index } => field.index(*index),
            Segment::Map { key } => field.key(key),
            Segment::Enum { .. } | Segment::Unknown => field,
        }),
        problem: plainly(error.inner().to_string()),
    })
}

/// `key` is that of the nearest object around `node`.
fn to_value(node: &ast::Value, key: &str, field: &Field) -> Result<Value, Complaint> {
    let number = |text: &str| text.trim().trim_start_matches('+').parse().map(Value::Number).ok();
    let complain = |field, problem: &str| Complaint { field, problem: problem.into() };
    Ok(match node {
        ast::Value::StringLit(text) if NAMES.contains(&key) => {
            text.value.trim().to_lowercase().into()
        }
        ast::Value::StringLit(text) => number(&text.value)
            .filter(|_| NUMBERS.contains(&key))
            .unwrap_or_else(|| text.value.as_ref().into()),
        ast::Value::NumberLit(digits) => number(digits.value)
            .ok_or_else(|| complain(field.clone(), "it must be a plain number"))?,
        ast::Value::BooleanLit(truth) => truth.value.into(),
        ast::Value::NullKeyword(_) => Value::Null,
        ast::Value::Array(list) => {
            let items = list.elements.iter().enumerate();
            items
                .map(|(index, item)| to_value(item, key, &field.index(index)))
                .collect::<Result<_, _>>()?
        }
        ast::Value::Object(object) => {
            let mut fields = Map::new();
            for ast::ObjectProp { name, value, .. } in &object.properties {
                let (key, field) = (name.as_str(), field.key(name.as_str()));
                if fields.insert(key.into(), to_value(value, key, &field)?).is_some() {
                    return Err(complain(field, "it is given twice"));
                }
            }
            fields.into()
        }
    })
}

/// Serde names Rust's types when a value has the wrong shape.
fn plainly(message: String) -> String {
    let expected = message.rsplit_once(", expected ").filter(|_| message.starts_with("invalid"));
    match expected.map(|(_, expected)| expected) {
        None => return message.replace("unknown variant", "unknown name"),
        Some("a sequence") => "it must be a list, between [ and ]",
        Some("a string" | "string or map" | "map with a single key" | "unit") => {
            "it must be text, between quotes"
        }
        Some("i8" | "u32") => "it must be a small whole number",
        Some(_) => "it must be a set of named fields, between { and }",
    }
    .into()
}
