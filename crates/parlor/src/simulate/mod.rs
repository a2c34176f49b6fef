//! `parlor simulate`.

mod entrant;
mod program;
mod referee;
mod report;

use std::io::{self, Write as _};
use std::num::{NonZeroU64, NonZeroUsize};
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use clap::Args;
use cpu_time::ProcessTime;
use indicatif::{ProgressBar, ProgressStyle};
use parlor_engine::{Catalog, PerSeat, Rng, Seed, Simulator, Skill};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use serde_json::Value;

use entrant::Entrant;
use referee::{Referee, Refereed};
use report::{Forfeit, Report, Tally, interval, summary};

/// Who sits where is drawn apart from the match's own randomness.
const SEAT_STREAM: u64 = u64::MAX;

#[derive(Args)]
pub struct Flags {
    /// The game to play, such as level10
    game: String,

    /// One of random, easy, normal, hard or exec:PROGRAM for each player; seats are drawn anew each match
    #[arg(long, value_delimiter = ',', default_value = "normal,random")]
    bots: Vec<Entrant>,

    /// How many matches to play
    #[arg(long, value_name = "N", default_value = "1000")]
    games: NonZeroU64,

    /// The same seed gives the same result [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The number of the first match, to play one of a seed's again
    #[arg(long, value_name = "N", default_value = "0")]
    from: u32,

    /// How long a program may take over a move
    #[arg(long, value_name = "SECONDS", default_value = "5")]
    timeout: NonZeroU64,

    /// House rules, such as '{"levels": [1, 2, 3]}'
    #[arg(long, value_name = "JSON", value_parser = json)]
    settings: Option<Value>,

    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,

    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub fn json(text: &str) -> Result<Value> {
    serde_json::from_str(text).map_err(|error| {
        anyhow!(r#"{error}; write a JSON object, such as '{{"scoring": "single"}}'"#)
    })
}

pub fn run(flags: &Flags, catalog: &Catalog) -> Result<()> {
    let game = catalog.newest(&flags.game)?;
    let (settings, terms) = game.check(flags.settings.as_ref().unwrap_or(&Value::Null))?;
    let (fewest, most) = terms.players.clone().into_inner();
    ensure!(
        terms.players.contains(&flags.bots.len()),
        "{} takes from {fewest} to {most} players here, and --bots names {}",
        game.name(),
        flags.bots.len()
    );
    let simulator = game.simulator(&settings)?;
    let referee =
        Referee::new(&*game, &settings, &flags.bots, Duration::from_secs(flags.timeout.get()));
    let skills: Option<Vec<_>> = flags.bots.iter().map(Entrant::skill).collect();
    let seed = flags.seed.map_or_else(|| getrandom::u32().map(u64::from), Ok)?;
    let pool =
        ThreadPoolBuilder::new().num_threads(flags.threads.map_or(0, NonZeroUsize::get)).build()?;
    let style = ProgressStyle::with_template(
        "{wide_bar} {human_pos} of {human_len} matches, {eta} left {msg}",
    )?;
    let progress = ProgressBar::new(flags.games.get()).with_style(style);

    let started = ProcessTime::now();
    let tally = pool.install(|| {
        (0..flags.games.get())
            .into_par_iter()
            .map(|index| index + u64::from(flags.from))
            // Boxed, since a match of Uno is so short that moving the tally would show.
            .try_fold(Box::<Tally>::default, |mut tally, number| {
                let own_seed = Seed::numbered(seed, number);
                let entrants = draw_seats(flags.bots.len(), own_seed);
                let played = match &skills {
                    Some(skills) => play_among_own(&simulator, skills, &entrants, own_seed),
                    None => referee.play(&entrants, own_seed),
                }?;
                tally.steps += played.steps;
                played.winners.iter().for_each(|seat| tally.wins[entrants[seat.index()]] += 1);
                for (seat, cause) in played.forfeits {
                    progress.set_message(cause.clone());
                    tally.count_forfeit(Forfeit {
                        bot: entrants[seat.index()],
                        seed,
                        number,
                        cause,
                    });
                }
                progress.inc(1);
                anyhow::Ok(tally)
            })
            .map(|tally| tally.map(|tally| *tally))
            .try_reduce(Tally::default, |sum, later| Ok(sum.plus(later)))
    });
    progress.finish_and_clear();

    let tally = tally?;
    let wins = &tally.wins[..flags.bots.len()];
    let report = Report {
        game: game.id(),
        bots: &flags.bots,
        seed,
        games: flags.games.get(),
        steps: tally.steps,
        cpu_seconds: started.elapsed().as_secs_f64(),
        wins,
        intervals: wins.iter().map(|&wins| interval(wins, flags.games.get())).collect(),
        forfeited: &tally.forfeited[..flags.bots.len()],
        forfeits: &tally.forfeits,
    };
    let text =
        if flags.json { serde_json::to_string(&report)? } else { summary(game.name(), &report)? };
    Ok(writeln!(io::stdout(), "{text}")?)
}

/// Which of `count` entrants has each seat.
fn draw_seats(count: usize, seed: Seed) -> PerSeat<usize> {
    let mut entrants: PerSeat<usize> = (0..count).collect();
    Rng::stream(seed, SEAT_STREAM).shuffle(&mut entrants);
    entrants
}

fn play_among_own(
    simulator: &Simulator,
    bots: &[Skill],
    entrants: &[usize],
    seed: Seed,
) -> Result<Refereed> {
    let skills: PerSeat<Skill> = entrants.iter().map(|&entrant| bots[entrant]).collect();
    let played = simulator(seed, &skills)?;
    Ok(Refereed { winners: played.outcome.winners, steps: played.steps, forfeits: Vec::new() })
}
