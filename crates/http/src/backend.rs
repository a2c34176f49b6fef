use std::time::Duration;

use axum::http::request::Parts;
use parlor_engine::Refusal;
use parlor_store::Store;

/// What the extractors need of a server. A router's state is an `Arc` of one.
pub trait Backend: Send + Sync + 'static {
    fn store(&self) -> &dyn Store;

    /// How long a request's body may take to arrive.
    fn body_timeout(&self) -> Duration;

    /// Whether the sender may still try a code or an invitation.
    fn check_guesses_left(&self, request: &Parts) -> Result<(), Refusal>;

    fn count_wrong_guess(&self, request: &Parts);

    /// Whether the sender may create tables and teams, whoever they are.
    fn needs_no_invitation(&self, request: &Parts) -> bool;
}
