//! The benchmarks that run the server in their own process. `scripts/bench` names the one to run.

mod busy_bots;
mod long_log;
#[allow(dead_code, unused_imports)]
#[path = "../../tests/sockets/rig/mod.rs"]
mod rig;
mod scale;
mod scenarios;
mod standings;

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("busy_bots") => busy_bots::run(),
        Some("long_log") => long_log::run(),
        Some("scale") => scale::run(),
        Some("insight" | "drafts") => scenarios::run(),
        Some("standings") => standings::run(),
        _ => eprintln!("Name one: busy_bots, long_log, scale, insight, drafts or standings."),
    }
}
