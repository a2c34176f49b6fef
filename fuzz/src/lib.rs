//! What must hold of each parser, whatever bytes it is given. `scripts/fuzz` looks for bytes that
//! break it, and the test below runs all that it has found.

// The server's own files, without the minutes that it takes to instrument all that it depends on.
#[allow(dead_code)]
#[path = "../../crates/protocol/src/code.rs"]
mod code;
#[allow(dead_code)]
#[path = "../../crates/protocol/src/json.rs"]
mod json;

use parlor_engine::transcript::Transcript;
use parlor_engine::{AnyGame, AnyMatch, Entry, Outcome, Seat, SeatSet, Setup, Viewer};
use parlor_games::catalog;
use parlor_games::scenarios::pack;
use serde_json::{Value, json};

use code::Code;

/// A code that is read can be passed on and read again.
pub fn codes(bytes: &[u8]) {
    if let Some(code) = Code::read(&String::from_utf8_lossy(bytes)) {
        let link = format!("https://example.org/join/{}", code.as_str().to_lowercase());
        assert_eq!(Code::read(&link), Some(code));
    }
}

/// Takes a playthrough: a setup, and then an entry or a question on each line. A refusal changes
/// nothing, and what is accepted can be stored and played again.
pub fn actions(bytes: &[u8]) {
    let Some((setup, lines)) = playthrough(bytes) else { return };
    for rules in catalog().listings() {
        let Ok(mut play) = rules.start(&setup, &[]) else { continue };
        let (mut log, viewer) = (Vec::new(), Viewer::Player(Seat(0)));
        for line in &lines {
            let Ok(entry) = serde_json::from_value::<Entry<Value>>(line.clone()) else {
                drop(play.answer(viewer, line));
                continue;
            };
            log.extend(
                play.apply(&entry).map(|made| serde_json::to_vec(&made).expect("it is JSON")),
            );
        }
        assert_eq!(views(play.as_ref()), views(replay(rules.as_ref(), &setup, &log).as_ref()));
    }
}

/// Every fault names a line.
pub fn packs(bytes: &[u8]) {
    let lines = 1 + bytes.iter().filter(|byte| b"\r\n".contains(byte)).count();
    for fault in pack::read("pack.json", bytes).faults {
        assert!((1..=lines).contains(&fault.line), "{fault}");
    }
}

/// Takes a replay file. Takes a playthrough too, and seals it as one, for no fuzzer can guess a
/// checksum. Whatever passes comes through being written and read unchanged.
pub fn replays(bytes: &[u8]) {
    let catalog = catalog();
    let check = |text: &str| {
        if let Ok(passed) = Transcript::check(text, &catalog) {
            assert_eq!(Transcript::check(&passed.write(), &catalog), Ok(passed));
        }
    };
    check(&String::from_utf8_lossy(bytes));
    let Some((setup, lines)) = playthrough(bytes) else { return };
    let log: Vec<_> = lines.into_iter().flat_map(serde_json::from_value).collect();
    for rules in catalog.listings() {
        let Ok(mut play) = rules.start(&setup, &[]) else { continue };
        log.iter().for_each(|entry| drop(play.apply(entry)));
        let sealed = Transcript {
            game: rules.id().into(),
            rules_version: rules.rules_version(),
            players: vec![String::new(); setup.partnerships.len()],
            commitment: setup.seed.commitment(),
            setup: setup.clone(),
            outcome: play.outcome().unwrap_or(Outcome::ranked(1, SeatSet::only(Seat(0)), |_| ())),
            log: log.clone(),
        };
        check(&sealed.write());
    }
}

fn playthrough(bytes: &[u8]) -> Option<(Setup<Value>, Vec<Value>)> {
    let mut lines = bytes.split(|&byte| byte == b'\n');
    Some((json::read(lines.next()?).ok()?, lines.flat_map(json::read).collect()))
}

fn replay(rules: &dyn AnyGame, setup: &Setup<Value>, log: &[Vec<u8>]) -> Box<dyn AnyMatch> {
    let mut play = rules.start(setup, &[]).expect("it started before");
    for stored in log {
        let entry = serde_json::from_slice(stored).expect("what is stored can be read");
        play.apply(&entry).expect("it was accepted before");
    }
    play
}

fn views(play: &dyn AnyMatch) -> String {
    let players = (0..play.seats()).map(|seat| Viewer::Player(Seat(seat as u8)));
    players
        .chain([Viewer::Spectator])
        .map(|viewer| play.headed_view(&json!({}), viewer, true))
        .collect()
}

#[cfg(test)]
mod tests {
    use std::fs;

    #[test]
    fn every_target_holds_for_its_seeds_and_for_all_that_has_been_found() {
        let games = fs::read_dir("../crates/games/src").unwrap().map(|game| game.unwrap().path());
        let seeds = games.flat_map(|game| [game.join("playthroughs"), game.join("library")]);
        for folder in seeds.filter(|folder| folder.exists()).chain(["findings".into()]) {
            for file in fs::read_dir(folder).unwrap() {
                let path = file.unwrap().path();
                println!("{}", path.display());
                let bytes = fs::read(path).unwrap();
                for check in [super::codes, super::actions, super::packs, super::replays] {
                    check(&bytes);
                }
            }
        }
    }
}
