//! The routes.

mod admin;
mod arrival;
mod assets;
mod devices;
mod failure;
mod gate;
mod history;
mod identity;
mod input;
mod my_data;
mod origin;
mod push;
mod scenarios;
mod tables;
mod teams;

use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::middleware::from_fn_with_state;
use axum::routing::{any, delete, get, post};
use tower_http::compression::CompressionLayer;

pub use arrival::Arrival;
pub use assets::{Asset, Assets};
use failure::Failure;

use crate::app::App;
use crate::refusals;

const MAX_BODY_BYTES: usize = 64 * 1024;

pub fn router(app: Arc<App>) -> Router {
    let pages = Router::new()
        .route("/", get(assets::page))
        .route("/join/{*code}", get(assets::page))
        .route("/watch/{*code}", get(assets::page))
        .route("/carry/{*secret}", get(assets::page))
        .route("/history", get(assets::page))
        .route("/history/{*match}", get(assets::page))
        .route("/devices", get(assets::page))
        .route("/invite/{*secret}", get(assets::page))
        .route("/teams/{*page}", get(assets::page))
        .route("/me", get(assets::page))
        .route("/me/{*page}", get(assets::page))
        .route("/admin", get(admin::page))
        .route("/{*file}", get(assets::file))
        .layer(CompressionLayer::new());
    let operator = Router::new()
        .route("/metrics", get(admin::metrics))
        .route("/api/admin", get(admin::dashboard).layer(CompressionLayer::new()))
        .route("/api/admin/tables/{table}", delete(admin::close_table));
    let api = Router::new()
        .route("/healthz", get("ok"))
        .route("/api/address", get(origin::address))
        .route("/api/profile", get(identity::home).post(identity::set_name).delete(my_data::erase))
        .route("/api/profile/data", get(my_data::download))
        .route("/api/profile/context", get(scenarios::own_context).put(scenarios::save_own_context))
        .route("/api/profile/insight", get(scenarios::own_insight))
        .route("/api/profile/devices", get(devices::list))
        .route("/api/profile/devices/{id}", delete(devices::sign_out))
        .route(
            "/api/profile/push",
            get(push::status).put(push::subscribe).delete(push::unsubscribe),
        )
        .route("/api/transfers", post(devices::offer))
        .route("/api/transfers/{secret}", get(devices::knock).post(devices::redeem))
        .route("/api/matches", get(history::list))
        .route("/api/matches/{id}", get(history::replay).layer(CompressionLayer::new()))
        .route("/api/matches/{id}/file", get(history::file).layer(CompressionLayer::new()))
        .route("/api/teams", post(teams::form))
        .route("/api/teams/{team}", get(teams::read).patch(teams::change).delete(teams::delete))
        .route("/api/teams/{team}/members/{item}", delete(teams::remove_member))
        .route("/api/teams/{team}/campaigns/{item}", delete(teams::delete_campaign))
        .route(
            "/api/teams/{team}/context",
            get(scenarios::team_context).put(scenarios::save_team_context),
        )
        .route("/api/teams/{team}/insight", get(scenarios::team_insight))
        .route("/api/invitations/{secret}", get(teams::knock).post(teams::join))
        .route("/api/scenarios/shelf", get(scenarios::shelf))
        .route("/api/scenarios/retellings", post(scenarios::retell))
        .route("/api/scenarios/pack.schema.json", get(scenarios::pack_schema))
        .route("/api/tables", post(tables::create))
        .route("/api/tables/{code}", get(tables::describe))
        .route("/api/tables/{code}/seats", post(tables::sit))
        .route("/api/tables/{code}/claims", post(tables::claim))
        .route("/api/tables/{code}/socket", get(tables::connect))
        .route("/api/tables/{code}/writing", get(scenarios::writing))
        .route("/api/{*unknown}", any(Failure(refusals::NOT_FOUND)))
        .layer(from_fn_with_state(app.clone(), gate::need_lease))
        .merge(operator)
        .layer(from_fn_with_state(app.clone(), origin::guard))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES));
    pages
        .merge(api)
        .method_not_allowed_fallback(Failure(refusals::WRONG_METHOD))
        .layer(from_fn_with_state(app.clone(), gate::pass))
        .with_state(app)
}
