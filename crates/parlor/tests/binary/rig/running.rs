use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use super::{Output, Process, SECRET, eventually};

/// A server.
pub struct Running {
    pub process: Process,
    pub welcome: String,
    /// What it has printed since.
    pub output: Output,
}

impl Running {
    pub fn start(mut command: Command) -> Self {
        let mut process = Process::spawn(command.stdout(Stdio::piped()));
        let mut stdout = BufReader::new(process.0.stdout.take().unwrap());
        let lines = stdout.by_ref().lines().map(Result::unwrap);
        let welcome: Vec<String> = lines.take_while(|line| !line.starts_with("Press")).collect();
        Self { process, welcome: welcome.join("\n"), output: Output::of(stdout) }
    }

    pub fn address(&self) -> &str {
        let (_, rest) = self.welcome.split_once("Listening on ").expect("it did not start");
        rest.split_once(". ").unwrap().0
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address())
    }

    /// The whole response, headers and all.
    pub fn request(&self, method_and_path: &str, cookie: &str, body: &Value) -> String {
        let body = body.to_string();
        let headers = format!("Cookie: {cookie}\r\nContent-Length: {}", body.len());
        self.exchange(&format!("{method_and_path} HTTP/1.0\r\n{headers}\r\n\r\n{body}"))
    }

    /// The status, and the body if it is JSON.
    pub fn call(&self, method_and_path: &str, cookie: &str, body: &Value) -> (u16, Value) {
        let response = self.request(method_and_path, cookie, body);
        let status = response.split(' ').nth(1).unwrap().parse().unwrap();
        (status, serde_json::from_str(body_of(&response)).unwrap_or_default())
    }

    pub fn exchange(&self, request: &str) -> String {
        let (mut stream, mut response) =
            (TcpStream::connect(self.address()).unwrap(), String::new());
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    pub fn cookie(&self) -> String {
        self.cookie_of("Ana")
    }

    pub fn cookie_of(&self, name: &str) -> String {
        let response = self.request("POST /api/profile", "", &json!({"name": name}));
        response.split_once("set-cookie: ").unwrap().1.split(';').next().unwrap().to_owned()
    }

    /// Returns its code.
    pub fn create(&self, cookie: &str, game: &str) -> String {
        let response = self.request("POST /api/tables", cookie, &json!({"game": game}));
        response.split_once(r#""code":""#).unwrap().1[..6].to_owned()
    }

    pub fn metrics(&self) -> String {
        let request = format!("GET /metrics HTTP/1.0\r\nAuthorization: Bearer {SECRET}\r\n\r\n");
        body_of(&self.exchange(&request)).to_owned()
    }

    pub fn metric(&self, series: &str) -> f64 {
        let value = |line: &str| line.strip_prefix(series)?.trim().parse().ok();
        self.metrics().lines().find_map(value).unwrap_or_default()
    }

    pub fn await_moves(&self, more: u32) {
        let goal = self.metric("parlor_moves_total") + f64::from(more);
        eventually(|| self.metric("parlor_moves_total") >= goal);
    }

    /// Waits until so many sockets are open, and moves have been made since.
    pub fn await_play(&self, sockets: u32) {
        eventually(|| self.metric("parlor_connections") >= sockets.into());
        self.await_moves(5 * sockets);
    }

    /// What it logs, up to and including the first line that holds `last`.
    pub fn log_until(&mut self, last: &str) -> String {
        let (mut stderr, mut log) =
            (BufReader::new(self.process.0.stderr.take().unwrap()), String::new());
        while !log.contains(last) {
            assert_ne!(stderr.read_line(&mut log).unwrap(), 0, "{log}");
        }
        log
    }

    pub fn terminate(mut self) {
        self.process.signal("TERM");
        assert!(self.process.0.wait().unwrap().success());
    }
}

pub fn body_of(response: &str) -> &str {
    response.split_once("\r\n\r\n").unwrap().1
}
