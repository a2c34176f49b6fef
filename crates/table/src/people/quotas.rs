//! How much one person may have stored. Each is far above real use.

use parlor_engine::{Lifespan, Refusal};
use parlor_store::{ProfileId, TableRecord};

use crate::services::{Services, storage};

const MAX_TABLES: usize = 200;
const MAX_CAMPAIGNS: usize = 30;

const TOO_MANY_TABLES: Refusal = Refusal::new(
    "too_many_tables",
    "You are a regular at 200 tables, which is the limit. Leave or delete one first.",
);
const TOO_MANY_CAMPAIGNS: Refusal = Refusal::new(
    "too_many_campaigns",
    "You are in 30 Campaigns, which is the limit. Leave or delete one first.",
);

/// Whether `person` may be a regular at `table` as well. Those are counted, since owners change.
pub async fn check_table(
    services: &Services,
    person: ProfileId,
    table: &TableRecord,
) -> Result<(), Refusal> {
    if !services.config.quotas || table.lifespan == Lifespan::Personal {
        return Ok(());
    }
    let others = services.store.tables_of(person, MAX_TABLES + 1).await;
    let mut others = others.map_err(storage::unavailable)?;
    others.retain(|other| other.id != table.id);
    TOO_MANY_TABLES.when(others.len() >= MAX_TABLES)?;
    others.retain(|other| other.lifespan == Lifespan::Campaign);
    TOO_MANY_CAMPAIGNS.when(table.lifespan == Lifespan::Campaign && others.len() >= MAX_CAMPAIGNS)
}
