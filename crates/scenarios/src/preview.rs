//! What a table's next Quick Round would hold, for its host.

use parlor_engine::Refusal;
use parlor_games::scenarios::format::Scenario;
use parlor_games::scenarios::{Dealt, Freshness, Settings, Source};
use parlor_protocol::TeamPick;
use parlor_store::TableRecord;
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use crate::Service;
use crate::preparation::{self, Criteria};

/// The reply to `GET /api/tables/{code}/scenarios`.
#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/")]
pub struct Preview {
    /// In the order that they would be played.
    pub dealt: Vec<Glimpse>,
    /// Those that would take the place of any that are struck out or skipped.
    pub spare: Vec<Glimpse>,
    /// The titles of those that are struck out, or else their situations, by id.
    pub struck: Vec<(String, String)>,
}

/// A scenario without what a round keeps for later.
#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export_to = "protocol/")]
pub struct Glimpse {
    pub id: String,
    pub title: String,
    pub situation: String,
    pub options: Vec<String>,
    pub source: Source,
    pub freshness: Freshness,
}

pub async fn of(
    service: &Service,
    mut record: TableRecord,
    team: &TeamPick,
) -> Result<Preview, Refusal> {
    preparation::assign_next(service, &mut record, team).await?;
    let Criteria { settings, preferences, mut rng, .. } = Criteria::of(service, &record).await?;
    let mut dealt: Vec<_> =
        service.library.deal(&settings, &preferences, &mut rng).into_iter().map(glimpse).collect();
    let spare = dealt.split_off(settings.rounds.min(dealt.len()));
    let known = preferences.own.iter().map(|own| &own.work).chain(service.library.scenarios());
    Ok(Preview { dealt, spare, struck: known.filter_map(|one| struck(&settings, one)).collect() })
}

fn glimpse(Dealt { scenario, freshness }: Dealt) -> Glimpse {
    let Scenario { id, title, situation, options, .. } = scenario.work;
    let options = options.into_iter().map(|option| option.text).collect();
    Glimpse { id, title, situation, options, source: scenario.source, freshness }
}

fn struck(
    settings: &Settings,
    Scenario { id, title, situation, .. }: &Scenario,
) -> Option<(String, String)> {
    let name = if title.is_empty() { situation } else { title };
    settings.struck.contains(id).then(|| (id.clone(), name.clone()))
}
