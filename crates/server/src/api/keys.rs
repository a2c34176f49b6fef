//! Personal keys, which sign a person in at any address, and the links that invite someone to create.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use parlor_engine::{Refusal, Rng, Seed};
use parlor_http::cookie::hash;
use parlor_http::identity::{Caller, Visitor};
use parlor_http::input::{Body, Segment};
use parlor_http::output::WithCookie;
use parlor_http::{Failure, Reply};
use parlor_protocol::{Done, Key, Named, PersonalKey};
use parlor_store::PassKind;
use parlor_table::entropy;

use super::devices;
use super::profiles::Browser;
use crate::accounts::passes;
use crate::addresses::Arrival;
use crate::app::App;

const NOT_A_KEY: Refusal = Refusal::new(
    "wrong_key.form",
    "That is not a whole key. One has 20 letters and digits, in five groups of four.",
);
const WRONG_KEY: Refusal = Refusal::new(
    "wrong_key",
    "Nobody here has that key. Check it, or use a newer one if you have made one.",
);
const UNKNOWN_WELCOME: Refusal = Refusal::new(
    "unknown_invitation.welcome",
    "This welcome link has expired or been withdrawn. Ask whoever runs this Parlor for another.",
);

pub async fn make(
    State(app): State<Arc<App>>,
    Arrival { address, .. }: Arrival,
    Caller(caller): Caller,
) -> Reply<Key> {
    app.limits.count_creation(address)?;
    let key = PersonalKey::draw(&mut Rng::new(Seed(entropy::bytes())));
    let pass = passes::with_secret(PassKind::Key, Some(caller.id), key.as_str());
    app.store.access().grant(pass).await?;
    Ok(Json(Key { key: key.in_groups() }))
}

pub async fn sign_in(
    State(app): State<Arc<App>>,
    Arrival { address, .. }: Arrival,
    visitor: Visitor,
    browser: Browser,
    Body(typed): Body<Key>,
) -> Result<WithCookie<Named>, Failure> {
    app.limits.keys.check_any_left(address)?;
    let key = PersonalKey::read(&typed.key);
    let holder = match &key {
        Some(key) => devices::holder(&app, PassKind::Key, hash(key.as_str())).await?,
        None => None,
    };
    let Some(holder) = holder else {
        app.limits.keys.count_miss(address);
        return Err(if key.is_some() { WRONG_KEY } else { NOT_A_KEY }.into());
    };
    app.limits.count_creation(address)?;
    devices::sign_in(&app, holder, visitor, browser).await
}

pub async fn accept_welcome(
    State(app): State<Arc<App>>,
    Caller(caller): Caller,
    link: Segment,
) -> Reply<Done> {
    let access = app.store.access();
    access.find(PassKind::Welcome, hash(&link.secret())).await?.ok_or(UNKNOWN_WELCOME)?;
    access.invite(caller.id).await?;
    Ok(Json(Done {}))
}
