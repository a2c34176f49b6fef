//! Where the data is, and `parlor backup` and `parlor restore`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use directories::ProjectDirs;
use parlor_store::sqlite;

#[derive(Args)]
pub struct DatabaseFlag {
    /// SQLite file that keeps everything [default: parlor.db in your data folder]
    #[arg(long, env = "PARLOR_DATABASE", value_name = "FILE", hide_env_values = true)]
    database: Option<PathBuf>,
}

impl DatabaseFlag {
    pub fn path(self) -> Result<PathBuf> {
        let Some(path) = self.database else {
            let folders = ProjectDirs::from("", "", "parlor")
                .context("there is no home folder; name a file with --database")?;
            return Ok(folders.data_local_dir().join("parlor.db"));
        };
        ensure!(
            !path.to_string_lossy().contains("://"),
            "--database takes the path of a SQLite file"
        );
        Ok(path)
    }
}

#[derive(Args)]
pub struct CopyFlags {
    /// The backup
    file: PathBuf,

    #[command(flatten)]
    database: DatabaseFlag,
}

pub fn back_up(flags: CopyFlags) -> Result<()> {
    let database = flags.database.path()?;
    let (from, to) = (database.display(), flags.file.display());
    sqlite::back_up(&database, &flags.file)
        .with_context(|| format!("cannot back up {from} to {to}"))?;
    Ok(writeln!(io::stdout(), "Backed up {from} to {to}.")?)
}

pub fn restore(flags: CopyFlags) -> Result<()> {
    let database = flags.database.path()?;
    let (from, to) = (flags.file.display(), database.display());
    let aside = sqlite::restore(&flags.file, &database)
        .with_context(|| format!("cannot restore {from} to {to}"))?;
    let kept = aside.map(|aside| format!(" What was there is now {}.", aside.display()));
    Ok(writeln!(io::stdout(), "Restored {from} to {to}.{}", kept.unwrap_or_default())?)
}
