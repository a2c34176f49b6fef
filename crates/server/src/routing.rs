//! The way to a table, whichever node owns it.

use std::sync::Arc;
use std::time::Duration;

use hyper::upgrade::OnUpgrade;
use parlor_engine::Refusal;
use parlor_store::{Node, TableId};
use serde_json::value::RawValue;
use tokio::time::{Instant, sleep};

use crate::app::App;
use crate::capacity::Slot;
use crate::cluster::{Call, Cluster, Knock, Tunnel};
use crate::refusals;
use crate::socket::Porter;
use crate::table::{Entrance, Request, Tiding};

const FIRST_PAUSE: Duration = Duration::from_millis(25);
const LONGEST_PAUSE: Duration = Duration::from_millis(400);
/// A search outlasts a dead node's lease by this much, so that a player need not ask twice.
const BEYOND_LEASE: Duration = Duration::from_secs(3);

/// A table's owner, if it is not this server.
type Elsewhere<'a> = Option<(&'a Cluster, Node)>;

/// A socket that a table has let in.
pub enum Admitted {
    Here(Porter),
    Relayed(Tunnel, Slot),
}

impl Admitted {
    /// Serves it, once its handshake is over.
    pub fn attend(self, app: &Arc<App>, client: OnUpgrade) {
        match self {
            Self::Here(porter) => porter.attend(client),
            Self::Relayed(tunnel, slot) => tunnel.attend(app, client, slot),
        }
    }
}

impl App {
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
    pub async fn tell(&self, table: TableId, tiding: Tiding) {
        let tiding = &tiding;
        let told = self.search(table, |place| async move {
            match place {
                None => self.tell_here(table, tiding.clone()).await,
                Some((cluster, owner)) => {
                    cluster.call::<()>(&owner, &Call::Tell(table, tiding.clone())).await?;
                }
            }
            Ok(())
        });
        if let Err(refusal) = told.await {
            tracing::warn!(%table, code = refusal.code, "a table could not be told of a change");
        }
    }

    pub async fn connect(self: &Arc<Self>, knock: &Knock) -> Result<Admitted, Refusal> {
        self.search(knock.table, |place| async move {
            let Some((cluster, owner)) = place else {
                return self.connect_here(knock).await.map(Admitted::Here);
            };
            let slot = self.capacity.admit_socket(matches!(knock.entrance, Entrance::Player(_)))?;
            Ok(Admitted::Relayed(cluster.knock(&owner, knock).await?, slot))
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
        let (give_up_at, mut pause) =
            (Instant::now() + self.options.timings.lease + BEYOND_LEASE, FIRST_PAUSE);
        loop {
            let own = cluster.own_id()?;
            let owner = match self.tables.is_running(table) {
                true => None,
                false => cluster.database().owner(table).await.map_err(refusals::unavailable)?,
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
