//! The content of Scenarios: dilemmas, branching stories and campaigns.
//!
//! [`format`] is their layout, [`pack`] reads and checks a file of them, and [`LIBRARY`] holds those
//! that are built in. `docs/packs.md` is the guide for authors.

mod check;
pub mod format;
mod fortunes;
pub mod pack;

macro_rules! files {
    ($($name:literal),+ $(,)?) => { &[$(($name, include_str!(concat!("library/", $name)))),+] };
}

/// The built-in packs, each a name and its text.
pub const LIBRARY: &[(&str, &str)] = files![
    "work.json",
    "volunteering.json",
    "study.json",
    "friends.json",
    "family.json",
    "story-work.json",
    "story-friends.json",
    "story-family.json",
    "campaign.json",
];
