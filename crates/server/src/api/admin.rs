//! The dashboard and the metrics. Their secret is given to monitoring, so it opens nothing else.

use std::sync::Arc;

use aide::OperationInput;
use aide::generate::GenContext;
use aide::openapi::Operation;
use axum::Json;
use axum::extract::{FromRequestParts, Request, State};
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use axum::response::Response;
use parlor_engine::Refusal;
use parlor_http::Failure;
use parlor_http::input::Segment;
use parlor_http::openapi::require;
use parlor_http::output::Text;
use parlor_protocol::{Dashboard, Done, refusals};

use super::assets;
use crate::addresses::Arrival;
use crate::app::App;
use crate::ops;

const NO_SECRET: Refusal =
    Refusal::new("wrong_secret.missing", "This needs the admin secret, as a bearer token.");
const WRONG_SECRET: Refusal = Refusal::new("wrong_secret", "That is not the admin secret.");

/// Proof that the request carries the admin secret.
pub struct Admin;

impl FromRequestParts<Arc<App>> for Admin {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Failure> {
        let secret = app.options.admin_secret.as_ref().ok_or(refusals::NOT_FOUND)?;
        let header = parts.headers.get(AUTHORIZATION);
        let offered = header.and_then(|header| header.as_bytes().split_at_checked("bearer ".len()));
        let (_, offered) = offered
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case(b"bearer "))
            .ok_or(NO_SECRET)?;
        let Arrival { address, .. } = Arrival::noted_in(&parts.extensions);
        app.limits.admin_secrets.check_any_left(address)?;
        if !secret.is(offered) {
            app.limits.admin_secrets.count_miss(address);
            tracing::warn!(%address, "a wrong admin secret was tried");
            return Err(WRONG_SECRET.into());
        }
        Ok(Self)
    }
}

impl OperationInput for Admin {
    fn operation_input(_: &mut GenContext, operation: &mut Operation) {
        require(operation, "operator");
    }
}

/// The page holds nothing, and asks for the secret.
pub async fn page(State(app): State<Arc<App>>, request: Request) -> Result<Response, Failure> {
    match app.options.admin_secret {
        Some(_) => assets::page(State(app), request).await,
        None => assets::missing(&app, request.headers()).await,
    }
}

pub async fn dashboard(State(app): State<Arc<App>>, _: Admin) -> Json<Dashboard> {
    Json(ops::dashboard(&app).await)
}

pub async fn close_table(
    State(app): State<Arc<App>>,
    _: Admin,
    Segment(table): Segment,
) -> Result<Json<Done>, Failure> {
    ops::close_table(&app, &table).await?;
    Ok(Json(Done {}))
}

pub async fn metrics(
    State(app): State<Arc<App>>,
    admin: Result<Admin, Failure>,
) -> Result<Text, Failure> {
    if !app.options.public_metrics {
        admin?;
    }
    Ok(Text(prometheus::TEXT_FORMAT, ops::render(&app)))
}
