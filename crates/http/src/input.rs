//! Extractors that turn a raw request into checked values, and refuse in the API's own format.

use std::sync::Arc;

use aide::OperationInput;
use aide::generate::GenContext;
use aide::openapi::{Operation, RequestBody};
use aide::operation::{ParamLocation, add_parameters, parameters_from_schema, set_body};
use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::request::Parts;
use parlor_engine::refusal;
use parlor_protocol::{Code, json, refusals};
use parlor_store::{TableId, TableRecord};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use crate::identity::Visitor;
use crate::openapi::{content, request_schema};
use crate::{Backend, Failure};

/// A JSON body, whatever its `Content-Type` says.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned, B: Backend + ?Sized> FromRequest<Arc<B>> for Body<T> {
    type Rejection = Failure;

    async fn from_request(request: Request, backend: &Arc<B>) -> Result<Self, Failure> {
        let Upload(bytes) = Upload::from_request(request, backend).await?;
        Ok(Self(json::read(&bytes)?))
    }
}

/// A body that is a file, as it was saved.
pub struct Upload(pub Bytes);

impl<B: Backend + ?Sized> FromRequest<Arc<B>> for Upload {
    type Rejection = Failure;

    async fn from_request(request: Request, backend: &Arc<B>) -> Result<Self, Failure> {
        let arrived = timeout(backend.body_timeout(), Bytes::from_request(request, backend)).await;
        Ok(Self(arrived.or(Err(refusals::TOO_SLOW))?.or(Err(refusals::BODY_TOO_LARGE))?))
    }
}

/// A query string.
pub struct Params<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequestParts<S> for Params<T> {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Failure> {
        let Query(params) = Query::try_from_uri(&parts.uri).map_err(|error| {
            let cause = error.body_text();
            refusal!("bad_request.query", "{cause}.", cause)
        })?;
        Ok(Self(params))
    }
}

/// The path's one parameter. If it is not text, it is empty, and so names nothing.
pub struct Segment(pub String);

impl<S: Send + Sync> FromRequestParts<S> for Segment {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Failure> {
        Ok(Self(
            Path::from_request_parts(parts, state).await.map(|Path(text)| text).unwrap_or_default(),
        ))
    }
}

impl Segment {
    /// As a link's secret. A chat app may have taken the sentence's full stop for part of it.
    pub fn secret(&self) -> String {
        self.0.to_ascii_lowercase().replace(|letter: char| !letter.is_ascii_alphanumeric(), "")
    }
}

/// The table that the path's code names.
pub struct Invited {
    pub table: TableId,
    pub code: Code,
}

impl<B: Backend + ?Sized> FromRequestParts<Arc<B>> for Invited {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, backend: &Arc<B>) -> Result<Self, Failure> {
        let typed = Path::<String>::from_request_parts(parts, backend).await.ok();
        let code = typed.and_then(|typed| Code::read(&typed));
        if let Err(refusal) = backend.check_guesses_left(parts) {
            // One guesser in an office must not keep everyone else from their own tables.
            let own =
                Visitor::from_request_parts(parts, backend).await?.tables(backend.store()).await?;
            let is_named =
                |table: &TableRecord| code.as_ref().is_some_and(|code| code.as_str() == table.code);
            refusal.unless(own.iter().any(is_named))?;
        }
        if let Some(code) = code
            && let Some(table) = backend.store().find_table(code.clone().into()).await?
        {
            return Ok(Self { table, code });
        }
        backend.count_wrong_guess(parts);
        Err(refusals::UNKNOWN_TABLE.into())
    }
}

/// The table that the path's TV code names.
pub struct Televised(pub Invited);

impl<B: Backend + ?Sized> FromRequestParts<Arc<B>> for Televised {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, backend: &Arc<B>) -> Result<Self, Failure> {
        backend.check_guesses_left(parts)?;
        let Segment(typed) = Segment::from_request_parts(parts, backend).await?;
        if let Some(code) = Code::read_for_tv(&typed)
            && let Some(table) = backend.store().find_table(code.clone().into()).await?
        {
            return Ok(Self(Invited { table, code }));
        }
        backend.count_wrong_guess(parts);
        Err(refusals::UNKNOWN_TV.into())
    }
}

impl<T: JsonSchema> OperationInput for Body<T> {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        let content = [("application/json".into(), content(request_schema::<T>()))].into();
        set_body(context, operation, RequestBody { content, required: true, ..Default::default() });
    }
}

impl OperationInput for Upload {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        let content = [("*/*".into(), content(true.into()))].into();
        set_body(context, operation, RequestBody { content, required: true, ..Default::default() });
    }
}

impl<T: JsonSchema> OperationInput for Params<T> {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        let fields = parameters_from_schema(context, request_schema::<T>(), ParamLocation::Query);
        add_parameters(context, operation, fields);
    }
}

impl OperationInput for Segment {}

impl OperationInput for Invited {}

impl OperationInput for Televised {}
