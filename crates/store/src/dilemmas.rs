//! What teams and people write for themselves to play.

use async_trait::async_trait;
use serde_json::Value;

use crate::{Holder, Profile, ProfileId, Result};

/// How many dilemmas a holder can have, drafts included: five a week for nearly two years.
pub const DILEMMAS_KEPT: usize = 500;

/// One dilemma. It is erased with its holder, and with its author.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredDilemma {
    /// Its content id.
    pub id: String,
    /// Who wrote or approved it. A model's draft has nobody.
    pub author: Option<Profile>,
    /// Whether others may be told who that is.
    pub named: bool,
    /// The model that drafted it, if one did.
    pub model: Option<String>,
    /// Whether it is not yet to be dealt.
    pub draft: bool,
    /// What it says.
    pub content: Value,
}

/// The part of a [`Store`](crate::Store) that keeps dilemmas.
#[async_trait]
pub trait Dilemmas: Send + Sync {
    /// A holder's, oldest first.
    async fn of(&self, holder: Holder) -> Result<Vec<StoredDilemma>>;

    /// Those that someone has written or approved, for any holder.
    async fn by(&self, author: ProfileId) -> Result<Vec<StoredDilemma>>;

    /// Adds each in turn, or replaces the holder's one with its id. It stops at [`DILEMMAS_KEPT`],
    /// and returns how many it has saved.
    ///
    /// # Errors
    /// [`Outdated`](crate::StoreError::Outdated), if another holder or author has one of the ids.
    async fn save(&self, holder: Holder, dilemmas: Vec<StoredDilemma>) -> Result<usize>;

    /// Deletes one of a holder's, if it is there.
    async fn delete(&self, holder: Holder, id: String) -> Result<()>;
}
