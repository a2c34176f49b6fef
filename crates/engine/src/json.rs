//! Between a game's types and JSON.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

/// Reads outside JSON as a checked type, or says where it went wrong.
pub fn read<T: DeserializeOwned>(json: &Value) -> Result<T, String> {
    // Keeping track of the place is slow, and only an error needs it.
    let read = T::deserialize(json).or_else(|_| serde_path_to_error::deserialize(json));
    read.map_err(|error| error.to_string())
}

pub fn to_value(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect("a game's types serialize to JSON")
}

pub fn write(json: &mut Vec<u8>, value: &impl Serialize) {
    serde_json::to_writer(json, value).expect("a game's types serialize to JSON");
}

pub fn to_raw(value: &impl Serialize) -> Box<RawValue> {
    to_raw_value(value).expect("a game's types serialize to JSON")
}
