//! One chat completion from an OpenAI-compatible endpoint.

use std::time::Duration;

use parlor_outbound::{is_local, retry_after};
use reqwest::redirect::Policy;
use reqwest::{Client, Response, StatusCode};
use serde::{Deserialize, Serialize};
use serde_json::json;
use url::Url;

use super::form::Form;
use super::model::Model;
use super::prompt::Prompt;
use super::trouble::Trouble;

const MAX_REPLY_BYTES: usize = 256 * 1024;
const OLLAMA_PORT: u16 = 11434;
const OLLAMA_CLOUD: &str = "https://ollama.com";
/// A page waits for this.
const LOOK_UP_PATIENCE: Duration = Duration::from_secs(2);

pub struct Endpoint {
    pub model: Model,
    client: Client,
}

#[derive(Serialize)]
struct Request<'a> {
    model: &'a str,
    messages: Vec<Message<'a>>,
    response_format: ResponseFormat<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    store: Option<bool>,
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
        let examples =
            prompt.examples.iter().flat_map(|(asked, said)| [("user", asked), ("assistant", said)]);
        let messages = [("system", &prompt.instructions)]
            .into_iter()
            .chain(examples)
            .chain([("user", &prompt.data)]);
        let request = Request {
            model: &self.model.name,
            messages: messages.map(|(role, content)| Message { role, content }).collect(),
            response_format: ResponseFormat::JsonSchema {
                name: "scenario",
                strict: true,
                schema: &prompt.form,
            },
            store: may_store(&self.model.url).then_some(false),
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
            // A good reply ends with `stop`, `eos` or some other word, as the service pleases.
            Some("length" | "content_filter") => Err(Trouble::CutOff),
            _ => choice.message.content.ok_or(Trouble::Malformed),
        }
    }

    /// Where Ollama sends this model's requests, if not to its own machine. A cloud model says so in
    /// its name, unless it has been copied under another.
    pub async fn passes_to(&self) -> Option<String> {
        #[derive(Deserialize)]
        struct Shown {
            remote_host: String,
        }
        let Model { url, name, .. } = &self.model;
        let tag = name.rsplit_once(':').map(|(_, tag)| tag.to_lowercase()).unwrap_or_default();
        if tag == "cloud" || tag.ends_with("-cloud") {
            return Some(OLLAMA_CLOUD.into());
        }
        let show = url
            .join("/api/show")
            .ok()
            .filter(|_| is_local(url) || url.port() == Some(OLLAMA_PORT))?;
        let asking = self.client.post(show).json(&json!({"model": name})).timeout(LOOK_UP_PATIENCE);
        let body = body_of(asking.send().await.ok()?).await.ok()?;
        Some(serde_json::from_slice::<Shown>(&body).ok()?.remote_host)
            .filter(|host| !host.is_empty())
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

/// OpenAI may keep a request unless told not to. Other services refuse a field that they do not know.
fn may_store(url: &Url) -> bool {
    url.domain().is_some_and(|host| host == "api.openai.com" || host.ends_with(".api.openai.com"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_openai_is_told_not_to_store() {
        let hosts = ["api.openai.com", "eu.api.openai.com", "api.mistral.ai", "localhost:11434"];
        let told = hosts.map(|host| may_store(&format!("https://{host}/v1").parse().unwrap()));
        assert_eq!(told, [true, true, false, false]);
    }
}
