//! The port that a tunnel's program connects to. Nothing else is sent there, so whatever comes by it is
//! known to be from outside, whatever its headers say.

use std::net::Ipv4Addr;
use std::sync::Arc;

use axum::Router;
use tokio::io::{copy_bidirectional, duplex};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use super::listener;
use crate::addresses::Source;
use crate::app::App;

const BUFFERED_BYTES: usize = 8 * 1024;

/// Shares the server until it is dropped.
pub async fn share(app: &Arc<App>, router: &Router) {
    let bound = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await;
    let (local, listener) = match bound.and_then(|listener| Ok((listener.local_addr()?, listener)))
    {
        Ok(bound) => bound,
        Err(error) => return tracing::error!(%error, "could not listen for a tunnel"),
    };
    tokio::join!(app.sharer.keep_open(local), accept(app, router, &listener));
}

/// Tailscale's service would keep open sockets going after its program has ended, so each is passed
/// through a pipe that can be cut.
async fn accept(app: &Arc<App>, router: &Router, listener: &TcpListener) {
    let ended = CancellationToken::new();
    let _ends_with_this = ended.drop_guard_ref();
    loop {
        let (mut outer, _, slot) = listener::next(app, listener).await;
        let (mut near, far) = duplex(BUFFERED_BYTES);
        let pass = async move { copy_bidirectional(&mut outer, &mut near).await };
        app.tasks.spawn(ended.clone().run_until_cancelled_owned(pass));
        let (server, router) = (app.clone(), router.clone());
        app.tasks.spawn(async move {
            listener::serve(&server, router, far, Source::Tunnel).await;
            drop(slot);
        });
    }
}
