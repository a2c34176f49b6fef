//! Adding many dilemmas at once. The bad ones are named, and the good ones load.

use std::collections::HashSet;

use encoding_rs::UTF_8;
use parlor_engine::{Refusal, refusal};
use parlor_games::scenarios::format::{Words, Work};
use parlor_games::scenarios::{Context, Preferences, pack};
use parlor_store::StoredDilemma;
use parlor_table::storage::apart;
use parlor_text as text;
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::{DilemmaForm, Editor, TOO_MANY, new_id, reply, sheet};
use crate::Service;

const MAX_FAULTS_NAMED: usize = 50;
/// Several times what the largest export has. Each could begin a fault to keep in memory.
const MAX_COMMAS_IN_A_PACK: usize = 100_000;
const OPENING_WORDS: usize = 6;
/// What a pasted reply is labelled with, in place of a model's name.
const ASSISTANT: &str = "a chat assistant";

const NOT_UTF8: Refusal = Refusal::new(
    "bad_file.encoding",
    "This file is not UTF-8 text. In a spreadsheet, save it again as “CSV UTF-8”.",
);
const WORKBOOK: Refusal = Refusal::new(
    "bad_file.workbook",
    "This is a spreadsheet's own file. Save it as “CSV UTF-8”, and import that.",
);
pub(super) const TOO_LONG: Refusal = Refusal::new(
    "bad_file.length",
    "This file holds far more than the 500 scenarios that can be kept.",
);
const AVOIDED: Refusal =
    Refusal::new("bad_scenario.avoided", "It is about a topic that your profile avoids.");

/// Where something is in what was imported.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema, TS)]
#[serde(tag = "unit", content = "number", rename_all = "snake_case")]
#[ts(export_to = "protocol/")]
pub enum Place {
    /// Of a spreadsheet.
    Row(usize),
    /// Of a pack's file.
    Line(usize),
    /// Among the scenarios that could be read, from 1.
    Scenario(usize),
}

/// One dilemma of a file, or what kept it from being read.
pub struct Entry {
    pub place: Place,
    pub form: Result<DilemmaForm, Refusal>,
}

#[derive(Debug, Default, Serialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/")]
pub struct Imported {
    pub added: usize,
    /// How many were here already, with the same situation.
    pub known: usize,
    /// How many things were wrong.
    pub faulty: usize,
    /// The first 50 of those.
    pub faults: Vec<ImportFault>,
}

#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export_to = "protocol/")]
pub struct ImportFault {
    pub place: Place,
    /// The first words of its situation, if they could be read.
    pub opening: String,
    pub error: Refusal,
}

impl Editor {
    /// From a pack, or from a spreadsheet's CSV.
    pub async fn import(
        &self,
        service: &Service,
        file: Vec<u8>,
        context: Context,
    ) -> Result<Imported, Refusal> {
        let preferences = Preferences::new(Some(context));
        let entries = apart(move || read_file(&file, &preferences)).await?;
        self.add(service, entries, None).await
    }

    /// From whatever a chat assistant answered.
    pub async fn paste(&self, service: &Service, reply: String) -> Result<Imported, Refusal> {
        self.add(service, apart(move || reply::read(&reply)).await?, Some(ASSISTANT)).await
    }

    async fn add(
        &self,
        service: &Service,
        entries: Vec<Entry>,
        model: Option<&str>,
    ) -> Result<Imported, Refusal> {
        let here = self.visible(service).await?.into_iter().filter(|own| !own.stored.draft);
        let situations = here.map(|own| text::fold(&own.work.situation)).collect();
        let (mut imported, sound) = apart(move || Ok(sort_out(entries, situations))).await?;
        let stored = sound.iter().map(|(_, form)| StoredDilemma {
            model: model.map(Into::into),
            ..self.unnamed(new_id(), form.clone())
        });
        imported.added = self.store(service, stored.collect()).await?;
        for (place, form) in &sound[imported.added..] {
            imported.note(*place, opening(form), TOO_MANY);
        }
        Ok(imported)
    }
}

impl Imported {
    fn note(&mut self, place: Place, opening: String, error: Refusal) {
        self.faulty += 1;
        if self.faults.len() < MAX_FAULTS_NAMED {
            self.faults.push(ImportFault { place, opening, error });
        }
    }
}

/// Returns those that are sound and new, with an account of the rest.
fn sort_out(
    entries: Vec<Entry>,
    mut situations: HashSet<String>,
) -> (Imported, Vec<(Place, DilemmaForm)>) {
    let (mut imported, mut sound) = (Imported::default(), Vec::new());
    for Entry { place, form } in entries {
        let opening = form.as_ref().map(opening).unwrap_or_default();
        match form.and_then(DilemmaForm::checked) {
            Ok(form) if situations.insert(text::fold(&form.situation)) => sound.push((place, form)),
            Ok(_) => imported.known += 1,
            Err(error) => imported.note(place, opening, error),
        }
    }
    (imported, sound)
}

fn opening(form: &DilemmaForm) -> String {
    let words: Vec<_> = form.situation.split_whitespace().take(OPENING_WORDS).collect();
    words.join(" ").chars().take(10 * OPENING_WORDS).collect()
}

fn read_file(bytes: &[u8], preferences: &Preferences) -> Result<Vec<Entry>, Refusal> {
    WORKBOOK.when(bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0"))?;
    let (text, _, is_garbled) = UTF_8.decode(bytes);
    NOT_UTF8.when(is_garbled || text.contains('\0'))?;
    match text.trim_start().starts_with(['[', '{', '/', '`']) {
        true if text.matches(',').count() > MAX_COMMAS_IN_A_PACK => Err(TOO_LONG),
        true => Ok(read_pack(bytes, preferences)),
        false => sheet::read(&text),
    }
}

fn read_pack(bytes: &[u8], preferences: &Preferences) -> Vec<Entry> {
    let pack::Contents { works, faults } = pack::read_own("", bytes);
    let sound = (1..).zip(works).filter_map(|(number, work)| {
        let Work::Scenario(mut scenario) = work else { return None };
        scenario.fill(&Words::default(), &Words::default());
        let form = AVOIDED.unless(preferences.allows(&scenario)).map(|()| scenario.into());
        Some(Entry { place: Place::Scenario(number), form })
    });
    let faulty = faults.into_iter().map(|pack::Fault { line, field, problem, .. }| {
        let cause = if field.is_empty() { problem } else { format!("{field}: {problem}") };
        let error = refusal!("bad_file.pack", "The pack has a fault: {cause}.", cause);
        Entry { place: Place::Line(line), form: Err(error) }
    });
    sound.chain(faulty).collect()
}
