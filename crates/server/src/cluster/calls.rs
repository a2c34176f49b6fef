//! What one node asks of another, in JSON over HTTP/2. If a release changes what is here, the
//! changelog must say to stop every node.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use axum::body::{Body, to_bytes};
use axum::http::{Response, StatusCode};
use hyper::body::Incoming;
use parlor_engine::Refusal;
use parlor_protocol::{Code, json, refusals};
use parlor_scenarios::contexts::FilledContext;
use parlor_scenarios::writing::Task;
use parlor_store::{Holder, TableId, TokenHash};
use parlor_table::{Entrance, Notification, Request};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// The first byte of a connection from another node. Neither HTTP nor TLS can begin with it.
pub const GREETING: u8 = 0xf7;
/// The header of a `CONNECT` that holds its [`ConnectRequest`].
pub const CONNECT_REQUEST: &str = "parlor-connect";

/// So that no number of slow clients can use up what all of a connection's streams share.
pub const CONNECTION_WINDOW: u32 = i32::MAX as u32;
pub const STREAM_WINDOW: u32 = 64 * 1024;
pub const PING_EVERY: Duration = Duration::from_secs(2);
pub const PING_PATIENCE: Duration = Duration::from_secs(5);
/// Many times the largest Campaign that can be sent for retelling.
const MAX_BODY_BYTES: usize = 16 << 20;

/// The body of a `POST`.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Call {
    Request(TableId, Request),
    Tell(TableId, Notification),
    Write(FilledContext, Task),
    Progress(Holder),
    Dashboard,
}

/// A socket that wants to come to a table. If it may, the stream carries its bytes from then on.
#[derive(Serialize, Deserialize)]
pub struct ConnectRequest {
    pub table: TableId,
    pub purpose: Purpose,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Table(Code, Entrance),
    /// The sound of the device that has this id in the call.
    Sound(u64, TokenHash),
}

/// A [`Refusal`], as it arrives.
#[derive(Deserialize)]
struct Refused {
    key: String,
    #[serde(default)]
    args: Map<String, Value>,
    message: String,
}

pub fn refuse(refusal: &Refusal) -> Response<Body> {
    let mut response = Response::new(json::raw(refusal).get().to_owned().into());
    *response.status_mut() = match refusals::is_of_this_node(refusal) {
        true => StatusCode::MISDIRECTED_REQUEST,
        false => StatusCode::CONFLICT,
    };
    response
}

/// Passes a response that is not a refusal. Anything unexpected means "try elsewhere".
pub async fn accepted(response: Response<Incoming>) -> Result<Response<Incoming>, Refusal> {
    match response.status() {
        StatusCode::OK => Ok(response),
        StatusCode::CONFLICT => {
            let Refused { key, args, message } = read(response.into_body()).await?;
            let refusal = Refusal::with_message(intern(key), message);
            Err(args.iter().fold(refusal, |refusal, (blank, value)| refusal.with_arg(blank, value)))
        }
        _ => Err(refusals::MOVED),
    }
}

pub async fn read<T: DeserializeOwned>(body: Incoming) -> Result<T, Refusal> {
    parse(&to_bytes(Body::new(body), MAX_BODY_BYTES).await.or(Err(refusals::MOVED))?)
}

pub fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T, Refusal> {
    serde_json::from_slice(json).map_err(|_| {
        tracing::warn!("another node, perhaps of another version, could not be understood");
        refusals::MOVED
    })
}

/// Only nodes send keys, and they have few.
fn intern(key: String) -> &'static str {
    static KEYS: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut keys = KEYS.lock().unwrap_or_else(PoisonError::into_inner);
    keys.get(key.as_str()).copied().unwrap_or_else(|| {
        let key = &*key.leak();
        keys.insert(key);
        key
    })
}
