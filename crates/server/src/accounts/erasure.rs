//! Erasing a person, and telling the tables that knew them.

use std::sync::Arc;

use parlor_engine::Refusal;
use parlor_store::{Holder, ProfileId};
use parlor_table::{Notification, Request, storage};

use super::teams;
use crate::directory::Directory;

/// Each step can be repeated, so an attempt that fails part of the way can simply be made again.
pub async fn erase(tables: &Arc<Directory>, person: ProfileId) -> Result<(), Refusal> {
    for companion in
        tables.store().access().companions(person).await.map_err(storage::unavailable)?
    {
        erase_alone(tables, companion.id).await?;
    }
    erase_alone(tables, person).await
}

async fn erase_alone(tables: &Arc<Directory>, person: ProfileId) -> Result<(), Refusal> {
    for table in tables.naming(Holder::Person(person)).await? {
        // The store empties the seat anyway, and a table that fails here reads that when it next loads.
        let _ = tables.request(table.id, Request::Forget(person)).await;
    }
    let mut of_teams = Vec::new();
    for team in parlor_table::teams::of(tables.store(), person).await? {
        of_teams.extend(tables.naming(Holder::Team(team.id)).await?);
    }
    let archive = tables.store().archive();
    let quoting = archive.tables_quoting(person).await.map_err(storage::unavailable)?;
    archive.erase(person).await.map_err(storage::unavailable)?;
    for table in quoting {
        tables.tell(table, Notification::AuthorErased).await;
    }
    teams::tell_tables(tables, &of_teams).await;
    Ok(())
}
