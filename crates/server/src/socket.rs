//! One WebSocket: carries a client's messages to its table, and the table's back.

use std::sync::Arc;

use axum::extract::ws::{Message, WebSocket};
use parlor_engine::Refusal;
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};

use crate::app::App;
use crate::limits::SocketLimit;
use crate::outbox::Outbox;
use crate::protocol::{ErrorMessage, ToClient, ToServer};
use crate::refusals;
use crate::registry::Inbox;
use crate::table::{Command, Link};

pub const MAX_MESSAGE_BYTES: usize = 16 * 1024;

pub async fn run(app: Arc<App>, mut socket: WebSocket, link: Link, inbox: Inbox) {
    let timings = app.options.timings;
    let limit = app.limits.for_socket();
    let mut heartbeat = interval_at(Instant::now() + timings.heartbeat, timings.heartbeat);
    heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut last_heard = Instant::now();

    loop {
        let outgoing = tokio::select! {
            biased;
            frame = link.outbox().next() => frame.map_or(Message::Close(None), Message::Text),
            _ = heartbeat.tick() => match last_heard.elapsed() < timings.silence {
                true => Message::Ping(Default::default()),
                false => return,
            },
            incoming = socket.recv() => {
                last_heard = Instant::now();
                let message = match incoming {
                    Some(Ok(message)) => read(&message, &limit, link.outbox()),
                    // Most likely a frame too large to buffer. If not, this reaches nobody.
                    Some(Err(_)) => {
                        refuse(link.outbox(), None, refusals::MESSAGE_TOO_LARGE);
                        link.outbox().close();
                        None
                    }
                    None => return,
                };
                if let Some(message) = message
                    && inbox.send(Command::Message { from: link.id(), message }).await.is_err()
                {
                    link.outbox().close();
                }
                continue;
            }
        };
        let is_last = matches!(outgoing, Message::Close(_));
        if !matches!(timeout(timings.heartbeat, socket.send(outgoing)).await, Ok(Ok(()))) {
            return;
        }
        if is_last {
            // Closing with unread data resets the connection, which can lose our last words.
            let drain = async { while let Some(Ok(_)) = socket.recv().await {} };
            let _ = app.stopping.run_until_cancelled(timeout(timings.heartbeat, drain)).await;
            return;
        }
    }
}

/// Returns a message for the table, after answering any that is not one.
fn read(frame: &Message, limit: &SocketLimit, outbox: &Outbox) -> Option<ToServer> {
    let parsed = match frame {
        Message::Text(text) if text.len() > MAX_MESSAGE_BYTES => Err(refusals::MESSAGE_TOO_LARGE),
        Message::Text(text) => {
            serde_json::from_str(text).map_err(|error| refusals::bad_json(&error))
        }
        Message::Binary(_) => Err(refusals::NOT_TEXT),
        Message::Ping(_) | Message::Pong(_) | Message::Close(_) => return None,
    };
    match (limit.count_message(), parsed) {
        (Err(refusal), parsed) => refuse(outbox, parsed.as_ref().ok(), refusal),
        (Ok(()), Err(refusal)) => refuse(outbox, None, refusal),
        (Ok(()), Ok(ToServer::Ping)) => outbox.send(&ToClient::Pong),
        (Ok(()), Ok(message)) => return Some(message),
    }
    None
}

fn refuse(outbox: &Outbox, message: Option<&ToServer>, refusal: Refusal) {
    outbox.send(&ToClient::Error(ErrorMessage::answering(message, refusal)));
}
