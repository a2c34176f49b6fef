//! HTTPS, and the headers that keep a browser safe.

use std::fs;
use std::path::Path;

use parlor_server::{Certificate, Options, Timings};
use reqwest::{Client, Method};
use serde_json::json;

use crate::rig::*;

/// Writes a new certificate and key, and returns a client that trusts only that one.
fn issue(folder: &Path) -> Client {
    let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    fs::write(folder.join("chain.pem"), made.cert.pem()).unwrap();
    fs::write(folder.join("key.pem"), made.signing_key.serialize_pem()).unwrap();
    let trusted = reqwest::Certificate::from_der(made.cert.der()).unwrap();
    Client::builder()
        .no_proxy()
        .tls_certs_only([trusted])
        .pool_max_idle_per_host(0)
        .build()
        .unwrap()
}

#[tokio::test]
async fn a_renewed_certificate_is_taken_up_and_a_broken_one_is_not() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, first) = (folder.path(), issue(folder.path()));
    let options = Options {
        certificate: Certificate::read(folder.join("chain.pem"), folder.join("key.pem")).ok(),
        ..timed(Timings { sweep: SOON, ..Timings::default() })
    };
    let parlor = Parlor::start(parlor_games::catalog(), options).await;
    let url = format!("https://{}/api/profile", parlor.server.listening());

    let named = first.post(&url).json(&json!({"name": "Ana"})).send().await.unwrap();
    assert!(named.headers()["set-cookie"].to_str().unwrap().contains("Secure"));
    assert!(named.headers().contains_key("strict-transport-security"));

    fs::write(folder.join("key.pem"), "half of a renewal").unwrap();
    tokio::time::sleep(5 * SOON).await;
    first.get(&url).send().await.unwrap();

    let second = issue(folder);
    eventually(async || second.get(&url).send().await.is_ok()).await;
    first.get(&url).send().await.unwrap_err();
}

#[tokio::test]
async fn every_answer_carries_the_security_headers_that_it_needs() {
    let parlor = Parlor::plain().await;
    for path in ["/", "/api/profile", "/api/nothing"] {
        let request = parlor.request(&Person::default(), Method::GET, path);
        // Only a proxy that the operator has named may say so.
        let request =
            request.header("x-forwarded-proto", "https").header("host", "a; script-src *");
        let response = request.send().await.unwrap();
        let headers = response.headers();
        if path.starts_with("/api") {
            assert_eq!(headers["content-type"], "application/json");
        } else {
            let policy = headers["content-security-policy"].to_str().unwrap();
            assert!(policy.starts_with("default-src 'none'; script-src 'self';"), "{policy}");
            assert!(!policy.contains("unsafe") && !policy.contains('*'), "{policy}");
        }
        assert_eq!(headers["x-content-type-options"], "nosniff");
        assert!(!headers.contains_key("strict-transport-security"));
    }
}
