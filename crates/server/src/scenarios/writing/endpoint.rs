//! One chat completion from an OpenAI-compatible endpoint.

use std::fmt;
use std::time::{Duration, SystemTime};

use reqwest::header::RETRY_AFTER;
use reqwest::redirect::Policy;
use reqwest::{Client, Response, StatusCode};
use serde::{Deserialize, Serialize};
use url::{Host, Url};

use super::form::Form;
use super::prompt::Prompt;
use super::trouble::Trouble;

const MAX_REPLY_BYTES: usize = 256 * 1024;

/// The model that the operator has set.
#[derive(Clone)]
pub struct Model {
    /// What `/chat/completions` is added to. Players are shown it.
    pub url: Url,
    /// The model's name at that endpoint.
    pub name: String,
    /// Sent as a bearer token.
    pub key: Option<String>,
    /// How long one request may take.
    pub timeout: Duration,
}

/// Leaves the key out.
impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Model").field("name", &self.name).finish_non_exhaustive()
    }
}

pub struct Endpoint {
    pub model: Model,
    client: Client,
}

#[derive(Serialize)]
struct Request<'a> {
    model: &'a str,
    messages: [Message<'a>; 2],
    response_format: ResponseFormat<'a>,
}

#[derive(Serialize)]
struct Message<'a> {
    role: &'static str,
    content: &'a str,
}

#[derive(Serialize)]
#[serde(tag = "type", content = "json_schema", rename_all = "snake_case")]
enum ResponseFormat<'a> {
    JsonSchema { name: &'static str, strict: bool, schema: &'a Form },
}

#[derive(Deserialize)]
struct Completion {
    choices: Vec<Choice>,
}

#[derive(Deserialize)]
struct Choice {
    finish_reason: Option<String>,
    message: Said,
}

#[derive(Deserialize)]
struct Said {
    content: Option<String>,
}

impl Endpoint {
    pub fn new(model: Model) -> reqwest::Result<Self> {
        // A redirect would send a context somewhere that its editor was never shown.
        let client = Client::builder().redirect(Policy::none()).timeout(model.timeout);
        let client = if is_local(&model.url) { client.no_proxy() } else { client };
        // A machine with no root certificates can still use a model over plain HTTP.
        let client = if model.url.scheme() == "http" { client.tls_certs_only([]) } else { client };
        Ok(Self { client: client.build()?, model })
    }

    /// The text of a reply that finished normally.
    pub async fn complete(&self, prompt: &Prompt) -> Result<String, Trouble> {
        let request = Request {
            model: &self.model.name,
            messages: [
                Message { role: "system", content: &prompt.instructions },
                Message { role: "user", content: &prompt.data },
            ],
            response_format: ResponseFormat::JsonSchema {
                name: "scenario",
                strict: true,
                schema: &prompt.form,
            },
        };
        let url = format!("{}/chat/completions", self.model.url.as_str().trim_end_matches('/'));
        let mut request = self.client.post(url).json(&request);
        if let Some(key) = &self.model.key {
            request = request.bearer_auth(key);
        }
        let body = body_of(request.send().await?).await?;
        let completion: Completion = serde_json::from_slice(&body).or(Err(Trouble::Malformed))?;
        let choice = completion.choices.into_iter().next().ok_or(Trouble::Malformed)?;
        match choice.finish_reason.as_deref() {
            Some("stop") => choice.message.content.ok_or(Trouble::Malformed),
            _ => Err(Trouble::CutOff),
        }
    }
}

impl From<reqwest::Error> for Trouble {
    fn from(error: reqwest::Error) -> Self {
        if error.is_timeout() { Self::Silent } else { Self::Unreachable }
    }
}

/// An error's body is never read, because some endpoints quote the key in it.
async fn body_of(mut response: Response) -> Result<Vec<u8>, Trouble> {
    match response.status() {
        StatusCode::OK => {}
        StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN => return Err(Trouble::KeyRefused),
        StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => {
            return Err(Trouble::Busy(retry_after(&response)));
        }
        status => return Err(Trouble::Failed(status.as_u16())),
    }
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await? {
        body.extend(chunk);
        if body.len() > MAX_REPLY_BYTES {
            return Err(Trouble::Malformed);
        }
    }
    Ok(body)
}

fn retry_after(response: &Response) -> Option<Duration> {
    let header = response.headers().get(RETRY_AFTER)?.to_str().ok()?;
    let until = || httpdate::parse_http_date(header).ok()?.duration_since(SystemTime::now()).ok();
    header.parse().ok().map(Duration::from_secs).or_else(until)
}

fn is_local(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        name => name == Some(Host::Domain("localhost")),
    }
}
