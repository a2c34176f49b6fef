//! Which site a request came from, and which address to invite people to.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Request, State};
use axum::http::header::{CACHE_CONTROL, HOST, ORIGIN, REFERER};
use axum::http::{HeaderMap, HeaderValue};
use axum::middleware::Next;
use axum::response::Response;
use parlor_http::Failure;
use parlor_outbound::is_local;
use parlor_protocol::{Address, refusals};
use url::Url;

use crate::addresses::{Arrival, ProxyFault, Reach};
use crate::app::App;

/// Refuses requests made by other sites' pages, and keeps replies out of caches.
pub async fn guard(
    State(app): State<Arc<App>>,
    arrival: Arrival,
    request: Request,
    next: Next,
) -> Result<Response, Failure> {
    if let Some(origin) = request.headers().get(ORIGIN) {
        let origin = origin.to_str().ok().and_then(|origin| Url::parse(origin).ok());
        let is_ours = origin.is_some_and(|origin| {
            let asked_for = asked_for(request.headers(), origin.scheme());
            asked_for
                .iter()
                .chain(&app.options.public_url)
                .any(|ours| ours.origin() == origin.origin())
        });
        let site = request.headers().get("sec-fetch-site");
        if !is_ours && site.is_none_or(|site| site == "same-origin") {
            app.proxy_faults.report(ProxyFault::HidesHost, arrival.address);
        }
        refusals::OTHER_SITE.unless(is_ours)?;
    }
    let mut response = next.run(request).await;
    response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
    Ok(response)
}

pub async fn address(
    State(app): State<Arc<App>>,
    arrival: Arrival,
    headers: HeaderMap,
) -> Json<Address> {
    let may_change = app.may_share() && !arrival.through_named_proxy;
    if usable(&app, &headers, "http").is_some() {
        return Json(Address { origin: None, shared: true, may_change });
    }
    let Reach { origin, shared } = app.reach();
    Json(Address { origin: Some(origin), shared, may_change })
}

/// What a link that the server writes for this caller starts with.
pub fn of_links(app: &App, arrival: Arrival, headers: &HeaderMap) -> String {
    // The page's own address serves behind a proxy that has not been named.
    let from_https =
        headers.get(REFERER).is_some_and(|page| page.as_bytes().starts_with(b"https:"));
    match usable(app, headers, if arrival.over_https || from_https { "https" } else { "http" }) {
        Some(url) => url.origin().ascii_serialization(),
        None => app.reach().origin,
    }
}

/// The address that the caller used, if others can. A link to `localhost` would send each to their own phone.
fn usable(app: &App, headers: &HeaderMap, scheme: &str) -> Option<Url> {
    let has_better = app.options.public_url.is_some() || app.sharer.origin().is_some();
    asked_for(headers, scheme).filter(|url| !has_better && !is_local(url))
}

/// The address that the request was sent to. A proxy may have hidden its scheme.
fn asked_for(headers: &HeaderMap, scheme: &str) -> Option<Url> {
    Url::parse(&format!("{scheme}://{}", headers.get(HOST)?.to_str().ok()?)).ok()
}
