//! What can be played, what a table would be dealt, and what a match held.

use std::sync::Arc;

use aide::axum::routing::{get_with, post_with};
use axum::{Extension, Json};
use parlor_games::scenarios::pack;
use parlor_http::identity::Caller;
use parlor_http::input::{Body, Invited, Params, Segment};
use parlor_http::openapi::says;
use parlor_http::permission::Creator;
use parlor_http::{Failure, Reply};
use parlor_protocol::{Done, TeamPick, refusals};
use parlor_store::{Profile, TableId, TableRecord};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use super::Routes;
use crate::bodies::{Shelf, ShelfQuery, WritingStatus};
use crate::house_rules::{settings_of, written_for};
use crate::preview::{self, Preview};
use crate::rounds::{self, PastRounds};
use crate::{Service, shelf};

pub fn routes() -> Routes {
    Routes::new()
        .api_route("/api/scenarios/shelf", get_with(shelf, says("Lists the titles on offer")))
        .api_route(
            "/api/scenarios/retellings",
            post_with(retell, says("Has the model retell a title")),
        )
        .api_route(
            "/api/scenarios/pack.schema.json",
            get_with(pack_schema, says("Describes a pack")),
        )
        .api_route(
            "/api/tables/{code}/scenarios",
            get_with(preview, says("Shows the host what the next Quick Round would hold")),
        )
        .api_route(
            "/api/tables/{code}/writing",
            get_with(writing, says("Says how the model is doing")),
        )
        .api_route(
            "/api/matches/{id}/rounds",
            get_with(rounds, says("Shows the rounds of a finished match of Scenarios")),
        )
}

async fn shelf(
    Extension(service): Extension<Arc<Service>>,
    Caller(caller): Caller,
    Params(query): Params<ShelfQuery>,
) -> Reply<Shelf> {
    Ok(Json(shelf::browse(&service, caller.id, &query).await?))
}

#[derive(Deserialize, JsonSchema)]
struct Retelling {
    #[serde(flatten)]
    shelf: ShelfQuery,
    title: String,
}

async fn retell(
    Extension(service): Extension<Arc<Service>>,
    Creator(caller): Creator,
    Body(wanted): Body<Retelling>,
) -> Reply<Done> {
    shelf::retell(&service, caller.id, &wanted.shelf, &wanted.title).await?;
    Ok(Json(Done {}))
}

async fn pack_schema() -> Json<Value> {
    Json(pack::schema())
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct ForTeam {
    /// The team that the match would count for, or `none`. Without it, that is decided as at the start.
    team: Option<String>,
}

async fn preview(
    Extension(service): Extension<Arc<Service>>,
    Caller(caller): Caller,
    Invited { table, .. }: Invited,
    Params(ForTeam { team }): Params<ForTeam>,
) -> Reply<Preview> {
    let record = hosted(&service, table, &caller).await?;
    refusals::NOT_FOUND.when(settings_of(&record).is_none())?;
    let pick = match team {
        None => TeamPick::Usual,
        Some(id) if id == "none" => TeamPick::Nobody,
        Some(id) => TeamPick::Named(id),
    };
    Ok(Json(preview::of(&service, record, &pick).await?))
}

async fn writing(
    Extension(service): Extension<Arc<Service>>,
    Caller(caller): Caller,
    Invited { table, .. }: Invited,
) -> Reply<Option<WritingStatus>> {
    Ok(Json(service.writing_status(written_for(&hosted(&service, table, &caller).await?)).await?))
}

async fn hosted(service: &Service, table: TableId, host: &Profile) -> Result<TableRecord, Failure> {
    Ok(service
        .store
        .table(table)
        .await?
        .filter(|record| record.host == host.id)
        .ok_or(refusals::NOT_HOST)?)
}

async fn rounds(
    Extension(service): Extension<Arc<Service>>,
    Caller(caller): Caller,
    Segment(id): Segment,
) -> Reply<PastRounds> {
    Ok(Json(rounds::of_match(&service, caller.id, &id).await?))
}
