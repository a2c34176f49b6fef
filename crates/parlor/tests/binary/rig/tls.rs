use std::fs;
use std::net::Ipv4Addr;
use std::path::Path;

use reqwest::{Certificate, Client, ClientBuilder};
use tempfile::TempDir;

/// A folder with a certificate for 127.0.0.1, which is its own authority.
pub fn certificates() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    fs::write(folder.path().join("fullchain.pem"), made.cert.pem()).unwrap();
    fs::write(folder.path().join("privkey.pem"), made.signing_key.serialize_pem()).unwrap();
    folder
}

/// A client at 127.0.0.`host` that trusts the certificate in that folder.
pub fn client_at(host: u8, certificates: &Path) -> Client {
    let trusted = trusting(&fs::read(certificates.join("fullchain.pem")).unwrap());
    trusted.local_address(Some(Ipv4Addr::new(127, 0, 0, host).into())).build().unwrap()
}

pub fn trusting(authority: &[u8]) -> ClientBuilder {
    let trusted = Certificate::from_pem(authority).unwrap();
    Client::builder().no_proxy().tls_certs_only([trusted]).pool_max_idle_per_host(0)
}
