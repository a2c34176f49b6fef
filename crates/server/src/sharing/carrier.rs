//! What is particular to each tunnel's program: finding it, its flags, and what it prints.

use std::env::consts::{ARCH, OS};
use std::env::{self, home_dir};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use parlor_protocol::Carrier;
use serde_json::Value;
use tokio::process::Command;
use tokio::time::timeout;
use url::Url;

const PATIENCE_FOR_STATUS: Duration = Duration::from_secs(5);
const DOWNLOADS: &str = "https://github.com/cloudflare/cloudflared/releases/latest/download";

/// A program that is ready to use.
#[derive(Clone)]
pub struct Installed {
    pub carrier: Carrier,
    pub path: PathBuf,
}

/// The better first.
pub async fn installed() -> Vec<Installed> {
    let mut found = Vec::new();
    if let Some(path) = find("tailscale")
        && has_funnel(&path).await
    {
        found.push(Installed { carrier: Carrier::Tailscale, path });
    }
    found.extend(find("cloudflared").map(|path| Installed { carrier: Carrier::Cloudflare, path }));
    found
}

/// It needs no administrator on Linux or macOS, and puts the program where [`find`] looks.
pub fn install_command() -> String {
    let processor = match ARCH {
        "x86_64" => "amd64",
        "aarch64" => "arm64",
        "x86" => "386",
        other => other,
    };
    match OS {
        "windows" => "winget install --id Cloudflare.cloudflared".into(),
        "macos" => format!(
            "mkdir -p ~/.local/bin && curl -fL {DOWNLOADS}/cloudflared-darwin-{processor}.tgz | tar -xz -C ~/.local/bin"
        ),
        _ => format!(
            "curl -fL --create-dirs -o ~/.local/bin/cloudflared {DOWNLOADS}/cloudflared-linux-{processor} && chmod +x ~/.local/bin/cloudflared"
        ),
    }
}

impl Installed {
    pub fn name(&self) -> &'static str {
        match self.carrier {
            Carrier::Tailscale => "Tailscale",
            Carrier::Cloudflare => "cloudflared",
        }
    }

    pub fn arguments(&self, local: SocketAddr) -> Vec<String> {
        let target = format!("http://{local}");
        let no_file = if cfg!(windows) { "NUL" } else { "/dev/null" };
        let flags: &[&str] = match self.carrier {
            // Without --bg, the Funnel ends with the program.
            Carrier::Tailscale => &["funnel"],
            // Someone's own config file would take its place. Older versions try only UDP unless told.
            Carrier::Cloudflare => {
                &["tunnel", "--config", no_file, "--no-autoupdate", "--protocol", "auto", "--url"]
            }
        };
        flags.iter().map(|&flag| flag.into()).chain([target]).collect()
    }

    /// Each prints its link alone on a line, and cloudflared draws a box round it. Other lines name
    /// terms of use and the like.
    pub fn link_in(&self, line: &str) -> Option<Url> {
        let alone = match self.carrier {
            Carrier::Tailscale => line,
            Carrier::Cloudflare => line.split('|').nth(1)?,
        };
        Url::parse(alone.trim()).ok().filter(|link| link.scheme() == "https" && link.path() == "/")
    }
}

/// A program that was installed a moment ago is not on this process's `PATH`, and a double click may
/// have given it a short one.
fn find(program: &str) -> Option<PathBuf> {
    let usual: &[&str] = match OS {
        "macos" => {
            &["/opt/homebrew/bin", "/usr/local/bin", "/Applications/Tailscale.app/Contents/MacOS"]
        }
        "windows" => &[
            r"C:\Program Files\Tailscale",
            r"C:\Program Files\cloudflared",
            r"C:\Program Files (x86)\cloudflared",
        ],
        _ => &[],
    };
    let own = if cfg!(windows) { r"AppData\Local\Microsoft\WinGet\Links" } else { ".local/bin" };
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = env::split_paths(&path)
        .chain(usual.iter().map(PathBuf::from))
        .chain(home_dir().map(|home| home.join(own)));
    which::which_in_global(program, Some(env::join_paths(folders).ok()?)).ok()?.next()
}

/// Where Funnel is not set up, `tailscale funnel` would wait for someone to do that.
async fn has_funnel(tailscale: &Path) -> bool {
    let mut status = Command::new(tailscale);
    status.args(["status", "--json", "--peers=false"]).stdin(Stdio::null()).kill_on_drop(true);
    let Ok(Ok(output)) = timeout(PATIENCE_FOR_STATUS, status.output()).await else { return false };
    let status: Value = serde_json::from_slice(&output.stdout).unwrap_or_default();
    let has = |capability| status["Self"]["CapMap"].get(capability).is_some();
    status["BackendState"] == "Running" && has("funnel") && has("https")
}
