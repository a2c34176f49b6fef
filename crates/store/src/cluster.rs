//! Which servers share a store, and which of them owns each table.

use std::net::IpAddr;
use std::time::Duration;

use async_trait::async_trait;

use crate::{Result, TableId};

/// Identifies one server for as long as it keeps its lease. Later ones are higher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub i64);

/// A server that has a lease.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    /// Which it is.
    pub id: NodeId,
    /// The host and port at which the others reach it.
    pub address: String,
}

/// What came of claiming a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// The table has a new epoch, and no write under an earlier one can land.
    Granted,
    /// Another node has it, or the claimant's own lease has run out.
    Refused,
    /// It has been closed.
    NoSuchTable,
}

/// The part of a [`Store`](crate::Store) that lets several servers share it. Leases run on the
/// database's clock.
#[async_trait]
pub trait Cluster: Send + Sync {
    /// The key by which nodes know each other. The first `fresh` one that is offered is kept for good.
    async fn relay_key(&self, fresh: Vec<u8>) -> Result<Vec<u8>>;

    /// The address that the database sees this server at.
    async fn seen_at(&self) -> Result<Option<IpAddr>>;

    /// Takes out a lease as a new node, which owns nothing.
    async fn join(&self, address: &str, lease: Duration) -> Result<NodeId>;

    /// Extends a lease from now, and returns every node that has one, the oldest first.
    ///
    /// # Errors
    /// [`Deposed`](crate::StoreError::Deposed), if it has run out.
    async fn renew(&self, node: NodeId, lease: Duration) -> Result<Vec<Node>>;

    /// Ends a lease, which frees all of the node's tables.
    async fn leave(&self, node: NodeId) -> Result<()>;

    /// The node that owns a table, if it still has its lease.
    async fn owner(&self, table: TableId) -> Result<Option<Node>>;

    /// Makes `node` a table's owner, unless another is.
    async fn claim(&self, table: TableId, node: NodeId) -> Result<Claim>;

    /// Gives up the claim to a table.
    async fn release(&self, table: TableId) -> Result<()>;
}
