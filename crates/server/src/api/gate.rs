//! What every request and response passes through.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::header::{
    CONNECTION, CONTENT_SECURITY_POLICY, CONTENT_TYPE, HOST, STRICT_TRANSPORT_SECURITY,
};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use parlor_engine::{Refusal, refusal};
use parlor_http::Failure;
use parlor_protocol::refusals;

use crate::addresses::Arrival;
use crate::app::App;
use crate::cluster::Cluster;
use crate::metrics::Fault;

const MAX_HEAD_BYTES: usize = 16 * 1024;

const CONTENT_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data:; manifest-src 'self'; worker-src 'self'; base-uri 'none'; \
    form-action 'self'";
/// Under `--dev`, each seat is in a frame of its own. Browsers then go by this, and not by `x-frame-options`.
const OWN_FRAMES: &str = "frame-src 'self'; frame-ancestors 'self'";
const NO_FRAMES: &str = "frame-ancestors 'none'";
const SECURITY_HEADERS: [(&str, &str); 2] =
    [("x-content-type-options", "nosniff"), ("cross-origin-resource-policy", "same-origin")];
const PAGE_HEADERS: [(&str, &str); 4] = [
    ("x-frame-options", "DENY"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("permissions-policy", "microphone=(self), camera=(), geolocation=(), payment=()"),
];
const INERT_TYPES: [&str; 4] = ["application/json", "text/css", "text/javascript", "text/plain"];
/// Half a year, and not for subdomains, which may be someone else's business.
const ONLY_HTTPS: &str = "max-age=15552000";

pub async fn pass(
    State(app): State<Arc<App>>,
    arrival: Arrival,
    request: Request,
    next: Next,
) -> Response {
    let policy = content_policy(request.headers(), app.options.dev);
    let is_worker = request.uri().path().starts_with("/sw.");
    let is_behind_unnamed_proxy =
        !arrival.through_named_proxy && request.headers().contains_key("x-forwarded-for");
    let mut response = match head_bytes(&request) > MAX_HEAD_BYTES {
        true => Failure(refusals::HEAD_TOO_LARGE).into_response(),
        false => next.run(request).await,
    };
    if let Some(limit @ Refusal { code: "rate_limited", .. }) = response.extensions().get()
        && is_behind_unnamed_proxy
    {
        let shared = refusal!(
            "rate_limited.shared",
            "{limit} Everyone shares that limit until whoever runs this Parlor names its proxy.",
            limit
        );
        response = Failure(shared).into_response();
    }
    if let Some(refusal) = response.extensions().get::<Refusal>() {
        app.metrics.count_refusal(refusal);
        if response.status().is_server_error() && refusal.code != "server_full" {
            app.metrics.faults(Fault::Request).inc();
        }
    }
    if response.status() != StatusCode::SWITCHING_PROTOCOLS {
        let headers = response.headers_mut();
        protect(headers, policy, is_worker);
        // Idle connections must not keep out those that have something to ask.
        // A tunnel keeps them for longer than we do, and might send a request just as one is closed.
        if app.limits.capacity.is_crowded() || arrival.through_tunnel {
            headers.insert(CONNECTION, HeaderValue::from_static("close"));
        }
        if arrival.over_https {
            headers.insert(STRICT_TRANSPORT_SECURITY, HeaderValue::from_static(ONLY_HTTPS));
        }
    }
    response
}

/// A node that has lost its lease says so at once, and does not queue up for its database.
pub async fn need_lease(
    State(app): State<Arc<App>>,
    request: Request,
    next: Next,
) -> Result<Response, Failure> {
    app.cluster.as_deref().map(Cluster::own_id).transpose()?;
    Ok(next.run(request).await)
}

/// What cannot run as a page or a worker needs none of their headers, which would be 6 KB of an invitation.
fn protect(headers: &mut HeaderMap, policy: HeaderValue, is_worker: bool) {
    let kind = headers.get(CONTENT_TYPE).and_then(|kind| kind.to_str().ok()).unwrap_or_default();
    let may_run = is_worker || !INERT_TYPES.iter().any(|inert| kind.starts_with(inert));
    let for_a_page = PAGE_HEADERS.into_iter().filter(|_| may_run);
    for (name, value) in SECURITY_HEADERS.into_iter().chain(for_a_page) {
        headers.insert(name, HeaderValue::from_static(value));
    }
    if may_run {
        headers.insert(CONTENT_SECURITY_POLICY, policy);
    }
}

fn head_bytes(request: &Request) -> usize {
    let target = request.uri().path_and_query().map_or(0, |target| target.as_str().len());
    let headers = request.headers().iter().map(|(name, value)| name.as_str().len() + value.len());
    target + headers.sum::<usize>()
}

/// Safari before 15.4 does not count a page's own sockets as `'self'`, so they are named.
fn content_policy(request: &HeaderMap, has_frames: bool) -> HeaderValue {
    let is_plain = |host: &&str| {
        host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-:".contains(&byte))
    };
    let host = request.get(HOST).and_then(|host| host.to_str().ok()).filter(is_plain);
    let sockets = host.map(|host| format!(" ws://{host} wss://{host}")).unwrap_or_default();
    let frames = if has_frames { OWN_FRAMES } else { NO_FRAMES };
    let policy = format!("{CONTENT_POLICY}; {frames}; connect-src 'self'{sockets}");
    policy.try_into().expect("it is plain ASCII")
}
