//! `parlor serve`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use clap::builder::FalseyValueParser;
use parlor_engine::{Catalog, Seed};
use parlor_server::{Ceilings, Options, Server, Timings};
use parlor_store::StoreError;
use url::Url;

use crate::database::{Database, DatabaseFlag};
use crate::desktop::{self, Launch};
use crate::domain::DomainFlags;
use crate::internet::InternetFlags;
use crate::operator::OperatorFlags;
use crate::operator_link::{self, Origins};
use crate::runtime::{self, Pacing};
use crate::{client, dev, listener, model, packs, push, signals, voice, welcome};

#[derive(Args)]
pub struct Flags {
    /// Address and port to listen on [default: 0.0.0.0:8080, or [::]:443 with --domain]
    #[arg(long, env = "PARLOR_LISTEN", value_name = "ADDR")]
    listen: Option<String>,

    /// Open a public link for people far away, through Tailscale or Cloudflare
    #[arg(long, env = "PARLOR_SHARE", value_parser = FalseyValueParser::new())]
    share: bool,

    /// Try a game out: every seat side by side, on loopback, with a temporary database
    #[arg(long, conflicts_with_all = ["share", "domain", "public_url"])]
    dev: bool,

    /// Do not open the browser at the start
    #[arg(long, env = "PARLOR_NO_BROWSER", value_parser = FalseyValueParser::new())]
    no_browser: bool,

    #[command(flatten)]
    database: DatabaseFlag,

    /// In a cluster, where the other nodes reach this one [default: its listening address]
    #[arg(long, env = "PARLOR_NODE_ADDRESS", value_name = "HOST[:PORT]", value_parser = node_address)]
    node_address: Option<String>,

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
    domain: DomainFlags,

    #[command(flatten)]
    internet: InternetFlags,

    #[command(flatten)]
    operator: OperatorFlags,

    #[command(flatten)]
    voice: voice::VoiceFlags,

    #[command(flatten)]
    push: push::PushFlags,

    #[command(flatten)]
    model: model::ModelFlags,
}

pub fn public_url(text: &str) -> Result<Url> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let url = url.context("it must start with http:// or https://")?;
    ensure!(url.path() == "/", "Parlor needs a host name of its own, not a path under one");
    Ok(url)
}

fn node_address(text: &str) -> Result<String> {
    let url = Url::parse(&format!("node://{text}")).ok();
    let is_plain = url.is_some_and(|url| url.has_host() && !text.contains(['/', '@', '?', '#']));
    ensure!(is_plain && !text.ends_with(':'), "it must be a host, such as 10.0.0.5 or node1:8080");
    Ok(text.to_owned())
}

pub fn run(flags: Flags, catalog: Catalog) -> Result<()> {
    let pacing = Pacing::default();
    runtime::build(pacing.clone())?.block_on(serve(flags, catalog, pacing))
}

async fn serve(flags: Flags, catalog: Catalog, pacing: Pacing) -> Result<()> {
    flags.operator.log.start();
    let (launch, domain) = (Launch::detect(), flags.domain.domain());
    let bot_delay = Duration::from_millis(flags.bot_delay.into());
    let opens_browser = launch.on_desktop && !flags.no_browser;
    if flags.dev {
        return dev::serve(catalog, flags.listen, bot_delay, opens_browser).await;
    }
    let of_domain = domain.as_ref().map(|domain| public_url(&format!("https://{}", domain.name)));
    let options = Options {
        public_url: flags.public_url.or(of_domain.transpose()?),
        domain,
        open: flags.internet.open,
        on_desktop: launch.on_desktop,
        node_address: flags.node_address,
        bot_delay,
        rate_limits: !flags.no_rate_limits,
        ceilings: flags.internet.ceilings()?,
        certificate: flags.internet.certificate()?,
        trusted_proxies: flags.internet.trusted_proxy,
        admin_secret: flags.operator.admin_secret()?,
        public_metrics: flags.operator.public_metrics,
        keep_matches: flags.operator.keep_matches(),
        library: packs::load(flags.packs.as_deref())?,
        model_budget: flags.model.model_budget,
        model: flags.model.model()?,
        relays: flags.voice.relays()?,
        push: flags.push.push(),
        timings: Timings::default(),
        dev: false,
        fixed_seed: debug_seed(),
    };
    ensure!(
        !flags.share || options.may_share(),
        "--share is for a Parlor with no public address, so leave out --domain and --public-url"
    );
    let usual = listener::usual_addresses(options.domain.is_some(), launch.is_by_a_person());
    let listener = listener::bind_any(&flags.listen.map_or(usual, |address| vec![address]))?;
    let database = flags.database.read()?;
    ensure!(
        matches!(database, Database::File(_)) || !flags.share && options.domain.is_none(),
        "--domain and --share are for a single server on SQLite; a cluster's load balancer holds its certificate"
    );
    let store = match database.open().await {
        // A second double click brings up the Parlor that is running.
        Err(error) if opens_browser && error.downcast_ref() == Some(&StoreError::InUse) => {
            let link = operator_link::make_for_other(&database, |origins| origins.own).await;
            link.iter().for_each(|link| desktop::open_browser(link));
            return Err(error);
        }
        store => store?,
    };
    pacing.follow(&store);

    let (stop, Ceilings { tables, connections }) = (signals::stop()?, options.ceilings);
    let server = Server::start(listener, store.clone(), catalog, client::ASSETS, options).await?;
    tracing::info!(
        event = "server_started",
        version = env!("CARGO_PKG_VERSION"),
        listening = %server.listening(),
        max_tables = tables,
        max_connections = connections,
    );
    if let Some(listener) = flags.domain.listen_for_http(server.listening()) {
        server.redirect_from(listener);
    }
    let origins = Origins::publish(&server, &*store).await;
    let link_at = async |origin, is_wanted: bool| match is_wanted {
        true => operator_link::make(&*store, origin).await.ok(),
        false => None,
    };
    let printed = link_at(&origins.shared, launch.in_terminal).await;
    welcome::print(&welcome::at_start(&server, &database, printed.as_deref()));
    if let Some(link) = link_at(&origins.own, opens_browser).await {
        desktop::open_browser(&format!("{link}/home"));
    }
    tokio::spawn(welcome::follow_sharing(server.sharing()));
    if flags.share {
        server.share();
    }

    tokio::select! {
        () = stop => {}
        () = server.asked_to_stop() => {}
    }
    server.stop().await;
    tracing::info!(event = "server_stopped");
    Ok(())
}

/// The browser tests fix the deal. A release build cannot be told to.
fn debug_seed() -> Option<Seed> {
    let number = std::env::var("PARLOR_DEBUG_SEED").ok().filter(|_| cfg!(debug_assertions))?;
    Some(Seed::numbered(number.parse().ok()?, 0))
}
