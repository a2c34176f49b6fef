//! The bodies of the routes that deal with languages.

use std::collections::BTreeMap;

use parlor_engine::Refusal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What RFC 5646 asks to be kept of a tag.
const MAX_TAG_BYTES: usize = 35;
const BAD_LANGUAGE: Refusal =
    Refusal::new("bad_request.language", "A language is a tag such as es or pt-BR.");

/// A language, in a request or a reply. The server need not know it: a page that does not is in English.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/")]
pub struct Language {
    pub language: String,
}

impl Language {
    pub fn checked(self) -> Result<Self, Refusal> {
        let is_subtag =
            |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_alphanumeric());
        BAD_LANGUAGE.unless(
            self.language.len() <= MAX_TAG_BYTES && self.language.split('-').all(is_subtag),
        )?;
        Ok(self)
    }
}

/// The body of `POST /api/translations/{language}`: texts from a view, as they stand there.
#[derive(Debug, Deserialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/")]
pub struct Passages {
    pub texts: Vec<String>,
}

/// Its reply.
#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/")]
pub struct Translations {
    /// Whether anything has been translated into the language.
    pub translated: bool,
    /// Each text that is Parlor's own, with its translation or null. With any of the Journey's come all the others.
    #[ts(type = "Record<string, string | null>")]
    pub passages: BTreeMap<String, Option<String>>,
}
