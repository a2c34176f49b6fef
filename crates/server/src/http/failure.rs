use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use parlor_engine::Refusal;
use parlor_store::StoreError;

use crate::protocol::ErrorMessage;
use crate::refusals;

/// A refusal as an HTTP response.
#[derive(Clone, Debug)]
pub struct Failure(pub Refusal);

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self(refusals::unavailable(error))
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let status = match self.0.code {
            "no_profile" => StatusCode::UNAUTHORIZED,
            "bad_origin" | "not_seated" | "table_locked" | "not_host" | "not_owner"
            | "context_locked" => StatusCode::FORBIDDEN,
            "not_found" | "unknown_table" | "unknown_team" | "unknown_invitation"
            | "no_such_member" => StatusCode::NOT_FOUND,
            "method_not_allowed" => StatusCode::METHOD_NOT_ALLOWED,
            "table_full" | "match_under_way" | "newer_version" | "owner_stays" | "team_full" => {
                StatusCode::CONFLICT
            }
            "too_large" => StatusCode::PAYLOAD_TOO_LARGE,
            "rate_limited" | "too_many_connections" | "too_many_spectators" => {
                StatusCode::TOO_MANY_REQUESTS
            }
            "unavailable" => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::BAD_REQUEST,
        };
        (status, Json(ErrorMessage::answering(None, self.0))).into_response()
    }
}
