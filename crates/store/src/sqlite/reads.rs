//! Reading tables and matches.

use parlor_engine::{Entry, Team};
use rusqlite::{Connection, OptionalExtension, Row};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::columns;
use crate::{
    Charter, ChatLine, Holder, MatchId, MatchRecord, Occupant, Profile, ProfileId, Result,
    SeatRecord, Status, StoreError, StoredContext, StoredMatch, StoredTable, TableId, TableRecord,
    TeamId, Tempo, Timestamp,
};

/// The entries of the match with table `?1` and `first_seq` `?2`. They run up to the table's next.
pub const OF_MATCH: &str = "table_id = ?1 AND seq > ?2 AND seq < coalesce(
    (SELECT min(first_seq) FROM matches WHERE table_id = ?1 AND first_seq > ?2), 1 << 62)";

pub fn find_table(db: &Connection, code: &str) -> Result<Option<TableId>> {
    let mut query = db.prepare_cached("SELECT id FROM tables WHERE code = ?")?;
    Ok(query.query_row([code], |row| row.get(0)).optional()?.map(TableId))
}

pub fn load_table(db: &Connection, table: TableId) -> Result<Option<StoredTable>> {
    let mut query = db.prepare_cached("SELECT * FROM tables WHERE id = ?")?;
    let found = query.query_and_then([table.0], |row| table_record(db, row))?.next();
    let Some(record) = found.transpose()? else { return Ok(None) };
    let id = MatchId { table, first_seq: record.first_seq };
    let current = (record.status != Status::Lobby).then(|| stored_match(db, id)).transpose()?;
    Ok(Some(StoredTable { record, current, chat: chat(db, table)? }))
}

pub fn tables_of(db: &Connection, profile: ProfileId, limit: usize) -> Result<Vec<TableRecord>> {
    db.prepare_cached(
        "SELECT tables.* FROM seats JOIN tables ON id = table_id
         WHERE profile_id = ? AND NOT has_left ORDER BY active_at DESC, id LIMIT ?",
    )?
    .query_and_then((profile.0, limit as i64), |row| table_record(db, row))?
    .collect()
}

pub fn tables_naming(db: &Connection, holder: Holder) -> Result<Vec<TableRecord>> {
    db.prepare_cached(
        "SELECT * FROM tables
         WHERE team_id = ? OR id IN (SELECT table_id FROM seats WHERE profile_id = ?)
         ORDER BY active_at DESC, id",
    )?
    .query_and_then(columns(holder), |row| table_record(db, row))?
    .collect()
}

pub fn idle_tables(db: &Connection, playing: Timestamp, other: Timestamp) -> Result<Vec<TableId>> {
    db.prepare_cached(
        r#"SELECT id FROM tables
           WHERE active_at < max(?1, ?2) AND lifespan IN ('"evening"', '"weeks"')
           AND active_at < iif(status = 'playing' AND lifespan = '"weeks"', ?1, ?2)"#,
    )?
    .query_and_then((playing.0, other.0), |row| Ok(TableId(row.get(0)?)))?
    .collect()
}

fn table_record(db: &Connection, row: &Row) -> Result<TableRecord> {
    let id = TableId(row.get("id")?);
    Ok(TableRecord {
        id,
        code: row.get("code")?,
        game: row.get("game")?,
        status: row.get::<_, String>("status")?.parse()?,
        settings: json(row, "settings")?,
        teams: row.get("teams")?,
        seating: json(row, "seating")?,
        lifespan: json(row, "lifespan")?,
        charter: charter(row)?,
        adjourned: row.get("adjourned")?,
        locked: row.get("locked")?,
        tempo: Tempo {
            stand_ins: row.get("stand_ins")?,
            turn_seconds: row.get("turn_seconds")?,
            paused: row.get("paused")?,
        },
        hides_invitation: row.get("hides_invitation")?,
        hints: row.get("hints")?,
        matches_played: row.get("matches_played")?,
        host: ProfileId(row.get("host_id")?),
        seats: seats(db, id)?,
        seats_given: row.get("seats_given")?,
        first_seq: row.get::<_, i64>("first_seq")? as u64,
        active_at: Timestamp(row.get("active_at")?),
    })
}

