//! A table's creation, its coming into memory and leaving it, and its end.

use std::sync::Arc;
use std::time::Duration;

use parlor_engine::{AnyGame, AnyMatch, Lifespan, Refusal, Seating, Seed, Setup, Time};
use parlor_store::{
    Change, Occupant, Profile, Status, StoreError, StoredMatch, StoredTable, TableId, TableRecord,
    Tempo, Timestamp,
};
use serde_json::Value;
use tokio::time::Instant;

use super::charter::team_of;
use super::clock::GameClock;
use super::stand_ins::StandIns;
use super::summons::Summons;
use super::viewers::Viewers;
use super::{Table, is_solo, roster, without_settings};
use crate::app::App;
use crate::code::Code;
use crate::events::Event;
use crate::protocol::{NewTable, TableSummary};
use crate::scenarios::staging;
use crate::{entropy, history, refusals};

/// Even with a million tables open, only one new code in 85 is taken.
const CODE_ATTEMPTS: usize = 8;
/// Moves refresh `active_at` only this often, which saves a write on nearly all of them.
const ACTIVITY_PRECISION: Duration = Duration::from_secs(10 * 60);

/// Stores a new table with its host seated, and brings it into memory, where it counts towards the
/// ceiling. A host who asks for a second personal table is given the one that they have.
pub async fn create(
    app: &Arc<App>,
    host: Profile,
    wanted: &NewTable,
) -> Result<TableSummary, Refusal> {
    let game = app.catalog.newest(&wanted.game)?;
    let terms = game.terms(&wanted.settings)?;
    let mut record = TableRecord {
        id: TableId(entropy::id()),
        code: String::new(),
        game: game.id().to_owned(),
        status: Status::Lobby,
        charter: staging::charter(app, host.id, wanted, &terms.settings).await?,
        settings: terms.settings.clone(),
        teams: 0,
        seating: Seating::default(),
        lifespan: terms.lifespan,
        adjourned: false,
        locked: is_solo(&terms),
        tempo: Tempo::default(),
        hides_invitation: false,
        hints: false,
        matches_played: 0,
        host: host.id,
        seats: Vec::new(),
        seats_given: 0,
        first_seq: 0,
        active_at: Timestamp::now(),
    };
    roster::add(&mut record, Occupant::Person(host));
    staging::stage(app, &mut record).await?;
    let (id, record) = (record.id, save_with_new_code(app, record).await?);
    if record.id == id {
        app.note(Event::TableCreated, &record);
    }
    app.wake(record.id);
    Ok(roster::summarize(&record, Some(record.host)))
}

pub async fn save_with_new_code(
    app: &App,
    mut record: TableRecord,
) -> Result<TableRecord, Refusal> {
    for _ in 0..CODE_ATTEMPTS {
        record.code = Code::random().into();
        match app.store.commit(record.id, vec![Change::Save(Box::new(record.clone()))]).await {
            Err(StoreError::CodeTaken) => {}
            Err(StoreError::HasPersonal(code)) => return stored_record(app, code).await,
            result => return result.map(|()| record).map_err(refusals::unavailable),
        }
    }
    Err(refusals::unavailable(StoreError::CodeTaken))
}

async fn stored_record(app: &App, code: String) -> Result<TableRecord, Refusal> {
    let id = app.store.find_table(code).await.map_err(refusals::unavailable)?;
    let stored = app
        .store
        .load_table(id.ok_or(refusals::UNAVAILABLE)?)
        .await
        .map_err(refusals::unavailable)?;
    Ok(stored.ok_or(refusals::UNAVAILABLE)?.record)
}

