//! Creating a table, looking at it, sitting down and connecting.

use std::sync::Arc;

use axum::Json;
use axum::extract::{RawQuery, Request, State};
use axum::response::Response;
use serde_json::value::RawValue;

use super::identity::{Caller, CallingDevice, Visitor, hash};
use super::input::{Body, Invited};
use super::{Arrival, Failure};
use crate::app::App;
use crate::cluster::Knock;
use crate::protocol::{Done, NewClaim, NewTable, TableSummary};
use crate::refusals;
use crate::socket::Wire;
use crate::table::{self, Entrance, Identity};

pub async fn create(
    State(app): State<Arc<App>>,
    Arrival { address, .. }: Arrival,
    Caller(host): Caller,
    Body(wanted): Body<NewTable>,
) -> Result<Json<TableSummary>, Failure> {
    app.limits.count_creation(address)?;
    app.check_room_for_table()?;
    Ok(Json(table::create(&app, host, &wanted).await?))
}

pub async fn describe(
    State(app): State<Arc<App>>,
    Visitor(known): Visitor,
    Invited { table, code }: Invited,
) -> Result<Json<Box<RawValue>>, Failure> {
    let visitor = known.map(|(profile, _)| profile.id);
    Ok(Json(app.request(table, table::Request::Describe { code, visitor }).await?))
}

pub async fn sit(
    State(app): State<Arc<App>>,
    CallingDevice(profile, device): CallingDevice,
    Invited { table, code }: Invited,
) -> Result<Json<Box<RawValue>>, Failure> {
    Ok(Json(app.request(table, table::Request::Sit { code, profile, device }).await?))
}

pub async fn claim(
    State(app): State<Arc<App>>,
    CallingDevice(profile, device): CallingDevice,
    Invited { table, code }: Invited,
    Body(NewClaim { key }): Body<NewClaim>,
) -> Result<Json<Done>, Failure> {
    app.request(table, table::Request::Claim { code, profile, device, key }).await?;
    Ok(Json(Done {}))
}

pub async fn connect(
    State(app): State<Arc<App>>,
    Visitor(known): Visitor,
    Invited { table, code }: Invited,
    RawQuery(query): RawQuery,
    request: Request,
) -> Result<Response, Failure> {
    let asks =
        |wanted| query.as_ref().is_some_and(|query| query.split('&').any(|pair| pair == wanted));
    let entrance = match known
        .map(|(profile, token)| Identity { profile: profile.id, device: hash(&token) })
    {
        caller if asks("screen=true") => Entrance::Screen(caller),
        Some(caller) if asks("watch=true") => Entrance::Spectator(caller),
        Some(caller) => Entrance::Player(caller),
        None => return Err(refusals::NO_PROFILE.into()),
    };
    let (response, upgrade) = Wire::handshake(request)?;
    app.connect(&Knock { table, code, entrance }).await?.attend(&app, upgrade);
    Ok(response)
}
