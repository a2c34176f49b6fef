//! Which model there is: the one that the flags name, or else the one from the operator's page.

use std::fmt;
use std::time::{Duration, Instant};

use parlor_engine::Refusal;
use parlor_store::Timestamp;
use parlor_table::storage;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use ts_rs::TS;
use url::Url;

use super::prompt::Prompt;
use super::trouble::Trouble;
use crate::bodies::ModelInfo;
use crate::{Service, stored};

/// For a model that is connected from the page.
const USUAL_TIMEOUT: Duration = Duration::from_secs(120);
/// What the budget of requests is for.
const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const MAX_FIELD_BYTES: usize = 4096;
const MAX_NAME_BYTES: usize = 200;

const NOT_HTTP: Refusal =
    Refusal::new("bad_model.url", "The model's address must start with http:// or https://.");
const HAS_SECRETS: Refusal = Refusal::new(
    "bad_model.login",
    "Players are shown the model's address, so it cannot hold a login or a query. Give the key by itself.",
);
const BAD_NAME: Refusal =
    Refusal::new("bad_model.name", "The model needs its name, of up to 200 characters.");
const BAD_KEY: Refusal =
    Refusal::new("bad_model.key", "That is not a key. Copy it again, with nothing around it.");
const FROM_FLAGS: Refusal = Refusal::new(
    "bad_model.flags",
    "This model was set by --model-url when Parlor started. Change it there.",
);
const NO_MODEL: Refusal = Refusal::new("no_model.server", "No model is connected.");

/// A model that the operator has set.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Model {
    /// What `/chat/completions` is added to. Players are shown it.
    pub url: Url,
    /// The model's name at that endpoint.
    pub name: String,
    /// Sent as a bearer token.
    pub key: Option<String>,
    /// How long one request may take.
    pub timeout: Duration,
    /// Whether it writes whole scenarios, which takes a large model. Otherwise it fills in outlines.
    pub writes_freely: bool,
}

/// Leaves the key out.
impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Model").field("name", &self.name).finish_non_exhaustive()
    }
}

/// What is stored.
#[derive(Serialize, Deserialize)]
struct Record {
    /// The address that contexts' editors have agreed to.
    agreed: Url,
    /// Unless it is the flags' model, or has been disconnected.
    connected: Option<Model>,
}

#[derive(Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(export, export_to = "protocol/")]
pub struct NewModel {
    pub address: String,
    pub name: String,
    /// Left out, the key stays if the address does. Empty, there is none.
    #[ts(optional)]
    pub key: Option<String>,
    #[serde(default)]
    pub writes_freely: bool,
}

/// It never holds the key.
#[derive(Serialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/")]
pub struct ModelPage {
    pub model: Option<ModelInfo>,
    pub has_key: bool,
    pub writes_freely: bool,
    /// If so, the page cannot change it.
    pub from_flags: bool,
    /// In the last 24 hours.
    pub requests: u32,
    pub budget: u32,
}

#[derive(Serialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/")]
pub struct ModelTest {
    pub seconds: f64,
    /// What went wrong, if anything did.
    pub trouble: Option<String>,
    /// A name for that sentence.
    pub trouble_kind: Option<String>,
}

impl Model {
    /// Reads an address. The refusal does not repeat it, since it might hold a key.
    pub fn read_url(typed: &str) -> Result<Url, Refusal> {
        let url = Url::parse(typed.trim()).ok().filter(|_| typed.len() <= MAX_FIELD_BYTES);
        let url = url.filter(|url| matches!(url.scheme(), "http" | "https")).ok_or(NOT_HTTP)?;
        HAS_SECRETS.when(
            !url.username().is_empty() || url.password().is_some() || url.query().is_some(),
        )?;
        Ok(url)
    }
}

impl Service {
    /// Call it at start-up. Consent that was given for another address does not carry over to the flags'.
    pub async fn adopt_model_of_flags(&self) -> Result<(), Refusal> {
        let Some(Model { url, .. }) = &self.writer.of_flags else { return Ok(()) };
        let agreed = self.record().await?.map(|record| record.agreed);
        if agreed.as_ref() == Some(url) {
            return Ok(());
        }
        // With none on record, any consent is from 0.1.0, which had only the flags.
        self.set(Record { agreed: url.clone(), connected: None }, agreed.is_some()).await
    }

    pub(crate) async fn model(&self) -> Result<Option<Model>, Refusal> {
        match &self.writer.of_flags {
            Some(model) => Ok(Some(model.clone())),
            None => Ok(self.record().await?.and_then(|record| record.connected)),
        }
    }

