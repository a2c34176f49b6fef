use std::time::Duration;

use parlor_engine::Seed;

use super::Relays;

/// How tables behave.
pub struct Config {
    /// A bot's pause before an ordinary move. At zero, bots never wait for anything.
    pub bot_delay: Duration,
    /// Whether to limit how many tables each person may be a regular at.
    pub quotas: bool,
    /// The servers that help voice calls through.
    pub relays: Relays,
    /// How long tables wait for things.
    pub timings: Timings,
    /// For tests: deals every match from this seed, and not from a fresh one.
    pub fixed_seed: Option<Seed>,
}

/// Every wait at a table.
#[derive(Clone, Copy, Debug)]
pub struct Timings {
    /// How long the host may be away before someone else takes over.
    pub host_grace: Duration,
    /// How long a host who has connected, and done nothing, counts as having come.
    pub host_arrival: Duration,
    /// How long a match waits for someone who is away before a stand-in plays.
    pub stand_in: Duration,
    /// The least that a turn has left when play resumes.
    pub turn_grace: Duration,
    /// How long time waits for a shared phone to be passed.
    pub passing: Duration,
    /// How much longer, for each other person who is to choose on it at the same time.
    pub turn_with_phone: Duration,
    /// How long a request to take a move back waits for answers.
    pub take_back: Duration,
    /// How soon a player may be nudged again.
    pub nudge: Duration,
    /// How long someone who is awaited must stay away to be sent a push.
    pub push: Duration,
    /// How long a request for a seat, or to come in, waits for an answer.
    pub claim: Duration,
    /// How long a Campaign may lie unused before its sitting counts as over.
    pub sitting: Duration,
    /// How long a table may lie unused before its evening counts as over.
    pub evening: Duration,
    /// How long it may before newcomers must be let in.
    pub guard: Duration,
    /// How long a table with nobody connected stays in memory.
    pub linger: Duration,
    /// How long a table waits before it tries again to save something that nobody asked for.
    pub retry: Duration,
    /// How long a lobby or a finished table may be idle before it closes.
    pub idle_table: Duration,
    /// How long an unfinished match, or a Campaign or story that never began, may be idle before its table closes.
    pub idle_match: Duration,
    /// How long a table may be idle once two people have finished a match there, whatever it holds.
    pub idle_lasting: Duration,
}

impl Default for Timings {
    fn default() -> Self {
        Self {
            host_grace: Duration::from_secs(60),
            host_arrival: HOUR,
            stand_in: Duration::from_secs(30),
            turn_grace: Duration::from_secs(10),
            passing: Duration::from_secs(20),
            turn_with_phone: Duration::from_secs(90),
            take_back: Duration::from_secs(15),
            nudge: Duration::from_secs(30),
            push: Duration::from_secs(3),
            claim: Duration::from_secs(5 * 60),
            sitting: HOUR,
            evening: 6 * HOUR,
            guard: 24 * HOUR,
            linger: Duration::from_secs(30),
            retry: Duration::from_secs(1),
            idle_table: 24 * HOUR,
            idle_match: 30 * 24 * HOUR,
            idle_lasting: 731 * 24 * HOUR,
        }
    }
}

const HOUR: Duration = Duration::from_secs(60 * 60);
