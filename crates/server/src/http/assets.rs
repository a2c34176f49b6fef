//! The client's files.

use std::borrow::Cow;
use std::sync::Arc;

use axum::extract::State;
use axum::http::Uri;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};

use super::Failure;
use crate::app::App;
use crate::refusals;

/// Finds one of the client's files by its path, such as `index.html`.
pub type Assets = fn(&str) -> Option<Asset>;

/// One of the client's files.
pub struct Asset {
    /// Its contents.
    pub bytes: Cow<'static, [u8]>,
    /// Its media type.
    pub media_type: String,
}

/// The one page, for any code. Chat apps fetch links, so this must never take a seat.
pub async fn page(State(app): State<Arc<App>>) -> Result<Response, Failure> {
    serve(&app, "index.html")
}

pub async fn file(State(app): State<Arc<App>>, uri: Uri) -> Result<Response, Failure> {
    serve(&app, uri.path().trim_start_matches('/'))
}

fn serve(app: &App, path: &str) -> Result<Response, Failure> {
    let asset = (app.assets)(path).ok_or(refusals::NOT_FOUND)?;
    // The build puts a hash of the contents in these names.
    let caching =
        if path.starts_with("assets/") { "max-age=31536000, immutable" } else { "no-cache" };
    let headers = [(CONTENT_TYPE, asset.media_type.as_str()), (CACHE_CONTROL, caching)];
    Ok((headers, asset.bytes).into_response())
}
