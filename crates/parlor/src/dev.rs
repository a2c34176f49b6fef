//! `parlor --dev`: a server for trying a game out, which nobody else can reach and which keeps nothing.

use std::net::ToSocketAddrs;
use std::time::Duration;

use anyhow::{Result, ensure};
use parlor_engine::Catalog;
use parlor_server::{Options, Server};

use crate::database::Database;
use crate::{client, desktop, listener, signals, welcome};

const USUAL_ADDRESSES: [&str; 2] = ["127.0.0.1:8080", "127.0.0.1:0"];

pub async fn serve(
    catalog: Catalog,
    listen: Option<String>,
    bot_delay: Duration,
    opens_browser: bool,
) -> Result<()> {
    let addresses =
        listen.map_or(USUAL_ADDRESSES.map(String::from).into(), |address| vec![address]);
    let is_loopback = addresses[0].to_socket_addrs()?.all(|address| address.ip().is_loopback());
    ensure!(is_loopback, "--dev shows every hand, so it listens on loopback only");
    let listener = listener::bind_any(&addresses)?;
    let address = listener.local_addr()?;

    let (folder, stop) = (tempfile::tempdir()?, signals::stop()?);
    let store = Database::File(folder.path().join("parlor.db")).open().await?;
    let options = Options { dev: true, rate_limits: false, bot_delay, ..Options::default() };
    let server = Server::start(listener, store, catalog, client::ASSETS, options).await?;
    let page = format!("http://{address}/dev");
    welcome::print(&format!(
        "Every seat is on show at {page}\nListening on {address}. Nothing is kept, and only this computer can open it.\nPress Ctrl+C to stop.\n"
    ));
    if opens_browser {
        desktop::open_browser(&page);
    }
    stop.await;
    server.stop().await;
    Ok(())
}
