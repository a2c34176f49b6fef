//! The flags that set a model to write scenarios.

use std::num::NonZeroU32;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Args;
use clap::builder::FalseyValueParser;
use parlor_server::{Model, USUAL_BUDGET};

#[derive(Args)]
#[command(next_help_heading = "Writing scenarios with a model (off by default)")]
pub struct ModelFlags {
    /// Base URL of an OpenAI-compatible API, such as http://localhost:11434/v1
    #[arg(
        long,
        env = "PARLOR_MODEL_URL",
        value_name = "URL",
        requires = "model_name",
        hide_env_values = true
    )]
    model_url: Option<String>,

    /// The model's name there
    #[arg(long, env = "PARLOR_MODEL_NAME", value_name = "NAME", requires = "model_url")]
    model_name: Option<String>,

    /// Its API key, if it needs one; the variable keeps it out of the process list
    #[arg(long, env = "PARLOR_MODEL_KEY", value_name = "KEY", hide_env_values = true)]
    model_key: Option<String>,

    /// How long one request may take
    #[arg(long, env = "PARLOR_MODEL_TIMEOUT", value_name = "SECONDS", default_value = "120")]
    model_timeout: NonZeroU32,

    /// Have it write whole scenarios, which takes a large model, and not fill in outlines
    #[arg(long, env = "PARLOR_MODEL_WRITES_FREELY", value_parser = FalseyValueParser::new())]
    model_writes_freely: bool,

    /// The most requests to a model in 24 hours, for everyone together
    #[arg(long, env = "PARLOR_MODEL_BUDGET", value_name = "REQUESTS", default_value_t = USUAL_BUDGET)]
    pub model_budget: u32,
}

impl ModelFlags {
    /// The URL is checked here, because clap's own errors would print it with any key in it.
    pub fn model(self) -> Result<Option<Model>> {
        let Some((url, name)) = self.model_url.zip(self.model_name) else { return Ok(None) };
        let url = Model::read_url(&url).context("--model-url will not do")?;
        let key = self.model_key.map(|key| key.trim().to_owned()).filter(|key| !key.is_empty());
        let timeout = Duration::from_secs(self.model_timeout.get().into());
        Ok(Some(Model { url, name, key, timeout, writes_freely: self.model_writes_freely }))
    }
}
