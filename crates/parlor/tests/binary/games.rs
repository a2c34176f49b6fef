//! What a program is told of the games, and the server for trying one out.

use boon::{Compiler, Schemas};
use parlor_engine::{Seat, Seed, Setup, Skill, Viewer};
use serde_json::{Value, json};

use crate::rig::*;

const ENTRIES_CHECKED: u64 = 250;

/// Beyond each game's defaults.
const VARIANTS: [(&str, &str); 6] = [
    ("level10", r#"{"levels": [1], "skip_target": "choose", "wild_swap": true}"#),
    ("uno-flip", r#"{"preset": "official", "target": 1, "seven_zero": "on"}"#),
    ("conversation", r#"{"mode": "journey"}"#),
    ("scenarios", r#"{"mode": "story"}"#),
    ("scenarios", r#"{"solo": true, "rounds": 3}"#),
    ("hearts", r#"{"target": 10}"#),
];

#[test]
fn every_games_schemas_accept_real_play_and_refuse_nonsense() {
    let folder = tempfile::tempdir().unwrap();
    let server = Running::start(serve(folder.path().join("parlor.db")));
    let listed = server.call("GET /api/games", "", &Value::Null).1["games"].take();
    let listed = listed.as_array().unwrap();
    assert_eq!((listed.len(), &listed[5]["players"]), (6, &json!({"min": 3, "max": 5})));

    for described in listed {
        let (id, mut compiler, mut schemas) =
            (described["id"].as_str().unwrap(), Compiler::new(), Schemas::new());
        let [settings, view, event, action] = ["settings", "view", "event", "action"].map(|part| {
            let url = format!("http://parlor.invalid/{part}");
            compiler.add_resource(&url, described[part].clone()).unwrap();
            let schema = compiler.compile(&url, &mut schemas).unwrap();
            assert!(
                schemas.validate(&json!({"type": 7}), schema).is_err(),
                "{id}'s {part} allows anything"
            );
            schema
        });
        let check = |schema, value: &Value| {
            schemas
                .validate(value, schema)
                .unwrap_or_else(|fault| panic!("{id}: {value}\n{fault:#}"));
        };
        let game = parlor::catalog().newest(id).unwrap();
        for (_, typed) in VARIANTS.into_iter().filter(|(game, _)| *game == id).chain([(id, "{}")]) {
            let typed = serde_json::from_str(typed).unwrap();
            let (whole, terms) = game.check(&typed).unwrap();
            [&typed, &whole].into_iter().for_each(|value| check(settings, value));
            let players = 3.clamp(*terms.players.start(), *terms.players.end());
            let bots: Vec<_> = Seat::all(players).map(|seat| (seat, Skill::Normal)).collect();
            let mut play =
                game.start(&Setup::new(whole, players, Seed::numbered(0, 0)), &bots).unwrap();
            loop {
                let viewer = if play.length() % 4 == 3 {
                    Viewer::Spectator
                } else {
                    Viewer::Player(Seat(0))
                };
                let seen: Value =
                    serde_json::from_str(&play.headed_view(&json!({}), viewer, true)).unwrap();
                let parts = play.view(viewer);
                let plain =
                    json!({"view": parts.view, "actions": parts.actions, "events": parts.events});
                assert_eq!(seen, plain, "{id}");
                check(view, &seen["view"]);
                seen["events"].as_array().unwrap().iter().for_each(|one| check(event, one));
                seen["actions"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .take(20)
                    .for_each(|one| check(action, one));
                let Some(entry) = play.propose().filter(|_| play.length() < ENTRIES_CHECKED) else {
                    break;
                };
                play.apply(&entry).unwrap();
            }
        }
    }
}

#[test]
fn dev_shows_every_hand_only_on_loopback_and_keeps_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let database = folder.path().join("parlor.db");
    let trial = json!({"game": "hearts", "settings": null, "players": 4, "seed": 1, "log": []});
    let mut command = serve(&database);
    command.arg("--dev").env("TMPDIR", folder.path());
    let server = Running::start(command);
    let (status, position) = server.call("POST /api/dev/position", "", &trial);
    assert_eq!((status, position["views"].as_array().unwrap().len()), (200, 5));
    assert_eq!(server.call("GET /api/address", "", &Value::Null).1["may_change"], false);
    server.terminate();
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);

    assert!(complaint(parlor(&["--dev", "--listen", "0.0.0.0:0"])).contains("loopback only"));
    assert!(complaint(parlor(&["--dev", "--share"])).contains("cannot be used with"));
    assert_eq!(Running::start(serve(&database)).call("POST /api/dev/position", "", &trial).0, 404);
}
