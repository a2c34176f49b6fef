//! The sockets that are connected to a table.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parlor_engine::Refusal;
use parlor_store::ProfileId;
use tokio::sync::Notify;

use crate::outbox::Outbox;
use crate::protocol::ToClient;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ConnectionId(u64);

pub struct Connection {
    id: ConnectionId,
    pub profile: ProfileId,
    pub outbox: Outbox,
    hung_up: Arc<AtomicBool>,
}

/// A table that ends, in any way, ends its sockets.
impl Drop for Connection {
    fn drop(&mut self) {
        self.outbox.close();
    }
}

/// A socket's end of a connection. Dropping it hangs up, so presence cannot outlive a socket, or a
/// handshake that never finished.
pub struct Link {
    id: ConnectionId,
    outbox: Outbox,
    hung_up: Arc<AtomicBool>,
    hang_ups: Arc<Notify>,
}

impl Link {
    pub fn id(&self) -> ConnectionId {
        self.id
    }

    pub fn outbox(&self) -> &Outbox {
        &self.outbox
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.hung_up.store(true, Ordering::Release);
        self.hang_ups.notify_one();
    }
}

#[derive(Default)]
pub struct Viewers {
    connections: Vec<Connection>,
    opened: u64,
    hang_ups: Arc<Notify>,
}

impl Viewers {
    pub fn open(&mut self, profile: ProfileId) -> Link {
        self.opened += 1;
        let (id, outbox, hung_up) = (ConnectionId(self.opened), Outbox::default(), Arc::default());
        self.connections.push(Connection {
            id,
            profile,
            outbox: outbox.clone(),
            hung_up: Arc::clone(&hung_up),
        });
        Link { id, outbox, hung_up, hang_ups: self.hang_ups.clone() }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Connection> {
        self.connections.iter()
    }

    pub fn is_empty(&self) -> bool {
        self.connections.is_empty()
    }

    pub fn count(&self, profile: ProfileId) -> usize {
        self.iter().filter(|connection| connection.profile == profile).count()
    }

    pub fn sender(&self, id: ConnectionId) -> Option<(ProfileId, Outbox)> {
        let connection = self.iter().find(|connection| connection.id == id)?;
        Some((connection.profile, connection.outbox.clone()))
    }

    pub async fn some_hung_up(&self) {
        self.hang_ups.notified().await;
    }

    pub fn drop_hung_up(&mut self) {
        self.connections.retain(|connection| !connection.hung_up.load(Ordering::Acquire));
    }

    /// Ends the sockets of everyone for whom `goes` holds, and tells them not to come back.
    pub fn dismiss(&mut self, reason: &Refusal, goes: impl Fn(ProfileId) -> bool) {
        for connection in self.connections.extract_if(.., |connection| goes(connection.profile)) {
            connection.outbox.send(&ToClient::Gone { reason: reason.clone() });
        }
    }
}
