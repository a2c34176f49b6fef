//! Finished matches, for those who played them.

use parlor_engine::Seat;
use rusqlite::{Connection, Row};

use super::journal;
use super::reads::{OF_MATCH, json, occupant, stored_match};
use super::writes::run;
use crate::{FinishedMatch, MatchId, ProfileId, Result, StoredMatch, TableId, Timestamp};

const OWN: &str = "SELECT table_id, first_seq, seat, game, finished_at, outcome
    FROM match_players JOIN matches USING (table_id, first_seq)
    WHERE profile_id = ? AND outcome IS NOT NULL";

pub fn list(
    db: &Connection,
    profile: ProfileId,
    skip: u32,
    limit: u32,
) -> Result<Vec<FinishedMatch>> {
    db.prepare_cached(&format!(
        "{OWN} ORDER BY finished_at DESC, table_id, first_seq DESC LIMIT ? OFFSET ?"
    ))?
    .query_and_then((profile.0, limit, skip), |row| finished_match(db, row))?
    .collect()
}

pub fn find(
    db: &Connection,
    profile: ProfileId,
    id: MatchId,
) -> Result<Option<(FinishedMatch, StoredMatch)>> {
    db.prepare_cached(&format!("{OWN} AND table_id = ? AND first_seq = ?"))?
        .query_and_then((profile.0, id.table.0, id.first_seq as i64), |row| {
            Ok((finished_match(db, row)?, stored_match(db, id)?))
        })?
        .next()
        .transpose()
}

pub fn forget(db: &Connection, before: Timestamp, limit: u32) -> Result<u32> {
    let expired: Vec<(i64, i64)> = db
        .prepare_cached(
            "SELECT table_id, first_seq FROM matches WHERE finished_at < ? AND NOT EXISTS
                 (SELECT 1 FROM tables WHERE id = table_id AND tables.first_seq = matches.first_seq)
             ORDER BY finished_at LIMIT ?",
        )?
        .query_and_then((before.0, limit), |row| Ok((row.get(0)?, row.get(1)?)))?
        .collect::<Result<_>>()?;
    for &key in &expired {
        journal::settle(db, TableId(key.0))?;
        run(db, &format!("DELETE FROM entries WHERE {OF_MATCH}"), key)?;
        run(db, "DELETE FROM matches WHERE table_id = ? AND first_seq = ?", key)?;
    }
    Ok(expired.len() as u32)
}

fn finished_match(db: &Connection, row: &Row) -> Result<FinishedMatch> {
    let (table, first_seq): (i64, i64) = (row.get("table_id")?, row.get("first_seq")?);
    let mut players = db.prepare_cached(
        "SELECT match_players.*, name FROM match_players LEFT JOIN profiles ON id = profile_id
         WHERE table_id = ? AND first_seq = ? ORDER BY seat",
    )?;
    Ok(FinishedMatch {
        id: MatchId { table: TableId(table), first_seq: first_seq as u64 },
        game: row.get("game")?,
        finished_at: Timestamp(row.get("finished_at")?),
        players: players.query_and_then((table, first_seq), occupant)?.collect::<Result<_>>()?,
        seat: Seat(row.get("seat")?),
        outcome: json(row, "outcome")?,
    })
}
