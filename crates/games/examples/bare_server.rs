//! The least that a move of Uno can cost, for `scripts/bench peers`. One thread reads it, judges it,
//! commits it to the SQLite file that is named, and writes four views. There is no WebSocket, and
//! nothing else of a table.
//!
//! It prints its port. Each client sends its table's number, and then actions.

use std::collections::HashMap;
use std::io::{Read, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use mio::net::{TcpListener, TcpStream};
use mio::{Events, Interest, Poll, Token};
use parlor_engine::{Entry, Game, Match, Move, Outcome, Seat, SeatSet, Seed, Setup, Viewer};
use parlor_games::uno::{Action, Classic, Event, Settings, View};
use rusqlite::Connection;
use serde::Serialize;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const SEATS: usize = 4;
/// A busy Parlor gathers moves for as long.
const COMMIT_INTERVAL: Duration = Duration::from_millis(3);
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

#[derive(Default)]
struct Server {
    clients: Vec<(TcpStream, Option<(u32, Seat)>)>,
    tables: HashMap<u32, Table>,
    unsaved: Vec<(u32, String)>,
    buffer: Vec<u8>,
}

impl Server {
    fn read(&mut self, client: usize) -> Result<()> {
        let ((stream, place), mut bytes) = (&mut self.clients[client], [0; 256]);
        let Ok(length @ 1..) = stream.read(&mut bytes) else { return Ok(()) };
        let Some((number, seat)) = *place else {
            return self.seat(client, serde_json::from_slice(&bytes[..length])?);
        };
        let game = &mut self.tables.get_mut(&number).context("no such table")?.game;
        let action = serde_json::from_slice(&bytes[..length])?;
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
        self.clients[client].1 = Some((number, seat));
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
        self.buffer.clear();
        serde_json::to_writer(&mut self.buffer, &shown)?;
        Ok(self.clients[clients[seat.index()]].0.write_all(&self.buffer)?)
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
            while let Ok((mut stream, _)) = listener.accept() {
                stream.set_nodelay(true)?;
                let token = Token(server.clients.len());
                poll.registry().register(&mut stream, token, Interest::READABLE)?;
                server.clients.push((stream, None));
            }
        }
        if !server.unsaved.is_empty() && due <= Instant::now() {
            due = Instant::now() + COMMIT_INTERVAL;
            server.commit_and_show(&mut database)?;
        }
    }
}
