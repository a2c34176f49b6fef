//! Files for other programs to open.

pub mod calendar;
pub mod spreadsheet;
