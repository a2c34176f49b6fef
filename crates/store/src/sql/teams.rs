//! Teams, contexts and writings.

use async_trait::async_trait;
use serde_json::to_string;

use super::profiles::profile;
use super::{Backend, Db, Row, access, columns};
use crate::{
    Holder, Member, ProfileId, Result, StoreError, StoredContext, TeamId, TeamRecord, Teams,
    Writing,
};

#[async_trait]
impl<B: Backend> Teams for B {
    async fn save(&self, team: TeamRecord) -> Result<()> {
        self.write(move |db| save(db, &team)).await
    }

    async fn find(&self, id: TeamId) -> Result<Option<TeamRecord>> {
        let query = "SELECT * FROM teams WHERE id = ?1";
        self.read(move |db| db.find(query, &[&id], |row| team(db, row))).await
    }

    async fn inviting(&self, invitation: String) -> Result<Option<TeamRecord>> {
        let query = "SELECT * FROM teams WHERE invitation = ?1";
        self.read(move |db| db.find(query, &[&invitation], |row| team(db, row))).await
    }

    async fn of(&self, profile: ProfileId) -> Result<Vec<TeamRecord>> {
        let query = "SELECT teams.* FROM members JOIN teams ON id = team_id WHERE profile_id = ?1 ORDER BY name, id";
        self.read(move |db| db.all(query, &[&profile], |row| team(db, row))).await
    }

    async fn delete(&self, team: TeamId) -> Result<()> {
        self.purge(move |db| delete(db, team)).await
    }

    async fn context(&self, holder: Holder) -> Result<Option<StoredContext>> {
        self.look_up(move |db| Ok(context(db, holder)?.map(|(_, context)| context))).await
    }

    async fn save_context(&self, holder: Holder, context: StoredContext) -> Result<()> {
        self.write(move |db| save_context(db, holder, &context)).await
    }

    async fn writings(&self, holder: Holder, version: u32) -> Result<Vec<Writing>> {
        self.read(move |db| writings(db, holder, version)).await
    }

    async fn save_writing(&self, holder: Holder, version: u32, writing: Writing) -> Result<()> {
        self.write(move |db| {
            let context = context_at(db, holder, version)?.ok_or(StoreError::Outdated)?;
            db.run(
                "DELETE FROM writings WHERE context_id = ?1 AND id = ?2",
                &[&context, &writing.id],
            )?;
            db.run(
                "INSERT INTO writings (context_id, id, content) VALUES (?1, ?2, ?3)",
                &[&context, &writing.id, &to_string(&writing.content)?],
            )
        })
        .await
    }
}

pub fn delete(db: &dyn Db, team: TeamId) -> Result<()> {
    db.run("UPDATE tables SET team_id = NULL WHERE team_id = ?1", &[&team])?;
    db.run("UPDATE tables SET listed_team_id = NULL WHERE listed_team_id = ?1", &[&team])?;
    db.run("UPDATE set_aside SET team_id = NULL WHERE team_id = ?1", &[&team])?;
    db.run("DELETE FROM teams WHERE id = ?1", &[&team])
}

fn team(db: &dyn Db, row: &dyn Row) -> Result<TeamRecord> {
    let id = row.get("id")?;
    Ok(TeamRecord {
        id,
        revision: row.get("revision")?,
        name: row.get("name")?,
        owner: row.get("owner_id")?,
        invitation: row.get("invitation")?,
        members: members(db, id)?,
        members_given: row.get("members_given")?,
    })
}

fn members(db: &dyn Db, team: TeamId) -> Result<Vec<Member>> {
    let query =
        "SELECT * FROM members JOIN profiles ON id = profile_id WHERE team_id = ?1 ORDER BY key";
    db.all(query, &[&team], |row| {
        Ok(Member { key: row.get("key")?, profile: profile(row)?, hidden: row.get("hidden")? })
    })
}

fn save(db: &dyn Db, team: &TeamRecord) -> Result<()> {
    let TeamRecord { id, revision, name, owner, invitation, members, members_given } = team;
    let statement = match revision {
        0 => {
            "INSERT INTO teams (id, revision, name, owner_id, invitation, members_given)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6)"
        }
        _ => {
            "UPDATE teams SET revision = ?2, name = ?3, owner_id = ?4, invitation = ?5, members_given = ?6
             WHERE id = ?1 AND revision + 1 = ?2"
        }
    };
    if db.change(statement, &[id, &(revision + 1), name, owner, invitation, members_given])? == 0 {
        return Err(StoreError::Outdated);
    }
    db.run("DELETE FROM members WHERE team_id = ?1", &[id])?;
    for member in members {
        access::invite(db, member.profile.id)?;
        db.run(
            "INSERT INTO members (team_id, key, profile_id, hidden) VALUES (?1, ?2, ?3, ?4)",
            &[id, &member.key, &member.profile.id, &member.hidden],
        )?;
    }
    // Nobody else can see a leaver's drafts, and the leaver can no longer take their name off the rest.
    let of_leavers = "team_id = ?1 AND author_id IS NOT NULL
        AND author_id NOT IN (SELECT profile_id FROM members WHERE team_id = ?1)";
    db.run(&format!("DELETE FROM dilemmas WHERE draft AND {of_leavers}"), &[id])?;
    db.run(&format!("UPDATE dilemmas SET named = FALSE WHERE named AND {of_leavers}"), &[id])
}

fn context(db: &dyn Db, holder: Holder) -> Result<Option<(i64, StoredContext)>> {
    let (team, profile) = columns(holder);
    db.find(
        "SELECT * FROM contexts WHERE team_id = ?1 OR profile_id = ?2",
        &[&team, &profile],
        |row| {
            let stored = StoredContext {
                version: row.get("version")?,
                context: row.json("context")?,
                use_model: row.get("use_model")?,
            };
            Ok((row.get("id")?, stored))
        },
    )
}

fn context_at(db: &dyn Db, holder: Holder, version: u32) -> Result<Option<i64>> {
    Ok(context(db, holder)?.filter(|(_, stored)| stored.version == version).map(|(id, _)| id))
}

fn save_context(db: &dyn Db, holder: Holder, edited: &StoredContext) -> Result<()> {
    let (id, version) = context(db, holder)?.map(|(id, stored)| (id, stored.version)).unzip();
    if version.unwrap_or(0) != edited.version {
        return Err(StoreError::Outdated);
    }
    // Its writings go with it.
    db.run("DELETE FROM contexts WHERE id = ?1", &[&id])?;
    let (team, profile) = columns(holder);
    db.run(
        "INSERT INTO contexts (team_id, profile_id, version, context, use_model) VALUES (?1, ?2, ?3, ?4, ?5)",
        &[&team, &profile, &(edited.version + 1), &to_string(&edited.context)?, &edited.use_model],
    )
}

fn writings(db: &dyn Db, holder: Holder, version: u32) -> Result<Vec<Writing>> {
    db.all(
        "SELECT * FROM writings WHERE context_id = ?1",
        &[&context_at(db, holder, version)?],
        |row| Ok(Writing { id: row.get("id")?, content: row.json("content")? }),
    )
}
