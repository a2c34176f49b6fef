use std::net::TcpStream;

use serde_json::Value;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{Message, WebSocket, client};

use super::{PATIENCE, Running};

/// One player's, driven by hand.
pub struct Socket(WebSocket<TcpStream>);

impl Socket {
    pub fn open(server: &Running, code: &str, cookie: &str) -> Option<Self> {
        let url = format!("ws://{}/api/tables/{code}/socket", server.address());
        let mut request = url.into_client_request().unwrap();
        request.headers_mut().insert("cookie", cookie.parse().unwrap());
        let stream = TcpStream::connect(server.address()).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        client(request, stream).ok().map(|(socket, _)| Self(socket))
    }

    pub fn send(&mut self, message: &Value) {
        self.0.send(Message::text(message.to_string())).unwrap();
    }

    /// Unless the socket closes first.
    pub fn next_view(&mut self) -> Option<Value> {
        loop {
            let Message::Text(text) = self.0.read().ok()? else { continue };
            let message: Value = serde_json::from_str(&text).unwrap();
            if message["type"] == "view" {
                return Some(message);
            }
        }
    }
}
