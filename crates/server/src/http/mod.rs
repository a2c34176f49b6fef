//! The routes.

mod assets;
mod failure;
mod identity;
mod input;
mod origin;
mod tables;

use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::middleware::from_fn_with_state;
use axum::routing::{any, get, post};
use tower_http::compression::CompressionLayer;

pub use assets::{Asset, Assets};
use failure::Failure;

use crate::app::App;
use crate::refusals;

const MAX_BODY_BYTES: usize = 64 * 1024;

pub fn router(app: Arc<App>) -> Router {
    let pages = Router::new()
        .route("/", get(assets::page))
        .route("/join/{*code}", get(assets::page))
        .route("/{*file}", get(assets::file))
        .layer(CompressionLayer::new());
    let api = Router::new()
        .route("/healthz", get("ok"))
        .route("/api/address", get(origin::address))
        .route("/api/profile", get(identity::home).post(identity::set_name))
        .route("/api/tables", post(tables::create))
        .route("/api/tables/{code}", get(tables::describe))
        .route("/api/tables/{code}/seats", post(tables::sit))
        .route("/api/tables/{code}/socket", get(tables::connect))
        .route("/api/{*unknown}", any(Failure(refusals::NOT_FOUND)))
        .layer(from_fn_with_state(app.clone(), origin::guard))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES));
    pages.merge(api).method_not_allowed_fallback(Failure(refusals::WRONG_METHOD)).with_state(app)
}
