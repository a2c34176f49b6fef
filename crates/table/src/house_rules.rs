//! A table's house rules, and the version of the game that they are written for.

use parlor_engine::{Catalog, Refusal, Terms};
use parlor_store::{HouseRules, SetAside, Status, TableRecord};
use serde_json::Value;

use crate::services::Services;

/// What the game allows under them.
pub(crate) fn terms(catalog: &Catalog, record: &TableRecord) -> Result<Terms, Refusal> {
    Ok(catalog.version(&record.game, record.rules_version)?.check(&record.settings)?.1)
}

/// Brings all of a table's to the newest rules, but for those that a match is being played under.
pub(crate) fn upgrade_all(catalog: &Catalog, record: &mut TableRecord) {
    record.other_rules.iter_mut().for_each(|(game, rules)| upgrade(catalog, game, rules));
    record.set_aside.iter_mut().for_each(|aside| upgrade(catalog, &aside.game, &mut aside.rules));
    if record.status != Status::Playing {
        let mut rules =
            HouseRules { rules_version: record.rules_version, settings: record.settings.take() };
        upgrade(catalog, &record.game, &mut rules);
        HouseRules { rules_version: record.rules_version, settings: record.settings } = rules;
    }
}

/// Brings house rules to the newest version of their game.
pub fn upgrade(catalog: &Catalog, game: &str, house: &mut HouseRules) {
    for rules in catalog.after(game, house.rules_version) {
        let upgraded = rules.check(&rules.upgrade_settings(house.settings.take()));
        // A new version may have dropped an option, which must not cost anyone their table.
        let checked = upgraded.or_else(|_| rules.check(&Value::Null));
        house.settings = checked.map(|(settings, _)| settings).unwrap_or_default();
        house.rules_version = rules.rules_version();
    }
}

/// The match that was put down under the table's game and rules. Starting picks it up.
pub(crate) fn set_aside_under(record: &TableRecord) -> Option<&SetAside> {
    let mut all = record.set_aside.iter();
    all.find(|aside| aside.game == record.game && aside.rules.settings == record.settings)
}

/// Changes any rule that needs a team, unless the rules are those of a match that has its content already.
pub(crate) fn forget_team(services: &Services, record: &mut TableRecord) {
    if set_aside_under(record).is_none() {
        services.forget_team(record);
    }
}
