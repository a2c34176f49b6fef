//! Where the data is: in a SQLite file, or in PostgreSQL.

use std::path::PathBuf;
use std::sync::Arc;
use std::{env, fmt};

use anyhow::{Context, Result, ensure};
use clap::Args;
use directories::ProjectDirs;
use parlor_store::Store;
use parlor_store::postgres::{Address, PostgresStore};
use parlor_store::sqlite::SqliteStore;

#[derive(Args)]
pub struct DatabaseFlag {
    /// SQLite file that keeps everything, or postgres://… for a cluster [default: parlor.db in your data folder]
    #[arg(long, env = "PARLOR_DATABASE", value_name = "FILE|URL", hide_env_values = true)]
    database: Option<PathBuf>,
}

/// It is shown without any password.
pub enum Database {
    File(PathBuf),
    Postgres(Box<Address>),
}

impl DatabaseFlag {
    /// It is checked here, because clap's own errors would print it.
    pub fn read(self) -> Result<Database> {
        let Some(path) = self.database else {
            let folders = ProjectDirs::from("", "", "parlor")
                .context("there is no home folder; name a file with --database")?;
            return Ok(Database::File(folders.data_local_dir().join("parlor.db")));
        };
        let text = path.to_string_lossy();
        if Address::is_meant_by(&text) {
            let address: Address = text.parse().context("--database will not do")?;
            return Ok(Database::Postgres(address.or_password(env::var("PGPASSWORD").ok()).into()));
        }
        // Taken for a file's name, a mistyped address would start a server that shares nothing.
        ensure!(
            !looks_like_an_address(&text) && !text.starts_with("postgres:"),
            "--database takes the path of a SQLite file, or an address that starts with postgres://"
        );
        Ok(Database::File(path))
    }
}

impl Database {
    pub async fn open(&self) -> Result<Arc<dyn Store>> {
        let opened: parlor_store::Result<Arc<dyn Store>> = match self {
            Self::File(path) => SqliteStore::open(path).map(|store| Arc::new(store) as _),
            Self::Postgres(at) => {
                PostgresStore::connect(at).await.map(|store| Arc::new(store) as _)
            }
        };
        opened.with_context(|| format!("cannot use the database {self}"))
    }
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(f),
            Self::Postgres(address) => address.fmt(f),
        }
    }
}

/// Whether an argument looks like a database's address, in any of the forms that people write.
pub fn looks_like_an_address(argument: &str) -> bool {
    argument.contains("://") || argument.contains("password=")
}
