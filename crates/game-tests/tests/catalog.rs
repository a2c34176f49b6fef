//! What holds for every game in the catalog.

use std::fmt::Write;

use parlor_engine::{AnyGame, Entry, Move, Rng, Seat, Seed, Setup, Skill, Viewer};
use parlor_games::catalog;
use parlor_games::scenarios::{Library, Preferences, Selection};
use rayon::prelude::*;
use serde_json::Value;

/// A simple game's own `check` runs the kit with a quicker bot, as Hearts' does in `skills.rs`.
#[test]
fn every_game_passes_the_conformance_kit() {
    catalog().listings().par_iter().filter(|game| game.tile().is_none()).for_each(|game| {
        game.check_conformance().unwrap_or_else(|violation| panic!("{violation}"));
    });
}

/// Playthroughs beyond each game's default: its id, a name for the file, and the settings.
const VARIANTS: [(&str, &str, &str); 5] = [
    (
        "level10",
        "-house",
        r#"{"levels": [2, 8], "skip_target": "choose", "wild_swap": "on", "go_out": "discard"}"#,
    ),
    (
        "uno-flip",
        "-official",
        r#"{"preset": "official", "target": 300, "jump_in": "on", "seven_zero": "on"}"#,
    ),
    ("conversation", "-journey", r#"{"mode": "journey"}"#),
    ("scenarios", "-story", r#"{"mode": "story"}"#),
    ("scenarios", "-solo", r#"{"solo": true, "rounds": 5}"#),
];

/// A stored match must replay the same for good. Each `playthroughs/GAME-vVERSION.jsonl` is a setup
/// and a log, and its snapshot is what the rules made of them. If one of these fails, the change
/// needs a new rules version, with the old one kept in the catalog.
#[test]
fn stored_matches_replay_as_they_always_did() {
    let mut snapshots = insta::Settings::clone_current();
    snapshots.set_prepend_module_to_snapshot(false);
    snapshots.set_omit_expression(true);
    for game in catalog().listings() {
        // Games whose ids start with the same word share a folder.
        let family = game.id().split('-').next().unwrap();
        let folder = format!("{}/../games/src/{family}/playthroughs", env!("CARGO_MANIFEST_DIR"));
        snapshots.set_snapshot_path(&folder);
        let variants = VARIANTS.into_iter().filter(|(id, ..)| *id == game.id());
        for (id, variant, settings) in variants.chain([(game.id(), "", "null")]) {
            let name = format!("{id}-v{}{variant}", game.rules_version());
            let path = format!("{folder}/{name}.jsonl");
            if std::env::var_os("PARLOR_RECORD").is_some() && !std::fs::exists(&path).unwrap() {
                std::fs::create_dir_all(&folder).unwrap();
                std::fs::write(&path, record(game.as_ref(), settings)).unwrap();
            }
            let stored =
                std::fs::read_to_string(&path).expect("run with PARLOR_RECORD=1 to record one");
            snapshots.bind(|| insta::assert_snapshot!(name, narrate(game.as_ref(), &stored)));
        }
    }
}

fn record(game: &dyn AnyGame, settings: &str) -> String {
    let (settings, terms) = game.check(&serde_json::from_str(settings).unwrap()).unwrap();
    let players = 3.clamp(*terms.players.start(), *terms.players.end());
    let setup = Setup::new(with_content(game, settings), players, Seed::numbered(0, 1));
    let bots: Vec<_> = Seat::all(players).map(|seat| (seat, Skill::Normal)).collect();
    let mut play = game.start(&setup, &bots).unwrap();
    let mut lines = serde_json::to_string(&setup).unwrap();
    while play.outcome().is_none() {
        let moves = play.think().map(|thinking| thinking.run()).unwrap_or_default();
        let entry = match moves.into_iter().min_by_key(|bot| bot.timing.earliest()) {
            Some(bot) => Entry {
                at: bot.timing.earliest().max(play.now()),
                made: Move::Act { seat: bot.seat, action: bot.action },
            },
            None => Entry { at: play.deadline().unwrap().max(play.now()), made: Move::Expire },
        };
        write!(lines, "\n{}", serde_json::to_string(&play.apply(&entry).unwrap()).unwrap())
            .unwrap();
    }
    lines + "\n"
}

/// A stored match of Scenarios has its own copy of the content, as a server gives it.
fn with_content(game: &dyn AnyGame, settings: Value) -> Value {
    if game.id() != "scenarios" {
        return settings;
    }
    let mut settings = serde_json::from_value(settings).unwrap();
    let works = Library::built_in().choose(
        &settings,
        &Preferences::default(),
        &mut Rng::new(Seed::numbered(0, 0)),
    );
    settings.selection = Some(Selection { works: works.unwrap(), habits: Vec::new() }.into());
    serde_json::json!(settings)
}

/// The events of each entry, as whoever made it was told them.
fn narrate(game: &dyn AnyGame, stored: &str) -> String {
    let mut lines = stored.lines();
    let mut play = game.start(&serde_json::from_str(lines.next().unwrap()).unwrap(), &[]).unwrap();
    let mut story = format!("{}\n", play.view(Viewer::Spectator).events);
    for line in lines {
        let entry: Entry<Value> = serde_json::from_str(line).unwrap();
        play.apply(&entry).unwrap_or_else(|refusal| panic!("{line} is refused: {refusal}"));
        let viewer = match entry.made {
            Move::Act { seat, .. } => Viewer::Player(seat),
            _ => Viewer::Spectator,
        };
        writeln!(story, "{}", play.view(viewer).events).unwrap();
    }
    let mut view = serde_json::from_str(play.view(Viewer::Spectator).view.get()).unwrap();
    drop_prose(&mut view);
    format!("{story}{view}\n{}", serde_json::json!(play.outcome())).replace('"', "")
}

/// A story's words can be edited without changing its rules.
fn drop_prose(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.remove("text");
            fields.values_mut().for_each(drop_prose);
        }
        Value::Array(items) => items.iter_mut().for_each(drop_prose),
        _ => {}
    }
}
