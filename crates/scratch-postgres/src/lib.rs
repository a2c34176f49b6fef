//! A throw-away PostgreSQL for tests, run by `scripts/postgres`. It ends with the process, however
//! that ends. Everything here panics on failure, so no test is ever skipped for want of it.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};

/// A running server.
pub struct Postgres {
    script: Child,
    replies: Lines<BufReader<ChildStdout>>,
    address: String,
    socket: String,
    /// The PEM file of its certificate, which is for `localhost`.
    pub certificate: String,
}

impl Postgres {
    /// The one that tests share, each with a database of its own.
    pub fn shared() -> &'static Self {
        static SHARED: LazyLock<Postgres> = LazyLock::new(|| {
            let server = Postgres::start();
            // Nothing stops it, so nothing need reach the disk. No database lasts long enough to tidy.
            for setting in ["fsync", "full_page_writes", "autovacuum"] {
                sql(&server.socket, &format!("ALTER SYSTEM SET {setting} = off"));
            }
            sql(&server.socket, "SELECT pg_reload_conf()");
            server
        });
        &SHARED
    }

    /// One for a test that will stop it.
    pub fn start() -> Self {
        let mut script =
            Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../scripts/postgres"))
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .spawn()
                .expect("the script runs");
        let mut replies = BufReader::new(script.stdout.take().expect("it is piped")).lines();
        let mut line = || replies.next().and_then(Result::ok).expect("PostgreSQL starts");
        Self { address: line(), certificate: line(), socket: line(), script, replies }
    }

    /// Makes an empty database, and returns its address.
    pub fn database(&self) -> String {
        self.database_at(&self.address)
    }

    /// Likewise by Unix socket, where a connection costs less for having no password or TLS.
    pub fn local_database(&self) -> String {
        self.database_at(&self.socket)
    }

    fn database_at(&self, server: &str) -> String {
        static MADE: AtomicU32 = AtomicU32::new(0);
        let name = format!("test{}", MADE.fetch_add(1, Ordering::Relaxed));
        sql(&self.socket, &format!("CREATE DATABASE {name}"));
        server.replace("/postgres", &format!("/{name}"))
    }

    /// Takes `crash`, `stop` or `start`, and returns when it is done.
    pub fn order(&mut self, command: &str) {
        writeln!(self.script.stdin.as_mut().expect("it is piped"), "{command}")
            .expect("the script listens");
        assert_eq!(self.replies.next().and_then(Result::ok).as_deref(), Some("ok"));
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        // Waiting closes its input first.
        let _ = self.script.wait();
    }
}

/// What psql prints for `statement`: a line for each row, with `|` between its columns.
pub fn sql(database: &str, statement: &str) -> String {
    let arguments =
        ["--no-psqlrc", "--no-align", "--tuples-only", "--command", statement, database];
    let output = Command::new("psql").args(arguments).output().expect("psql runs");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).trim_end().to_owned()
}
