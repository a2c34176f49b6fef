use async_trait::async_trait;
use serde_json::Value;

use super::{Backend, access};
use crate::{Holder, Models, Result, Timestamp};

const SECRET: &str = "model";

#[async_trait]
impl<B: Backend> Models for B {
    async fn current(&self) -> Result<Option<Value>> {
        let kept = self.look_up(|db| access::kept(db, SECRET)).await?;
        Ok(kept.map(|json| serde_json::from_slice(&json)).transpose()?)
    }

    async fn set(&self, model: Value, withdraw_consent: bool) -> Result<()> {
        // The last one may have had a key.
        self.purge(move |db| {
            if withdraw_consent {
                // A new version stops the jobs under way, and a form that still says yes.
                db.run(
                    "UPDATE contexts SET use_model = FALSE, version = version + 1 WHERE use_model",
                    &[],
                )?;
            }
            access::keep(db, SECRET, &serde_json::to_vec(&model)?)
        })
        .await
    }

    async fn short_of(&self, drafts: usize) -> Result<Vec<Holder>> {
        let query = "SELECT team_id, profile_id FROM contexts WHERE use_model AND ?1 >
            (SELECT count(*) FROM dilemmas WHERE author_id IS NULL
             AND (dilemmas.team_id = contexts.team_id OR dilemmas.profile_id = contexts.profile_id))";
        self.look_up(move |db| {
            db.all(query, &[&drafts], |row| match row.get("team_id")? {
                Some(team) => Ok(Holder::Team(team)),
                None => Ok(Holder::Person(row.get("profile_id")?)),
            })
        })
        .await
    }

    async fn requests_since(&self, since: Timestamp) -> Result<u32> {
        let query = "SELECT count(*) AS count FROM model_requests WHERE made_at >= ?1";
        self.look_up(move |db| db.one(query, &[&since], |row| row.get("count"))).await
    }

    async fn note_request(&self, forget_before: Timestamp) -> Result<()> {
        self.write(move |db| {
            db.run("DELETE FROM model_requests WHERE made_at < ?1", &[&forget_before])?;
            db.run("INSERT INTO model_requests (made_at) VALUES (?1)", &[&Timestamp::now()])
        })
        .await
    }
}
