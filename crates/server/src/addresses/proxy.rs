//! The usual ways to set a proxy up wrongly. Each gets the operator one log line, with the cure.

use std::net::IpAddr;
use std::time::Duration;

use axum::http::HeaderMap;
use axum::http::header::{ORIGIN, UPGRADE};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::options::Options;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum ProxyFault {
    Unnamed,
    HidesVisitors,
    HidesScheme,
    HidesHost,
    DropsUpgrade,
    AddsPath,
}

impl ProxyFault {
    fn advice(self) -> &'static str {
        match self {
            Self::Unnamed => {
                "requests come through a proxy that is not named, so everyone shares one rate limit; \
                 if `peer` is your proxy, give it to --trusted-proxy"
            }
            Self::HidesVisitors => {
                "the proxy does not say who is visiting, so everyone shares one rate limit; \
                 have it set X-Forwarded-For"
            }
            Self::HidesScheme => {
                "the proxy does not say that visitors use HTTPS; have it set X-Forwarded-Proto"
            }
            Self::HidesHost => {
                "a page was refused because its Origin is not the Host that was asked for; \
                 have the proxy pass Host on with its port, or set --public-url"
            }
            Self::DropsUpgrade => {
                "a request for a socket came without its upgrade, so nobody can play; \
                 have the proxy use HTTP/1.1 and pass on Upgrade and Connection"
            }
            Self::AddsPath => {
                "the proxy serves Parlor under a path, where its pages cannot load; \
                 give it a host name of its own"
            }
        }
    }
}

/// Says each once a day at most, since anyone can send the headers that give one away.
pub struct ProxyFaults(DefaultKeyedRateLimiter<ProxyFault>);

impl ProxyFaults {
    pub fn new() -> Self {
        let daily = Duration::from_secs(24 * 60 * 60);
        Self(RateLimiter::keyed(Quota::with_period(daily).expect("a day is not zero")))
    }

    pub fn report(&self, fault: ProxyFault, peer: IpAddr) {
        if self.0.check_key(&fault).is_ok() {
            tracing::warn!(event = "proxy_fault", %peer, "{}", fault.advice());
        }
    }

    pub fn inspect(&self, peer: IpAddr, path: &str, headers: &HeaderMap, options: &Options) {
        let has = |name: &str| headers.contains_key(name);
        let (is_named, origin) = (options.trusts(peer), headers.get(ORIGIN));
        let is_on_https = origin.is_some_and(|origin| origin.as_bytes().starts_with(b"https:"));
        let is_proxied = ["x-forwarded-for", "x-real-ip", "forwarded"].into_iter().any(has)
            || is_on_https && !options.speaks_https();
        // Health checks come from the proxy's own address too, but have no Origin.
        let signs = [
            (ProxyFault::Unnamed, !is_named && is_proxied),
            (ProxyFault::HidesVisitors, is_named && origin.is_some() && !has("x-forwarded-for")),
            (ProxyFault::HidesScheme, is_named && is_on_https && !has("x-forwarded-proto")),
            (
                ProxyFault::DropsUpgrade,
                path.ends_with("/socket") && has("sec-websocket-key") && !is_upgrade(headers),
            ),
            (ProxyFault::AddsPath, has("x-forwarded-prefix")),
        ];
        signs
            .into_iter()
            .filter(|(_, shows)| *shows)
            .for_each(|(fault, _)| self.report(fault, peer));
    }
}

fn is_upgrade(headers: &HeaderMap) -> bool {
    let connection = headers.get("connection").and_then(|value| value.to_str().ok());
    headers.contains_key(UPGRADE)
        && connection.is_some_and(|value| value.to_ascii_lowercase().contains("upgrade"))
}
