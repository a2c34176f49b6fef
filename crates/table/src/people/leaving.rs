//! Giving up a seat, and leaving the table.

use parlor_engine::{Move, Refusal, Skill};
use parlor_protocol::refusals;
use parlor_store::{Dealing, ProfileId, SeatKey, Status, TableRecord};

use super::{companions, roster};
use crate::Table;
use crate::services::Milestone;

/// Whose sockets end with a change, and what they are told.
pub type Dismissal = Option<(ProfileId, Refusal)>;

impl Table {
    /// Stores `record` without the regular who has this key, and tells them why.
    pub(crate) async fn depart(
        &mut self,
        mut record: TableRecord,
        key: SeatKey,
        reason: Refusal,
    ) -> Result<(), Refusal> {
        let leaver = roster::keyed(&record, key)?.profile.id;
        let brought = companions::take_off_phone(&mut record, key, leaver);
        self.depart_alone(record, key, reason.clone()).await?;
        for key in brought {
            if self.ended.is_none() {
                self.depart_alone(self.record.clone(), key, reason.clone()).await?;
            }
        }
        Ok(())
    }

    async fn depart_alone(
        &mut self,
        mut record: TableRecord,
        key: SeatKey,
        reason: Refusal,
    ) -> Result<(), Refusal> {
        let leaver = roster::keyed(&record, key)?.profile.id;
        record.regulars.retain(|regular| regular.key != key);
        let with_phones = record.regulars.iter().filter(|one| one.guardian.is_none());
        let Some(first) = with_phones
            .min_by_key(|one| (one.profile.is_program, one.dealing == Dealing::SentAway))
        else {
            return self.close(refusals::DESERTED).await;
        };
        if leaver == record.host {
            record.host = self.next_host().unwrap_or(first.profile.id);
        }
        if leaver == record.owner {
            record.owner = record.host;
        }
        self.unseat(record, key, Some((leaver, reason))).await?;
        self.services.note(Milestone::TableLeft, &self.record);
        Ok(())
    }

    /// Stores `record` with any seat that has this key given up.
    pub(crate) async fn unseat(
        &mut self,
        mut record: TableRecord,
        key: SeatKey,
        dismissal: Dismissal,
    ) -> Result<(), Refusal> {
        let seat = roster::find(&record, key).ok().map(|(seat, _)| seat);
        let in_match = seat.filter(|_| record.status == Status::Playing);
        match (seat, in_match) {
            // Bots are not left to play by themselves.
            (_, Some(seat)) if roster::people(&record).all(|(other, _)| other == seat) => {
                record.seats[seat.index()].left = true;
                self.discard_match(record).await?;
            }
            (_, Some(seat)) if self.keeps_seats() => {
                refusals::SEAT_NEEDED.when(roster::skill(&record.seats[seat.index()]).is_some())?;
                roster::hand_to_bot(&mut record, seat, Skill::default());
                if let Some(playing) = &mut self.playing {
                    playing.game.add_bot(seat, Skill::default());
                }
                self.record_move(Move::Leave { seat }, Some(record)).await?;
            }
            (_, Some(seat)) => {
                record.seats[seat.index()].left = true;
                self.record_move(Move::Leave { seat }, Some(record)).await?;
            }
            (Some(seat), None) if self.play().is_some_and(|play| seat.index() < play.seats()) => {
                record.seats[seat.index()].left = true;
                self.save(record, Vec::new()).await?;
            }
            (_, None) => {
                record.seats.retain(|seat| seat.key != key || seat.left);
                self.save(record, Vec::new()).await?;
            }
        }
        self.dismiss(dismissal);
        self.announce_table();
        if in_match.is_some() {
            self.after_move();
        }
        Ok(())
    }

    pub(crate) fn dismiss(&mut self, dismissal: Dismissal) {
        let Some((person, reason)) = dismissal else { return };
        self.people.viewers.dismiss(&reason, |viewer| viewer.profile() == Some(person));
        self.note_presence();
    }

    pub(crate) fn keeps_seats(&self) -> bool {
        self.record.status == Status::Playing && self.play().is_some_and(|play| play.keeps_seats())
    }
}
