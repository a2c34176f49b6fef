//! What a table's record says of its game of Scenarios.

use parlor_engine::Game;
use parlor_games::scenarios::{Content, Mode, Scenarios, Settings};
use parlor_store::{Holder, Ownership, TableRecord};

use crate::stored;

pub fn settings_of(record: &TableRecord) -> Option<Settings> {
    stored(Some(&record.settings).filter(|_| record.game == Scenarios::ABOUT.id)?).ok()
}

/// Whose context a model may be writing scenarios from for this table.
pub fn written_for(record: &TableRecord) -> Option<Holder> {
    let settings = settings_of(record)?;
    let is_written_for = settings.mode == Mode::Quick && settings.content != Content::Library;
    holder(&record.ownership, &settings).filter(|_| is_written_for)
}

/// Whose context its content is fitted to, and whose own dilemmas it plays.
pub fn holder(ownership: &Ownership, settings: &Settings) -> Option<Holder> {
    if settings.solo {
        ownership.starter.map(Holder::Person)
    } else {
        ownership.team.map(Holder::Team)
    }
}
