//! A table's creation, its coming into memory and leaving it, and its end.

use std::collections::BTreeMap;
use std::sync::Arc;

use futures_util::future::OptionFuture;
use parlor_engine::{Lifespan, Refusal, Seating};
use parlor_protocol::{NewTable, TeamPick, refusals};
use parlor_store::{
    Change, Ownership, Profile, Season, Status, StoreError, StoredTable, TableId, TableRecord,
    Tempo, Timestamp,
};
use tokio::time::Instant;

use crate::codes::save_with_new_code;
use crate::people::joining::new_regular;
use crate::people::owner::find_team;
use crate::people::{People, quotas, roster};
use crate::play::Playing;
use crate::services::{Milestone, Occasion, Services, Timings, entropy, storage};
use crate::talk::Talk;
use crate::{Table, house_rules, teams};

/// Stores a new table with its host seated. A host who asks for a second personal table is given the
/// one that they have.
pub async fn create(
    services: &Arc<Services>,
    host: Profile,
    wanted: &NewTable,
) -> Result<TableRecord, Refusal> {
    let game = services.catalog.newest(&wanted.game)?;
    let (settings, terms) = game.check(&wanted.settings)?;
    let mut record = TableRecord {
        id: TableId(entropy::id()),
        code: String::new(),
        tv_code: None,
        name: None,
        game: game.id().to_owned(),
        status: Status::Lobby,
        ownership: Ownership::default(),
        listed_for: None,
        settings,
        other_rules: BTreeMap::new(),
        rules_version: game.rules_version(),
        partnerships: 0,
        seating: Seating::default(),
        lifespan: terms.lifespan,
        lasts: false,
        adjourned: false,
        guarded: false,
        locked: terms.is_solo(),
        tempo: Tempo::default(),
        hides_invitation: false,
        hints: false,
        take_backs: true,
        matches_played: 0,
        season: Season { number: 1, began_after: 0 },
        night: None,
        host: host.id,
        owner: host.id,
        regulars: Vec::new(),
        seats: Vec::new(),
        removed: Vec::new(),
        seats_given: 0,
        match_number: None,
        first_seq: 0,
        set_aside: Vec::new(),
        chat_from: 0,
        active_at: Timestamp::now(),
        used_at: Timestamp::now(),
    };
    quotas::check_table(services, host.id, &record).await?;
    let key = roster::new_key(&mut record);
    record.regulars.push(new_regular(key, host));
    roster::seat(&mut record, key)?;
    services.prepare(&mut record, Occasion::Created(&wanted.team)).await?;
    record.listed_for = match &wanted.team {
        _ if terms.is_solo() => None,
        TeamPick::Named(id) => Some(teams::find(&*services.store, id, record.host).await?.id),
        TeamPick::Usual | TeamPick::Nobody => record.ownership.team,
    };
    let (id, record) = (record.id, save_with_new_code(services, record).await?);
    if record.id == id {
        services.note(Milestone::TableCreated, &record);
    }
    Ok(record)
}

/// When a table will be closed if nobody uses it after `active_at`. `Store::idle_tables` must agree.
pub fn expires_at(
    record: &TableRecord,
    active_at: Timestamp,
    timings: &Timings,
) -> Option<Timestamp> {
    let limit = match (record.lifespan, record.status) {
        _ if !record.set_aside.is_empty() => return None,
        (lifespan, Status::Playing | Status::Finished) if lifespan.is_lasting() => return None,
        _ if record.lasts => timings.idle_lasting,
        (lifespan, _) if lifespan.is_lasting() => timings.idle_match,
        (Lifespan::Weeks, Status::Playing) => timings.idle_match,
        _ => timings.idle_table,
    };
    // The link in a calendar must work on the night.
    let first_night = record.night.as_ref().map(|night| night.first);
    Some(active_at.max(first_night.unwrap_or(active_at)).plus(limit))
}

impl Table {
    pub(crate) async fn load(services: &Arc<Services>, id: TableId) -> Result<Self, Refusal> {
        let stop = |cause: &str| {
            tracing::error!(table = %id, cause, "a stored table cannot be loaded");
            refusals::TABLE_STOPPED
        };
        let unreadable = |refusal: Refusal| stop(refusal.code);
        let stored = services.store.load_table(id).await.map_err(|error| match error {
            StoreError::Damaged(cause) => stop(&cause),
            error => storage::unavailable(error),
        });
        let StoredTable { mut record, current, chat } = stored?.ok_or(refusals::UNKNOWN_TABLE)?;
        house_rules::upgrade_all(&services.catalog, &mut record);
        if record.ownership.team.is_none() {
            house_rules::forget_team(services, &mut record);
        }
        let team = find_team(services, record.ownership.team).await?;
        let listed_for = find_team(services, record.listed_for).await?;
        let game = services.catalog.newest(&record.game).map_err(unreadable)?;
        let house_terms = house_rules::terms(&services.catalog, &record).map_err(unreadable)?;
        let resumed = record.match_number.zip(current);
        let resumed =
            resumed.map(|(number, stored)| Playing::resume(services, &record, number, stored));
        Ok(Self {
            playing: OptionFuture::from(resumed).await.transpose().map_err(unreadable)?,
            people: People::absent(team, listed_for, services.uptime.now()),
            talk: Talk { chat },
            services: services.clone(),
            record,
            game_id: game.id(),
            house_terms,
            last_used: Instant::now(),
            retry_at: Instant::now(),
            ended: None,
        })
    }

    pub(crate) fn unload_at(&self) -> Option<Instant> {
        let bots_are_playing = self.awaits_only_bots() && !self.record.tempo.paused;
        (self.people.viewers.is_empty() && !bots_are_playing)
            .then(|| self.last_used + self.services.config.timings.linger)
    }

    pub(crate) async fn close_if_idle(&mut self) -> Result<(), Refusal> {
        let expires_at =
            expires_at(&self.record, self.record.active_at, &self.services.config.timings);
        if expires_at.is_none_or(|time| time >= Timestamp::now()) {
            Ok(())
        } else if self.people.viewers.is_empty() {
            self.close(refusals::DESERTED).await
        } else {
            self.save(self.record.clone(), Vec::new()).await
        }
    }

    pub(crate) async fn close(&mut self, reason: Refusal) -> Result<(), Refusal> {
        self.commit(vec![Change::Close]).await?;
        self.services.note(Milestone::TableClosed, &self.record);
        self.people.viewers.dismiss(&reason, |_| true);
        self.ended = Some(refusals::UNKNOWN_TABLE);
        Ok(())
    }
}
