//! The routes of Scenarios: contexts, the shelf, writing and insight.

use std::sync::Arc;
use std::time::Duration;

use aide::axum::ApiRouter;
use aide::axum::routing::{get_with, post_with};
use axum::{Extension, Json};
use futures_util::future::OptionFuture;
use parlor_games::scenarios::insight::{OwnInsight, TeamInsight};
use parlor_games::scenarios::{Mode, pack};
use parlor_http::identity::Caller;
use parlor_http::input::{Body, Invited, Params};
use parlor_http::openapi::says;
use parlor_http::permission::Creator;
use parlor_http::teams::{Membership, members};
use parlor_http::{Backend, Reply};
use parlor_protocol::{Done, refusals};
use parlor_store::{Holder, Timestamp};
use parlor_table::storage::apart;
use parlor_table::teams;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use crate::bodies::{ContextPage, InsightPage, Shelf, ShelfQuery, Versioned, WritingStatus};
use crate::writing::Writer;
use crate::{Service, contexts, preparation, rounds, shelf};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

pub fn routes(service: Arc<Service>) -> ApiRouter<Arc<dyn Backend>> {
    ApiRouter::new()
        .api_route(
            "/api/profile/context",
            get_with(own_context, says("Gives the caller's context"))
                .put_with(save_own_context, says("Saves the caller's context")),
        )
        .api_route(
            "/api/profile/insight",
            get_with(own_insight, says("Gives the caller's figures")),
        )
        .api_route(
            "/api/teams/{team}/context",
            get_with(team_context, says("Gives a team's context"))
                .put_with(save_team_context, says("Saves a team's context")),
        )
        .api_route(
            "/api/teams/{team}/insight",
            get_with(team_insight, says("Gives a team's figures")),
        )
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
            "/api/tables/{code}/writing",
            get_with(writing, says("Says how the model is doing")),
        )
        .layer(Extension(service))
}

async fn own_context(
    Extension(service): Extension<Arc<Service>>,
    Caller(caller): Caller,
) -> Reply<ContextPage> {
    context_page(&service, Holder::Person(caller.id)).await
}

async fn save_own_context(
    Extension(service): Extension<Arc<Service>>,
    Caller(caller): Caller,
    Body(edited): Body<Versioned>,
) -> Reply<ContextPage> {
    contexts::save(&service, Holder::Person(caller.id), edited).await?;
    context_page(&service, Holder::Person(caller.id)).await
}

async fn team_context(
    Extension(service): Extension<Arc<Service>>,
    member: Membership,
) -> Reply<ContextPage> {
    context_page(&service, Holder::Team(member.team.id)).await
}

async fn save_team_context(
    Extension(service): Extension<Arc<Service>>,
    member: Membership,
    Body(edited): Body<Versioned>,
) -> Reply<ContextPage> {
    member.check_owner()?;
    contexts::save(&service, Holder::Team(member.team.id), edited).await?;
    context_page(&service, Holder::Team(member.team.id)).await
}

async fn context_page(service: &Service, holder: Holder) -> Reply<ContextPage> {
    let saved = contexts::load(service, holder).await?;
    let model = OptionFuture::from(service.writer.as_ref().map(Writer::describe)).await;
    Ok(Json(ContextPage { filled_in: saved.context.is_filled_in(), saved, model }))
}

async fn own_insight(
    Extension(service): Extension<Arc<Service>>,
    Caller(caller): Caller,
) -> Reply<OwnInsight> {
    let played = rounds::own(&service, caller.id, rounds::COUNTED).await?;
    let played: Vec<_> = played.into_iter().map(|(_, dilemma, said)| (dilemma, said)).collect();
    Ok(Json(apart(move || Ok(OwnInsight::of(&played))).await?))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Filter {
    days: Option<u32>,
    mode: Option<Mode>,
}

async fn team_insight(
    Extension(service): Extension<Arc<Service>>,
    Membership { team, caller, .. }: Membership,
    Params(filter): Params<Filter>,
) -> Reply<InsightPage> {
    let since = filter.days.map(|days| Timestamp::now().less(DAY * days).0);
    let mut played = rounds::of_team(&service, &team).await?;
    played.retain(|round| {
        Some(round.played_at) >= since && filter.mode.is_none_or(|mode| mode == round.dilemma.mode)
    });
    let counted =
        members(&team).into_iter().zip(&team.members).filter(|(_, member)| !member.hidden);
    let viewer = team.member(caller).ok_or(teams::UNKNOWN_TEAM)?.key;
    Ok(Json(InsightPage {
        members: counted.map(|(info, _)| info).collect(),
        insight: apart(move || Ok(TeamInsight::of(played, viewer))).await?,
    }))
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

async fn writing(
    Extension(service): Extension<Arc<Service>>,
    Caller(caller): Caller,
    Invited { table, .. }: Invited,
) -> Reply<Option<WritingStatus>> {
    let hosted = service.store.table(table).await?.filter(|record| record.host == caller.id);
    Ok(Json(preparation::writing_status(&service, &hosted.ok_or(refusals::NOT_HOST)?).await?))
}

async fn pack_schema() -> Json<Value> {
    Json(pack::schema())
}
