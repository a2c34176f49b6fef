//! The server's log, on standard error.

use std::io::{self, IsTerminal};

use clap::{Args, ValueEnum};
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

#[derive(Args)]
pub struct LogFlags {
    /// What to log: error, warn, or info for each table's events too
    #[arg(long, env = "PARLOR_LOG", value_name = "LEVEL", default_value = "warn")]
    log: Level,

    /// How to write each line
    #[arg(long, env = "PARLOR_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    log_format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
}

impl LogFlags {
    pub fn start(&self) {
        // Libraries log whole requests and messages at their lower levels, with cookies and cards.
        let filter =
            Targets::new().with_target("parlor", self.log).with_default(self.log.min(Level::WARN));
        // A log on a full disk must not stop the game.
        let lines =
            tracing_subscriber::fmt::layer().with_writer(io::stderr).log_internal_errors(false);
        let lines = match self.log_format {
            Format::Text => lines.with_ansi(io::stderr().is_terminal()).boxed(),
            Format::Json => lines.json().flatten_event(true).boxed(),
        };
        tracing_subscriber::registry().with(lines).with(filter).init();

        std::panic::set_hook(Box::new(|panic| {
            // A message that was put together at run time may hold a hand.
            let said = panic.payload().downcast_ref::<&'static str>();
            tracing::error!(at = panic.location().map(ToString::to_string), said, "a panic");
        }));
    }
}
