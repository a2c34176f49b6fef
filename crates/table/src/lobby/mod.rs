//! What the host arranges between matches: the game, who plays, bots and partnerships.

mod dealing;
mod games;
mod lineup;
mod partnerships;

use parlor_engine::{Refusal, Skill};
use parlor_protocol::refusals;
use parlor_store::{Occupant, SeatKey, Status, TableRecord};

use crate::Table;
use crate::people::roles::Host;
use crate::people::roster;

const NOT_A_BOT: Refusal = Refusal::new("not_a_bot", "A person sits there.");

impl Table {
    pub(crate) async fn reopen(&mut self, _: Host) -> Result<(), Refusal> {
        self.put_match_away().await
    }

    pub(crate) async fn put_match_away(&mut self) -> Result<(), Refusal> {
        self.save(self.between_matches()?, Vec::new()).await?;
        (self.playing, self.people.recap) = (None, None);
        self.announce_table();
        Ok(())
    }

    pub(crate) async fn add_bot(&mut self, _: Host, skill: Skill) -> Result<(), Refusal> {
        refusals::NO_BOTS.unless(self.terms().seats_bots)?;
        Refusal::UNDER_WAY.when(self.record.status == Status::Playing)?;
        self.check_free_seat()?;
        let mut record = self.record.clone();
        roster::seat_bot(&mut record, skill);
        self.amend(record).await
    }

    pub(crate) async fn set_skill(
        &mut self,
        _: Host,
        key: SeatKey,
        wanted: Skill,
    ) -> Result<(), Refusal> {
        refusals::ALREADY_STARTED.when(self.record.status == Status::Playing)?;
        let (seat, mut record) = (roster::find(&self.record, key)?.0, self.record.clone());
        let Occupant::Bot { skill, .. } = &mut record.seats[seat.index()].occupant else {
            return Err(NOT_A_BOT);
        };
        *skill = wanted;
        self.amend(record).await
    }

    /// The record as a lobby, with any finished match put away.
    pub(crate) fn between_matches(&self) -> Result<TableRecord, Refusal> {
        refusals::ALREADY_STARTED.when(self.record.status == Status::Playing)?;
        Ok(self.as_lobby(self.record.clone()))
    }

    /// `record` without its match, or the seats that have been left.
    pub(crate) fn as_lobby(&self, mut record: TableRecord) -> TableRecord {
        (record.status, record.match_number) = (Status::Lobby, None);
        (record.adjourned, record.tempo.paused) = (false, false);
        record.seats.retain(|seat| !seat.left);
        if self.playing.is_some() {
            record.first_seq = self.seq() + 1;
        }
        record
    }
}
