//! The WebSocket protocol, set up so that an idle socket holds next to no memory.

use std::io;

use axum::body::Body;
use axum::extract::Request;
use axum::response::Response;
use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::{OnUpgrade, Upgraded};
use hyper_util::rt::TokioIo;
use parlor_engine::Refusal;
use parlor_protocol::refusals;
use tokio::io::{AsyncWriteExt, copy, sink};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};

pub const MAX_MESSAGE_BYTES: usize = 16 * 1024;
/// Moves are small, and the library's default of 128 KiB would dwarf the table itself.
const READ_BUFFER_BYTES: usize = 256;
/// A message a little over the limit is refused and the socket goes on. Past this, it is closed.
const MAX_BUFFERED_BYTES: usize = 4 * MAX_MESSAGE_BYTES;

pub struct Wire {
    socket: WebSocketStream<TokioIo<Upgraded>>,
    /// The library answers a ping by itself, and may have written only half of that.
    owes_pong: bool,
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
        let stream = TokioIo::new(upgrade.await.ok()?);
        let socket = WebSocketStream::from_raw_socket(stream, Role::Server, Some(config)).await;
        Some(Self { socket, owes_pong: false })
    }

    pub async fn receive(&mut self) -> Option<Result<Message, Error>> {
        let incoming = self.socket.next().await;
        self.owes_pong |= matches!(incoming, Some(Ok(Message::Ping(_))));
        incoming
    }

    /// Goes past the library's buffer, which would stay as large as the largest message ever sent.
    /// Through it, `parlor load` measures 40 KiB a table in place of 28.
    pub async fn send(&mut self, message: String) -> io::Result<()> {
        if std::mem::take(&mut self.owes_pong) {
            Box::pin(self.flush()).await?;
        }
        let frame = text_frame(message)?;
        let stream = self.socket.get_mut();
        stream.write_all(&frame).await?;
        stream.flush().await
    }

    pub async fn send_bytes(&mut self, bytes: Vec<u8>) -> io::Result<()> {
        self.control(Message::binary(bytes)).await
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

    /// Sends a ping or a close.
    pub async fn control(&mut self, message: Message) -> io::Result<()> {
        self.socket.send(message).await.map_err(io::Error::other)
    }
}

fn text_frame(message: String) -> io::Result<Vec<u8>> {
    let header = FrameHeader { opcode: OpCode::Data(Data::Text), ..FrameHeader::default() };
    let (length, mut frame) = (message.len(), Vec::from(message));
    header.format(length as u64, &mut frame).map_err(io::Error::other)?;
    // The header goes first.
    frame.rotate_left(length);
    Ok(frame)
}