fn charter(row: &Row) -> Result<Charter> {
    let context = |version| json(row, "context").map(|context| StoredContext { version, context });
    Ok(Charter {
        starter: row.get::<_, Option<i64>>("starter_id")?.map(ProfileId),
        team: row.get::<_, Option<i64>>("team_id")?.map(TeamId),
        context: row.get::<_, Option<u32>>("context_version")?.map(context).transpose()?,
        title: row.get("title")?,
    })
}

fn chat(db: &Connection, table: TableId) -> Result<Vec<ChatLine>> {
    db.prepare_cached("SELECT * FROM chat WHERE table_id = ? ORDER BY number")?
        .query_and_then([table.0], |row| {
            Ok(ChatLine {
                number: row.get("number")?,
                key: row.get("seat_key")?,
                author: ProfileId(row.get("profile_id")?),
                text: row.get("text")?,
            })
        })?
        .collect()
}

fn seats(db: &Connection, table: TableId) -> Result<Vec<SeatRecord>> {
    db.prepare_cached(
        "SELECT seats.*, name FROM seats LEFT JOIN profiles ON id = profile_id
         WHERE table_id = ? ORDER BY seat",
    )?
    .query_and_then([table.0], |row| {
        Ok(SeatRecord {
            key: row.get("key")?,
            occupant: occupant(row)?,
            team: row.get::<_, Option<u8>>("team")?.map(Team),
            left: row.get("has_left")?,
            wins: row.get("wins")?,
        })
    })?
    .collect()
}

pub fn occupant(row: &Row) -> Result<Occupant> {
    if let Some(id) = row.get("profile_id")? {
        return Ok(Occupant::Person(Profile { id: ProfileId(id), name: row.get("name")? }));
    }
    let Some(skill) = row.get::<_, Option<String>>("bot_skill")? else {
        return Ok(Occupant::Nobody);
    };
    let skill =
        skill.parse().or(Err(StoreError::Failed("a stored bot has an unknown skill".into())))?;
    Ok(Occupant::Bot { name: row.get("bot_name")?, skill })
}

pub fn stored_match(db: &Connection, id: MatchId) -> Result<StoredMatch> {
    let key = (id.table.0, id.first_seq as i64);
    let record = db
        .prepare_cached(
            "SELECT rules_version, setup FROM matches WHERE table_id = ? AND first_seq = ?",
        )?
        .query_and_then(key, |row| {
            Ok(MatchRecord { rules_version: row.get("rules_version")?, setup: json(row, "setup")? })
        })?
        .next()
        .unwrap_or(Err(StoreError::Failed("a table's match is missing".into())))?;
    let settled = format!(
        "SELECT seq, entry, text FROM entries LEFT JOIN remarks USING (table_id, seq)
         WHERE {OF_MATCH} ORDER BY seq"
    );
    let recent =
        format!("SELECT seq, entry, NULL AS text FROM journal WHERE {OF_MATCH} ORDER BY id");
    let (mut log, mut last) = (Vec::new(), key.1);
    for query in [settled, recent] {
        let mut query = db.prepare_cached(&query)?;
        let mut rows = query.query(key)?;
        while let Some(row) = rows.next()? {
            let seq = row.get("seq")?;
            if seq > last {
                log.push(entry(row)?);
                last = seq;
            }
        }
    }
    Ok(StoredMatch { record, log })
}

fn entry(row: &Row) -> Result<Entry<Value>> {
    let mut entry: Entry<_> = json(row, "entry")?;
    if let Some(text) = row.get("text")? {
        entry.restore_text(text);
    }
    Ok(entry)
}

pub fn json<T: DeserializeOwned>(row: &Row, column: &str) -> Result<T> {
    Ok(serde_json::from_str(&row.get::<_, String>(column)?)?)
}
