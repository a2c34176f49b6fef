//! One WebSocket: carries a client's messages to its table, and the table's back.

use std::sync::Arc;

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use parlor_engine::Refusal;
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};

use crate::app::App;
use crate::limits::SocketLimit;
use crate::protocol::{ErrorMessage, ToClient, ToServer};
use crate::registry::Inbox;
use crate::table::{Command, Link};
use crate::{json, refusals};

pub const MAX_MESSAGE_BYTES: usize = 16 * 1024;

/// The server's end of a socket, apart from the socket itself.
pub struct Porter {
    app: Arc<App>,
    link: Link,
    inbox: Inbox,
    limit: SocketLimit,
}

impl Porter {
    pub fn new(app: Arc<App>, link: Link, inbox: Inbox) -> Self {
        Self { limit: app.limits.for_socket(), app, link, inbox }
    }

    pub async fn run(&self, socket: &mut WebSocket) {
        let timings = &self.app.options.timings;
        let mut heartbeat = interval_at(Instant::now() + timings.heartbeat, timings.heartbeat);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut last_heard = Instant::now();

        loop {
            let outgoing = tokio::select! {
                biased;
                frame = self.link.outbox().next() => frame.map_or_else(|| self.farewell(), Message::Text),
                _ = heartbeat.tick() => match last_heard.elapsed() < timings.silence {
                    true => Message::Ping(Default::default()),
                    false => return,
                },
                incoming = socket.recv() => {
                    last_heard = Instant::now();
                    match incoming {
                        Some(Ok(frame)) => Box::pin(self.pass_on(frame, last_heard)).await,
                        // Most likely a frame too large to buffer. If not, this reaches nobody.
                        Some(Err(_)) => {
                            self.link.outbox().send(&refusing(None, refusals::MESSAGE_TOO_LARGE));
                            self.link.outbox().close();
                        }
                        None => return,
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
                let _ = Box::pin(timeout(timings.farewell, drain)).await;
                return;
            }
        }
    }

    fn farewell(&self) -> Message {
        Message::Close(self.app.stopping.is_cancelled().then(|| CloseFrame {
            code: close_code::RESTART,
            reason: "The server is restarting. Reconnect in a moment.".into(),
        }))
    }

    async fn pass_on(&self, frame: Message, read_at: Instant) {
        let Some(message) = self.read(&frame) else { return };
        let command = Command::Message { from: self.link.id(), message, read_at };
        if self.inbox.send(command).await.is_err() {
            self.link.outbox().close();
        }
    }

    /// Returns a message for the table, after answering any that is not one.
    fn read(&self, frame: &Message) -> Option<ToServer> {
        let parsed = match frame {
            Message::Text(text) if text.len() > MAX_MESSAGE_BYTES => {
                Err(refusals::MESSAGE_TOO_LARGE)
            }
            Message::Text(text) => json::read(text.as_bytes()).map(Some),
            Message::Binary(_) => Err(refusals::NOT_TEXT),
            Message::Ping(_) | Message::Pong(_) | Message::Close(_) => Ok(None),
        };
        match (self.limit.count_message(), parsed) {
            (Err(refusal), parsed) => {
                self.refuse(parsed.ok().flatten().as_ref(), refusal);
                if self.limit.is_flooding() {
                    self.link.outbox().close();
                }
            }
            (Ok(()), Err(refusal)) => self.refuse(None, refusal),
            (Ok(()), Ok(Some(ToServer::Ping))) => self.link.outbox().send(&ToClient::Pong),
            (Ok(()), Ok(message)) => return message,
        }
        None
    }

    fn refuse(&self, message: Option<&ToServer>, refusal: Refusal) {
        self.app.metrics.count_refusal(&refusal);
        self.link.outbox().send(&refusing(message, refusal));
    }
}

fn refusing(message: Option<&ToServer>, refusal: Refusal) -> ToClient<'static> {
    ToClient::Error(ErrorMessage::answering(message, refusal))
}
