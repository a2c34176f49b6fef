//! The picture and the colour that a person picks for themselves.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// How a person is shown. Without a face they have their initial, and without a colour their seat's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(export, export_to = "protocol/", optional_fields)]
pub struct Look {
    /// Their picture.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub face: Option<Face>,
    /// What is behind it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tint: Option<Tint>,
}

impl Look {
    /// Whether nothing has been picked.
    pub fn is_plain(&self) -> bool {
        *self == Self::default()
    }
}

/// One of the pictures in `web/src/ui/faces/people`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "protocol/")]
#[allow(missing_docs)]
pub enum Face {
    Fox,
    Owl,
    Cat,
    Dog,
    Bear,
    Rabbit,
    Frog,
    Penguin,
    Panda,
    Lion,
    Pig,
    Mouse,
    Koala,
    Whale,
    Bee,
    Cactus,
}

/// A person's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "protocol/")]
#[allow(missing_docs)]
pub enum Tint {
    Peach,
    Sky,
    Lime,
    Lilac,
    Butter,
    Mint,
    Rose,
    Iris,
}
