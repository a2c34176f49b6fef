//! What the server counts, for Prometheus and the dashboard. No label holds anything a client chose.

use std::time::Duration;

use cpu_time::ProcessTime;
use parlor_engine::Refusal;
use prometheus::core::Collector;
use prometheus::{
    Counter, Histogram, HistogramOpts, IntCounter, IntCounterVec, IntGauge, IntGaugeVec, Opts,
    Registry, TextEncoder,
};

use crate::admin::Presence;
use crate::app::App;

/// From a fast disk's flush to a wait that a player would notice, in seconds.
const LATENCY_BUCKETS: [f64; 16] = [
    0.000_25, 0.000_5, 0.001, 0.002, 0.003, 0.005, 0.007_5, 0.01, 0.015, 0.025, 0.05, 0.1, 0.25,
    0.5, 1.0, 5.0,
];

/// Something that went wrong in the server, as against a client's mistake.
#[derive(Clone, Copy)]
pub enum Fault {
    Commit,
    Request,
    Panic,
}

impl Fault {
    const ALL: [Self; 3] = [Self::Commit, Self::Request, Self::Panic];

    fn name(self) -> &'static str {
        match self {
            Self::Commit => "commit",
            Self::Request => "request",
            Self::Panic => "panic",
        }
    }
}

pub struct Metrics {
    registry: Registry,
    pub moves: IntCounter,
    pub move_seconds: Histogram,
    pub commit_seconds: Histogram,
    pub events: IntCounterVec,
    pub relayed: IntGauge,
    refusals: IntCounterVec,
    errors: IntCounterVec,
}

impl Metrics {
    pub fn new() -> Self {
        let registry = Registry::new();
        let counters = |name, help, labels: &[&str]| {
            add(&registry, IntCounterVec::new(Opts::new(name, help), labels))
        };
        let latency = |name, help| {
            let options = HistogramOpts::new(name, help).buckets(LATENCY_BUCKETS.into());
            add(&registry, Histogram::with_opts(options))
        };
        let metrics = Self {
            moves: add(&registry, IntCounter::new("parlor_moves_total", "Log entries committed.")),
            move_seconds: latency(
                "parlor_move_seconds",
                "From reading a player's move to queueing every view of it.",
            ),
            commit_seconds: latency(
                "parlor_commit_seconds",
                "How long a table waits for a commit.",
            ),
            events: counters("parlor_events_total", "Milestones of tables.", &["event", "game"]),
            relayed: add(
                &registry,
                IntGauge::new("parlor_relayed_connections", "Sockets passed on to other nodes."),
            ),
            refusals: counters("parlor_refusals_total", "Refusals sent to clients.", &["code"]),
            errors: counters("parlor_errors_total", "Faults of the server's own.", &["kind"]),
            registry,
        };
        // An alert on an increase needs the series to exist beforehand.
        Fault::ALL.into_iter().for_each(|fault| metrics.faults(fault).reset());
        metrics
    }

    pub fn count_refusal(&self, refusal: &Refusal) {
        self.refusals.with_label_values(&[refusal.code]).inc();
    }

    pub fn faults(&self, fault: Fault) -> IntCounter {
        self.errors.with_label_values(&[fault.name()])
    }

    pub fn all_faults(&self) -> u64 {
        Fault::ALL.into_iter().map(|fault| self.faults(fault).get()).sum()
    }
}

/// Everything, in Prometheus's text format.
pub fn render(app: &App) -> String {
    let families = [app.metrics.registry.gather(), read_gauges(app).gather()].concat();
    TextEncoder::new().encode_to_string(&families).expect("the metrics are well formed")
}

pub fn resident_bytes() -> usize {
    memory_stats::memory_stats().map_or(0, |usage| usage.physical_mem)
}

fn read_gauges(app: &App) -> Registry {
    let (registry, presence) = (Registry::new(), Presence::at(app));
    let gauge =
        |name, help, value: usize| add(&registry, IntGauge::new(name, help)).set(value as i64);
    let gauges = |name, help, label, values: &[(&str, usize)]| {
        let family = add(&registry, IntGaugeVec::new(Opts::new(name, help), &[label]));
        values.iter().for_each(|(key, value)| family.with_label_values(&[key]).set(*value as i64));
    };
    let people = [("lobby", presence.in_lobbies), ("game", presence.in_games)];
    let tables: Vec<_> =
        presence.games.iter().map(|game| (game.id.as_str(), game.tables)).collect();
    let ceilings = app.options.ceilings;
    gauges("parlor_people", "Players who are connected.", "place", &people);
    gauges("parlor_tables", "Tables in memory.", "game", &tables);
    gauge("parlor_connections", "Open sockets.", app.capacity.sockets());
    gauge("parlor_max_tables", "The ceiling on tables.", ceilings.tables);
    gauge("parlor_max_connections", "The ceiling on sockets.", ceilings.connections);
    if let Some(cluster) = &app.cluster {
        let nodes = cluster.own_id().map_or(0, |_| 1 + cluster.others().len());
        gauge("parlor_nodes", "Nodes with a lease, or 0 while this one has none.", nodes);
    }
    gauge("process_resident_memory_bytes", "Resident memory.", resident_bytes());
    let cpu = ProcessTime::try_now().map_or(Duration::ZERO, |time| time.as_duration());
    add(&registry, Counter::new("process_cpu_seconds_total", "User and system time."))
        .inc_by(cpu.as_secs_f64());
    registry
}

fn add<C: Collector + Clone + 'static>(registry: &Registry, made: prometheus::Result<C>) -> C {
    let collector = made.expect("the metric is well formed");
    registry.register(Box::new(collector.clone())).expect("the name is not taken");
    collector
}
