use std::net::TcpStream;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{Message, WebSocket, client};

use super::{PATIENCE, Running};

/// One player's, driven by hand.
pub struct Socket(WebSocket<TcpStream>);

impl Socket {
    pub fn open(server: &Running, code: &str, cookie: &str) -> Option<Self> {
        Self::bare(server, &format!("/api/tables/{code}/socket"), cookie).map(Self)
    }

    pub fn bare(server: &Running, path: &str, cookie: &str) -> Option<WebSocket<TcpStream>> {
        let url = format!("ws://{}{path}", server.address());
        let mut request = url.into_client_request().unwrap();
        request.headers_mut().insert("cookie", cookie.parse().unwrap());
        let stream = TcpStream::connect(server.address()).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        client(request, stream).ok().map(|(socket, _)| socket)
    }

    pub fn send(&mut self, message: &Value) {
        self.0.send(Message::text(message.to_string())).unwrap();
    }

    /// Until the socket closes.
    pub fn messages(&mut self) -> impl Iterator<Item = Value> {
        let frames = std::iter::from_fn(|| self.0.read().ok()).filter(Message::is_text);
        frames.map(|frame| serde_json::from_slice(&frame.into_data()).unwrap())
    }

    pub fn next_view(&mut self) -> Option<Value> {
        self.messages().find(|message| message["type"] == "view")
    }

    /// The last message of each type, once the table has dealt with all that has been sent.
    pub fn catch_up(&mut self) -> Value {
        self.send(&json!({"type": "ask", "id": 0, "question": null}));
        let heard = self.messages().take_while(|message| message["id"] != 0);
        heard.map(|message| (message["type"].as_str().unwrap().to_owned(), message)).collect()
    }

    /// Always answers with the first action, from `view` until the view that it returns.
    pub fn play_until(&mut self, mut view: Value, stop: impl Fn(&Value) -> bool) -> Value {
        let mut in_flight = None;
        while !stop(&view) {
            let is_awaited = view["awaiting"].as_array().unwrap().contains(&view["seat"]);
            if is_awaited && view["acted"].as_u64() > in_flight {
                in_flight = view["seq"].as_u64();
                self.send(&json!({"type": "act", "seq": in_flight, "action": view["actions"][0]}));
            }
            let message = self.messages().next().unwrap();
            match message["type"].as_str() {
                Some("view") => view = message,
                // Someone else's move has overtaken it.
                Some("error") => in_flight = None,
                _ => {}
            }
        }
        view
    }

    pub fn play_to_the_end(&mut self, view: Value) -> Value {
        self.play_until(view, |view| !view["outcome"].is_null())
    }
}
