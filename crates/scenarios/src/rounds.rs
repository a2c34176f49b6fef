//! Reading finished rounds back.

use parlor_engine::optional::AtTable;
use parlor_engine::{Entry, Game, Match, Refusal, Seat, Setup, Viewer};
use parlor_games::scenarios::record::{Dilemma, Said};
use parlor_games::scenarios::view::RoundView;
use parlor_games::scenarios::{Action, Scenarios, Settings, Standing};
use parlor_store::{FinishedMatch, MatchId, Occupant, ProfileId, StoredMatch, Timestamp};
use parlor_table::names_of;
use parlor_table::storage::apart;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::json;
use ts_rs::TS;

use crate::{Service, stored};

const UNKNOWN_MATCH: Refusal =
    Refusal::new("unknown_match.scenarios", "You have not finished any such match of Scenarios.");

/// The reply to `GET /api/matches/{id}/rounds`.
#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/")]
pub struct PastRounds {
    pub finished_at: i64,
    /// By seat. In solo play, the Panel's follow the player's.
    pub names: Vec<String>,
    pub seat: u8,
    /// Those that the caller had a part in, each as they saw it at its Result.
    #[schemars(with = "Vec<serde_json::Value>")]
    pub rounds: Vec<RoundView>,
}

/// Someone's latest rounds, oldest first.
pub async fn own(
    service: &Service,
    profile: ProfileId,
    limit: u32,
) -> Result<Vec<(Timestamp, Dilemma, Said)>, Refusal> {
    let reading = service.store.archive().own_reports(Scenarios::ABOUT.id.into(), profile, limit);
    let reports = service.long_reads.read(reading).await?;
    apart(move || {
        let parts = reports
            .iter()
            .flat_map(|report| report.parts.iter().map(move |(.., part)| (report, part)));
        parts
            .map(|(report, part)| Ok((report.filed_at, stored(&report.shared)?, stored(part)?)))
            .collect()
    })
    .await
}

/// The rounds of a match that the caller played to its end.
pub(crate) async fn of_match(
    service: &Service,
    caller: ProfileId,
    id: &str,
) -> Result<PastRounds, Refusal> {
    let reading = service.store.archive().finished(caller, MatchId::read(id).ok_or(UNKNOWN_MATCH)?);
    let found = service.long_reads.read(reading).await?;
    let found = found.filter(|(finished, _)| finished.game == Scenarios::ABOUT.id);
    let (finished, kept) = found.ok_or(UNKNOWN_MATCH)?;
    apart(move || replay(&finished, &kept)).await
}

fn replay(finished: &FinishedMatch, kept: &StoredMatch) -> Result<PastRounds, Refusal> {
    let setup: Setup<Settings> = stored(&json!(kept.record.setup))?;
    let log: Vec<Entry<Action>> = stored(&json!(kept.log))?;
    let end = Match::<Scenarios>::replay(&setup, &log)?.state().view(Viewer::Spectator);
    // As at the table, nothing is shown again of someone who has left or been erased.
    let is_gone = |seat: &Seat| {
        end.players[seat.index()].standing == Standing::Left
            || finished.players.get(seat.index()) == Some(&Occupant::Nobody)
    };
    let (mut play, mut rounds) = (Match::<Scenarios>::start(&setup)?, Vec::new());
    for entry in &log {
        play.apply(entry)?;
        if play.report().is_some() {
            let mut state = play.state().clone();
            let gone =
                Seat::all(play.seats()).filter(|seat| *seat != finished.seat && is_gone(seat));
            gone.for_each(|seat| state.forget(seat));
            let round = state.view(Viewer::Player(finished.seat)).round;
            rounds.extend(round.filter(|round| round.mine.is_some()));
        }
    }
    let mut names = names_of(finished.players.iter());
    names.extend(end.panel.iter().map(|character| character.name.to_owned()));
    Ok(PastRounds { finished_at: finished.finished_at.0, names, seat: finished.seat.0, rounds })
}
