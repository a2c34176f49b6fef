//! Accepting connections, and speaking HTTP on each until it ends or becomes a socket.

use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use parlor_table::Slot;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};

use super::nodes;
use crate::addresses::{Arrival, Source};
use crate::app::App;

/// A head a little over the limit gets a refusal that names it. Past this, it gets a bare 431.
const MAX_BUFFERED_BYTES: usize = 64 * 1024;
/// The usual cause of a failure to accept is a lack of files, which trying at once will not mend.
const AFTER_FAILURE: Duration = Duration::from_millis(100);

/// Any two-way stream of bytes.
pub trait Stream: AsyncRead + AsyncWrite + Send + Unpin + 'static {}

impl<S: AsyncRead + AsyncWrite + Send + Unpin + 'static> Stream for S {}

pub async fn accept(app: Arc<App>, router: Router, listener: TcpListener) {
    loop {
        let (stream, peer, slot) = next(&app, &listener).await;
        app.tasks.spawn(greet(app.clone(), router.clone(), stream, peer, slot));
    }
}

/// Likewise for a port that speaks only plain HTTP.
pub async fn accept_plain(app: Arc<App>, router: Router, listener: TcpListener) {
    loop {
        let (stream, peer, slot) = next(&app, &listener).await;
        let (server, router) = (app.clone(), router.clone());
        app.tasks.spawn(async move {
            serve(&server, router, stream, Source::Peer(peer)).await;
            drop(slot);
        });
    }
}

/// The next connection, once there is room for it.
pub async fn next(app: &App, listener: &TcpListener) -> (TcpStream, IpAddr, Slot) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                // A view is one small frame, which Nagle's algorithm would hold back.
                let _ = stream.set_nodelay(true);
                return (stream, peer.ip(), app.limits.capacity.admit_request().await);
            }
            Err(error) => {
                tracing::warn!(%error, "could not accept a connection");
                sleep(AFTER_FAILURE).await;
            }
        }
    }
}

async fn greet(app: Arc<App>, router: Router, stream: TcpStream, peer: IpAddr, slot: Slot) {
    if let Some(cluster) = &app.cluster {
        let first_byte = timeout(app.options.timings.request, nodes::is_a_node(&stream));
        match app.stopping.run_until_cancelled(first_byte).await {
            Some(Ok(true)) => return Box::pin(nodes::answer(&app, cluster, stream, slot)).await,
            Some(Ok(false)) => {}
            _ => return,
        }
    }
    let handshake = match (&app.options.certificate, &app.own_certificate) {
        (Some(certificate), _) => Box::pin(certificate.accept(stream)),
        (None, Some(certificate)) => Box::pin(certificate.accept(stream)),
        (None, None) => return Box::pin(serve(&app, router, stream, Source::Peer(peer))).await,
    };
    let handshake = timeout(app.options.timings.request, handshake);
    if let Some(Ok(Ok(stream))) = app.stopping.run_until_cancelled(handshake).await {
        Box::pin(serve(&app, router, stream, Source::Peer(peer))).await;
    }
}

pub async fn serve(app: &Arc<App>, router: Router, stream: impl Stream, source: Source) {
    let (timings, router, server) =
        (app.options.timings, TowerToHyperService::new(router), app.clone());
    let service = service_fn(move |mut request: Request<Incoming>| {
        let arrival = match source {
            Source::Peer(peer) => {
                server.proxy_faults.inspect(
                    peer,
                    request.uri().path(),
                    request.headers(),
                    &server.options,
                );
                Arrival::of(peer, request.headers(), &server.options)
            }
            Source::Tunnel => Arrival::of_tunnel(request.headers()),
        };
        request.extensions_mut().insert(arrival);
        router.call(request)
    });
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(timings.request)
            .max_buf_size(MAX_BUFFERED_BYTES)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades()
    );
    tokio::select! {
        biased;
        _ = connection.as_mut() => return,
        () = app.stopping.cancelled() => {}
        () = sleep(timings.connection) => {}
    }
    // This is what sheds a client that does not read its reply.
    connection.as_mut().graceful_shutdown();
    let _ = timeout(timings.connection, connection).await;
}
