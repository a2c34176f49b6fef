//! The example bot. `scripts/test` puts a Python that has its one library on the path.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::rig::*;

const BOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/bot.py");

fn bot(link: &str) -> Command {
    let mut command = Command::new("python3");
    command.args([BOT, link]);
    command
}

#[test]
fn the_python_bot_sits_as_a_bot_outlasts_a_restart_and_stays_for_the_next_match() {
    let (folder, address) = (tempfile::tempdir().unwrap(), free_address());
    let start = || {
        let mut command = serve_load(folder.path().join("parlor.db"), &address);
        command.env("PARLOR_DEBUG_SEED", "1").args(["--bot-delay", "0"]);
        Running::start(command)
    };
    let mut server = start();
    assert!(complaint(bot(&format!("{}/join/K7M4XP", server.url()))).contains("No table"));

    let cookie = server.cookie_of("Ana");
    let code = server.create(&cookie, "uno");
    let mut guest =
        Process::spawn(bot(&format!("{}/join/{code}", server.url())).stdout(Stdio::piped()));
    let mut said = BufReader::new(guest.0.stdout.take().unwrap()).lines().skip(1);
    for is_first in [true, false] {
        let mut host = Socket::open(&server, &code, &cookie).unwrap();
        let table = host.messages().find(|message| message["seats"][1]["online"] == true).unwrap();
        assert_eq!((&table["seats"][1]["program"], &table["lasts"]), (&json!(true), &json!(false)));
        host.send(&json!({"type": "start"}));
        let dealt = host
            .messages()
            .find(|message| message["actions"].is_array() && message["outcome"].is_null());
        let place = &host.play_to_the_end(dealt.unwrap())["outcome"]["places"][1];
        assert_eq!(said.next().unwrap().unwrap(), format!("Finished in place {place}."));
        if is_first {
            server.terminate();
            server = start();
        }
    }
    let standings =
        server.call(&format!("GET /api/tables/{code}/standings"), &cookie, &Value::Null).1;
    assert_eq!(standings["people"].as_array().unwrap().len(), 1);
    assert_eq!(
        (&standings["people"][0]["name"], &standings["people"][0]["played"]),
        (&json!("Ana"), &json!(2))
    );
}

fn simulated(game: &str, bots: &str, more: &[&str]) -> Value {
    let mut command = parlor(&["simulate", game, "--bots", bots, "--seed", "7", "--json"]);
    command.args(more);
    serde_json::from_str(&printed(command)).unwrap()
}

#[test]
fn it_plays_in_the_simulator_too_where_a_seed_gives_one_result() {
    let program = format!("exec:python3 '{BOT}'");
    let rules = r#"{"jump_in": "on"}"#;
    let run = |threads| {
        simulated(
            "uno",
            &format!("{program},normal,normal"),
            &["--games", "12", "--settings", rules, "--threads", threads],
        )
    };
    let (one, other) = (run("1"), run("2"));
    assert_eq!((&one["forfeits"], &one["bots"][0]), (&json!([]), &json!(program)));
    assert_eq!((&one["wins"], &one["steps"]), (&other["wins"], &other["steps"]));
    assert_eq!(one["wins"].as_array().unwrap().iter().filter_map(Value::as_u64).sum::<u64>(), 12);

    let at_once = simulated(
        "hearts",
        &format!("{program},{program},easy"),
        &["--games", "1", "--settings", r#"{"target": 10}"#],
    );
    assert_eq!(at_once["forfeited"], json!([0, 0, 0]));
}

#[test]
fn a_program_that_crashes_hangs_or_cheats_forfeits_with_the_cause_and_the_seed() {
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("bot.sh");
    for (source, cause) in [
        ("exit 3", "exit status: 3"),
        ("exec sleep 60", "no answer in 1s"),
        ("echo thinking; exec sleep 60", r#"it wrote "thinking""#),
        (
            r#"echo '{"type":"act","seq":9999,"action":{"type":"draw"}}'; exec sleep 60"#,
            "view 9999",
        ),
        (
            r#"sed -u 's/^{"type":"view","seq":\([0-9]*\).*/{"type":"act","seq":\1,"action":{"type":"ready"}}/'"#,
            "was refused",
        ),
    ] {
        std::fs::write(&script, source).unwrap();
        let bots = format!("random,exec:sh {}", script.display());
        let report = simulated("uno", &bots, &["--games", "2", "--from", "5", "--timeout", "1"]);
        assert_eq!(
            (&report["wins"], &report["forfeited"]),
            (&json!([2, 0]), &json!([0, 2])),
            "{source}"
        );
        let last = &report["forfeits"][1];
        assert_eq!([&last["bot"], &last["seed"], &last["match"]], [1, 7, 6]);
        assert!(last["cause"].as_str().unwrap().contains(cause), "{last}");
    }
    assert!(
        complaint(parlor(&["simulate", "uno", "--bots", "hard,exec:./nothing"]))
            .contains("cannot run ./nothing")
    );
}
