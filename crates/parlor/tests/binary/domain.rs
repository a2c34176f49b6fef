//! `--domain`, against Pebble, which is Let's Encrypt's server for tests.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use reqwest::redirect::Policy;
use reqwest::tls::TlsInfo;
use reqwest::{Client, Response};
use serde_json::json;
use tempfile::TempDir;

use crate::rig::*;

const NAME: &str = "games.example.org";

/// An authority with a DNS of its own, and the address at which it looks for the domain's port 443.
struct Pebble {
    folder: TempDir,
    directory: String,
    management: String,
    dns_management: String,
    https: String,
    http: String,
    log: Output,
    _processes: [Process; 2],
}

impl Pebble {
    fn start(certificate_seconds: u32) -> Self {
        let folder = certificates();
        let [acme, management, dns, dns_management, https, http] = [(); 6].map(|()| free_address());
        let config = json!({"pebble": {
            "listenAddress": acme,
            "managementListenAddress": management,
            "certificate": "fullchain.pem",
            "privateKey": "privkey.pem",
            "tlsPort": https.split_once(':').unwrap().1.parse::<u16>().unwrap(),
            "certificateValidityPeriod": certificate_seconds,
        }});
        std::fs::write(folder.path().join("pebble.json"), config.to_string()).unwrap();

        let mut names = Command::new("pebble-challtestsrv");
        names.args(["-dns01", &dns, "-management", &dns_management]).stdout(Stdio::null());
        names.args(["-http01=", "-https01=", "-tlsalpn01=", "-defaultIPv4=", "-defaultIPv6="]);
        let mut pebble = Command::new("pebble");
        pebble
            .args(["-config", "pebble.json", "-dnsserver", &dns])
            .current_dir(&folder)
            .stderr(Stdio::null());
        pebble.envs([("PEBBLE_VA_NOSLEEP", "1"), ("PEBBLE_WFE_NONCEREJECT", "0")]);
        let mut processes = [&mut names, pebble.stdout(Stdio::piped())].map(Process::spawn);
        let log = Output::of(processes[1].0.stdout.take().unwrap());
        eventually(|| {
            [&acme, &management, &dns_management].iter().all(|at| TcpStream::connect(at).is_ok())
        });
        let directory = format!("https://{acme}/dir");
        Self {
            folder,
            directory,
            management,
            dns_management,
            https,
            http,
            log,
            _processes: processes,
        }
    }

    async fn point_name_at(&self, address: &str) {
        let client = client_at(1, self.folder.path());
        for command in ["clear-a", "add-a"] {
            let request = client.post(format!("http://{}/{command}", self.dns_management));
            request.json(&json!({"host": NAME, "addresses": [address]})).send().await.unwrap();
        }
    }

    /// A server, and its log.
    fn serve(&self, directory: &str) -> (Running, Output) {
        let mut command = serve("parlor.db");
        command
            .current_dir(&self.folder)
            .env("SSL_CERT_FILE", "fullchain.pem")
            .stderr(Stdio::piped());
        command.args(["--domain", "https://Games.Example.org/", "--acme-directory", directory]);
        command.args(["--listen", &self.https, "--http-listen", &self.http, "--log", "info"]);
        let mut server = Running::start(command);
        let log = Output::of(server.process.0.stderr.take().unwrap());
        (server, log)
    }

    /// One that trusts what Pebble issues, and nothing else.
    async fn browser(&self) -> Client {
        let root =
            client_at(1, self.folder.path()).get(format!("https://{}/roots/0", self.management));
        let root = root.send().await.unwrap().bytes().await.unwrap();
        let browser = trusting(&root).resolve(NAME, "127.0.0.1:0".parse().unwrap());
        browser.tls_info(true).redirect(Policy::none()).build().unwrap()
    }

    fn url(&self, path: &str) -> String {
        format!("https://{}{path}", self.https.replace("127.0.0.1", NAME))
    }

    async fn served_certificate(&self) -> Vec<u8> {
        let page = self.browser().await.get(self.url("/")).send().await.unwrap();
        page.extensions().get::<TlsInfo>().unwrap().peer_certificate().unwrap().to_vec()
    }

    async fn over_http(&self, path: &str) -> Response {
        self.browser().await.get(format!("http://{}{path}", self.http)).send().await.unwrap()
    }

    fn orders(&self) -> usize {
        self.log.all().matches("Added order").count()
    }
}

