use aide::OperationOutput;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use parlor_engine::Refusal;
use parlor_protocol::ErrorMessage;
use parlor_store::StoreError;
use parlor_table::storage;

pub type Reply<T> = Result<Json<T>, Failure>;

/// A refusal as an HTTP response, which carries it as an extension too, to be counted.
#[derive(Clone, Debug)]
pub struct Failure(pub Refusal);

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self(storage::unavailable(error))
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let status = match self.0.code {
            "no_profile" | "wrong_secret" | "wrong_key" | "not_operator" => {
                StatusCode::UNAUTHORIZED
            }
            "bad_origin" | "not_seated" | "table_locked" | "not_host" | "not_owner"
            | "context_locked" | "claim_refused" | "removed" | "not_let_in" | "turned_away"
            | "not_invited" | "not_author" => StatusCode::FORBIDDEN,
            "not_found" | "unknown_table" | "unknown_team" | "unknown_invitation"
            | "no_such_member" | "no_such_seat" | "unknown_match" | "unknown_device"
            | "unknown_transfer" | "unknown_person" | "unknown_scenario" => StatusCode::NOT_FOUND,
            "transfer_used" | "transfer_expired" => StatusCode::GONE,
            "method_not_allowed" => StatusCode::METHOD_NOT_ALLOWED,
            "table_full" | "match_under_way" | "newer_version" | "owner_stays" | "team_full"
            | "already_seated" | "player_present" | "nobody_to_ask" | "too_many_tables"
            | "too_many_campaigns" | "too_many_moves" | "too_many_rule_sets"
            | "too_many_scenarios" => StatusCode::CONFLICT,
            "too_large" => StatusCode::PAYLOAD_TOO_LARGE,
            "head_too_large" => StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE,
            "too_slow" => StatusCode::REQUEST_TIMEOUT,
            "rate_limited" | "too_many_tabs" | "too_many_spectators" => {
                StatusCode::TOO_MANY_REQUESTS
            }
            "table_stopped" => StatusCode::INTERNAL_SERVER_ERROR,
            "unavailable" | "database_away" | "server_full" | "disk_full" => {
                StatusCode::SERVICE_UNAVAILABLE
            }
            _ => StatusCode::BAD_REQUEST,
        };
        (status, Extension(self.0.clone()), Json(ErrorMessage::answering(None, self.0)))
            .into_response()
    }
}

/// It is every operation's default response.
impl OperationOutput for Failure {
    type Inner = ErrorMessage;
}
