//! `parlor simulate`.

use std::fmt::Write as _;
use std::io::{self, Write as _};
use std::num::{NonZeroU64, NonZeroUsize};

use anyhow::Result;
use clap::Args;
use cpu_time::ProcessTime;
use indicatif::{ProgressBar, ProgressStyle};
use parlor_engine::{AnyGame, MAX_SEATS, Refusal, Rng, Seed, Setup, Skill};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use serde::Serialize;
use serde_json::Value;

/// Who sits where is drawn apart from the match's own randomness.
const SEAT_STREAM: u64 = u64::MAX;

#[derive(Args)]
pub struct Flags {
    /// The game to play, such as level10
    game: String,

    /// One skill for each player; seats are drawn anew each match
    #[arg(long, value_delimiter = ',', default_value = "normal,random")]
    bots: Vec<Skill>,

    /// How many matches to play
    #[arg(long, value_name = "N", default_value = "1000")]
    games: NonZeroU64,

    /// The same seed gives the same result [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// House rules, such as '{"levels": [1, 2, 3]}'
    #[arg(long, value_name = "JSON", value_parser = |text: &str| serde_json::from_str::<Value>(text))]
    settings: Option<Value>,

    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,

    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    game: &'a str,
    bots: &'a [Skill],
    seed: u64,
    games: u64,
    steps: u64,
    cpu_seconds: f64,
    wins: &'a [u64],
}

#[derive(Default)]
struct Tally {
    steps: u64,
    /// By position in `--bots`.
    wins: [u64; MAX_SEATS],
}

impl Tally {
    fn plus(mut self, other: &Self) -> Self {
        self.steps += other.steps;
        self.wins.iter_mut().zip(other.wins).for_each(|(wins, more)| *wins += more);
        self
    }
}

pub fn run(flags: &Flags) -> Result<()> {
    let game = parlor_games::catalog().newest(&flags.game)?;
    let settings = game.terms(flags.settings.as_ref().unwrap_or(&Value::Null))?.settings;
    let seed = flags.seed.map_or_else(|| getrandom::u32().map(u64::from), Ok)?;
    let pool =
        ThreadPoolBuilder::new().num_threads(flags.threads.map_or(0, NonZeroUsize::get)).build()?;
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} matches, {eta} left")?;
    let progress = ProgressBar::new(flags.games.get()).with_style(style);

    let started = ProcessTime::now();
    let tally = pool.install(|| {
        (0..flags.games.get())
            .into_par_iter()
            .map(|index| play(game.as_ref(), &settings, &flags.bots, Seed::numbered(seed, index)))
            .inspect(|_| progress.inc(1))
            .try_reduce(Tally::default, |sum, one| Ok(sum.plus(&one)))
    });
    progress.finish_and_clear();

    let tally = tally?;
    let report = Report {
        game: game.id(),
        bots: &flags.bots,
        seed,
        games: flags.games.get(),
        steps: tally.steps,
        cpu_seconds: started.elapsed().as_secs_f64(),
        wins: &tally.wins[..flags.bots.len()],
    };
    let text =
        if flags.json { serde_json::to_string(&report)? } else { summary(game.name(), &report)? };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn play(
    game: &dyn AnyGame,
    settings: &Value,
    bots: &[Skill],
    seed: Seed,
) -> Result<Tally, Refusal> {
    let mut entrants: Vec<usize> = (0..bots.len()).collect();
    Rng::stream(seed, SEAT_STREAM).shuffle(&mut entrants);
    let skills: Vec<Skill> = entrants.iter().map(|&entrant| bots[entrant]).collect();
    let played = game.simulate(&Setup::new(settings.clone(), bots.len(), seed), &skills)?;

    let mut tally = Tally { steps: played.steps, ..Tally::default() };
    played.outcome.winners.iter().for_each(|seat| tally.wins[entrants[seat.index()]] = 1);
    Ok(tally)
}

fn summary(name: &str, report: &Report) -> Result<String> {
    let (games, steps) = (report.games as f64, report.steps as f64);
    let mut text = format!("{name}: {} matches, seed {}\n\n", report.games, report.seed);
    writeln!(text, "  {:<8}{:>10}{:>10}", "Bot", "Wins", "Rate")?;
    for (skill, &wins) in report.bots.iter().zip(report.wins) {
        writeln!(text, "  {skill:<8}{wins:>10}{:>9.1}%", 100.0 * wins as f64 / games)?;
    }
    write!(
        text,
        "\n{:.0} steps a match; {:.2} CPU-seconds; {:.0} steps a CPU-second",
        steps / games,
        report.cpu_seconds,
        steps / report.cpu_seconds,
    )?;
    Ok(text)
}
