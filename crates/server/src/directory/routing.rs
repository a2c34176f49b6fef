//! The way to a table, whichever node owns it.

use std::sync::Arc;
use std::time::Duration;

use parlor_engine::Refusal;
use parlor_protocol::refusals;
use parlor_store::{Node, TableId};
use parlor_table::{Entrance, Link, Notification, Request, Slot, SoundLink, storage};
use serde_json::value::RawValue;
use tokio::time::{Instant, sleep};

use super::{Directory, Inbox};
use crate::cluster::{Call, Cluster, ConnectRequest, Purpose, Tunnel};

const FIRST_PAUSE: Duration = Duration::from_millis(25);
const LONGEST_PAUSE: Duration = Duration::from_millis(400);
/// A search outlasts a dead node's lease by this much, so that a player need not ask twice.
const BEYOND_LEASE: Duration = Duration::from_secs(3);

/// A table's owner, if it is not this server.
type Elsewhere<'a> = Option<(&'a Cluster, Node)>;

/// A socket that a table has let in.
pub enum Admitted {
    Here(Link, Inbox),
    Sound(SoundLink),
    Relayed(Tunnel, Slot),
}

impl Directory {
    /// Puts a request to a table, and returns the JSON of its answer.
    pub async fn request(
        self: &Arc<Self>,
        table: TableId,
        request: Request,
    ) -> Result<Box<RawValue>, Refusal> {
        let request = &request;
        self.search(table, |place| async move {
            match place {
                None => self.request_here(table, request).await,
                Some((cluster, owner)) => {
                    cluster.call(&owner, &Call::Request(table, request.clone())).await
                }
            }
        })
        .await
    }

    /// Passes on news of a stored change. A table that is not in memory reads it when it is loaded.
    pub async fn tell(&self, table: TableId, notification: Notification) {
        let notification = &notification;
        let told = self.search(table, |place| async move {
            match place {
                None => self.tell_here(table, notification.clone()).await,
                Some((cluster, owner)) => {
                    cluster.call::<()>(&owner, &Call::Tell(table, notification.clone())).await?;
                }
            }
            Ok(())
        });
        if let Err(refusal) = told.await {
            tracing::warn!(%table, code = refusal.code, "a table could not be told of a change");
        }
    }

    pub async fn connect(self: &Arc<Self>, wanted: &ConnectRequest) -> Result<Admitted, Refusal> {
        self.search(wanted.table, |place| async move {
            let Some((cluster, owner)) = place else {
                return self.connect_here(wanted).await;
            };
            let slot = self.services.admission.admit_connection(matches!(
                wanted.purpose,
                Purpose::Table(_, Entrance::Player(_))
            ))?;
            Ok(Admitted::Relayed(cluster.open_tunnel(&owner, wanted).await?, slot))
        })
        .await
    }

    /// Makes an attempt wherever the table is, and again for as long as it is on the move.
    async fn search<'a, T, F: Future<Output = Result<T, Refusal>>>(
        &'a self,
        table: TableId,
        attempt: impl Fn(Elsewhere<'a>) -> F,
    ) -> Result<T, Refusal> {
        let Some(cluster) = self.cluster.as_deref() else { return attempt(None).await };
        let (give_up_at, mut pause) = (Instant::now() + self.lease + BEYOND_LEASE, FIRST_PAUSE);
        loop {
            let own = cluster.own_id()?;
            let owner = match self.is_running(table) {
                true => None,
                false => cluster.database().owner(table).await.map_err(storage::unavailable)?,
            };
            let place = owner.filter(|owner| owner.id != own).map(|owner| (cluster, owner));
            match attempt(place).await {
                Err(refusal) if refusal == refusals::MOVED && Instant::now() < give_up_at => {}
                result => return result,
            }
            sleep(pause).await;
            pause = LONGEST_PAUSE.min(2 * pause);
        }
    }
}
