//! Where a test's data is. `PARLOR_NODES=2` runs the whole suite on a cluster of two.

use std::sync::Arc;

use scratch_postgres::{Postgres, sql};
use tempfile::TempDir;
use tokio::task::spawn_blocking;

use super::FaultyStore;

pub enum Database {
    Sqlite(TempDir),
    Postgres { address: String, nodes: usize },
}

impl Database {
    /// Of the kind that this run is for, with no more than `most_nodes`.
    pub fn usual(most_nodes: usize) -> Self {
        match std::env::var("PARLOR_NODES") {
            Ok(nodes) => {
                Self::of_cluster(Postgres::shared(), most_nodes.min(nodes.parse().unwrap()))
            }
            Err(_) => Self::Sqlite(tempfile::tempdir().unwrap()),
        }
    }

    pub fn of_cluster(postgres: &Postgres, nodes: usize) -> Self {
        Self::Postgres { address: postgres.local_database(), nodes }
    }

    /// A store for each node.
    pub async fn open(&self) -> Vec<Arc<FaultyStore>> {
        match self {
            Self::Sqlite(folder) => vec![FaultyStore::open(&folder.path().join("parlor.db")).await],
            Self::Postgres { address, nodes } => FaultyStore::shared(address, *nodes).await,
        }
    }

    /// Changes it behind the server's back.
    pub fn run(&self, statement: &str) {
        match self {
            Self::Sqlite(folder) => rusqlite::Connection::open(folder.path().join("parlor.db"))
                .unwrap()
                .execute_batch(statement)
                .unwrap(),
            Self::Postgres { address, .. } => drop(sql(address, statement)),
        }
    }

    /// All the text in every row.
    pub async fn text(&self) -> String {
        match self {
            Self::Sqlite(folder) => {
                let db = rusqlite::Connection::open(folder.path().join("parlor.db")).unwrap();
                let values = |query: &str| {
                    let mut statement = db.prepare(query).unwrap();
                    let columns = statement.column_count();
                    let rows = statement.query_map([], |row| {
                        Ok((0..columns)
                            .filter_map(|column| row.get(column).ok())
                            .collect::<Vec<String>>())
                    });
                    rows.unwrap().flat_map(Result::unwrap).collect::<Vec<_>>()
                };
                let tables = values("SELECT name FROM sqlite_schema WHERE type = 'table'");
                tables.iter().flat_map(|table| values(&format!("SELECT * FROM {table}"))).collect()
            }
            // On this runtime, it would keep the nodes from renewing their leases.
            Self::Postgres { address, .. } => {
                let address = address.clone();
                spawn_blocking(move || text_in_postgres(&address)).await.unwrap()
            }
        }
    }
}

fn text_in_postgres(address: &str) -> String {
    let tables = sql(address, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'");
    let dump: String = tables.lines().map(|table| format!("TABLE {table};")).collect();
    sql(address, &format!("SET bytea_output = escape; {dump}"))
}
