use rusqlite::{Connection, OptionalExtension};
use serde_json::Value;

use super::devices;
use crate::{Profile, ProfileId, Result, Timestamp, TokenHash};

pub fn create(db: &Connection, name: String, token: TokenHash, now: Timestamp) -> Result<Profile> {
    let id = db
        .prepare_cached("INSERT INTO profiles (name, created_at) VALUES (?, ?)")?
        .insert((&name, now.0))?;
    devices::add(db, ProfileId(id), token, now)?;
    Ok(Profile { id: ProfileId(id), name })
}

pub fn find(db: &Connection, token: TokenHash) -> Result<Option<Profile>> {
    let mut query = db.prepare_cached(
        "SELECT id, name FROM devices JOIN profiles ON id = profile_id WHERE token_hash = ?",
    )?;
    let found = query
        .query_row([token.0], |row| Ok(Profile { id: ProfileId(row.get(0)?), name: row.get(1)? }));
    Ok(found.optional()?)
}

pub fn keepsake(db: &Connection, profile: ProfileId, game: &str) -> Result<Option<Value>> {
    let mut query =
        db.prepare_cached("SELECT keepsake FROM keepsakes WHERE profile_id = ? AND game = ?")?;
    let text: Option<String> = query.query_row((profile.0, game), |row| row.get(0)).optional()?;
    Ok(text.as_deref().map(serde_json::from_str).transpose()?)
}

pub fn rename(db: &Connection, profile: &Profile) -> Result<()> {
    db.prepare_cached("UPDATE profiles SET name = ? WHERE id = ?")?
        .execute((&profile.name, profile.id.0))?;
    Ok(())
}
