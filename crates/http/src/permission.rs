//! Who may create things here, and who is the operator.

use std::sync::Arc;

use aide::OperationInput;
use aide::generate::GenContext;
use aide::openapi::Operation;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use parlor_engine::Refusal;
use parlor_store::{PassKind, Profile};

use crate::cookie::{self, hash};
use crate::identity::Caller;
use crate::openapi::require;
use crate::{Backend, Failure};

const NOT_INVITED: Refusal = Refusal::new(
    "not_invited",
    "This Parlor is by invitation. Ask whoever runs it for a welcome link, or join a friend's table first.",
);
const NOT_OPERATOR: Refusal = Refusal::new(
    "not_operator",
    "This page is for whoever runs this Parlor. On its computer, start Parlor again or run `parlor operator-link`.",
);

/// The sender's profile, if they may create tables and teams, and so set the model to work.
pub struct Creator(pub Profile);

impl<B: Backend + ?Sized> FromRequestParts<Arc<B>> for Creator {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, backend: &Arc<B>) -> Result<Self, Failure> {
        let Caller(caller) = Caller::from_request_parts(parts, backend).await?;
        let may_create = backend.needs_no_invitation(parts)
            || backend.store().access().is_invited(caller.id).await?
            || MaybeOperator::from_request_parts(parts, backend).await?.0.is_some();
        NOT_INVITED.unless(may_create)?;
        Ok(Self(caller))
    }
}

/// Proof that the request carries an operator's cookie, which this holds. No address is ever proof.
pub struct Operator(pub String);

impl<B: Backend + ?Sized> FromRequestParts<Arc<B>> for Operator {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, backend: &Arc<B>) -> Result<Self, Failure> {
        Ok(MaybeOperator::from_request_parts(parts, backend).await?.0.ok_or(NOT_OPERATOR)?)
    }
}

/// Likewise, for requests that anyone may make.
pub struct MaybeOperator(pub Option<Operator>);

impl<B: Backend + ?Sized> FromRequestParts<Arc<B>> for MaybeOperator {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, backend: &Arc<B>) -> Result<Self, Failure> {
        for token in cookie::tokens(parts, cookie::OPERATOR) {
            let pass = backend.store().access().find(PassKind::OperatorCookie, hash(&token));
            if pass.await?.is_some() {
                return Ok(Self(Some(Operator(token))));
            }
        }
        Ok(Self(None))
    }
}

impl OperationInput for Creator {
    fn operation_input(_: &mut GenContext, operation: &mut Operation) {
        require(operation, "profile");
    }
}

impl OperationInput for Operator {
    fn operation_input(_: &mut GenContext, operation: &mut Operation) {
        require(operation, "operator_cookie");
    }
}

impl OperationInput for MaybeOperator {}
