//! A table as it is listed, which needs only its record.

use parlor_protocol::TableSummary;
use parlor_store::{ProfileId, TableRecord, Timestamp};

use crate::Table;
use crate::lifecycle::expires_at;
use crate::people::roster;
use crate::season::nights;
use crate::services::Timings;

/// A table as it is listed for `visitor`. Only the table itself knows who is there.
pub fn summarize(
    record: &TableRecord,
    visitor: Option<ProfileId>,
    timings: &Timings,
) -> TableSummary {
    let mut names = roster::names(record);
    let keys = roster::key_of(record, record.host)
        .into_iter()
        .chain(roster::taken(record).map(|(_, seat)| seat.key))
        .chain(record.regulars.iter().map(|regular| regular.key));
    TableSummary {
        id: record.id.to_string(),
        code: record.code.clone(),
        name: record.name.clone(),
        game: record.game.clone(),
        status: record.status,
        lifespan: record.lifespan,
        title: record.ownership.title.clone(),
        players: keys.filter_map(|key| names.remove(&key)).collect(),
        seat: roster::seat_of(record, visitor),
        regular: roster::regular(record, visitor).is_some(),
        lasts: record.lasts,
        expires_at: expires_at(record, record.active_at, timings).map(|time| time.0),
        night: nights::info(record, Timestamp::now()),
        here: None,
    }
}

impl Table {
    pub(crate) fn summary(&self, visitor: Option<ProfileId>) -> TableSummary {
        summarize(&self.record, visitor, &self.services.config.timings)
    }
}
