//! Making the secrets of links.

use std::time::Duration;

use parlor_http::cookie::{self, hash};
use parlor_store::{Pass, PassKind, ProfileId, Timestamp};
use parlor_table::entropy;

const HOUR: Duration = Duration::from_secs(60 * 60);

pub fn lifetime(kind: PassKind) -> Duration {
    match kind {
        PassKind::Key => Duration::MAX,
        PassKind::SignInLink => 24 * HOUR,
        PassKind::Welcome => 30 * 24 * HOUR,
        PassKind::OperatorLink => HOUR,
        PassKind::OperatorCookie => cookie::LIFETIME,
    }
}

pub fn with_secret(kind: PassKind, profile: Option<ProfileId>, secret: &str) -> Pass {
    Pass { secret: hash(secret), kind, profile, expires_at: Timestamp::now().plus(lifetime(kind)) }
}

/// A pass that has yet to be stored, and its secret.
pub fn new(kind: PassKind, profile: Option<ProfileId>) -> (Pass, String) {
    let secret = hex::encode(entropy::bytes::<16>());
    (with_secret(kind, profile, &secret), secret)
}

/// A link that makes one browser the operator's, and the pass that must be stored for it to work. Its
/// secret is in the fragment, which no proxy is sent.
pub fn operator_link(origin: &str) -> (Pass, String) {
    let (pass, secret) = new(PassKind::OperatorLink, None);
    (pass, format!("{origin}/operator#{secret}"))
}
