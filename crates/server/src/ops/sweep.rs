//! Housekeeping, every few minutes. In a cluster, the oldest node does the database's share.

use std::sync::Arc;

use parlor_store::{Cutoffs, StoreError, Timestamp};
use parlor_table::Request;

use crate::app::App;
use crate::cluster::Cluster;
use crate::options::Certificate;

/// Few enough that the moves which share their commit are not held up.
const MATCHES_AT_A_TIME: u32 = 16;
const PROFILES_AT_A_TIME: u32 = 256;

pub async fn run(app: Arc<App>) {
    loop {
        tokio::time::sleep(app.options.timings.sweep).await;
        app.limits.tidy();
        app.scenarios.writer.tidy();
        if let Some(Err(error)) = app.options.certificate.as_ref().map(Certificate::renew) {
            tracing::warn!(%error, "the certificate's files will not do, so the old one stays");
        }
        if !app.cluster.as_deref().is_none_or(Cluster::is_senior) {
            continue;
        }
        if let Err(error) = remind_of_nights(&app).await {
            tracing::error!(%error, "could not look for game nights");
        }
        if let Err(error) = app.scenarios.write_ahead().await {
            tracing::error!(%error, "could not look for contexts that are short of drafts");
        }
        if let Err(error) = close_idle_tables(&app).await {
            tracing::error!(%error, "could not look for idle tables");
        }
        if let Err(error) = forget_old_matches(&app).await {
            tracing::error!(%error, "could not delete old matches");
        }
        if let Err(error) = forget_unused(&app).await {
            tracing::error!(%error, "could not delete unused profiles");
        }
    }
}

async fn close_idle_tables(app: &Arc<App>) -> Result<(), StoreError> {
    let (now, timings) = (Timestamp::now(), app.options.timings.table);
    let before = Cutoffs {
        lasting: now.less(timings.idle_lasting),
        weeks: now.less(timings.idle_match),
        other: now.less(timings.idle_table),
    };
    for table in app.store.idle_tables(before).await? {
        // The table has logged any failure, and the next sweep tries again.
        let _ = app.tables.request(table, Request::CloseIfIdle).await;
    }
    Ok(())
}

async fn remind_of_nights(app: &Arc<App>) -> Result<(), StoreError> {
    for table in app.store.tables_to_remind(Timestamp::now()).await? {
        let _ = app.tables.request(table, Request::Remind).await;
    }
    Ok(())
}

async fn forget_old_matches(app: &App) -> Result<(), StoreError> {
    let Some(period) = app.options.keep_matches else { return Ok(()) };
    let before = Timestamp::now().less(period);
    while app.store.archive().forget_matches(before, MATCHES_AT_A_TIME).await? > 0 {}
    Ok(())
}

async fn forget_unused(app: &App) -> Result<(), StoreError> {
    let (archive, before) =
        (app.store.archive(), Timestamp::now().less(app.options.timings.idle_profile));
    while archive.forget_profiles(before, PROFILES_AT_A_TIME).await? > 0 {}
    archive.tidy().await
}
