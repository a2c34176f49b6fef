//! What the server prints for whoever started it.

use std::io::{self, IsTerminal, Write};

use anstream::AutoStream;
use parlor_protocol::{Carrier, Sharing};
use parlor_server::Server;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tokio::sync::watch::Receiver;

use crate::database::Database;

/// Nobody may be reading, which is no reason to stop the game.
pub fn print(text: &str) {
    let _ = AutoStream::always(io::stdout()).write_all(text.as_bytes());
}

pub fn at_start(server: &Server, database: &Database, operator_link: Option<&str>) -> String {
    let reach = server.reach();
    let advice = match reach.shared {
        true => "Open that address, or scan the code with a phone.",
        false if server.listening().ip().is_unspecified() => {
            "Only this computer can open that address. In a container, give the one that phones use to --public-url."
        }
        false => "Only this computer can open that address.",
    };
    let operator = match operator_link {
        Some(link) => format!(
            "Your own page, to invite someone far away (keep it private; it works once):\n  {link}"
        ),
        None => "For your own page, run `parlor operator-link`.".into(),
    };
    let node = server.node_address().map(|at| format!("Other nodes reach this one at {at}.\n"));
    format!(
        "Parlor is open at {}\n\n{}\n{advice}\n{operator}\nListening on {}. Games are saved in {database}.\n{}Press Ctrl+C to stop.\n",
        reach.origin,
        qr_code(&reach.origin),
        server.listening(),
        node.unwrap_or_default(),
    )
}

/// Says what comes of sharing, for as long as the server runs.
pub async fn follow_sharing(mut state: Receiver<Sharing>) {
    let mut last_said = String::new();
    while state.changed().await.is_ok() {
        let news = of_sharing(&state.borrow_and_update());
        if let Some(news) = news.filter(|news| *news != last_said) {
            print(&format!("\n{news}\n"));
            last_said = news;
        }
    }
}

fn of_sharing(state: &Sharing) -> Option<String> {
    Some(match state {
        Sharing::Off => "Parlor is no longer shared.".into(),
        Sharing::Starting { .. } => return None,
        Sharing::NeedsProgram { command } => format!(
            "Sharing needs Cloudflare's free program. Run this in another terminal, and Parlor will carry on:\n  {command}"
        ),
        Sharing::Open { trouble: Some(trouble), .. } | Sharing::Failing { trouble, .. } => {
            format!("Sharing is not working. {trouble}")
        }
        Sharing::Open { carrier, origin, trouble: None } => {
            let terms = match carrier {
                Carrier::Tailscale => {
                    "Tailscale carries the traffic, and cannot read it. This address lasts."
                }
                Carrier::Cloudflare => {
                    "Cloudflare carries the traffic, and can read it. The address is new each time that you share."
                }
            };
            format!("Parlor is shared at {origin}\n\n{}\n{terms}", qr_code(origin))
        }
    })
}

fn qr_code(link: &str) -> String {
    // A scanner wants dark on light, whatever the terminal's own colours are.
    let (paper, plain) =
        if io::stdout().is_terminal() { ("\x1b[30;107m", "\x1b[0m") } else { ("", "") };
    let code = QrCode::new(link).map(|code| code.render::<Dense1x2>().build()).unwrap_or_default();
    code.lines().map(|row| format!("  {paper}{row}{plain}\n")).collect()
}
