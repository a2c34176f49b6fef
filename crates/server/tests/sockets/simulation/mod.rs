//! The real server on a virtual clock, with a network and a disk that misbehave as a seed dictates.
//!
//! `PARLOR_SEED=7` runs one seed again, and `PARLOR_SEEDS=5000` runs more than the usual few.

mod lobby;
mod network;
mod witness;

use std::path::Path;
use std::time::Duration;

use parlor_engine::{Rng, Seed};
use parlor_server::{Options, Server};
use parlor_store::{Store, StoreError, StoredTable};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::runtime::Builder;
use tokio::task::{spawn_blocking, yield_now};
use tokio::time::sleep;

use crate::rig::{Fate, FaultyStore, broken, options};
use network::{Line, post};
use witness::Witness;

const GAMES: [(&str, usize); 6] = [
    ("uno", 4),
    ("level10", 3),
    ("uno-flip", 2),
    ("conversation", 2),
    ("scenarios", 3),
    ("hearts", 3),
];
const CRASHES: usize = 4;
const MOST_STEPS_A_LIFE: usize = 400;
const MOVES_TO_RESUME: u64 = 10;

/// What outlives the server: the players, and their messages that are still on the way.
struct World {
    rng: Rng,
    code: String,
    cookies: Vec<String>,
    in_flight: Vec<(usize, Value)>,
    witness: Witness,
}

/// One run of the server, which ends as a crash would, by dropping it wherever it stands.
fn life<T>(database: &Path, seed: u64, story: impl AsyncFnOnce(&Server, &FaultyStore) -> T) -> T {
    let runtime = Builder::new_current_thread().enable_all().start_paused(true).build().unwrap();
    runtime.block_on(async {
        let store = FaultyStore::blocking(database);
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let options = Options {
            fixed_seed: Some(Seed::numbered(seed, 0)),
            bot_delay: Options::BOT_DELAY,
            ..options()
        };
        let server = Server::start(
            listener,
            store.clone(),
            parlor_games::catalog(),
            parlor_server::Assets(|_| None),
            options,
        )
        .await;
        story(&server.unwrap(), &store).await
    })
}

impl World {
    async fn gather(server: &Server, seed: u64) -> Self {
        // Some of these requests wait for the real disk. A blocked thread keeps the clock still.
        let (gathered, gathering) = std::sync::mpsc::channel::<()>();
        spawn_blocking(move || gathering.recv());
        let (mut cookies, mut code) = (Vec::new(), String::new());
        let (game, seats) = GAMES[seed as usize % GAMES.len()];
        for seat in 0..seats {
            let cookie =
                post(server, "/api/profile", "", json!({"name": seat.to_string()})).await.0;
            let (path, body) = match seat {
                0 => ("/api/tables".into(), json!({"game": game})),
                _ => (format!("/api/tables/{code}/seats"), json!({})),
            };
            code = post(server, &path, &cookie, body).await.1["code"].as_str().unwrap().into();
            cookies.push(cookie);
        }
        let rng = Rng::new(Seed::numbered(seed, 1));
        let world =
            Self { rng, code, cookies, in_flight: Vec::new(), witness: Witness::new(seats) };
        let mut lines = world.connect_all(server).await;
        // Stand-ins think on other threads, which no seed governs.
        lines[0]
            .send(&json!({"type": "set_tempo", "stand_ins": false, "turn_seconds": null}))
            .await;
        lines[0].send(&json!({"type": "start"})).await;
        while !lines[0].arrived().iter().any(|message| message["type"] == "view") {
            yield_now().await;
        }
        drop(gathered);
        sleep(Duration::from_millis(1)).await;
        world
    }

    async fn connect_all(&self, server: &Server) -> Vec<Line> {
        let mut lines = Vec::new();
        for cookie in &self.cookies {
            lines.push(Line::open(server, &self.code, cookie).await);
        }
        lines
    }

    async fn suffer(&mut self, server: &Server, store: &FaultyStore) {
        let mut disk = Rng::new(Seed::numbered(self.rng.below(1 << 30) as u64, 2));
        store.decide_fates(move || match disk.below(20) {
            0 => Fate::Refused(broken()),
            1 => Fate::Refused(StoreError::Full),
            2 | 3 => Fate::Misreported(broken()),
            4..10 => Fate::Slow(Duration::from_millis(disk.below(300) as u64)),
            _ => Fate::Stored,
        });
        let mut lines = self.connect_all(server).await;
        for _ in 0..self.rng.below(MOST_STEPS_A_LIFE) {
            let seat = self.rng.below(lines.len());
            match self.rng.below(40) {
                // What the old line still held is lost.
                0 => lines[seat] = Line::open(server, &self.code, &self.cookies[seat]).await,
                1..16 => self.read(seat, &mut lines[seat]),
                16..26 => self.compose(seat),
                _ => self.carry(&mut lines).await,
            }
            sleep(Duration::from_millis(self.rng.below(60) as u64)).await;
        }
    }

