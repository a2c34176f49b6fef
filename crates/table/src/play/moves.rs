//! The path of a move: check, apply, commit, announce.

use parlor_engine::{Entry, Move, Outcome, Refusal, Seat, Viewer};
use parlor_protocol::refusals;
use parlor_store::{Change, EntryId, Progress, Status, TableRecord, Tally, Timestamp};
use parlor_text as text;
use serde_json::Value;
use tokio::time::Instant;

use super::Playing;
use crate::connections::Connection;
use crate::people::roster;
use crate::services::{Event, Milestone};
use crate::{Table, house_rules};

impl Table {
    /// The number of the current view.
    pub(crate) fn seq(&self) -> u64 {
        self.record.first_seq + self.play().map_or(0, |play| play.length())
    }

    /// The number of the first view after `seat`'s latest move.
    pub(crate) fn acted(&self, seat: Seat) -> u64 {
        self.record.first_seq + self.play().map_or(0, |play| play.last_moved(seat))
    }

    pub(crate) async fn act(
        &mut self,
        seat: Seat,
        seq: u64,
        action: Value,
        exact: bool,
    ) -> Result<(), Refusal> {
        refusals::NOT_STARTED.when(self.playing.is_none())?;
        refusals::UNKNOWN_SEQ.when(seq > self.seq())?;
        refusals::STALE.when(seq < self.acted(seat))?;
        refusals::MOVED_ON.when(exact && seq < self.seq())?;
        refusals::PAUSED.when(self.record.tempo.paused)?;
        self.check_no_take_back()?;
        if let Err(refusal) = self.check_allowance(seat) {
            refusal.unless(self.takes_match_forward(seat, &action))?;
        }
        self.make(Move::Act { seat, action: with_tidy_text(action)? }).await
    }

    /// Whether it is an awaited seat's first action, since always taking that ends a match.
    fn takes_match_forward(&self, seat: Seat, action: &Value) -> bool {
        let play = self.play().filter(|play| play.awaiting().contains(seat));
        let offered = play.map(|play| play.view(Viewer::Player(seat)).actions);
        let offered = offered.and_then(|json| serde_json::from_str::<Vec<Value>>(json.get()).ok());
        offered.is_some_and(|actions| actions.first() == Some(action))
    }

    pub(crate) fn answer(&self, asker: &Connection, question: &Value) -> Result<Value, Refusal> {
        self.play().ok_or(refusals::NOT_STARTED)?.answer(self.viewer(asker), question)
    }

    pub(crate) async fn make(&mut self, made: Move<Value>) -> Result<(), Refusal> {
        self.record_move(made, None).await?;
        if self.record.status == Status::Finished {
            self.announce_table_with_views();
        }
        self.after_move();
        Ok(())
    }

    /// Applies a move and stores it, together with any change to the record that goes with it.
    pub(crate) async fn record_move(
        &mut self,
        made: Move<Value>,
        record: Option<TableRecord>,
    ) -> Result<(), Refusal> {
        let playing = self.playing.as_mut().ok_or(refusals::NOT_STARTED)?;
        let (saved_before, round_before) = (playing.progress(&self.record), playing.game.round());
        let entry = playing.game.apply(&Entry { at: playing.clock.now(), made })?;
        let play = &playing.game;
        let (outcome, report, round) = (play.outcome(), play.report().cloned(), play.round());
        // Where people drop in and out, what was said during a game is not for those who come to the next.
        let ends_chat = outcome.is_some() && play.terms().drop_in;

        let mut changes = playing.progress(&self.record);
        changes.retain(|saved| !saved_before.contains(saved));
        changes.extend(playing.logging(&self.record, entry));
        changes.extend(report.map(|report| Change::File(report, Timestamp::now())));
        let tally = outcome.as_ref().map(|end| tally(record.as_ref().unwrap_or(&self.record), end));
        changes.extend(tally.clone().map(Change::Tally));
        if let Some(outcome) = outcome {
            changes.extend(ends_chat.then_some(Change::ClearChat(self.record.chat_from)));
            changes.push(Change::FinishMatch(outcome));
        }
        let is_activity = self.activity_is_stale() && self.is_attended();
        match record.or_else(|| is_activity.then(|| self.record.clone())) {
            Some(record) => Box::pin(self.save(record, changes)).await?,
            None => self.commit(changes).await?,
        }
        if let Some(tally) = tally {
            self.note_end(&tally)?;
        }
        self.services.observer.observe(Event::MoveStored);
        if round > round_before {
            self.services.note(Milestone::RoundStarted(round), &self.record);
        }
        if self.record.status == Status::Finished {
            self.services.note(Milestone::MatchFinished, &self.record);
        }
        if ends_chat {
            self.drop_match_chat();
        }
        Ok(())
    }

