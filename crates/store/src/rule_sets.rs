//! House rules that a person has saved under a name.

use async_trait::async_trait;

use crate::{HouseRules, ProfileId, Result};

/// One of them.
#[derive(Clone, Debug, PartialEq)]
pub struct RuleSet {
    /// The game's id.
    pub game: String,
    /// No other set of theirs for that game has it.
    pub name: String,
    /// The rules.
    pub rules: HouseRules,
}

/// The part of a [`Store`](crate::Store) that keeps them.
#[async_trait]
pub trait RuleSets: Send + Sync {
    /// A person's sets, by game and name.
    async fn of(&self, profile: ProfileId) -> Result<Vec<RuleSet>>;

    /// Adds a set, or replaces the one that has its game and name.
    async fn save(&self, profile: ProfileId, set: RuleSet) -> Result<()>;

    /// Deletes a set, if there is one.
    async fn delete(&self, profile: ProfileId, game: String, name: String) -> Result<()>;
}
