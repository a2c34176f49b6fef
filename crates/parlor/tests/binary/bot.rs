//! The example bot. `scripts/test` puts a Python that has its one library on the path.

use std::io::Read;
use std::process::{Command, Stdio};

use serde_json::json;

use crate::rig::*;

fn bot(link: &str) -> Command {
    let mut command = Command::new("python3");
    command.args([concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/bot.py"), link]);
    command
}

#[test]
fn the_python_bot_joins_by_a_link_and_plays_to_the_end() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = serve_load(folder.path().join("parlor.db"), "127.0.0.1:0");
    command.env("PARLOR_DEBUG_SEED", "1").args(["--bot-delay", "0"]);
    let server = Running::start(command);
    assert!(complaint(bot(&format!("{}/join/K7M4XP", server.url()))).contains("No table"));

    let cookie = server.cookie();
    let code = server.create(&cookie, "uno");
    let mut host = Socket::open(&server, &code, &cookie).unwrap();
    let link = format!("{}/join/{code}", server.url());
    let mut guest = Process::spawn(bot(&link).stdout(Stdio::piped()));
    host.messages().find(|message| message["seats"][1]["online"] == true).unwrap();
    host.send(&json!({"type": "start"}));
    let dealt = host.next_view().unwrap();
    let place = &host.play_to_the_end(dealt)["outcome"]["places"][1];

    let mut said = String::new();
    guest.0.stdout.take().unwrap().read_to_string(&mut said).unwrap();
    assert!(said.ends_with(&format!("Finished in place {place}.\n")), "{said}");
}
