//! Changing tables and matches.

use parlor_engine::{Lifespan, Seat};
use serde_json::to_string;

use super::reads::find_table;
use super::{Db, ToCell, history, regulars, reports, results};
use crate::{
    CHAT_KEPT, Change, ChatLine, Excerpt, MatchId, MatchRecord, Occupant, Result, SetAside,
    StoreError, TableId, TableRecord, Tally,
};

pub fn apply(db: &dyn Db, table: TableId, changes: &[Change]) -> Result<()> {
    changes.iter().try_for_each(|change| match change {
        Change::Save(record) => save(db, record),
        Change::StartMatch(record) => start_match(db, table, record),
        Change::Excerpt(Excerpt { content, author, path, text }) => db.run(
            "INSERT INTO excerpts (table_id, match_number, content_id, profile_id, path, text)
             SELECT tables.id, match_number, ?2, profiles.id, ?4, ?5 FROM tables, profiles
             WHERE tables.id = ?1 AND profiles.id = ?3",
            &[&table, content, author, path, &to_string(text)?],
        ),
        Change::Append { id, entry } => db.append(table, *id, &to_string(entry)?),
        Change::Remark { id, author, text } => {
            db.settle(table)?;
            db.run(
                "INSERT INTO remarks (table_id, match_number, number, profile_id, text)
                 VALUES (?1, ?2, ?3, ?4, ?5)",
                &[&table, &id.match_number, &id.number, author, text],
            )
        }
        Change::Latecomer(seat) => note_latecomer(db, table, *seat),
        Change::File(report, now) => reports::file(db, table, report, *now),
        Change::Say(line) => say(db, table, line),
        Change::ClearChat(from) => clear_chat(db, table, *from),
        Change::SaveProgress { profile, progress } => db.run(
            "INSERT INTO saved_progress (profile_id, game, rules_version, progress)
             SELECT ?2, game, ?3, ?4 FROM tables WHERE id = ?1
             ON CONFLICT (profile_id, game) DO UPDATE SET rules_version = ?3, progress = ?4",
            &[&table, profile, &progress.rules_version, &to_string(&progress.saved)?],
        ),
        Change::Tally(tally) => add_tally(db, table, tally),
        Change::FinishMatch(outcome) => {
            db.run(
                "UPDATE matches SET outcome = ?2, finished_at = active_at FROM tables
                 WHERE id = ?1 AND table_id = ?1 AND matches.match_number = tables.match_number",
                &[&table, &to_string(outcome)?],
            )?;
            results::file(db, table, outcome)
        }
        &Change::AbandonMatch(number) => history::delete(db, MatchId { table, number }),
        Change::Close => close(db, table),
    })
}

fn save(db: &dyn Db, table: &TableRecord) -> Result<()> {
    if find_table(db, &table.code)?.is_some_and(|holder| holder != table.id) {
        return Err(StoreError::CodeTaken);
    }
    if table.lifespan == Lifespan::Personal {
        let other = r#"SELECT code FROM tables
                       WHERE lifespan = '"personal"' AND host_id = ?1 AND game = ?2 AND id != ?3"#;
        let found =
            db.find(other, &[&table.host, &table.game, &table.id], |row| row.get("code"))?;
        found.map_or(Ok(()), |code| Err(StoreError::HasPersonal(code)))?;
    }
    save_row(db, table)?;
    regulars::save(db, table.id, &table.regulars)?;
    save_set_aside(db, table)?;
    save_seats(db, table)?;
    db.run("DELETE FROM removals WHERE table_id = ?1", &[&table.id])?;
    table.removed.iter().try_for_each(|removal| {
        db.run(
            "INSERT INTO removals (table_id, key, profile_id) SELECT ?1, ?2, id FROM profiles WHERE id = ?3",
            &[&table.id, &removal.key, &removal.profile.id],
        )
    })
}

