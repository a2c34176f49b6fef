//! Working out an address that another phone can open.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use url::{Host, Url};

use crate::Options;

/// Adapters that only this machine's containers, virtual machines and tunnels are behind.
const VIRTUAL_ADAPTERS: &[&str] = &[
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vboxnet",
    "virtualbox",
    "bridge",
    "cni",
    "podman",
    "lxc",
    "lxd",
    "tun",
    "utun",
    "tap",
    "wg",
];

/// Where the server can be reached.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reach {
    /// A scheme, host and port, such as `http://192.168.1.5:8080`.
    pub origin: String,
    /// Whether that works from other devices.
    pub shared: bool,
}

impl Reach {
    /// The best address to hand out. It is looked up each time, because laptops change networks.
    pub(crate) fn find(options: &Options, listening: SocketAddr) -> Self {
        if let Some(url) = &options.public_url {
            return Self { origin: url.origin().ascii_serialization(), shared: !is_local(url) };
        }
        let adapters = if_addrs::get_if_addrs().unwrap_or_default();
        let running = adapters.iter().filter(|adapter| adapter.is_oper_up());
        let scheme = if options.certificate.is_some() { "https" } else { "http" };
        Self::among(scheme, listening, running.map(|adapter| (adapter.name.as_str(), adapter.ip())))
    }

    fn among<'a>(
        scheme: &str,
        listening: SocketAddr,
        adapters: impl Iterator<Item = (&'a str, IpAddr)>,
    ) -> Self {
        let ip = match listening.ip() {
            any if any.is_unspecified() => {
                home_network(adapters).unwrap_or(Ipv4Addr::LOCALHOST).into()
            }
            one => one,
        };
        Self {
            origin: format!("{scheme}://{}", SocketAddr::new(ip, listening.port())),
            shared: !ip.is_loopback(),
        }
    }
}

/// Whether `url` means "this machine" to whoever opens it.
pub fn is_local(url: &Url) -> bool {
    match url.host() {
        Some(Host::Domain(name)) => name == "localhost" || name.ends_with(".localhost"),
        Some(Host::Ipv4(ip)) => ip.is_loopback() || ip.is_unspecified(),
        Some(Host::Ipv6(ip)) => ip.is_loopback() || ip.is_unspecified(),
        None => true,
    }
}

fn home_network<'a>(adapters: impl Iterator<Item = (&'a str, IpAddr)>) -> Option<Ipv4Addr> {
    let candidates = adapters.filter_map(|(name, ip)| match ip {
        IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => {
            Some((name.to_lowercase(), ip))
        }
        _ => None,
    });
    let unlikeliness = |(name, ip): &(String, Ipv4Addr)| {
        let is_virtual = VIRTUAL_ADAPTERS.iter().any(|prefix| name.starts_with(prefix));
        (is_virtual, !ip.is_private(), ip.octets()[0] != 192)
    };
    candidates.min_by_key(unlikeliness).map(|(_, ip)| ip)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reach(listening: &str, adapters: &[(&str, &str)]) -> (String, bool) {
        let adapters = adapters.iter().map(|(name, ip)| (*name, ip.parse().unwrap()));
        let reach = Reach::among("http", listening.parse().unwrap(), adapters);
        (reach.origin, reach.shared)
    }

    #[test]
    fn the_home_network_wins_over_containers_and_tunnels() {
        let adapters = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("vboxnet0", "192.168.56.1"),
            ("tailscale0", "100.64.0.9"),
            ("wlan0", "fe80::1"),
            ("wlan0", "10.0.0.23"),
        ];
        assert_eq!(reach("0.0.0.0:8080", &adapters), ("http://10.0.0.23:8080".into(), true));
        assert_eq!(reach("10.9.9.9:81", &adapters), ("http://10.9.9.9:81".into(), true));
        assert_eq!(reach("[::1]:81", &adapters), ("http://[::1]:81".into(), false));
        assert_eq!(reach("0.0.0.0:81", &adapters[..1]), ("http://127.0.0.1:81".into(), false));
    }
}
