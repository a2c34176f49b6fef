//! The server's parts, and how they are joined.

use std::collections::HashMap;
use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::http::request::Parts;
use futures_util::future::OptionFuture;
use parlor_engine::{Catalog, Game, Refusal};
use parlor_games::scenarios::Scenarios;
use parlor_http::Backend;
use parlor_scenarios::Service;
use parlor_scenarios::writing::{Job, Writer};
use parlor_store::Store;
use parlor_table::storage::LongReads;
use parlor_table::{BotPool, Services, Uptime};
use tokio::sync::mpsc::Receiver;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::accounts::push::Pusher;
use crate::addresses::{Arrival, ProxyFaults, Reach};
use crate::cluster::Cluster;
use crate::directory::Directory;
use crate::domain::OwnCertificate;
use crate::limits::Limits;
use crate::metrics::{Metrics, Recorder};
use crate::options::{Assets, Options};
use crate::sharing::Sharer;

/// What every request shares. No table ever sees it.
pub struct App {
    pub store: Arc<dyn Store>,
    pub tables: Arc<Directory>,
    pub scenarios: Arc<Service>,
    /// Unless the store is one that a single server has to itself.
    pub cluster: Option<Arc<Cluster>>,
    /// Unless the operator has not turned Web Push on.
    pub pusher: Option<Arc<Pusher>>,
    /// Under `--domain`.
    pub own_certificate: Option<OwnCertificate>,
    pub sharer: Sharer,
    pub limits: Arc<Limits>,
    pub metrics: Arc<Metrics>,
    pub recorder: Recorder,
    pub proxy_faults: ProxyFaults,
    pub assets: Assets,
    pub options: Options,
    pub listening: SocketAddr,
    /// Every table and socket, so that stopping can wait for them.
    pub tasks: TaskTracker,
    /// By the operator, from their page.
    pub asked_to_stop: CancellationToken,
    pub stopping: CancellationToken,
}

impl App {
    /// Returns it with the model's jobs.
    pub async fn assemble(
        listening: SocketAddr,
        store: Arc<dyn Store>,
        catalog: Catalog,
        assets: Assets,
        options: Options,
    ) -> io::Result<(Self, Receiver<Job>)> {
        let (tasks, stopping, timings) =
            (TaskTracker::new(), CancellationToken::new(), options.timings);
        let (writer, jobs) =
            Writer::new(options.model.clone(), options.model_budget).map_err(io::Error::other)?;
        let pusher = options.push.clone().map(|settings| {
            Pusher::new(
                settings,
                store.clone(),
                timings.table.retry,
                tasks.clone(),
                stopping.clone(),
            )
        });
        let pusher = pusher.transpose().map_err(io::Error::other)?.map(Arc::new);
        let loading =
            options.domain.clone().map(|domain| OwnCertificate::load(domain, store.clone()));
        let own_certificate =
            OptionFuture::from(loading).await.transpose().map_err(io::Error::other)?;
        let cluster = Cluster::join(&store, &options, listening, &stopping).await?.map(Arc::new);
        let limits = Arc::new(Limits::new(options.rate_limits, options.ceilings));
        let (metrics, long_reads) = (Arc::new(Metrics::new()), LongReads::default());
        let scenarios = Arc::new(Service {
            store: store.clone(),
            long_reads: long_reads.clone(),
            library: options.library.clone(),
            writer,
            nodes: cluster.clone().map(|cluster| cluster as _),
            retry: timings.table.retry,
            fixed_seed: options.fixed_seed,
        });
        scenarios.adopt_model_of_flags().await.map_err(io::Error::other)?;
        let services = Services {
            store: store.clone(),
            long_reads,
            catalog,
            extensions: HashMap::from([(Scenarios::ABOUT.id, scenarios.clone() as _)]),
            config: options.for_tables(),
            bots: BotPool::new(timings.thinking),
            uptime: Uptime::default(),
            tasks: tasks.clone(),
            observer: metrics.clone(),
            admission: limits.clone(),
            notifier: pusher.clone().map(|pusher| pusher as _),
        };
        let tables = Directory::new(services, cluster.clone(), timings.lease, stopping.clone());
        let app = Self {
            store,
            tables: tables.into(),
            scenarios,
            cluster,
            pusher,
            own_certificate,
            sharer: Sharer::new(),
            limits,
            metrics,
            recorder: Recorder::default(),
            proxy_faults: ProxyFaults::new(),
            assets,
            options,
            listening,
            tasks,
            asked_to_stop: CancellationToken::new(),
            stopping,
        };
        Ok((app, jobs))
    }

    /// A tunnel leads to one node, and the operator's next request may reach another.
    pub fn may_share(&self) -> bool {
        self.options.may_share() && self.cluster.is_none()
    }

    /// The address to give to other people.
    pub fn reach(&self) -> Reach {
        let shared = self.sharer.origin().map(|origin| Reach { origin, shared: true });
        shared.unwrap_or_else(|| Reach::find(&self.options, self.listening))
    }
}

impl Backend for App {
    fn store(&self) -> &dyn Store {
        &*self.store
    }

    fn body_timeout(&self) -> Duration {
        self.options.timings.request
    }

    fn check_guesses_left(&self, request: &Parts) -> Result<(), Refusal> {
        self.limits.codes.check_any_left(Arrival::noted_in(&request.extensions).address)
    }

    fn needs_no_invitation(&self, request: &Parts) -> bool {
        self.options.open || Arrival::noted_in(&request.extensions).from_own_network
    }

    fn count_wrong_guess(&self, request: &Parts) {
        self.limits.codes.count_miss(Arrival::noted_in(&request.extensions).address);
    }
}
