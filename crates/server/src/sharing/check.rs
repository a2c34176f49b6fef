//! Trying a public link as a guest would, down to a message over a socket.

use std::time::Duration;

use futures_util::StreamExt;
use reqwest::redirect::Policy;
use reqwest::{Client, StatusCode};
use tokio::net::lookup_host;
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::handshake::client::generate_key;
use tokio_tungstenite::tungstenite::protocol::Role;
use url::Url;

/// Where the server answers a socket with its mark.
pub const CHECK_PATH: &str = "/api/sharing/socket";

const PATIENCE: Duration = Duration::from_secs(10);
/// Cloudflare's answer for a tunnel that is not connected.
const NO_TUNNEL: u16 = 530;

/// A quick tunnel's name takes some seconds to exist. A router that is asked too soon remembers for
/// half an hour that it does not, for the whole house. So the check goes to the same servers by
/// another name, and nobody is shown the link at once.
const QUICK_TUNNELS: &str = ".trycloudflare.com";
const THEIR_SERVERS: &str = "api.trycloudflare.com:443";
const TIME_TO_EXIST: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    #[error("The link cannot be reached from this computer. Check its internet connection.")]
    Unreachable,
    #[error(
        "The tunnel is not connected. If this lasts, a firewall may be blocking it, so try another network."
    )]
    Disconnected,
    #[error("The link answers with error {0}, and not with Parlor.")]
    Refused(u16),
    #[error(
        "Pages load through the link, but live connections (WebSockets) do not, so nobody could play. \
         A filter on this network may be blocking them."
    )]
    NoSockets,
    #[error("The link leads to some other program.")]
    Elsewhere,
}

pub fn wait_for_name(link: &Url) -> Duration {
    quick_tunnel(link).map_or(Duration::ZERO, |_| TIME_TO_EXIST)
}

pub async fn check(link: &Url, mark: &str) -> Result<(), Fault> {
    timeout(PATIENCE, try_socket(link, mark)).await.unwrap_or(Err(Fault::Unreachable))
}

async fn try_socket(link: &Url, mark: &str) -> Result<(), Fault> {
    let client = client(link).await.ok_or(Fault::Unreachable)?;
    let get = |path| client.get(link.join(path).expect("that is a path"));
    let page = get("/healthz").send().await.or(Err(Fault::Unreachable))?;
    match page.status().as_u16() {
        200 => {}
        NO_TUNNEL => return Err(Fault::Disconnected),
        status => return Err(Fault::Refused(status)),
    }
    let handshake = get(CHECK_PATH)
        .header("connection", "Upgrade")
        .header("upgrade", "websocket")
        .header("sec-websocket-version", "13")
        .header("sec-websocket-key", generate_key());
    let answer = handshake.send().await.or(Err(Fault::Unreachable))?;
    if answer.status() != StatusCode::SWITCHING_PROTOCOLS {
        return Err(Fault::NoSockets);
    }
    let stream = answer.upgrade().await.or(Err(Fault::NoSockets))?;
    match WebSocketStream::from_raw_socket(stream, Role::Client, None).await.next().await {
        Some(Ok(Message::Text(said))) if said == mark => Ok(()),
        Some(Ok(_)) => Err(Fault::Elsewhere),
        _ => Err(Fault::NoSockets),
    }
}

async fn client(link: &Url) -> Option<Client> {
    let mut client = Client::builder().no_proxy().http1_only().redirect(Policy::none());
    if let Some(name) = quick_tunnel(link) {
        let servers: Vec<_> = lookup_host(THEIR_SERVERS).await.ok()?.collect();
        client = client.resolve_to_addrs(name, &servers);
    }
    // Building one reads the system's certificates, which would hold up moves.
    tokio::task::spawn_blocking(|| client.build()).await.ok()?.ok()
}

fn quick_tunnel(link: &Url) -> Option<&str> {
    link.domain().filter(|name| name.ends_with(QUICK_TUNNELS))
}
