use async_trait::async_trait;
use serde_json::to_string;

use super::Backend;
use super::reads::house_rules;
use crate::{ProfileId, Result, RuleSet, RuleSets};

#[async_trait]
impl<B: Backend> RuleSets for B {
    async fn of(&self, profile: ProfileId) -> Result<Vec<RuleSet>> {
        let query = "SELECT * FROM rule_sets WHERE profile_id = ?1 ORDER BY game, name";
        self.look_up(move |db| {
            db.all(query, &[&profile], |row| {
                let rules = house_rules(row)?;
                Ok(RuleSet { game: row.get("game")?, name: row.get("name")?, rules })
            })
        })
        .await
    }

    async fn save(&self, profile: ProfileId, set: RuleSet) -> Result<()> {
        let RuleSet { game, name, rules } = set;
        self.write(move |db| {
            db.run(
                "INSERT INTO rule_sets (profile_id, game, name, rules_version, settings)
                 VALUES (?1, ?2, ?3, ?4, ?5)
                 ON CONFLICT (profile_id, game, name) DO UPDATE SET rules_version = ?4, settings = ?5",
                &[&profile, &game, &name, &rules.rules_version, &to_string(&rules.settings)?],
            )
        })
        .await
    }

    async fn delete(&self, profile: ProfileId, game: String, name: String) -> Result<()> {
        let delete = "DELETE FROM rule_sets WHERE profile_id = ?1 AND game = ?2 AND name = ?3";
        self.write(move |db| db.run(delete, &[&profile, &game, &name])).await
    }
}
