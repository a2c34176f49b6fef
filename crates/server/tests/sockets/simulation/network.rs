//! Connections to the server that never leave memory.

use std::net::Ipv4Addr;

use futures_util::{FutureExt, SinkExt, StreamExt};
use parlor_server::Server;
use serde_json::Value;
use tokio::io::{AsyncReadExt, AsyncWriteExt, DuplexStream, duplex};
use tokio::task::unconstrained;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::{WebSocketStream, client_async};

/// Small, so that a client which does not read holds the server's writes up.
const BUFFER_BYTES: usize = 8 * 1024;

fn dial(server: &Server) -> DuplexStream {
    let (ours, theirs) = duplex(BUFFER_BYTES);
    server.attend(theirs, Ipv4Addr::LOCALHOST.into());
    ours
}

/// Returns the cookie that was set, if any, and the body.
pub async fn post(server: &Server, path: &str, cookie: &str, body: Value) -> (String, Value) {
    let (mut stream, mut response, body) = (dial(server), String::new(), body.to_string());
    let head =
        format!("POST {path} HTTP/1.0\r\nCookie: {cookie}\r\nContent-Length: {}", body.len());
    stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).await.unwrap();
    stream.read_to_string(&mut response).await.unwrap();
    let (head, body) = response.split_once("\r\n\r\n").unwrap();
    let cookie = head.split("set-cookie: ").nth(1).and_then(|rest| rest.split(';').next());
    (cookie.unwrap_or_default().to_owned(), serde_json::from_str(body).unwrap())
}

/// A player's socket, or the lack of one.
pub struct Line(Option<WebSocketStream<DuplexStream>>);

impl Line {
    pub async fn open(server: &Server, code: &str, cookie: &str) -> Self {
        let url = format!("ws://parlor.test/api/tables/{code}/socket");
        let mut request = url.into_client_request().unwrap();
        request.headers_mut().insert("cookie", cookie.parse().unwrap());
        Self(client_async(request, dial(server)).await.ok().map(|(socket, _)| socket))
    }

    pub async fn send(&mut self, message: &Value) {
        if let Some(socket) = &mut self.0 {
            // A line that has died is one more way to lose a message.
            let _ = socket.send(Message::text(message.to_string())).await;
        }
    }

    pub fn arrived(&mut self) -> Vec<Value> {
        let next = || unconstrained(self.0.as_mut()?.next()).now_or_never()??.ok();
        let texts = std::iter::from_fn(next).filter(Message::is_text);
        texts.map(|text| serde_json::from_slice(&text.into_data()).unwrap()).collect()
    }
}
