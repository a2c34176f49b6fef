//! Dilemmas as a spreadsheet's rows, one to a row.

use std::collections::HashMap;

use csv::{ReaderBuilder, StringRecord};
use parlor_engine::{Refusal, refusal};
use parlor_games::scenarios::format::Value;
use parlor_http::spreadsheet::{self, as_text, from_text};
use serde_json::json;

use super::DilemmaForm;
use super::form::{MAX_OPTIONS, OptionForm};
use super::import::{Entry, Place, TOO_LONG};

const DELIMITERS: [u8; 4] = *b",;\t|";
const MAX_ROWS: usize = 2_000;
const OPTION_PARTS: [&str; 5] = ["option", "case", "catch", "outcome", "value"];

const NO_HEADINGS: Refusal = Refusal::new(
    "bad_file.headings",
    "No row has the headings “situation”, “option 1”, “option 2” and “option 3”. Put them above the first dilemma.",
);
const SPILT: Refusal = Refusal::new(
    "bad_scenario.cells",
    "It has text under no heading. A text that holds a comma needs quotes around it.",
);

fn headings() -> Vec<String> {
    let numbered =
        |part: &'static str| (1..=MAX_OPTIONS).map(move |number| format!("{part} {number}"));
    let needed = ["situation".into()].into_iter().chain(numbered("option"));
    let whole = ["title", "twist", "twist favours"].map(String::from);
    needed.chain(whole).chain(OPTION_PARTS[1..].iter().copied().flat_map(numbered)).collect()
}

pub fn write(forms: impl Iterator<Item = DilemmaForm>) -> String {
    let rows = forms.map(|DilemmaForm { title, situation, mut options, twist, twist_favours }| {
        options.resize_with(MAX_OPTIONS, OptionForm::default);
        let each =
            |part: fn(&OptionForm) -> String| options.iter().map(move |one| as_text(&part(one)));
        let favours = twist_favours.map(|number| number.to_string()).unwrap_or_default();
        let cells = [as_text(&situation)]
            .into_iter()
            .chain(each(|option| option.text.clone()))
            .chain([as_text(&title), as_text(&twist), favours])
            .chain(each(|option| option.case.clone()))
            .chain(each(|option| option.catch.clone()))
            .chain(each(|option| option.outcome.clone()))
            .chain(each(|option| json!(option.value).as_str().unwrap_or_default().into()));
        cells.collect::<Vec<_>>()
    });
    spreadsheet::write(&headings(), rows)
}

pub fn read(text: &str) -> Result<Vec<Entry>, Refusal> {
    // The delimiter is the one under which some row is the headings.
    let found = DELIMITERS.into_iter().find_map(|delimiter| {
        let mut reader = ReaderBuilder::new();
        reader.delimiter(delimiter).has_headers(false).flexible(true);
        let mut rows = numbered(text, reader.from_reader(text.as_bytes()).into_records().flatten());
        let (_, headings) = rows.find(|(_, row)| is_headings(row))?;
        Some((headings, rows))
    });
    let (headings, rows) = found.ok_or(NO_HEADINGS)?;
    let columns = Columns::of(&headings)?;
    let filled =
        rows.filter(|(_, row)| row.iter().any(|cell| !cell.trim().is_empty()) && !is_headings(row));
    let entries =
        filled.map(|(number, row)| Entry { place: Place::Row(number), form: columns.form(&row) });
    let entries: Vec<_> = entries.take(MAX_ROWS + 1).collect();
    TOO_LONG.when(entries.len() > MAX_ROWS)?;
    Ok(entries)
}

/// As a spreadsheet numbers them. The reader passes over empty lines, so the breaks before each are counted.
fn numbered(
    text: &str,
    rows: impl Iterator<Item = StringRecord>,
) -> impl Iterator<Item = (usize, StringRecord)> {
    rows.scan(1, |number, row| {
        let (before, after) = text.split_at(row.position()?.byte() as usize);
        let from = before.trim_end_matches(['\r', '\n']).len();
        let to = text.len() - after.trim_start_matches(['\r', '\n']).len();
        *number += text[from..to].replace("\r\n", "\n").len();
        Some((*number, row))
    })
}

fn is_headings(row: &StringRecord) -> bool {
    ["situation", "option1"].iter().all(|needed| row.iter().any(|cell| plain(cell) == *needed))
}

/// One spelling of a heading, so that “Option A” is `option1`.
fn plain(heading: &str) -> String {
    let plain = heading.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let numbered =
        OPTION_PARTS.iter().find_map(|part| Some((part, number(plain.strip_prefix(part)?)?)));
    numbered.map_or_else(|| plain.clone(), |(part, number)| format!("{part}{number}"))
}

/// An option's number, from that or from its letter.
fn number(typed: &str) -> Option<usize> {
    let lettered =
        ["a", "b", "c", "d", "e"].iter().position(|letter| typed.eq_ignore_ascii_case(letter));
    lettered.map(|index| index + 1).or_else(|| typed.trim_end_matches(".0").parse().ok())
}

struct Columns {
    by_heading: HashMap<String, usize>,
    /// Up to the last that has a heading.
    count: usize,
}

impl Columns {
    fn of(headings: &StringRecord) -> Result<Self, Refusal> {
        let mut columns = Self { by_heading: HashMap::new(), count: 0 };
        for (index, heading) in
            headings.iter().enumerate().filter(|(_, cell)| !plain(cell).is_empty())
        {
            refusal!("bad_file.twice", "Two columns are headed “{heading}”. Keep one.", heading)
                .when(columns.by_heading.insert(plain(heading), index).is_some())?;
            columns.count = index + 1;
        }
        Ok(columns)
    }

    fn form(&self, row: &StringRecord) -> Result<DilemmaForm, Refusal> {
        SPILT.when(row.iter().skip(self.count).any(|cell| !cell.trim().is_empty()))?;
        let cell = |heading: &str| {
            let typed = self.by_heading.get(heading).and_then(|&index| row.get(index));
            from_text(typed.unwrap_or_default().trim())
        };
        // A fifth is read so that it is refused, and not dropped.
        let options = (1..=MAX_OPTIONS + 1).map(|number| {
            let [text, case, catch, outcome, typed] =
                OPTION_PARTS.map(|part| cell(&format!("{part}{number}")));
            Ok(OptionForm { text, case, catch, outcome, value: value(&typed)? })
        });
        let favours = Some(cell("twistfavours")).filter(|typed| !typed.is_empty());
        Ok(DilemmaForm {
            title: cell("title"),
            situation: cell("situation"),
            options: options.collect::<Result<_, Refusal>>()?,
            twist: cell("twist"),
            // No option has the number 0, so the usual check names this fault.
            twist_favours: favours.map(|typed| number(&typed).unwrap_or(0)),
        })
    }
}

fn value(typed: &str) -> Result<Option<Value>, Refusal> {
    let name =
        Some(typed.to_lowercase().replace("candor", "candour")).filter(|name| !name.is_empty());
    serde_json::from_value(json!(name)).or(Err(Refusal::new(
        "bad_scenario.value",
        "A value must be candour, care, speed, caution, fairness or ambition.",
    )))
}
