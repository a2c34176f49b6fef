//! `parlor load`: real tables over real sockets, as programs that know no rules.

mod client;
mod report;
mod table;
mod tally;

use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use futures_util::stream::FuturesUnordered;
use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::{Value, json};
use tokio::time::{Instant, interval, sleep};
use tokio_util::sync::CancellationToken;
use url::Url;

use crate::progress::bar;
use crate::{internet, serve, signals, simulate};
use client::{Client, Usage};
use report::{Report, ServerFigures};
use table::Table;
use tally::Tally;

/// How many tables are being set up, or cleared away, at a time.
const AT_A_TIME: usize = 32;
/// How many times the server's memory is read during play.
const READINGS: u32 = 10;

#[derive(Args)]
pub struct Flags {
    /// The server, such as http://localhost:8080. Beyond 150 tables it needs --no-rate-limits
    #[arg(value_parser = serve::public_url)]
    address: Url,

    /// How many tables play at once
    #[arg(long, value_name = "N", default_value = "32")]
    tables: NonZeroUsize,

    /// How many people sit at each
    #[arg(long, value_name = "N", default_value = "4")]
    players: NonZeroUsize,

    /// What they play
    #[arg(long, default_value = "uno")]
    game: String,

    /// House rules, as JSON
    #[arg(long, value_name = "JSON", default_value = "{}", value_parser = simulate::json)]
    settings: Value,

    /// How long they play; Ctrl+C ends it sooner
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = clap::value_parser!(u32).range(1..))]
    seconds: u32,

    /// The time from one move at a table to the next; at 0, they move as fast as they can
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    pace: u32,

    /// The server's admin secret, to report its CPU time and memory too
    #[arg(long, env = "PARLOR_ADMIN_SECRET", value_name = "SECRET", hide_env_values = true)]
    admin_secret: Option<String>,

    /// Leave the players and their matches on the server afterwards
    #[arg(long)]
    keep: bool,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

// One thread, so that it takes as little as it can from a server on the same machine.
#[tokio::main(flavor = "current_thread")]
pub async fn run(flags: &Flags) -> Result<()> {
    let (sockets, files) =
        (flags.tables.get().saturating_mul(flags.players.get()), internet::raise_file_limit());
    ensure!(
        sockets.saturating_add(4 * AT_A_TIME) <= files,
        "{sockets} sockets are too many for the {files} files that the system allows (see `ulimit -n`)"
    );
    let client = Client::new(flags.address.clone(), flags.admin_secret.clone())?;
    let (tally, empty) = (Tally::default(), client.usage().await?);
    let report = play(flags, &client, &tally, empty).await;
    if let Ok(report) = &report {
        report.print(flags.json)?;
    }
    let cleared = if flags.keep { Ok(()) } else { clear_away(&client).await };
    let lost = report?.lost;
    ensure!(lost == 0, "the server has lost moves that it had shown, {lost} times");
    cleared.context("could not remove the players afterwards")
}

async fn play(
    flags: &Flags,
    client: &Client,
    tally: &Tally,
    empty: Option<Usage>,
) -> Result<Report> {
    let [playing, stopping] = [(); 2].map(|()| CancellationToken::new());
    let (seating, stop_signal) = (bar("Seating", flags.tables.get() as u64)?, signals::stop()?);
    let wanted = json!({"game": flags.game, "settings": flags.settings});
    let (turnstile, pace) =
        (tokio::sync::Semaphore::new(AT_A_TIME), Duration::from_millis(flags.pace.into()));

    let life = async |number: usize| {
        let admitted = turnstile.acquire().await?;
        let mut table = Table::gather(client, tally, &wanted, flags.players.get()).await?;
        drop(admitted);
        seating.inc(1);
        table.wait_for(playing.cancelled()).await?;
        // Spread evenly over the interval, as strangers' moves would be.
        table.play(pace, pace.mul_f64(number as f64 / flags.tables.get() as f64)).await
    };
    let mut tables: FuturesUnordered<_> =
        (0..flags.tables.get()).map(|number| stopping.run_until_cancelled(life(number))).collect();
    let all_tables = async {
        while let Some(ended) = tables.next().await {
            ended.transpose()?;
        }
        anyhow::Ok(())
    };
    let measure = async {
        while seating.position() < flags.tables.get() as u64 {
            sleep(Duration::from_millis(20)).await;
        }
        seating.finish_and_clear();
        let mut readings = Vec::from_iter(client.usage().await?);
        let began = Instant::now();
        tally.start();
        playing.cancel();
        tokio::select! {
            watched = watch(flags, client, tally, &mut readings) => watched?,
            () = stop_signal => {}
        }
        stopping.cancel();
        let elapsed = began.elapsed();
        // A server that has been killed on purpose has nothing more to tell.
        readings.extend(client.usage().await.unwrap_or_default());
        let server = empty.and_then(|empty| ServerFigures::of(flags, tally, empty, &readings));
        Ok(Report::of(flags, tally, elapsed, server))
    };
    Ok(tokio::try_join!(all_tables, measure)?.1)
}

/// Shows progress until the time is up.
async fn watch(
    flags: &Flags,
    client: &Client,
    tally: &Tally,
    readings: &mut Vec<Usage>,
) -> Result<()> {
    let (progress, mut clock) =
        (bar("Playing", flags.seconds.into())?, interval(Duration::from_secs(1)));
    for second in 0..flags.seconds {
        clock.tick().await;
        progress.set_position(second.into());
        progress.set_message(format!("{} moves", tally.moves()));
        if second > 0 && second % flags.seconds.div_ceil(READINGS) == 0 {
            readings.extend(client.usage().await.unwrap_or_default());
        }
    }
    clock.tick().await;
    progress.finish_and_clear();
    Ok(())
}

async fn clear_away(client: &Client) -> Result<()> {
    let parties = client.parties();
    let progress = bar("Clearing", parties.len() as u64)?;
    let removals =
        stream::iter(&parties).map(|party| client.remove(party)).buffer_unordered(AT_A_TIME);
    removals.inspect(|_| progress.inc(1)).try_collect::<()>().await?;
    progress.finish_and_clear();
    Ok(())
}
