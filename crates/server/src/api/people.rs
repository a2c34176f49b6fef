//! What the operator can do for someone who is locked out.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use parlor_engine::Refusal;
use parlor_http::identity::Visitor;
use parlor_http::input::{Params, Segment};
use parlor_http::permission::Operator;
use parlor_http::{Failure, Reply};
use parlor_protocol::{Done, NewTransfer, People, PeopleQuery, Person};
use parlor_store::{Acquaintance, PassKind, ProfileId};
use parlor_text::fold;

use super::operator;
use crate::accounts::erasure;
use crate::app::App;

const LISTED: usize = 50;

const UNKNOWN_PERSON: Refusal = Refusal::new("unknown_person", "Nobody here has that profile.");

pub async fn list(
    State(app): State<Arc<App>>,
    _: Operator,
    Visitor(known): Visitor,
    Params(query): Params<PeopleQuery>,
) -> Reply<People> {
    let wanted = fold(query.name.trim());
    let matches = Box::new(move |name: &str| fold(name).contains(&wanted));
    let found = app.store.access().people(matches, LISTED + 1);
    let found = app.tables.services.long_reads.read(found).await?;
    let (more, mut people) = (found.len() > LISTED, Vec::new());
    for Acquaintance { profile, created_at, seen_at } in found.into_iter().take(LISTED) {
        let tables = app.store.tables_of(profile.id, usize::MAX).await?;
        let mut others = app.store.access().displaced_at(profile.id).await?;
        others.retain(|&other| tables.iter().all(|table| table.id != other));
        people.push(Person {
            id: profile.id.0.to_string(),
            created_at: created_at.0,
            seen_at: seen_at.0,
            tables: tables.len() + others.len(),
            owned: tables.iter().filter(|table| table.owner == profile.id).count(),
            teams: app.store.teams().of(profile.id).await?.len(),
            you: known.as_ref().is_some_and(|(caller, _)| caller.id == profile.id),
            name: profile.name,
        });
    }
    Ok(Json(People { people, more }))
}

pub async fn link(State(app): State<Arc<App>>, _: Operator, id: Segment) -> Reply<NewTransfer> {
    operator::new_link(&app, PassKind::SignInLink, Some(find(&app, &id).await?)).await
}

pub async fn erase(State(app): State<Arc<App>>, _: Operator, id: Segment) -> Reply<Done> {
    erasure::erase(&app.tables, find(&app, &id).await?).await?;
    Ok(Json(Done {}))
}

async fn find(app: &App, Segment(id): &Segment) -> Result<ProfileId, Failure> {
    let id = ProfileId(id.parse().or(Err(UNKNOWN_PERSON))?);
    Ok(app.store.access().person(id).await?.ok_or(UNKNOWN_PERSON)?.id)
}