#[tokio::test]
async fn it_gets_a_certificate_keeps_it_and_sends_http_on() {
    let pebble = Pebble::start(90 * 86_400);
    pebble.point_name_at("127.0.0.1").await;
    let (server, log) = pebble.serve(&pebble.directory);
    assert!(server.welcome.starts_with("Parlor is open at https://games.example.org\n"));
    log.after("certificate_issued");
    let first = pebble.served_certificate().await;
    let moved = pebble.over_http("/join/K7M4XP?from=chat").await;
    assert_eq!(moved.headers()["location"], "https://games.example.org/join/K7M4XP?from=chat");

    // Not even loopback is the operator's network here.
    let browser = pebble.browser().await;
    let named = browser
        .post(pebble.url("/api/profile"))
        .json(&json!({"name": "Ana"}))
        .send()
        .await
        .unwrap();
    let create =
        browser.post(pebble.url("/api/tables")).header("cookie", &named.headers()["set-cookie"]);
    assert_eq!(create.json(&json!({"game": "uno"})).send().await.unwrap().status(), 403);

    drop(server);
    let _server = pebble.serve(&pebble.directory);
    assert_eq!(pebble.served_certificate().await, first);
    assert_eq!(pebble.orders(), 1);
}

#[tokio::test]
async fn it_renews_one_with_no_restart() {
    let pebble = Pebble::start(6);
    pebble.point_name_at("127.0.0.1").await;
    let (_server, log) = pebble.serve(&pebble.directory);
    let served = async || {
        log.after("certificate_issued");
        // One this short may have expired by the time that a slow machine looks.
        let any = Client::builder().no_proxy().tls_danger_accept_invalid_certs(true).tls_info(true);
        let page =
            any.build().unwrap().get(format!("https://{}", pebble.https)).send().await.unwrap();
        page.extensions().get::<TlsInfo>().unwrap().peer_certificate().unwrap().to_vec()
    };
    assert_ne!(served().await, served().await);
}

#[tokio::test]
async fn each_fault_gets_its_cure_and_no_number_of_restarts_gets_the_name_barred() {
    let pebble = Pebble::start(86_400);
    let trouble = |cure: &str| {
        let (server, log) = pebble.serve(&pebble.directory);
        let said = log.after("ERROR");
        assert!(said.contains(cure), "{said}");
        (server, said)
    };
    let (server, said) = trouble("games.example.org is not in the DNS. Add an A record");
    assert!(said.contains("The next try is in 2 min."), "{said}");
    assert!(pebble.over_http("/").await.text().await.unwrap().contains("Add an A record"));
    drop(server);

    pebble.point_name_at("127.0.0.2").await;
    trouble("Port 443 of games.example.org cannot be reached");

    let mut other = serve("other.db");
    other.current_dir(&pebble.folder).args([
        "--tls-cert",
        "fullchain.pem",
        "--tls-key",
        "privkey.pem",
    ]);
    other.args(["--listen", &pebble.https.replace("127.0.0.1", "127.0.0.2")]);
    let _other = Running::start(other);
    for _ in 0..4 {
        trouble("leads to some other server");
    }
    assert_eq!(pebble.orders(), 4);
}

/// Pebble has no rate limits, so this answers as Let's Encrypt does when it has had enough.
fn exhausted_authority(refusals: Arc<AtomicUsize>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let origin = format!("http://{}", listener.local_addr().unwrap());
    let directory = json!({"newNonce": origin, "newAccount": origin, "newOrder": origin});
    let problem = json!({"type": "urn:ietf:params:acme:error:rateLimited", "detail": "too many"});
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let mut lines =
                BufReader::new(stream.try_clone().unwrap()).lines().map_while(Result::ok);
            let is_post = lines.next().unwrap().starts_with("POST");
            refusals.fetch_add(is_post.into(), Ordering::Relaxed);
            let (status, body) = if is_post { (429, &problem) } else { (200, &directory) };
            let head = "Replay-Nonce: 1\r\nRetry-After: 10800\r\nConnection: close";
            let _ = write!(stream, "HTTP/1.1 {status} X\r\n{head}\r\n\r\n{body}");
            let _ = stream.shutdown(std::net::Shutdown::Write);
            lines.for_each(drop);
        }
    });
    origin
}

#[test]
fn a_rate_limit_is_waited_out_even_across_restarts() {
    let (pebble, refusals) = (Pebble::start(86_400), Arc::new(AtomicUsize::new(0)));
    let directory = exhausted_authority(refusals.clone());
    for _ in 0..2 {
        let (_server, log) = pebble.serve(&directory);
        let said = log.after("ERROR");
        assert!(said.contains("Leave Parlor running") && said.contains("is in 180 min."), "{said}");
    }
    assert_eq!(refusals.load(Ordering::Relaxed), 1);
}
