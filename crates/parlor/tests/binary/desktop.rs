//! Starting Parlor as a person does, and the operator's link.

use std::fs;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::rig::*;

const PARLOR: &str = env!("CARGO_BIN_EXE_parlor");

/// A home folder, with a browser that only notes what it is asked to open.
struct Desktop(TempDir);

impl Desktop {
    fn new() -> Self {
        let desktop = Self(tempfile::tempdir().unwrap());
        let write =
            r#"printf '#!/bin/sh\necho "$1" >>"$HOME/opened"' >xdg-open && chmod +x xdg-open"#;
        printed(desktop.run(&["sh", "-c", write]));
        desktop
    }

    fn run(&self, words: &[&str]) -> Command {
        let (mut command, home) = (Command::new(words[0]), self.0.path().display());
        command.args(&words[1..]).current_dir(&self.0).env_clear().stdin(Stdio::piped());
        command.envs([("HOME", home.to_string()), ("PATH", format!("{home}:/usr/bin:/bin"))]);
        command.env("DISPLAY", ":0");
        command
    }

    fn opened(&self) -> Vec<String> {
        let opened = fs::read_to_string(self.0.path().join("opened")).unwrap_or_default();
        opened.lines().map(Into::into).collect()
    }
}

/// The operator's cookie, unless the link does not work.
fn follow(server: &Running, link: &str) -> Option<String> {
    let secret = link.trim().split_once("/operator#")?.1.trim_end_matches("/home");
    let response = server.request("POST /api/operator/sign-in", "", &json!({"secret": secret}));
    Some(response.split_once("set-cookie: ")?.1.split(';').next()?.to_owned())
}

#[test]
fn a_double_click_takes_a_free_port_and_opens_the_browser_but_a_service_does_neither() {
    let desktop = Desktop::new();
    // The usual port is on every interface, so all this is in a network of its own.
    let in_the_way =
        Running::start(desktop.run(&["unshare", "-Urn", PARLOR, "--database", "other.db"]));
    let network = in_the_way.process.0.id().to_string();
    let beside = |flags: &[&str]| {
        desktop.run(
            &[
                &["nsenter", "-t", &network, "--user", "--net", "--preserve-credentials", PARLOR],
                flags,
            ]
            .concat(),
        )
    };
    assert!(complaint(beside(&["serve"])).contains("cannot listen on 0.0.0.0:8080"));

    let server = Running::start(beside(&[]));
    assert_eq!(server.address(), "0.0.0.0:8081");
    eventually(|| desktop.opened().len() == 1);
    assert!(!server.output.all().contains("/operator#") && !server.welcome.contains("/operator#"));

    assert!(complaint(beside(&[])).contains("another Parlor"));
    eventually(|| desktop.opened().len() == 2);
    assert!(
        desktop.opened().iter().all(|link| link.starts_with("http://localhost:8081/operator#"))
    );
}

#[test]
fn a_terminal_is_shown_the_operators_link_and_their_page_can_stop_it() {
    let desktop = Desktop::new();
    let line = format!("exec '{PARLOR}' --listen 127.0.0.1:0 --log info");
    let mut server = Running::start(desktop.run(&["script", "-qefc", &line, "/dev/null"]));
    let shown = server.welcome.lines().find(|line| line.contains("/operator#")).unwrap();
    eventually(|| desktop.opened().len() == 1);
    let cookies = [shown, &desktop.opened()[0], shown].map(|link| follow(&server, link));
    assert_eq!(cookies.each_ref().map(Option::is_some), [true, true, false]);

    assert_eq!(
        server.call("POST /api/operator/stop", cookies[0].as_ref().unwrap(), &Value::Null).0,
        200
    );
    assert!(server.process.0.wait().unwrap().success());
}

#[test]
fn the_command_makes_a_link_while_people_play_and_no_log_holds_one() {
    let (folder, postgres) = (tempfile::tempdir().unwrap(), scratch_postgres::Postgres::start());
    for database in [folder.path().join("parlor.db").display().to_string(), postgres.database()] {
        let ask = || parlor(&["operator-link", "--database", &database]);
        assert!(complaint(ask()).contains("cannot make a link"));
        let mut command = serve_load(&database, "127.0.0.1:0");
        command.args(["--log", "info"]).stderr(Stdio::piped());
        let mut server = Running::start(command);
        let log = Output::of(server.process.0.stderr.take().unwrap());
        let load = Load::start(&server.url(), 2, &[]);
        server.await_play(8);
        for _ in 0..3 {
            let link = printed(ask());
            assert!(link.starts_with(&server.url()));
            let cookie = follow(&server, &link).unwrap();
            assert_eq!(
                server.call("GET /api/operator", &cookie, &Value::Null).1["can_stop"],
                false
            );
            assert!(!log.all().contains(link.trim().split_once('#').unwrap().1));
        }
        load.finish();
        assert!(!server.welcome.contains("/operator#") && !log.all().contains("ERROR"));
    }
}
