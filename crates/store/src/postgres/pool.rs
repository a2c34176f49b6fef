//! Connections, and what their failures mean.

use std::error::Error;
use std::iter::successors;
use std::time::Duration;

use deadpool_postgres::{Client, Hook, HookError, Manager, PoolError};
use tokio_postgres::Row;
use tokio_postgres::error::SqlState;
use tokio_postgres::types::ToSql;

use super::Address;
use crate::{Result, StoreError};

const PATIENCE: Duration = Duration::from_secs(10);
/// A node that freezes in a transaction must let go of its rows before its lease ends. And a move
/// must be on disk before it is shown, whatever the database's default.
const SETTINGS: &str = "SET idle_in_transaction_session_timeout = '3s';
    SET default_transaction_isolation = 'read committed';
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";

pub struct Pool(deadpool_postgres::Pool);

impl Pool {
    pub fn new(address: &Address, connections: usize) -> Result<Self> {
        let settle_in = Hook::async_fn(|client: &mut deadpool_postgres::ClientWrapper, _| {
            Box::pin(
                async move { client.batch_execute(SETTINGS).await.map_err(HookError::Backend) },
            )
        });
        let manager = Manager::new(address.config.clone(), address.trust.connector()?);
        let pool =
            deadpool_postgres::Pool::builder(manager).max_size(connections).post_create(settle_in);
        pool.build().map(Self).map_err(|error| StoreError::Failed(error.to_string()))
    }

    pub async fn client(&self) -> Result<Client> {
        promptly(async {
            self.0.get().await.map_err(|error| match error {
                PoolError::Backend(error)
                | PoolError::PostCreateHook(HookError::Backend(error)) => error.into(),
                other => StoreError::Away(other.to_string()),
            })
        })
        .await
    }

    /// Runs one statement, as a transaction of its own.
    pub async fn query(&self, statement: &str, values: &[&(dyn ToSql + Sync)]) -> Result<Vec<Row>> {
        let client = self.client().await?;
        let asking =
            async { Ok(client.query(&client.prepare_cached(statement).await?, values).await?) };
        let rows = promptly(asking).await;
        // Otherwise the next statement could queue behind one that will never be answered.
        if let Err(StoreError::Away(_)) = rows {
            drop(Client::take(client));
        }
        rows
    }
}

pub async fn promptly<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    let silent = |_| StoreError::Away(format!("no answer in {} seconds", PATIENCE.as_secs()));
    tokio::time::timeout(PATIENCE, work).await.map_err(silent)?
}

impl From<tokio_postgres::Error> for StoreError {
    fn from(error: tokio_postgres::Error) -> Self {
        let Some(answer) = error.as_db_error() else {
            let causes = successors(Some(&error as &dyn Error), |error| (*error).source());
            return Self::Away(causes.map(ToString::to_string).collect::<Vec<_>>().join(": "));
        };
        // Its detail is left out, because that can quote a row.
        let message = answer.message().to_owned();
        match answer.code() {
            &SqlState::DISK_FULL => Self::Full,
            &SqlState::TOO_MANY_CONNECTIONS
            | &SqlState::READ_ONLY_SQL_TRANSACTION
            | &SqlState::IDLE_IN_TRANSACTION_SESSION_TIMEOUT => Self::Away(message),
            // The classes for a broken connection, and for a server that is stopping or starting.
            code if code.code().starts_with("08") || code.code().starts_with("57") => {
                Self::Away(message)
            }
            _ => Self::Failed(message),
        }
    }
}
