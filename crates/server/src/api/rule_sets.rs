//! House rules that the caller has saved under a name, to use at any table.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use parlor_engine::Refusal;
use parlor_http::identity::Caller;
use parlor_http::input::{Body, Params};
use parlor_http::{Failure, Reply};
use parlor_protocol::{SavedRules, SavedRulesQuery, name};
use parlor_store::{HouseRules, ProfileId, RuleSet};
use parlor_table::house_rules;

use crate::app::App;

const MAX_SETS: usize = 50;

const TOO_MANY: Refusal = Refusal::new(
    "too_many_rule_sets",
    "You have saved 50 sets of rules, which is the limit. Delete one first.",
);

pub async fn list(State(app): State<Arc<App>>, Caller(caller): Caller) -> Reply<Vec<SavedRules>> {
    Ok(Json(of(&app, caller.id).await?))
}

pub async fn save(
    State(app): State<Arc<App>>,
    Caller(caller): Caller,
    Body(typed): Body<SavedRules>,
) -> Reply<Vec<SavedRules>> {
    let game = app.tables.services.catalog.newest(&typed.game)?;
    let (name, (settings, _)) = (name::check_title(&typed.name)?, game.check(&typed.settings)?);
    let saved = app.store.rule_sets().of(caller.id).await?;
    let others = saved.iter().filter(|set| (&set.game, &set.name) != (&typed.game, &name));
    TOO_MANY.when(others.count() >= MAX_SETS)?;
    let rules = HouseRules { rules_version: game.rules_version(), settings };
    app.store.rule_sets().save(caller.id, RuleSet { game: typed.game, name, rules }).await?;
    Ok(Json(of(&app, caller.id).await?))
}

pub async fn delete(
    State(app): State<Arc<App>>,
    Caller(caller): Caller,
    Params(SavedRulesQuery { game, name }): Params<SavedRulesQuery>,
) -> Reply<Vec<SavedRules>> {
    app.tables.services.catalog.newest(&game)?;
    app.store.rule_sets().delete(caller.id, game, name::check_title(&name)?).await?;
    Ok(Json(of(&app, caller.id).await?))
}

/// A person's sets, as the newest rules read them.
pub async fn of(app: &App, person: ProfileId) -> Result<Vec<SavedRules>, Failure> {
    let upgraded = |RuleSet { game, name, mut rules }| {
        house_rules::upgrade(&app.tables.services.catalog, &game, &mut rules);
        SavedRules { game, name, settings: rules.settings }
    };
    Ok(app.store.rule_sets().of(person).await?.into_iter().map(upgraded).collect())
}
