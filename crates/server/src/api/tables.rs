//! Creating a table, looking at it, sitting down and connecting.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Request, State};
use parlor_http::Failure;
use parlor_http::cookie::hash;
use parlor_http::identity::{Caller, CallingDevice, Visitor};
use parlor_http::input::{Body, Invited, Params, Televised};
use parlor_http::output::{Switching, Written};
use parlor_http::permission::Creator;
use parlor_protocol::{
    Done, Invitation, NewClaim, NewTable, SocketQuery, SoundQuery, TableSummary, refusals,
};
use parlor_table::{Entrance, Identity, Request as TableRequest};

use crate::addresses::Arrival;
use crate::app::App;
use crate::cluster::{ConnectRequest, Purpose};
use crate::net::{Wire, socket};

pub async fn create(
    State(app): State<Arc<App>>,
    Arrival { address, .. }: Arrival,
    Creator(host): Creator,
    Body(wanted): Body<NewTable>,
) -> Result<Json<TableSummary>, Failure> {
    app.limits.count_creation(address)?;
    app.limits.capacity.check_room_for_table(app.tables.len())?;
    Ok(Json(app.tables.create(host, &wanted).await?))
}

pub async fn describe(
    State(app): State<Arc<App>>,
    Visitor(known): Visitor,
    Invited { table, code }: Invited,
) -> Result<Written<Invitation>, Failure> {
    let visitor = known.map(|(profile, _)| profile.id);
    Ok(app.tables.request(table, TableRequest::Describe { code, visitor }).await?.into())
}

pub async fn sit(
    State(app): State<Arc<App>>,
    CallingDevice(profile, device): CallingDevice,
    Invited { table, code }: Invited,
) -> Result<Written<TableSummary>, Failure> {
    Ok(app.tables.request(table, TableRequest::Sit { code, profile, device }).await?.into())
}

pub async fn claim(
    State(app): State<Arc<App>>,
    CallingDevice(profile, device): CallingDevice,
    Invited { table, code }: Invited,
    Body(NewClaim { key }): Body<NewClaim>,
) -> Result<Json<Done>, Failure> {
    app.tables.request(table, TableRequest::Claim { code, profile, device, key }).await?;
    Ok(Json(Done {}))
}

pub async fn withdraw_claim(
    State(app): State<Arc<App>>,
    Caller(asker): Caller,
    Invited { table, .. }: Invited,
) -> Result<Json<Done>, Failure> {
    app.tables.request(table, TableRequest::WithdrawClaim(asker.id)).await?;
    Ok(Json(Done {}))
}

pub async fn connect(
    State(app): State<Arc<App>>,
    Visitor(known): Visitor,
    Invited { table, code }: Invited,
    Params(query): Params<SocketQuery>,
    request: Request,
) -> Result<Switching, Failure> {
    let entrance = match known
        .map(|(profile, token)| Identity { profile: profile.id, device: hash(&token) })
    {
        caller if query.screen => Entrance::Screen(caller),
        Some(caller) if query.watch => Entrance::Spectator(caller),
        Some(caller) => Entrance::Player(caller),
        None => return Err(refusals::NO_PROFILE.into()),
    };
    open(&app, ConnectRequest { table, purpose: Purpose::Table(code, entrance) }, request).await
}

pub async fn connect_sound(
    State(app): State<Arc<App>>,
    CallingDevice(_, device): CallingDevice,
    Invited { table, .. }: Invited,
    Params(SoundQuery { id }): Params<SoundQuery>,
    request: Request,
) -> Result<Switching, Failure> {
    open(&app, ConnectRequest { table, purpose: Purpose::Sound(id, device) }, request).await
}

pub async fn check_tv(_: Televised) -> Json<Done> {
    Json(Done {})
}

pub async fn connect_tv(
    State(app): State<Arc<App>>,
    Televised(Invited { table, code }): Televised,
    request: Request,
) -> Result<Switching, Failure> {
    open(&app, ConnectRequest { table, purpose: Purpose::Table(code, Entrance::Tv) }, request).await
}

async fn open(
    app: &Arc<App>,
    wanted: ConnectRequest,
    request: Request,
) -> Result<Switching, Failure> {
    let (response, upgrade) = Wire::handshake(request)?;
    socket::attend(app, app.tables.connect(&wanted).await?, upgrade);
    Ok(Switching(response))
}
