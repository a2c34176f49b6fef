//! How a game that needs more than its rules takes part in setting a match up.

use async_trait::async_trait;
use parlor_engine::Refusal;
use parlor_protocol::TeamPick;
use parlor_store::{Excerpt, TableRecord};
use serde_json::Value;

use super::Services;

/// Why a table asks for its content.
#[derive(Clone, Copy)]
pub enum Occasion<'a> {
    /// It is being created, for this team.
    Created(&'a TeamPick),
    /// Its host has chosen this game, for this team.
    GameChosen(&'a TeamPick),
    /// Its host has changed the house rules.
    RulesChanged,
    /// A match is starting, for this team.
    Starting(&'a TeamPick),
}

/// What a match starts with.
pub struct Prepared {
    /// Its settings, as they are stored.
    pub settings: Value,
    /// What is put into those when it is played.
    pub excerpts: Vec<Excerpt>,
}

/// What a game does beyond its rules. It is never called in the path of a move.
#[async_trait]
pub trait Extension: Send + Sync {
    /// Checks that the table's settings can be played, and returns what a match would start
    /// with. It may give the table a team and a title.
    async fn prepare(
        &self,
        table: &mut TableRecord,
        occasion: Occasion<'_>,
    ) -> Result<Prepared, Refusal>;

    /// Changes any setting that needs a team, for a table that has none.
    fn forget_team(&self, table: &mut TableRecord);
}

impl Services {
    pub(crate) async fn prepare(
        &self,
        table: &mut TableRecord,
        occasion: Occasion<'_>,
    ) -> Result<Prepared, Refusal> {
        match self.extensions.get(table.game.as_str()) {
            Some(extension) => extension.prepare(table, occasion).await,
            None => Ok(Prepared { settings: table.settings.clone(), excerpts: Vec::new() }),
        }
    }

    pub(crate) fn forget_team(&self, table: &mut TableRecord) {
        if let Some(extension) = self.extensions.get(table.game.as_str()) {
            extension.forget_team(table);
        }
    }
}
