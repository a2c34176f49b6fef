//! The one lease under which a node owns all of its tables.
//!
//! Safety does not rest on anything here, since the database refuses a write under an old epoch. This
//! only makes a node that has lost its tables stop showing them.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use parlor_store::{NodeId, StoreError};
use tokio::time::{Instant, sleep, timeout_at};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::{Cluster, Standing};

/// From taking out a lease until it runs out or the server stops.
pub struct Term {
    pub node: NodeId,
    pub ended: CancellationToken,
    /// The tables that are owned under it.
    pub tables: TaskTracker,
    /// Counted from before the database was asked, so never later than the database's own.
    deadline: Mutex<Instant>,
}

impl Term {
    pub fn is_over(&self) -> bool {
        self.ended.is_cancelled() || self.has_run_out()
    }

    pub fn has_run_out(&self) -> bool {
        Instant::now() >= *self.deadline()
    }

    fn deadline(&self) -> MutexGuard<'_, Instant> {
        self.deadline.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) async fn take_out(
    database: &dyn parlor_store::Cluster,
    address: &str,
    lease: Duration,
    stopping: &CancellationToken,
) -> Result<Standing, StoreError> {
    let node = database.join(address, lease).await?;
    let deadline = Mutex::new(Instant::now() + lease);
    let nodes = database.renew(node, lease).await?;
    tracing::info!(event = "node_joined", node = node.0, address, nodes = nodes.len());
    let term = Term { node, ended: stopping.child_token(), tables: TaskTracker::new(), deadline };
    Ok(Standing { term: Arc::new(term), nodes })
}

impl Cluster {
    /// Renews the lease, and takes out another whenever it is lost. When the server stops, it gives
    /// the lease up, so that other nodes can have the tables at once.
    pub async fn keep_lease(&self) {
        loop {
            let term = self.standing().term.clone();
            if let Some(error) = self.stopping.run_until_cancelled(self.renew(&term)).await {
                tracing::error!(event = "lease_lost", node = term.node.0, %error);
            }
            term.ended.cancel();
            term.tables.close();
            term.tables.wait().await;
            // If this fails, the lease runs out by itself.
            let _ = self.database().leave(term.node).await;
            match self.stopping.run_until_cancelled(self.rejoin()).await {
                Some(standing) => *self.standing() = standing,
                None => return,
            }
        }
    }

    /// Returns why the lease could no longer be renewed.
    async fn renew(&self, term: &Term) -> StoreError {
        let mut cause = StoreError::Deposed;
        // Until then, a node with our address may be the one that we have replaced.
        let mut check_address_at = Some(Instant::now() + 2 * self.timings.lease);
        loop {
            let deadline = *term.deadline();
            let renewal = timeout_at(deadline, async {
                sleep(self.timings.renewal).await;
                (Instant::now(), self.database().renew(term.node, self.timings.lease).await)
            });
            match renewal.await {
                // A table may have seen it run out already.
                Ok((asked_at, Ok(nodes))) if !term.has_run_out() => {
                    *term.deadline() = asked_at + self.timings.lease;
                    self.peers.keep_only(&nodes, asked_at);
                    self.standing().nodes = nodes;
                    cause = StoreError::Deposed;
                    if check_address_at.take_if(|due| *due <= asked_at).is_some() {
                        self.check_address();
                    }
                }
                Ok((_, Err(error))) if error != StoreError::Deposed => cause = error,
                _ => return cause,
            }
        }
    }

    fn check_address(&self) {
        if self.others().iter().any(|other| other.address == self.address) {
            tracing::error!(
                address = self.address,
                "another node has this address, so they cannot reach each other; set --node-address"
            );
        }
    }

    async fn rejoin(&self) -> Standing {
        loop {
            match take_out(self.database(), &self.address, self.timings.lease, &self.stopping).await
            {
                Ok(standing) => return standing,
                Err(error) => tracing::warn!(%error, "waiting for the database"),
            }
            sleep(self.timings.renewal).await;
        }
    }
}
