use super::{Db, Row, devices};
use crate::{Profile, ProfileId, Progress, Result, Timestamp, TokenHash};

/// A profile with a row in any of these is in use.
const HOLDINGS: [&str; 10] = [
    "quotations",
    "regulars",
    "rule_sets",
    "seats",
    "match_players",
    "report_parts",
    "members",
    "contexts",
    "saved_progress",
    "chat",
];

pub fn create(db: &dyn Db, name: &str, token: TokenHash, now: Timestamp) -> Result<Profile> {
    let insert = "INSERT INTO profiles (name, created_at) VALUES (?1, ?2) RETURNING id, name, look, language, is_program";
    let created = db.one(insert, &[&name, &now], profile)?;
    devices::add(db, created.id, token, now)?;
    Ok(created)
}

pub fn find(db: &dyn Db, token: TokenHash) -> Result<Option<Profile>> {
    let query = "SELECT id, name, look, language, is_program FROM devices JOIN profiles ON id = profile_id WHERE token_hash = ?1";
    db.find(query, &[&token], profile)
}

pub fn companions(db: &dyn Db, guardian: ProfileId) -> Result<Vec<Profile>> {
    db.all(
        "SELECT id, name, look, language, is_program FROM profiles WHERE guardian_id = ?1 ORDER BY id",
        &[&guardian],
        profile,
    )
}

pub fn progress(db: &dyn Db, profile: ProfileId, game: &str) -> Result<Option<Progress>> {
    let query = "SELECT * FROM saved_progress WHERE profile_id = ?1 AND game = ?2";
    db.find(query, &[&profile, &game], |row| {
        Ok(Progress {
            rules_version: row.get("rules_version")?,
            saved: row.json_or_text("progress")?,
        })
    })
}

pub fn update(db: &dyn Db, profile: &Profile) -> Result<()> {
    let look = serde_json::to_string(&profile.look)?;
    db.run(
        "UPDATE profiles SET name = ?2, look = ?3, is_program = ?4, language = ?5 WHERE id = ?1",
        &[&profile.id, &profile.name, &look, &profile.is_program, &profile.language],
    )
}

pub fn profile(row: &dyn Row) -> Result<Profile> {
    profile_with_id(row, row.get("id")?)
}

/// For a row whose `id` is something else's, or is left out.
pub fn profile_with_id(row: &dyn Row, id: ProfileId) -> Result<Profile> {
    Ok(Profile {
        id,
        name: row.get("name")?,
        look: row.json("look")?,
        language: row.get("language")?,
        is_program: row.get("is_program")?,
    })
}

pub fn forget_unused(db: &dyn Db, before: Timestamp, limit: u32) -> Result<u32> {
    let holds_nothing = HOLDINGS
        .map(|table| format!("NOT EXISTS (SELECT 1 FROM {table} WHERE profile_id = profiles.id)"))
        .join(" AND ");
    let delete = format!(
        "DELETE FROM profiles WHERE id IN (
             SELECT id FROM profiles WHERE created_at < ?1 AND {holds_nothing}
             AND NOT EXISTS (SELECT 1 FROM dilemmas WHERE author_id = profiles.id)
             AND NOT EXISTS (SELECT 1 FROM profiles AS added WHERE added.guardian_id = profiles.id)
             AND NOT (invited AND EXISTS (SELECT 1 FROM passes WHERE profile_id = profiles.id))
             AND NOT EXISTS (SELECT 1 FROM devices WHERE profile_id = profiles.id AND seen_at >= ?1)
             LIMIT ?2)"
    );
    Ok(db.change(&delete, &[&before, &limit])? as u32)
}
