//! Reading tables and matches.

use parlor_engine::Entry;
use serde_json::Value;

use super::profiles::{profile, profile_with_id};
use super::{Db, Row, ToCell, Values, regulars};
use crate::{
    ChatLine, Cutoffs, Excerpt, Holder, HouseRules, MatchId, MatchRecord, Night, Occupant,
    Ownership, ProfileId, Removal, Result, Season, SeatRecord, SetAside, StoreError, StoredMatch,
    StoredTable, TableId, TableRecord, Tempo,
};

pub fn find_table(db: &dyn Db, code: &str) -> Result<Option<TableId>> {
    db.find("SELECT id FROM tables WHERE code = ?1 OR tv_code = ?1", &[&code], |row| row.get("id"))
}

pub fn table(db: &dyn Db, table: TableId) -> Result<Option<TableRecord>> {
    db.find("SELECT * FROM tables WHERE id = ?1", &[&table], |row| table_record(db, row))
}

pub fn load_table(db: &dyn Db, table: TableId) -> Result<Option<StoredTable>> {
    db.find("SELECT * FROM tables WHERE id = ?1", &[&table], |row| {
        let record = table_record(db, row)?;
        let current = record.match_number.map(|number| stored_match(db, MatchId { table, number }));
        let current = current.transpose()?;
        Ok(StoredTable { record, current, chat: chat(db, table)? })
    })
}

pub fn tables_of(db: &dyn Db, profile: ProfileId, limit: usize) -> Result<Vec<TableRecord>> {
    sound_tables(
        db,
        "SELECT tables.* FROM regulars JOIN tables ON id = table_id
         WHERE profile_id = ?1 AND NOT has_left ORDER BY active_at DESC, id LIMIT ?2",
        &[&profile, &limit],
    )
}

pub fn tables_naming(db: &dyn Db, holder: Holder) -> Result<Vec<TableRecord>> {
    let (named, id): (_, &dyn ToCell) = match &holder {
        Holder::Team(team) => {
            let named = "id IN (SELECT id FROM tables WHERE team_id = ?1
                UNION SELECT id FROM tables WHERE listed_team_id = ?1
                UNION SELECT table_id FROM set_aside WHERE team_id = ?1)";
            (named, team)
        }
        Holder::Person(profile) => {
            let named = "id IN (SELECT table_id FROM seats WHERE profile_id = ?1
                UNION SELECT table_id FROM regulars WHERE profile_id = ?1
                UNION SELECT table_id FROM chat WHERE profile_id = ?1
                UNION SELECT table_id FROM removals WHERE profile_id = ?1)";
            (named, profile)
        }
    };
    let query = format!("SELECT * FROM tables WHERE {named} ORDER BY active_at DESC, id");
    sound_tables(db, &query, &[id])
}

/// One damaged table must not keep its people from all their others.
fn sound_tables(db: &dyn Db, query: &str, values: Values) -> Result<Vec<TableRecord>> {
    let found = db.all(query, values, |row| match table_record(db, row) {
        Err(StoreError::Damaged(_)) => Ok(None),
        result => result.map(Some),
    })?;
    Ok(found.into_iter().flatten().collect())
}

pub fn idle_tables(
    db: &dyn Db,
    Cutoffs { lasting, weeks, other }: Cutoffs,
) -> Result<Vec<TableId>> {
    db.all(
        r#"SELECT id FROM (SELECT *, CASE
               WHEN lasts THEN CAST(?1 AS bigint)
               WHEN lifespan IN ('"campaign"', '"personal"') THEN ?2
               WHEN lifespan = '"weeks"' AND status = 'playing' THEN ?2
               ELSE ?3 END AS cutoff
           FROM tables WHERE lasts = TRUE AND active_at < ?1 OR lasts = FALSE AND active_at < ?4) AS quiet
           WHERE active_at < cutoff AND coalesce(night_at, 0) < cutoff
           AND (status = 'lobby' OR lifespan NOT IN ('"campaign"', '"personal"'))
           AND NOT EXISTS (SELECT 1 FROM set_aside WHERE table_id = id)"#,
        &[&lasting, &weeks, &other, &weeks.max(other)],
        |row| row.get("id"),
    )
}

fn table_record(db: &dyn Db, row: &dyn Row) -> Result<TableRecord> {
    let id = row.get("id")?;
    Ok(TableRecord {
        id,
        code: row.get("code")?,
        tv_code: row.get("tv_code")?,
        name: row.get("name")?,
        game: row.get("game")?,
        status: row.get::<String>("status")?.parse()?,
        settings: row.json("settings")?,
        rules_version: row.get("rules_version")?,
        other_rules: row.json("other_rules")?,
        partnerships: row.get("teams")?,
        seating: row.json("seating")?,
        lifespan: row.json("lifespan")?,
        lasts: row.get("lasts")?,
        ownership: ownership(row)?,
        listed_for: row.get("listed_team_id")?,
        adjourned: row.get("adjourned")?,
        locked: row.get("locked")?,
        guarded: row.get("guarded")?,
        tempo: Tempo {
            stand_ins: row.get("stand_ins")?,
            turn_seconds: row.get("turn_seconds")?,
            paused: row.get("paused")?,
        },
        hides_invitation: row.get("hides_invitation")?,
        hints: row.get("hints")?,
        take_backs: row.get("take_backs")?,
        matches_played: row.get("matches_played")?,
        season: Season { number: row.get("season")?, began_after: row.get("season_began_after")? },
        night: night(row)?,
        host: row.get("host_id")?,
        owner: row.get("owner_id")?,
        regulars: regulars::current(db, id)?,
        seats: seats(db, id)?,
        removed: removals(db, id)?,
        seats_given: row.get("seats_given")?,
        match_number: row.get("match_number")?,
        first_seq: row.get("first_seq")?,
        set_aside: set_aside(db, id)?,
        chat_from: row.get("chat_from")?,
        active_at: row.get("active_at")?,
        used_at: row.get("used_at")?,
    })
}

