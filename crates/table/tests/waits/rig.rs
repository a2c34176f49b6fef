//! One table on a real SQLite file, with nothing else of a server.

use std::collections::HashMap;
use std::future::pending;
use std::pin::pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Duration;

use parlor_engine::{Catalog, Listing, Refusal, Seed};
use parlor_games::uno::{Classic, Position, UnoBot};
use parlor_protocol::Code;
use parlor_store::sqlite::SqliteStore;
use parlor_store::{Profile, ProfileId, Store, Timestamp, TokenHash};
use parlor_table::*;
use serde_json::{Value, from_value, json};
use tempfile::TempDir;
use tokio::sync::{Semaphore, mpsc, oneshot};
use tokio::task::{spawn_blocking, yield_now};
use tokio::time::{Instant, advance};

type Inbox = mpsc::Sender<Box<Command>>;

/// A server with room for everyone, which counts nothing.
struct Roomy;

impl Observer for Roomy {
    fn observe(&self, _: Event) {}
}

impl Admission for Roomy {
    fn check_room(&self) -> Result<(), Refusal> {
        Ok(())
    }

    fn admit_connection(&self, _: bool) -> Result<Slot, Refusal> {
        Ok(Arc::new(Semaphore::new(1)).try_acquire_owned().unwrap())
    }

    fn count_match(&self, _: ProfileId) -> Result<(), Refusal> {
        Ok(())
    }
}

pub struct Rig {
    pub code: Code,
    store: Arc<dyn Store>,
    inbox: Inbox,
    host: (Profile, TokenHash),
    _holds_time: oneshot::Sender<()>,
    _folder: TempDir,
}

impl Rig {
    pub async fn new() -> Self {
        Self::with(parlor_games::catalog(), "uno").await
    }

    /// Every match opens with these hands, and seat 0 on turn on a red 5.
    pub async fn holding(hands: &[&str]) -> Self {
        let pile = |names: &&str| names.split(' ').map(|name| name.parse().unwrap()).collect();
        let position = Position {
            hands: hands.iter().map(pile).collect(),
            discards: pile(&"red-5"),
            ..Position::default()
        };
        let listing = Listing::<Classic, UnoBot>::arranged(move |game| game.arrange(&position));
        Self::with(Catalog::new([listing]), "uno").await
    }

    pub async fn with(catalog: Catalog, game: &str) -> Self {
        // Tokio would skip ahead whenever the store's thread is at work, but not while this blocks.
        let (_holds_time, released) = oneshot::channel();
        spawn_blocking(|| released.blocking_recv());
        let _folder = tempfile::tempdir().unwrap();
        let store: Arc<dyn Store> =
            Arc::new(SqliteStore::open(&_folder.path().join("parlor.db")).unwrap());
        let services = Arc::new(Services {
            store: store.clone(),
            long_reads: Default::default(),
            catalog,
            extensions: HashMap::new(),
            config: Config {
                bot_delay: Duration::from_secs(1),
                quotas: true,
                relays: Relays::default(),
                timings: Timings::default(),
                fixed_seed: Some(Seed::numbered(0, 0)),
            },
            bots: BotPool::new(Duration::from_secs(5)),
            uptime: Uptime::default(),
            tasks: Default::default(),
            observer: Arc::new(Roomy),
            admission: Arc::new(Roomy),
            notifier: None,
        });
        let host = person(&*store, 0).await;
        let wanted = from_value(json!({"game": game})).unwrap();
        let table = create(&services, host.0.clone(), &wanted).await.unwrap();
        let (inbox, mut commands) = mpsc::channel(8);
        tokio::spawn(services.uptime.clone().tick());
        tokio::spawn(async move {
            run(&services, table.id, &mut commands, pin!(pending()), drop).await
        });
        Self { code: Code::read(&table.code).unwrap(), store, inbox, host, _holds_time, _folder }
    }

    pub async fn person(&self, number: u8) -> (Profile, TokenHash) {
        person(&*self.store, number).await
    }

    pub async fn request(&self, request: Request) {
        self.ask(|reply| Command::Request(request, reply)).await;
    }

