//! Processes to test, each of which is ended when it is dropped.

mod cluster;
mod load;
mod nginx;
mod output;
mod running;
mod socket;
mod tls;

use std::net::TcpListener;
use std::path::Path;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

pub use cluster::Cluster;
pub use load::Load;
pub use nginx::Nginx;
pub use output::Output;
pub use running::{Running, body_of};
pub use socket::Socket;
pub use tls::{certificates, client_at, trusting};

pub const SECRET: &str = "correct horse battery";
/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub fn parlor(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
    command.args(arguments);
    command
}

pub fn serve(database: impl AsRef<Path>) -> Command {
    let mut command = parlor(&["serve"]);
    command.env("PARLOR_LISTEN", "127.0.0.1:0").env("PARLOR_DATABASE", database.as_ref());
    command
}

/// A server that takes any load, and shows its metrics.
pub fn serve_load(database: impl AsRef<Path>, address: &str) -> Command {
    let mut command = serve(database);
    command
        .env("PARLOR_LISTEN", address)
        .env("PARLOR_ADMIN_SECRET", SECRET)
        .arg("--no-rate-limits");
    command
}

pub fn printed(mut command: Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

pub fn complaint(mut command: Command) -> String {
    let output = command.output().unwrap();
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

#[track_caller]
pub fn eventually(mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < PATIENCE, "it never came true");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// One from below the ports that the system hands out, so it stays free while a server restarts.
pub fn free_address() -> String {
    static TRIED: AtomicU32 = AtomicU32::new(0);
    loop {
        let offset = std::process::id() % 100 * 100 + TRIED.fetch_add(1, Ordering::Relaxed);
        let address = format!("127.0.0.1:{}", 20_000 + offset % 10_000);
        if TcpListener::bind(&address).is_ok() {
            return address;
        }
    }
}

pub struct Process(pub Child);

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        Self(command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}")))
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Waits for every thread, since on a busy machine some run on well after the signal is sent.
    pub fn freeze(&self) {
        self.signal("STOP");
        eventually(|| {
            std::fs::read_dir(format!("/proc/{}/task", self.0.id())).unwrap().all(|thread| {
                let status =
                    thread.and_then(|one| std::fs::read_to_string(one.path().join("status")));
                status.is_ok_and(|status| status.contains("State:\tT"))
            })
        });
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}