/// A seat that has not changed is left alone, so that the commit has fewer pages to write.
fn save_seats(db: &dyn Db, table: &TableRecord) -> Result<()> {
    db.run(
        "DELETE FROM seats WHERE table_id = ?1 AND seat >= ?2",
        &[&table.id, &table.seats.len()],
    )?;
    table.seats.iter().enumerate().try_for_each(|(index, seat)| {
        let (profile, bot_name, bot_skill) = match &seat.occupant {
            Occupant::Person(profile) => (Some(profile.id), None, None),
            Occupant::Bot { name, skill } => (None, Some(name.as_str()), Some(skill.name())),
            Occupant::Nobody => (None, None, None),
        };
        db.run(
            "INSERT INTO seats AS old (table_id, seat, key, profile_id, bot_name, bot_skill, team, has_left, wins)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9) ON CONFLICT (table_id, seat) DO UPDATE
             SET (key, profile_id, bot_name, bot_skill, team, has_left, wins) = (?3, ?4, ?5, ?6, ?7, ?8, ?9)
             WHERE (old.key, old.profile_id, old.bot_name, old.bot_skill, old.team, old.has_left, old.wins)
                 IS DISTINCT FROM (?3, ?4, ?5, ?6, ?7, ?8, ?9)",
            &[&table.id, &index, &seat.key, &profile, &bot_name, &bot_skill, &seat.partnership, &seat.left, &seat.wins],
        )
    })
}

fn save_set_aside(db: &dyn Db, table: &TableRecord) -> Result<()> {
    db.run("DELETE FROM set_aside WHERE table_id = ?1", &[&table.id])?;
    table.set_aside.iter().try_for_each(|SetAside { number, game, rules, ownership, seats }| {
        let (settings, seats) = (to_string(&rules.settings)?, to_string(seats)?);
        db.run(
            "INSERT INTO set_aside
             (table_id, match_number, game, rules_version, settings, starter_id, team_id, title, seats)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)",
            &[&table.id, number, game, &rules.rules_version, &settings, &ownership.starter, &ownership.team, &ownership.title, &seats],
        )
    })
}

fn save_row(db: &dyn Db, table: &TableRecord) -> Result<()> {
    let (ownership, night) = (&table.ownership, table.night.as_ref());
    let row: [(&str, &dyn ToCell); _] = [
        ("id", &table.id),
        ("code", &table.code),
        ("game", &table.game),
        ("status", &table.status.name()),
        ("settings", &to_string(&table.settings)?),
        ("rules_version", &table.rules_version),
        ("teams", &table.partnerships),
        ("seating", &to_string(&table.seating)?),
        ("locked", &table.locked),
        ("host_id", &table.host),
        ("seats_given", &table.seats_given),
        ("match_number", &table.match_number),
        ("first_seq", &table.first_seq),
        ("active_at", &table.active_at),
        ("lifespan", &to_string(&table.lifespan)?),
        ("adjourned", &table.adjourned),
        ("starter_id", &ownership.starter),
        ("team_id", &ownership.team),
        ("title", &ownership.title),
        ("stand_ins", &table.tempo.stand_ins),
        ("turn_seconds", &table.tempo.turn_seconds),
        ("paused", &table.tempo.paused),
        ("hides_invitation", &table.hides_invitation),
        ("hints", &table.hints),
        ("take_backs", &table.take_backs),
        ("matches_played", &table.matches_played),
        ("name", &table.name),
        ("owner_id", &table.owner),
        ("listed_team_id", &table.listed_for),
        ("tv_code", &table.tv_code),
        ("lasts", &table.lasts),
        ("guarded", &table.guarded),
        ("used_at", &table.used_at),
        ("other_rules", &to_string(&table.other_rules)?),
        ("chat_from", &table.chat_from),
        ("season", &table.season.number),
        ("season_began_after", &table.season.began_after),
        ("night_at", &night.map(|night| night.first)),
        ("night_zone", &night.map(|night| night.zone.as_str())),
        ("night_weekly", &night.map(|night| night.weekly)),
        ("remind_at", &night.and_then(|night| night.remind_at)),
    ];
    let names = row.map(|(name, _)| name);
    let marks: Vec<_> = (1..=names.len()).map(|number| format!("?{number}")).collect();
    let upsert = format!(
        "INSERT INTO tables ({}) VALUES ({}) ON CONFLICT (id) DO UPDATE SET ({}) = ({})",
        names.join(", "),
        marks.join(", "),
        names[1..].join(", "),
        marks[1..].join(", "),
    );
    db.run(&upsert, &row.map(|(_, value)| value))
}

