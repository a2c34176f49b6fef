//! The tables in this server's memory, and bringing one there.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use parlor_engine::Refusal;
use parlor_store::{Status, TableId};
use serde_json::value::RawValue;
use tokio::sync::{mpsc, oneshot};

use crate::app::App;
use crate::cluster::Knock;
use crate::refusals;
use crate::socket::Porter;
use crate::table::{self, Command, Reply, Request, Tiding};

/// Senders wait for room beyond this, which slows only the sockets of that table.
const MAX_QUEUED_COMMANDS: usize = 32;
/// A table may be leaving memory just as a request arrives. The next attempt loads it again.
const DELIVERY_ATTEMPTS: usize = 3;

/// Boxed, because a channel sets aside room for dozens.
pub type Inbox = mpsc::Sender<Box<Command>>;

#[derive(Default)]
pub struct Registry(Mutex<HashMap<TableId, Live>>);

struct Live {
    inbox: Inbox,
    /// While it is running.
    pulse: Option<Pulse>,
}

/// What the operator may know of a table.
#[derive(Clone, Copy, PartialEq)]
pub struct Pulse {
    pub game: &'static str,
    pub status: Status,
    pub players: usize,
    pub connections: usize,
}

impl Registry {
    pub fn len(&self) -> usize {
        self.live().len()
    }

    pub fn pulses(&self) -> Vec<(TableId, Pulse)> {
        self.live().iter().filter_map(|(id, live)| Some((*id, live.pulse?))).collect()
    }

    pub fn report(&self, table: TableId, pulse: Option<Pulse>) {
        self.live().entry(table).and_modify(|live| live.pulse = pulse);
    }

    pub fn is_running(&self, table: TableId) -> bool {
        self.live().get(&table).is_some_and(|live| live.pulse.is_some())
    }

    fn live(&self) -> MutexGuard<'_, HashMap<TableId, Live>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A table's place in the registry. It is given up however the task ends, even by a panic.
struct Registration(Arc<App>, TableId);

impl Drop for Registration {
    fn drop(&mut self) {
        self.0.tables.live().remove(&self.1);
    }
}

impl App {
    pub async fn request_here(
        self: &Arc<Self>,
        table: TableId,
        request: &Request,
    ) -> Result<Box<RawValue>, Refusal> {
        Ok(self.deliver(table, |reply| Command::Request(request.clone(), reply)).await?.0)
    }

    pub async fn connect_here(self: &Arc<Self>, knock: &Knock) -> Result<Porter, Refusal> {
        let Knock { table, ref code, entrance } = *knock;
        let command = |reply| Command::Connect { code: code.clone(), entrance, reply };
        let (link, inbox) = self.deliver(table, command).await?;
        Ok(Porter::new(self.clone(), link, inbox))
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

    pub async fn tell_here(&self, table: TableId, tiding: Tiding) {
        let inbox = self.tables.live().get(&table).map(|live| live.inbox.clone());
        if let Some(inbox) = inbox {
            let _ = inbox.send(Command::Tell(tiding).into()).await;
        }
    }

    /// Brings a table into memory, unless it is there.
    pub fn wake(self: &Arc<Self>, table: TableId) -> Inbox {
        let (inbox, mut commands) = {
            let mut live = self.tables.live();
            if let Some(live) = live.get(&table) {
                return live.inbox.clone();
            }
            let (inbox, commands) = mpsc::channel(MAX_QUEUED_COMMANDS);
            live.insert(table, Live { inbox: inbox.clone(), pulse: None });
            (inbox, commands)
        };
        let registration = Registration(self.clone(), table);
        self.tasks.spawn(async move {
            let refusal = table::run(&registration.0, table, &mut commands).await.err();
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
}
