//! What a person can do for someone whom they have added to their phone, until that one has their own.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use parlor_engine::Refusal;
use parlor_http::Reply;
use parlor_http::identity::Caller;
use parlor_http::input::{Body, Params};
use parlor_protocol::{CompanionQuery, Done, Language, Named, NewTransfer, name};
use parlor_store::{Look, PassKind, Profile, ProfileId, TableRecord};

use super::seasons::OwnTable;
use super::{operator, profiles};
use crate::accounts::erasure;
use crate::addresses::Arrival;
use crate::app::App;

const NOT_ADDED: Refusal = Refusal::new(
    "unknown_person.companion",
    "You did not add them, or they have a phone of their own now.",
);

pub async fn rename(
    State(app): State<Arc<App>>,
    Arrival { address, .. }: Arrival,
    Caller(caller): Caller,
    OwnTable(table): OwnTable,
    Params(query): Params<CompanionQuery>,
    Body(typed): Body<Named>,
) -> Reply<Named> {
    let (companion, name) = (find(&table, caller.id, &query)?, name::check(&typed.name)?);
    app.limits.count_creation(address)?;
    profiles::update(&app, Profile { name: name.clone(), ..companion }).await?;
    Ok(Json(Named { name }))
}

pub async fn set_look(
    State(app): State<Arc<App>>,
    Arrival { address, .. }: Arrival,
    Caller(caller): Caller,
    OwnTable(table): OwnTable,
    Params(query): Params<CompanionQuery>,
    Body(look): Body<Look>,
) -> Reply<Look> {
    let companion = find(&table, caller.id, &query)?;
    app.limits.count_creation(address)?;
    profiles::update(&app, Profile { look, ..companion }).await?;
    Ok(Json(look))
}

pub async fn set_language(
    State(app): State<Arc<App>>,
    Arrival { address, .. }: Arrival,
    Caller(caller): Caller,
    OwnTable(table): OwnTable,
    Params(query): Params<CompanionQuery>,
    Body(picked): Body<Language>,
) -> Reply<Language> {
    let (companion, picked) = (find(&table, caller.id, &query)?, picked.checked()?);
    app.limits.count_creation(address)?;
    profiles::update(&app, Profile { language: Some(picked.language.clone()), ..companion })
        .await?;
    Ok(Json(picked))
}

pub async fn link(
    State(app): State<Arc<App>>,
    Arrival { address, .. }: Arrival,
    Caller(caller): Caller,
    OwnTable(table): OwnTable,
    Params(query): Params<CompanionQuery>,
) -> Reply<NewTransfer> {
    app.limits.count_creation(address)?;
    operator::new_link(&app, PassKind::SignInLink, Some(find(&table, caller.id, &query)?.id)).await
}

pub async fn erase(
    State(app): State<Arc<App>>,
    Caller(caller): Caller,
    OwnTable(table): OwnTable,
    Params(query): Params<CompanionQuery>,
) -> Reply<Done> {
    erasure::erase(&app.tables, find(&table, caller.id, &query)?.id).await?;
    Ok(Json(Done {}))
}

fn find(
    table: &TableRecord,
    caller: ProfileId,
    query: &CompanionQuery,
) -> Result<Profile, Refusal> {
    let found =
        table.regulars.iter().find(|one| one.key == query.key && one.guardian == Some(caller));
    found.map(|companion| companion.profile.clone()).ok_or(NOT_ADDED)
}
