//! `parlor serve`.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use clap::builder::FalseyValueParser;
use directories::ProjectDirs;
use parlor_engine::Seed;
use parlor_server::{Options, Server};
use parlor_store::sqlite::SqliteStore;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tokio::net::TcpListener;
use tracing_subscriber::EnvFilter;
use url::Url;

use crate::{client, model, packs, push, voice};

#[derive(Args)]
pub struct Flags {
    /// Address and port to listen on
    #[arg(long, env = "PARLOR_LISTEN", value_name = "ADDR", default_value = "0.0.0.0:8080")]
    listen: String,

    /// SQLite file to keep everything in [default: parlor.db in your data folder]
    #[arg(long, env = "PARLOR_DATABASE", value_name = "FILE")]
    database: Option<PathBuf>,

    /// Address to put in invitations, such as https://games.example.org
    #[arg(long, env = "PARLOR_PUBLIC_URL", value_name = "URL", value_parser = public_url)]
    public_url: Option<Url>,

    /// How long a bot pauses before a move; at 0, bots never wait
    #[arg(long, env = "PARLOR_BOT_DELAY", value_name = "MS")]
    #[arg(default_value_t = Options::BOT_DELAY.as_millis() as u32)]
    bot_delay: u32,

    /// Do not limit how often clients may ask for things, as for a load test
    #[arg(long, env = "PARLOR_NO_RATE_LIMITS", value_parser = FalseyValueParser::new())]
    no_rate_limits: bool,

    /// Folder of JSON packs to add to the Scenarios library
    #[arg(long, env = "PARLOR_PACKS", value_name = "DIR")]
    packs: Option<PathBuf>,

    #[command(flatten)]
    voice: voice::VoiceFlags,

    #[command(flatten)]
    push: push::PushFlags,

    #[command(flatten)]
    model: model::ModelFlags,
}

fn public_url(text: &str) -> Result<Url> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let url = url.context("it must start with http:// or https://")?;
    ensure!(url.path() == "/", "Parlor needs a host name of its own, not a path under one");
    Ok(url)
}

#[tokio::main]
pub async fn run(flags: Flags) -> Result<()> {
    tracing_subscriber::fmt()
        .with_env_filter(EnvFilter::try_from_env("PARLOR_LOG").unwrap_or_else(|_| "warn".into()))
        .with_ansi(io::stderr().is_terminal())
        .with_writer(io::stderr)
        .init();

    let (library, model) = (packs::load(flags.packs.as_deref())?, flags.model.model()?);
    let relays = flags.voice.relays()?;
    let listener = TcpListener::bind(&flags.listen).await.with_context(|| {
        format!("cannot listen on {} (choose another with --listen)", flags.listen)
    })?;
    let database = flags.database.map_or_else(default_database, Ok)?;
    ensure!(
        !database.to_string_lossy().contains("://"),
        "--database takes the path of a SQLite file"
    );
    let store = SqliteStore::open(&database)
        .with_context(|| format!("cannot use the database {}", database.display()))?;

    let options = Options {
        public_url: flags.public_url,
        bot_delay: Duration::from_millis(flags.bot_delay.into()),
        rate_limits: !flags.no_rate_limits,
        library,
        model,
        relays,
        push: flags.push.push(),
        fixed_seed: debug_seed(),
        ..Options::default()
    };
    let stop = stop_signal()?;
    let server =
        Server::start(listener, Arc::new(store), parlor_games::catalog(), client::asset, options)?;
    // Nobody may be reading, which is no reason to stop the game.
    let _ = io::stdout().write_all(welcome(&server, &database)?.as_bytes());
    stop.await;
    server.stop().await;
    Ok(())
}

/// The browser tests fix the deal. A release build cannot be told to.
fn debug_seed() -> Option<Seed> {
    let number = std::env::var("PARLOR_DEBUG_SEED").ok().filter(|_| cfg!(debug_assertions))?;
    Some(Seed::numbered(number.parse().ok()?, 0))
}

fn default_database() -> Result<PathBuf> {
    let folders = ProjectDirs::from("", "", "parlor");
    Ok(folders
        .context("there is no home folder; name a file with --database")?
        .data_local_dir()
        .join("parlor.db"))
}

fn welcome(server: &Server, database: &Path) -> Result<String> {
    let reach = server.reach();
    // A scanner wants dark on light, whatever the terminal's own colours are.
    let (paper, plain) =
        if io::stdout().is_terminal() { ("\x1b[30;107m", "\x1b[0m") } else { ("", "") };
    let code = QrCode::new(&reach.origin)?.render::<Dense1x2>().build();
    let code: String = code.lines().map(|row| format!("  {paper}{row}{plain}\n")).collect();
    let advice = match reach.shared {
        true => "Open that address, or scan the code with a phone.",
        false => "Only this computer can open that address.",
    };
    Ok(format!(
        "Parlor is open at {}\n\n{code}\n{advice}\nListening on {}. Games are saved in {}.\nPress Ctrl+C to stop.\n",
        reach.origin,
        server.listening(),
        database.display(),
    ))
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
