//! A server to test, and people to sit at its tables.

mod database;
mod faulty_store;
mod person;
mod tab;

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, UNIX_EPOCH};

use futures_util::future::join_all;
use parlor_engine::{Catalog, Listing, Seed};
use parlor_games::level10::{Kind, Level10, Level10Bot, Need, Position};
use parlor_server::{Asset, Assets, Options, Server, TableTimings, Timings};
use serde_json::{Value, json};
use tokio::net::TcpListener;

pub use database::Database;
pub use faulty_store::{Fate, FaultyStore, broken};
pub use person::{Answer, Person};
pub use tab::{Socket, Tab};

/// Only a test that is failing waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);
pub const SOON: Duration = Duration::from_millis(40);
pub const SET: Need = Need { kind: Kind::Set, size: 3 };
pub const RUN: Need = Need { kind: Kind::Run, size: 4 };

pub fn options() -> Options {
    Options {
        bot_delay: Duration::ZERO,
        rate_limits: false,
        fixed_seed: Some(Seed::numbered(0, 0)),
        ..Options::default()
    }
}

pub fn timed(timings: Timings) -> Options {
    Options { timings, ..options() }
}

pub fn timed_tables(table: TableTimings) -> Options {
    timed(Timings { table, ..Timings::default() })
}

