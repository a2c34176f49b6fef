//! A drop-in match: latecomers, who is connected, and a Campaign's sittings.

use parlor_engine::{Attendance, Lifespan, MAX_SEATS, Move, News, Refusal, Seat, SeatSet};
use parlor_protocol::refusals;
use parlor_store::{Change, Dealing, SeatKey, Status, TableRecord, Timestamp};

use crate::Table;
use crate::people::roles::{Host, Sender};
use crate::people::roster;

const NO_SITTINGS: Refusal =
    Refusal::new("not_a_campaign.not_under_way", "Only a Campaign that is under way has sittings.");
const SITTING_OPEN: Refusal =
    Refusal::new("sitting_open", "A sitting is open already, and its host is here.");

impl Table {
    /// Tells a match that has just been loaded that nobody is here, before anyone can connect.
    pub(crate) async fn wake(&mut self) -> Result<(), Refusal> {
        self.clear_empty_seats().await?;
        let sitting_is_over =
            self.record.active_at <= Timestamp::now().less(self.services.config.timings.sitting);
        if sitting_is_over && self.check_sittings().is_ok() && !self.record.adjourned {
            self.end_sitting().await?;
        }
        self.note_absences();
        self.tell_attendance().await
    }

    /// Who is here, if the game wants to know and has been told otherwise.
    pub(crate) fn untold_attendance(&self) -> Option<Attendance> {
        let follows = self.terms().drop_in
            && self.record.status == Status::Playing
            && !self.terms().is_solo();
        let play = self.play().filter(|_| follows)?;
        // Someone who has come and gone thousands of times counts as gone, which ends the entries.
        let present = roster::people(&self.record).filter(|&(seat, person)| {
            let sits_out = roster::regular(&self.record, person)
                .is_some_and(|one| one.dealing == Dealing::SitsOut);
            self.is_online(person) && !sits_out && !play.has_spent_allowance(seat)
        });
        let present: SeatSet =
            present.map(|(seat, _)| seat).filter(|_| !self.record.adjourned).collect();
        // If the host is only watching, the game needs a player in their place.
        let host = roster::seat_of(&self.record, self.record.host)
            .or_else(|| present.iter().next())
            .or_else(|| roster::people(&self.record).map(|(seat, _)| seat).next())?;
        let attendance = Attendance { present, host };
        (play.attendance() != Some(attendance)).then_some(attendance)
    }

    pub(crate) async fn tell_attendance(&mut self) -> Result<(), Refusal> {
        let Some(attendance) = self.untold_attendance() else { return Ok(()) };
        self.make(Move::Tell { news: News::Attendance(attendance) }).await
    }

    /// Seats the regulars who are here and want to play, as far as the match has room.
    pub(crate) async fn seat_latecomers(&mut self) {
        let wanting = self.record.regulars.iter().filter(|regular| {
            !matches!(regular.dealing, Dealing::SitsOut | Dealing::SentAway)
                && self.is_online(regular.profile.id)
                && roster::find(&self.record, regular.key).is_err()
        });
        for key in wanting.map(|regular| regular.key).collect::<Vec<_>>() {
            if self.record.status == Status::Playing
                && self.ended.is_none()
                && self.check_free_seat().is_ok()
            {
                // Someone whom the match will not take goes on watching.
                let _ = self.seat_latecomer(self.record.clone(), key).await;
            }
        }
    }

    /// Stores `record`, with the regular who has this key in the match.
    pub(crate) async fn seat_latecomer(
        &mut self,
        mut record: TableRecord,
        key: SeatKey,
    ) -> Result<(), Refusal> {
        let regular = roster::keyed_mut(&mut record, key)?;
        regular.wait = regular.wait.min(0);
        let made = if roster::seat(&mut record, key)? {
            Move::Tell { news: News::Returned(roster::find(&record, key)?.0) }
        } else {
            let mut index = record.seats.len() - 1;
            // A long Campaign can use up the seat numbers, and then a leaver's is given out again.
            if index == MAX_SEATS {
                index =
                    record.seats.iter().position(|seat| seat.left).ok_or(refusals::TABLE_FULL)?;
                record.seats.swap_remove(index);
            }
            Move::Join { seat: Seat::at(index) }
        };
        if let Move::Join { seat } | Move::Tell { news: News::Returned(seat) } = made {
            self.check_allowance(seat)?;
        }
        self.record_move(made, Some(record)).await?;
        self.announce_table();
        self.after_move();
        Ok(())
    }

    pub(crate) async fn end_sitting_by(&mut self, host: Host) -> Result<(), Refusal> {
        self.check_allowance(self.charged_seat(*host))?;
        if self.record.adjourned { Ok(()) } else { self.end_sitting().await }
    }

    async fn end_sitting(&mut self) -> Result<(), Refusal> {
        self.check_sittings()?;
        self.commit(vec![Change::ClearChat(self.record.chat_from)]).await?;
        self.drop_match_chat();
        // Someone alone has nobody to wait for, and so nothing to open.
        let record = TableRecord { adjourned: !self.terms().is_solo(), ..self.record.clone() };
        self.record_move(Move::Tell { news: News::Adjourned }, Some(record)).await?;
        self.announce_table();
        self.after_move();
        Ok(())
    }

    /// Makes any regular the host of a new sitting, and seats whoever has come.
    pub(crate) async fn open_sitting(&mut self, opener: Sender) -> Result<(), Refusal> {
        self.check_allowance(self.charged_seat(opener))?;
        self.check_sittings()?;
        if !self.record.adjourned {
            SITTING_OPEN.when(self.is_connected(self.record.host))?;
            self.end_sitting().await?;
        }
        let (host, chat_from) = (opener.profile, self.next_chat_number());
        let record = TableRecord { host, chat_from, adjourned: false, ..self.record.clone() };
        self.record_move(Move::Tell { news: News::Reopened }, Some(record)).await?;
        self.people.recap = None;
        self.announce_table();
        self.after_move();
        self.clear_empty_seats().await
    }

    /// Whose allowance a sitting needs. Sittings count against the game's host, who may not be the sender.
    fn charged_seat(&self, sender: Sender) -> Seat {
        let host = self.play().and_then(|play| play.attendance()).map(|attendance| attendance.host);
        roster::seat_of(&self.record, sender.profile).or(host).unwrap_or_default()
    }

    pub(crate) fn check_allowance(&self, seat: Seat) -> Result<(), Refusal> {
        refusals::TOO_MANY_MOVES
            .when(self.play().is_some_and(|play| play.has_spent_allowance(seat)))
    }

    fn check_sittings(&self) -> Result<(), Refusal> {
        NO_SITTINGS.unless(
            self.record.lifespan == Lifespan::Campaign && self.record.status == Status::Playing,
        )
    }
}
