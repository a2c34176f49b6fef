//! Ordering a certificate. The proof is given over TLS, on the one port that players need anyway.

use std::pin::Pin;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::body::Bytes;
use axum::http::{Request, Response};
use instant_acme::{
    Account, AccountCredentials, AuthorizationStatus, BodyWrapper, BytesResponse, ChallengeType,
    Error, HttpClient, Identifier, NewAccount, NewOrder, Order, OrderStatus, RetryPolicy,
};
use reqwest::{Body, Client};

use super::identity::{Identity, Issued};
use super::trouble::is_problem;
use crate::options::Domain;

const PATIENCE_FOR_REQUEST: Duration = Duration::from_secs(30);
const POLLING: RetryPolicy = RetryPolicy::new().backoff(1.5).timeout(Duration::from_secs(120));

pub struct Authority<'a> {
    domain: &'a Domain,
    asked_wait: Arc<Mutex<Option<Duration>>>,
}

impl<'a> Authority<'a> {
    pub fn new(domain: &'a Domain) -> Self {
        Self { domain, asked_wait: Arc::default() }
    }

    /// How long its latest answer asked us to wait.
    pub fn asked_wait(&self) -> Option<Duration> {
        *self.asked_wait.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Has `identity` present the certificate too. It opens an account if there is none.
    pub async fn order(
        &self,
        credentials: &mut Option<AccountCredentials>,
        identity: &Identity,
    ) -> Result<Issued, Error> {
        let names = [Identifier::Dns(self.domain.name.clone())];
        let wanted = NewOrder::new(&names);
        let mut order = match self.account(credentials).await?.new_order(&wanted).await {
            Err(error) if is_problem(&error, "accountDoesNotExist") => {
                *credentials = None;
                self.account(credentials).await?.new_order(&wanted).await?
            }
            order => order?,
        };
        let proven = self.prove(&mut order, identity).await;
        identity.end_proof();
        proven?;
        let key = order.finalize().await?;
        let issued = Issued { chain: order.poll_certificate(&POLLING).await?, key };
        identity.present(&issued).ok_or(Error::Str("a certificate that can be used"))?;
        Ok(issued)
    }

    async fn account(
        &self,
        credentials: &mut Option<AccountCredentials>,
    ) -> Result<Account, Error> {
        let client = Client::builder()
            .user_agent(concat!("parlor/", env!("CARGO_PKG_VERSION")))
            .timeout(PATIENCE_FOR_REQUEST);
        let client = client.build().map_err(|error| Error::Other(error.into()))?;
        let builder = Account::builder_with_http(Box::new(Http(client, self.asked_wait.clone())));
        if let Some(known) = credentials {
            // They cannot be cloned.
            let copy = serde_json::from_slice(&serde_json::to_vec(known)?)?;
            return builder.from_credentials(copy).await;
        }
        let new =
            NewAccount { contact: &[], terms_of_service_agreed: true, only_return_existing: false };
        let (account, opened) =
            builder.create(&new, self.domain.directory.to_string(), None).await?;
        *credentials = Some(opened);
        Ok(account)
    }

    async fn prove(&self, order: &mut Order, identity: &Identity) -> Result<(), Error> {
        let mut authorizations = order.authorizations();
        while let Some(mut authorization) = authorizations.next().await.transpose()? {
            if authorization.status == AuthorizationStatus::Pending {
                let challenge = authorization.challenge(ChallengeType::TlsAlpn01);
                let mut challenge = challenge.ok_or(Error::Unsupported("TLS-ALPN-01"))?;
                identity.begin_proof(
                    &self.domain.name,
                    challenge.key_authorization().digest().as_ref(),
                );
                challenge.set_ready().await?;
            }
        }
        let outcome = order.poll_ready(&POLLING).await;
        if matches!(outcome, Ok(OrderStatus::Ready)) {
            return Ok(());
        }
        // The cause is with the challenge.
        let mut authorizations = order.authorizations();
        while let Some(Ok(mut authorization)) = authorizations.next().await {
            let challenges = &authorization.refresh().await?.challenges;
            if let Some(problem) = challenges.iter().find_map(|one| one.error.clone()) {
                return Err(problem.into());
            }
        }
        outcome.and(Err(Error::Str("the reason for a refusal")))
    }
}

/// The library's own client does not pass on a `Retry-After`.
struct Http(Client, Arc<Mutex<Option<Duration>>>);

impl HttpClient for Http {
    fn request(
        &self,
        request: Request<BodyWrapper<Bytes>>,
    ) -> Pin<Box<dyn Future<Output = Result<BytesResponse, Error>> + Send>> {
        let (client, asked_wait) = (self.0.clone(), self.1.clone());
        Box::pin(async move {
            let sent = async { client.execute(request.map(Body::wrap).try_into()?).await };
            let response = sent.await.map_err(|error| Error::Other(error.into()))?;
            *asked_wait.lock().unwrap_or_else(PoisonError::into_inner) =
                parlor_outbound::retry_after(&response);
            Ok(Response::<Body>::from(response).into())
        })
    }
}
