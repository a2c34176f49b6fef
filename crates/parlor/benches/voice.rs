//! What a call of eight costs the server when all its sound is relayed, and what that does to moves.

#[allow(dead_code, unused_imports)]
#[path = "../tests/binary/rig/mod.rs"]
mod rig;

use std::net::TcpStream;
use std::thread::{scope, sleep};
use std::time::{Duration, Instant};

use rig::{Load, Running, Socket, serve_load};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{Message, WebSocket};

const PEOPLE: usize = 8;
const ROUNDS: usize = 3;
const TALK_FOR: Duration = Duration::from_secs(5);
const FRAME: Duration = Duration::from_millis(20);
/// 20 ms at 24 kbit/s, and a byte for its kind.
const OPUS_BYTES: usize = 61;
const CPU: &str = "process_cpu_seconds_total";

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let server = Running::start(serve_load(folder.path().join("parlor.db"), "127.0.0.1:0"));
    println!("talking   % of a core   frames lost   a move's p50 ms   p99 ms");
    for talking in [0, 1, 2, PEOPLE] {
        let runs: Vec<_> = (0..ROUNDS).map(|_| measure(&server, talking)).collect();
        let [cpu, lost, p50, p99] = [0, 1, 2, 3].map(|column| {
            let mut values: Vec<_> = runs.iter().map(|run| run[column]).collect();
            values.sort_by(f64::total_cmp);
            values[ROUNDS / 2]
        });
        println!("{talking:7} {cpu:13.1} {lost:13} {p50:17.2} {p99:8.2}");
    }
}

fn measure(server: &Running, talking: usize) -> [f64; 4] {
    let before = server.metric(CPU);
    let lost = call(server, talking);
    let cpu = (server.metric(CPU) - before) / TALK_FOR.as_secs_f64();
    let load = Load::start(&server.url(), 8, &["--pace", "50"]);
    call(server, talking);
    let report = load.finish();
    [
        100.0 * cpu,
        lost as f64,
        report["p50_ms"].as_f64().unwrap(),
        report["p99_ms"].as_f64().unwrap(),
    ]
}

/// Returns how many frames did not arrive.
fn call(server: &Running, talking: usize) -> usize {
    let cookies = [(); PEOPLE].map(|()| server.cookie());
    let code = server.create(&cookies[0], "uno");
    let mut callers = cookies.map(|cookie| join(server, &code, &cookie));
    let ids = callers.each_ref().map(|(id, ..)| *id);
    let frames = TALK_FOR.div_duration_f64(FRAME) as u32;
    scope(|scope| {
        let threads = callers.iter_mut().enumerate().map(|(place, (id, _, sound))| {
            let others = ids.iter().filter(|other| *other != id).flat_map(|id| id.to_be_bytes());
            let frame: Vec<_> =
                [PEOPLE as u8 - 1].into_iter().chain(others).chain([3; OPUS_BYTES]).collect();
            scope.spawn(move || {
                // People's frames are not in step, so each costs the server a wake-up.
                let (began, mut heard) = (Instant::now() + FRAME * place as u32 / PEOPLE as u32, 0);
                for number in 0..frames + 5 {
                    sleep((began + FRAME * number).saturating_duration_since(Instant::now()));
                    if place < talking && number < frames {
                        sound.send(Message::binary(frame.clone())).unwrap();
                    }
                    heard += std::iter::from_fn(|| sound.read().ok()).count();
                }
                heard
            })
        });
        let heard = threads.collect::<Vec<_>>().into_iter().map(|thread| thread.join().unwrap());
        talking * (PEOPLE - 1) * frames as usize - heard.sum::<usize>()
    })
}

fn join(server: &Running, code: &str, cookie: &str) -> (u32, Socket, WebSocket<TcpStream>) {
    server.call(&format!("POST /api/tables/{code}/seats"), cookie, &Value::Null);
    let mut socket = Socket::open(server, code, cookie).unwrap();
    socket.send(&json!({"type": "voice", "on": true}));
    let id = socket
        .messages()
        .filter(|message| message["type"] == "voice")
        .find_map(|voice| voice["you"].as_u64())
        .unwrap();
    let sound = Socket::bare(server, &format!("/api/tables/{code}/sound?id={id}"), cookie).unwrap();
    sound.get_ref().set_nodelay(true).unwrap();
    sound.get_ref().set_nonblocking(true).unwrap();
    (id as u32, socket, sound)
}
