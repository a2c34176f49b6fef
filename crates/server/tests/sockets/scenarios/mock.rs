//! A mock of a model on loopback, and a team that has agreed to it.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::{Json, Router};
use parlor_server::{Model, Options};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::sync::Semaphore;

use super::{DESCRIPTION, Team, filled_in};
use crate::rig::{PATIENCE, Parlor, Person, Table, eventually, options};

pub const KEY: &str = "sk-never-shown";

#[derive(Clone, Copy, Debug)]
pub enum Reply {
    Good,
    Unauthorized,
    Busy,
    Broken,
    Moved,
    CutOff,
    Empty,
    Copying,
    Silence,
}

pub struct Heard {
    pub at: Instant,
    pub authorization: String,
    pub text: String,
    pub body: Value,
}

pub struct Mock {
    pub url: String,
    /// The last is repeated for ever.
    pub replies: Mutex<Vec<Reply>>,
    pub heard: Mutex<Vec<Heard>>,
    /// Each reply takes a permit.
    pub gate: Semaphore,
}

async fn complete(State(mock): State<Arc<Mock>>, headers: HeaderMap, text: String) -> Response {
    let body: Value = serde_json::from_str(&text).unwrap();
    let blanks =
        body["response_format"]["json_schema"]["schema"]["required"].as_array().unwrap().clone();
    let authorization =
        headers.get("authorization").map_or("", |key| key.to_str().unwrap()).to_owned();
    let (number, reply) = {
        let (mut heard, replies) = (mock.heard.lock().unwrap(), mock.replies.lock().unwrap());
        heard.push(Heard { at: Instant::now(), authorization, text, body });
        (heard.len(), replies[(heard.len() - 1).min(replies.len() - 1)])
    };
    mock.gate.acquire().await.unwrap().forget();
    let prose = |blank: &Value| {
        (
            blank.as_str().unwrap().to_owned(),
            format!("{}x{number} <i>.", blank.as_str().unwrap().replace('_', "")),
        )
    };
    let mut good: Value = blanks.iter().map(prose).collect();
    let said = |content: &str, finish| {
        Json(json!({"choices": [{"finish_reason": finish, "message": {"content": content}}]}))
            .into_response()
    };
    match reply {
        Reply::Good => said(&good.to_string(), ["stop", "eos"][number % 2]),
        Reply::Unauthorized => {
            (StatusCode::UNAUTHORIZED, format!("Incorrect key: {KEY}")).into_response()
        }
        Reply::Busy => (StatusCode::TOO_MANY_REQUESTS, [("retry-after", "2")]).into_response(),
        Reply::Broken => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
        Reply::Moved => {
            (StatusCode::TEMPORARY_REDIRECT, [("location", "/v1/chat/completions")]).into_response()
        }
        Reply::CutOff => said(&good.to_string()[..40], "length"),
        Reply::Empty => said("", "stop"),
        Reply::Copying => {
            good[blanks[0].as_str().unwrap()] = DESCRIPTION.into();
            said(&good.to_string(), "stop")
        }
        Reply::Silence => std::future::pending().await,
    }
}

pub struct Studio {
    pub parlor: Parlor,
    pub mock: Arc<Mock>,
    pub owner: Person,
    pub member: Person,
    pub team: Team,
}

pub fn agreeing() -> Value {
    let mut context = filled_in();
    context["use_model"] = true.into();
    context
}

impl Mock {
    pub async fn start(replies: &[Reply], permits: usize) -> Arc<Self> {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let mock = Arc::new(Self {
            url: format!("http://{}/v1/", listener.local_addr().unwrap()),
            replies: replies.to_vec().into(),
            heard: Mutex::default(),
            gate: Semaphore::new(permits),
        });
        let routes =
            Router::new().route("/v1/chat/completions", axum::routing::post(complete)).route(
                "/api/show",
                axum::routing::post(Json(json!({"remote_host": "https://cloud.test"}))),
            );
        tokio::spawn(axum::serve(listener, routes.with_state(mock.clone())).into_future());
        mock
    }

    /// With it as the flags' model.
    pub fn options(&self) -> Options {
        let is_silent = matches!(self.replies.lock().unwrap()[..], [Reply::Silence]);
        let timeout = if is_silent { Duration::from_secs(1) } else { PATIENCE };
        let (url, key) = (self.url.parse().unwrap(), Some(KEY.into()));
        Options {
            model: Some(Model { url, name: "mock-1".into(), key, timeout, writes_freely: false }),
            ..options()
        }
    }

    pub fn requests(&self) -> usize {
        self.heard.lock().unwrap().len()
    }

    /// The last message of one request.
    pub fn data(&self, request: usize) -> Value {
        let heard = self.heard.lock().unwrap();
        let last = heard[request].body["messages"].as_array().unwrap().last().unwrap();
        serde_json::from_str(last["content"].as_str().unwrap()).unwrap()
    }
}

impl Studio {
    pub async fn new(replies: &[Reply], permits: usize) -> Self {
        let mock = Mock::start(replies, permits).await;
        let studio = Self::before_agreeing(mock.options(), mock).await;
        studio.agree().await;
        studio
    }

    pub async fn before_agreeing(options: Options, mock: Arc<Mock>) -> Self {
        let parlor = Parlor::start(parlor_games::catalog(), options).await;
        let [owner, member] = parlor.people(["Ottoline", "Mungo"]).await;
        let team = parlor.team(&[&owner, &member]).await;
        Self { parlor, mock, owner, member, team }
    }

    pub async fn agree(&self) {
        self.parlor.save_context(&self.owner, &self.team.path, agreeing()).await;
    }

    pub async fn restart(self, options: Options) -> Self {
        Self { parlor: self.parlor.crash_and_restart(options).await, ..self }
    }

    pub async fn lobby(&self, mut settings: Value) -> Table {
        settings["content"] = "team".into();
        self.parlor.gather(&[&self.owner, &self.member], settings).await
    }

    pub async fn status(&self) -> Value {
        self.parlor.get(&self.member, &self.team.scenarios("")).await.1["writing"].clone()
    }

    pub async fn settled(&self) -> Value {
        eventually(async || self.status().await["busy"] == false).await;
        self.status().await
    }

    pub async fn context(&self) -> Value {
        self.parlor.get(&self.owner, &format!("{}/context", self.team.path)).await.1
    }

    pub async fn shelf(&self) -> Value {
        self.parlor.get(&self.member, "/api/scenarios/shelf?content=team").await.1
    }
}
