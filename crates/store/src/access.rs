//! Who may get in, other than by a device's cookie.

use async_trait::async_trait;
use serde::Serialize;

use crate::{Profile, ProfileId, Result, TableId, Timestamp, TokenHash};

/// How many passes of one kind are kept that are nobody's in particular. A person has one of each.
pub const PASSES_KEPT: usize = 50;

/// What a pass lets its holder do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum PassKind {
    /// Sign in as its profile, any number of times.
    Key,
    /// Sign in as its profile, once.
    SignInLink,
    /// Create tables and teams.
    Welcome,
    /// Get an operator's cookie, once.
    OperatorLink,
    /// Use the operator's page.
    OperatorCookie,
}

/// A secret that lets its holder do something.
#[derive(Clone, Copy)]
pub struct Pass {
    /// The secret's hash.
    pub secret: TokenHash,
    /// What it is for.
    pub kind: PassKind,
    /// Whom it signs in as, if it does that.
    pub profile: Option<ProfileId>,
    /// When it stops working.
    pub expires_at: Timestamp,
}

/// Someone, as the operator sees them.
#[derive(Clone, Debug, PartialEq)]
pub struct Acquaintance {
    /// Who they are.
    pub profile: Profile,
    /// When they first came.
    pub created_at: Timestamp,
    /// Roughly when they were last here.
    pub seen_at: Timestamp,
}

/// The part of a [`Store`](crate::Store) that knows passes and invitations, and the server's own secrets.
#[async_trait]
pub trait Access: Send + Sync {
    /// Stores a pass, in place of the oldest of its kind if there is no room.
    async fn grant(&self, pass: Pass) -> Result<()>;

    /// The pass of this kind that has this secret, unless it has expired.
    async fn find(&self, kind: PassKind, secret: TokenHash) -> Result<Option<Pass>>;

    /// Deletes a pass, and says whether this call was the one that did.
    async fn use_up(&self, secret: TokenHash) -> Result<bool>;

    /// How many passes of this kind a person has, or with `None` how many are nobody's.
    async fn count(&self, kind: PassKind, profile: Option<ProfileId>) -> Result<usize>;

    /// Deletes those that are nobody's, but for one.
    async fn revoke_all(&self, kind: PassKind, except: Option<TokenHash>) -> Result<()>;

    /// Lets someone create tables and teams from anywhere. Joining one does that too.
    async fn invite(&self, profile: ProfileId) -> Result<()>;

    /// Whether they may.
    async fn is_invited(&self, profile: ProfileId) -> Result<bool>;

    /// The tables at which their place has been given to another profile.
    async fn displaced_at(&self, profile: ProfileId) -> Result<Vec<TableId>>;

    /// Makes a profile for someone who plays on `guardian`'s phone. Nobody must hold `token`: it is only
    /// what an erasure is recorded by.
    async fn add_companion(
        &self,
        guardian: ProfileId,
        name: String,
        token: TokenHash,
    ) -> Result<Profile>;

    /// Those whom `guardian` has added, and who have no device yet.
    async fn companions(&self, guardian: ProfileId) -> Result<Vec<Profile>>;

    /// The profile with this id.
    async fn person(&self, profile: ProfileId) -> Result<Option<Profile>>;

    /// Up to `limit` people whose names `matches` accepts, the most recently seen first.
    async fn people(&self, matches: NameFilter, limit: usize) -> Result<Vec<Acquaintance>>;

    /// What the server has kept for itself under this name.
    async fn kept(&self, name: String) -> Result<Option<Vec<u8>>>;

    /// Keeps it, in place of what was there.
    async fn keep(&self, name: String, value: Vec<u8>) -> Result<()>;
}

/// A test of names. The two databases do not agree on case outside ASCII, so neither is asked.
pub type NameFilter = Box<dyn Fn(&str) -> bool + Send>;
