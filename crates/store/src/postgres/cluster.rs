//! Leases and claims. Each is one statement, so a node that freezes holds no lock.

use std::net::IpAddr;
use std::time::Duration;

use async_trait::async_trait;
use tokio_postgres::Row;

use super::PostgresStore;
use crate::sql::{Backend, secret};
use crate::{Claim, Cluster, Node, NodeId, Result, StoreError, TableId};

const JOIN: &str = "WITH lapsed AS (DELETE FROM nodes WHERE expires_at <= now())
    INSERT INTO nodes (address, expires_at) VALUES ($1, now() + make_interval(secs => $2)) RETURNING id";

/// It finds no rows if the lease has run out.
const RENEW: &str = "WITH renewed AS (
        UPDATE nodes SET expires_at = now() + make_interval(secs => $2)
        WHERE id = $1 AND expires_at > clock_timestamp() RETURNING id)
    SELECT id, address FROM nodes WHERE expires_at > now() AND EXISTS (SELECT FROM renewed) ORDER BY id";

const OWNER: &str = "SELECT nodes.id, address FROM tables JOIN nodes ON nodes.id = node_id
    WHERE tables.id = $1 AND expires_at > now()";

/// Of two claims at once, the second finds that the epoch is no longer the one that it saw.
const CLAIM: &str = "WITH living AS (SELECT id FROM nodes WHERE expires_at > now()),
    seen AS (SELECT epoch, node_id FROM tables WHERE id = $1),
    claimed AS (
        UPDATE tables SET node_id = $2, epoch = tables.epoch + 1 FROM seen
        WHERE id = $1 AND tables.epoch = seen.epoch AND EXISTS (SELECT FROM living WHERE id = $2)
        AND NOT EXISTS (SELECT FROM living WHERE id = seen.node_id AND id != $2)
        RETURNING tables.epoch)
    SELECT (SELECT epoch FROM claimed) FROM seen";

#[async_trait]
impl Cluster for PostgresStore {
    async fn relay_key(&self, fresh: Vec<u8>) -> Result<Vec<u8>> {
        self.write(move |db| secret(db, "relay", &fresh)).await
    }

    async fn seen_at(&self) -> Result<Option<IpAddr>> {
        Ok(self.lease.query("SELECT inet_client_addr()", &[]).await?[0].get(0))
    }

    async fn join(&self, address: &str, lease: Duration) -> Result<NodeId> {
        self.claimed().clear();
        Ok(NodeId(self.lease.query(JOIN, &[&address, &lease.as_secs_f64()]).await?[0].get("id")))
    }

    async fn renew(&self, id: NodeId, lease: Duration) -> Result<Vec<Node>> {
        let rows = self.lease.query(RENEW, &[&id.0, &lease.as_secs_f64()]).await?;
        if rows.is_empty() { Err(StoreError::Deposed) } else { Ok(rows.iter().map(node).collect()) }
    }

    async fn leave(&self, node: NodeId) -> Result<()> {
        self.lease.query("DELETE FROM nodes WHERE id = $1", &[&node.0]).await.map(drop)
    }

    async fn owner(&self, table: TableId) -> Result<Option<Node>> {
        Ok(self.shared.query(OWNER, &[&table.0]).await?.first().map(node))
    }

    async fn claim(&self, table: TableId, node: NodeId) -> Result<Claim> {
        let rows = self.shared.query(CLAIM, &[&table.0, &node.0]).await?;
        let Some(row) = rows.first() else { return Ok(Claim::NoSuchTable) };
        let Some(epoch) = row.get("epoch") else { return Ok(Claim::Refused) };
        self.claimed().insert(table, epoch);
        Ok(Claim::Granted)
    }

    async fn release(&self, table: TableId) -> Result<()> {
        let Some(epoch) = self.claimed().remove(&table) else { return Ok(()) };
        let update = "UPDATE tables SET node_id = NULL WHERE id = $1 AND epoch = $2";
        self.shared.query(update, &[&table.0, &epoch]).await.map(drop)
    }
}

fn node(row: &Row) -> Node {
    Node { id: NodeId(row.get("id")), address: row.get("address") }
}