/// Seat 0 has drawn, and nothing is on the table.
pub fn holding(hands: &[&'static str]) -> Position {
    Position { hands: hands.to_vec(), discards: "Y12", drawn: true, ..Position::default() }
}

/// Seat 0 has yet to draw.
pub fn to_draw(hands: &[&'static str]) -> Position {
    Position { drawn: false, ..holding(hands) }
}

/// A catalog in which every match of Level 10 opens in `position`.
pub fn dealing(position: &Position) -> Catalog {
    let position = position.clone();
    Catalog::new([Listing::<Level10, Level10Bot>::arranged(move |game| game.arrange(&position))])
}

pub async fn eventually(mut holds: impl AsyncFnMut() -> bool) {
    let waiting = async {
        while !holds().await {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    tokio::time::timeout(PATIENCE, waiting).await.expect("it never came true");
}

pub struct Parlor {
    pub server: Server,
    /// The rest of its cluster.
    pub others: Vec<Server>,
    pub store: Arc<FaultyStore>,
    catalog: Catalog,
    pub database: Database,
    requests: AtomicUsize,
    sockets: AtomicUsize,
}

/// A table, with one person and one open tab for each seat.
pub struct Table {
    pub code: String,
    pub people: Vec<Person>,
    pub tabs: Vec<Tab>,
}

impl Parlor {
    pub async fn plain() -> Self {
        Self::start(parlor_games::catalog(), options()).await
    }

    pub async fn start(catalog: Catalog, options: Options) -> Self {
        Self::on(Database::usual(usize::MAX), catalog, options).await
    }

    /// For what each node counts by itself.
    pub async fn alone(catalog: Catalog, options: Options) -> Self {
        Self::on(Database::usual(1), catalog, options).await
    }

    /// A server, and a match under way in `position`.
    pub async fn playing(settings: Value, position: &Position) -> (Self, Table) {
        Self::playing_with(options(), settings, position).await
    }

    pub async fn playing_with(
        options: Options,
        settings: Value,
        position: &Position,
    ) -> (Self, Table) {
        Self::start(dealing(position), options).await.with_match(settings, position).await
    }

    pub async fn playing_alone(options: Options, position: &Position) -> (Self, Table) {
        Self::alone(dealing(position), options).await.with_match(json!({}), position).await
    }

    async fn with_match(self, settings: Value, position: &Position) -> (Self, Table) {
        let mut table = self.lobby("level10", settings, position.hands.len()).await;
        table.start().await;
        (self, table)
    }

    pub async fn on(database: Database, catalog: Catalog, mut options: Options) -> Self {
        // Nodes learn of each other as they renew their leases.
        options.timings.renewal = 3 * SOON;
        // An idle tab never hangs up, so each stop would wait this out. Only a flood needs it whole.
        if !options.rate_limits {
            options.timings.farewell = 2 * SOON;
        }
        let page = Assets(|path| (path == "index.html").then(|| Asset::new(b"page", UNIX_EPOCH)));
        let (mut stores, mut others) = (database.open().await, Vec::new());
        for store in &stores {
            let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
            let server =
                Server::start(listener, store.clone(), catalog.clone(), page, options.clone());
            others.push(server.await.unwrap());
        }
        eventually(async || {
            others.iter().all(|node| node.census().other_nodes == others.len() - 1)
        })
        .await;
        let (server, store) = (others.pop().unwrap(), stores.pop().unwrap());
        Self { server, others, store, catalog, database, requests: 0.into(), sockets: 0.into() }
    }

    /// Ends the server, with no chance to write anything more, and starts another on its database.
    pub async fn crash_and_restart(self, options: Options) -> Self {
        let Self { server, others, store, catalog, database, .. } = self;
        store.fail_commits(true);
        join_all(others.into_iter().chain([server]).map(Server::stop)).await;
        drop(store);
        Self::on(database, catalog, options).await
    }

    /// Everyone goes home, and the server starts again this many hours later.
    pub async fn later(self, hours: i64, table: &mut Table) -> Self {
        table.tabs.clear();
        let (parlor, seconds) = (self.crash_and_restart(options()).await, hours * 3600);
        parlor.database.run(&format!(
            "UPDATE tables SET active_at = active_at - {seconds}, used_at = used_at - {seconds},
                 night_at = night_at - {seconds}, remind_at = remind_at - {seconds};
             UPDATE results SET finished_at = finished_at - {seconds}"
        ));
        parlor
    }

    /// Opens a tab for each of a table's people.
    pub async fn return_to(&self, table: &mut Table) {
        for person in &table.people {
            table.tabs.push(self.open(person, &table.code).await);
        }
    }

    /// Stops the server, and starts one with other games on its database.
    pub async fn restart_with(mut self, catalog: Catalog, options: Options) -> Self {
        self.catalog = catalog;
        self.crash_and_restart(options).await
    }

    pub async fn stored_text(&self) -> String {
        self.database.text().await
    }

    pub fn nodes(&self) -> impl Iterator<Item = &Server> {
        [&self.server].into_iter().chain(&self.others)
    }

    /// Takes the nodes in turn, as a load balancer does.
    fn next_address(&self, taken: &AtomicUsize) -> SocketAddr {
        let turn = taken.fetch_add(1, Ordering::Relaxed) % self.nodes().count();
        self.nodes().nth(turn).unwrap().listening()
    }

    pub async fn lobby(&self, game: &str, settings: Value, seats: usize) -> Table {
        let mut table = Table { code: String::new(), people: Vec::new(), tabs: Vec::new() };
        for name in ('A'..).take(seats) {
            let person = self.person(&name.to_string()).await;
            if table.people.is_empty() {
                table.code = self.create(&person, game, &settings).await;
            }
            assert_eq!(self.sit(&person, &table.code).await.0, 200);
            table.tabs.push(self.open(&person, &table.code).await);
            table.people.push(person);
        }
        for tab in &mut table.tabs {
            tab.until(|tab| tab.each("online") == json!(vec![true; seats])).await;
        }
        table
    }
}

impl Table {
    pub async fn start(&mut self) {
        let earlier = self.tabs[0].view["seq"].as_u64();
        self.tabs[0].send(json!({"type": "start"})).await;
        for tab in &mut self.tabs {
            tab.until(|tab| tab.view["seq"].as_u64() > earlier).await;
        }
    }

    /// Closes a tab, and waits until the first of the others has seen its person go.
    pub async fn hang_up(&mut self, seat: usize) {
        self.tabs.remove(seat);
        self.tabs[0].until(|tab| tab.each("online")[seat] == false).await;
    }

    /// Makes a move, and waits until every tab has seen it.
    pub async fn act(&mut self, seat: usize, action: Value) -> Result<(), String> {
        self.tabs[seat].act(action).await?;
        let seq = self.tabs[seat].seq();
        for tab in &mut self.tabs {
            tab.until(|tab| tab.seq() >= seq).await;
        }
        Ok(())
    }

    /// Plays as a program that knows no rules: it always sends the first action.
    pub async fn play_to_the_end(&mut self) {
        let players = self.tabs.iter_mut().map(async |tab| {
            while tab.view["outcome"].is_null() {
                if tab.view["awaiting"].as_array().unwrap().contains(&tab.view["seat"]) {
                    // On a slow machine, the server may have made a forced move first.
                    tab.send_act(tab.view["actions"][0].clone()).await;
                    let answered = tab.seq();
                    while tab.view["acted"].as_u64() <= Some(answered)
                        && tab.view["outcome"].is_null()
                    {
                        let message = tab.receive().await;
                        assert!(
                            message["type"] != "error" || message["error"]["code"] == "stale",
                            "{message}"
                        );
                    }
                } else {
                    tab.receive().await;
                }
            }
        });
        join_all(players).await;
    }
}

pub fn draw() -> Value {
    json!({"type": "draw", "from": "deck"})
}

pub fn discard(card: &str) -> Value {
    json!({"type": "discard", "card": card})
}

pub fn cards(codes: &str) -> Value {
    codes.split_whitespace().collect()
}
