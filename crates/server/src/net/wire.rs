//! The WebSocket protocol, set up so that an idle socket holds next to no memory.

use std::io;

use axum::body::Body;
use axum::extract::Request;
use axum::response::Response;
use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::OnUpgrade;
use parlor_engine::Refusal;
use parlor_protocol::refusals;
use tokio::io::{AsyncWriteExt, copy, sink};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};

use super::shared_stream::SharedStream;

pub const MAX_MESSAGE_BYTES: usize = 16 * 1024;
/// Moves are small, and the library's default of 128 KiB would dwarf the table itself.
const READ_BUFFER_BYTES: usize = 256;
/// A message a little over the limit is refused and the socket goes on. Past this, it is closed.
const MAX_BUFFERED_BYTES: usize = 4 * MAX_MESSAGE_BYTES;

pub struct Wire {
    socket: WebSocketStream<SharedStream>,
}

impl Wire {
    /// The reply to a request for a socket, and what will come of it once it has been sent.
    pub fn handshake(mut request: Request) -> Result<(Response, OnUpgrade), Refusal> {
        let response = create_response_with_body(&request, Body::empty);
        Ok((response.or(Err(refusals::NOT_A_SOCKET))?, hyper::upgrade::on(&mut request)))
    }

    pub async fn open(upgrade: OnUpgrade) -> Option<Self> {
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER_BYTES)
            .write_buffer_size(0)
            .max_message_size(Some(MAX_BUFFERED_BYTES))
            .max_frame_size(Some(MAX_BUFFERED_BYTES));
        let stream = SharedStream::new(upgrade.await.ok()?);
        let socket = WebSocketStream::from_raw_socket(stream, Role::Server, Some(config)).await;
        Some(Self { socket })
    }

    pub async fn receive(&mut self) -> Option<Result<Message, Error>> {
        self.socket.next().await
    }

    pub async fn send(&mut self, message: Message) -> io::Result<()> {
        self.socket.send(message).await.map_err(io::Error::other)
    }

    /// A second way to write to it, for a table.
    pub fn carrier(&self) -> SharedStream {
        self.socket.get_ref().clone()
    }

    /// Sends what the library owes the client.
    pub async fn flush(&mut self) -> io::Result<()> {
        self.socket.flush().await.map_err(io::Error::other)
    }

    /// Throws away what the client sends until it hangs up.
    pub async fn drain(&mut self) {
        let stream = self.socket.get_mut();
        let _ = stream.shutdown().await;
        let _ = copy(stream, &mut sink()).await;
    }
}
