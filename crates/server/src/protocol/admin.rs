//! What the operator's dashboard is sent.

use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
#[ts(export, export_to = "protocol/")]
pub struct Dashboard {
    pub version: &'static str,
    /// Players who are connected to a table before or after a match.
    pub in_lobbies: usize,
    pub in_games: usize,
    /// Every socket, with second tabs, spectators and screens.
    pub connections: usize,
    pub max_connections: usize,
    pub max_tables: usize,
    /// The server's own faults since it started.
    pub errors: u64,
    pub games: Vec<GameTables>,
    /// The 50 with the most connections.
    pub tables: Vec<LiveTable>,
    /// The last five minutes, oldest first.
    pub samples: Vec<Sample>,
}

#[derive(Debug, Serialize, TS)]
#[ts(export_to = "protocol/")]
pub struct GameTables {
    pub id: &'static str,
    pub name: &'static str,
    /// How many are in memory.
    pub tables: usize,
}

#[derive(Debug, Serialize, TS)]
#[ts(export_to = "protocol/")]
pub struct LiveTable {
    pub id: String,
    pub game: &'static str,
    #[ts(type = "'lobby' | 'playing' | 'finished'")]
    pub status: &'static str,
    /// How many of its people are connected.
    pub players: usize,
    pub connections: usize,
}

/// One interval.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(export_to = "protocol/")]
pub struct Sample {
    /// When it ended, in Unix seconds.
    pub at: i64,
    pub in_lobbies: usize,
    pub in_games: usize,
    pub moves_a_second: f64,
    /// Unless there were none.
    pub move_ms: Option<Latency>,
    pub commit_ms: Option<Latency>,
    /// Resident bytes.
    pub memory: usize,
    pub errors: u64,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[ts(export_to = "protocol/")]
pub struct Latency {
    pub p50: f64,
    pub p99: f64,
}
