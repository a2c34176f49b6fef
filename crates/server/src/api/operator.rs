//! The operator's page: signing in to it, sharing, welcome links, and stopping.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Request, State};
use axum::response::Response;
use parlor_engine::Refusal;
use parlor_http::cookie::{self, hash};
use parlor_http::input::Body;
use parlor_http::output::WithCookie;
use parlor_http::permission::{MaybeOperator, Operator};
use parlor_http::{Failure, Reply};
use parlor_protocol::{Done, NewTransfer, OperatorLink, OperatorPage, refusals};
use parlor_store::{PassKind, ProfileId};
use tokio::time::timeout;

use super::profiles::Browser;
use crate::accounts::passes;
use crate::addresses::Arrival;
use crate::app::App;
use crate::net::Wire;

const SPENT: Refusal = Refusal::new(
    "not_operator.link",
    "This link has been used, or is over an hour old. For another, start Parlor again or run `parlor operator-link`.",
);
const HAS_ADDRESS: Refusal =
    Refusal::new("not_found.sharing", "Sharing is for one server that has no public address.");

pub async fn sign_in(
    State(app): State<Arc<App>>,
    MaybeOperator(known): MaybeOperator,
    browser: Browser,
    Body(link): Body<OperatorLink>,
) -> Result<WithCookie<Done>, Failure> {
    let (access, secret) = (app.store.access(), hash(&link.secret));
    let is_good = access.find(PassKind::OperatorLink, secret).await?.is_some()
        && access.use_up(secret).await?;
    if known.is_some() {
        return Ok(WithCookie(None, Done {}));
    }
    SPENT.unless(is_good)?;
    let token = cookie::new_token();
    access.grant(passes::with_secret(PassKind::OperatorCookie, None, &token)).await?;
    Ok(WithCookie(Some(cookie::set(cookie::OPERATOR, &token, browser.over_https)), Done {}))
}

pub async fn page(State(app): State<Arc<App>>, _: Operator) -> Reply<OperatorPage> {
    let count = |kind| app.store.access().count(kind, None);
    Ok(Json(OperatorPage {
        welcomes: count(PassKind::Welcome).await?,
        browsers: count(PassKind::OperatorCookie).await?,
        sharing: app.may_share().then(|| app.sharer.state().borrow().clone()),
        open: app.options.open,
        can_stop: app.options.on_desktop,
    }))
}

pub async fn share(app: State<Arc<App>>, operator: Operator) -> Reply<OperatorPage> {
    HAS_ADDRESS.unless(app.may_share())?;
    app.sharer.want(true);
    page(app, operator).await
}

pub async fn stop_sharing(app: State<Arc<App>>, operator: Operator) -> Reply<OperatorPage> {
    app.sharer.want(false);
    page(app, operator).await
}

/// Answers the server's own check of its public link.
pub async fn answer_check(
    State(app): State<Arc<App>>,
    arrival: Arrival,
    request: Request,
) -> Result<Response, Failure> {
    refusals::NOT_FOUND.unless(arrival.through_tunnel)?;
    let (response, upgrade) = Wire::handshake(request)?;
    let (mark, patience) = (app.sharer.mark.clone(), app.options.timings.farewell);
    app.tasks.spawn(timeout(patience, async move {
        let mut wire = Wire::open(upgrade).await?;
        wire.send(mark.into()).await.ok()?;
        // Hanging up first could lose the message on its way through the tunnel.
        wire.receive().await.map(drop)
    }));
    Ok(response)
}

pub async fn welcome(State(app): State<Arc<App>>, _: Operator) -> Reply<NewTransfer> {
    new_link(&app, PassKind::Welcome, None).await
}

pub async fn withdraw_welcomes(app: State<Arc<App>>, operator: Operator) -> Reply<OperatorPage> {
    app.store.access().revoke_all(PassKind::Welcome, None).await?;
    page(app, operator).await
}

pub async fn sign_out_others(app: State<Arc<App>>, operator: Operator) -> Reply<OperatorPage> {
    app.store.access().revoke_all(PassKind::OperatorLink, None).await?;
    app.store.access().revoke_all(PassKind::OperatorCookie, Some(hash(&operator.0))).await?;
    page(app, operator).await
}

/// After a double click there may be no window to close.
pub async fn stop(State(app): State<Arc<App>>, _: Operator) -> Reply<Done> {
    refusals::NOT_FOUND.unless(app.options.on_desktop)?;
    app.asked_to_stop.cancel();
    Ok(Json(Done {}))
}

pub async fn new_link(app: &App, kind: PassKind, profile: Option<ProfileId>) -> Reply<NewTransfer> {
    let (pass, secret) = passes::new(kind, profile);
    app.store.access().grant(pass).await?;
    Ok(Json(NewTransfer { secret, seconds: passes::lifetime(kind).as_secs() }))
}
