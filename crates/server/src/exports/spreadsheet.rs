//! A table's results as CSV.

use csv::{QuoteStyle, Terminator, WriterBuilder};
use parlor_table::standings::Row;

/// Without it, Excel reads UTF-8 as some older encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const HEADINGS: [&str; 9] =
    ["name", "match", "finished_at", "season", "game", "players", "place", "won", "left_early"];

pub fn write(rows: &[Row]) -> String {
    // The name is first and quoted, so it is one cell even where a spreadsheet splits at semicolons.
    let mut file = WriterBuilder::new()
        .quote_style(QuoteStyle::NonNumeric)
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    file.write_record(HEADINGS).expect("memory can be written");
    let matches = rows.chunk_by(|one, next| std::ptr::eq(one.result, next.result));
    for (number, rows) in (1..).zip(matches) {
        for Row { name, result, place, won, left } in rows {
            let finished_at =
                jiff::Timestamp::from_second(result.finished_at.0).unwrap_or_default();
            let (finished_at, players) = (finished_at.to_string(), result.placings.len());
            let (name, won, left) = (as_text(name), u8::from(*won), u8::from(*left));
            file.serialize((
                name,
                number,
                finished_at,
                result.season,
                &result.game,
                players,
                place,
                won,
                left,
            ))
            .expect("memory can be written");
        }
    }
    String::from_utf8(file.into_inner().expect("memory can be written")).expect("it was given text")
}

/// A spreadsheet may take whatever does not begin with a letter for a formula, a number or a date.
fn as_text(name: &str) -> String {
    if name.starts_with(char::is_alphabetic) { name.to_owned() } else { format!("'{name}") }
}
