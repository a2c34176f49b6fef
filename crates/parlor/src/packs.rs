//! `--packs`, `parlor check-pack` and `parlor pack-schema`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use parlor_games::scenarios::format::Work;
use parlor_games::scenarios::{Library, pack};

/// The built-in library, with every `.json` file in `folder`. A fault is reported and passed over.
pub fn load(folder: Option<&Path>) -> Result<Library> {
    let mut library = Library::built_in();
    let Some(folder) = folder else { return Ok(library) };
    let listing =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut files: Vec<PathBuf> =
        listing.with_context(|| format!("cannot read the packs in {}", folder.display()))?;
    files.retain(|file| is_pack(file));
    files.sort();
    for file in files {
        let name = file.display().to_string();
        match fs::read(&file) {
            Ok(bytes) => {
                library.add_pack(&name, &bytes).iter().for_each(|fault| eprintln!("{fault}"))
            }
            Err(error) => eprintln!("{name}: {error}"),
        }
    }
    Ok(library)
}

/// Editors and macOS leave hidden files beside real ones.
fn is_pack(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.ends_with(".json") && !name.starts_with('.')
}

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
