//! The threads that a server runs on.

use std::io;
use std::sync::{Arc, OnceLock, Weak};
use std::thread::{available_parallelism, sleep};
use std::time::Duration;

use parlor_store::Store;
use tokio::runtime::{Builder, Runtime};

/// Short beside the time that a busy store gives each batch to fill.
const PAUSE: Duration = Duration::from_micros(500);

/// Keeps threads from waking for each move of a busy server.
///
/// A move must then wait for the next commit anyway. So a thread that runs out of work pauses
/// before it listens again, and finds several moves at once.
#[derive(Clone, Default)]
pub struct Pacing(Arc<OnceLock<Weak<dyn Store>>>);

impl Pacing {
    pub fn follow(&self, store: &Arc<dyn Store>) {
        self.0.get_or_init(|| Arc::downgrade(store));
    }

    fn pause_if_busy(&self) {
        if self.0.get().and_then(Weak::upgrade).is_some_and(|store| store.is_busy()) {
            sleep(PAUSE);
        }
    }
}

pub fn build(pacing: Pacing) -> io::Result<Runtime> {
    // The database's thread wants a core too, and threads that share one only wake each other.
    let threads = available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
    Builder::new_multi_thread()
        .worker_threads(threads)
        .on_thread_park(move || pacing.pause_if_busy())
        .enable_all()
        .build()
}
