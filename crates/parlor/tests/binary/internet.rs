//! HTTPS, from Parlor itself and from real nginx.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::rig::*;

fn play_over_https(address: &str, certificates: &Path) {
    let mut load = parlor(&["load", &format!("https://{address}")]);
    load.args(["--tables", "2", "--seconds", "2", "--pace", "50"]);
    load.env("SSL_CERT_FILE", certificates.join("fullchain.pem"));
    let report = printed(load);
    assert!(report.contains("0 tables dropped") && !report.contains("(0 moves"), "{report}");
}

#[test]
fn tables_play_over_parlors_own_https() {
    let folder = certificates();
    let mut command = serve("parlor.db");
    command.current_dir(&folder).args(["--tls-cert", "fullchain.pem", "--tls-key", "privkey.pem"]);
    let server = Running::start(command);
    assert!(server.welcome.starts_with("Parlor is open at https://"), "{}", server.welcome);
    play_over_https(server.address(), folder.path());
}

#[tokio::test]
async fn behind_nginx_tables_play_and_its_word_is_taken_only_if_it_is_named() {
    for (proxy, is_named) in [("127.0.0.1", true), ("192.0.2.0/24", false)] {
        let folder = certificates();
        let mut command = serve(folder.path().join("parlor.db"));
        command.args(["--trusted-proxy", proxy, "--admin-secret", SECRET, "--open"]);
        let server = Running::start(command);
        let nginx = Nginx::before(&[server.address()], folder.path().to_str());
        play_over_https(&nginx.address, folder.path());

        let [guesser, operator] = [2, 3].map(|host| client_at(host, folder.path()));
        let url = |path| format!("https://{}/api/{path}", nginx.address);
        for disguise in 0.. {
            let guess = guesser.get(url("admin")).bearer_auth("a wrong guess");
            let guess = guess.header("x-forwarded-for", format!("192.0.2.{disguise}"));
            assert!(disguise < 100, "a forged header hides the guesser");
            if guess.send().await.unwrap().status() == 429 {
                break;
            }
        }
        let dashboard = operator.get(url("admin")).bearer_auth(SECRET).send().await.unwrap();
        assert_eq!(dashboard.status(), if is_named { 200 } else { 429 });

        let named =
            operator.post(url("profile")).json(&json!({"name": "Ana"})).send().await.unwrap();
        assert_eq!(named.headers()["set-cookie"].to_str().unwrap().contains("Secure"), is_named);
    }
}

#[test]
fn a_bad_certificate_or_flag_stops_the_start_with_the_cause() {
    let (folder, other) = (certificates(), certificates());
    fs::copy(other.path().join("privkey.pem"), folder.path().join("other.pem")).unwrap();
    let tls = |chain, key| vec!["--tls-cert", chain, "--tls-key", key];
    for (flags, cause) in [
        (tls("missing.pem", "privkey.pem"), "missing.pem: No such file"),
        (tls("privkey.pem", "fullchain.pem"), "privkey.pem: it holds no certificate"),
        (tls("fullchain.pem", "fullchain.pem"), "it holds no unencrypted private key"),
        (tls("fullchain.pem", "other.pem"), "other.pem: it is not the key of fullchain.pem"),
        (vec!["--tls-cert", "fullchain.pem"], "--tls-key"),
        (vec!["--trusted-proxy", "nginx"], "it must be an address"),
        (vec!["--admin-secret", "hunter2"], "at least 12 characters"),
        (vec!["--domain", "192.0.2.1"], "a name alone"),
        (vec!["--domain", "*.example.org"], "one name"),
        (
            vec!["--domain", "example.org", "--database", "postgres://127.0.0.1:1/x"],
            "single server",
        ),
        (vec!["--max-tables", "0"], "--max-tables"),
        (vec!["--keep-matches", "0"], "--keep-matches"),
        (vec!["--log", "loud"], "--log"),
    ] {
        let mut command = serve("parlor.db");
        command.current_dir(&folder).args(flags);
        let said = complaint(command);
        assert!(said.contains(cause) && !said.contains("hunter2"), "{said}");
    }
    assert!(!folder.path().join("parlor.db").exists());
}
