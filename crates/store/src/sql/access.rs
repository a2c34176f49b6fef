use async_trait::async_trait;
use serde_json::to_string;

use super::profiles::{self, profile};
use super::{Backend, Db, erasure};
use crate::{
    Access, Acquaintance, NameFilter, PASSES_KEPT, Pass, PassKind, Profile, ProfileId, Result,
    TableId, Timestamp, TokenHash,
};

#[async_trait]
impl<B: Backend> Access for B {
    async fn grant(&self, pass: Pass) -> Result<()> {
        self.write(move |db| grant(db, &pass)).await
    }

    async fn find(&self, kind: PassKind, secret: TokenHash) -> Result<Option<Pass>> {
        let query = "SELECT * FROM passes WHERE secret_hash = ?1 AND kind = ?2 AND expires_at > ?3";
        self.look_up(move |db| {
            db.find(query, &[&secret, &to_string(&kind)?, &Timestamp::now()], |row| {
                let (profile, expires_at) = (row.get("profile_id")?, row.get("expires_at")?);
                Ok(Pass { secret, kind, profile, expires_at })
            })
        })
        .await
    }

    async fn use_up(&self, secret: TokenHash) -> Result<bool> {
        self.write(move |db| erasure::revoke(db, secret)).await
    }

    async fn count(&self, kind: PassKind, profile: Option<ProfileId>) -> Result<usize> {
        self.look_up(move |db| Ok(held(db, kind, profile, Timestamp::now())?.len())).await
    }

    async fn revoke_all(&self, kind: PassKind, except: Option<TokenHash>) -> Result<()> {
        self.write(move |db| {
            let mut others = held(db, kind, None, Timestamp(0))?;
            others.retain(|secret| Some(*secret) != except);
            others.into_iter().try_for_each(|secret| erasure::revoke(db, secret).map(drop))
        })
        .await
    }

    async fn invite(&self, profile: ProfileId) -> Result<()> {
        self.write(move |db| invite(db, profile)).await
    }

    async fn is_invited(&self, profile: ProfileId) -> Result<bool> {
        let query = "SELECT id FROM profiles WHERE id = ?1 AND invited";
        self.look_up(move |db| Ok(db.find(query, &[&profile], |_| Ok(()))?.is_some())).await
    }

    async fn displaced_at(&self, profile: ProfileId) -> Result<Vec<TableId>> {
        let query = "SELECT table_id FROM regulars WHERE original_id = ?1 AND NOT has_left";
        self.look_up(move |db| db.all(query, &[&profile], |row| row.get("table_id"))).await
    }

    async fn add_companion(
        &self,
        guardian: ProfileId,
        name: String,
        token: TokenHash,
    ) -> Result<Profile> {
        self.write(move |db| {
            let created = profiles::create(db, &name, token, Timestamp::now())?;
            db.run(
                "UPDATE profiles SET guardian_id = ?2 WHERE id = ?1",
                &[&created.id, &guardian],
            )?;
            Ok(created)
        })
        .await
    }

    async fn companions(&self, guardian: ProfileId) -> Result<Vec<Profile>> {
        self.look_up(move |db| profiles::companions(db, guardian)).await
    }

    async fn person(&self, id: ProfileId) -> Result<Option<Profile>> {
        let query = "SELECT id, name, look, language, is_program FROM profiles WHERE id = ?1";
        self.look_up(move |db| db.find(query, &[&id], profile)).await
    }

    async fn people(&self, matches: NameFilter, limit: usize) -> Result<Vec<Acquaintance>> {
        self.read(move |db| people(db, &matches, limit)).await
    }

    async fn kept(&self, name: String) -> Result<Option<Vec<u8>>> {
        self.look_up(move |db| kept(db, &name)).await
    }

    async fn keep(&self, name: String, value: Vec<u8>) -> Result<()> {
        self.write(move |db| keep(db, &name, &value)).await
    }
}

pub fn grant(db: &dyn Db, Pass { secret, kind, profile, expires_at }: &Pass) -> Result<()> {
    let room = if profile.is_some() { 1 } else { PASSES_KEPT };
    for oldest in held(db, *kind, *profile, Timestamp(0))?.into_iter().skip(room - 1) {
        erasure::revoke(db, oldest)?;
    }
    db.run(
        "INSERT INTO passes (secret_hash, kind, profile_id, expires_at) VALUES (?1, ?2, ?3, ?4)",
        &[secret, &to_string(kind)?, profile, expires_at],
    )
}

pub fn invite(db: &dyn Db, profile: ProfileId) -> Result<()> {
    db.run("UPDATE profiles SET invited = TRUE WHERE id = ?1 AND NOT invited", &[&profile])
}

pub fn kept(db: &dyn Db, name: &str) -> Result<Option<Vec<u8>>> {
    db.find("SELECT secret FROM secrets WHERE name = ?1", &[&name], |row| row.get("secret"))
}

pub fn keep(db: &dyn Db, name: &str, value: &[u8]) -> Result<()> {
    db.run(
        "INSERT INTO secrets (name, secret) VALUES (?1, ?2) ON CONFLICT (name) DO UPDATE SET secret = ?2",
        &[&name, &value.to_vec()],
    )
}

/// The newest first.
fn held(
    db: &dyn Db,
    kind: PassKind,
    profile: Option<ProfileId>,
    expiring_after: Timestamp,
) -> Result<Vec<TokenHash>> {
    db.all(
        "SELECT secret_hash FROM passes WHERE (profile_id = ?1 OR ?1 IS NULL AND profile_id IS NULL)
         AND kind = ?2 AND expires_at > ?3 ORDER BY expires_at DESC",
        &[&profile, &to_string(&kind)?, &expiring_after],
        |row| row.get("secret_hash"),
    )
}

fn people(db: &dyn Db, matches: &NameFilter, limit: usize) -> Result<Vec<Acquaintance>> {
    let query = "SELECT id, name, look, language, is_program, created_at, coalesce(
                     (SELECT max(seen_at) FROM devices WHERE profile_id = id), created_at) AS seen_at
                 FROM profiles ORDER BY seen_at DESC, id DESC";
    let mut found = Vec::new();
    db.visit(query, &[], &mut |row| {
        let profile = profile(row)?;
        if found.len() < limit && matches(&profile.name) {
            found.push(Acquaintance {
                profile,
                created_at: row.get("created_at")?,
                seen_at: row.get("seen_at")?,
            });
        }
        Ok(())
    })?;
    Ok(found)
}
