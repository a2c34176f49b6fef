//! Sharing a server that is at home, through someone else's tunnel.

mod carrier;
mod check;
mod health;
mod program;

use std::net::SocketAddr;
use std::time::Duration;

use parlor_protocol::{Carrier, Sharing};
use parlor_table::entropy;
use tokio::sync::watch;
use tokio::time::{Instant, sleep, timeout};
use url::Url;

use carrier::Installed;
use health::{Health, Verdict};
use program::Program;

pub use check::CHECK_PATH;

const LOOK_FOR_PROGRAMS_EVERY: Duration = Duration::from_secs(2);
/// cloudflared gives its own request 15 seconds.
const PATIENCE_FOR_LINK: Duration = Duration::from_secs(30);
const FIRST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

/// Whether the operator wants the server shared, and what has come of that.
pub struct Sharer {
    wanted: watch::Sender<bool>,
    state: watch::Sender<Sharing>,
    /// What this server says to whoever checks the link, so that it knows its own answer.
    pub mark: String,
}

impl Sharer {
    pub fn new() -> Self {
        let mark = hex::encode(entropy::bytes::<16>());
        Self { wanted: watch::Sender::new(false), state: watch::Sender::new(Sharing::Off), mark }
    }

    /// Asking for what has been asked for already changes nothing, so two taps cost no new address.
    pub fn want(&self, wanted: bool) {
        if self.wanted.send_if_modified(|was| std::mem::replace(was, wanted) != wanted) {
            self.state.send_replace(match wanted {
                true => Sharing::Starting { carrier: None },
                false => Sharing::Off,
            });
        }
    }

    pub fn state(&self) -> watch::Receiver<Sharing> {
        self.state.subscribe()
    }

    /// What the public link starts with, once it has answered.
    pub fn origin(&self) -> Option<String> {
        match &*self.state.borrow() {
            Sharing::Open { origin, .. } => Some(origin.clone()),
            _ => None,
        }
    }

    /// Runs `share` each time that the operator asks, and drops it when they stop.
    pub async fn whenever_wanted<F: Future>(&self, share: impl Fn() -> F) {
        let mut wanted = self.wanted.subscribe();
        while wanted.wait_for(|wanted| *wanted).await.is_ok() {
            tokio::select! {
                biased;
                _ = wanted.changed() => {}
                _ = share() => self.want(false),
            }
        }
    }

    /// Keeps a tunnel open to `local`. Dropping this ends the tunnel's program.
    pub async fn keep_open(&self, local: SocketAddr) {
        let (mut pause, mut proven) = (FIRST_PAUSE, None);
        loop {
            // A failure must not move people from an address that lasts to one that does not.
            let choices = match &proven {
                Some(installed) => vec![Installed::clone(installed)],
                None => carrier::installed().await,
            };
            if choices.is_empty() {
                self.show(Sharing::NeedsProgram { command: carrier::install_command() });
                sleep(LOOK_FOR_PROGRAMS_EVERY).await;
                continue;
            }
            let began = Instant::now();
            for installed in choices {
                let trouble = self.run(&installed, local).await;
                // The next carrier may work, and then only this says why the first did not.
                tracing::warn!(event = "sharing_failed", "{trouble}");
                let has_worked = self.origin().is_some();
                self.show(Sharing::Failing { carrier: installed.carrier, trouble });
                if has_worked {
                    proven = Some(installed);
                    break;
                }
            }
            if began.elapsed() > LONGEST_PAUSE {
                pause = FIRST_PAUSE;
            }
            sleep(pause).await;
            pause = LONGEST_PAUSE.min(2 * pause);
        }
    }

    /// Runs a tunnel's program for as long as it is of use, and returns what went wrong.
    async fn run(&self, installed: &Installed, local: SocketAddr) -> String {
        let (carrier, name) = (installed.carrier, installed.name());
        // Trouble stays on show through the next attempt, or nobody would have time to read it.
        if !matches!(*self.state.borrow(), Sharing::Failing { .. }) {
            self.show(Sharing::Starting { carrier: Some(carrier) });
        }
        let mut program = match Program::start(&installed.path, &installed.arguments(local)) {
            Ok(program) => program,
            Err(error) => return format!("{name} cannot be started ({error})."),
        };
        let announced = program.find(|line| installed.link_in(line));
        let link = match timeout(PATIENCE_FOR_LINK, announced).await {
            Ok(Some(link)) => link,
            Ok(None) => return format!("{name} could not open a link. {}", program.last_words()),
            Err(_) => return format!("{name} has given no link. {}", program.last_words()),
        };
        self.show(Sharing::Starting { carrier: Some(carrier) });
        tokio::select! {
            // Its last words may now quote a visitor's address, with a secret in it.
            _ = program.find(|_| None::<()>) => format!("{name} has stopped, so Parlor is starting it again."),
            trouble = self.watch(carrier, &link) => trouble,
        }
    }

    /// Checks a link again and again, until it is lost for good.
    async fn watch(&self, carrier: Carrier, link: &Url) -> String {
        let (mut health, origin) =
            (Health::new(Instant::now()), link.origin().ascii_serialization());
        sleep(check::wait_for_name(link)).await;
        loop {
            let result = check::check(link, &self.mark).await;
            match health.judge(result, Instant::now()) {
                Verdict::TooSoon => {}
                Verdict::Open(fault) => {
                    let trouble = fault.map(|fault| fault.to_string());
                    self.show(Sharing::Open { carrier, origin: origin.clone(), trouble });
                }
                Verdict::NeverOpened(fault) => {
                    self.show(Sharing::Failing { carrier, trouble: fault.to_string() });
                }
                Verdict::Lost => {
                    return "The link does not answer, so Parlor is getting another.".into();
                }
            }
            sleep(health.pause()).await;
        }
    }

    fn show(&self, state: Sharing) {
        // The operator may have just stopped it, from another thread.
        self.state.send_if_modified(|shown| {
            let is_news = *shown != state && *shown != Sharing::Off;
            if is_news {
                *shown = state;
            }
            is_news
        });
    }
}