impl Table {
    pub(super) async fn load(app: &Arc<App>, id: TableId) -> Result<Self, Refusal> {
        let stored = app.store.load_table(id).await.map_err(refusals::unavailable)?;
        let StoredTable { record, current, chat } = stored.ok_or(refusals::UNKNOWN_TABLE)?;
        let unreadable = |refusal: Refusal| {
            tracing::error!(table = %id, code = refusal.code, "a stored table cannot be loaded");
            refusals::TABLE_STOPPED
        };
        let game = app.catalog.newest(&record.game).map_err(unreadable)?;
        let terms = game.terms(&record.settings).map_err(unreadable)?;
        let replayed = current.map(|stored| replay(app, &record, &stored));
        let (play, seed) = replayed.transpose().map_err(unreadable)?.unzip();
        let told = play
            .as_ref()
            .filter(|_| !record.tempo.paused && !record.adjourned)
            .map(|play| play.awaiting());
        Ok(Self {
            app: app.clone(),
            team: team_of(app, &record).await?,
            team_invitation: None,
            chat,
            record,
            game: game.id(),
            terms: without_settings(terms),
            clock: GameClock::stopped_at(play.as_ref().map_or(Time::ZERO, |play| play.now())),
            summons: Summons::resumed(told.unwrap_or_default()),
            play,
            seed: seed.flatten(),
            planned: None,
            pondering: None,
            stand_ins: StandIns::default(),
            claims: Vec::new(),
            viewers: Viewers::default(),
            host_away_since: Some(Instant::now()),
            last_used: Instant::now(),
            retry_at: Instant::now(),
            ended: None,
        })
    }

    /// Forgets a move that could not be stored. Nobody has been shown it.
    pub(super) async fn revert(&mut self) {
        if self.ended.is_some() {
            return;
        }
        match Self::load(&self.app, self.record.id).await {
            Ok(stored) => {
                // A commit can fail in the telling and still have been made.
                let was_stored = stored.seq() == self.seq();
                (self.record, self.play) = (stored.record, stored.play);
                if was_stored {
                    self.announce_table();
                    self.announce_views();
                }
                self.plan();
            }
            Err(refusal) => self.ended = Some(refusal),
        }
    }

    pub(super) fn unload_at(&self) -> Option<Instant> {
        self.viewers.is_empty().then(|| self.last_used + self.app.options.timings.linger)
    }

    pub(super) fn activity_is_stale(&self) -> bool {
        self.record.active_at < Timestamp::now().less(ACTIVITY_PRECISION)
    }

    pub(super) async fn close_if_idle(&mut self) -> Result<(), Refusal> {
        let timings = self.app.options.timings;
        let is_kept =
            self.record.status == Status::Playing && self.record.lifespan == Lifespan::Weeks;
        let limit = if is_kept { timings.idle_match } else { timings.idle_table };
        if self.record.lifespan.is_lasting()
            || self.record.active_at >= Timestamp::now().less(limit)
        {
            Ok(())
        } else if self.viewers.is_empty() {
            self.close(refusals::DESERTED).await
        } else {
            self.save(self.record.clone(), Vec::new()).await
        }
    }

    pub(super) async fn close(&mut self, reason: Refusal) -> Result<(), Refusal> {
        self.commit(vec![Change::Close]).await?;
        self.app.note(Event::TableClosed, &self.record);
        self.viewers.dismiss(&reason, |_| true);
        self.ended = Some(refusals::UNKNOWN_TABLE);
        Ok(())
    }
}

fn replay(
    app: &App,
    table: &TableRecord,
    stored: &StoredMatch,
) -> Result<(Box<dyn AnyMatch>, Option<Seed>), Refusal> {
    let rules = app.catalog.version(&table.game, stored.record.rules_version);
    let rules = rules.ok_or(refusals::UNKNOWN_RULES)?;
    let mut play = rules.start(&stored.record.setup, &roster::bots(table))?;
    for entry in &stored.log {
        play.apply(entry)?;
    }
    Ok((play, checkable_seed(rules.as_ref(), &stored.record.setup)))
}

pub fn checkable_seed(game: &dyn AnyGame, setup: &Setup<Value>) -> Option<Seed> {
    history::is_checkable(game, setup.teams.len()).then_some(setup.seed)
}
