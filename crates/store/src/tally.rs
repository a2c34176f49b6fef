use crate::{SeatKey, Status, TableRecord, Timestamp};

/// What the end of a match changes in its table's record.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    /// Who gains a win: the regular who has each key, or else its seat.
    pub winners: Vec<SeatKey>,
    /// Whether the table [lasts](TableRecord::lasts) from now on.
    pub lasts: bool,
    /// When it ended.
    pub at: Timestamp,
}

impl Tally {
    /// Does to a record what storing it does to the stored one.
    pub fn add_to(&self, record: &mut TableRecord) {
        (record.status, record.tempo.paused) = (Status::Finished, false);
        (record.lasts, record.active_at) = (self.lasts, self.at);
        record.matches_played += 1;
        for seat in record.seats.iter_mut().filter(|seat| self.winners.contains(&seat.key)) {
            match record.regulars.iter_mut().find(|regular| regular.key == seat.key) {
                Some(regular) => regular.wins += 1,
                None => seat.wins += 1,
            }
        }
    }
}
