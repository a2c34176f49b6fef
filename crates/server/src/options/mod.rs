//! All that the operator sets.

mod admin_secret;
mod assets;
mod ceilings;
mod certificate;
mod timings;

use std::net::IpAddr;
use std::time::Duration;

use ipnet::IpNet;
use parlor_engine::Seed;
use parlor_games::scenarios::Library;
use parlor_scenarios::writing::{Model, USUAL_BUDGET};
use parlor_table::{Config, Relays};
use url::Url;

pub use admin_secret::AdminSecret;
pub use assets::{Asset, Assets};
pub use ceilings::Ceilings;
pub use certificate::{Certificate, CertificateError};
pub use timings::Timings;

/// How a server behaves.
#[derive(Clone, Debug)]
pub struct Options {
    /// The address that invitations carry, where the server cannot work it out.
    pub public_url: Option<Url>,
    /// The host, and perhaps port, at which other nodes reach this one, where it cannot work that out.
    pub node_address: Option<String>,
    /// A bot's pause before an ordinary move. At zero, bots never wait for anything.
    pub bot_delay: Duration,
    /// Whether to limit how often clients may ask for things, and how many tables each may have.
    pub rate_limits: bool,
    /// How much it takes on before it tells newcomers that it is full.
    pub ceilings: Ceilings,
    /// With this it speaks HTTPS, and not plain HTTP.
    pub certificate: Option<Certificate>,
    /// Likewise, with a certificate that it gets for itself.
    pub domain: Option<Domain>,
    /// Whether anyone who reaches it may create tables and teams.
    pub open: bool,
    /// Whether it is on someone's own desktop, where the operator's page may stop it.
    pub on_desktop: bool,
    /// The proxies whose word on a client's address and scheme is believed.
    pub trusted_proxies: Vec<IpNet>,
    /// What opens the dashboard and the metrics. Without it there is no dashboard.
    pub admin_secret: Option<AdminSecret>,
    /// Whether anyone may read the metrics.
    pub public_metrics: bool,
    /// How long finished matches are kept, if not for good.
    pub keep_matches: Option<Duration>,
    /// The content of Scenarios.
    pub library: Library,
    /// A model to write more of it, in place of any from the operator's page.
    pub model: Option<Model>,
    /// The most requests to a model in 24 hours.
    pub model_budget: u32,
    /// The servers that help voice calls through.
    pub relays: Relays,
    /// Web Push, if the operator has turned it on.
    pub push: Option<Push>,
    /// How long the server waits for things.
    pub timings: Timings,
    /// Whether it is for trying a game out. It then has the page `/dev`, and is never shared.
    pub dev: bool,
    /// For tests: deals every match from this seed, and not from a fresh one.
    pub fixed_seed: Option<Seed>,
}

impl Options {
    /// The default for [`bot_delay`](Self::bot_delay).
    pub const BOT_DELAY: Duration = Duration::from_millis(900);

    pub(crate) fn for_tables(&self) -> Config {
        Config {
            bot_delay: self.bot_delay,
            quotas: self.rate_limits,
            relays: self.relays.clone(),
            timings: self.timings.table,
            fixed_seed: self.fixed_seed,
        }
    }

    pub(crate) fn speaks_https(&self) -> bool {
        self.certificate.is_some() || self.domain.is_some()
    }

    /// Whether it could use a tunnel. One with an HTTPS address of its own needs none.
    pub fn may_share(&self) -> bool {
        !self.dev
            && self.domain.is_none()
            && self.public_url.as_ref().is_none_or(|url| url.scheme() != "https")
    }

    pub(crate) fn trusts(&self, proxy: IpAddr) -> bool {
        self.trusted_proxies.iter().any(|named| named.contains(&proxy.to_canonical()))
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            public_url: None,
            node_address: None,
            bot_delay: Self::BOT_DELAY,
            rate_limits: true,
            ceilings: Ceilings::default(),
            certificate: None,
            domain: None,
            open: false,
            on_desktop: false,
            trusted_proxies: Vec::new(),
            admin_secret: None,
            public_metrics: false,
            keep_matches: None,
            library: Library::built_in(),
            model: None,
            model_budget: USUAL_BUDGET,
            relays: Relays::default(),
            push: None,
            timings: Timings::default(),
            dev: false,
            fixed_seed: None,
        }
    }
}

/// How the operator has set Web Push up.
#[derive(Clone, Debug)]
pub struct Push {
    /// A `mailto:` or `https:` address at which a push service can reach the operator.
    pub contact: Url,
    /// Origins to accept beside the browsers' own push services.
    pub hosts: Vec<Url>,
}

/// A name to get a certificate for, and from whom.
#[derive(Clone, Debug)]
pub struct Domain {
    /// Such as `games.example.org`.
    pub name: String,
    /// The authority's ACME directory.
    pub directory: Url,
}
