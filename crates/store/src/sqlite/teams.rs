//! Teams, contexts and writings.

use async_trait::async_trait;
use rusqlite::{Connection, Params};
use serde_json::to_string;

use super::reads::json;
use super::writes::run;
use super::{SqliteStore, columns};
use crate::{
    Holder, Member, Profile, ProfileId, Result, StoreError, StoredContext, TeamId, TeamRecord,
    Teams, Writing,
};

/// Enough for a model to be told which titles to avoid.
const PLAYED_WRITINGS: usize = 20;

#[async_trait]
impl Teams for SqliteStore {
    async fn save(&self, team: TeamRecord) -> Result<()> {
        self.0.write(move |db| save(db, &team)).await
    }

    async fn find(&self, team: TeamId) -> Result<Option<TeamRecord>> {
        self.0
            .read(move |db| Ok(teams(db, "SELECT * FROM teams WHERE id = ?", [team.0])?.pop()))
            .await
    }

    async fn inviting(&self, invitation: String) -> Result<Option<TeamRecord>> {
        let query = "SELECT * FROM teams WHERE invitation = ?";
        self.0.read(move |db| Ok(teams(db, query, [invitation])?.pop())).await
    }

    async fn of(&self, profile: ProfileId) -> Result<Vec<TeamRecord>> {
        let query = "SELECT teams.* FROM members JOIN teams ON id = team_id WHERE profile_id = ? ORDER BY name, id";
        self.0.read(move |db| teams(db, query, [profile.0])).await
    }

    async fn delete(&self, team: TeamId) -> Result<()> {
        let orphan = "UPDATE tables SET team_id = NULL, context_version = NULL, context = NULL WHERE team_id = ?";
        self.0
            .write(move |db| {
                run(db, orphan, [team.0])?;
                run(db, "DELETE FROM teams WHERE id = ?", [team.0])
            })
            .await
    }

    async fn context(&self, holder: Holder) -> Result<Option<StoredContext>> {
        self.0.read(move |db| Ok(context(db, holder)?.map(|(_, context)| context))).await
    }

    async fn save_context(&self, holder: Holder, context: StoredContext) -> Result<()> {
        self.0.write(move |db| save_context(db, holder, &context)).await
    }

    async fn writings(&self, holder: Holder, version: u32) -> Result<Vec<Writing>> {
        self.0.read(move |db| writings(db, holder, version)).await
    }

    async fn save_writing(&self, holder: Holder, version: u32, writing: Writing) -> Result<()> {
        self.0
            .write(move |db| {
                let context = context_at(db, holder, version)?.ok_or(StoreError::Outdated)?;
                run(
                    db,
                    "REPLACE INTO writings (context_id, id, content, played) VALUES (?, ?, ?, ?)",
                    (context, writing.id, to_string(&writing.content)?, writing.played),
                )
            })
            .await
    }
}

fn teams(db: &Connection, query: &str, values: impl Params) -> Result<Vec<TeamRecord>> {
    db.prepare_cached(query)?
        .query_and_then(values, |row| {
            let id = TeamId(row.get("id")?);
            Ok(TeamRecord {
                id,
                revision: row.get("revision")?,
                name: row.get("name")?,
                owner: ProfileId(row.get("owner_id")?),
                invitation: row.get("invitation")?,
                members: members(db, id)?,
                members_given: row.get("members_given")?,
            })
        })?
        .collect()
}

fn members(db: &Connection, team: TeamId) -> Result<Vec<Member>> {
    db.prepare_cached(
        "SELECT * FROM members JOIN profiles ON id = profile_id WHERE team_id = ? ORDER BY key",
    )?
    .query_and_then([team.0], |row| {
        let profile = Profile { id: ProfileId(row.get("id")?), name: row.get("name")? };
        Ok(Member { key: row.get("key")?, profile, hidden: row.get("hidden")? })
    })?
    .collect()
}

fn save(db: &Connection, team: &TeamRecord) -> Result<()> {
    // Replacing the row would take the team's context and reports with it.
    let statement = match team.revision {
        0 => {
            "INSERT INTO teams (id, revision, name, owner_id, invitation, members_given)
              VALUES (?1, ?2 + 1, ?3, ?4, ?5, ?6)"
        }
        _ => {
            "UPDATE teams
              SET revision = ?2 + 1, name = ?3, owner_id = ?4, invitation = ?5, members_given = ?6
              WHERE id = ?1 AND revision = ?2"
        }
    };
    let values =
        (team.id.0, team.revision, &team.name, team.owner.0, &team.invitation, team.members_given);
    if db.prepare_cached(statement)?.execute(values)? == 0 {
        return Err(StoreError::Outdated);
    }
    run(db, "DELETE FROM members WHERE team_id = ?", [team.id.0])?;
    team.members.iter().try_for_each(|member| {
        run(
            db,
            "INSERT INTO members (team_id, key, profile_id, hidden) VALUES (?, ?, ?, ?)",
            (team.id.0, member.key, member.profile.id.0, member.hidden),
        )
    })
}

fn context(db: &Connection, holder: Holder) -> Result<Option<(i64, StoredContext)>> {
    db.prepare_cached("SELECT * FROM contexts WHERE team_id = ? OR profile_id = ?")?
        .query_and_then(columns(holder), |row| {
            Ok((
                row.get("id")?,
                StoredContext { version: row.get("version")?, context: json(row, "context")? },
            ))
        })?
        .next()
        .transpose()
}

fn context_at(db: &Connection, holder: Holder, version: u32) -> Result<Option<i64>> {
    Ok(context(db, holder)?.filter(|(_, stored)| stored.version == version).map(|(id, _)| id))
}

fn save_context(db: &Connection, holder: Holder, edited: &StoredContext) -> Result<()> {
    if context(db, holder)?.map_or(0, |(_, stored)| stored.version) != edited.version {
        return Err(StoreError::Outdated);
    }
    // Replacing the row also deletes its writings.
    let (team, profile) = columns(holder);
    run(
        db,
        "REPLACE INTO contexts (team_id, profile_id, version, context) VALUES (?, ?, ? + 1, ?)",
        (team, profile, edited.version, to_string(&edited.context)?),
    )
}

fn writings(db: &Connection, holder: Holder, version: u32) -> Result<Vec<Writing>> {
    db.prepare_cached(
        "SELECT * FROM writings WHERE context_id = ?1 AND (NOT played OR number IN
             (SELECT number FROM writings WHERE context_id = ?1 AND played ORDER BY number DESC LIMIT ?2))
         ORDER BY number DESC",
    )?
    .query_and_then((context_at(db, holder, version)?, PLAYED_WRITINGS as i64), |row| {
        Ok(Writing { id: row.get("id")?, content: json(row, "content")?, played: row.get("played")? })
    })?
    .collect()
}
