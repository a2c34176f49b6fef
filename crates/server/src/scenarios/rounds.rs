//! Reading finished rounds back.

use parlor_engine::{Game, Refusal};
use parlor_games::scenarios::Scenarios;
use parlor_games::scenarios::insight::{TeamRound, Voice};
use parlor_games::scenarios::record::{Dilemma, Said};
use parlor_store::{Holder, ProfileId, StoredReport, TeamRecord, Timestamp};

use super::stored;
use crate::app::App;
use crate::refusals;

/// Someone's latest rounds, oldest first.
pub async fn own(
    app: &App,
    profile: ProfileId,
    limit: u32,
) -> Result<Vec<(Timestamp, Dilemma, Said)>, Refusal> {
    let reports = reports(app, Holder::Person(profile), limit).await?;
    let parts =
        reports.iter().flat_map(|report| report.parts.iter().map(move |(.., part)| (report, part)));
    parts
        .map(|(report, part)| Ok((report.filed_at, stored(&report.shared)?, stored(part)?)))
        .collect()
}

/// A team's rounds, oldest first, without guests, leavers or anyone who is hidden.
pub async fn of_team(app: &App, team: &TeamRecord) -> Result<Vec<TeamRound>, Refusal> {
    let round = |report: &StoredReport| {
        let voices = report.parts.iter().filter_map(|(seat, profile, part)| {
            let member = team.member(*profile).filter(|member| !member.hidden)?;
            Some(stored(part).map(|said| Voice { member: member.key, seat: *seat, said }))
        });
        Ok(TeamRound {
            played_at: report.filed_at.0,
            dilemma: stored(&report.shared)?,
            voices: voices.collect::<Result<_, _>>()?,
        })
    };
    reports(app, Holder::Team(team.id), u32::MAX).await?.iter().map(round).collect()
}

async fn reports(app: &App, holder: Holder, limit: u32) -> Result<Vec<StoredReport>, Refusal> {
    app.store
        .archive()
        .reports(Scenarios::ID.into(), holder, limit)
        .await
        .map_err(refusals::unavailable)
}
