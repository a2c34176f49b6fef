//! Reading a file of works, however it was saved.

mod json;

use std::collections::HashSet;
use std::fmt;

use encoding_rs::UTF_8;
use jsonc_parser::ast;
use jsonc_parser::common::Ranged;

use super::check::{self, Complaint, Field, Origin};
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

/// As [`read`], for scenarios that a group has written itself.
pub fn read_own(file: &str, bytes: &[u8]) -> Contents {
    read_with(file, bytes, &[], Origin::Group)
}

/// As [`read`], where other works have the ids `taken`.
pub(super) fn read_beside(file: &str, bytes: &[u8], taken: &[&str]) -> Contents {
    read_with(file, bytes, taken, Origin::Operator)
}

fn read_with(file: &str, bytes: &[u8], taken: &[&str], origin: Origin) -> Contents {
    let unreadable = |line, problem| Contents {
        works: Vec::new(),
        faults: vec![Fault { file: file.into(), line, field: String::new(), problem }],
    };
    // This follows a byte-order mark. UTF-16 without one shows as zeros.
    let (text, _, is_garbled) = UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let line_ends: Vec<usize> = text.match_indices('\n').map(|(offset, _)| offset).collect();
    let line_at = |offset| line_ends.partition_point(|end| *end < offset) + 1;
    if is_garbled || text.contains('\0') {
        let line = line_at(text.find([char::REPLACEMENT_CHARACTER, '\0']).unwrap_or(0));
        return unreadable(line, "this is not UTF-8; save the file again as UTF-8".into());
    }
    let root = match json::parse(&text) {
        Ok(root) => root,
        Err((offset, problem)) => return unreadable(line_at(offset), problem),
    };

    let mut contents = Contents::default();
    let mut ids: HashSet<String> = taken.iter().map(ToString::to_string).collect();
    for (field, json) in split(&root) {
        let complaints = match parse(json, &field) {
            Ok(work) if ids.contains(work.id()) => {
                vec![Complaint {
                    field: field.key("id"),
                    problem: "an earlier work has this id".into(),
                }]
            }
            Ok(work) => {
                let complaints = check::work(&work, &field, origin);
                if complaints.is_empty() {
                    ids.insert(work.id().to_owned());
                    contents.works.push(work);
                }
                complaints
            }
            Err(complaint) => vec![complaint],
        };
        contents.faults.extend(complaints.into_iter().map(|Complaint { field, problem }| Fault {
            file: file.into(),
            line: line_at(find(&root, &field).start()),
            field: field.to_string(),
            problem,
        }));
    }
    contents
}

/// The works of a pack that is known to be sound.
pub(super) fn read_trusted(text: &str) -> Vec<Work> {
    let root = json::parse(text).expect("it is JSON");
    let works = split(&root).into_iter().map(|(field, json)| parse(json, &field).ok());
    works.collect::<Option<_>>().expect("it is a pack")
}

fn split<'a>(root: &'a ast::Value<'a>) -> Vec<(Field, &'a ast::Value<'a>)> {
    let Some(works) = root.as_array() else { return vec![(Field::default(), root)] };
    works
        .elements
        .iter()
        .enumerate()
        .map(|(index, work)| (Field::default().index(index), work))
        .collect()
}

/// Decides the kind of work first, so that a fault is reported against that kind alone.
fn parse(node: &ast::Value, field: &Field) -> Result<Work, Complaint> {
    let Some(object) = node.as_object() else {
        let problem = "it must be a scenario, a story or a campaign, between { and }".into();
        return Err(Complaint { field: field.clone(), problem });
    };
    match (object.get("chapters"), object.get("scenes")) {
        (Some(_), _) => json::read(node, field).map(Work::Campaign),
        (None, Some(_)) => json::read(node, field).map(Work::Story),
        (None, None) => json::read(node, field).map(Work::Scenario),
    }
}

/// What is at `field`, or the nearest thing around it that exists.
fn find<'a>(root: &'a ast::Value<'a>, field: &Field) -> &'a ast::Value<'a> {
    let mut node = root;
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
    node
}
