//! What a simulation adds up, and prints.

use std::fmt::{self, Write as _};

use anyhow::Result;
use parlor_engine::MAX_SEATS;
use serde::Serialize;

use super::Entrant;

/// The rest are only counted.
const FORFEITS_LISTED: usize = 20;

/// A match that a program lost by failing.
#[derive(Clone, Serialize)]
pub struct Forfeit {
    /// Its position in `--bots`, from 0.
    pub bot: usize,
    pub seed: u64,
    /// The number that `--from` takes.
    #[serde(rename = "match")]
    pub number: u64,
    pub cause: String,
}

impl fmt::Display for Forfeit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { bot, seed, number, cause } = self;
        write!(f, "Bot {} forfeits --seed {seed} --from {number} --games 1: {cause}", bot + 1)
    }
}

/// Its arrays are by position in `--bots`.
#[derive(Default)]
pub struct Tally {
    pub steps: u64,
    pub wins: [u64; MAX_SEATS],
    pub forfeited: [u64; MAX_SEATS],
    pub forfeits: Vec<Forfeit>,
}

impl Tally {
    pub fn count_forfeit(&mut self, forfeit: Forfeit) {
        self.forfeited[forfeit.bot] += 1;
        self.forfeits.push(forfeit);
        self.forfeits.truncate(FORFEITS_LISTED);
    }

    pub fn plus(mut self, later: Self) -> Self {
        self.steps += later.steps;
        self.wins.iter_mut().zip(later.wins).for_each(|(wins, more)| *wins += more);
        self.forfeited.iter_mut().zip(later.forfeited).for_each(|(count, more)| *count += more);
        self.forfeits.extend(later.forfeits);
        self.forfeits.truncate(FORFEITS_LISTED);
        self
    }
}

#[derive(Serialize)]
pub struct Report<'a> {
    pub game: &'a str,
    pub bots: &'a [Entrant],
    pub seed: u64,
    pub games: u64,
    pub steps: u64,
    pub cpu_seconds: f64,
    pub wins: &'a [u64],
    /// The 95% interval of each win rate.
    pub intervals: Vec<[f64; 2]>,
    pub forfeited: &'a [u64],
    pub forfeits: &'a [Forfeit],
}

/// Wilson's interval, which stays sound for few games and for rates near 0 or 1.
pub fn interval(wins: u64, games: u64) -> [f64; 2] {
    const Z: f64 = 1.96;
    let (wins, games) = (wins as f64, games as f64);
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [-spread, spread].map(|side| ((wins + Z * Z / 2.0 + side) / (games + Z * Z)).clamp(0.0, 1.0))
}

pub fn summary(name: &str, report: &Report) -> Result<String> {
    let (games, steps) = (report.games as f64, report.steps as f64);
    let mut text = format!("{name}: {} matches, seed {}\n\n", report.games, report.seed);
    let names: Vec<_> = report.bots.iter().map(Entrant::to_string).collect();
    let width = names.iter().map(|name| name.chars().count()).fold(8, usize::max);
    writeln!(text, "  {:<width$}{:>10}{:>10}   95% interval", "Bot", "Wins", "Rate")?;
    for ((name, &wins), interval) in names.iter().zip(report.wins).zip(&report.intervals) {
        let [rate, low, high] =
            [wins as f64 / games, interval[0], interval[1]].map(|share| 100.0 * share);
        writeln!(text, "  {name:<width$}{wins:>10}{rate:>9.1}%   {low:.1}% to {high:.1}%")?;
    }
    for (name, count) in names.iter().zip(report.forfeited).filter(|(_, count)| **count > 0) {
        writeln!(text, "\n{name} forfeited {count} of {games}.")?;
    }
    report.forfeits.iter().try_for_each(|forfeit| writeln!(text, "  {forfeit}"))?;
    write!(
        text,
        "\n{:.0} steps a match; {:.2} CPU-seconds; {:.0} steps a CPU-second",
        steps / games,
        report.cpu_seconds,
        steps / report.cpu_seconds,
    )?;
    Ok(text)
}
