//! The flags that turn Web Push on.

use anyhow::{Context, Result, ensure};
use clap::Args;
use parlor_server::Push;
use url::Url;

#[derive(Args)]
#[command(next_help_heading = "Notifications (off by default)")]
pub struct PushFlags {
    /// Turns Web Push on: where push services can reach you, such as mailto:you@example.org
    #[arg(long, env = "PARLOR_PUSH_CONTACT", value_name = "URL", value_parser = contact)]
    push_contact: Option<Url>,

    /// Hosts to accept beside the browsers' own push services
    #[arg(long, env = "PARLOR_PUSH_HOST", value_name = "HOST", value_delimiter = ',')]
    #[arg(requires = "push_contact", value_parser = host)]
    push_host: Vec<Url>,
}

impl PushFlags {
    pub fn push(self) -> Option<Push> {
        Some(Push { contact: self.push_contact?, hosts: self.push_host })
    }
}

fn contact(text: &str) -> Result<Url> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "mailto" | "https"));
    let url = url.context("it must start with mailto: or https://")?;
    let mail_host =
        || url.path().rsplit_once('@').map(|(_, host)| host).filter(|_| !text.contains([' ', '<']));
    let host = url.host_str().or_else(mail_host).unwrap_or_default().to_lowercase();
    let is_public = host
        .trim_end_matches('.')
        .rsplit_once('.')
        .is_some_and(|(_, end)| !["localhost", "local", "invalid"].contains(&end));
    ensure!(
        is_public,
        "it must be at a public domain, such as mailto:you@example.org, or Apple refuses every push"
    );
    Ok(url)
}

fn host(text: &str) -> Result<Url> {
    let scheme = if text.contains("://") { "" } else { "https://" };
    let url = Url::parse(&format!("{scheme}{}", text.trim())).ok();
    url.filter(|url| matches!(url.scheme(), "http" | "https") && url.path() == "/")
        .context("it must be a host, such as push.example.org, with no path")
}
