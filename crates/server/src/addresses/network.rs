//! Whether a request is from the operator's own network, where nobody needs an invitation. It opens
//! nothing else: the operator is known by a secret.

use std::net::IpAddr;

use axum::http::HeaderMap;
use axum::http::header::{HOST, ORIGIN};
use axum::http::uri::Authority;

use crate::options::Options;

/// What a named proxy may well add itself.
const OF_ANY_PROXY: [&str; 5] =
    ["x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip", "via"];
/// What shows that something stands in front of it.
const OF_ANOTHER_PROXY: [&str; 4] =
    ["forwarded", "cf-connecting-ip", "true-client-ip", "tailscale-funnel-request"];

/// How the client's address was learnt.
#[derive(Clone, Copy, PartialEq)]
pub enum Witness {
    /// From the connection.
    Connection,
    /// From the connection, though that came from a named proxy's address.
    SilentProxy,
    /// From named proxies, with nothing before their word.
    NamedProxies,
    /// From named proxies, who had it from one that is not.
    Hearsay,
}

pub fn is_own(client: IpAddr, witness: Witness, headers: &HeaderMap, options: &Options) -> bool {
    let has_any = |names: &[&str]| names.iter().any(|&name| headers.contains_key(name));
    let is_on_https =
        headers.get(ORIGIN).is_some_and(|page| page.as_bytes().starts_with(b"https:"));
    let is_direct = !has_any(&OF_ANY_PROXY) && (!is_on_https || options.speaks_https());
    let is_credible = match witness {
        Witness::Connection => is_direct,
        // A program on the proxy's own computer asks for an address, and a visitor for a public name.
        // With a public URL, a proxy need not pass that name on, and the two cannot be told apart.
        Witness::SilentProxy => {
            is_direct && options.public_url.is_none() && asks_for_private_address(headers)
        }
        Witness::NamedProxies => {
            let real = headers.get("x-real-ip").map(|real| real.to_str().ok()?.parse().ok());
            real.is_none_or(|real| real == Some(client))
        }
        Witness::Hearsay => false,
    };
    options.domain.is_none() && is_private(client) && is_credible && !has_any(&OF_ANOTHER_PROXY)
}

fn asks_for_private_address(headers: &HeaderMap) -> bool {
    let asked = headers.get(HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    asked.is_none_or(|asked| {
        asked.host() == "localhost"
            || asked.host().trim_matches(['[', ']']).parse().is_ok_and(is_private)
    })
}

fn is_private(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(ip) => ip.is_loopback() || ip.is_private() || ip.is_link_local(),
        IpAddr::V6(ip) => ip.is_loopback() || ip.is_unique_local() || ip.is_unicast_link_local(),
    }
}
