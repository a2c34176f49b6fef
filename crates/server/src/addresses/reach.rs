//! Working out an address that another phone, or another node, can open.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::Path;

use parlor_outbound::is_local;

use crate::options::Options;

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
        let scheme = if options.speaks_https() { "https" } else { "http" };
        let running = running.map(|adapter| (adapter.name.as_str(), adapter.ip()));
        Self::among(scheme, listening, is_in_a_container(), running)
    }

    fn among<'a>(
        scheme: &str,
        listening: SocketAddr,
        is_in_a_container: bool,
        adapters: impl Iterator<Item = (&'a str, IpAddr)>,
    ) -> Self {
        // A container's own network is in one of these ranges, and no phone can reach it.
        let is_inner =
            |ip: &IpAddr| matches!(ip, IpAddr::V4(ip) if ip.is_private() && ip.octets()[0] != 192);
        let adapters = adapters.filter(|(_, ip)| !(is_in_a_container && is_inner(ip)));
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

/// The host and port at which other nodes reach this one. `seen_at` is where its database sees it.
pub fn address_for_nodes(
    given: Option<&str>,
    listening: SocketAddr,
    seen_at: Option<IpAddr>,
) -> String {
    let adapters = if_addrs::get_if_addrs().unwrap_or_default();
    let running = adapters.iter().filter(|adapter| adapter.is_oper_up());
    let adapters: Vec<_> = running.map(|adapter| (adapter.name.as_str(), adapter.ip())).collect();
    given.map_or_else(
        || {
            SocketAddr::new(towards_nodes(listening.ip(), seen_at, &adapters), listening.port())
                .to_string()
        },
        |given| with_port(given, listening.port()),
    )
}

fn towards_nodes(
    listening: IpAddr,
    seen_at: Option<IpAddr>,
    adapters: &[(&str, IpAddr)],
) -> IpAddr {
    if !listening.is_unspecified() {
        return listening;
    }
    // Through a proxy or NAT, the database sees an address that is not ours.
    let is_own = |seen: &IpAddr| adapters.iter().any(|(_, ip)| ip == seen);
    let is_usable = |seen: &IpAddr| !seen.is_loopback() && (seen.is_ipv4() || listening.is_ipv6());
    let local = || home_network(adapters.iter().copied()).unwrap_or(Ipv4Addr::LOCALHOST).into();
    seen_at.filter(is_own).filter(is_usable).unwrap_or_else(local)
}

fn is_in_a_container() -> bool {
    ["/.dockerenv", "/run/.containerenv"].into_iter().any(|mark| Path::new(mark).exists())
        || std::env::var_os("KUBERNETES_SERVICE_HOST").is_some()
}

fn with_port(address: &str, usual: u16) -> String {
    match address.rsplit_once(':') {
        Some((_, port)) if !port.ends_with(']') => address.to_owned(),
        _ => format!("{address}:{usual}"),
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
        // Windows may call any adapter "Ethernet 2". A virtual network's host takes its first address.
        let [network, .., host] = ip.octets();
        (is_virtual || host == 1, host == 1, !ip.is_private(), network != 192)
    };
    candidates.min_by_key(unlikeliness).map(|(_, ip)| ip)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reach(listening: &str, adapters: &[(&str, &str)]) -> (String, bool) {
        let adapters = adapters.iter().map(|(name, ip)| (*name, ip.parse().unwrap()));
        let reach = Reach::among("http", listening.parse().unwrap(), false, adapters);
        (reach.origin, reach.shared)
    }

    #[test]
    fn nodes_meet_on_the_network_that_leads_to_the_database() {
        let ip = |text: &str| text.parse::<IpAddr>().unwrap();
        let adapters =
            [("lo", ip("127.0.0.1")), ("eth0", ip("192.168.0.5")), ("eth1", ip("10.0.0.5"))];
        for (listening, seen_at, expected) in [
            ("0.0.0.0", "10.0.0.5", "10.0.0.5"),
            ("0.0.0.0", "203.0.113.9", "192.168.0.5"),
            ("0.0.0.0", "127.0.0.1", "192.168.0.5"),
            ("127.0.0.1", "10.0.0.5", "127.0.0.1"),
        ] {
            assert_eq!(towards_nodes(ip(listening), Some(ip(seen_at)), &adapters), ip(expected));
        }
        let given = ["one", "one:9", "[::1]", "[::1]:9"].map(|address| with_port(address, 80));
        assert_eq!(given, ["one:80", "one:9", "[::1]:80", "[::1]:9"]);
    }

    #[test]
    fn on_windows_a_virtual_adapter_loses_whatever_it_is_called() {
        let (virtual_box, wsl) =
            (("Ethernet 2", "192.168.56.1"), ("vEthernet (WSL)", "172.20.0.1"));
        for name in ["Wi-Fi", "vEthernet (External)"] {
            assert_eq!(
                reach("0.0.0.0:80", &[virtual_box, wsl, (name, "10.0.0.23")]).0,
                "http://10.0.0.23:80"
            );
        }
    }

    #[test]
    fn a_containers_own_address_is_not_handed_out() {
        for (ip, shared) in [("172.17.0.2", false), ("10.88.0.4", false), ("192.168.1.5", true)] {
            let adapters = [("eth0", ip.parse().unwrap())].into_iter();
            assert_eq!(
                Reach::among("http", "0.0.0.0:80".parse().unwrap(), true, adapters).shared,
                shared
            );
        }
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
