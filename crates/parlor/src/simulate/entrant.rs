use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, anyhow};
use parlor_engine::Skill;
use serde::{Serialize, Serializer};

/// One entry of `--bots`.
#[derive(Clone)]
pub enum Entrant {
    Own(Skill),
    /// A command as it was typed, and its words.
    Program(String, Vec<String>),
}

impl Entrant {
    pub fn skill(&self) -> Option<Skill> {
        if let Self::Own(skill) = self { Some(*skill) } else { None }
    }
}

impl FromStr for Entrant {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let Some(command) = text.strip_prefix("exec:") else {
            return text
                .parse()
                .map(Self::Own)
                .map_err(|no| anyhow!("{no} A program is exec:PROGRAM."));
        };
        let words = shlex::split(command).filter(|words| !words.is_empty());
        Ok(Self::Program(
            text.into(),
            words.context("exec: takes a program and its arguments, with any quotes closed")?,
        ))
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Own(skill) => skill.fmt(f),
            Self::Program(typed, _) => typed.fmt(f),
        }
    }
}

impl Serialize for Entrant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
