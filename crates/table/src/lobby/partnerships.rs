//! Partnerships, as they are arranged in the lobby.

use parlor_engine::{Partnership, Refusal, Rng, Seating, Terms};
use parlor_protocol::refusals;
use parlor_store::{SeatKey, Status, TableRecord};

use crate::Table;
use crate::people::roles::{Host, Sender};

/// Each partnership has a colour and a mark of its own, and there are this many of those.
const MAX_PARTNERSHIPS: usize = 5;

const BAD_COUNT: Refusal = Refusal::new("bad_team_count", "This game cannot have that many teams.");
const NO_SUCH_TEAM: Refusal = Refusal::new("no_such_team", "There is no such team at this table.");

/// The most partnerships that could each have two players. Zero if the game has no partnerships.
fn most(terms: &Terms) -> u8 {
    let most = if terms.partnerships { terms.players.end() / 2 } else { 0 };
    most.min(MAX_PARTNERSHIPS) as u8
}

/// Turns partnerships off, if there are more than these terms allow.
pub fn fit(record: &mut TableRecord, terms: &Terms) {
    if record.partnerships > most(terms) {
        record.partnerships = 0;
        record.seats.iter_mut().for_each(|seat| seat.partnership = None);
    }
}

impl Table {
    pub(crate) fn max_partnerships(&self) -> u8 {
        most(self.terms())
    }

    /// Splits everyone evenly at random into `count` partnerships, or with 0 turns them off.
    pub(crate) async fn split_partnerships(&mut self, _: Host, count: u8) -> Result<(), Refusal> {
        let mut record = self.in_lobby()?;
        Refusal::NO_PARTNERSHIPS.when(count > 0 && !self.terms().partnerships)?;
        BAD_COUNT.unless(count == 0 || (2..=self.max_partnerships()).contains(&count))?;

        let mut seats: Vec<_> = record.seats.iter_mut().collect();
        Rng::new(self.services.seed()).shuffle(&mut seats);
        // Those who will play come first, so that it is they who are split evenly.
        let dealt_in = self.dealt_in();
        seats.sort_by_key(|seat| !dealt_in.contains(&seat.key));
        let mut partnerships = (0..count).map(Partnership).cycle();
        seats.into_iter().for_each(|seat| seat.partnership = partnerships.next());
        self.amend(TableRecord { partnerships: count, ..record }).await
    }

    /// Anyone may move themselves, and the host may move anyone.
    pub(crate) async fn pick_partnership(
        &mut self,
        sender: Sender,
        key: SeatKey,
        partnership: Partnership,
    ) -> Result<(), Refusal> {
        let mut record = self.in_lobby()?;
        refusals::NOT_HOST.unless(sender.profile == record.host || self.speaks_for(sender, key))?;
        NO_SUCH_TEAM.unless(partnership.0 < record.partnerships)?;
        record
            .seats
            .iter_mut()
            .find(|seat| seat.key == key)
            .ok_or(refusals::NO_SUCH_SEAT)?
            .partnership = Some(partnership);
        self.amend(record).await
    }

    pub(crate) async fn set_seating(&mut self, _: Host, seating: Seating) -> Result<(), Refusal> {
        self.amend(TableRecord { seating, ..self.in_lobby()? }).await
    }

    /// The final scores show the partnerships, so these hold until the table is back in the lobby.
    fn in_lobby(&self) -> Result<TableRecord, Refusal> {
        refusals::ALREADY_STARTED.unless(self.record.status == Status::Lobby)?;
        Ok(self.record.clone())
    }
}
