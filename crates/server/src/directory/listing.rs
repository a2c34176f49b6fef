//! Lists of tables, with who is at each. Listing a table never brings it into memory.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use parlor_protocol::TableSummary;
use parlor_store::{ProfileId, TableId, TableRecord};
use parlor_table::{Request, summarize};
use tokio::time::timeout;

use super::Directory;

/// A list does not wait longer than this for a table or a node that is in trouble.
const PATIENCE: Duration = Duration::from_secs(1);

impl Directory {
    pub fn summary(&self, record: &TableRecord, visitor: Option<ProfileId>) -> TableSummary {
        summarize(record, visitor, &self.services.config.timings)
    }

    pub async fn list(
        self: &Arc<Self>,
        records: &[TableRecord],
        visitor: ProfileId,
    ) -> Vec<TableSummary> {
        let listed = records.iter().map(async |record| {
            let here = timeout(PATIENCE, self.who_is_at(record.id)).await.ok().flatten();
            TableSummary {
                here: Some(here.unwrap_or_default()),
                ..self.summary(record, Some(visitor))
            }
        });
        join_all(listed).await
    }

    async fn who_is_at(self: &Arc<Self>, table: TableId) -> Option<Vec<String>> {
        if !self.is_running(table) {
            self.cluster.as_ref()?.database().owner(table).await.ok()??;
        }
        serde_json::from_str(self.request(table, Request::WhoIsHere).await.ok()?.get()).ok()
    }
}
