//! Reports, their digests, and what they say has been seen.

use std::collections::HashMap;

use parlor_engine::{Quotation, Report};
use serde_json::to_string;

use super::{Db, Row};
use crate::{Digest, ProfileId, Result, StoredReport, TableId, TeamId, Timestamp};

const QUOTED: &str = "SELECT id, filed_at, coalesce(text, shared) AS shared
    FROM reports LEFT JOIN quotations ON quotations.report_id = id";

pub fn file(db: &dyn Db, table: TableId, report: &Report, now: Timestamp) -> Result<()> {
    let lasting = report.quotation.as_ref().map_or(&report.shared, |quotation| &quotation.without);
    let id: i64 = db.one(
        "INSERT INTO reports (game, team_id, filed_at, shared)
         SELECT game, teams.id, ?2, ?3 FROM tables LEFT JOIN teams ON teams.id = team_id
         WHERE tables.id = ?1 RETURNING id",
        &[&table, &now, &to_string(lasting)?],
        |row| row.get("id"),
    )?;
    if let Some(Quotation { content, .. }) = &report.quotation {
        db.run(
            "INSERT INTO quotations (report_id, profile_id, text)
             SELECT ?1, profile_id, ?2 FROM excerpts JOIN tables
             ON id = table_id AND tables.match_number = excerpts.match_number
             WHERE table_id = ?3 AND content_id = ?4",
            &[&id, &to_string(&report.shared)?, &table, content],
        )?;
    }
    for (seat, part) in &report.personal {
        db.run(
            "INSERT INTO report_parts (report_id, seat, profile_id, part)
             SELECT ?1, seat, profile_id, ?2 FROM seats
             WHERE table_id = ?3 AND seat = ?4 AND profile_id IS NOT NULL",
            &[&id, &to_string(part)?, &table, seat],
        )?;
    }
    report.seen.iter().try_for_each(|content| {
        db.run(
            "INSERT INTO seen (profile_id, content_id, last_report)
             SELECT DISTINCT profile_id, ?1, report_id FROM report_parts WHERE report_id = ?2
             ON CONFLICT (profile_id, content_id) DO UPDATE SET last_report = ?2",
            &[content, &id],
        )
    })
}

pub fn own(db: &dyn Db, game: &str, profile: ProfileId, limit: u32) -> Result<Vec<StoredReport>> {
    let query = format!(
        "{QUOTED} WHERE id IN (SELECT report_id FROM report_parts WHERE profile_id = ?1)
         AND game = ?2 ORDER BY id DESC LIMIT ?3"
    );
    let mut reports =
        db.all(&query, &[&profile, &game, &limit], |row| report(db, row, Some(profile)))?;
    reports.reverse();
    Ok(reports)
}

pub fn whole(db: &dyn Db, ids: &[i64]) -> Result<Vec<StoredReport>> {
    let query = format!("{QUOTED} WHERE id = ?1");
    let found = ids.iter().map(|id| db.find(&query, &[id], |row| report(db, row, None)));
    found.filter_map(Result::transpose).collect()
}

fn report(db: &dyn Db, row: &dyn Row, only: Option<ProfileId>) -> Result<StoredReport> {
    let id = row.get("id")?;
    let parts = db.all(
        "SELECT * FROM report_parts WHERE report_id = ?1 AND (profile_id = ?2 OR ?2 IS NULL) ORDER BY seat",
        &[&id, &only],
        |part| Ok((part.get("seat")?, part.get("profile_id")?, part.json("part")?)),
    )?;
    Ok(StoredReport { id, filed_at: row.get("filed_at")?, shared: row.json("shared")?, parts })
}

pub fn digests(db: &dyn Db, game: &str, team: TeamId, limit: u32) -> Result<Vec<Digest>> {
    let mut digests = db.all(
        "SELECT id, digest FROM reports WHERE team_id = ?1 AND game = ?2 ORDER BY id DESC LIMIT ?3",
        &[&team, &game, &limit],
        |row| Ok(Digest { report: row.get("id")?, bytes: row.get("digest")? }),
    )?;
    digests.reverse();
    Ok(digests)
}

pub fn keep_digests(db: &dyn Db, digests: &[(Digest, usize)]) -> Result<()> {
    digests.iter().try_for_each(|(Digest { report, bytes }, parts)| {
        db.run(
            "UPDATE reports SET digest = ?2
             WHERE id = ?1 AND ?3 = (SELECT count(*) FROM report_parts WHERE report_id = ?1)",
            &[report, bytes, parts],
        )
    })
}

pub fn forget_digests_of(db: &dyn Db, profile: ProfileId) -> Result<()> {
    db.run(
        "UPDATE reports SET digest = NULL
         WHERE id IN (SELECT report_id FROM report_parts WHERE profile_id = ?1)",
        &[&profile],
    )
}

pub fn seen(db: &dyn Db, profiles: &[ProfileId]) -> Result<HashMap<String, u64>> {
    let mut latest = HashMap::new();
    for profile in profiles {
        db.visit("SELECT * FROM seen WHERE profile_id = ?1", &[profile], &mut |row| {
            let known: &mut u64 = latest.entry(row.get("content_id")?).or_default();
            *known = row.get::<u64>("last_report")?.max(*known);
            Ok(())
        })?;
    }
    Ok(latest)
}
