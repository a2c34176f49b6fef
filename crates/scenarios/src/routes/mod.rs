//! The routes of Scenarios.

mod contexts;
mod dilemmas;
mod games;
mod insight;
mod model;

use std::sync::Arc;

use aide::axum::ApiRouter;
use axum::Extension;
use parlor_http::Backend;

use crate::Service;

type Routes = ApiRouter<Arc<dyn Backend>>;

pub fn routes(service: Arc<Service>) -> Routes {
    Routes::new()
        .merge(contexts::routes())
        .merge(dilemmas::routes("/api/teams/{team}/scenarios"))
        .merge(dilemmas::routes("/api/profile/scenarios"))
        .merge(games::routes())
        .merge(insight::routes())
        .merge(model::routes())
        .layer(Extension(service))
}
