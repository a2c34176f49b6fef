//! The cookies that identify a device, and the operator.
//!
//! Browsers share cookies between all the ports of a host. So each cookie is named after its own
//! token, and those of two Parlors on one computer lie side by side.

use std::time::Duration;

use axum::http::header::COOKIE;
use axum::http::request::Parts;
pub use cookie::Cookie;
use cookie::SameSite;
use parlor_store::TokenHash;
use parlor_table::entropy;
use sha2::{Digest, Sha256};

/// A device's token is taken under any name that starts with this.
pub const DEVICE: &str = "parlor";
/// Likewise for the operator's.
pub const OPERATOR: &str = "operator-of-parlor";
/// The longest that browsers allow. Each visit to the home page starts it again.
pub const LIFETIME: Duration = Duration::from_secs(400 * 24 * 60 * 60);
/// Each costs a look-up.
const MOST_TRIED: usize = 16;

pub fn new_token() -> String {
    hex::encode(entropy::bytes::<32>())
}

pub fn hash(token: &str) -> TokenHash {
    TokenHash(Sha256::digest(token).into())
}

/// The tokens that a request carries, the newest first. Browsers list the oldest first.
pub fn tokens(request: &Parts, kind: &str) -> Vec<String> {
    let lines = request.headers.get_all(COOKIE).into_iter();
    let cookies = lines
        .flat_map(|line| Cookie::split_parse(String::from_utf8_lossy(line.as_bytes())))
        .flatten();
    let ours: Vec<_> = cookies.filter(|cookie| cookie.name().starts_with(kind)).collect();
    ours.iter().rev().take(MOST_TRIED).map(|cookie| cookie.value().into()).collect()
}

/// A browser drops a `Secure` cookie that arrives over plain HTTP, as on a home network.
pub fn set(kind: &str, token: &str, over_https: bool) -> Cookie<'static> {
    let mut cookie = named(kind, token);
    cookie.set_secure(over_https);
    cookie.set_max_age(LIFETIME.try_into().ok());
    cookie
}

pub fn expire(token: &str) -> Cookie<'static> {
    let mut cookie = named(DEVICE, token);
    cookie.make_removal();
    cookie
}

fn named(kind: &str, token: &str) -> Cookie<'static> {
    let name = format!("{kind}-{}", hex::encode(&hash(token).0[..4]));
    Cookie::build((name, token.to_owned()))
        .path("/")
        .http_only(true)
        .same_site(SameSite::Lax)
        .build()
}
