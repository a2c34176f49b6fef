//! One WebSocket: carries a client's messages to its table, and the table's back.

use std::io;
use std::pin::pin;
use std::sync::Arc;

use hyper::upgrade::OnUpgrade;
use parlor_engine::Refusal;
use parlor_protocol::{ErrorMessage, ToClient, ToServer, json, refusals};
use parlor_table::{Command, Link};
use tokio::sync::mpsc::error::TrySendError;
use tokio::time::{Instant, sleep, timeout};
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::{Bytes, Error, Message};

use super::wire::MAX_MESSAGE_BYTES;
use super::{Wire, sound};
use crate::app::App;
use crate::directory::{Admitted, Inbox};
use crate::limits::SocketLimit;

/// Serves a socket that a table has let in, once its handshake is over.
pub fn attend(app: &Arc<App>, admitted: Admitted, upgrade: OnUpgrade) {
    let (tasks, app) = (&app.tasks, app.clone());
    match admitted {
        Admitted::Here(link, inbox) => {
            let task = SocketTask { limit: app.limits.for_socket(), app, link, inbox };
            tasks.spawn(async move {
                // With `if let`, the task would keep room for two wires.
                let Some(mut wire) = Box::pin(Wire::open(upgrade)).await else { return };
                task.run(&mut wire).await;
            });
        }
        Admitted::Sound(link) => sound::attend(&app, link, upgrade),
        Admitted::Relayed(tunnel, slot) => {
            tasks.spawn(async move {
                app.metrics.relayed.inc();
                app.stopping.run_until_cancelled(tunnel.carry(upgrade, &app.options.timings)).await;
                app.metrics.relayed.dec();
                drop(slot);
            });
        }
    }
}

/// The server's end of a socket, apart from the socket itself.
struct SocketTask {
    app: Arc<App>,
    link: Link,
    inbox: Inbox,
    limit: SocketLimit,
}

impl SocketTask {
    async fn run(&self, wire: &mut Wire) {
        let timings = &self.app.options.timings;
        let mut heartbeat = pin!(sleep(timings.heartbeat));
        let (outbox, mut last_heard) = (self.link.outbox(), Instant::now());
        outbox.attach(wire.carrier());

        loop {
            tokio::select! {
                biased;
                () = outbox.until_closed() => return Box::pin(self.hang_up(wire)).await,
                () = &mut heartbeat => {
                    let ping = Box::pin(self.promptly(wire.send(Message::Ping(Bytes::new()))));
                    if last_heard.elapsed() >= timings.silence || ping.await.is_none() {
                        return;
                    }
                    heartbeat.as_mut().reset(Instant::now() + timings.heartbeat);
                }
                incoming = wire.receive() => {
                    last_heard = Instant::now();
                    match incoming {
                        Some(Ok(Message::Close(_))) => {
                            // The library answers it, and nothing may follow that answer.
                            outbox.detach();
                            return Box::pin(self.promptly(wire.flush())).await.unwrap_or_default();
                        }
                        Some(Ok(frame)) => {
                            if let Some(command) = self.pass_on(frame, last_heard) {
                                Box::pin(self.wait_for_room(command)).await;
                            }
                        }
                        Some(Err(Error::Capacity(_))) => {
                            self.refuse(None, refusals::MESSAGE_TOO_LARGE);
                            outbox.close();
                        }
                        Some(Err(_)) | None => return,
                    }
                }
            }
        }
    }

    /// A client that takes no data for a whole heartbeat is given up.
    async fn promptly(&self, sending: impl Future<Output = io::Result<()>>) -> Option<()> {
        timeout(self.app.options.timings.heartbeat, sending).await.ok()?.ok()
    }

    async fn hang_up(&self, wire: &mut Wire) {
        let last_words = async {
            self.link.outbox().until_empty().await;
            wire.send(self.farewell()).await
        };
        if self.promptly(last_words).await.is_some() {
            // Closing with unread data resets the connection, which can lose our last words.
            let _ = timeout(self.app.options.timings.farewell, wire.drain()).await;
        }
    }

    fn farewell(&self) -> Message {
        Message::Close(self.app.stopping.is_cancelled().then(|| CloseFrame {
            code: CloseCode::Restart,
            reason: "The server is restarting. Reconnect in a moment.".into(),
        }))
    }

    /// Returns any command that the table did not take at once.
    fn pass_on(&self, frame: Message, read_at: Instant) -> Option<Box<Command>> {
        let command = Command::Message(self.link.id(), self.read(&frame)?, read_at);
        self.inbox.try_send(command.into()).err().map(TrySendError::into_inner)
    }

    async fn wait_for_room(&self, command: Box<Command>) {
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
            _ => Ok(None),
        };
        match (self.limit.count_message(), parsed) {
            // A page counts on one answer to each.
            (Err(_), Ok(Some(ToServer::Sync))) if !self.limit.is_flooding() => {
                return Some(ToServer::Sync);
            }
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
        self.link.outbox().send(&ToClient::Error(ErrorMessage::answering(message, refusal)));
    }
}
