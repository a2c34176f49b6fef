//! Changing tables and matches.

use parlor_engine::{Lifespan, Seat};
use rusqlite::{Connection, OptionalExtension, Params, params};
use serde_json::to_string;

use super::reads::find_table;
use super::{archive, journal};
use crate::{
    CHAT_KEPT, Change, ChatLine, MatchRecord, Occupant, Result, StoreError, TableId, TableRecord,
};

pub fn apply(db: &Connection, table: TableId, change: &Change) -> Result<()> {
    match change {
        Change::Save(record) => save(db, record),
        Change::StartMatch(record) => start_match(db, table, record),
        Change::Append { seq, entry } => journal::append(db, table, *seq, &to_string(entry)?),
        Change::Remark { seq, author, text } => {
            journal::settle(db, table)?;
            run(
                db,
                "INSERT INTO remarks (table_id, seq, profile_id, text) VALUES (?, ?, ?, ?)",
                (table.0, *seq as i64, author.0, text),
            )
        }
        Change::Latecomer(seat) => note_latecomer(db, table, *seat),
        Change::File(report, now) => archive::file(db, table, report, *now),
        Change::Say(line) => say(db, table, line),
        Change::ClearChat => clear_chat(db, table),
        Change::Keep { profile, keepsake } => run(
            db,
            "REPLACE INTO keepsakes (profile_id, game, keepsake) SELECT ?, game, ? FROM tables WHERE id = ?",
            (profile.0, to_string(keepsake)?, table.0),
        ),
        Change::FinishMatch(outcome) => run(
            db,
            "UPDATE matches SET outcome = ?2, finished_at = active_at FROM tables
             WHERE id = ?1 AND table_id = ?1 AND matches.first_seq = tables.first_seq",
            (table.0, to_string(outcome)?),
        ),
        Change::Close => close(db, table),
    }
}

fn save(db: &Connection, table: &TableRecord) -> Result<()> {
    if find_table(db, &table.code)?.is_some_and(|holder| holder != table.id) {
        return Err(StoreError::CodeTaken);
    }
    if table.lifespan == Lifespan::Personal {
        let other =
            "SELECT code FROM tables WHERE lifespan = ? AND host_id = ? AND game = ? AND id != ?";
        let found = db.prepare_cached(other)?.query_row(
            (to_string(&table.lifespan)?, table.host.0, &table.game, table.id.0),
            |row| row.get(0),
        );
        found.optional()?.map_or(Ok(()), |code| Err(StoreError::HasPersonal(code)))?;
    }
    let charter = &table.charter;
    // Replacing the row also deletes its seats.
    run(
        db,
        "REPLACE INTO tables
             (id, code, game, status, settings, teams, seating, locked, host_id, seats_given,
              first_seq, active_at, lifespan, adjourned, starter_id, team_id, title, context_version,
              context, stand_ins, turn_seconds, paused, hides_invitation, hints, matches_played)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            table.id.0,
            &table.code,
            &table.game,
            table.status.name(),
            to_string(&table.settings)?,
            table.teams,
            to_string(&table.seating)?,
            table.locked,
            table.host.0,
            table.seats_given,
            table.first_seq as i64,
            table.active_at.0,
            to_string(&table.lifespan)?,
            table.adjourned,
            charter.starter.map(|starter| starter.0),
            charter.team.map(|team| team.0),
            charter.title,
            charter.context.as_ref().map(|stored| stored.version),
            charter.context.as_ref().map(|stored| stored.context.to_string()),
            table.tempo.stand_ins,
            table.tempo.turn_seconds,
            table.tempo.paused,
            table.hides_invitation,
            table.hints,
            table.matches_played,
        ],
    )?;
    for (index, seat) in (0..).zip(&table.seats) {
        let (profile, bot_name, bot_skill) = match &seat.occupant {
            Occupant::Person(profile) => (Some(profile.id.0), None, None),
            Occupant::Bot { name, skill } => (None, Some(name), Some(skill.name())),
            Occupant::Nobody => (None, None, None),
        };
        run(
            db,
            "INSERT INTO seats (table_id, seat, key, profile_id, bot_name, bot_skill, team, has_left, wins)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (table.id.0, index, seat.key, profile, bot_name, bot_skill, seat.team.map(|team| team.0), seat.left, seat.wins),
        )?;
    }
    Ok(())
}

fn start_match(db: &Connection, table: TableId, record: &MatchRecord) -> Result<()> {
    run(
        db,
        "INSERT INTO matches (table_id, first_seq, game, rules_version, setup, started_at)
         SELECT id, first_seq, game, ?2, ?3, active_at FROM tables WHERE id = ?1",
        (table.0, record.rules_version, to_string(&record.setup)?),
    )?;
    note_players(db, table, None)
}

/// A person has one place in a match's history, so they give up any seat that they had left.
fn note_latecomer(db: &Connection, table: TableId, seat: Seat) -> Result<()> {
    run(
        db,
        "UPDATE match_players SET profile_id = NULL
         WHERE table_id = ?1 AND first_seq = (SELECT first_seq FROM tables WHERE id = ?1)
         AND profile_id = (SELECT profile_id FROM seats WHERE table_id = ?1 AND seat = ?2)",
        (table.0, seat.0),
    )?;
    note_players(db, table, Some(seat))
}

/// Notes who is in one seat of the current match, or in all of them.
fn note_players(db: &Connection, table: TableId, seat: Option<Seat>) -> Result<()> {
    run(
        db,
        "REPLACE INTO match_players (table_id, first_seq, seat, profile_id, bot_name, bot_skill)
         SELECT id, first_seq, seat, profile_id, bot_name, bot_skill
         FROM tables JOIN seats ON table_id = id WHERE id = ?1 AND (?2 IS NULL OR seat = ?2)",
        (table.0, seat.map(|seat| seat.0)),
    )
}

fn say(db: &Connection, table: TableId, line: &ChatLine) -> Result<()> {
    run(
        db,
        "REPLACE INTO chat (table_id, number, seat_key, profile_id, text) VALUES (?, ?, ?, ?, ?)",
        (table.0, line.number, line.key, line.author.0, &line.text),
    )?;
    let forgotten = i64::from(line.number) - CHAT_KEPT as i64;
    run(db, "DELETE FROM chat WHERE table_id = ? AND number <= ?", (table.0, forgotten))
}

fn clear_chat(db: &Connection, table: TableId) -> Result<()> {
    run(db, "DELETE FROM chat WHERE table_id = ?", [table.0])
}

fn close(db: &Connection, table: TableId) -> Result<()> {
    journal::settle(db, table)?;
    run(
        db,
        "DELETE FROM entries WHERE table_id = ?1
         AND seq > (SELECT first_seq FROM matches WHERE table_id = ?1 AND outcome IS NULL)",
        [table.0],
    )?;
    run(db, "DELETE FROM matches WHERE table_id = ? AND outcome IS NULL", [table.0])?;
    clear_chat(db, table)?;
    run(db, "DELETE FROM tables WHERE id = ?", [table.0])
}

pub fn run(db: &Connection, statement: &str, values: impl Params) -> Result<()> {
    db.prepare_cached(statement)?.execute(values)?;
    Ok(())
}