    fn note_end(&mut self, tally: &Tally) -> Result<(), Refusal> {
        tally.add_to(&mut self.record);
        // As a load would, now that no match keeps them to its version.
        let (catalog, played_under) = (&self.services.catalog, self.record.rules_version);
        house_rules::upgrade_all(catalog, &mut self.record);
        if self.record.rules_version != played_under {
            self.house_terms = house_rules::terms(catalog, &self.record)?;
        }
        self.note_presence();
        Ok(())
    }

    pub(crate) fn after_move(&mut self) {
        if !self.is_attended() {
            // The bots may just have reached a person, who is still to be told.
            self.note_absences();
            self.last_used = Instant::now();
        } else if self.has_shared_phones() {
            self.note_absences();
        }
        // These views say so, and need no restating.
        self.playing.as_mut().map(Playing::take_time_change);
        self.announce_views();
        self.review_take_back();
        self.plan();
    }
}

impl Playing {
    /// What stores the latest entry. A log names seats, so who sat down and what they wrote go beside it.
    fn logging(&self, table: &TableRecord, mut entry: Entry<Value>) -> Vec<Change> {
        let id = EntryId { match_number: self.number, number: self.game.length() };
        let beside = match (entry.take_text(), &entry.made) {
            (Some((seat, text)), _) => roster::person(&table.seats[seat.index()])
                .map(|author| Change::Remark { id, author, text }),
            (None, Move::Join { seat }) => Some(Change::Latecomer(*seat)),
            _ => None,
        };
        std::iter::once(Change::Append { id, entry }).chain(beside).collect()
    }

    /// What stores each person's progress as it stands.
    pub(super) fn progress(&self, table: &TableRecord) -> Vec<Change> {
        let rules_version = self.rules.rules_version();
        let of_person = |(seat, profile)| {
            let progress = Progress { rules_version, saved: self.game.progress(seat)? };
            Some(Change::SaveProgress { profile, progress })
        };
        roster::people(table).filter_map(of_person).collect()
    }
}

/// A player's own words get the care that chat does. The rules cannot give it, for stored logs must replay.
fn with_tidy_text(mut action: Value) -> Result<Value, Refusal> {
    if let Some(Value::String(typed)) = action.get_mut("text") {
        refusals::OVERLOADED.when(text::is_overloaded(typed))?;
        *typed = Some(text::tidy(typed)).filter(|tidy| !text::is_blank(tidy)).unwrap_or_default();
    }
    Ok(action)
}

fn tally(record: &TableRecord, outcome: &Outcome) -> Tally {
    let people = roster::people(record)
        .filter(|(seat, _)| !roster::is_program(&record.seats[seat.index()].occupant));
    let seats = record.seats.iter().zip((0..).map(Seat));
    let winners = seats.filter(|(held, seat)| !held.left && outcome.winners.contains(*seat));
    Tally {
        winners: winners.map(|(held, _)| held.key).collect(),
        lasts: record.lasts || people.count() > 1,
        at: Timestamp::now(),
    }
}
