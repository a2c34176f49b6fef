//! The flags that set STUN and TURN servers.

use anyhow::{Result, ensure};
use clap::Args;
use clap::builder::{FalseyValueParser, NonEmptyStringValueParser};
use parlor_server::Relays;
use url::Url;

#[derive(Args)]
#[command(next_help_heading = "Voice across networks (none is built in)")]
pub struct VoiceFlags {
    /// STUN servers, such as stun:stun.example.org:3478
    #[arg(long, env = "PARLOR_STUN", value_name = "URL", value_delimiter = ',')]
    #[arg(value_parser = |text: &str| ice_url(text, "stun"))]
    stun: Vec<String>,

    /// TURN servers, such as turn:turn.example.org:3478
    #[arg(
        long,
        env = "PARLOR_TURN",
        value_name = "URL",
        value_delimiter = ',',
        requires = "turn_secret"
    )]
    #[arg(value_parser = |text: &str| ice_url(text, "turn"))]
    turn: Vec<String>,

    /// Their shared secret; the variable keeps it out of the process list
    #[arg(long, env = "PARLOR_TURN_SECRET", value_name = "SECRET", hide_env_values = true)]
    #[arg(requires = "turn", value_parser = NonEmptyStringValueParser::new())]
    turn_secret: Option<String>,

    /// Send all voice through TURN, so that players do not learn each other's addresses
    #[arg(long, env = "PARLOR_TURN_ONLY", value_parser = FalseyValueParser::new())]
    turn_only: bool,
}

impl VoiceFlags {
    pub fn relays(self) -> Result<Relays> {
        ensure!(!self.turn_only || !self.turn.is_empty(), "--turn-only needs --turn");
        let secret = self.turn_secret.unwrap_or_default();
        Ok(Relays { stun: self.stun, turn: self.turn, secret, relay_only: self.turn_only })
    }
}

/// A browser throws on a malformed one, which would end voice for everyone.
fn ice_url(text: &str, scheme: &str) -> Result<String> {
    let text = text.trim();
    let (named, rest) = text.split_once(':').unwrap_or_default();
    let transports = ["?transport=udp", "?transport=tcp"].iter().filter(|_| scheme == "turn");
    let address = transports.fold(rest, |rest, transport| rest.trim_end_matches(transport));
    let is_address =
        !address.contains(['/', '@', '?', '#']) && Url::parse(&format!("http://{address}")).is_ok();
    ensure!(
        is_address && (named == scheme || named.strip_suffix('s') == Some(scheme)),
        "it must look like {scheme}:HOST:PORT"
    );
    Ok(text.to_owned())
}
