//! Whose a request is.

use std::sync::Arc;

use aide::OperationInput;
use aide::generate::GenContext;
use aide::openapi::Operation;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use parlor_protocol::refusals;
use parlor_store::{Profile, Store, TableRecord, TokenHash};

use crate::cookie::{self, hash};
use crate::openapi::require;
use crate::{Backend, Failure};

const MAX_LISTED_TABLES: usize = 50;

/// Whoever sent the request, if their cookie is one of ours.
pub struct Visitor(pub Option<(Profile, String)>);

impl Visitor {
    pub async fn tables(&self, store: &dyn Store) -> Result<Vec<TableRecord>, Failure> {
        let Some((profile, _)) = &self.0 else { return Ok(Vec::new()) };
        Ok(store.tables_of(profile.id, MAX_LISTED_TABLES).await?)
    }
}

impl<B: Backend + ?Sized> FromRequestParts<Arc<B>> for Visitor {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, backend: &Arc<B>) -> Result<Self, Failure> {
        for token in cookie::tokens(parts, cookie::DEVICE) {
            if let Some(profile) = backend.store().profile(hash(&token)).await? {
                return Ok(Self(Some((profile, token))));
            }
        }
        Ok(Self(None))
    }
}

/// The sender's profile, for requests that need one.
pub struct Caller(pub Profile);

impl<B: Backend + ?Sized> FromRequestParts<Arc<B>> for Caller {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, backend: &Arc<B>) -> Result<Self, Failure> {
        let Visitor(known) = Visitor::from_request_parts(parts, backend).await?;
        Ok(Self(known.ok_or(refusals::NO_PROFILE)?.0))
    }
}

/// The sender's profile, and which of its devices they are.
pub struct CallingDevice(pub Profile, pub TokenHash);

impl<B: Backend + ?Sized> FromRequestParts<Arc<B>> for CallingDevice {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, backend: &Arc<B>) -> Result<Self, Failure> {
        let Visitor(known) = Visitor::from_request_parts(parts, backend).await?;
        let (profile, token) = known.ok_or(refusals::NO_PROFILE)?;
        Ok(Self(profile, hash(&token)))
    }
}

impl OperationInput for Visitor {
    fn operation_input(_: &mut GenContext, operation: &mut Operation) {
        require(operation, "profile");
        // Or nothing.
        operation.security.push(Default::default());
    }
}

impl OperationInput for Caller {
    fn operation_input(_: &mut GenContext, operation: &mut Operation) {
        require(operation, "profile");
    }
}

impl OperationInput for CallingDevice {
    fn operation_input(_: &mut GenContext, operation: &mut Operation) {
        require(operation, "profile");
    }
}
