//! The flags for a server that gets its own certificate.

use std::net::SocketAddr;

use anyhow::{Result, bail, ensure};
use clap::Args;
use parlor_server::Domain;
use tokio::net::TcpListener;
use url::{Host, Url};

use crate::listener;

const LETS_ENCRYPT: &str = "https://acme-v02.api.letsencrypt.org/directory";
const HTTP_PORT: u16 = 80;

#[derive(Args)]
#[command(next_help_heading = "With a domain of your own")]
pub struct DomainFlags {
    /// Serves HTTPS at this name, with a certificate that it gets and renews; this agrees to the authority's terms
    #[arg(long, env = "PARLOR_DOMAIN", value_name = "NAME", value_parser = name)]
    #[arg(conflicts_with = "tls_cert")]
    domain: Option<String>,

    /// The certificate authority [default: Let's Encrypt]
    #[arg(long, env = "PARLOR_ACME_DIRECTORY", value_name = "URL", requires = "domain")]
    acme_directory: Option<Url>,

    /// Where plain HTTP is sent on to HTTPS [default: port 80 of --listen's address]
    #[arg(long, env = "PARLOR_HTTP_LISTEN", value_name = "ADDR", requires = "domain")]
    http_listen: Option<String>,
}

impl DomainFlags {
    pub fn domain(&self) -> Option<Domain> {
        let usual = || LETS_ENCRYPT.parse().expect("that is a URL");
        let directory = self.acme_directory.clone().unwrap_or_else(usual);
        Some(Domain { name: self.domain.clone()?, directory })
    }

    /// Nothing depends on it, so a port that is taken does not stop the start.
    pub fn listen_for_http(&self, beside: SocketAddr) -> Option<TcpListener> {
        self.domain.as_ref()?;
        let usual = || SocketAddr::new(beside.ip(), HTTP_PORT).to_string();
        let address = self.http_listen.clone().unwrap_or_else(usual);
        let warn = |error: &_| {
            tracing::warn!(%error, "cannot listen on {address}, so http:// links will not work");
        };
        listener::bind(&address).inspect_err(warn).ok()
    }
}

/// Takes a name as people paste it: in any case or script, and perhaps as a link.
fn name(typed: &str) -> Result<String> {
    let bare = typed.trim().split_once("://").map_or(typed.trim(), |(_, rest)| rest);
    let Ok(Host::Domain(name)) = Host::parse(bare.trim_end_matches('/').trim_end_matches('.'))
    else {
        bail!("it must be a name alone, such as games.example.org");
    };
    ensure!(!name.contains(['*', ',']), "it must be one name, such as games.example.org");
    Ok(name)
}