    /// The host and one guest, both connected.
    pub async fn seat(&self) -> [Client; 2] {
        let (profile, device) = self.person(1).await;
        self.request(Request::Sit { code: self.code.clone(), profile: profile.clone(), device })
            .await;
        [self.connect(&self.host).await, self.connect(&(profile, device)).await]
    }

    /// Starts a match, and returns whoever it waits for and the other.
    pub async fn deal(&self) -> (Client, Client) {
        let [mut host, mut guest] = self.seat().await;
        assert_eq!(host.send(json!({"type": "start"})).await, None);
        guest.catch_up().await;
        if host.view["awaiting"] == json!([0]) { (host, guest) } else { (guest, host) }
    }

    async fn connect(&self, (profile, device): &(Profile, TokenHash)) -> Client {
        let entrance = Entrance::Player(Identity { profile: profile.id, device: *device });
        let link = self.ask(|reply| Command::Connect(self.code.clone(), entrance, reply)).await;
        let (sender, messages) = mpsc::unbounded_channel();
        link.outbox().attach(Channel(sender));
        link.outbox().until_empty().await;
        Client { link, messages, inbox: self.inbox.clone(), table: Value::Null, view: Value::Null }
    }

    async fn ask<T>(&self, command: impl FnOnce(Reply<T>) -> Command) -> T {
        let (reply, replied) = oneshot::channel();
        self.inbox.send(command(reply).into()).await.unwrap();
        replied.await.unwrap().unwrap()
    }
}

async fn person(store: &dyn Store, number: u8) -> (Profile, TokenHash) {
    let device = TokenHash([number; 32]);
    (store.create_profile(format!("P{number}"), device, Timestamp::now()).await.unwrap(), device)
}

struct Channel(mpsc::UnboundedSender<String>);

impl Carrier for Channel {
    fn take(&mut self, json: Vec<u8>) {
        self.0.send(String::from_utf8(json).unwrap()).unwrap();
    }

    fn poll_sent(&mut self, _: &mut Context) -> Poll<std::io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}

pub struct Client {
    link: Link,
    messages: mpsc::UnboundedReceiver<String>,
    inbox: Inbox,
    pub table: Value,
    pub view: Value,
}

impl Client {
    pub fn seat(&self) -> usize {
        self.table["you"].as_u64().unwrap() as usize
    }

    /// Returns the code of its refusal, if it is refused.
    pub async fn send(&mut self, message: Value) -> Option<String> {
        self.post(message).await;
        self.catch_up().await
    }

    /// Makes the first move on offer.
    pub async fn act(&mut self) {
        let act =
            json!({"type": "act", "seq": self.view["seq"], "action": self.view["actions"][0]});
        assert_eq!(self.send(act).await, None);
    }

    pub async fn wait(&mut self, seconds: u32) {
        for _ in 0..seconds {
            advance(Duration::from_secs(1)).await;
            self.catch_up().await;
        }
    }

    pub async fn seconds_until(&mut self, holds: impl Fn(&Value) -> bool) -> u32 {
        self.seconds_to(|client| holds(&client.table)).await
    }

    pub async fn seconds_to(&mut self, holds: impl Fn(&Self) -> bool) -> u32 {
        self.catch_up().await;
        for seconds in 0..3600 {
            if holds(self) {
                return seconds;
            }
            self.wait(1).await;
        }
        panic!("an hour has gone by");
    }

    async fn post(&self, message: Value) {
        let command =
            Command::Message(self.link.id(), from_value(message).unwrap(), Instant::now());
        self.inbox.send(command.into()).await.unwrap();
    }

    async fn catch_up(&mut self) -> Option<String> {
        // A table takes messages before timers, so one that is due is given time to fire first.
        for _ in 0..8 {
            yield_now().await;
        }
        self.post(json!({"type": "sync"})).await;
        let mut refusal = None;
        loop {
            let message: Value =
                serde_json::from_str(&self.messages.recv().await.unwrap()).unwrap();
            match message["type"].as_str().unwrap() {
                "synced" => return refusal,
                "error" => refusal = message["error"]["code"].as_str().map(str::to_owned),
                "table" => self.table = message,
                "view" => self.view = message,
                _ => {}
            }
        }
    }
}
