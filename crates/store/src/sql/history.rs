//! Finished matches, for those who played them.

use super::reads::{occupant, stored_match};
use super::{Db, Row};
use crate::{FinishedMatch, MatchId, ProfileId, Result, StoredMatch, Timestamp};

const OWN: &str = "SELECT table_id, match_number, seat, game, rules_version, finished_at, outcome
    FROM match_players JOIN matches USING (table_id, match_number)
    WHERE profile_id = ?1 AND outcome IS NOT NULL";

pub fn list(db: &dyn Db, profile: ProfileId, skip: u32, limit: u32) -> Result<Vec<FinishedMatch>> {
    db.all(
        &format!("{OWN} ORDER BY finished_at DESC, table_id, match_number DESC LIMIT ?2 OFFSET ?3"),
        &[&profile, &limit, &skip],
        |row| finished_match(db, row),
    )
}

pub fn find(
    db: &dyn Db,
    profile: ProfileId,
    id: MatchId,
) -> Result<Option<(FinishedMatch, StoredMatch)>> {
    db.find(
        &format!("{OWN} AND table_id = ?2 AND match_number = ?3"),
        &[&profile, &id.table, &id.number],
        |row| Ok((finished_match(db, row)?, stored_match(db, id)?)),
    )
}

pub fn forget(db: &dyn Db, before: Timestamp, limit: u32) -> Result<u32> {
    let expired = db.all(
        "SELECT table_id, match_number FROM matches WHERE finished_at < ?1 AND NOT EXISTS
             (SELECT 1 FROM tables WHERE id = table_id AND tables.match_number = matches.match_number)
         ORDER BY finished_at LIMIT ?2",
        &[&before, &limit],
        match_id,
    )?;
    expired.iter().try_for_each(|&id| delete(db, id))?;
    Ok(expired.len() as u32)
}

pub fn delete(db: &dyn Db, MatchId { table, number }: MatchId) -> Result<()> {
    db.settle(table)?;
    db.run("DELETE FROM entries WHERE table_id = ?1 AND match_number = ?2", &[&table, &number])?;
    db.run("DELETE FROM matches WHERE table_id = ?1 AND match_number = ?2", &[&table, &number])
}

pub fn match_id(row: &dyn Row) -> Result<MatchId> {
    Ok(MatchId { table: row.get("table_id")?, number: row.get("match_number")? })
}

fn finished_match(db: &dyn Db, row: &dyn Row) -> Result<FinishedMatch> {
    let id = match_id(row)?;
    let players =
        "SELECT match_players.*, name, look, language, is_program FROM match_players LEFT JOIN profiles ON id = profile_id
                   WHERE table_id = ?1 AND match_number = ?2 ORDER BY seat";
    Ok(FinishedMatch {
        id,
        game: row.get("game")?,
        rules_version: row.get("rules_version")?,
        finished_at: row.get("finished_at")?,
        players: db.all(players, &[&id.table, &id.number], occupant)?,
        seat: row.get("seat")?,
        outcome: row.json("outcome")?,
    })
}
