//! This server as one of several that share a database.
//!
//! The database alone says which nodes there are and which of them owns a table. Nodes speak to each
//! other only to pass on what has come to the wrong one.

pub mod calls;
mod credentials;
mod lease;
mod model;
mod peers;
mod table_lease;
mod tunnel;

use std::io;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use parlor_engine::Refusal;
use parlor_protocol::refusals;
use parlor_store::{Node, NodeId, Store};
use serde::Serialize;
use sha2::{Digest, Sha256};
use tokio_util::sync::CancellationToken;

use crate::addresses::address_for_nodes;
use crate::options::{Options, Timings};
use credentials::Credentials;
use lease::Term;
use peers::Peers;

pub use calls::{Call, ConnectRequest, Purpose};
pub use table_lease::TableLease;
pub use tunnel::Tunnel;

pub struct Cluster {
    store: Arc<dyn Store>,
    /// Where the others reach this node.
    pub address: String,
    timings: Timings,
    stopping: CancellationToken,
    pub credentials: Credentials,
    peers: Peers,
    standing: Mutex<Standing>,
}

struct Standing {
    /// The latest, which may be over.
    term: Arc<Term>,
    /// As of the latest renewal, the oldest first.
    nodes: Vec<Node>,
}

impl Cluster {
    /// Takes out the first lease, unless the store is one that a single server has to itself.
    pub async fn join(
        store: &Arc<dyn Store>,
        options: &Options,
        listening: SocketAddr,
        stopping: &CancellationToken,
    ) -> io::Result<Option<Self>> {
        let Some(database) = store.cluster() else { return Ok(None) };
        let key = database.relay_key(Credentials::new_key()?).await.map_err(io::Error::other)?;
        let seen_at = database.seen_at().await.map_err(io::Error::other)?;
        let address = address_for_nodes(options.node_address.as_deref(), listening, seen_at);
        let (credentials, timings) = (Credentials::of(&key)?, options.timings);
        let standing = lease::take_out(database, &address, timings.lease, stopping).await;
        Ok(Some(Self {
            standing: Mutex::new(standing.map_err(io::Error::other)?),
            store: store.clone(),
            address,
            timings,
            stopping: stopping.clone(),
            credentials,
            peers: Peers::default(),
        }))
    }

    pub fn database(&self) -> &dyn parlor_store::Cluster {
        self.store.cluster().expect("it has been joined")
    }

    /// Which node this is, for as long as it has a lease.
    pub fn own_id(&self) -> Result<NodeId, Refusal> {
        self.term().map(|term| term.node)
    }

    pub fn others(&self) -> Vec<Node> {
        let Standing { term, nodes } = &*self.standing();
        nodes.iter().filter(|node| node.id != term.node).cloned().collect()
    }

    /// Whether this is the node that does what only one should.
    pub fn is_senior(&self) -> bool {
        self.own_id().is_ok_and(|own| self.others().iter().all(|other| own < other.id))
    }

    /// The node that every node picks for `matter`, unless it is this one. When nodes come and go,
    /// only their own share of matters moves.
    pub fn other_in_charge_of(&self, matter: &impl Serialize) -> Option<Node> {
        let Standing { term, nodes } = &*self.standing();
        let lot = |node: &&Node| Sha256::digest(serde_json::json!([node.id.0, matter]).to_string());
        nodes.iter().max_by_key(lot).filter(|node| node.id != term.node).cloned()
    }

    fn term(&self) -> Result<Arc<Term>, Refusal> {
        refusals::MOVED.when(self.stopping.is_cancelled())?;
        let term = self.standing().term.clone();
        refusals::DATABASE_AWAY.when(term.is_over())?;
        Ok(term)
    }

    fn standing(&self) -> MutexGuard<'_, Standing> {
        self.standing.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
