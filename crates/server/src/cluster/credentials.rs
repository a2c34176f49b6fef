//! How nodes know each other: mutual TLS, with a key that only those who can read the database have.

use std::error::Error;
use std::io;
use std::sync::Arc;

use rcgen::{CertificateParams, KeyPair};
use tokio::net::TcpStream;
use tokio_rustls::rustls::crypto::aws_lc_rs;
use tokio_rustls::rustls::pki_types::{PrivatePkcs8KeyDer, ServerName};
use tokio_rustls::rustls::server::WebPkiClientVerifier;
use tokio_rustls::rustls::version::TLS13;
use tokio_rustls::rustls::{ClientConfig, RootCertStore, ServerConfig};
use tokio_rustls::{Accept, Connect, TlsAcceptor, TlsConnector};

/// Every node goes by this name, which is never looked up.
pub const NAME: &str = "node.parlor.invalid";

pub struct Credentials {
    acceptor: TlsAcceptor,
    connector: TlsConnector,
}

impl Credentials {
    pub fn new_key() -> io::Result<Vec<u8>> {
        KeyPair::generate().map(|key| key.serialize_der()).map_err(io::Error::other)
    }

    pub fn of(key: &[u8]) -> io::Result<Self> {
        Self::trusting_only(key).map_err(io::Error::other)
    }

    fn trusting_only(key: &[u8]) -> Result<Self, Box<dyn Error + Send + Sync>> {
        let signed =
            CertificateParams::new([NAME.into()])?.self_signed(&KeyPair::try_from(key)?)?;
        let (chain, key) = (vec![signed.der().clone()], PrivatePkcs8KeyDer::from(key.to_vec()));
        let (mut roots, provider) =
            (RootCertStore::empty(), Arc::new(aws_lc_rs::default_provider()));
        roots.add(signed.der().clone())?;

        let callers =
            WebPkiClientVerifier::builder_with_provider(roots.clone().into(), provider.clone());
        let server = ServerConfig::builder_with_provider(provider.clone())
            .with_protocol_versions(&[&TLS13])?
            .with_client_cert_verifier(callers.build()?)
            .with_single_cert(chain.clone(), key.clone_key().into())?;
        let client = ClientConfig::builder_with_provider(provider)
            .with_protocol_versions(&[&TLS13])?
            .with_root_certificates(roots)
            .with_client_auth_cert(chain, key.into())?;
        Ok(Self { acceptor: Arc::new(server).into(), connector: Arc::new(client).into() })
    }

    pub fn accept(&self, stream: TcpStream) -> Accept<TcpStream> {
        self.acceptor.accept(stream)
    }

    pub fn connect(&self, stream: TcpStream) -> Connect<TcpStream> {
        self.connector.connect(ServerName::try_from(NAME).expect("it is a name"), stream)
    }
}

#[cfg(test)]
mod tests {
    use tokio::net::TcpListener;

    use super::*;

    /// Whether the one who answers accepts the caller.
    async fn admits(answerer: &Credentials, caller: &Credentials) -> bool {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let calling = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
        let (called, _) = listener.accept().await.unwrap();
        tokio::join!(answerer.accept(called), caller.connect(calling)).0.is_ok()
    }

    #[tokio::test]
    async fn each_end_must_have_the_key() {
        let keys = [(); 2].map(|()| Credentials::new_key().unwrap());
        let [one, another, stranger] = [0, 0, 1].map(|key| Credentials::of(&keys[key]).unwrap());
        assert!(admits(&one, &another).await);
        assert!(!admits(&stranger, &one).await);

        // Certificates are public, so a caller may well trust ours, and have none to show.
        let signed = CertificateParams::new([NAME.into()]).unwrap();
        let signed = signed.self_signed(&KeyPair::try_from(&keys[0][..]).unwrap()).unwrap();
        let mut roots = RootCertStore::empty();
        roots.add(signed.der().clone()).unwrap();
        let config = ClientConfig::builder_with_provider(aws_lc_rs::default_provider().into());
        let config = config.with_safe_default_protocol_versions().unwrap();
        let config = config.with_root_certificates(roots).with_no_client_auth();
        let keyless = Credentials { connector: Arc::new(config).into(), ..stranger };
        assert!(!admits(&one, &keyless).await);
    }
}
