//! What a table's regulars may read without waking it: standings, results and the game night.

use std::sync::Arc;

use aide::OperationInput;
use aide::generate::GenContext;
use aide::openapi::Operation;
use axum::Json;
use axum::extract::{FromRequestParts, State};
use axum::http::HeaderMap;
use axum::http::request::Parts;
use parlor_engine::Refusal;
use parlor_http::identity::Caller;
use parlor_http::input::{Invited, Params};
use parlor_http::output::Download;
use parlor_http::{Failure, Reply};
use parlor_protocol::{Standings, StandingsQuery, refusals};
use parlor_store::{TableRecord, Timestamp};
use parlor_table::standings;
use parlor_table::storage::apart;

use super::origin;
use crate::addresses::Arrival;
use crate::app::App;
use crate::exports::{calendar, spreadsheet};

const NOT_A_REGULAR: Refusal =
    Refusal::new("not_seated.regular", "Only this table's regulars can see that.");
const NO_NIGHT: Refusal = Refusal::new("not_found.night", "No game night is set at this table.");

/// The table that the path names, of which the caller is a regular.
pub struct OwnTable(pub TableRecord);

impl FromRequestParts<Arc<App>> for OwnTable {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Failure> {
        let Caller(caller) = Caller::from_request_parts(parts, app).await?;
        let Invited { table, .. } = Invited::from_request_parts(parts, app).await?;
        let record = app.store.table(table).await?.ok_or(refusals::UNKNOWN_TABLE)?;
        NOT_A_REGULAR.unless(record.regulars.iter().any(|one| one.profile.id == caller.id))?;
        Ok(Self(record))
    }
}

impl OperationInput for OwnTable {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        Caller::operation_input(context, operation);
    }
}

pub async fn standings(
    State(app): State<Arc<App>>,
    OwnTable(record): OwnTable,
    Params(query): Params<StandingsQuery>,
) -> Reply<Standings> {
    Ok(Json(standings::read(&app.tables.services, record, query).await?))
}

pub async fn results(
    State(app): State<Arc<App>>,
    OwnTable(record): OwnTable,
) -> Result<Download, Failure> {
    let book =
        app.tables.services.long_reads.read(app.store.results().scorebook(record.id)).await?;
    let text = apart(move || Ok(spreadsheet::write(&standings::rows(&record, &book)))).await?;
    Ok(Download { name: "parlor-results.csv".into(), media_type: "text/csv; charset=utf-8", text })
}

pub async fn night(
    State(app): State<Arc<App>>,
    arrival: Arrival,
    headers: HeaderMap,
    OwnTable(record): OwnTable,
) -> Result<Download, Failure> {
    let link = format!("{}/join/{}", origin::of_links(&app, arrival, &headers), record.code);
    let text = calendar::write(&record, &link, Timestamp::now()).ok_or(NO_NIGHT)?;
    Ok(Download { name: "game-night.ics".into(), media_type: "text/calendar; charset=utf-8", text })
}
