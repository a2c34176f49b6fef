//! One open socket, which mirrors what it is told.

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout, timeout_at};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use super::PATIENCE;

pub type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub struct Tab {
    socket: Socket,
    /// The latest `table` message.
    pub table: Value,
    /// The latest `view` message.
    pub view: Value,
    /// Every message so far.
    pub heard: Vec<Value>,
}

impl Tab {
    pub async fn greeted(socket: Socket) -> Self {
        let mut tab = Self { socket, table: Value::Null, view: Value::Null, heard: Vec::new() };
        tab.until(|tab| tab.table["status"] == "lobby" || !tab.view.is_null()).await;
        tab
    }

    pub async fn send(&mut self, message: Value) {
        self.send_frame(Message::text(message.to_string())).await;
    }

    pub async fn send_frame(&mut self, frame: Message) {
        self.socket.send(frame).await.unwrap();
    }

    /// The next message, or `None` if the socket has closed.
    pub async fn try_receive(&mut self) -> Option<Value> {
        // Pings must not keep a failing test waiting for ever.
        let deadline = Instant::now() + PATIENCE;
        loop {
            let next = timeout_at(deadline, self.socket.next()).await;
            let Message::Text(text) =
                next.expect("the server says nothing").and_then(Result::ok)?
            else {
                continue;
            };
            let message: Value = serde_json::from_str(&text).unwrap();
            match message["type"].as_str() {
                Some("table") => self.table = message.clone(),
                Some("view") => self.view = message.clone(),
                _ => {}
            }
            self.heard.push(message.clone());
            return Some(message);
        }
    }

    pub async fn receive(&mut self) -> Value {
        self.try_receive().await.expect("the socket closed")
    }

    pub async fn until(&mut self, holds: impl Fn(&Self) -> bool) {
        while !holds(self) {
            let message = self.receive().await;
            assert_ne!(message["type"], "error", "{message}");
        }
    }

    pub async fn next(&mut self, kind: &str) -> Value {
        loop {
            let message = self.receive().await;
            if message["type"] == kind {
                return message;
            }
        }
    }

    /// The code of the next refusal, which must come with a sentence.
    pub async fn refusal(&mut self) -> String {
        code_of(&self.next("error").await["error"])
    }

    pub async fn refused(&mut self, message: Value) -> String {
        self.send(message).await;
        self.refusal().await
    }

    /// The code of the server's last message, after which it must hang up.
    pub async fn farewell(&mut self) -> String {
        let code = code_of(&self.next("gone").await["reason"]);
        assert_eq!(self.try_receive().await, None);
        code
    }

    /// The code with which the server closes the socket.
    pub async fn close_code(&mut self) -> u16 {
        loop {
            let next = timeout(PATIENCE, self.socket.next()).await.unwrap();
            if let Message::Close(frame) = next.unwrap().unwrap() {
                return frame.unwrap().code.into();
            }
        }
    }

    /// Sends a message that changes the table, and waits for the change.
    pub async fn change(&mut self, message: Value) {
        let before = self.table.clone();
        self.send(message).await;
        self.until(|tab| tab.table != before).await;
    }

    /// Sends a message, which must not be refused, and waits until the table has dealt with it.
    pub async fn obeyed(&mut self, message: Value) {
        self.send(message).await;
        self.send(json!({"type": "sync"})).await;
        let earlier = self.heard_of("synced").len();
        self.until(|tab| tab.heard_of("synced").len() > earlier).await;
    }

    /// Returns once the table has dealt with all that this tab has sent, and said all it had to.
    pub async fn catch_up(&mut self) {
        self.send(json!({"type": "ask", "id": 0, "question": null})).await;
        while self.receive().await["id"] != 0 {}
    }

    pub fn heard_of(&self, kind: &str) -> Vec<&Value> {
        self.heard.iter().filter(|message| message["type"] == kind).collect()
    }

    pub async fn send_act(&mut self, action: Value) {
        self.send(json!({"type": "act", "seq": self.seq(), "action": action})).await;
    }

    pub async fn act(&mut self, action: Value) -> Result<(), String> {
        let seq = self.seq();
        self.send_act(action).await;
        while self.view["acted"].as_u64() <= Some(seq) {
            let message = self.receive().await;
            if message["type"] == "error" {
                assert_eq!(message["seq"], seq);
                return Err(code_of(&message["error"]));
            }
        }
        Ok(())
    }

    pub fn seq(&self) -> u64 {
        self.view["seq"].as_u64().unwrap()
    }

    /// The game's own view.
    pub fn game(&self) -> &Value {
        &self.view["view"]
    }

    /// One field of every seat.
    pub fn each(&self, field: &str) -> Value {
        self.table["seats"].as_array().unwrap().iter().map(|seat| seat[field].clone()).collect()
    }

    /// One field of every player in the game's view.
    pub fn each_player(&self, field: &str) -> Value {
        self.game()["players"]
            .as_array()
            .unwrap()
            .iter()
            .map(|player| player[field].clone())
            .collect()
    }
}

fn code_of(refusal: &Value) -> String {
    assert!(refusal["message"].as_str().unwrap().ends_with('.'), "{refusal}");
    refusal["code"].as_str().unwrap().to_owned()
}
