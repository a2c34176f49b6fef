//! The binary, run as a user runs it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

fn parlor(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
    command.args(arguments);
    command
}

fn serve(database: &Path) -> Command {
    let mut command = parlor(&["serve", "--listen", "127.0.0.1:0"]);
    command.env("PARLOR_DATABASE", database);
    command
}

fn printed(mut command: Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn complaint(mut command: Command) -> String {
    let output = command.output().unwrap();
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

struct Running {
    child: Child,
    welcome: String,
}

impl Running {
    fn start(mut command: Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let welcome: Vec<String> = lines.take_while(|line| !line.starts_with("Press")).collect();
        Self { child, welcome: welcome.join("\n") }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

#[test]
fn serving_prints_an_address_and_a_code_and_has_the_client_inside() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = serve(&folder.path().join("parlor.db"));
    command.current_dir(folder.path());
    let server = Running::start(command);
    assert!(server.welcome.contains("█▀▀▀▀▀█"), "{}", server.welcome);

    let address = server.welcome.lines().next().unwrap().split_once("http://").unwrap().1;
    let mut stream = TcpStream::connect(address).unwrap();
    stream.write_all(b"GET /join/K7M4XP HTTP/1.0\r\n\r\n").unwrap();
    let mut page = String::new();
    stream.read_to_string(&mut page).unwrap();
    assert!(page.contains("200 OK") && page.contains("/assets/index-"), "{page}");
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
    assert!(
        complaint(serve(&database.join("under-a-file.db"))).contains("cannot use the database")
    );

    let mut command = serve(&database);
    command.args(["--public-url", "games.example.org"]);
    assert!(complaint(command).contains("must start with http"));
}

#[test]
fn a_simulation_gives_one_result_for_a_seed_on_any_number_of_threads() {
    let run = |threads| {
        let mut command =
            parlor(&["simulate", "level10", "--bots", "random,normal,random", "--json"]);
        command.args(["--games", "30", "--seed", "7", "--threads", threads]);
        let report: Value = serde_json::from_str(&printed(command)).unwrap();
        assert!(report["cpu_seconds"].as_f64().unwrap() > 0.0);
        ["games", "steps", "wins"].map(|field| report[field].clone())
    };
    let one = run("1");
    assert_eq!(one, run("3"));
    assert_eq!((&one[0], &one[2]), (&json!(30), &json!([0, 30, 0])));
}

#[test]
fn a_simulation_reads_well_and_explains_bad_input() {
    let summary = printed(parlor(&["simulate", "level10", "--games", "4", "--seed", "1"]));
    assert!(
        summary.starts_with("Level 10: 4 matches, seed 1") && summary.contains("100.0%"),
        "{summary}"
    );

    for (arguments, cause) in [
        (&["chess"][..], "The games are: level10"),
        (&["level10", "--bots", "normal"], "at least 2 players"),
        (&["level10", "--bots", &["random"; 20].join(",")], "at most 6 players"),
        (&["level10", "--bots", "normal,genius"], "The bots are: random"),
        (&["level10", "--settings", r#"{"jokers": 2}"#], "unknown field `jokers`"),
        (&["level10", "--games", "0"], "--games"),
    ] {
        let said = complaint(parlor(&[&["simulate"], arguments].concat()));
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn the_manuals_example_pack_passes_and_a_broken_one_is_explained() {
    let manual = include_str!("../../../docs/packs.md");
    let example = manual.split("```json\n").nth(1).unwrap().split("```").next().unwrap();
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
