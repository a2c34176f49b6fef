//! The HTTP side: names, seats, sockets and the server's own figures.

use std::cell::RefCell;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use reqwest::header::{
    CONNECTION, COOKIE, SEC_WEBSOCKET_KEY, SEC_WEBSOCKET_VERSION, SET_COOKIE, UPGRADE,
};
use reqwest::{Method, RequestBuilder, Response, Upgraded};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::client::generate_key;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use url::Url;

pub const PATIENCE: Duration = Duration::from_secs(60);
/// The library's default, for every socket, would be gigabytes.
const READ_BUFFER_BYTES: usize = 2048;
/// Shorter than the server keeps an idle connection.
const POOLED_FOR: Duration = Duration::from_secs(5);

pub type Socket = WebSocketStream<Upgraded>;

/// A refusal, as the server words it.
#[derive(Debug, Deserialize)]
pub struct Refusal {
    pub code: String,
    message: String,
}

impl Refusal {
    pub fn into_error(self) -> anyhow::Error {
        let advice = match self.code.as_str() {
            "rate_limited" => " Start the server with --no-rate-limits, or ask for less.",
            _ => "",
        };
        anyhow::anyhow!(
            "the server refused: {}{advice}",
            self.message.replace(char::is_control, " ")
        )
    }
}

/// A table's code, and the cookie of each person at it.
#[derive(Clone, Default)]
pub struct Party {
    pub code: String,
    pub cookies: Vec<String>,
}

/// What the server's process has used so far.
#[derive(Clone, Copy)]
pub struct Usage {
    pub cpu_seconds: f64,
    pub resident_bytes: f64,
}

pub struct Client {
    http: reqwest::Client,
    address: Url,
    admin_secret: Option<String>,
    /// Everyone who has been made, even at a table that could not be finished.
    parties: RefCell<Vec<Party>>,
}

impl Client {
    pub fn new(address: Url, admin_secret: Option<String>) -> Result<Self> {
        // The address that was given is the only one that gets any load.
        let http =
            reqwest::Client::builder().no_proxy().redirect(reqwest::redirect::Policy::none());
        let http = http.http1_only().timeout(PATIENCE).pool_idle_timeout(POOLED_FOR).build()?;
        Ok(Self { http, address, admin_secret, parties: RefCell::default() })
    }

    pub fn parties(&self) -> Vec<Party> {
        self.parties.borrow().clone()
    }

    /// Makes a table with `players` new people seated at it.
    pub async fn seat(&self, wanted: &Value, players: usize) -> Result<Party> {
        let mut party = Party::default();
        let seated = self.seat_into(&mut party, wanted, players).await;
        self.parties.borrow_mut().push(party.clone());
        seated.map(|()| party)
    }

    async fn seat_into(&self, party: &mut Party, wanted: &Value, players: usize) -> Result<()> {
        for seat in 1..=players {
            let name = json!({"name": format!("Load {seat}")});
            let named =
                self.send(self.request(Method::POST, "api/profile", "")?.json(&name)).await?;
            let cookie = named.headers().get(SET_COOKIE).context("that is not a Parlor server")?;
            let cookie = cookie.to_str()?.split(';').next().unwrap_or_default().to_owned();
            named.bytes().await?;
            party.cookies.push(cookie.clone());
            let request = match party.code.as_str() {
                "" => self.request(Method::POST, "api/tables", &cookie)?.json(wanted),
                code => self.request(Method::POST, &format!("api/tables/{code}/seats"), &cookie)?,
            };
            let summary: Value = self.send(request).await?.json().await?;
            anyhow::ensure!(!summary["seat"].is_null(), "that game has no seat for player {seat}");
            summary["code"].as_str().context("the table has no code")?.clone_into(&mut party.code);
        }
        Ok(())
    }

    pub async fn connect(&self, code: &str, cookie: &str) -> Result<Socket> {
        let request = self
            .request(Method::GET, &format!("api/tables/{code}/socket"), cookie)?
            .header(CONNECTION, "upgrade")
            .header(UPGRADE, "websocket")
            .header(SEC_WEBSOCKET_VERSION, "13")
            .header(SEC_WEBSOCKET_KEY, generate_key());
        let upgraded =
            self.send(request).await?.upgrade().await.context("could not open a socket")?;
        let config =
            WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES).write_buffer_size(0);
        Ok(WebSocketStream::from_raw_socket(upgraded, Role::Client, Some(config)).await)
    }

    /// Erases its people. The table goes with the last of them.
    pub async fn remove(&self, party: &Party) -> Result<()> {
        for cookie in party.cookies.iter().rev() {
            self.send(self.request(Method::DELETE, "api/profile", cookie)?).await?.bytes().await?;
        }
        Ok(())
    }

    /// Unless there is no secret to read the metrics with.
    pub async fn usage(&self) -> Result<Option<Usage>> {
        let Some(secret) = &self.admin_secret else { return Ok(None) };
        let request = self.http.get(self.address.join("metrics")?).bearer_auth(secret.trim());
        let metrics = self.send(request).await.context("could not read /metrics")?.text().await?;
        let read = |name: &str| {
            let value =
                metrics.lines().find_map(|line| line.strip_prefix(name)?.trim().parse().ok());
            value.with_context(|| format!("/metrics has no {name}"))
        };
        Ok(Some(Usage {
            cpu_seconds: read("process_cpu_seconds_total")?,
            resident_bytes: read("process_resident_memory_bytes")?,
        }))
    }

    fn request(&self, method: Method, path: &str, cookie: &str) -> Result<RequestBuilder> {
        Ok(self.http.request(method, self.address.join(path)?).header(COOKIE, cookie))
    }

    async fn send(&self, request: RequestBuilder) -> Result<Response> {
        #[derive(Deserialize)]
        struct Refused {
            error: Refusal,
        }
        let sent = request.send().await.map_err(reqwest::Error::without_url);
        let response = sent.with_context(|| {
            format!("cannot reach {}", self.address.origin().ascii_serialization())
        })?;
        let status = response.status();
        if status.is_success() || status.is_informational() {
            return Ok(response);
        }
        match response.json().await {
            Ok(Refused { error }) => Err(error.into_error()),
            Err(_) => bail!("the server answered {status}"),
        }
    }
}
