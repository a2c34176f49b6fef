//! The figures of a run, for people and for programs.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::Result;
use serde::Serialize;

use super::Flags;
use super::client::Usage;
use super::tally::Tally;

const KIB: f64 = 1024.0;

#[derive(Serialize)]
pub struct Report {
    game: String,
    tables: usize,
    sockets: usize,
    seconds: f64,
    moves: u64,
    matches: u64,
    moves_per_second: f64,
    p50_ms: f64,
    p99_ms: f64,
    max_ms: f64,
    bytes_to_each_player: f64,
    bytes_to_server: f64,
    refused: u64,
    dropped: u64,
    longest_outage_ms: u128,
    pub lost: u64,
    server: Option<ServerFigures>,
}

#[derive(Serialize)]
pub struct ServerFigures {
    cpu_seconds: f64,
    moves_per_cpu_second: f64,
    /// The growth over the server as it was found, once every table had been dealt.
    kib_per_table: f64,
    /// From the start of play to its end.
    resident_mib: Vec<f64>,
}

impl ServerFigures {
    /// Unless the server has restarted meanwhile, which starts its CPU time again.
    pub fn of(flags: &Flags, tally: &Tally, empty: Usage, readings: &[Usage]) -> Option<Self> {
        let [dealt, .., last] = readings else { return None };
        let cpu_seconds = last.cpu_seconds - dealt.cpu_seconds;
        (tally.counts().drops == 0).then(|| Self {
            cpu_seconds,
            moves_per_cpu_second: tally.moves() as f64 / cpu_seconds,
            kib_per_table: (dealt.resident_bytes - empty.resident_bytes)
                / KIB
                / flags.tables.get() as f64,
            resident_mib: readings.iter().map(|usage| usage.resident_bytes / KIB / KIB).collect(),
        })
    }
}

impl Report {
    pub fn of(
        flags: &Flags,
        tally: &Tally,
        elapsed: Duration,
        server: Option<ServerFigures>,
    ) -> Self {
        let (counts, moves) = (tally.counts(), tally.moves());
        let latency = |quantile| counts.microseconds.value_at_quantile(quantile) as f64 / 1000.0;
        let per_move = |bytes: u64| bytes as f64 / moves.max(1) as f64;
        Self {
            game: flags.game.clone(),
            tables: flags.tables.get(),
            sockets: flags.tables.get() * flags.players.get(),
            seconds: elapsed.as_secs_f64(),
            moves,
            matches: counts.matches,
            moves_per_second: moves as f64 / elapsed.as_secs_f64(),
            p50_ms: latency(0.5),
            p99_ms: latency(0.99),
            max_ms: latency(1.0),
            bytes_to_each_player: per_move(counts.bytes_received) / flags.players.get() as f64,
            bytes_to_server: per_move(counts.bytes_sent),
            refused: counts.refusals,
            dropped: counts.drops,
            longest_outage_ms: counts.longest_outage.as_millis(),
            lost: counts.losses,
            server,
        }
    }

    pub fn print(&self, as_json: bool) -> Result<()> {
        let mut out = io::stdout().lock();
        if as_json {
            return Ok(writeln!(out, "{}", serde_json::to_string(self)?)?);
        }
        let Self { game, tables, sockets, seconds, moves, matches, p50_ms, p99_ms, max_ms, .. } =
            self;
        writeln!(out, "{tables} tables of {game} on {sockets} sockets, for {seconds:.0} s\n")?;
        let mut row = |name: &str, figures: String| writeln!(out, "  {name:12}{figures}");
        row(
            "Throughput",
            format!(
                "{:.0} moves a second ({moves} moves, {matches} matches)",
                self.moves_per_second
            ),
        )?;
        row("Latency", format!("p50 {p50_ms:.1} ms, p99 {p99_ms:.1} ms, longest {max_ms:.1} ms"))?;
        row(
            "Bytes",
            format!(
                "{:.0} to each player and {:.0} to the server, a move",
                self.bytes_to_each_player, self.bytes_to_server
            ),
        )?;
        row(
            "Trouble",
            format!(
                "{} moves refused, {} tables dropped, {} views lost",
                self.refused, self.dropped, self.lost
            ),
        )?;
        if self.dropped > 0 {
            row("Outage", format!("{} ms at the longest", self.longest_outage_ms))?;
        }
        if let Some(server) = &self.server {
            let memory: Vec<_> =
                server.resident_mib.iter().map(|mib| format!("{mib:.0}")).collect();
            row("Server CPU", format!("{:.0} moves a CPU-second", server.moves_per_cpu_second))?;
            row(
                "Memory",
                format!(
                    "{:.1} KiB a table; MiB during play: {}",
                    server.kib_per_table,
                    memory.join(" ")
                ),
            )?;
        }
        Ok(())
    }
}
