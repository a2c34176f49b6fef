//! Erasing a person, signing a device out or revoking a pass, and the record by which a restore does it again.

use std::time::Duration;

use super::{Db, profiles, reports, teams, writes};
use crate::{ProfileId, Result, TableId, TeamId, Timestamp, TokenHash};

/// Longer than anyone keeps a backup.
const RECORDED_FOR: Duration = Duration::from_secs(10 * 366 * 24 * 60 * 60);

/// A cookie that has been signed out, or a pass that has been revoked.
pub struct Erasure {
    token: TokenHash,
    /// Whether its profile has been erased too.
    whole_profile: bool,
    at: Timestamp,
}

pub fn sign_out(db: &dyn Db, token: TokenHash) -> Result<()> {
    db.run(
        "INSERT INTO erasures (token_hash, profile_id, whole_profile, erased_at)
         SELECT token_hash, profile_id, FALSE, ?2 FROM devices WHERE token_hash = ?1
         ON CONFLICT DO NOTHING",
        &[&token, &Timestamp::now()],
    )?;
    db.run("DELETE FROM devices WHERE token_hash = ?1", &[&token])
}

/// Returns whether there was such a pass. A stranger's is not recorded, since they could make any number.
pub fn revoke(db: &dyn Db, secret: TokenHash) -> Result<bool> {
    db.run(
        "INSERT INTO erasures (token_hash, whole_profile, erased_at)
         SELECT secret_hash, FALSE, ?2 FROM passes LEFT JOIN profiles ON id = profile_id
         WHERE secret_hash = ?1 AND (id IS NULL OR invited) ON CONFLICT DO NOTHING",
        &[&secret, &Timestamp::now()],
    )?;
    Ok(db.change("DELETE FROM passes WHERE secret_hash = ?1", &[&secret])? == 1)
}

pub fn sign_out_everywhere(db: &dyn Db, profile: ProfileId) -> Result<()> {
    let devices = "SELECT token_hash FROM devices WHERE profile_id = ?1";
    let tokens = db.all(devices, &[&profile], |row| row.get("token_hash"))?;
    tokens.into_iter().try_for_each(|token| sign_out(db, token))
}

/// Their companions go too, since nobody else could ask for that.
pub fn erase(db: &dyn Db, profile: ProfileId) -> Result<()> {
    profiles::companions(db, profile)?.iter().try_for_each(|added| erase(db, added.id))?;
    sign_out_everywhere(db, profile)?;
    db.run(
        "UPDATE erasures SET whole_profile = TRUE, profile_id = NULL WHERE profile_id = ?1",
        &[&profile],
    )?;
    leave_tables(db, profile)?;
    leave_teams(db, profile)?;
    delete_unshared(db, profile)?;
    reports::forget_digests_of(db, profile)?;
    db.run("DELETE FROM profiles WHERE id = ?1", &[&profile])
}

/// A table tells its match of the empty seat when it is next loaded.
fn leave_tables(db: &dyn Db, profile: ProfileId) -> Result<()> {
    db.run("UPDATE seats SET profile_id = NULL WHERE profile_id = ?1", &[&profile])?;
    // Their results are known by these rows alone.
    let left = "DELETE FROM regulars WHERE profile_id = ?1 RETURNING table_id";
    let theirs = db.all::<TableId>(left, &[&profile], |row| row.get("table_id"))?;
    let hosted = "SELECT id FROM tables WHERE host_id = ?1";
    for table in db.all::<TableId>(hosted, &[&profile], |row| row.get("id"))? {
        let next = "SELECT profile_id FROM regulars JOIN profiles ON id = profile_id
                    WHERE table_id = ?1 AND NOT has_left AND guardian_id IS NULL ORDER BY key LIMIT 1";
        match db.find::<ProfileId>(next, &[&table], |row| row.get("profile_id"))? {
            Some(host) => {
                db.run("UPDATE tables SET host_id = ?2 WHERE id = ?1", &[&table, &host])?
            }
            None => writes::close(db, table)?,
        }
    }
    let inherit = "UPDATE tables SET owner_id = host_id WHERE id = ?1 AND owner_id = ?2";
    theirs.iter().try_for_each(|table| db.run(inherit, &[table, &profile]))
}

/// A team that they own goes to its longest-standing member.
fn leave_teams(db: &dyn Db, profile: ProfileId) -> Result<()> {
    let left = "DELETE FROM members WHERE profile_id = ?1 RETURNING team_id";
    for team in db.all::<TeamId>(left, &[&profile], |row| row.get("team_id"))? {
        let next = "SELECT profile_id FROM members WHERE team_id = ?1 ORDER BY key LIMIT 1";
        match db.find::<ProfileId>(next, &[&team], |row| row.get("profile_id"))? {
            Some(heir) => db.run(
                "UPDATE teams SET revision = revision + 1,
                 owner_id = CASE WHEN owner_id = ?2 THEN ?3 ELSE owner_id END WHERE id = ?1",
                &[&team, &profile, &heir],
            )?,
            None => teams::delete(db, team)?,
        }
    }
    Ok(())
}

/// Deletes the matches and reports that no other person has a part in.
fn delete_unshared(db: &dyn Db, profile: ProfileId) -> Result<()> {
    const PLAYED_ALONE: &str = "SELECT table_id FROM match_players AS own WHERE profile_id = ?1
        AND NOT EXISTS (SELECT 1 FROM tables WHERE id = own.table_id)
        AND NOT EXISTS (SELECT 1 FROM match_players WHERE table_id = own.table_id AND profile_id != ?1)";
    // Those tables have been closed, which settled their logs.
    db.run(&format!("DELETE FROM entries WHERE table_id IN ({PLAYED_ALONE})"), &[&profile])?;
    db.run(&format!("DELETE FROM matches WHERE table_id IN ({PLAYED_ALONE})"), &[&profile])?;
    db.run(
        "DELETE FROM reports WHERE id IN (SELECT report_id FROM report_parts WHERE profile_id = ?1)
         AND NOT EXISTS (SELECT 1 FROM report_parts WHERE report_id = id AND profile_id != ?1)",
        &[&profile],
    )
}

pub fn recorded(db: &dyn Db) -> Result<Vec<Erasure>> {
    db.all("SELECT * FROM erasures ORDER BY whole_profile DESC", &[], |row| {
        Ok(Erasure {
            token: row.get("token_hash")?,
            whole_profile: row.get("whole_profile")?,
            at: row.get("erased_at")?,
        })
    })
}

/// Makes another copy's erasure here, and records it. Returns whether there was anything to erase.
pub fn repeat(db: &dyn Db, Erasure { token, whole_profile, at }: &Erasure) -> Result<bool> {
    let holder = "SELECT profile_id FROM devices WHERE token_hash = ?1
        UNION SELECT profile_id FROM erasures WHERE token_hash = ?1 AND ?2 AND profile_id IS NOT NULL";
    let holder = db.find(holder, &[token, whole_profile], |row| row.get("profile_id"))?;
    match holder {
        Some(profile) if *whole_profile => erase(db, profile)?,
        _ => sign_out(db, *token)?,
    }
    revoke(db, *token)?;
    db.run(
        "INSERT INTO erasures (token_hash, whole_profile, erased_at) VALUES (?1, ?2, ?3)
         ON CONFLICT DO NOTHING",
        &[token, whole_profile, at],
    )?;
    Ok(holder.is_some())
}

pub fn forget_old(db: &dyn Db) -> Result<()> {
    db.run("DELETE FROM erasures WHERE erased_at < ?1", &[&Timestamp::now().less(RECORDED_FOR)])
}
