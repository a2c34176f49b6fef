use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::serve::ListenerExt;
use parlor_engine::Catalog;
use parlor_store::{Store, Timestamp};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::app::App;
use crate::limits::Limits;
use crate::push::Pusher;
use crate::registry::Registry;
use crate::scenarios::writing::{self, Writer};
use crate::table::Command;
use crate::thinkers::Thinkers;
use crate::{Assets, Options, Reach, http};

/// How long stopping waits for clients that are slow to finish a request.
const STOP_GRACE: Duration = Duration::from_secs(5);

/// A running server.
pub struct Server(Arc<App>);

/// What a server holds in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Census {
    /// Tables in memory.
    pub tables: usize,
    /// Tasks: one for each of those tables and each socket, two of the server's own, and the model's.
    pub tasks: usize,
}

impl Server {
    /// Starts serving on the current Tokio runtime.
    pub fn start(
        listener: TcpListener,
        store: Arc<dyn Store>,
        catalog: Catalog,
        assets: Assets,
        options: Options,
    ) -> io::Result<Self> {
        let writing = options.model.clone().map(Writer::new).transpose();
        let (writer, jobs) = writing.map_err(io::Error::other)?.unzip();
        let app = Arc::new(App {
            writer,
            pusher: options.push.clone().map(Pusher::new).transpose().map_err(io::Error::other)?,
            store,
            catalog,
            assets,
            listening: listener.local_addr()?,
            limits: Limits::new(options.rate_limits),
            thinkers: Thinkers::new(options.timings.thinking),
            options,
            tables: Registry::default(),
            tasks: TaskTracker::new(),
            stopping: CancellationToken::new(),
        });
        // A view is one small frame, which Nagle's algorithm would hold back.
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        let service = http::router(app.clone()).into_make_service_with_connect_info::<SocketAddr>();
        let stopping = app.stopping.clone().cancelled_owned();
        app.tasks
            .spawn(axum::serve(listener, service).with_graceful_shutdown(stopping).into_future());
        app.tasks.spawn(app.stopping.clone().run_until_cancelled_owned(sweep(app.clone())));
        if let Some(jobs) = jobs {
            let writing = writing::run(app.clone(), jobs);
            app.tasks.spawn(app.stopping.clone().run_until_cancelled_owned(writing));
        }
        Ok(Self(app))
    }

    /// The address that it listens on.
    pub fn listening(&self) -> SocketAddr {
        self.0.listening
    }

    /// The address to give to other people.
    pub fn reach(&self) -> Reach {
        Reach::find(self.0.options.public_url.as_ref(), self.0.listening)
    }

    /// What it holds in memory now.
    pub fn census(&self) -> Census {
        Census { tables: self.0.tables.len(), tasks: self.0.tasks.len() }
    }

    /// Finishes the commits in progress and closes every socket. Clients then try to reconnect.
    pub async fn stop(self) {
        self.0.stopping.cancel();
        self.0.tasks.close();
        let _ = tokio::time::timeout(STOP_GRACE, self.0.tasks.wait()).await;
    }
}

/// Closes tables that have been idle too long.
async fn sweep(app: Arc<App>) {
    let timings = app.options.timings;
    loop {
        tokio::time::sleep(timings.sweep).await;
        app.limits.tidy();
        app.writer.iter().for_each(Writer::tidy);
        let now = Timestamp::now();
        match app
            .store
            .idle_tables(now.less(timings.idle_match), now.less(timings.idle_table))
            .await
        {
            Ok(tables) => {
                for table in tables {
                    // The table has logged any failure, and the next sweep tries again.
                    let _ = app.request(table, Command::CloseIfIdle).await;
                }
            }
            Err(error) => tracing::error!(%error, "could not look for idle tables"),
        }
    }
}
