//! A child process that cannot outlive this one, however this one ends.

use std::path::Path;
use std::process::Stdio;
use std::{env, io};

use tokio::io::{AsyncBufReadExt, BufReader, Split};
use tokio::process::{Child, ChildStderr, ChildStdout, Command};

/// Enough for a message and the advice that follows it.
const LINES_KEPT: usize = 2;
const CHARACTERS_KEPT: usize = 300;

/// Dropping it ends the program.
pub struct Program {
    output: Split<BufReader<ChildStdout>>,
    errors: Split<BufReader<ChildStderr>>,
    last_lines: Vec<String>,
    _child: Child,
    _guard: Guard,
}

impl Program {
    pub fn start(path: &Path, arguments: &[String]) -> io::Result<Self> {
        let mut command = guarded(path);
        command.args(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).kill_on_drop(true);
        // Ours hold secrets, and cloudflared's would override the flags.
        for (name, _) in env::vars_os() {
            if ["PARLOR_", "PG", "TUNNEL_"]
                .iter()
                .any(|start| name.to_string_lossy().starts_with(start))
            {
                command.env_remove(name);
            }
        }
        let mut child = command.spawn()?;
        Ok(Self {
            output: BufReader::new(child.stdout.take().expect("it is piped")).split(b'\n'),
            errors: BufReader::new(child.stderr.take().expect("it is piped")).split(b'\n'),
            last_lines: Vec::new(),
            _guard: guard(&mut child)?,
            _child: child,
        })
    }

    /// Reads what it prints until `wanted` finds something in a line, or it ends.
    pub async fn find<T>(&mut self, wanted: impl Fn(&str) -> Option<T>) -> Option<T> {
        loop {
            let line = tokio::select! {
                Ok(Some(line)) = self.output.next_segment() => line,
                Ok(Some(line)) = self.errors.next_segment() => line,
                else => return None,
            };
            let line = String::from_utf8_lossy(&line);
            if let Some(found) = wanted(&line) {
                return Some(found);
            }
            if !line.trim().is_empty() {
                self.last_lines.push(line.trim().chars().take(CHARACTERS_KEPT).collect());
                self.last_lines.drain(..self.last_lines.len().saturating_sub(LINES_KEPT));
            }
        }
    }

    pub fn last_words(&self) -> String {
        match self.last_lines.join(" ").replace(char::is_control, " ") {
            said if said.is_empty() => "It said nothing.".into(),
            said => format!("It said: {said}"),
        }
    }
}

/// The end of a pipe, which the system closes even if this process is killed.
#[cfg(unix)]
type Guard = Option<tokio::process::ChildStdin>;

/// A shell waits beside the program for that pipe to close, and then kills their process group.
#[cfg(unix)]
fn guarded(program: &Path) -> Command {
    const SCRIPT: &str = r#"exec 3<&0; (read -r _ <&3; kill -KILL 0) >/dev/null 2>&1 & exec "$0" "$@" </dev/null 3<&-"#;
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", SCRIPT]).arg(program).stdin(Stdio::piped()).process_group(0);
    shell
}

#[cfg(unix)]
fn guard(child: &mut Child) -> io::Result<Guard> {
    Ok(child.stdin.take())
}

/// Windows ends a job's processes when its last handle closes.
#[cfg(windows)]
type Guard = win32job::Job;

#[cfg(windows)]
fn guarded(program: &Path) -> Command {
    let mut command = Command::new(program);
    command.stdin(Stdio::null());
    command
}

#[cfg(windows)]
fn guard(child: &mut Child) -> io::Result<Guard> {
    let mut limits = win32job::ExtendedLimitInfo::new();
    limits.limit_kill_on_job_close();
    let job = Guard::create_with_limit_info(&limits).map_err(io::Error::other)?;
    let process = child.raw_handle().ok_or(io::ErrorKind::NotFound)?;
    job.assign_process(process as isize).map_err(io::Error::other)?;
    Ok(job)
}
