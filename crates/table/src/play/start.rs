//! Starting a match.

use parlor_engine::{Lifespan, Move, Refusal, Seat, Setup};
use parlor_protocol::{TeamPick, refusals};
use parlor_store::{Change, MatchNumber, MatchRecord, Progress, Status, TableRecord};
use serde_json::Value;

use super::Playing;
use crate::people::owner::find_team;
use crate::people::roles::Host;
use crate::people::roster;
use crate::services::{Milestone, Occasion, Prepared, Services, storage};
use crate::{Table, house_rules};

const ONLY_BOTS: Refusal = Refusal::new("too_few_players.people", "Deal at least one person in.");

impl Table {
    pub(crate) async fn start(&mut self, host: Host, team: &TeamPick) -> Result<(), Refusal> {
        if self.record.adjourned {
            return self.open_sitting(*host).await;
        }
        let mut record = self.between_matches()?;
        self.services.admission.count_match(host.profile)?;
        self.lineup(&record, *self.house_terms.players.end()).deal(&mut record);
        ONLY_BOTS.when(roster::people(&record).next().is_none())?;
        (record.host, record.chat_from) = (host.profile, self.next_chat_number());
        if let Some(aside) = house_rules::set_aside_under(&record).cloned() {
            self.pick_up(record, aside).await?;
            return self.open_sitting(*host).await;
        }
        let Prepared { settings, excerpts } =
            self.services.prepare(&mut record, Occasion::Starting(team)).await?;
        let team = find_team(&self.services, record.ownership.team).await?;
        record.status = Status::Playing;
        let mut setup = Setup::new(settings, record.seats.len(), self.services.seed());
        setup.partnerships = record.seats.iter().map(|seat| seat.partnership).collect();
        setup.seating = record.seating;
        setup.host = roster::seat_of(&record, record.host).unwrap_or_default();
        setup.progress = self.saved_progress(&record).await?;
        let opening =
            MatchRecord { game: record.game.clone(), rules_version: record.rules_version, setup };
        // No other match here began at this `seq`.
        let number = *record.match_number.insert(MatchNumber(record.first_seq));
        let mut whole = opening.clone();
        excerpts.iter().for_each(|excerpt| excerpt.restore(&mut whole.setup.settings));
        let playing = Playing::start(&self.services, &record, number, &whole)?;

        let mut changes = playing.progress(&record);
        changes.push(Change::StartMatch(Box::new(opening)));
        changes.extend(excerpts.into_iter().map(Change::Excerpt));
        self.save(record, changes).await?;
        self.services.note(Milestone::MatchStarted, &self.record);
        if playing.game.round() > 0 {
            self.services.note(Milestone::RoundStarted(playing.game.round()), &self.record);
        }
        self.playing = Some(playing);
        self.people.were_here.clear();
        (self.people.team, self.people.team_invitation, self.people.recap) = (team, None, None);
        self.note_presence();
        self.announce_table();
        self.after_move();
        // If this cannot be stored, a timer tries again.
        let _ = self.tell_attendance().await;
        Ok(())
    }

    /// Gives up a personal story for a new one. What its player keeps is kept.
    pub(crate) async fn start_over(&mut self, host: Host) -> Result<(), Refusal> {
        refusals::NOT_PERSONAL.unless(self.record.lifespan == Lifespan::Personal)?;
        if self.record.status == Status::Playing {
            self.make(Move::Leave { seat: self.as_player(*host, None)? }).await?;
        }
        self.start(host, &TeamPick::Usual).await
    }

    /// What each person has saved of the game, as the newest rules read it.
    async fn saved_progress(&self, record: &TableRecord) -> Result<Vec<(Seat, Value)>, Refusal> {
        let (Services { store, catalog, .. }, mut all) = (&*self.services, Vec::new());
        for (seat, person) in roster::people(record).collect::<Vec<_>>() {
            let found =
                store.progress(person, record.game.clone()).await.map_err(storage::unavailable)?;
            all.extend(found.map(|Progress { rules_version, saved }| {
                let later = catalog.after(&record.game, rules_version);
                (seat, later.fold(saved, |saved, rules| rules.upgrade_progress(saved)))
            }));
        }
        Ok(all)
    }
}
