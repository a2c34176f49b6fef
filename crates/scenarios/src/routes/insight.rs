//! A team's figures, and a person's.

use std::sync::Arc;
use std::time::Duration;

use aide::axum::routing::get_with;
use axum::{Extension, Json};
use parlor_games::scenarios::Mode;
use parlor_games::scenarios::insight::OwnInsight;
use parlor_http::identity::Caller;
use parlor_http::input::Params;
use parlor_http::openapi::says;
use parlor_http::output::Download;
use parlor_http::teams::Membership;
use parlor_http::{Failure, Reply};
use parlor_store::Timestamp;
use parlor_table::storage::apart;
use parlor_table::teams;
use schemars::JsonSchema;
use serde::Deserialize;

use super::Routes;
use crate::bodies::InsightPage;
use crate::{Service, insight, rounds};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

pub fn routes() -> Routes {
    Routes::new()
        .api_route("/api/profile/insight", get_with(own, says("Gives the caller's figures")))
        .api_route("/api/teams/{team}/insight", get_with(of_team, says("Gives a team's figures")))
        .api_route("/api/teams/{team}/insight.csv", get_with(as_csv, says("Downloads them")))
}

async fn own(
    Extension(service): Extension<Arc<Service>>,
    Caller(caller): Caller,
) -> Reply<OwnInsight> {
    let played = rounds::own(&service, caller.id, insight::COUNTED).await?;
    let played: Vec<_> = played.into_iter().map(|(_, dilemma, said)| (dilemma, said)).collect();
    Ok(Json(apart(move || Ok(OwnInsight::of(&played))).await?))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Filter {
    days: Option<u32>,
    mode: Option<Mode>,
}

async fn of_team(
    Extension(service): Extension<Arc<Service>>,
    Membership { team, caller, .. }: Membership,
    Params(filter): Params<Filter>,
) -> Reply<InsightPage> {
    let since = filter.days.map(|days| Timestamp::now().less(DAY * days));
    let viewer = team.member(caller).ok_or(teams::UNKNOWN_TEAM)?.key;
    Ok(Json(insight::page(&service, &team, viewer, since, filter.mode).await?))
}

async fn as_csv(
    service: Extension<Arc<Service>>,
    member: Membership,
    filter: Params<Filter>,
) -> Result<Download, Failure> {
    let text = insight::as_csv(&of_team(service, member, filter).await?.0);
    Ok(Download { name: "insight.csv".into(), media_type: "text/csv; charset=utf-8", text })
}
