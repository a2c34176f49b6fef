use std::net::SocketAddr;
use std::sync::Arc;

use parlor_engine::{Catalog, Seed};
use parlor_store::Store;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::limits::Limits;
use crate::registry::Registry;
use crate::{Assets, Options, entropy};

/// What every request and table shares.
pub struct App {
    pub store: Arc<dyn Store>,
    pub catalog: Catalog,
    pub assets: Assets,
    pub options: Options,
    pub listening: SocketAddr,
    pub limits: Limits,
    pub tables: Registry,
    /// Every table and socket, so that stopping can wait for them.
    pub tasks: TaskTracker,
    pub stopping: CancellationToken,
}

impl App {
    /// A seed for a new match.
    pub fn seed(&self) -> Seed {
        self.options.fixed_seed.unwrap_or_else(|| Seed(entropy::bytes()))
    }
}
