//! Downloading all that is kept of oneself, and erasing it.

use std::sync::Arc;

use axum::extract::State;
use parlor_games::scenarios::record::{Dilemma, Said};
use parlor_http::Failure;
use parlor_http::cookie;
use parlor_http::identity::{CallingDevice, Visitor};
use parlor_http::output::{Download, WithCookie};
use parlor_protocol::{Done, refusals};
use parlor_scenarios::{contexts, dilemmas, rounds};
use parlor_store::{Holder, MatchResult, Placing, Timestamp};
use parlor_table::storage::apart;
use serde_json::{Value, json};

use super::{devices, rule_sets};
use crate::accounts::erasure;
use crate::app::App;

pub async fn download(
    State(app): State<Arc<App>>,
    CallingDevice(caller, device): CallingDevice,
) -> Result<Download, Failure> {
    let personal_data =
        app.tables.services.long_reads.read(app.store.archive().personal_data(caller.id)).await?;
    let teams = parlor_table::teams::of(&*app.store, caller.id).await?.into_iter();
    let teams = teams.map(|team| json!({"name": team.name, "owner": team.owner == caller.id}));
    let matches = personal_data
        .matches
        .iter()
        .map(|one| json!({"game": one.game, "started_at": one.started_at.0, "place": one.place}));
    let rounds = rounds::own(&app.scenarios, caller.id, u32::MAX).await?;
    let results = app.tables.services.long_reads.read(app.store.results().own(caller.id)).await?;
    let tables = app.store.tables_of(caller.id, usize::MAX).await?.into_iter();
    let tables = tables.map(|table| json!({"name": table.name, "owner": table.owner == caller.id}));
    let companions = app.store.access().companions(caller.id).await?.into_iter();
    let data = json!({
        "format": 1,
        "name": caller.name,
        "look": caller.look,
        "language": caller.language,
        "created_at": personal_data.created_at.0,
        "context": contexts::load(&app.scenarios, Holder::Person(caller.id)).await?.context,
        "devices": devices::infos(&app, caller.id, device).await?,
        "companions": companions.map(|companion| companion.name).collect::<Value>(),
        "teams": teams.collect::<Value>(),
        "matches": matches.collect::<Value>(),
        "tables": tables.collect::<Value>(),
        "results": results.iter().map(result).collect::<Value>(),
        "saved_rules": rule_sets::of(&app, caller.id).await?,
        "keepsakes": personal_data.progress.into_iter().collect::<Value>(),
        "rounds": rounds.iter().map(round).collect::<Value>(),
        "dilemmas": dilemmas::by(&app.scenarios, caller.id).await?,
        "reasons": personal_data.remarks,
        "chat": personal_data.chat,
    });
    let text = apart(move || Ok(format!("{data:#}\n"))).await?;
    Ok(Download { name: "parlor-data.json".into(), media_type: "application/json", text })
}

fn result(own: &MatchResult) -> Value {
    let Placing { place, won, left, .. } = own.placings[0];
    json!({"game": own.game, "finished_at": own.finished_at.0, "place": place, "won": won && !left, "left_early": left})
}

/// A read does not say whom it was of, or it would export their answer too.
fn round((played_at, dilemma, said): &(Timestamp, Dilemma, Said)) -> Value {
    let text = |option: usize| &dilemma.options[option].0;
    let reads = said.reads.iter().map(|read| {
        json!({"expected": text(read.guess.option), "confidence": read.guess.confidence, "points": read.points})
    });
    json!({
        "played_at": played_at.0,
        "title": dilemma.title,
        "situation": dilemma.situation,
        "first_choice": text(said.first),
        "runner_up": said.runner_up.map(text),
        "reason": said.reason,
        "reads": reads.collect::<Value>(),
        "stance": said.stance,
        "final_choice": text(said.final_choice),
    })
}

pub async fn erase(
    State(app): State<Arc<App>>,
    Visitor(known): Visitor,
) -> Result<WithCookie<Done>, Failure> {
    let (caller, token) = known.ok_or(refusals::NO_PROFILE)?;
    erasure::erase(&app.tables, caller.id).await?;
    Ok(WithCookie(Some(cookie::expire(&token)), Done {}))
}
