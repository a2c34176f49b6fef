//! The `parlor` command, for any catalog of games. To add one of your own, see `docs/adding-a-game.md`.

mod client;
mod copy;
mod database;
mod desktop;
mod dev;
mod domain;
mod internet;
mod listener;
mod load;
mod logging;
mod model;
mod operator;
mod operator_link;
mod packs;
mod progress;
mod push;
mod replay;
mod runtime;
mod serve;
mod signals;
mod simulate;
mod voice;
mod welcome;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::error::ContextValue;
use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use parlor_engine::Catalog;

pub use parlor_engine as engine;
pub use parlor_engine::simple::prelude;
pub use parlor_games::catalog;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/adding-a-game.md")]
struct Guide;

/// Game night in one binary. With no command, it serves.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Flags,
}

#[derive(Subcommand)]
enum Command {
    /// Run the server
    Serve(Box<serve::Flags>),
    /// Print a link that signs a browser in as the operator, once
    OperatorLink(database::DatabaseFlag),
    /// Copy the database to a new file, even while the server runs
    Backup(copy::Flags),
    /// Put a backup in the database's place, while the server is stopped
    Restore(copy::Flags),
    /// Copy a SQLite file into an empty PostgreSQL database, and check the copy
    Migrate(copy::Flags),
    /// Play many tables against a server, and report how it holds up
    Load(Box<load::Flags>),
    /// Play bots against each other
    Simulate(simulate::Flags),
    /// Check a downloaded match: its deal and every move
    Replay(replay::Flags),
    /// Check a file of scenarios, stories or campaigns
    CheckPack {
        /// The pack, in JSON
        file: PathBuf,
    },
    /// Print the JSON Schema of such a file
    PackSchema,
    /// Print a script that completes these commands in a shell
    Completions { shell: Shell },
}

/// Does what the process's arguments say, with these games.
pub fn run(catalog: Catalog) -> ExitCode {
    let cli = Cli::try_parse().unwrap_or_else(|error| without_passwords(error).exit());
    let result = match cli.command.unwrap_or(Command::Serve(Box::new(cli.serve))) {
        Command::Serve(flags) => serve::run(*flags, catalog),
        Command::OperatorLink(flag) => operator_link::run(flag),
        Command::Backup(flags) => copy::back_up(flags),
        Command::Restore(flags) => copy::restore(flags),
        Command::Migrate(flags) => copy::migrate(flags),
        Command::Load(flags) => load::run(&flags),
        Command::Simulate(flags) => simulate::run(&flags, &catalog),
        Command::Replay(flags) => replay::run(&flags, &catalog),
        Command::CheckPack { file } => packs::check(&file),
        Command::PackSchema => packs::print_schema(),
        Command::Completions { shell } => print_completions(shell),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("parlor: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn print_completions(shell: Shell) -> anyhow::Result<()> {
    // Given the output itself, the generator would panic on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "parlor", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// Clap quotes an argument that it has no place for, which may be a database's address.
fn without_passwords(mut error: clap::Error) -> clap::Error {
    let is_secret =
        |text: &str| text.contains("password=") || text.contains("://") && text.contains('@');
    let quoted: Vec<_> = error.context().map(|(kind, value)| (kind, value.to_string())).collect();
    for (kind, _) in quoted.into_iter().filter(|(_, text)| is_secret(text)) {
        error.insert(kind, ContextValue::String("(an address with a password)".into()));
    }
    error
}
