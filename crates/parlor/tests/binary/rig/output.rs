use std::io::{BufRead, BufReader, Read};
use std::sync::{Arc, Mutex};

use super::eventually;

/// What a process has printed, read as it comes.
#[derive(Clone, Default)]
pub struct Output(Arc<Mutex<(String, usize)>>);

impl Output {
    pub fn of(pipe: impl Read + Send + 'static) -> Self {
        let output = Self::default();
        let shared = output.clone();
        std::thread::spawn(move || {
            for line in BufReader::new(pipe).lines().map_while(Result::ok) {
                shared.0.lock().unwrap().0 += &format!("{line}\n");
            }
        });
        output
    }

    pub fn all(&self) -> String {
        self.0.lock().unwrap().0.clone()
    }

    /// Waits for some words after those that were last waited for, and returns the rest of their line.
    #[track_caller]
    pub fn after(&self, words: &str) -> String {
        let mut rest = String::new();
        eventually(|| {
            let (text, read) = &mut *self.0.lock().unwrap();
            let Some(at) = text[*read..].find(words) else { return false };
            *read += at + words.len();
            rest = text[*read..].lines().next().unwrap().trim().to_owned();
            true
        });
        rest
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", self.0.lock().map(|printed| printed.0.clone()).unwrap_or_default());
        }
    }
}
