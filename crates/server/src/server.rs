use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use futures_util::future::OptionFuture;
use parlor_engine::Catalog;
use parlor_protocol::Sharing;
use parlor_scenarios::writing;
use parlor_store::Store;
use tokio::net::TcpListener;
use tokio::sync::watch;

use crate::addresses::{Reach, Source};
use crate::api;
use crate::app::App;
use crate::domain::OwnCertificate;
use crate::net::listener::{self, Stream};
use crate::net::tunnel;
use crate::ops::{self, sweep};
use crate::options::{Assets, Options};

/// How long stopping waits for clients that are slow to finish a request.
const STOP_GRACE: Duration = Duration::from_secs(5);

/// A running server.
pub struct Server {
    app: Arc<App>,
    router: Router,
}

/// What a server holds in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Census {
    /// Tables in memory.
    pub tables: usize,
    /// Tasks: one for each of those tables and each connection, and a few of the server's own.
    pub tasks: usize,
    /// The rest of its cluster, as far as it knows.
    pub other_nodes: usize,
}

impl Server {
    /// Starts serving on the current Tokio runtime, as one node of a cluster if the store is shared.
    pub async fn start(
        listener: TcpListener,
        store: Arc<dyn Store>,
        catalog: Catalog,
        assets: Assets,
        options: Options,
    ) -> io::Result<Self> {
        let (app, jobs) =
            App::assemble(listener.local_addr()?, store, catalog, assets, options).await?;
        let app = Arc::new(app);
        let router = api::router(app.clone());
        let server = Self { app: app.clone(), router: router.clone() };
        server.until_stopped(listener::accept(app.clone(), router, listener));
        server.until_stopped(sweep::run(app.clone()));
        server.until_stopped(app.tables.services.uptime.clone().tick());
        if let Some(cluster) = app.cluster.clone() {
            app.tasks.spawn(async move { cluster.keep_lease().await });
        }
        let (shared, router) = (app.clone(), server.router.clone());
        server.until_stopped(async move {
            shared.sharer.whenever_wanted(|| tunnel::share(&shared, &router)).await;
        });
        if app.own_certificate.is_some() {
            let app = app.clone();
            server.until_stopped(async move {
                let keeping = app.own_certificate.as_ref().map(OwnCertificate::keep_current);
                OptionFuture::from(keeping).await;
            });
        }
        if app.options.admin_secret.is_some() {
            server.until_stopped(ops::record(app.clone()));
        }
        server.until_stopped(writing::run(app.scenarios.clone(), jobs));
        Ok(server)
    }

    fn until_stopped(&self, work: impl Future<Output = ()> + Send + 'static) {
        self.app.tasks.spawn(self.app.stopping.clone().run_until_cancelled_owned(work));
    }

    /// Serves a connection that did not come through the listener, such as one in memory.
    pub fn attend(&self, stream: impl Stream, peer: IpAddr) {
        let (app, router) = (self.app.clone(), self.router.clone());
        self.app
            .tasks
            .spawn(async move { listener::serve(&app, router, stream, Source::Peer(peer)).await });
    }

    /// Sends whoever comes to this listener on to HTTPS.
    pub fn redirect_from(&self, listener: TcpListener) {
        let router = api::redirect::router(self.app.clone());
        self.until_stopped(listener::accept_plain(self.app.clone(), router, listener));
    }

    /// Opens a public link through a tunnel, as the operator's page can.
    pub fn share(&self) {
        self.app.sharer.want(true);
    }

    /// What comes of that.
    pub fn sharing(&self) -> watch::Receiver<Sharing> {
        self.app.sharer.state()
    }

    /// Returns when the operator has asked for it to stop, from their page.
    pub async fn asked_to_stop(&self) {
        self.app.asked_to_stop.cancelled().await;
    }

    /// The address that it listens on.
    pub fn listening(&self) -> SocketAddr {
        self.app.listening
    }

    /// The address to give to other people.
    pub fn reach(&self) -> Reach {
        self.app.reach()
    }

    /// The address that other nodes reach it at, if it is in a cluster.
    pub fn node_address(&self) -> Option<&str> {
        self.app.cluster.as_deref().map(|cluster| cluster.address.as_str())
    }

    /// What it holds in memory now.
    pub fn census(&self) -> Census {
        let other_nodes = self.app.cluster.as_deref().map_or(0, |cluster| cluster.others().len());
        Census { tables: self.app.tables.len(), tasks: self.app.tasks.len(), other_nodes }
    }

    /// Finishes the commits in progress and closes every socket, telling its client to reconnect.
    /// In a cluster, it then hands its tables over.
    pub async fn stop(self) {
        self.app.stopping.cancel();
        self.app.tasks.close();
        let _ = tokio::time::timeout(STOP_GRACE, self.app.tasks.wait()).await;
    }
}
