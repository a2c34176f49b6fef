//! How much the server takes on. When it is full it turns newcomers away, and games go on.

use std::sync::Arc;

use parlor_engine::Refusal;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::app::App;

/// The least room there is, past the ceiling, for players who reconnect, and again for requests.
const LEAST_RESERVE: usize = 128;
/// The database, the listener, logs, pushes and the model's requests.
const OTHER_FILES: usize = 128;

/// How much a server takes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ceilings {
    /// Tables in memory.
    pub tables: usize,
    /// Open sockets.
    pub connections: usize,
}

impl Default for Ceilings {
    fn default() -> Self {
        Self { tables: 5_000, connections: 20_000 }
    }
}

impl Ceilings {
    /// The most files that a server with these ceilings has open.
    pub fn files_needed(self) -> usize {
        self.connections + 2 * self.reserve() + OTHER_FILES
    }

    /// These ceilings, lowered if need be to suit a process that may open only so many files.
    #[must_use]
    pub fn within(self, files: usize) -> Self {
        let lower = (1..=self.connections).rev().map(|connections| Self { connections, ..self });
        lower
            .into_iter()
            .find(|lower| lower.files_needed() <= files)
            .unwrap_or(Self { connections: files / 2, ..self })
    }

    fn reserve(self) -> usize {
        (self.connections / 10).max(LEAST_RESERVE)
    }
}

/// Counts as one connection until it is dropped.
pub type Slot = OwnedSemaphorePermit;

pub struct Capacity {
    ceilings: Ceilings,
    sockets: Arc<Semaphore>,
    requests: Arc<Semaphore>,
}

impl Capacity {
    pub fn new(ceilings: Ceilings) -> Self {
        let slots = |count| Arc::new(Semaphore::new(count));
        Self {
            ceilings,
            sockets: slots(ceilings.connections + ceilings.reserve()),
            requests: slots(ceilings.reserve()),
        }
    }

    pub fn sockets(&self) -> usize {
        self.ceilings.connections + self.ceilings.reserve() - self.sockets.available_permits()
    }

    /// Waits for room for one more connection that has yet to become a socket.
    pub async fn admit_request(&self) -> Slot {
        self.requests.clone().acquire_owned().await.expect("the semaphore is never closed")
    }

    /// Whether half of that room is taken.
    pub fn is_crowded(&self) -> bool {
        self.requests.available_permits() < self.ceilings.reserve() / 2
    }

    /// Someone who has a seat may use the reserve.
    pub fn admit_socket(&self, has_seat: bool) -> Result<Slot, Refusal> {
        if !has_seat {
            self.check_room()?;
        }
        self.sockets.clone().try_acquire_owned().map_err(|_| self.too_many_connections())
    }

    /// Whether one more person may sit down.
    pub fn check_room(&self) -> Result<(), Refusal> {
        match self.sockets() < self.ceilings.connections {
            true => Ok(()),
            false => Err(self.too_many_connections()),
        }
    }

    fn too_many_connections(&self) -> Refusal {
        full(self.ceilings.connections, "connections")
    }
}

impl App {
    pub fn check_room_for_table(&self) -> Result<(), Refusal> {
        let ceiling = self.options.ceilings.tables;
        match self.tables.len() < ceiling {
            true => self.capacity.check_room(),
            false => Err(full(ceiling, "tables")),
        }
    }
}

fn full(ceiling: usize, things: &str) -> Refusal {
    let message = format!(
        "This server is full: its limit on {things} is {ceiling}. Try again in a few minutes."
    );
    Refusal::explained("server_full", message)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ceiling_comes_down_to_what_the_process_may_open() {
        let connections = |files| Ceilings::default().within(files).connections;
        assert_eq!([1 << 20, 20_000, 1024, 256].map(connections), [20_000, 16_560, 640, 128]);
    }
}
