//! Who sent a request and how. A header is believed only from a proxy that the operator has named.

use std::convert::Infallible;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use aide::OperationInput;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{Extensions, HeaderMap};

use super::network::{self, Witness};
use crate::options::Options;

/// What is at the other end of a connection.
#[derive(Clone, Copy)]
pub enum Source {
    Peer(IpAddr),
    /// The program that shares this server.
    Tunnel,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrival {
    pub address: IpAddr,
    pub over_https: bool,
    pub through_named_proxy: bool,
    pub through_tunnel: bool,
    pub from_own_network: bool,
}

impl Arrival {
    pub fn of(peer: IpAddr, headers: &HeaderMap, options: &Options) -> Self {
        // Each proxy adds whom it heard from at the end. What is before the first stranger is their own claim.
        let mut address = peer;
        let mut witness =
            if options.trusts(peer) { Witness::SilentProxy } else { Witness::Connection };
        for hop in hops(headers) {
            match hop {
                Some(hop) if options.trusts(address) => {
                    (address, witness) = (hop, Witness::NamedProxies)
                }
                _ => {
                    witness = Witness::Hearsay;
                    break;
                }
            }
        }
        let scheme = listed(headers, "x-forwarded-proto").next().filter(|_| options.trusts(peer));
        Self {
            address,
            over_https: scheme.map_or(options.speaks_https(), |scheme| scheme == "https"),
            through_named_proxy: options.trusts(peer),
            through_tunnel: false,
            from_own_network: network::is_own(address, witness, headers, options),
        }
    }

    /// Cloudflare adds the visitor's address at the end, and Tailscale gives it alone.
    pub fn of_tunnel(headers: &HeaderMap) -> Self {
        Self {
            address: hops(headers).next().flatten().unwrap_or(Ipv4Addr::UNSPECIFIED.into()),
            over_https: true,
            through_named_proxy: true,
            through_tunnel: true,
            from_own_network: false,
        }
    }

    pub fn noted_in(extensions: &Extensions) -> Self {
        *extensions.get().expect("the server notes how each request arrived")
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Arrival {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(Self::noted_in(&parts.extensions))
    }
}

impl OperationInput for Arrival {}

/// The addresses that a request says it has come by, the nearest first.
fn hops(headers: &HeaderMap) -> impl Iterator<Item = Option<IpAddr>> {
    let read =
        |hop: &str| hop.parse().or_else(|_| hop.parse().map(|socket: SocketAddr| socket.ip()));
    listed(headers, "x-forwarded-for").rev().map(move |hop| read(hop).ok())
}

/// A client's bytes that are not text must not hide what a proxy has added after them.
fn listed<'a>(headers: &'a HeaderMap, name: &str) -> impl DoubleEndedIterator<Item = &'a str> {
    let lines = headers.get_all(name).into_iter();
    let items = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
    items.map(|item| str::from_utf8(item).unwrap_or_default().trim())
}

#[cfg(test)]
mod tests {
    use axum::http::HeaderValue;

    use super::*;

    #[test]
    fn only_what_named_proxies_say_is_believed() {
        let trusted_proxies = vec!["10.0.0.0/8".parse().unwrap()];
        let options = Options { trusted_proxies, ..Options::default() };
        for (peer, lines, address, over_https) in [
            ("192.0.2.1", &[&b"192.0.2.9"[..]][..], "192.0.2.1", false),
            ("10.0.0.1", &[], "10.0.0.1", true),
            ("::ffff:10.0.0.1", &[b"192.0.2.9"], "192.0.2.9", true),
            ("10.0.0.1", &[b"10.0.0.7, 192.0.2.8, 192.0.2.9:443, 10.0.0.2"], "192.0.2.9", true),
            ("10.0.0.1", &[b"192.0.2.8", b"2001:db8::1"], "2001:db8::1", true),
            ("10.0.0.1", &[b"\xff, 192.0.2.9"], "192.0.2.9", true),
            ("10.0.0.1", &[b"192.0.2.9, unknown"], "10.0.0.1", true),
        ] {
            let mut headers = HeaderMap::new();
            headers.insert("x-forwarded-proto", HeaderValue::from_static("https"));
            for line in lines {
                headers.append("x-forwarded-for", HeaderValue::from_bytes(line).unwrap());
            }
            let arrival = Arrival::of(peer.parse().unwrap(), &headers, &options);
            assert_eq!(
                (arrival.address, arrival.over_https),
                (address.parse().unwrap(), over_https)
            );
        }
    }
}