    pub(crate) async fn describe_model(&self) -> Result<Option<ModelInfo>, Refusal> {
        let Some(model) = self.model().await? else { return Ok(None) };
        let passes_to = self.passes_to(&model).await;
        Ok(Some(ModelInfo { name: model.name, address: model.url.into(), passes_to }))
    }

    pub(crate) async fn model_page(&self) -> Result<ModelPage, Refusal> {
        let model = self.model().await?;
        Ok(ModelPage {
            model: self.describe_model().await?,
            has_key: model.as_ref().is_some_and(|model| model.key.is_some()),
            writes_freely: model.is_some_and(|model| model.writes_freely),
            from_flags: self.writer.of_flags.is_some(),
            requests: self.requests_today().await?,
            budget: self.writer.budget,
        })
    }

    pub(crate) async fn connect_model(&self, new: NewModel) -> Result<(), Refusal> {
        FROM_FLAGS.when(self.writer.of_flags.is_some())?;
        let (url, name) = (Model::read_url(&new.address)?, new.name.trim().to_owned());
        BAD_NAME.unless(
            (1..=MAX_NAME_BYTES).contains(&name.len()) && !name.contains(char::is_control),
        )?;
        let same = self.record().await?.filter(|record| record.agreed == url);
        let (is_same_address, earlier) = (same.is_some(), same.and_then(|record| record.connected));
        let key =
            new.key.map(|key| key.trim().to_owned()).or_else(|| earlier.as_ref()?.key.clone());
        let key = key.filter(|key| !key.is_empty());
        let is_a_key = |key: &String| {
            key.len() <= MAX_FIELD_BYTES && key.bytes().all(|byte| byte.is_ascii_graphic())
        };
        BAD_KEY.unless(key.iter().all(is_a_key))?;
        let model = Model {
            url: url.clone(),
            name,
            key,
            timeout: USUAL_TIMEOUT,
            writes_freely: new.writes_freely,
        };
        // Under another name, the same address may pass requests on to a cloud.
        let is_renamed = earlier.is_none_or(|earlier| earlier.name != model.name);
        let goes_elsewhere =
            !is_same_address || is_renamed && self.passes_to(&model).await.is_some();
        self.set(Record { agreed: url, connected: Some(model) }, goes_elsewhere).await
    }

    pub(crate) async fn disconnect_model(&self) -> Result<(), Refusal> {
        FROM_FLAGS.when(self.writer.of_flags.is_some())?;
        let Some(record) = self.record().await? else { return Ok(()) };
        self.set(Record { connected: None, ..record }, false).await
    }

    /// It sends nobody's context.
    pub(crate) async fn test_model(&self) -> Result<ModelTest, Refusal> {
        let (model, prompt, began) =
            (self.model().await?.ok_or(NO_MODEL)?, Prompt::test(), Instant::now());
        let reply =
            self.complete(&model, &prompt).await.and_then(|reply| prompt.form.read(&reply, ""));
        let (trouble, trouble_kind) =
            reply.err().map(|trouble| (trouble.sentence().to_owned(), trouble.kind())).unzip();
        Ok(ModelTest { seconds: began.elapsed().as_secs_f64(), trouble, trouble_kind })
    }

    /// Makes a request, within the server's budget. One that never reached the model is not counted.
    pub(super) async fn complete(&self, model: &Model, prompt: &Prompt) -> Result<String, Trouble> {
        if self.requests_today().await.or(Err(Trouble::NotStored))? >= self.writer.budget {
            return Err(Trouble::OverBudget);
        }
        let reply = self.writer.endpoint(model)?.complete(prompt).await;
        if reply != Err(Trouble::Unreachable) {
            let noting = self.store.models().note_request(Timestamp::now().less(DAY));
            noting.await.or(Err(Trouble::NotStored))?;
        }
        reply
    }

    async fn requests_today(&self) -> Result<u32, Refusal> {
        self.store
            .models()
            .requests_since(Timestamp::now().less(DAY))
            .await
            .map_err(storage::unavailable)
    }

    async fn passes_to(&self, model: &Model) -> Option<String> {
        self.writer.endpoint(model).ok()?.passes_to().await
    }

    async fn record(&self) -> Result<Option<Record>, Refusal> {
        self.store
            .models()
            .current()
            .await
            .map_err(storage::unavailable)?
            .as_ref()
            .map(stored)
            .transpose()
    }

    async fn set(&self, record: Record, withdraw_consent: bool) -> Result<(), Refusal> {
        self.store.models().set(json!(record), withdraw_consent).await.map_err(storage::unavailable)
    }
}
