//! The client's files.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::header::{ACCEPT, ACCEPT_LANGUAGE, CACHE_CONTROL, VARY};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use parlor_http::Failure;
use parlor_protocol::refusals;
use tower_http::services::ServeDir;

use crate::app::App;

/// The one page, for any code. Chat apps fetch links, so this must never take a seat.
pub async fn page(State(app): State<Arc<App>>, request: Request) -> Result<Response, Failure> {
    let asked = request.headers().clone();
    serve_translated(&app, "index", &asked, request).await
}

pub async fn file(State(app): State<Arc<App>>, request: Request) -> Result<Response, Failure> {
    let asked = request.headers().clone();
    match serve(&app, request).await {
        Some(found) => Ok(found),
        None => missing(&app, &asked).await,
    }
}

/// A person gets a page that says what to do, and a program gets a refusal.
pub async fn missing(app: &App, asked: &HeaderMap) -> Result<Response, Failure> {
    let accepted = asked.get(ACCEPT).and_then(|types| types.to_str().ok());
    refusals::NOT_FOUND.unless(accepted.is_some_and(|types| types.contains("text/html")))?;
    let page = serve_translated(app, "missing", asked, Request::new(Body::empty())).await?;
    Ok((StatusCode::NOT_FOUND, page).into_response())
}

/// The build has made a copy of each page for each language but English, such as `index.es.html`.
async fn serve_translated(
    app: &App,
    page: &str,
    asked: &HeaderMap,
    mut request: Request,
) -> Result<Response, Failure> {
    let preferred = asked.get(ACCEPT_LANGUAGE).and_then(|tags| tags.to_str().ok());
    let tags = accept_language::parse(preferred.unwrap_or_default());
    let languages = tags.iter().filter_map(|tag| tag.split('-').next()).map(str::to_lowercase);
    let file = (languages.take_while(|language| language != "en"))
        .map(|language| format!("{page}.{language}.html"))
        .find(|file| app.assets.0(file).is_some())
        .unwrap_or(format!("{page}.html"));
    *request.uri_mut() = format!("/{file}").parse().expect("a file's name is a path");
    let mut response = serve(app, request).await.ok_or(refusals::NOT_FOUND)?;
    response.headers_mut().append(VARY, HeaderValue::from(ACCEPT_LANGUAGE));
    Ok(response)
}

async fn serve(app: &App, request: Request) -> Option<Response> {
    // The build puts a hash of the contents in these names.
    let is_hashed = request.uri().path().starts_with("/assets/");
    let caching = if is_hashed { "max-age=31536000, immutable" } else { "no-cache" };
    let mut files = ServeDir::with_backend("", app.assets).precompressed_br().precompressed_gzip();
    let found = files
        .try_call(request)
        .await
        .ok()
        .filter(|found| found.status() != StatusCode::NOT_FOUND)?;
    Some(([(CACHE_CONTROL, caching)], found).into_response())
}
