//! Links that sign a browser in as the operator: at the start, and from `parlor operator-link`.

use anyhow::{Context, Result};
use parlor_server::{Server, operator_link};
use parlor_store::Store;
use parlor_store::sqlite::SharedFile;
use serde::{Deserialize, Serialize};
use tokio::runtime::Runtime;

use crate::database::{Database, DatabaseFlag};
use crate::desktop::Launch;

const STORED_AS: &str = "origins";

/// Where the server that started last can be opened. It is kept in the database, for other processes.
#[derive(Serialize, Deserialize)]
pub struct Origins {
    /// From another device, if it can be.
    pub shared: String,
    /// From its own computer. That stays the same on any network, so its cookies last, and browsers
    /// allow it a microphone.
    pub own: String,
}

impl Origins {
    pub async fn publish(server: &Server, store: &dyn Store) -> Self {
        let shared = server.reach().origin;
        let is_on_localhost =
            server.listening().ip().is_unspecified() && shared.starts_with("http:");
        let own = match is_on_localhost {
            true => format!("http://localhost:{}", server.listening().port()),
            false => shared.clone(),
        };
        let origins = Self { shared, own };
        let json = serde_json::to_vec(&origins).expect("text serializes");
        if let Err(error) = store.access().keep(STORED_AS.into(), json).await {
            tracing::warn!(%error, "could not store this server's address");
        }
        origins
    }

    fn read(stored: Option<Vec<u8>>) -> Result<Self> {
        Ok(serde_json::from_slice(&stored.context("start Parlor on it first")?)?)
    }
}

pub async fn make(store: &dyn Store, origin: &str) -> Result<String> {
    let (pass, link) = operator_link(origin);
    store.access().grant(pass).await?;
    Ok(link)
}

/// Likewise, for a server that is another process.
pub async fn make_for_other(database: &Database, pick: fn(Origins) -> String) -> Result<String> {
    let Database::File(path) = database else {
        let store = database.open().await?;
        let origins = Origins::read(store.access().kept(STORED_AS.into()).await?)?;
        return make(&*store, &pick(origins)).await;
    };
    let mut file = SharedFile::open(path)?;
    let (pass, link) = operator_link(&pick(Origins::read(file.kept(STORED_AS)?)?));
    file.grant(&pass)?;
    Ok(link)
}

pub fn run(flag: DatabaseFlag) -> Result<()> {
    let database = flag.read()?;
    // A laptop's address on its network may have changed since the server started.
    let pick =
        |origins: Origins| if Launch::detect().on_desktop { origins.own } else { origins.shared };
    let link = Runtime::new()?.block_on(make_for_other(&database, pick));
    println!("{}", link.with_context(|| format!("cannot make a link with {database}"))?);
    eprintln!("It works once, for an hour. Whoever opens it can sign in as anyone here.");
    Ok(())
}
