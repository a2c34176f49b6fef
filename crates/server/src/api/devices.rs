//! A profile's devices: listing them, signing one out, and signing another in.

use std::cmp::Reverse;
use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use parlor_engine::Refusal;
use parlor_http::Failure;
use parlor_http::cookie::{self, hash};
use parlor_http::identity::{Caller, CallingDevice, Visitor};
use parlor_http::input::Segment;
use parlor_http::output::WithCookie;
use parlor_protocol::{DeviceInfo, Done, Named, NewTransfer, TransferPage};
use parlor_store::{
    Device, Holder, PassKind, Profile, ProfileId, StoreError, Timestamp, TokenHash, Transfer,
};
use parlor_table::{Notification, Request, entropy};

use super::profiles::{Browser, greet};
use crate::addresses::Arrival;
use crate::app::App;

const MAX_DEVICES: usize = 20;

const UNKNOWN_DEVICE: Refusal = Refusal::new("unknown_device", "You have no such device.");
const UNKNOWN: Refusal = Refusal::new(
    "unknown_transfer",
    "This link no longer works. Make another on your other device, or ask whoever sent it.",
);
const USED: Refusal = Refusal::new(
    "transfer_used",
    "This link has been used, and works only once. Make another on your other device.",
);
const EXPIRED: Refusal =
    Refusal::new("transfer_expired", "This link has expired. Make another on your other device.");

pub async fn list(
    State(app): State<Arc<App>>,
    CallingDevice(profile, current): CallingDevice,
) -> Result<Json<Vec<DeviceInfo>>, Failure> {
    Ok(Json(infos(&app, profile.id, current).await?))
}

pub async fn infos(
    app: &App,
    profile: ProfileId,
    current: TokenHash,
) -> Result<Vec<DeviceInfo>, Failure> {
    let info = |device: Device| DeviceInfo {
        id: id_of(&device),
        platform: device.platform,
        added_at: device.created_at.0,
        seen_at: device.seen_at.0,
        current: device.token == current,
        subscribed: device.subscription.is_some(),
    };
    Ok(app.store.devices().of(profile).await?.into_iter().map(info).collect())
}

pub async fn sign_out(
    State(app): State<Arc<App>>,
    Caller(caller): Caller,
    Segment(id): Segment,
) -> Result<Json<Done>, Failure> {
    let devices = app.store.devices().of(caller.id).await?;
    let device = devices.iter().find(|device| id_of(device) == id).ok_or(UNKNOWN_DEVICE)?;
    forget(&app, caller.id, device.token).await?;
    Ok(Json(Done {}))
}

pub async fn offer(
    State(app): State<Arc<App>>,
    Arrival { address, .. }: Arrival,
    CallingDevice(_, device): CallingDevice,
) -> Result<Json<NewTransfer>, Failure> {
    app.limits.count_creation(address)?;
    let secret = hex::encode(entropy::bytes::<16>());
    app.store.devices().offer_transfer(device, hash(&secret), Timestamp::now()).await?;
    Ok(Json(NewTransfer { secret, seconds: app.options.timings.transfer.as_secs() }))
}

/// Only looks, because chat apps fetch links.
pub async fn describe(
    State(app): State<Arc<App>>,
    Visitor(known): Visitor,
    link: Segment,
) -> Result<Json<TransferPage>, Failure> {
    let secret = hash(&link.secret());
    let profile = match holder(&app, PassKind::SignInLink, secret).await? {
        Some(profile) => profile,
        None => usable(&app, secret).await?.profile,
    };
    let yours = known.is_some_and(|(caller, _)| caller.id == profile.id);
    Ok(Json(TransferPage { name: profile.name, yours }))
}

pub async fn redeem(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    link: Segment,
    browser: Browser,
) -> Result<WithCookie<Named>, Failure> {
    let secret = hash(&link.secret());
    if let Some(profile) = holder(&app, PassKind::SignInLink, secret).await? {
        USED.unless(app.store.access().use_up(secret).await?)?;
        return sign_in(&app, profile, visitor, browser).await;
    }
    let (profile, token) = (usable(&app, secret).await?.profile, cookie::new_token());
    match app.store.devices().redeem(secret, hash(&token), Timestamp::now()).await {
        Err(StoreError::Outdated) => Err(USED.into()),
        Err(error) => Err(error.into()),
        Ok(()) => Ok(hand_over(&app, profile, &token, visitor, browser).await),
    }
}

/// Whom a key or the operator's sign-in link is for.
pub async fn holder(
    app: &App,
    kind: PassKind,
    secret: TokenHash,
) -> Result<Option<Profile>, Failure> {
    let pass = app.store.access().find(kind, secret).await?;
    let Some(profile) = pass.and_then(|pass| pass.profile) else { return Ok(None) };
    Ok(app.store.access().person(profile).await?)
}

/// Makes the caller's browser one of this profile's devices, unless it is one.
pub async fn sign_in(
    app: &App,
    profile: Profile,
    visitor: Visitor,
    browser: Browser,
) -> Result<WithCookie<Named>, Failure> {
    if let Some((_, token)) = visitor.0.as_ref().filter(|(known, _)| known.id == profile.id) {
        return Ok(WithCookie(
            Some(greet(app, token, browser).await),
            Named { name: profile.name },
        ));
    }
    let token = cookie::new_token();
    app.store.devices().add(profile.id, hash(&token), Timestamp::now()).await?;
    let signed_in = hand_over(app, profile.clone(), &token, visitor, browser).await;
    // If this fails, joining the table does the same.
    for table in app.store.access().displaced_at(profile.id).await.unwrap_or_default() {
        let request = Request::TakePlaceBack { profile: profile.clone(), device: hash(&token) };
        let _ = app.tables.request(table, request).await;
    }
    Ok(signed_in)
}

/// Gives a browser its new cookie. A link may be used up by now, so no failure here withholds that.
async fn hand_over(
    app: &App,
    profile: Profile,
    token: &str,
    Visitor(known): Visitor,
    browser: Browser,
) -> WithCookie<Named> {
    // The earlier cookie would stay listed, and keep its notifications.
    if let Some((earlier, token)) = known {
        let _ = forget(app, earlier.id, hash(&token)).await;
    }
    // Each new address leaves a dead cookie behind, so the limit must not be a dead end.
    let mut others = app.store.devices().of(profile.id).await.unwrap_or_default();
    others.retain(|device| device.token != hash(token));
    others.sort_by_key(|device| Reverse(device.seen_at));
    for unused in others.iter().skip(MAX_DEVICES - 1) {
        let _ = forget(app, profile.id, unused.token).await;
    }
    WithCookie(Some(greet(app, token, browser).await), Named { name: profile.name })
}

async fn usable(app: &App, secret: TokenHash) -> Result<Transfer, Failure> {
    let transfer = app.store.devices().transfer(secret).await?.ok_or(UNKNOWN)?;
    USED.when(transfer.used)?;
    EXPIRED.when(transfer.created_at <= Timestamp::now().less(app.options.timings.transfer))?;
    Ok(transfer)
}

async fn forget(app: &App, profile: ProfileId, device: TokenHash) -> Result<(), Failure> {
    let tables = app.tables.naming(Holder::Person(profile)).await?;
    app.store.devices().sign_out(device).await?;
    for table in tables {
        app.tables.tell(table.id, Notification::SignedOut(device)).await;
    }
    Ok(())
}

/// Part of a hash of the cookie, which signs nobody in.
fn id_of(device: &Device) -> String {
    hex::encode(&device.token.0[..8])
}
