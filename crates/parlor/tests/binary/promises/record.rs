//! Makes this version's folder in `tests/released`, all but its `packs`.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use super::exchange::Caller;
use super::{NEVER_MS, RELEASED, Release, flags};
use crate::rig::*;

#[cfg(unix)]
#[test]
#[ignore = "it is run once for a release"]
fn this_release() {
    let release = Release(Path::new(RELEASED).join(env!("CARGO_PKG_VERSION")));
    let save = |file, text: String| fs::write(release.path(file), text + "\n").unwrap();
    let folder = tempfile::tempdir().unwrap();
    let live = folder.path().join("parlor.db");

    let server = release.serve(&live, "0");
    let cookies = json!({"Ana": server.cookie_of("Ana"), "Ben": server.cookie_of("Ben")});
    let replay = fill(&server, ["Ana", "Ben"].map(|name| cookies[name].as_str().unwrap()));
    server.terminate();
    // It will be opened in years to come, so the answers that are recorded must be those of then.
    let years = 3 * 365 * 24 * 3600;
    let aging = format!(
        "UPDATE tables SET active_at = active_at - {years}, used_at = used_at - {years};
         UPDATE results SET finished_at = finished_at - {years}"
    );
    rusqlite::Connection::open(&live).unwrap().execute_batch(&aging).unwrap();
    printed(parlor(&["backup", &release.path("parlor.db"), "--database", live.to_str().unwrap()]));
    save("cookies.json", cookies.to_string());
    save("replay.jsonl", replay.trim_end().into());
    save("flags.txt", flags().join("\n"));

    let ((copy, _folder), postgres) =
        (release.sqlite(), scratch_postgres::Postgres::shared().database());
    printed(parlor(&["migrate", copy.to_str().unwrap(), "--database", &postgres]));
    let mut dump = Command::new("pg_dump");
    dump.args(["--no-owner", &postgres]);
    let is_portable = |line: &&str| {
        !line.is_empty()
            && !["--", "\\restrict", "\\unrestrict"].iter().any(|start| line.starts_with(start))
    };
    save("postgres.sql", printed(dump).lines().filter(is_portable).collect::<Vec<_>>().join("\n"));

    let server = release.serve(copy, NEVER_MS);
    let mut script = Script { caller: Caller::new(&server, cookies), steps: Vec::new() };
    script.read_what_is_stored();
    script.play_at_a_new_table();
    script.manage_a_team_and_devices();
    save("exchange.jsonl", script.steps.join("\n"));
}

/// A team, a finished match, and every game in mid-play. Returns that match's replay file.
fn fill(server: &Running, [ana, ben]: [&str; 2]) -> String {
    let call = |cookie, request: &str, body| {
        let (status, reply) = server.call(request, cookie, &body);
        assert_eq!(status, 200, "{request}: {reply}");
        reply
    };
    let team = call(ana, "POST /api/teams", json!({"name": "The Ovens"}));
    call(ben, &format!("POST /api/invitations/{}", text(&team["invitation"])), json!({}));
    let description = "We are two people who run a small bakery by the harbour, and argue about the opening hours.";
    let context = json!({"version": 0, "context": {"description": description, "setting": "work"}});
    call(ana, &format!("PUT /api/teams/{}/context", text(&team["id"])), context);

    let dilemma = json!({"situation": "The oven dies at five.", "options": ["Close.", "Borrow one.", "Sell toast."]});
    call(ben, &format!("POST /api/teams/{}/scenarios", text(&team["id"])), dilemma);
    call(ben, "PUT /api/profile/language", json!({"language": "es"}));
    call(ben, "PUT /api/profile/look", json!({"face": "fox", "tint": "sky"}));
    call(
        ana,
        "PUT /api/profile/rules",
        json!({"game": "level10", "name": "Short", "settings": {"levels": [3, 1]}}),
    );

    for (game, settings, moves) in [
        ("uno", json!({}), u64::MAX),
        ("level10", json!({"levels": [1]}), 9),
        ("uno", json!({"preset": "official", "scoring": "single"}), 9),
        ("uno-flip", json!({}), 9),
        ("hearts", json!({"target": 10}), 9),
        ("conversation", json!({}), 7),
        ("conversation", json!({"mode": "journey"}), 30),
        ("scenarios", json!({"pace": "relaxed"}), 25),
        ("scenarios", json!({"pace": "relaxed", "mode": "campaign"}), 30),
    ] {
        let table = call(ana, "POST /api/tables", json!({"game": game, "settings": settings}));
        let (code, is_solo) = (text(&table["code"]), table["lifespan"] == "personal");
        let mut sockets = vec![Socket::open(server, code, ana).unwrap()];
        if !is_solo {
            call(ben, &format!("POST /api/tables/{code}/seats"), json!({}));
            sockets.push(Socket::open(server, code, ben).unwrap());
            sockets[0].send(&json!({"type": "chat", "text": "Good luck, Ben 🍀"}));
        }
        if game == "hearts" {
            sockets[0].send(&json!({"type": "add_bot"}));
        }
        sockets[0].send(&json!({"type": "start"}));
        let stop = |view: &Value| view["seq"].as_u64() >= Some(moves) || !view["outcome"].is_null();
        std::thread::scope(|scope| {
            for socket in &mut sockets {
                let first = socket.next_view().unwrap();
                scope.spawn(|| socket.play_until(first, stop));
            }
        });
        // An open sitting would end by the clock, and the Campaign's code with it.
        if table["lifespan"] == "campaign" {
            sockets[0].send(&json!({"type": "end_sitting"}));
            sockets[0].catch_up();
        }
    }
    let finished = call(ana, "GET /api/matches", Value::Null)["matches"][0]["id"].take();
    body_of(&server.request(
        &format!("GET /api/matches/{}/file", text(&finished)),
        ana,
        &Value::Null,
    ))
    .into()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

struct Script<'a> {
    caller: Caller<'a>,
    steps: Vec<String>,
}

