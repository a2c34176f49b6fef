//! A team's insight page, and the same figures as CSV.

use std::collections::{BTreeMap, HashMap};

use parlor_engine::{Game, Refusal};
use parlor_games::scenarios::insight::{Figure, MemberKey, TeamInsight, TeamRound, Voice};
use parlor_games::scenarios::{Mode, Scenarios};
use parlor_http::spreadsheet::{self, as_text};
use parlor_http::teams::members;
use parlor_store::{Digest, ProfileId, StoreError, StoredReport, TeamRecord, Timestamp};
use parlor_table::storage::{self, apart};
use serde_json::json;

use crate::bodies::{DetailedInsight, InsightPage};
use crate::{Service, stored};

/// How many of the latest rounds are counted: five a week for nineteen years.
pub const COUNTED: u32 = 5_000;
/// Few enough that the moves which share their commit are not held up.
const DIGESTS_AT_A_TIME: usize = 50;

/// What a digest holds: a round, and whose each of its voices is.
type Digested = (TeamRound, Vec<ProfileId>);

pub async fn page(
    service: &Service,
    team: &TeamRecord,
    viewer: MemberKey,
    since: Option<Timestamp>,
    mode: Option<Mode>,
) -> Result<InsightPage, Refusal> {
    let digests = digests(service, team).await?;
    let counted = team.members.iter().filter(|member| !member.hidden);
    let keys: HashMap<_, _> = counted.map(|member| (member.profile.id, member.key)).collect();
    let (insight, linked) = apart(move || {
        let rounds = digests.iter().map(|digest| counted_round(digest, &keys));
        let mut rounds = rounds.collect::<Result<Vec<_>, _>>()?;
        rounds.retain(|round| {
            round.voices.len() >= 2
                && Some(Timestamp(round.played_at)) >= since
                && mode.is_none_or(|mode| mode == round.mode)
        });
        let insight = TeamInsight::of(&rounds, viewer);
        let linked = insight.linked_rounds();
        rounds.retain(|round| linked.contains(&round.id));
        Ok((insight, rounds))
    })
    .await?;

    let reading = service.store.archive().reports(linked.iter().map(|round| round.id).collect());
    let reports = reading.await.map_err(storage::unavailable)?;
    let mut details = BTreeMap::new();
    for round in &linked {
        if let Some(report) = reports.iter().find(|report| report.id == round.id) {
            details.insert(round.id, round.detail(stored(&report.shared)?));
        }
    }
    let shown = members(team).into_iter().zip(&team.members).filter(|(_, member)| !member.hidden);
    Ok(InsightPage {
        members: shown.map(|(info, _)| info).collect(),
        insight: DetailedInsight { figures: insight, details },
    })
}

/// Those of the team's latest rounds, oldest first. Any that is missing is made and kept.
async fn digests(service: &Service, team: &TeamRecord) -> Result<Vec<Vec<u8>>, Refusal> {
    let archive = service.store.archive();
    let reading = archive.digests(Scenarios::ABOUT.id.into(), team.id, COUNTED);
    let mut all = service.long_reads.read(reading).await?;
    let mut missing: Vec<_> = all.iter_mut().filter(|digest| digest.bytes.is_none()).collect();
    for batch in missing.chunks_mut(DIGESTS_AT_A_TIME) {
        let reading = archive.reports(batch.iter().map(|digest| digest.report).collect());
        let reports = service.long_reads.read(reading).await?;
        let made: Vec<_> = apart(move || reports.iter().map(digest).collect()).await?;
        for (new, _) in &made {
            let place = batch.iter_mut().find(|digest| digest.report == new.report);
            place.into_iter().for_each(|place| place.clone_from(new));
        }
        // The page can be shown from a full disk.
        let _ = archive.keep_digests(made).await;
    }
    Ok(all.into_iter().filter_map(|digest| digest.bytes).collect())
}

/// With the number of parts that it is made from.
fn digest(report: &StoredReport) -> Result<(Digest, usize), Refusal> {
    let voices =
        report.parts.iter().map(|(seat, _, part)| Ok(Voice::new(0, *seat, &stored(part)?)));
    let voices = voices.collect::<Result<_, Refusal>>()?;
    let round = TeamRound::new(report.id, report.filed_at.0, &stored(&report.shared)?, voices);
    let digested: Digested = (round, report.parts.iter().map(|(_, person, _)| *person).collect());
    let bytes = postcard::to_stdvec(&digested).expect("a round serializes");
    Ok((Digest { report: report.id, bytes: Some(bytes) }, report.parts.len()))
}

/// Without guests, leavers or anyone who is hidden.
fn counted_round(
    digest: &[u8],
    keys: &HashMap<ProfileId, MemberKey>,
) -> Result<TeamRound, Refusal> {
    let (mut round, people): Digested = postcard::from_bytes(digest).map_err(|error| {
        storage::unavailable(StoreError::Damaged(format!(
            "a round's digest is unreadable: {error}"
        )))
    })?;
    let mut members = people.iter().map(|person| keys.get(person));
    round
        .voices
        .retain_mut(|voice| members.next().flatten().map(|key| voice.member = *key).is_some());
    Ok(round)
}

/// One row for each of the team's figures. The viewer's own calibration is left out.
pub fn as_csv(InsightPage { members, insight }: &InsightPage) -> String {
    let insight = &insight.figures;
    let name = |key| {
        let member = members.iter().find(|member| member.key == key);
        member.map(|member| as_text(&member.name)).unwrap_or_default()
    };
    let mut rows = Vec::new();
    let mut add = |what: &'static str, of: String, about: String, figure: Figure| {
        let percent = figure.share.map(|share| (100.0 * share).round() as u32);
        rows.push((what, of, about, percent, figure.count));
    };
    for (what, figure) in [
        ("sync", insight.sync),
        ("sync by chance", insight.chance),
        ("sync if all assumed agreement", insight.projection),
        ("alignment at first", insight.first_alignment),
        ("alignment in the end", insight.final_alignment),
        ("mind changes", insight.changes),
        ("changes to a more popular option", insight.towards_the_many),
    ] {
        add(what, String::new(), String::new(), figure);
    }
    for leaning in &insight.values {
        let value = json!(leaning.value).as_str().unwrap_or_default().to_owned();
        add("value chosen", value, String::new(), leaning.chosen);
    }
    for spot in &insight.blind_spots {
        let (share, count) =
            (Some(spot.expected as f64 / spot.disagreements as f64), spot.disagreements);
        add("blind spot", name(spot.reader), name(spot.subject), Figure { share, count });
    }
    for pair in &insight.pairs {
        add("reads that hit", name(pair.reader), name(pair.subject), pair.hits);
    }
    for (index, block) in insight.over_time.iter().enumerate() {
        let rounds = format!(
            "rounds {} to {}",
            index * insight.block_rounds + 1,
            (index + 1) * insight.block_rounds
        );
        for (what, figure) in [
            ("sync", block.sync),
            ("alignment at first", block.first_alignment),
            ("alignment in the end", block.final_alignment),
            ("mind changes", block.changes),
        ] {
            add(what, rounds.clone(), String::new(), figure);
        }
    }
    spreadsheet::write(&["figure", "of", "about", "percent", "count"], rows.into_iter())
}
