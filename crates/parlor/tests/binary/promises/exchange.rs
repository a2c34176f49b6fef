//! A recorded exchange, one step to a line. A step names `who` takes it, and is either
//!
//! - a `request` with a `body`, answered by a `status` and a `reply`; or
//! - a message to `send`, if any, on their socket at a `table`, and the last of each type `heard`.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::rig::{Running, Socket};

/// Clocks, sentences for people, what depends on the database, and what a growing library changes. Only their types must hold.
const FREE: [&str; 12] = [
    "now",
    "expires_at",
    "kept_for",
    "may_change",
    "turn_ends",
    "seen_at",
    "added_at",
    "message",
    "origin",
    "scenarios",
    "stories",
    "campaigns",
];
/// Drawn at random. Later steps use the new value wherever they used the old.
const DRAWN: [&str; 4] = ["code", "id", "secret", "invitation"];

pub struct Caller<'a> {
    server: &'a Running,
    cookies: Value,
    sockets: HashMap<String, Socket>,
}

impl<'a> Caller<'a> {
    pub fn new(server: &'a Running, cookies: Value) -> Self {
        Self { server, cookies, sockets: HashMap::new() }
    }

    /// Returns the step with what has come of it.
    pub fn take(&mut self, step: &Value) -> Value {
        let (mut taken, who) = (step.clone(), step["who"].as_str().unwrap());
        let cookie = self.cookies[who].as_str().unwrap_or_default();
        if let Some(request) = step["request"].as_str() {
            let (status, reply) = self.server.call(request, cookie, &step["body"]);
            (taken["status"], taken["reply"]) = (json!(status), reply);
        } else {
            let code = step["table"].as_str().unwrap();
            let socket = self.sockets.entry(format!("{who} {code}"));
            let socket = socket.or_insert_with(|| Socket::open(self.server, code, cookie).unwrap());
            if !step["send"].is_null() {
                socket.send(&step["send"]);
            }
            taken["heard"] = socket.catch_up();
        }
        taken
    }
}

/// Judges whether answers are as a program that knew the recorded ones would need them.
#[derive(Default)]
pub struct Likeness {
    redrawn: Vec<(String, String)>,
}

impl Likeness {
    pub fn translate(&self, recorded: &Value) -> Value {
        let text = self
            .redrawn
            .iter()
            .fold(recorded.to_string(), |text, (old, new)| text.replace(old, new));
        serde_json::from_str(&text).unwrap()
    }

    /// Fields may be added. Nothing may go or change.
    pub fn compare(&mut self, recorded: &Value, now: &Value) -> Result<(), String> {
        self.compare_at("", recorded, Some(now))
    }

    fn compare_at(&mut self, path: &str, old: &Value, new: Option<&Value>) -> Result<(), String> {
        let new = new.ok_or_else(|| format!("{path} has gone"))?;
        let field = path.rsplit('/').next().unwrap();
        let is_refusal = ["/error/code", "/obstacle/code"].iter().any(|end| path.ends_with(end));
        match (old, new) {
            _ if FREE.contains(&field)
                && std::mem::discriminant(old) == std::mem::discriminant(new) =>
            {
                Ok(())
            }
            (Value::Object(old), Value::Object(new)) => old.iter().try_for_each(|(name, value)| {
                self.compare_at(&format!("{path}/{name}"), value, new.get(name))
            }),
            (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
                let mut pairs = old.iter().zip(new).enumerate();
                pairs.try_for_each(|(at, (old, new))| {
                    self.compare_at(&format!("{path}/{at}"), old, Some(new))
                })
            }
            _ if old == new => Ok(()),
            (Value::String(old), Value::String(new)) if DRAWN.contains(&field) && !is_refusal => {
                self.redrawn.push((old.clone(), new.clone()));
                Ok(())
            }
            _ => Err(format!("{path} was {old} and is {new}")),
        }
    }
}

#[test]
fn only_additions_clocks_and_drawn_values_pass_for_the_same() {
    let recorded = json!({"seats": [1], "now": 5, "code": "K7M4XP", "error": {"code": "stale"}});
    for (field, value, passes) in [
        ("novelty", json!(1), true),
        ("now", json!(6), true),
        ("code", json!("CDF347"), true),
        ("now", json!("6"), false),
        ("seats", json!([2]), false),
        ("seats", json!([1, 2]), false),
        ("error", json!({"code": "late"}), false),
        ("error", json!({}), false),
    ] {
        let mut now = recorded.clone();
        now[field] = value;
        assert_eq!(Likeness::default().compare(&recorded, &now).is_ok(), passes, "{now}");
    }
}
