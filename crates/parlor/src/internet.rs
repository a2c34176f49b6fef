//! The flags for a server that anyone can reach.

use std::net::IpAddr;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use clap::builder::{FalseyValueParser, RangedU64ValueParser};
use ipnet::IpNet;
use parlor_server::{Ceilings, Certificate};

const HIGHEST_CEILING: u64 = 10_000_000;

#[derive(Args)]
#[command(next_help_heading = "On the internet")]
pub struct InternetFlags {
    /// Serves HTTPS with this PEM certificate chain, which is read again every ten minutes
    #[arg(long, env = "PARLOR_TLS_CERT", value_name = "FILE", requires = "tls_key")]
    tls_cert: Option<PathBuf>,

    /// Its PEM private key
    #[arg(long, env = "PARLOR_TLS_KEY", value_name = "FILE", requires = "tls_cert")]
    tls_key: Option<PathBuf>,

    /// Lets anyone who reaches it create tables and teams, with no invitation
    #[arg(long, env = "PARLOR_OPEN", value_parser = FalseyValueParser::new())]
    pub open: bool,

    /// Addresses or networks of the proxies whose X-Forwarded-For and -Proto are believed
    #[arg(long, env = "PARLOR_TRUSTED_PROXY", value_name = "ADDR", value_delimiter = ',')]
    #[arg(value_parser = network)]
    pub trusted_proxy: Vec<IpNet>,

    /// How many tables may be in use before new ones are refused
    #[arg(long, env = "PARLOR_MAX_TABLES", value_name = "N", value_parser = ceiling())]
    #[arg(default_value_t = Ceilings::default().tables)]
    max_tables: usize,

    /// How many sockets may be open before newcomers are refused [default: 20000, if the system allows]
    #[arg(long, env = "PARLOR_MAX_CONNECTIONS", value_name = "N", value_parser = ceiling())]
    max_connections: Option<usize>,
}

impl InternetFlags {
    pub fn certificate(&self) -> Result<Option<Certificate>> {
        let files = self.tls_cert.clone().zip(self.tls_key.clone());
        files
            .map(|(chain, key)| Certificate::read(chain, key))
            .transpose()
            .context("cannot serve HTTPS")
    }

    pub fn ceilings(&self) -> Result<Ceilings> {
        let (files, usual) =
            (raise_file_limit(), Ceilings { tables: self.max_tables, ..Ceilings::default() });
        let Some(connections) = self.max_connections else { return Ok(usual.within(files)) };
        let asked = Ceilings { connections, ..usual };
        ensure!(
            asked.files_needed() <= files,
            "--max-connections {connections} needs {} open files, and the system allows {files} \
             (raise it with `ulimit -n`, or LimitNOFILE under systemd)",
            asked.files_needed()
        );
        Ok(asked)
    }
}

/// Lets this process open as many files as the system will, and says how many that is.
pub fn raise_file_limit() -> usize {
    let files = rlimit::increase_nofile_limit(u64::MAX).ok();
    files.and_then(|files| files.try_into().ok()).unwrap_or(usize::MAX)
}

fn ceiling() -> RangedU64ValueParser<usize> {
    (1..=HIGHEST_CEILING).into()
}

fn network(text: &str) -> Result<IpNet> {
    let text = text.trim();
    let network = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    network.ok().context("it must be an address such as 127.0.0.1, or a network such as 10.0.0.0/8")
}
