//! `--share`, against a stand-in for each tunnel's program.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::Stdio;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::rig::*;

const STAND_IN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/binary/rig/tunnel.sh");

/// A home folder, whose programs are the only ones that Parlor can find.
struct Computer(TempDir);

impl Computer {
    fn with(programs: &[&str], fault: &str) -> Self {
        let computer = Self(certificates());
        fs::create_dir_all(computer.0.path().join(".local/bin")).unwrap();
        programs.iter().for_each(|program| computer.install(program));
        computer.write("address", &free_address());
        computer.write("fault", fault);
        computer
    }

    fn install(&self, program: &str) {
        symlink(STAND_IN, self.0.path().join(".local/bin").join(program)).unwrap();
    }

    fn write(&self, file: &str, text: &str) {
        fs::write(self.0.path().join(file), text).unwrap();
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.0.path().join(file)).unwrap_or_default()
    }

    fn start(&self, flags: &[&str]) -> Running {
        let mut command = serve("parlor.db");
        command.current_dir(&self.0).args(flags).stderr(Stdio::null());
        command.envs([("HOME", self.0.path()), ("PATH", Path::new("/nowhere"))]);
        command.envs([("SSL_CERT_FILE", "fullchain.pem"), ("PARLOR_ADMIN_SECRET", SECRET)]);
        Running::start(command)
    }

    /// The ids of those of the stand-in's processes that are running.
    fn tunnels(&self) -> Vec<String> {
        let is_alive = |id: &&str| {
            fs::read_to_string(format!("/proc/{id}/stat")).is_ok_and(|stat| !stat.contains(") Z"))
        };
        self.read("started").lines().filter(is_alive).map(Into::into).collect()
    }
}

fn invited_to(server: &Running) -> Value {
    server.call("GET /api/address", "", &Value::Null).1["origin"].take()
}

#[tokio::test]
async fn visitors_through_either_tunnel_can_play_and_are_neither_local_nor_one_another() {
    for program in ["cloudflared", "tailscale"] {
        let computer = Computer::with(&[program], "");
        let server = computer.start(&["--share", "--trusted-proxy", "127.0.0.0/8"]);
        let link = server.output.after("Parlor is shared at");
        assert_eq!(link, format!("https://{}", computer.read("address")));
        assert_eq!(invited_to(&server), link);
        assert!(!computer.read("environment").contains(SECRET));

        let [guesser, guest] = [2, 3].map(|host| client_at(host, computer.0.path()));
        let named = guest.post(format!("{link}/api/profile")).json(&json!({"name": "Far"}));
        let named = named.header("origin", &link).send().await.unwrap();
        let cookie = named.headers()["set-cookie"].to_str().unwrap();
        assert!(cookie.contains("Secure"));
        let post = async |path: &str| {
            let request = guest.post(format!("{link}/api/{path}")).header("cookie", cookie);
            request.json(&json!({"game": "uno"})).send().await.unwrap().status()
        };
        assert_eq!(post("tables").await, 403);

        for disguise in 0.. {
            let guess = guesser.get(format!("{link}/api/tables/333333"));
            let guess = guess.header("x-forwarded-for", format!("192.0.2.{disguise}"));
            assert!(disguise < 100, "a forged header hides the guesser");
            if guess.send().await.unwrap().status() == 429 {
                break;
            }
        }
        let code = server.create(&server.cookie(), "uno");
        assert_eq!(post(&format!("tables/{code}/seats")).await, 200);
        assert_eq!(post("tables").await, 200);
    }
}

#[test]
fn the_program_is_waited_for_started_again_and_never_left_running() {
    let computer = Computer::with(&[], "");
    let server = computer.start(&["--share"]);
    assert!(server.output.after("curl ").ends_with("chmod +x ~/.local/bin/cloudflared"));
    computer.install("cloudflared");
    let first = server.output.after("Parlor is shared at");
    server.output.after("Cloudflare carries the traffic");

    computer.write("address", &free_address());
    printed({
        let mut kill = std::process::Command::new("sh");
        kill.args(["-c", &format!("kill -KILL {}", computer.tunnels()[0])]);
        kill
    });
    let second = server.output.after("Parlor is shared at");
    assert!(second != first && invited_to(&server) == second);
    assert_eq!(computer.tunnels().len(), 1);
    server.process.signal("KILL");
    eventually(|| computer.tunnels().is_empty());

    drop(server);
    let server = computer.start(&["--share"]);
    server.output.after("Parlor is shared at");
    server.terminate();
    eventually(|| computer.tunnels().is_empty());
}

#[test]
fn tailscale_is_chosen_where_its_funnel_works() {
    for (fault, carrier) in
        [("", "Tailscale"), ("no-funnel", "Cloudflare"), ("denied", "Cloudflare")]
    {
        let computer = Computer::with(&["cloudflared", "tailscale"], fault);
        let server = computer.start(&["--share"]);
        server.output.after("carries the traffic");
        assert!(server.output.all().contains(&format!("{carrier} carries")), "{fault}");
    }
}

#[test]
fn a_link_that_does_not_work_is_explained_and_never_handed_out() {
    for (fault, cause) in [("offline", "no such host"), ("no-sockets", "(WebSockets) do not")] {
        let computer = Computer::with(&["cloudflared"], fault);
        let server = computer.start(&["--share"]);
        assert!(server.output.after("Sharing is not working.").contains(cause));
        assert_eq!(invited_to(&server), server.url());
    }
    let mut command = serve("parlor.db");
    command.args(["--share", "--public-url", "https://games.example.org"]);
    assert!(complaint(command).contains("no public address"));
}
