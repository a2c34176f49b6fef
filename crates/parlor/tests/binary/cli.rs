//! The commands and their flags.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::rig::*;

#[test]
fn serving_prints_an_address_and_a_code_and_has_the_client_inside() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = serve(folder.path().join("parlor.db"));
    command.current_dir(folder.path());
    let server = Running::start(command);
    assert!(server.welcome.contains("█▀▀▀▀▀█"), "{}", server.welcome);

    for path in ["/join/K7M4XP", "/invite/abc", "/teams/1/insight", "/me"] {
        let page = server.request(&format!("GET {path}"), "", &json!({}));
        assert!(page.contains("200 OK") && page.contains("/assets/index-"), "{page}");
    }
}

#[test]
fn a_start_that_cannot_work_stops_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let database = folder.path().join("parlor.db");
    let busy = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = busy.local_addr().unwrap().to_string();
    let said = complaint(parlor(&["--listen", &address, "--database", database.to_str().unwrap()]));
    assert!(said.contains(&address) && said.contains("in use"), "{said}");

    let _first = Running::start(serve(&database));
    assert!(complaint(serve(&database)).contains("another Parlor server is using it"));
    assert!(complaint(serve(database.join("under-a-file.db"))).contains("cannot use the database"));

    let mut command = serve(&database);
    command.args(["--public-url", "games.example.org"]);
    assert!(complaint(command).contains("must start with http"));
}

#[test]
fn a_simulation_gives_one_result_for_a_seed_on_any_number_of_threads() {
    let run = |threads| {
        let mut command =
            parlor(&["simulate", "level10", "--bots", "random,hard,random", "--json"]);
        command.args(["--games", "30", "--seed", "7", "--threads", threads]);
        let report: Value = serde_json::from_str(&printed(command)).unwrap();
        assert!(report["cpu_seconds"].as_f64().unwrap() > 0.0);
        // Wilson's interval for 0 of 30.
        assert_eq!((report["intervals"][0][1].as_f64().unwrap() * 1000.0).round(), 114.0);
        ["games", "steps", "wins"].map(|field| report[field].clone())
    };
    let one = run("1");
    assert_eq!(one, run("3"));
    assert_eq!((&one[0], &one[2]), (&json!(30), &json!([0, 30, 0])));
}

#[test]
fn an_even_result_has_wilsons_interval() {
    let mut command = parlor(&["simulate", "uno", "--bots", "random,random"]);
    command.args(["--games", "100", "--seed", "48"]);
    let summary = printed(command);
    assert!(summary.contains("50.0%   40.4% to 59.6%"), "{summary}");
}

