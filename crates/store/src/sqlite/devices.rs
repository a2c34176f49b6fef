use async_trait::async_trait;
use rusqlite::{Connection, OptionalExtension, Row};
use serde_json::to_string;

use super::SqliteStore;
use super::reads::json;
use super::writes::run;
use crate::{
    Device, Devices, Platform, Profile, ProfileId, Result, StoreError, Subscription, Timestamp,
    TokenHash, Transfer,
};

#[async_trait]
impl Devices for SqliteStore {
    async fn of(&self, profile: ProfileId) -> Result<Vec<Device>> {
        let query = "SELECT * FROM devices LEFT JOIN subscriptions USING (token_hash)
                     WHERE profile_id = ? ORDER BY created_at, token_hash";
        self.0
            .read(move |db| {
                db.prepare_cached(query)?.query_and_then([profile.0], device)?.collect()
            })
            .await
    }

    async fn note_use(&self, token: TokenHash, platform: Platform, now: Timestamp) -> Result<()> {
        let update = "UPDATE devices SET platform = ?2, seen_at = ?3
                      WHERE token_hash = ?1 AND (platform != ?2 OR seen_at < ?3 - 3600)";
        self.0.write(move |db| run(db, update, (token.0, to_string(&platform)?, now.0))).await
    }

    async fn sign_out(&self, token: TokenHash) -> Result<()> {
        self.0.write(move |db| run(db, "DELETE FROM devices WHERE token_hash = ?", [token.0])).await
    }

    async fn offer_transfer(
        &self,
        from: TokenHash,
        secret: TokenHash,
        now: Timestamp,
    ) -> Result<()> {
        let insert = "REPLACE INTO transfers (token_hash, secret_hash, created_at, used) VALUES (?, ?, ?, 0)";
        self.0.write(move |db| run(db, insert, (from.0, secret.0, now.0))).await
    }

    async fn transfer(&self, secret: TokenHash) -> Result<Option<Transfer>> {
        self.0.read(move |db| transfer(db, secret)).await
    }

    async fn redeem(&self, secret: TokenHash, token: TokenHash, now: Timestamp) -> Result<()> {
        self.0
            .write(move |db| {
                let unused = transfer(db, secret)?.filter(|transfer| !transfer.used);
                let profile = unused.ok_or(StoreError::Outdated)?.profile.id;
                run(db, "UPDATE transfers SET used = 1 WHERE secret_hash = ?", [secret.0])?;
                add(db, profile, token, now)
            })
            .await
    }

    async fn subscribe(&self, token: TokenHash, subscription: Option<Subscription>) -> Result<()> {
        self.0
            .write(move |db| match subscription {
                Some(Subscription { endpoint, p256dh, auth }) => run(
                    db,
                    "REPLACE INTO subscriptions (token_hash, endpoint, p256dh, auth) VALUES (?, ?, ?, ?)",
                    (token.0, endpoint, p256dh, auth),
                ),
                None => run(db, "DELETE FROM subscriptions WHERE token_hash = ?", [token.0]),
            })
            .await
    }

    async fn drop_subscription(&self, endpoint: String) -> Result<()> {
        self.0
            .write(move |db| run(db, "DELETE FROM subscriptions WHERE endpoint = ?", [endpoint]))
            .await
    }

    async fn push_key(&self, fresh: Vec<u8>) -> Result<Vec<u8>> {
        self.0
            .write(move |db| {
                run(
                    db,
                    "INSERT OR IGNORE INTO secrets (name, secret) VALUES ('push', ?)",
                    [fresh],
                )?;
                Ok(db.query_row("SELECT secret FROM secrets WHERE name = 'push'", [], |row| {
                    row.get(0)
                })?)
            })
            .await
    }
}

pub fn add(db: &Connection, profile: ProfileId, token: TokenHash, now: Timestamp) -> Result<()> {
    run(
        db,
        "INSERT INTO devices (token_hash, profile_id, created_at, seen_at) VALUES (?1, ?2, ?3, ?3)",
        (token.0, profile.0, now.0),
    )
}

fn device(row: &Row) -> Result<Device> {
    let subscription = |endpoint| -> Result<Subscription> {
        Ok(Subscription { endpoint, p256dh: row.get("p256dh")?, auth: row.get("auth")? })
    };
    Ok(Device {
        token: TokenHash(row.get("token_hash")?),
        platform: json(row, "platform")?,
        created_at: Timestamp(row.get("created_at")?),
        seen_at: Timestamp(row.get("seen_at")?),
        subscription: row.get::<_, Option<String>>("endpoint")?.map(subscription).transpose()?,
    })
}

fn transfer(db: &Connection, secret: TokenHash) -> Result<Option<Transfer>> {
    let mut query = db.prepare_cached(
        "SELECT id, name, transfers.created_at, used
         FROM transfers JOIN devices USING (token_hash) JOIN profiles ON id = profile_id
         WHERE secret_hash = ?",
    )?;
    let found = query.query_row([secret.0], |row| {
        Ok(Transfer {
            profile: Profile { id: ProfileId(row.get(0)?), name: row.get(1)? },
            created_at: Timestamp(row.get(2)?),
            used: row.get(3)?,
        })
    });
    Ok(found.optional()?)
}
