//! The tables in this server's memory, and bringing one there.

use std::collections::HashMap;
use std::pin::pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use parlor_engine::Refusal;
use parlor_protocol::refusals;
use parlor_store::TableId;
use parlor_table::{Command, ConnectionId, Notification, Occupancy, Reply, Request};
use serde_json::value::RawValue;
use tokio::sync::{mpsc, oneshot};

use super::{Admitted, Directory};
use crate::cluster::{ConnectRequest, Purpose};

/// Senders wait for room beyond this, which slows only the sockets of that table.
const MAX_QUEUED_COMMANDS: usize = 32;
/// A table may be leaving memory just as a request arrives. The next attempt loads it again.
const DELIVERY_ATTEMPTS: usize = 3;

/// Boxed, because a channel sets aside room for dozens.
pub type Inbox = mpsc::Sender<Box<Command>>;

pub type Registry = Mutex<HashMap<TableId, Live>>;

pub struct Live {
    inbox: Inbox,
    /// While it is running.
    occupancy: Option<Occupancy>,
}

/// A table's place in the registry. It is given up however the task ends, even by a panic.
struct Registration(Arc<Directory>, TableId);

impl Drop for Registration {
    fn drop(&mut self) {
        self.0.live().remove(&self.1);
    }
}

impl Directory {
    /// How many tables are in memory.
    pub fn len(&self) -> usize {
        self.live().len()
    }

    pub fn occupancies(&self) -> Vec<(TableId, Occupancy)> {
        self.live().iter().filter_map(|(id, live)| Some((*id, live.occupancy?))).collect()
    }

    pub(super) fn is_running(&self, table: TableId) -> bool {
        self.live().get(&table).is_some_and(|live| live.occupancy.is_some())
    }

    pub async fn request_here(
        self: &Arc<Self>,
        table: TableId,
        request: &Request,
    ) -> Result<Box<RawValue>, Refusal> {
        Ok(self.deliver(table, |reply| Command::Request(request.clone(), reply)).await?.0)
    }

    pub async fn connect_here(
        self: &Arc<Self>,
        wanted: &ConnectRequest,
    ) -> Result<Admitted, Refusal> {
        match wanted.purpose {
            Purpose::Table(ref code, entrance) => {
                let command = |reply| Command::Connect(code.clone(), entrance, reply);
                let (link, inbox) = self.deliver(wanted.table, command).await?;
                Ok(Admitted::Here(link, inbox))
            }
            Purpose::Sound(id, device) => {
                let command = |reply| Command::RelaySound(ConnectionId(id), device, reply);
                Ok(Admitted::Sound(self.deliver(wanted.table, command).await?.0))
            }
        }
    }

    pub async fn tell_here(&self, table: TableId, notification: Notification) {
        let inbox = self.live().get(&table).map(|live| live.inbox.clone());
        if let Some(inbox) = inbox {
            let _ = inbox.send(Command::Tell(notification).into()).await;
        }
    }

    /// Gives a table a command, loading it if need be, and waits for the reply.
    async fn deliver<T>(
        self: &Arc<Self>,
        table: TableId,
        command: impl Fn(Reply<T>) -> Command,
    ) -> Result<(T, Inbox), Refusal> {
        for _ in 0..DELIVERY_ATTEMPTS {
            let inbox = self.wake(table);
            let (reply, replied) = oneshot::channel();
            if inbox.send(command(reply).into()).await.is_ok()
                && let Ok(result) = replied.await
            {
                return result.map(|value| (value, inbox));
            }
        }
        Err(refusals::UNAVAILABLE)
    }

    /// Brings a table into memory, unless it is there.
    pub(super) fn wake(self: &Arc<Self>, table: TableId) -> Inbox {
        let (inbox, mut commands) = {
            let mut live = self.live();
            if let Some(live) = live.get(&table) {
                return live.inbox.clone();
            }
            let (inbox, commands) = mpsc::channel(MAX_QUEUED_COMMANDS);
            live.insert(table, Live { inbox: inbox.clone(), occupancy: None });
            (inbox, commands)
        };
        let registration = Registration(self.clone(), table);
        self.services.tasks.spawn(async move {
            let refusal = registration.0.run(table, &mut commands).await.err();
            // First, so that whoever is turned away below finds a fresh table and not this one.
            drop(registration);
            commands.close();
            while let Some(command) = commands.recv().await {
                if let Some(refusal) = &refusal {
                    command.refuse(refusal.clone());
                }
            }
        });
        inbox
    }

    /// Runs a table for as long as it is needed, and is this node's.
    async fn run(
        &self,
        table: TableId,
        commands: &mut mpsc::Receiver<Box<Command>>,
    ) -> Result<(), Refusal> {
        let lease = Box::pin(self.claim(table)).await?;
        let report = |occupancy| self.report(table, Some(occupancy));
        let result =
            parlor_table::run(&self.services, table, commands, pin!(lease.ends()), report).await;
        self.report(table, None);
        if !result.as_ref().is_err_and(refusals::is_of_this_node) {
            Box::pin(lease.release()).await;
        }
        result
    }

    fn report(&self, table: TableId, occupancy: Option<Occupancy>) {
        self.live().entry(table).and_modify(|live| live.occupancy = occupancy);
    }

    fn live(&self) -> MutexGuard<'_, HashMap<TableId, Live>> {
        self.registry.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
