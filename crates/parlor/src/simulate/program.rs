//! A running program that reads a socket's messages as lines, and answers in lines.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, SyncSender, channel, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use parlor_protocol::{ToServer, json};
use serde_json::Value;

/// As on a socket.
const MAX_LINE_BYTES: u64 = 16 * 1024;
const LINES_READ_AHEAD: usize = 64;
const CHARACTERS_QUOTED: usize = 80;

pub struct Program {
    child: Child,
    /// Its pipes have a thread each, so that one that stops reading or writing holds nothing up.
    input: Sender<String>,
    output: Receiver<Vec<u8>>,
    /// The `seq` of its next match's deal. As at a table, it never restarts.
    pub first_seq: u64,
}

impl Program {
    pub fn start(words: &[String]) -> Result<Self> {
        let mut command = Command::new(&words[0]);
        let spawned =
            command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = spawned.with_context(|| format!("cannot run {}", words[0]))?;
        let (stdin, stdout) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let ((input, to_write), (read, output)) = (channel(), sync_channel(LINES_READ_AHEAD));
        thread::spawn(move || write_lines(stdin, &to_write));
        thread::spawn(move || read_lines(stdout, &read));
        Ok(Self { child, input, output, first_seq: 0 })
    }

    /// One that has gone is found out when it is next awaited.
    pub fn tell(&self, json: String) {
        let _ = self.input.send(json + "\n");
    }

    /// Its next `act` that is not stale, or why there is none. Its other messages mean nothing here.
    pub fn next_act(&mut self, acted: u64, patience: Duration) -> Result<(u64, Value), String> {
        let asked_at = Instant::now();
        loop {
            let left = patience.checked_sub(asked_at.elapsed()).ok_or(RecvTimeoutError::Timeout);
            let line =
                left.and_then(|left| self.output.recv_timeout(left)).map_err(
                    |error| match error {
                        RecvTimeoutError::Timeout => format!("it gave no answer in {patience:?}"),
                        RecvTimeoutError::Disconnected => self.how_it_ended(),
                    },
                )?;
            match json::read(&line) {
                Ok(ToServer::Act { seq, action, .. }) if seq >= acted => return Ok((seq, action)),
                Err(refusal) if !line.trim_ascii().is_empty() => {
                    let text = String::from_utf8_lossy(line.trim_ascii());
                    let quoted: String = text.chars().take(CHARACTERS_QUOTED).collect();
                    return Err(format!("it wrote {quoted:?}. {refusal}"));
                }
                _ => {}
            }
        }
    }

    fn how_it_ended(&mut self) -> String {
        // It may only have closed its output.
        let _ = self.child.kill();
        self.child
            .wait()
            .map_or_else(|error| error.to_string(), |status| format!("it ended, with {status}"))
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.how_it_ended();
    }
}

fn write_lines(mut stdin: ChildStdin, lines: &Receiver<String>) {
    let _ = lines.iter().try_for_each(|line| stdin.write_all(line.as_bytes()));
}

fn read_lines(stdout: ChildStdout, lines: &SyncSender<Vec<u8>>) -> Option<()> {
    let mut stdout = BufReader::new(stdout);
    loop {
        let mut line = Vec::new();
        stdout
            .by_ref()
            .take(MAX_LINE_BYTES)
            .read_until(b'\n', &mut line)
            .ok()
            .filter(|&read| read > 0)?;
        lines.send(line).ok()?;
    }
}