impl Script<'_> {
    /// `extra` holds the step's `body` or `send`, if it has one.
    fn take(&mut self, mut step: Value, extra: (&str, Value)) -> Value {
        if !extra.1.is_null() {
            step[extra.0] = extra.1;
        }
        let taken = self.caller.take(&step);
        self.steps.push(taken.to_string());
        taken
    }

    fn call(&mut self, who: &str, request: &str, body: Value) -> Value {
        self.take(json!({"who": who, "request": request}), ("body", body))["reply"].take()
    }

    fn ask(&mut self, who: &str, request: &str) -> Value {
        self.call(who, request, Value::Null)
    }

    fn send(&mut self, who: &str, table: &str, message: Value) -> Value {
        self.take(json!({"who": who, "table": table}), ("send", message))["heard"].take()
    }

    fn read_what_is_stored(&mut self) {
        // Before any table is opened, since the clock would then decide their order.
        let home = self.ask("Ana", "GET /api/profile");
        self.ask("Ben", "GET /api/profile");
        let team = format!("/api/teams/{}", text(&home["teams"][0]["id"]));
        let finished = self.ask("Ana", "GET /api/matches")["matches"][0]["id"].take();
        for path in [
            &format!("/api/matches/{}?from=20", text(&finished)),
            &team,
            &format!("{team}/context"),
            &format!("{team}/insight"),
            &format!("{team}/scenarios"),
            "/api/profile/rules",
            "/api/profile/context",
            "/api/profile/insight",
            "/api/profile/devices",
            "/api/profile/push",
            "/api/scenarios/shelf?content=library",
            "/api/address",
        ] {
            self.ask("Ana", &format!("GET {path}"));
        }
        for table in home["tables"].as_array().unwrap() {
            self.send("Ana", text(&table["code"]), Value::Null);
            if table["lasts"] == true {
                self.ask("Ana", &format!("GET /api/tables/{}/standings", text(&table["code"])));
            }
        }
    }

    fn play_at_a_new_table(&mut self) {
        self.call("Nobody", "POST /api/tables", json!({"game": "level10"}));
        self.call("Nobody", "POST /api/profile", json!({"name": "Cy"}));
        self.call("Ana", "POST /api/tables", json!({"game": "chess"}));
        self.ask("Ben", "POST /api/tables/K7M4XP/seats");
        let table = self.call("Ana", "POST /api/tables", json!({"game": "level10"}));
        let code = text(&table["code"]);
        self.ask("Ben", &format!("GET /api/tables/{code}"));
        self.ask("Ben", &format!("POST /api/tables/{code}/seats"));
        self.send("Ben", code, json!({"type": "start"}));
        for message in [
            json!({"type": "add_bot", "skill": "easy"}),
            json!({"type": "set_skill", "key": 2, "skill": "hard"}),
            json!({"type": "remove", "key": 2}),
            json!({"type": "set_rules", "settings": {"levels": [1, 2]}}),
            json!({"type": "split_teams", "teams": 0}),
            json!({"type": "set_seating", "seating": "shuffled"}),
            json!({"type": "set_tempo", "stand_ins": false, "turn_seconds": null}),
            json!({"type": "allow_hints", "allowed": true}),
            json!({"type": "lock", "locked": true}),
            json!({"type": "hide_invitation", "hidden": true}),
            json!({"type": "chat", "text": "Ready?"}),
            json!({"type": "react", "reaction": "laugh"}),
        ] {
            self.send("Ana", code, message);
        }
        let dealt = self.send("Ana", code, json!({"type": "start"}))["view"].take();
        let who = if dealt["awaiting"][0] == 0 { "Ana" } else { "Ben" };
        let draw =
            json!({"type": "act", "seq": dealt["seq"], "action": {"type": "draw", "from": "deck"}});
        let drawn = self.send(who, code, draw.clone())["view"].take();
        self.send(who, code, draw);
        self.send(
            who,
            code,
            json!({"type": "ask", "id": 1, "question": {"cards": [drawn["view"]["hand"][0]]}}),
        );
        self.send(
            who,
            code,
            json!({"type": "act", "seq": drawn["seq"], "action": drawn["actions"][0]}),
        );
        self.send("Ana", code, json!({"type": "pause", "paused": true}));
        self.send("Ana", code, json!({"type": "close"}));
    }

    fn manage_a_team_and_devices(&mut self) {
        let formed = self.call("Ben", "POST /api/teams", json!({"name": "Quiz night"}));
        let team = format!("/api/teams/{}", text(&formed["id"]));
        for method in ["GET", "POST"] {
            self.ask("Ana", &format!("{method} /api/invitations/{}", text(&formed["invitation"])));
        }
        self.call("Ben", &format!("PATCH {team}"), json!({"name": "Quiz"}));
        self.ask("Ana", &format!("DELETE {team}"));
        self.ask("Ben", &format!("DELETE {team}/members/1"));
        self.ask("Ben", &format!("DELETE {team}"));
        self.call(
            "Ben",
            "PUT /api/profile/context",
            json!({"version": 0, "context": {"setting": "family"}}),
        );
        let link = self.ask("Ben", "POST /api/transfers");
        for method in ["GET", "POST", "POST"] {
            self.ask("Nobody", &format!("{method} /api/transfers/{}", text(&link["secret"])));
        }
        self.ask("Ben", "DELETE /api/profile");
    }
}
