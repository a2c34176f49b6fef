//! The model that writes scenarios: which it is, who has agreed to it, and how much it has been asked.

use async_trait::async_trait;
use serde_json::Value;

use crate::{Holder, Result, Timestamp};

/// The part of a [`Store`](crate::Store) that knows the model.
#[async_trait]
pub trait Models: Send + Sync {
    /// What was last [set](Self::set).
    async fn current(&self) -> Result<Option<Value>>;

    /// Replaces that. With `withdraw_consent`, no context may be sent until its editor agrees again.
    async fn set(&self, model: Value, withdraw_consent: bool) -> Result<()>;

    /// Those whose contexts may be sent, and who have fewer than `drafts` of its drafts waiting.
    async fn short_of(&self, drafts: usize) -> Result<Vec<Holder>>;

    /// How many requests have been made since then.
    async fn requests_since(&self, since: Timestamp) -> Result<u32>;

    /// Counts one more, and forgets those that were made before `forget_before`.
    async fn note_request(&self, forget_before: Timestamp) -> Result<()>;
}
