//! Connecting and testing a model, from the operator's page.

use std::sync::Arc;

use aide::axum::routing::{get_with, post_with};
use axum::{Extension, Json};
use parlor_http::Reply;
use parlor_http::input::Body;
use parlor_http::openapi::says;
use parlor_http::permission::Operator;

use super::Routes;
use crate::Service;
use crate::writing::{ModelPage, ModelTest, NewModel};

pub fn routes() -> Routes {
    Routes::new()
        .api_route(
            "/api/operator/model",
            get_with(page, says("Says which model is connected"))
                .put_with(connect, says("Connects one"))
                .delete_with(disconnect, says("Disconnects it")),
        )
        .api_route("/api/operator/model/test", post_with(test, says("Sends it a small request")))
}

async fn page(Extension(service): Extension<Arc<Service>>, _: Operator) -> Reply<ModelPage> {
    Ok(Json(service.model_page().await?))
}

async fn connect(
    service: Extension<Arc<Service>>,
    operator: Operator,
    Body(model): Body<NewModel>,
) -> Reply<ModelPage> {
    service.connect_model(model).await?;
    page(service, operator).await
}

async fn disconnect(service: Extension<Arc<Service>>, operator: Operator) -> Reply<ModelPage> {
    service.disconnect_model().await?;
    page(service, operator).await
}

async fn test(Extension(service): Extension<Arc<Service>>, _: Operator) -> Reply<ModelTest> {
    Ok(Json(service.test_model().await?))
}