fn night(row: &dyn Row) -> Result<Option<Night>> {
    let Some(first) = row.get("night_at")? else { return Ok(None) };
    Ok(Some(Night {
        first,
        zone: row.get("night_zone")?,
        weekly: row.get("night_weekly")?,
        remind_at: row.get("remind_at")?,
    }))
}

fn set_aside(db: &dyn Db, table: TableId) -> Result<Vec<SetAside>> {
    db.all("SELECT * FROM set_aside WHERE table_id = ?1 ORDER BY match_number", &[&table], |row| {
        Ok(SetAside {
            number: row.get("match_number")?,
            game: row.get("game")?,
            rules: house_rules(row)?,
            ownership: ownership(row)?,
            seats: row.json("seats")?,
        })
    })
}

pub fn house_rules(row: &dyn Row) -> Result<HouseRules> {
    Ok(HouseRules { rules_version: row.get("rules_version")?, settings: row.json("settings")? })
}

fn ownership(row: &dyn Row) -> Result<Ownership> {
    Ok(Ownership {
        starter: row.get("starter_id")?,
        team: row.get("team_id")?,
        title: row.get("title")?,
    })
}

fn chat(db: &dyn Db, table: TableId) -> Result<Vec<ChatLine>> {
    let query =
        "SELECT * FROM chat JOIN profiles ON id = profile_id WHERE table_id = ?1 ORDER BY number";
    db.all(query, &[&table], |row| {
        Ok(ChatLine {
            number: row.get("number")?,
            key: row.get("seat_key")?,
            author: profile(row)?,
            text: row.get("text")?,
        })
    })
}

fn removals(db: &dyn Db, table: TableId) -> Result<Vec<Removal>> {
    let query =
        "SELECT * FROM removals JOIN profiles ON id = profile_id WHERE table_id = ?1 ORDER BY key";
    db.all(query, &[&table], |row| Ok(Removal { key: row.get("key")?, profile: profile(row)? }))
}

fn seats(db: &dyn Db, table: TableId) -> Result<Vec<SeatRecord>> {
    let query =
        "SELECT seats.*, name, look, language, is_program FROM seats LEFT JOIN profiles ON id = profile_id
                 WHERE table_id = ?1 ORDER BY seat";
    db.all(query, &[&table], |row| {
        Ok(SeatRecord {
            key: row.get("key")?,
            occupant: occupant(row)?,
            partnership: row.get("team")?,
            left: row.get("has_left")?,
            wins: row.get("wins")?,
        })
    })
}

pub fn occupant(row: &dyn Row) -> Result<Occupant> {
    if let Some(id) = row.get("profile_id")? {
        return profile_with_id(row, id).map(Occupant::Person);
    }
    let Some(skill) = row.get::<Option<String>>("bot_skill")? else {
        return Ok(Occupant::Nobody);
    };
    let skill =
        skill.parse().or(Err(StoreError::Damaged("a stored bot has an unknown skill".into())))?;
    Ok(Occupant::Bot { name: row.get("bot_name")?, skill })
}

pub fn stored_match(db: &dyn Db, id: MatchId) -> Result<StoredMatch> {
    let key: Values = &[&id.table, &id.number];
    let opening =
        "SELECT game, rules_version, setup FROM matches WHERE table_id = ?1 AND match_number = ?2";
    let mut record = db.one(opening, key, |row| {
        Ok(MatchRecord {
            game: row.get("game")?,
            rules_version: row.get("rules_version")?,
            setup: row.json("setup")?,
        })
    })?;
    let excerpts = "SELECT * FROM excerpts WHERE table_id = ?1 AND match_number = ?2";
    db.all(excerpts, key, excerpt)?.iter().for_each(|one| one.restore(&mut record.setup.settings));
    let mut log = Vec::new();
    let mut add = |row: &dyn Row| {
        if row.get::<usize>("number")? > log.len() {
            log.push(entry(row)?);
        }
        Ok(())
    };
    let settled = "SELECT number, entry, text FROM entries LEFT JOIN remarks USING (table_id, match_number, number)
                   WHERE table_id = ?1 AND match_number = ?2 ORDER BY number";
    db.visit(settled, key, &mut add)?;
    db.visit_unsettled(id, &mut add)?;
    Ok(StoredMatch { record, log })
}

fn excerpt(row: &dyn Row) -> Result<Excerpt> {
    Ok(Excerpt {
        content: row.get("content_id")?,
        author: row.get("profile_id")?,
        path: row.get("path")?,
        text: row.json("text")?,
    })
}

fn entry(row: &dyn Row) -> Result<Entry<Value>> {
    let mut entry: Entry<_> = row.json("entry")?;
    if let Some(text) = row.get("text")? {
        entry.restore_text(text);
    }
    Ok(entry)
}
