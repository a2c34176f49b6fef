//! `parlor check-pack` and `parlor pack-schema`.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use parlor_games::scenarios::format::Work;
use parlor_games::scenarios::pack;

pub fn check(file: &Path) -> Result<()> {
    let name = file.display().to_string();
    let contents =
        pack::read(&name, &fs::read(file).with_context(|| format!("cannot read {name}"))?);
    let mut out = io::stdout().lock();
    for work in &contents.works {
        let kind = match work {
            Work::Scenario(_) => "scenario",
            Work::Story(_) => "story",
            Work::Campaign(_) => "campaign",
        };
        writeln!(out, "ok: {kind} {}", work.id())?;
    }
    contents.faults.iter().for_each(|fault| eprintln!("{fault}"));
    ensure!(contents.faults.is_empty(), "{name} has faults");
    ensure!(!contents.works.is_empty(), "{name} holds no works");
    Ok(())
}

pub fn print_schema() -> Result<()> {
    Ok(writeln!(io::stdout(), "{:#}", pack::schema())?)
}
