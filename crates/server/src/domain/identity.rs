//! Which certificate each TLS handshake gets: the domain's, or the proof that the authority asks for.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use parlor_store::Timestamp;
use rcgen::{CertificateParams, CustomExtension, KeyPair};
use serde::{Deserialize, Serialize};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::aws_lc_rs::{default_provider, sign};
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::rustls::server::{ClientHello, ResolvesServerCert};
use tokio_rustls::rustls::sign::CertifiedKey;
use x509_cert::der::Decode;

/// RFC 8737.
const PROOF_PROTOCOL: &[u8] = b"acme-tls/1";

/// A certificate chain and its key, in PEM.
#[derive(Serialize, Deserialize)]
pub struct Issued {
    pub chain: String,
    pub key: String,
}

#[derive(Debug, Default)]
pub struct Identity(Mutex<Certificates>);

#[derive(Debug, Default)]
struct Certificates {
    own: Option<Arc<CertifiedKey>>,
    renew_at: Option<Timestamp>,
    proof: Option<Arc<CertifiedKey>>,
}

impl Identity {
    pub fn acceptor(self: Arc<Self>) -> TlsAcceptor {
        let mut config = ServerConfig::builder_with_provider(default_provider().into())
            .with_safe_default_protocol_versions()
            .expect("the provider has the usual versions")
            .with_no_client_auth()
            .with_cert_resolver(self);
        config.alpn_protocols = vec![b"http/1.1".to_vec(), PROOF_PROTOCOL.to_vec()];
        Arc::new(config).into()
    }

    /// Serves this certificate from now on, unless it cannot be read.
    pub fn present(&self, Issued { chain, key }: &Issued) -> Option<()> {
        let chain = CertificateDer::pem_slice_iter(chain.as_bytes());
        let chain: Vec<_> = chain.collect::<Result<_, _>>().ok()?;
        let life = x509_cert::Certificate::from_der(chain.first()?).ok()?.tbs_certificate.validity;
        let [from, to] = [life.not_before, life.not_after].map(|time| time.to_unix_duration());
        let key = PrivateKeyDer::from_pem_slice(key.as_bytes()).ok()?;
        let own = CertifiedKey::from_der(chain, key, &default_provider()).ok()?;

        let mut certificates = self.certificates();
        certificates.own = Some(own.into());
        // With a third of its life left, as Let's Encrypt advises.
        certificates.renew_at = Some(Timestamp(0).plus(to - to.saturating_sub(from) / 3));
        Some(())
    }

    /// Unless there is no certificate yet.
    pub fn renew_at(&self) -> Option<Timestamp> {
        self.certificates().renew_at
    }

    pub fn begin_proof(&self, name: &str, digest: &[u8]) {
        self.certificates().proof = proof(name, digest).map(Arc::new);
    }

    pub fn end_proof(&self) {
        self.certificates().proof = None;
    }

    fn certificates(&self) -> MutexGuard<'_, Certificates> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl ResolvesServerCert for Identity {
    fn resolve(&self, hello: ClientHello) -> Option<Arc<CertifiedKey>> {
        let wants_proof = hello.alpn().into_iter().flatten().any(|name| name == PROOF_PROTOCOL);
        let certificates = self.certificates();
        if wants_proof { certificates.proof.clone() } else { certificates.own.clone() }
    }
}

fn proof(name: &str, digest: &[u8]) -> Option<CertifiedKey> {
    let (mut proof, key) =
        (CertificateParams::new([name.to_owned()]).ok()?, KeyPair::generate().ok()?);
    proof.custom_extensions = vec![CustomExtension::new_acme_identifier(digest)];
    let signer = sign::any_supported_type(&PrivateKeyDer::Pkcs8(key.serialize_der().into()));
    Some(CertifiedKey::new(vec![proof.self_signed(&key).ok()?.into()], signer.ok()?))
}
