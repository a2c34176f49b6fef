//! The socket that the server listens on.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream, ToSocketAddrs};
use std::time::Duration;

use anyhow::{Result, anyhow};
use socket2::{Domain, Socket, Type};
use tokio::net::TcpListener;

const BACKLOG: i32 = 1024;

const USUAL_PORT: u16 = 8080;
/// They are tried in order, so that the same one is taken each week.
const SPARE_PORTS: u16 = 20;
/// Windows takes seconds to say that nothing is there.
const LOOPBACK_PATIENCE: Duration = Duration::from_millis(100);

/// Where to listen, unless `--listen` says.
pub fn usual_addresses(has_domain: bool, may_move: bool) -> Vec<String> {
    // A server may have no IPv6.
    if has_domain {
        return vec!["[::]:443".into(), "0.0.0.0:443".into()];
    }
    let spare =
        (USUAL_PORT..=USUAL_PORT + SPARE_PORTS).filter(|_| may_move).find(|&port| is_free(port));
    vec![format!("0.0.0.0:{}", spare.unwrap_or(USUAL_PORT))]
}

/// A port can be bound while another program has it on loopback alone, and `localhost` would lead there.
fn is_free(port: u16) -> bool {
    let answers =
        |ip| TcpStream::connect_timeout(&SocketAddr::new(ip, port), LOOPBACK_PATIENCE).is_ok();
    let loopback: [IpAddr; 2] = [Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into()];
    bind_to((Ipv4Addr::UNSPECIFIED, port).into()).is_ok() && !loopback.into_iter().any(answers)
}

/// Listens on the first of these that will do.
pub fn bind_any(names: &[String]) -> Result<TcpListener> {
    let first = bind(&names[0]);
    first.or_else(|error| names[1..].iter().find_map(|name| bind(name).ok()).ok_or(error)).map_err(|error| {
        let cure = match error.kind() {
            io::ErrorKind::PermissionDenied => {
                "run it with deploy/parlor.service, give it CAP_NET_BIND_SERVICE, or choose another with --listen"
            }
            _ => "choose another with --listen",
        };
        anyhow!("cannot listen on {} ({cure}): {error}", names[0])
    })
}

/// Listens on the first address of that name which is free.
pub fn bind(name: &str) -> io::Result<TcpListener> {
    let mut bound = Err(io::ErrorKind::AddrNotAvailable.into());
    for address in name.to_socket_addrs()? {
        bound = bound.or_else(|_| bind_to(address));
    }
    bound
}

fn bind_to(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    // On Windows, `[::]` would otherwise leave out IPv4, and so the invitation's own address.
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // On Windows this would let two servers share the port.
    socket.set_reuse_address(cfg!(unix))?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    TcpListener::from_std(socket.into())
}
