//! What plain HTTP gets under `--domain`.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Redirect, Response};

use crate::app::App;

pub fn router(app: Arc<App>) -> Router {
    Router::new().fallback(redirect).with_state(app)
}

async fn redirect(State(app): State<Arc<App>>, uri: Uri) -> Response {
    // HTTPS would only show a browser's own error.
    if let Some(obstacle) = app.own_certificate.as_ref().and_then(|own| own.obstacle()) {
        let page = format!("This Parlor has no certificate yet. {obstacle}\n");
        return (StatusCode::SERVICE_UNAVAILABLE, page).into_response();
    }
    let target = uri.path_and_query().map(|target| target.as_str());
    let target = target.filter(|target| target.starts_with('/')).unwrap_or("/");
    Redirect::permanent(&format!("{}{target}", app.reach().origin)).into_response()
}
