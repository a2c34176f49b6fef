//! Finding dilemmas in a chat assistant's reply, among its fences and chatter.

use jsonc_parser::{parse_to_ast, parse_to_serde_value};
use parlor_engine::{Refusal, refusal};
use serde::Deserialize;
use serde_json::Value;

use super::DilemmaForm;
use super::import::{Entry, Place};

const KEY: &str = "\"situation\"";

const NONE_FOUND: Refusal = Refusal::new(
    "bad_file.reply",
    "No dilemma was found in that. Paste the assistant's whole answer, with its JSON.",
);
const BROKEN: Refusal = Refusal::new(
    "bad_scenario.broken",
    "It is cut off, or is not sound JSON. Ask the assistant to send it again.",
);

/// Each dilemma is read by itself, so that a broken one costs no other.
pub fn read(reply: &str) -> Result<Vec<Entry>, Refusal> {
    // Some apps curl every quote in what is copied from them.
    let reply =
        if reply.contains(KEY) { reply.to_owned() } else { reply.replace(['“', '”'], "\"") };
    let mut entries = Vec::new();
    let mut read_to = 0;
    for (key, _) in reply.match_indices(KEY) {
        if !reply[key + KEY.len()..].trim_start().starts_with(':') {
            continue;
        }
        let mut starts =
            reply[read_to..key].rmatch_indices('{').map(|(offset, _)| read_to + offset);
        let object = starts.find_map(|start| {
            object_at(&reply[start..]).filter(|one| one.get("situation").is_some())
        });
        let form = object.ok_or(BROKEN).and_then(form);
        entries.push(Entry { place: Place::Scenario(entries.len() + 1), form });
        read_to = key;
    }
    NONE_FOUND.when(entries.is_empty())?;
    Ok(entries)
}

/// The JSON that `text` begins with. The parser takes trailing commas, and stops at whatever follows.
fn object_at(text: &str) -> Option<Value> {
    let parsed = parse_to_ast(text, &Default::default(), &Default::default());
    let end = parsed.err().map_or(text.len(), |error| error.range().start);
    let end = text.get(..end)?.rfind('}')?;
    parse_to_serde_value(&text[..=end], &Default::default()).ok()
}

fn form(mut object: Value) -> Result<DilemmaForm, Refusal> {
    drop_nulls(&mut object);
    DilemmaForm::deserialize(object).map_err(|error| {
        let cause = error.to_string();
        refusal!("bad_scenario.form", "It is not in the form that was asked for: {cause}.", cause)
    })
}

fn drop_nulls(value: &mut Value) {
    match value {
        Value::Object(fields) => fields.retain(|_, field| {
            drop_nulls(field);
            !field.is_null()
        }),
        Value::Array(items) => items.iter_mut().for_each(drop_nulls),
        _ => {}
    }
}
