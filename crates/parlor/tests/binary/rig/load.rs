use std::io::read_to_string;
use std::process::Stdio;

use serde_json::Value;

use super::{Process, parlor};

/// `parlor load`, playing until it is told to finish.
pub struct Load(Process);

impl Load {
    pub fn start(url: &str, tables: u32, flags: &[&str]) -> Self {
        let mut command = parlor(&["load", url, "--seconds", "3600", "--json", "--keep"]);
        if !flags.contains(&"--pace") {
            command.args(["--pace", "5"]);
        }
        command.args(["--tables", &tables.to_string()]).args(flags).stdout(Stdio::piped());
        Self(Process::spawn(&mut command))
    }

    /// Its report, and whether it succeeded.
    pub fn stop(mut self) -> (Value, bool) {
        self.0.signal("INT");
        let report = read_to_string(self.0.0.stdout.take().unwrap()).unwrap();
        (serde_json::from_str(&report).unwrap(), self.0.0.wait().unwrap().success())
    }

    /// Its report, which must show that nothing was lost.
    pub fn finish(self) -> Value {
        let (report, succeeded) = self.stop();
        assert!(succeeded && report["lost"] == 0 && report["moves"] != 0, "{report}");
        report
    }
}