    fn read(&mut self, seat: usize, line: &mut Line) {
        line.arrived().into_iter().for_each(|message| self.witness.sees(seat, message));
    }

    /// Answers the view that the seat has, however old that is.
    fn compose(&mut self, seat: usize) {
        let Some(view) = self.witness.latest(seat) else { return };
        let actions = view["actions"].as_array().unwrap();
        if !actions.is_empty() {
            let action = &actions[self.rng.below(actions.len())];
            let message = json!({"type": "act", "seq": view["seq"], "action": action});
            self.witness.sends(seat, message.clone());
            self.in_flight.push((seat, message));
        }
    }

    /// Delivers any one of the messages on the way, or drops it, or delivers a copy.
    async fn carry(&mut self, lines: &mut [Line]) {
        if self.in_flight.is_empty() {
            return;
        }
        let (index, luck) = (self.rng.below(self.in_flight.len()), self.rng.below(10));
        let (seat, message) = match luck {
            0..3 => self.in_flight[index].clone(),
            _ => self.in_flight.remove(index),
        };
        if luck != 9 {
            lines[seat].send(&message).await;
        }
    }

    async fn resume(&mut self, server: &Server) {
        let (mut lines, start) = (self.connect_all(server).await, self.witness.furthest());
        for _ in 0..20 * MOVES_TO_RESUME {
            sleep(Duration::from_secs(1)).await;
            (0..lines.len()).for_each(|seat| self.read(seat, &mut lines[seat]));
            let is_over = !self.witness.latest(0).unwrap()["outcome"].is_null();
            if is_over || self.witness.furthest() >= start + MOVES_TO_RESUME {
                return;
            }
            self.in_flight.clear();
            (0..lines.len()).for_each(|seat| self.compose(seat));
            for (seat, message) in &self.in_flight {
                lines[*seat].send(message).await;
            }
        }
        panic!("play has not resumed");
    }
}

/// Names the seed if its run panics.
struct Blame(u64);

impl Drop for Blame {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("To see this again: PARLOR_SEED={} cargo test simulation", self.0);
        }
    }
}

fn simulate(seed: u64) -> (Witness, StoredTable) {
    let (_blame, folder) = (Blame(seed), tempfile::tempdir().unwrap());
    let database = folder.path().join("parlor.db");
    let mut world = life(&database, seed, async |server, _| World::gather(server, seed).await);
    for _ in 0..CRASHES {
        life(&database, seed, async |server, store| world.suffer(server, store).await);
    }
    let stored = life(&database, seed, async |server, store| {
        world.resume(server).await;
        let id = store.find_table(world.code.clone()).await.unwrap().unwrap();
        store.load_table(id).await.unwrap().unwrap()
    });
    world.witness.check(&stored);
    (world.witness, stored)
}

fn seeds() -> std::ops::Range<u64> {
    let number = |name| std::env::var(name).ok().map(|text| text.parse::<u64>().unwrap());
    number("PARLOR_SEED").map_or(0..number("PARLOR_SEEDS").unwrap_or(18), |seed| seed..seed + 1)
}

#[test]
fn no_shown_move_is_lost_or_made_twice_and_play_resumes() {
    seeds().for_each(|seed| drop(simulate(seed)));
}

#[test]
fn a_seed_always_tells_the_same_story() {
    let log = |seed| simulate(seed).1.current.unwrap().log;
    assert_eq!(log(0), log(0));
    assert_ne!(log(0), log(5));
}

#[test]
#[should_panic = "was shown"]
fn the_witness_notices_a_lost_move() {
    let (witness, mut stored) = simulate(0);
    stored.current.as_mut().unwrap().log.pop();
    witness.check(&stored);
}

#[test]
#[should_panic = "never sent"]
fn the_witness_notices_a_move_that_answers_no_view_of_its_own() {
    let (mut witness, stored) = simulate(1);
    witness.backdate_messages();
    witness.check(&stored);
}
