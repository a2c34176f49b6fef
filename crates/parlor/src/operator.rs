//! The flags for watching over a server.

use std::num::NonZeroU32;
use std::time::Duration;

use anyhow::{Result, anyhow};
use clap::Args;
use clap::builder::FalseyValueParser;
use parlor_server::AdminSecret;

use crate::logging::LogFlags;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Args)]
#[command(next_help_heading = "Watching over it")]
pub struct OperatorFlags {
    /// Turns on /admin and /metrics; the variable keeps it out of the process list
    #[arg(long, env = "PARLOR_ADMIN_SECRET", value_name = "SECRET", hide_env_values = true)]
    admin_secret: Option<String>,

    /// Lets anyone read /metrics
    #[arg(long, env = "PARLOR_PUBLIC_METRICS", value_parser = FalseyValueParser::new())]
    pub public_metrics: bool,

    /// Deletes finished matches after this many days [default: never]
    #[arg(long, env = "PARLOR_KEEP_MATCHES", value_name = "DAYS")]
    keep_matches: Option<NonZeroU32>,

    #[command(flatten)]
    pub log: LogFlags,
}

impl OperatorFlags {
    /// It is checked here, because clap's own errors would print it.
    pub fn admin_secret(&self) -> Result<Option<AdminSecret>> {
        let secret = self.admin_secret.as_deref().filter(|secret| !secret.is_empty());
        secret
            .map(str::parse)
            .transpose()
            .map_err(|cause| anyhow!("--admin-secret will not do: {cause}"))
    }

    pub fn keep_matches(&self) -> Option<Duration> {
        self.keep_matches.map(|days| DAY * days.get())
    }
}
