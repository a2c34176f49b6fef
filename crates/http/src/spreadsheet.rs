//! CSV in which people's words stay words.

use csv::{QuoteStyle, Terminator, WriterBuilder};
use serde::Serialize;

/// Without it, Excel reads UTF-8 as some older encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// Where commas are decimal points, a spreadsheet begins a cell after these, whatever our quotes say.
const BREAKS: [char; 2] = [';', '\n'];
const GUARD: char = '\'';

pub fn write(headings: &[impl AsRef<[u8]>], rows: impl Iterator<Item = impl Serialize>) -> String {
    let mut file = WriterBuilder::new()
        .quote_style(QuoteStyle::NonNumeric)
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    file.write_record(headings).expect("memory can be written");
    rows.for_each(|row| file.serialize(row).expect("a row has a cell for each heading"));
    String::from_utf8(file.into_inner().expect("memory can be written")).expect("it was given text")
}

/// Puts an apostrophe wherever a spreadsheet might see a formula, a number or a date.
pub fn as_text(words: &str) -> String {
    let guarded = words.split_inclusive(BREAKS).enumerate().map(|(place, piece)| {
        if needs_guard(place, piece) { format!("{GUARD}{piece}") } else { piece.to_owned() }
    });
    guarded.collect()
}

/// Undoes [`as_text`].
pub fn from_text(cell: &str) -> String {
    let bare = cell.split_inclusive(BREAKS).enumerate().map(|(place, piece)| {
        piece.strip_prefix(GUARD).filter(|rest| needs_guard(place, rest)).unwrap_or(piece)
    });
    bare.collect()
}

fn needs_guard(place: usize, piece: &str) -> bool {
    match place {
        0 => piece.starts_with(|first: char| !first.is_alphabetic()),
        _ => piece.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@', GUARD]),
    }
}
