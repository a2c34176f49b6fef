//! A table's regulars. One who leaves keeps their row while there are results that may name its key.

use serde_json::to_string;

use super::profiles::profile;
use super::{Db, Row, access};
use crate::{Regular, Result, TableId};

/// Past this many at one table, the results of those who joined first lose their names.
const FORMER_REGULARS_KEPT: usize = 1_000;

const NAMED: &str = "SELECT * FROM regulars JOIN profiles ON id = profile_id WHERE table_id = ?1";

pub fn current(db: &dyn Db, table: TableId) -> Result<Vec<Regular>> {
    db.all(&format!("{NAMED} AND NOT has_left ORDER BY key"), &[&table], regular)
}

pub fn ever(db: &dyn Db, table: TableId) -> Result<Vec<Regular>> {
    db.all(&format!("{NAMED} ORDER BY key"), &[&table], regular)
}

fn regular(row: &dyn Row) -> Result<Regular> {
    Ok(Regular {
        key: row.get("key")?,
        profile: profile(row)?,
        original: row.get("original_id")?,
        plays_on: row.get("plays_on")?,
        guardian: row.get("guardian_id")?,
        wins: row.get("wins")?,
        dealing: row.json("dealing")?,
        wait: row.get("wait")?,
        wish: row.get("wish")?,
    })
}

pub fn save(db: &dyn Db, table: TableId, regulars: &[Regular]) -> Result<()> {
    let stored = current(db, table)?;
    for gone in stored.iter().filter(|old| regulars.iter().all(|new| new.key != old.key)) {
        note_departure(db, table, gone)?;
    }
    regulars.iter().filter(|regular| !stored.contains(regular)).try_for_each(|regular| {
        let Regular { key, profile, original, plays_on, guardian: _, wins, dealing, wait, wish } = regular;
        if stored.iter().all(|old| old.profile.id != profile.id) {
            access::invite(db, profile.id)?;
        }
        // Results that the last holder has under other keys go with the place.
        if let Some(old) = stored.iter().find(|old| old.key == *key && old.profile.id != profile.id) {
            db.run(
                "UPDATE regulars SET profile_id = ?3 WHERE table_id = ?1 AND profile_id = ?2 AND has_left",
                &[&table, &old.profile.id, &profile.id],
            )?;
        }
        db.run(
            "INSERT INTO regulars (table_id, key, profile_id, has_left, has_played, wins, dealing, wait, wish, original_id, plays_on)
             VALUES (?1, ?2, ?3, FALSE, FALSE, ?4, ?5, ?6, ?7, ?8, ?9) ON CONFLICT (table_id, key) DO UPDATE
             SET profile_id = ?3, has_left = FALSE, wins = ?4, dealing = ?5, wait = ?6, wish = ?7, original_id = ?8,
                 plays_on = ?9",
            &[&table, key, &profile.id, wins, &to_string(dealing)?, wait, wish, original, plays_on],
        )
    })
}

fn note_departure(db: &dyn Db, table: TableId, Regular { key, .. }: &Regular) -> Result<()> {
    db.run("UPDATE regulars SET has_left = TRUE WHERE table_id = ?1 AND key = ?2", &[&table, key])?;
    db.run(
        "DELETE FROM regulars WHERE table_id = ?1 AND has_left AND key NOT IN (
             SELECT key FROM regulars WHERE table_id = ?1 AND has_left AND has_played
             ORDER BY key DESC LIMIT ?2)",
        &[&table, &FORMER_REGULARS_KEPT],
    )
}

/// Notes that those who have seats have been dealt in.
pub fn note_players(db: &dyn Db, table: TableId) -> Result<()> {
    db.run(
        "UPDATE regulars SET has_played = TRUE WHERE table_id = ?1 AND NOT has_played
         AND key IN (SELECT key FROM seats WHERE table_id = ?1)",
        &[&table],
    )
}
