//! The two promises: programs keep working, and what was stored opens whole.
//!
//! Each folder in `tests/released` was made by one release, and is never changed. If one of these
//! tests fails, the change must be mended or given a migration.

mod exchange;
mod record;
mod schemas;

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::rig::*;
use exchange::{Caller, Likeness};

const RELEASED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released");
/// Longer than any test, so that nothing moves unless a person does.
const NEVER_MS: &str = "3600000";

struct Release(PathBuf);

impl Release {
    /// The newest first.
    fn all() -> Vec<Self> {
        let mut all: Vec<_> =
            fs::read_dir(RELEASED).unwrap().map(|entry| Self(entry.unwrap().path())).collect();
        assert!(!all.is_empty());
        all.sort_by(|one, other| other.0.cmp(&one.0));
        all
    }

    fn path(&self, file: &str) -> String {
        self.0.join(file).display().to_string()
    }

    fn lines(&self, file: &str) -> Vec<Value> {
        let text = fs::read_to_string(self.path(file)).unwrap();
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The cookie of each person in its database.
    fn cookies(&self) -> Value {
        self.lines("cookies.json").remove(0)
    }

    fn sqlite(&self) -> (PathBuf, TempDir) {
        let folder = tempfile::tempdir().unwrap();
        let copy = folder.path().join("parlor.db");
        fs::copy(self.path("parlor.db"), &copy).unwrap();
        (copy, folder)
    }

    fn serve(&self, database: impl AsRef<Path>, bot_delay: &str) -> Running {
        let mut command = serve_load(database, "127.0.0.1:0");
        command.env("PARLOR_DEBUG_SEED", "1");
        command.args(["--bot-delay", bot_delay, "--packs", &self.path("packs")]);
        Running::start(command)
    }

    fn check_exchange(&self, database: impl AsRef<Path>) {
        let server = self.serve(database, NEVER_MS);
        let (mut caller, mut likeness) =
            (Caller::new(&server, self.cookies()), Likeness::default());
        for recorded in self.lines("exchange.jsonl") {
            let step = likeness.translate(&recorded);
            if let Err(difference) = likeness.compare(&step, &caller.take(&step)) {
                panic!("{}: {difference}, in {recorded}", self.0.display());
            }
        }
    }

    fn check_play_goes_on(&self, database: impl AsRef<Path>) {
        let (server, cookies) = (self.serve(database, "0"), self.cookies());
        let [ana, ben] = ["Ana", "Ben"].map(|name| cookies[name].as_str().unwrap());
        let tables = server.call("GET /api/profile", ana, &Value::Null).1["tables"].take();
        let playing =
            tables.as_array().unwrap().iter().filter(|table| table["status"] == "playing");
        let mut finished = Vec::new();
        let from_afar = format!("{ben}\r\nX-Forwarded-For: 203.0.113.9");
        assert_eq!(
            server.call("POST /api/teams", &from_afar, &json!({"name": "Still invited"})).0,
            200
        );
        for table in playing {
            let open = |cookie| {
                let mut socket = Socket::open(&server, table["code"].as_str()?, cookie)?;
                socket.next_view().map(|view| (socket, view))
            };
            let mut players: Vec<_> = [ana, ben].into_iter().filter_map(open).collect();
            if table["lifespan"] == "campaign" {
                players[0].0.send(&json!({"type": "open_sitting"}));
            }
            std::thread::scope(|scope| {
                for (socket, view) in &mut players {
                    scope.spawn(|| socket.play_to_the_end(view.take()));
                }
            });
            finished.push(format!("{} {}", table["game"], table["lifespan"]).replace('"', ""));
        }
        for expected in [
            "level10 weeks",
            "uno weeks",
            "uno-flip weeks",
            "conversation weeks",
            "conversation personal",
            "scenarios evening",
            "scenarios campaign",
        ] {
            assert!(finished.iter().any(|table| table == expected), "{expected}: {finished:?}");
        }
    }
}

/// Each command's flags and variables, as its help names them.
fn flags() -> Vec<String> {
    let help = printed(parlor(&["--help"]));
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let commands = listed.map_while(|line| line.split_whitespace().next());
    let of_command = |command: &str| {
        let help = printed(parlor(&["help", command]));
        let words = help.split(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter));
        let names = words.filter(|word| word.starts_with("--") || word.starts_with("PARLOR_"));
        names.map(|name| format!("{command} {name}")).collect::<Vec<_>>()
    };
    let all = commands.filter(|command| *command != "help").flat_map(of_command);
    all.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

#[test]
fn a_program_written_against_a_release_gets_the_same_answers() {
    for release in Release::all() {
        release.check_exchange(&release.sqlite().0);
    }
}

#[test]
fn every_released_flag_is_still_there() {
    let current = flags();
    for release in Release::all() {
        for flag in fs::read_to_string(release.path("flags.txt")).unwrap().lines() {
            assert!(current.iter().any(|other| other == flag), "parlor {flag}");
        }
    }
}

#[test]
fn every_match_in_a_released_database_is_played_to_its_end() {
    for release in Release::all() {
        release.check_play_goes_on(&release.sqlite().0);
    }
}

#[cfg(unix)]
#[test]
fn a_released_postgresql_database_gives_the_same_answers_too() {
    for release in Release::all() {
        let database = scratch_postgres::Postgres::shared().database();
        scratch_postgres::sql(&database, &format!("\\include '{}'", release.path("postgres.sql")));
        release.check_exchange(&database);
    }
}

#[test]
fn released_replay_files_and_packs_are_still_sound() {
    for release in Release::all() {
        let said = printed(parlor(&["replay", &release.path("replay.jsonl")]));
        assert!(said.contains("follow the rules"), "{said}");
        let said = printed(parlor(&["check-pack", &release.path("packs/pack.json")]));
        assert!(said.contains("last-slice") && said.contains("released-story"), "{said}");
    }
}
