//! The queries, written once in the SQL that SQLite and PostgreSQL share.
//!
//! On PostgreSQL writers overlap. So what a write has checked is backed by a constraint, or by the
//! `WHERE` of its change, and one that breaks a constraint is run again.

pub mod access;
mod archive;
mod cell;
mod db;
mod devices;
mod dilemmas;
pub mod erasure;
mod history;
mod models;
mod profiles;
mod reads;
mod regulars;
mod reports;
mod results;
mod rule_sets;
mod teams;
mod writes;

use async_trait::async_trait;

pub use cell::{Cell, FromCell, ToCell};
pub use db::{Backend, Db, Row, Values, Visitor, Work};
pub use writes::apply;

use crate::{
    Access, Archive, Change, Cluster, Cutoffs, Devices, Dilemmas, Holder, MatchId, Models, Profile,
    ProfileId, Progress, Result, Results, RuleSets, Store, StoredMatch, StoredTable, TableId,
    TableRecord, TeamId, Teams, Timestamp, TokenHash,
};

#[async_trait]
impl<B: Backend> Store for B {
    async fn create_profile(
        &self,
        name: String,
        token: TokenHash,
        now: Timestamp,
    ) -> Result<Profile> {
        self.write(move |db| profiles::create(db, &name, token, now)).await
    }

    async fn profile(&self, token: TokenHash) -> Result<Option<Profile>> {
        self.look_up(move |db| profiles::find(db, token)).await
    }

    async fn update_profile(&self, profile: Profile) -> Result<()> {
        self.write(move |db| profiles::update(db, &profile)).await
    }

    async fn progress(&self, profile: ProfileId, game: String) -> Result<Option<Progress>> {
        self.look_up(move |db| profiles::progress(db, profile, &game)).await
    }

    async fn find_table(&self, code: String) -> Result<Option<TableId>> {
        self.look_up(move |db| reads::find_table(db, &code)).await
    }

    async fn load_table(&self, table: TableId) -> Result<Option<StoredTable>> {
        self.read(move |db| reads::load_table(db, table)).await
    }

    async fn table(&self, table: TableId) -> Result<Option<TableRecord>> {
        self.read(move |db| reads::table(db, table)).await
    }

    async fn load_match(&self, id: MatchId) -> Result<StoredMatch> {
        self.read(move |db| reads::stored_match(db, id)).await
    }

    async fn tables_of(&self, profile: ProfileId, limit: usize) -> Result<Vec<TableRecord>> {
        self.read(move |db| reads::tables_of(db, profile, limit)).await
    }

    async fn tables_naming(&self, holder: Holder) -> Result<Vec<TableRecord>> {
        self.read(move |db| reads::tables_naming(db, holder)).await
    }

    async fn idle_tables(&self, before: Cutoffs) -> Result<Vec<TableId>> {
        self.look_up(move |db| reads::idle_tables(db, before)).await
    }

    async fn tables_to_remind(&self, now: Timestamp) -> Result<Vec<TableId>> {
        let query = "SELECT id FROM tables WHERE remind_at <= ?1";
        self.look_up(move |db| db.all(query, &[&now], |row| row.get("id"))).await
    }

    async fn commit(&self, table: TableId, changes: Vec<Change>) -> Result<()> {
        self.change_table(table, changes).await
    }

    fn is_busy(&self) -> bool {
        Backend::is_busy(self)
    }

    fn teams(&self) -> &dyn Teams {
        self
    }

    fn dilemmas(&self) -> &dyn Dilemmas {
        self
    }

    fn models(&self) -> &dyn Models {
        self
    }

    fn devices(&self) -> &dyn Devices {
        self
    }

    fn access(&self) -> &dyn Access {
        self
    }

    fn archive(&self) -> &dyn Archive {
        self
    }

    fn results(&self) -> &dyn Results {
        self
    }

    fn rule_sets(&self) -> &dyn RuleSets {
        self
    }

    fn cluster(&self) -> Option<&dyn Cluster> {
        self.as_cluster()
    }
}

/// The key that has this name. The first `fresh` one that is offered is kept for good.
pub fn secret(db: &dyn Db, name: &str, fresh: &[u8]) -> Result<Vec<u8>> {
    db.run(
        "INSERT INTO secrets (name, secret) VALUES (?1, ?2) ON CONFLICT DO NOTHING",
        &[&name, &fresh.to_vec()],
    )?;
    db.one("SELECT secret FROM secrets WHERE name = ?1", &[&name], |row| row.get("secret"))
}

/// A holder as values for `team_id` and `profile_id`.
fn columns(holder: Holder) -> (Option<TeamId>, Option<ProfileId>) {
    match holder {
        Holder::Team(team) => (Some(team), None),
        Holder::Person(profile) => (None, Some(profile)),
    }
}
