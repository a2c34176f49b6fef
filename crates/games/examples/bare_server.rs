//! The least that a move of Uno can cost, for `scripts/bench peers`. One thread reads it, judges it,
//! commits it to the SQLite file that is named, and sends four views over WebSockets. There is nothing
//! else of a table.
//!
//! It prints its port. Each client sends its table's number, and then actions.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use mio::net::{TcpListener, TcpStream};
use mio::{Events, Interest, Poll, Token};
use parlor_engine::{Entry, Game, Match, Move, Outcome, Seat, SeatSet, Seed, Setup, Viewer};
use parlor_games::uno::{Action, Classic, Event, Settings, View};
use rusqlite::Connection;
use serde::Serialize;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const SEATS: usize = 4;
/// A busy Parlor gathers moves for as long.
const COMMIT_INTERVAL: Duration = Duration::from_millis(3);
const USUAL_VIEW_BYTES: usize = 1024;
const LISTENER: Token = Token(usize::MAX);

#[derive(Serialize)]
struct Shown<'a> {
    seq: u64,
    awaiting: SeatSet,
    outcome: Option<Outcome>,
    view: View,
    actions: Vec<Action>,
    events: Vec<&'a Event>,
}

struct Table {
    game: Match<Classic>,
    /// By seat.
    clients: Vec<usize>,
}

struct Client {
    socket: WebSocket<TcpStream>,
    /// Its table and seat.
    place: Option<(u32, Seat)>,
}

#[derive(Default)]
struct Server {
    clients: Vec<Client>,
    tables: HashMap<u32, Table>,
    unsaved: Vec<(u32, String)>,
}

impl Server {
    fn read(&mut self, client: usize) -> Result<()> {
        let Client { socket, place } = &mut self.clients[client];
        let Ok(Message::Text(text)) = socket.read() else { return Ok(()) };
        let Some((number, seat)) = *place else {
            return self.seat(client, serde_json::from_str(&text)?);
        };
        let game = &mut self.tables.get_mut(&number).context("no such table")?.game;
        let action = serde_json::from_str(&text)?;
        let entry = Entry { at: game.now(), made: Move::Act { seat, action } };
        game.apply(&entry)?;
        self.unsaved.push((number, serde_json::to_string(&entry)?));
        Ok(())
    }

    fn seat(&mut self, client: usize, number: u32) -> Result<()> {
        let setup = Setup::new(Settings::default(), SEATS, Seed::numbered(0, number.into()));
        let dealt = Table { game: Match::start(&setup)?, clients: Vec::new() };
        let table = self.tables.entry(number).or_insert(dealt);
        let seat = Seat::at(table.clients.len());
        table.clients.push(client);
        self.clients[client].place = Some((number, seat));
        self.show(number, seat)
    }

    fn show(&mut self, number: u32, seat: Seat) -> Result<()> {
        let Table { game, clients } = &self.tables[&number];
        let shown = Shown {
            seq: game.length(),
            awaiting: game.state().awaiting(),
            outcome: game.state().outcome(),
            view: game.state().view(Viewer::Player(seat)),
            actions: game.actions(seat),
            events: game.events(Viewer::Player(seat)).collect(),
        };
        let mut json = Vec::with_capacity(USUAL_VIEW_BYTES);
        serde_json::to_writer(&mut json, &shown)?;
        Ok(self.clients[clients[seat.index()]].socket.send(Message::Text(json.try_into()?))?)
    }

    fn commit_and_show(&mut self, database: &mut Connection) -> Result<()> {
        let (batch, moves) = (database.transaction()?, std::mem::take(&mut self.unsaved));
        for (number, entry) in &moves {
            batch.prepare_cached("INSERT INTO log VALUES (?, ?)")?.execute((number, entry))?;
        }
        batch.commit()?;
        for (number, _) in moves {
            Seat::all(SEATS).try_for_each(|seat| self.show(number, seat))?;
        }
        Ok(())
    }
}

/// It blocks, which is simpler, and is over before anything is measured.
fn shake_hands(stream: std::net::TcpStream) -> Result<WebSocket<TcpStream>> {
    stream.set_nodelay(true)?;
    stream.set_nonblocking(false)?;
    tungstenite::accept(stream.try_clone()?)?;
    stream.set_nonblocking(true)?;
    let config = WebSocketConfig::default().read_buffer_size(256).write_buffer_size(0);
    Ok(WebSocket::from_raw_socket(TcpStream::from_std(stream), Role::Server, Some(config)))
}

fn main() -> Result<()> {
    let mut database = Connection::open(std::env::args().nth(1).context("name a new file")?)?;
    database.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE log (table_id, entry)",
    )?;
    let (mut poll, mut events) = (Poll::new()?, Events::with_capacity(1024));
    let mut listener = TcpListener::bind(([127, 0, 0, 1], 0).into())?;
    poll.registry().register(&mut listener, LISTENER, Interest::READABLE)?;
    println!("{}", listener.local_addr()?.port());

    let (mut server, mut due) = (Server::default(), Instant::now());
    loop {
        let wait = due.saturating_duration_since(Instant::now());
        poll.poll(&mut events, (!server.unsaved.is_empty()).then_some(wait))?;
        for event in &events {
            if event.token() != LISTENER {
                server.read(event.token().0)?;
                continue;
            }
            while let Ok((stream, _)) = listener.accept() {
                let (mut socket, token) =
                    (shake_hands(stream.into())?, Token(server.clients.len()));
                poll.registry().register(socket.get_mut(), token, Interest::READABLE)?;
                server.clients.push(Client { socket, place: None });
            }
        }
        if !server.unsaved.is_empty() && due <= Instant::now() {
            due = Instant::now() + COMMIT_INTERVAL;
            server.commit_and_show(&mut database)?;
        }
    }
}
