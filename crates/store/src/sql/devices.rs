use async_trait::async_trait;
use serde_json::to_string;

use super::profiles::profile;
use super::{Backend, Db, Row, erasure, secret};
use crate::{
    Device, Devices, Platform, ProfileId, Result, StoreError, Subscription, Timestamp, TokenHash,
    Transfer,
};

const SEEN_TO_SECONDS: i64 = 60 * 60;

#[async_trait]
impl<B: Backend> Devices for B {
    async fn of(&self, profile: ProfileId) -> Result<Vec<Device>> {
        let query = "SELECT * FROM devices LEFT JOIN subscriptions USING (token_hash)
                     WHERE profile_id = ?1 ORDER BY created_at, token_hash";
        self.look_up(move |db| db.all(query, &[&profile], device)).await
    }

    async fn note_use(&self, token: TokenHash, platform: Platform, now: Timestamp) -> Result<()> {
        let update = "UPDATE devices SET platform = ?2, seen_at = ?3
                      WHERE token_hash = ?1 AND (platform != ?2 OR seen_at < ?4)";
        let (platform, stale) = (to_string(&platform)?, now.0 - SEEN_TO_SECONDS);
        self.write(move |db| db.run(update, &[&token, &platform, &now, &stale])).await
    }

    async fn add(&self, profile: ProfileId, token: TokenHash, now: Timestamp) -> Result<()> {
        self.write(move |db| {
            end_guardianship(db, profile)?;
            add(db, profile, token, now)
        })
        .await
    }

    async fn sign_out(&self, token: TokenHash) -> Result<()> {
        self.write(move |db| erasure::sign_out(db, token)).await
    }

    async fn offer_transfer(
        &self,
        from: TokenHash,
        secret: TokenHash,
        now: Timestamp,
    ) -> Result<()> {
        let upsert = "INSERT INTO transfers (token_hash, secret_hash, created_at, used) VALUES (?1, ?2, ?3, FALSE)
                      ON CONFLICT (token_hash) DO UPDATE SET secret_hash = ?2, created_at = ?3, used = FALSE";
        self.write(move |db| db.run(upsert, &[&from, &secret, &now])).await
    }

    async fn transfer(&self, secret: TokenHash) -> Result<Option<Transfer>> {
        self.look_up(move |db| transfer(db, secret)).await
    }

    async fn redeem(&self, secret: TokenHash, token: TokenHash, now: Timestamp) -> Result<()> {
        self.write(move |db| {
            let use_up = "UPDATE transfers SET used = TRUE WHERE secret_hash = ?1 AND NOT used";
            let was_unused = db.change(use_up, &[&secret])? == 1;
            let link = transfer(db, secret)?.filter(|_| was_unused).ok_or(StoreError::Outdated)?;
            add(db, link.profile.id, token, now)
        })
        .await
    }

    async fn subscribe(&self, token: TokenHash, subscription: Option<Subscription>) -> Result<()> {
        self.write(move |db| {
            db.run("DELETE FROM subscriptions WHERE token_hash = ?1", &[&token])?;
            let Some(Subscription { endpoint, p256dh, auth }) = &subscription else { return Ok(()) };
            drop_subscription(db, endpoint)?;
            db.run(
                "INSERT INTO subscriptions (token_hash, endpoint, p256dh, auth) VALUES (?1, ?2, ?3, ?4)",
                &[&token, endpoint, p256dh, auth],
            )
        })
        .await
    }

    async fn drop_subscription(&self, endpoint: String) -> Result<()> {
        self.write(move |db| drop_subscription(db, &endpoint)).await
    }

    async fn push_key(&self, fresh: Vec<u8>) -> Result<Vec<u8>> {
        self.write(move |db| secret(db, "push", &fresh)).await
    }
}

pub fn add(db: &dyn Db, profile: ProfileId, token: TokenHash, now: Timestamp) -> Result<()> {
    db.run(
        "INSERT INTO devices (token_hash, profile_id, created_at, seen_at) VALUES (?1, ?2, ?3, ?3)",
        &[&token, &profile, &now],
    )
}

/// A companion who gets a device answers for themselves, and loses the token that nobody held.
fn end_guardianship(db: &dyn Db, profile: ProfileId) -> Result<()> {
    let end = "UPDATE profiles SET guardian_id = NULL WHERE id = ?1 AND guardian_id IS NOT NULL";
    match db.change(end, &[&profile])? {
        0 => Ok(()),
        _ => erasure::sign_out_everywhere(db, profile),
    }
}

fn drop_subscription(db: &dyn Db, endpoint: &str) -> Result<()> {
    db.run("DELETE FROM subscriptions WHERE endpoint = ?1", &[&endpoint])
}

fn device(row: &dyn Row) -> Result<Device> {
    let subscription = |endpoint| -> Result<Subscription> {
        Ok(Subscription { endpoint, p256dh: row.get("p256dh")?, auth: row.get("auth")? })
    };
    Ok(Device {
        token: row.get("token_hash")?,
        platform: row.json("platform")?,
        created_at: row.get("created_at")?,
        seen_at: row.get("seen_at")?,
        subscription: row.get::<Option<String>>("endpoint")?.map(subscription).transpose()?,
    })
}

fn transfer(db: &dyn Db, secret: TokenHash) -> Result<Option<Transfer>> {
    let query =
        "SELECT id, name, look, language, is_program, transfers.created_at AS created_at, used
                 FROM transfers JOIN devices USING (token_hash) JOIN profiles ON id = profile_id
                 WHERE secret_hash = ?1";
    db.find(query, &[&secret], |row| {
        Ok(Transfer {
            profile: profile(row)?,
            created_at: row.get("created_at")?,
            used: row.get("used")?,
        })
    })
}
