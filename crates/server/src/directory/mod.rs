//! Finding a table, on this node or another, and bringing it into memory.

mod listing;
mod registry;
mod routing;

use std::sync::Arc;
use std::time::Duration;

use parlor_engine::Refusal;
use parlor_protocol::{NewTable, TableSummary};
use parlor_store::{Holder, Profile, Store, TableId, TableRecord};
use parlor_table::{Services, storage};
use tokio_util::sync::CancellationToken;

use crate::cluster::{Cluster, TableLease};
use registry::Registry;

pub use registry::Inbox;
pub use routing::Admitted;

/// The way to every table.
pub struct Directory {
    pub services: Arc<Services>,
    cluster: Option<Arc<Cluster>>,
    /// How long a dead node keeps its tables.
    lease: Duration,
    stopping: CancellationToken,
    registry: Registry,
}

impl Directory {
    pub fn new(
        services: Services,
        cluster: Option<Arc<Cluster>>,
        lease: Duration,
        stopping: CancellationToken,
    ) -> Self {
        Self { services: services.into(), cluster, lease, stopping, registry: Registry::default() }
    }

    pub fn store(&self) -> &dyn Store {
        self.services.store.as_ref()
    }

    /// Stores a new table, and brings it into memory, where it counts towards the ceiling.
    pub async fn create(
        self: &Arc<Self>,
        host: Profile,
        wanted: &NewTable,
    ) -> Result<TableSummary, Refusal> {
        let record = parlor_table::create(&self.services, host, wanted).await?;
        self.wake(record.id);
        Ok(self.summary(&record, Some(record.host)))
    }

    /// The stored tables that name a person or a team.
    pub async fn naming(&self, holder: Holder) -> Result<Vec<TableRecord>, Refusal> {
        self.store().tables_naming(holder).await.map_err(storage::unavailable)
    }

    pub async fn claim(&self, table: TableId) -> Result<TableLease<'_>, Refusal> {
        TableLease::claim(self.cluster.as_deref(), &self.stopping, table).await
    }
}
