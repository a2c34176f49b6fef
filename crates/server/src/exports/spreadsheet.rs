//! A table's results as CSV.

use parlor_http::spreadsheet::{self, as_text};
use parlor_table::standings::Row;

const HEADINGS: [&str; 9] =
    ["name", "match", "finished_at", "season", "game", "players", "place", "won", "left_early"];

pub fn write(rows: &[Row]) -> String {
    let matches = rows.chunk_by(|one, next| std::ptr::eq(one.result, next.result));
    let cells = (1..).zip(matches).flat_map(|(number, rows)| {
        rows.iter().map(move |Row { name, result, place, won, left }| {
            let finished_at =
                jiff::Timestamp::from_second(result.finished_at.0).unwrap_or_default();
            let (finished_at, players) = (finished_at.to_string(), result.placings.len());
            let (name, won, left) = (as_text(name), u8::from(*won), u8::from(*left));
            (name, number, finished_at, result.season, &result.game, players, place, won, left)
        })
    });
    spreadsheet::write(&HEADINGS, cells)
}