fn add_tally(db: &dyn Db, table: TableId, Tally { winners, lasts, at }: &Tally) -> Result<()> {
    db.run(
        "UPDATE tables SET status = 'finished', paused = FALSE, matches_played = matches_played + 1,
         lasts = ?2, active_at = ?3 WHERE id = ?1",
        &[&table, lasts, at],
    )?;
    winners.iter().try_for_each(|key| {
        let regular =
            "UPDATE regulars SET wins = wins + 1 WHERE table_id = ?1 AND key = ?2 AND NOT has_left";
        if db.change(regular, &[&table, key])? == 1 {
            return Ok(());
        }
        db.run("UPDATE seats SET wins = wins + 1 WHERE table_id = ?1 AND key = ?2", &[&table, key])
    })
}

fn start_match(db: &dyn Db, table: TableId, record: &MatchRecord) -> Result<()> {
    db.run(
        "INSERT INTO matches (table_id, match_number, game, rules_version, setup, started_at)
         SELECT id, match_number, ?2, ?3, ?4, active_at FROM tables WHERE id = ?1",
        &[&table, &record.game, &record.rules_version, &to_string(&record.setup)?],
    )?;
    note_players(db, table, None)
}

/// A person has one place in a match's history, so they give up any seat that they had left.
fn note_latecomer(db: &dyn Db, table: TableId, seat: Seat) -> Result<()> {
    db.run(
        "UPDATE match_players SET profile_id = NULL
         WHERE table_id = ?1 AND match_number = (SELECT match_number FROM tables WHERE id = ?1)
         AND profile_id = (SELECT profile_id FROM seats WHERE table_id = ?1 AND seat = ?2)",
        &[&table, &seat],
    )?;
    note_players(db, table, Some(seat))
}

/// Notes who is in one seat of the current match, or in all of them.
fn note_players(db: &dyn Db, table: TableId, seat: Option<Seat>) -> Result<()> {
    regulars::note_players(db, table)?;
    db.run(
        "INSERT INTO match_players (table_id, match_number, seat, profile_id, bot_name, bot_skill)
         SELECT id, match_number, seat, profile_id, bot_name, bot_skill
         FROM tables JOIN seats ON table_id = id WHERE id = ?1 AND (seat = ?2 OR ?2 IS NULL)
         ON CONFLICT (table_id, match_number, seat) DO UPDATE
         SET profile_id = excluded.profile_id, bot_name = excluded.bot_name, bot_skill = excluded.bot_skill",
        &[&table, &seat],
    )
}

fn say(db: &dyn Db, table: TableId, line: &ChatLine) -> Result<()> {
    db.run(
        "INSERT INTO chat (table_id, number, seat_key, profile_id, text) VALUES (?1, ?2, ?3, ?4, ?5)
         ON CONFLICT (table_id, number) DO UPDATE SET seat_key = ?3, profile_id = ?4, text = ?5",
        &[&table, &line.number, &line.key, &line.author.id, &line.text],
    )?;
    let forgotten = i64::from(line.number) - CHAT_KEPT as i64;
    db.run("DELETE FROM chat WHERE table_id = ?1 AND number <= ?2", &[&table, &forgotten])
}

fn clear_chat(db: &dyn Db, table: TableId, from: u32) -> Result<()> {
    db.run("DELETE FROM chat WHERE table_id = ?1 AND number >= ?2", &[&table, &from])
}

pub fn close(db: &dyn Db, table: TableId) -> Result<()> {
    let unfinished =
        "SELECT table_id, match_number FROM matches WHERE table_id = ?1 AND outcome IS NULL";
    for id in db.all(unfinished, &[&table], history::match_id)? {
        history::delete(db, id)?;
    }
    db.settle(table)?;
    clear_chat(db, table, 0)?;
    db.run("DELETE FROM tables WHERE id = ?1", &[&table])
}
