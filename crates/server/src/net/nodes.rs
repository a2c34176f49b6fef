//! Answering other nodes. Nothing that comes this way is passed on again.

use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;

use axum::body::Body;
use axum::http::{Method, Request, Response};
use hyper::body::Incoming;
use hyper::server::conn::http2::Builder;
use hyper::service::service_fn;
use hyper_util::rt::{TokioExecutor, TokioIo, TokioTimer};
use parlor_engine::Refusal;
use parlor_protocol::{json, refusals};
use parlor_table::Slot;
use serde_json::value::RawValue;
use tokio::io::AsyncReadExt;
use tokio::net::TcpStream;
use tokio::time::timeout;

use super::socket;
use crate::app::App;
use crate::cluster::{Call, Cluster, ConnectRequest, calls};
use crate::ops;

/// Waits for the first byte, and leaves it unread.
pub async fn is_a_node(stream: &TcpStream) -> bool {
    let mut first = [0];
    stream.peek(&mut first).await.is_ok() && first == [calls::GREETING]
}

/// Until the caller has shown that it is a node, it takes up room as any request does.
pub async fn answer(app: &Arc<App>, cluster: &Cluster, mut stream: TcpStream, slot: Slot) {
    let handshake = timeout(app.options.timings.request, async {
        stream.read_u8().await?;
        cluster.credentials.accept(stream).await
    });
    let Some(Ok(Ok(stream))) = app.stopping.run_until_cancelled(handshake).await else { return };
    drop(slot);

    let server = app.clone();
    let service = service_fn(move |request| respond(server.clone(), request));
    let mut connection = pin!(
        Builder::new(TokioExecutor::new())
            .timer(TokioTimer::new())
            .initial_connection_window_size(calls::CONNECTION_WINDOW)
            .initial_stream_window_size(calls::STREAM_WINDOW)
            // These guard against strangers. A node has a stream for each of its players, and the
            // ceiling on sockets bounds those.
            .max_concurrent_streams(None)
            .max_pending_accept_reset_streams(usize::MAX)
            .max_local_error_reset_streams(None)
            .keep_alive_interval(calls::PING_EVERY)
            .keep_alive_timeout(calls::PING_PATIENCE)
            .serve_connection(TokioIo::new(stream), service)
    );
    if app.stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(app.options.timings.farewell, connection).await;
    }
}

async fn respond(app: Arc<App>, request: Request<Incoming>) -> Result<Response<Body>, Infallible> {
    let result = match request.method() == Method::CONNECT {
        true => let_in(&app, request).await.map(|()| Body::empty()),
        false => obey(&app, request.into_body()).await.map(|json| json.get().to_owned().into()),
    };
    Ok(result.map_or_else(|refusal| calls::refuse(&refusal), Response::new))
}

async fn let_in(app: &Arc<App>, request: Request<Incoming>) -> Result<(), Refusal> {
    let wanted = request.headers().get(calls::CONNECT_REQUEST).ok_or(refusals::MOVED)?;
    let wanted: ConnectRequest = calls::parse(wanted.as_bytes())?;
    socket::attend(app, app.tables.connect_here(&wanted).await?, hyper::upgrade::on(request));
    Ok(())
}

async fn obey(app: &Arc<App>, body: Incoming) -> Result<Box<RawValue>, Refusal> {
    let writer = &app.scenarios.writer;
    match calls::read(body).await? {
        Call::Request(table, request) => app.tables.request_here(table, &request).await,
        Call::Tell(table, notification) => {
            Ok(json::raw(&app.tables.tell_here(table, notification).await))
        }
        Call::Write(filled, task) => Ok(json::raw(&writer.request(filled, task))),
        Call::Progress(holder) => Ok(json::raw(&writer.progress(holder))),
        Call::Dashboard => Ok(json::raw(&ops::own_dashboard(app))),
    }
}