#[test]
fn a_simulation_reads_well_and_explains_bad_input() {
    let summary = printed(parlor(&["simulate", "level10", "--games", "4", "--seed", "1"]));
    assert!(
        summary.starts_with("Level 10: 4 matches, seed 1")
            && summary.contains("100.0%   51.0% to 100.0%")
            && summary.contains("0.0%   0.0% to 49.0%"),
        "{summary}"
    );

    for (arguments, cause) in [
        (&["chess"][..], "The games are: level10"),
        (&["level10", "--bots", "normal"], "from 2 to 6 players here, and --bots names 1"),
        (&["level10", "--bots", &["random"; 20].join(",")], "from 2 to 6 players"),
        (&["level10", "--bots", "normal,genius"], "The bots are: random, easy, normal, hard"),
        (&["level10", "--settings", r#"{"jokers": 2}"#], "unknown field `jokers`"),
        (&["level10", "--settings", "levels=1"], "write a JSON object"),
        (&["level10", "--games", "0"], "--games"),
    ] {
        let said = complaint(parlor(&[&["simulate"], arguments].concat()));
        assert!(said.contains(cause), "{said}");
    }
}

fn example_pack() -> &'static str {
    let manual = include_str!("../../../../docs/packs.md");
    manual.split("```json\n").nth(1).unwrap().split("```").next().unwrap()
}

#[test]
fn the_manuals_example_pack_passes_and_a_broken_one_is_explained() {
    let example = example_pack();
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("pack.json");
    let check = || parlor(&["check-pack", file.to_str().unwrap()]);
    assert!(complaint(check()).contains("cannot read"));

    std::fs::write(&file, example).unwrap();
    assert_eq!(printed(check()), "ok: scenario last-slice\n");
    std::fs::write(&file, example.replace("\"favours\": \"c\"", "\"favours\": \"z\"")).unwrap();
    assert!(complaint(check()).contains("pack.json:18: twist.favours: no option has this id"));

    let schema: Value = serde_json::from_str(&printed(parlor(&["pack-schema"]))).unwrap();
    assert_eq!(schema["$defs"]["Scenario"]["properties"]["title"]["maxLength"], 60);
}

#[test]
fn a_folder_of_packs_joins_the_library_past_a_broken_one() {
    let folder = tempfile::tempdir().unwrap();
    let packs = folder.path().join("packs");
    let command = || {
        let mut command = serve(folder.path().join("parlor.db"));
        command.arg("--packs").arg(&packs).stderr(Stdio::piped());
        command
    };
    let scenarios = |server: &Running| {
        let shelf = server.request("GET /api/scenarios/shelf", &server.cookie(), &json!({}));
        serde_json::from_str::<Value>(body_of(&shelf)).unwrap()["scenarios"].as_u64().unwrap()
    };
    assert!(complaint(command()).contains("cannot read the packs in"));
    std::fs::create_dir(&packs).unwrap();
    let built_in = scenarios(&Running::start(command()));

    let from_notepad = format!("\u{feff}{}", example_pack().replace('\n', "\r\n"));
    let utf16: Vec<u8> = from_notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
    std::fs::write(packs.join("Ours.JSON"), utf16).unwrap();
    std::fs::write(packs.join("._Ours.JSON"), [0, 5, 22, 7]).unwrap();
    std::fs::write(packs.join("broken.json"), "{\n  \"format\": 1,\n  \"id\": 7\n}").unwrap();
    let mut server = Running::start(command());
    assert_eq!(scenarios(&server), built_in + 1);
    let log = server.log_until("broken.json");
    assert!(log.contains("broken.json:3: id: ") && log.lines().count() == 1, "{log}");
}

#[test]
fn the_models_key_reaches_no_log_and_the_operator_sees_failures_counted() {
    const KEY: &str = "sk-never-shown";
    let endpoint = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/v1", endpoint.local_addr().unwrap());
    let folder = tempfile::tempdir().unwrap();
    let command = |url: &str| {
        let mut command = serve(folder.path().join("parlor.db"));
        command.args(["--model-url", url, "--model-name", "mock"]).stderr(Stdio::piped());
        command.env("PARLOR_MODEL_KEY", KEY).env("PARLOR_LOG", "trace");
        command
    };
    let refused = complaint(command(&format!("{url}?key={KEY}")));
    assert!(refused.contains("Give the key by itself") && !refused.contains(KEY), "{refused}");
    let mut help = command(&url);
    help.arg("--help");
    assert!(!printed(help).contains(KEY));

    let mut server = Running::start(command(&url));
    let cookie = server.cookie();
    let context =
        json!({"description": "Bakers. ".repeat(12), "setting": "work", "use_model": true});
    server.request("PUT /api/profile/context", &cookie, &json!({"version": 0, "context": context}));
    server.request(
        "POST /api/tables",
        &cookie,
        &json!({"game": "scenarios", "settings": {"solo": true, "content": "me"}}),
    );
    let head_of = |stream: &TcpStream| -> Vec<String> {
        BufReader::new(stream)
            .lines()
            .map(Result::unwrap)
            .take_while(|line| !line.is_empty())
            .collect()
    };
    let (mut stream, headers) = (endpoint.incoming().map(Result::unwrap))
        .map(|stream| (head_of(&stream), stream))
        .find_map(|(head, stream)| head[0].contains("/chat/completions").then_some((stream, head)))
        .unwrap();
    assert!(headers.contains(&format!("authorization: Bearer {KEY}")));
    write!(stream, "HTTP/1.1 401 Unauthorized\r\nContent-Length: {}\r\n\r\n{KEY}", KEY.len())
        .unwrap();
    let log = server.log_until("KeyRefused failures=1 requests=1");
    assert!(!log.contains(KEY) && !log.contains("Bakers"), "{log}");
}

#[test]
fn voice_and_push_flags_that_cannot_work_stop_the_start() {
    let folder = tempfile::tempdir().unwrap();
    for (flags, saying) in [
        (&["--stun", "stun.example.org"][..], "must look like stun:HOST:PORT"),
        (
            &["--turn", "turn://turn.example.org", "--turn-secret", "s"],
            "must look like turn:HOST:PORT",
        ),
        (&["--turn", "turn:turn.example.org:3478?transport=tcp"], "--turn-secret"),
        (&["--turn-only"], "--turn-only needs --turn"),
        (&["--push-contact", "me@example.org"], "must start with mailto:"),
        (&["--push-contact", "mailto:a@localhost"], "public domain"),
        (&["--push-contact", "https://localhost"], "public domain"),
        (&["--push-contact", "mailto:a@pi.LOCAL"], "public domain"),
        (&["--push-contact", "https://a.invalid"], "public domain"),
        (&["--push-contact", "mailto: <a@example.org>"], "public domain"),
        (&["--push-contact", "mailto:"], "public domain"),
        // This contact is taken, so the complaint is about what follows it.
        (&["--push-contact", "https://example.org/a", "--push-host", "a.org/b"], "with no path"),
        (&["--push-host", "push.example.org"], "--push-contact"),
    ] {
        let mut command = serve(folder.path().join("parlor.db"));
        command.args(flags);
        let said = complaint(command);
        assert!(said.contains(saying), "{said}");
    }
}
