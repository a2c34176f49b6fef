//! Teams, and the contexts that teams and people keep.

use std::fmt;

use async_trait::async_trait;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Profile, ProfileId, Result};

/// Identifies a team. It is random, and lets nobody in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TeamId(pub i64);

impl fmt::Display for TeamId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A lasting group of people.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeamRecord {
    /// Which team this is.
    pub id: TeamId,
    /// How many times it has been saved.
    pub revision: u32,
    /// What it is called.
    pub name: String,
    /// The member in charge.
    pub owner: ProfileId,
    /// The secret in the link that invites people to it.
    pub invitation: String,
    /// In joining order.
    pub members: Vec<Member>,
    /// How many members it has ever had.
    pub members_given: u32,
}

impl TeamRecord {
    /// The membership of `profile`, if they have one.
    pub fn member(&self, profile: ProfileId) -> Option<&Member> {
        self.members.iter().find(|member| member.profile.id == profile)
    }
}

/// One person in a team.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    /// Names them within the team. It is never reused there.
    pub key: u32,
    /// Who they are.
    pub profile: Profile,
    /// Whether they keep out of the team's figures.
    pub hidden: bool,
}

/// A team or a person, as the holder of something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Holder {
    Team(TeamId),
    Person(ProfileId),
}

/// What a holder says of themselves.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredContext {
    /// How many times it has been saved.
    pub version: u32,
    /// What it says.
    pub context: Value,
    /// Whether it may be sent to the model.
    pub use_model: bool,
}

/// Something that a model wrote from one version of a context, and that ends with it.
#[derive(Clone, Debug, PartialEq)]
pub struct Writing {
    /// Its content id.
    pub id: String,
    /// What was written.
    pub content: Value,
}

/// The part of a [`Store`](crate::Store) that keeps teams and contexts.
#[async_trait]
pub trait Teams: Send + Sync {
    /// Creates or replaces a team, as its next revision.
    ///
    /// # Errors
    /// [`Outdated`](crate::StoreError::Outdated), unless `team` has the revision that is stored.
    async fn save(&self, team: TeamRecord) -> Result<()>;

    /// One team.
    async fn find(&self, team: TeamId) -> Result<Option<TeamRecord>>;

    /// The team that has this invitation.
    async fn inviting(&self, invitation: String) -> Result<Option<TeamRecord>>;

    /// The teams that `profile` belongs to, by name.
    async fn of(&self, profile: ProfileId) -> Result<Vec<TeamRecord>>;

    /// Removes a team, its context and its dilemmas. Its tables and reports then have no team.
    async fn delete(&self, team: TeamId) -> Result<()>;

    /// A holder's context, if one has been saved.
    async fn context(&self, holder: Holder) -> Result<Option<StoredContext>>;

    /// Replaces a context with its next version, and discards what was written from it.
    ///
    /// # Errors
    /// [`Outdated`](crate::StoreError::Outdated), unless `context` has the version that is stored.
    async fn save_context(&self, holder: Holder, context: StoredContext) -> Result<()>;

    /// What was written from this version of a context.
    async fn writings(&self, holder: Holder, version: u32) -> Result<Vec<Writing>>;

    /// Adds a writing, or replaces one with its id.
    ///
    /// # Errors
    /// [`Outdated`](crate::StoreError::Outdated), if the context is no longer at `version`.
    async fn save_writing(&self, holder: Holder, version: u32, writing: Writing) -> Result<()>;
}
