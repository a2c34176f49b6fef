//! HTTPS under `--domain`, with a certificate that the server gets and renews by ACME.

mod attempts;
mod authority;
mod identity;
mod trouble;

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use instant_acme::AccountCredentials;
use parlor_store::{Store, StoreError, Timestamp};
use serde::{Deserialize, Serialize};
use tokio::net::TcpStream;
use tokio::time::sleep;
use tokio_rustls::{Accept, TlsAcceptor};

use crate::options::Domain;
use attempts::Attempts;
use authority::Authority;
use identity::{Identity, Issued};

/// A timer stands still while a computer sleeps, and a certificate's life does not.
const LONGEST_SLEEP: Duration = Duration::from_secs(60 * 60);
const AFTER_STORE_FAILURE: Duration = Duration::from_secs(60);

/// All that must outlast a restart. It is kept in the database.
#[derive(Default, Serialize, Deserialize)]
struct Record {
    account: Option<AccountCredentials>,
    certificate: Option<Issued>,
    attempts: Attempts,
    /// Why the latest attempt failed, with the cure.
    trouble: Option<String>,
}

/// A domain's certificate, as it is now.
pub struct OwnCertificate {
    domain: Domain,
    store: Arc<dyn Store>,
    identity: Arc<Identity>,
    acceptor: TlsAcceptor,
    news: Mutex<String>,
}

impl OwnCertificate {
    /// It serves any stored certificate from the start.
    pub async fn load(domain: Domain, store: Arc<dyn Store>) -> Result<Self, StoreError> {
        let identity = Arc::new(Identity::default());
        let (acceptor, news) = (identity.clone().acceptor(), "It is getting one now.".to_owned());
        let own = Self { domain, store, identity, acceptor, news: news.into() };
        own.read().await?.certificate.map(|stored| own.identity.present(&stored));
        Ok(own)
    }

    pub fn accept(&self, stream: TcpStream) -> Accept<TcpStream> {
        self.acceptor.accept(stream)
    }

    /// Why there is no certificate to serve, if there is none.
    pub fn obstacle(&self) -> Option<String> {
        let news = || self.news.lock().unwrap_or_else(PoisonError::into_inner).clone();
        self.identity.renew_at().is_none().then(news)
    }

    /// Gets a certificate whenever one is due.
    pub async fn keep_current(&self) {
        let mut record = loop {
            match self.read().await {
                Ok(record) => break record,
                Err(_) => sleep(AFTER_STORE_FAILURE).await,
            }
        };
        // Whoever restarts it has probably mended something.
        record.attempts.forgive_failures();
        loop {
            let due = self.identity.renew_at().unwrap_or(Timestamp(0));
            let at = due.max(record.attempts.next_at());
            if at > Timestamp::now() {
                record.trouble.iter().for_each(|trouble| self.report(trouble, at));
            }
            while let Ok(seconds @ 1..) = u64::try_from(at.0 - Timestamp::now().0) {
                sleep(LONGEST_SLEEP.min(Duration::from_secs(seconds))).await;
            }
            // An attempt that could not be counted is not made, or restarts could get the domain banned.
            record.attempts.begin(Timestamp::now());
            if self.write(&record).await {
                self.attempt(&mut record).await;
                self.write(&record).await;
            }
        }
    }

    async fn attempt(&self, record: &mut Record) {
        let authority = Authority::new(&self.domain);
        match authority.order(&mut record.account, &self.identity).await {
            Ok(issued) => {
                tracing::info!(event = "certificate_issued", domain = self.domain.name);
                (record.certificate, record.trouble) = (Some(issued), None);
                record.attempts.forgive_failures();
            }
            Err(error) => {
                if trouble::is_rate_limit(&error) {
                    record.attempts.hold_off(Timestamp::now(), authority.asked_wait());
                }
                record.trouble = Some(trouble::explain(&self.domain, &error));
            }
        }
    }

    fn report(&self, trouble: &str, next_at: Timestamp) {
        let minutes = (next_at.0 - Timestamp::now().0).unsigned_abs().div_ceil(60);
        tracing::error!(
            event = "certificate_failed",
            "{trouble} The next try is in {minutes} min."
        );
        *self.news.lock().unwrap_or_else(PoisonError::into_inner) = trouble.to_owned();
    }

    async fn read(&self) -> Result<Record, StoreError> {
        let stored = self.store.access().kept(self.stored_as()).await?;
        Ok(stored.map(|json| serde_json::from_slice(&json)).transpose()?.unwrap_or_default())
    }

    async fn write(&self, record: &Record) -> bool {
        let json = serde_json::to_vec(record).expect("a record serializes");
        let written = self.store.access().keep(self.stored_as(), json).await;
        written
            .inspect_err(|error| tracing::error!(%error, "could not store the certificate"))
            .is_ok()
    }

    /// One from a staging authority must not be taken for a real one.
    fn stored_as(&self) -> String {
        format!("certificate for {} from {}", self.domain.name, self.domain.directory)
    }
}
