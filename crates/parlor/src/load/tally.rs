//! What the tables count as they play. They share one thread.

use std::cell::{Ref, RefCell};
use std::time::Duration;

use hdrhistogram::Histogram;

pub struct Counts {
    /// Of each move, from sending it until everyone at the table has seen it.
    pub microseconds: Histogram<u64>,
    pub matches: u64,
    pub bytes_sent: u64,
    pub bytes_received: u64,
    pub refusals: u64,
    pub drops: u64,
    pub longest_outage: Duration,
    pub losses: u64,
}

impl Default for Counts {
    fn default() -> Self {
        Self {
            microseconds: Histogram::new(3).expect("three digits are allowed"),
            matches: 0,
            bytes_sent: 0,
            bytes_received: 0,
            refusals: 0,
            drops: 0,
            longest_outage: Duration::ZERO,
            losses: 0,
        }
    }
}

#[derive(Default)]
pub struct Tally(RefCell<Counts>);

impl Tally {
    /// Leaves the traffic of setting up out of the figures.
    pub fn start(&self) {
        let mut counts = self.0.borrow_mut();
        (counts.bytes_sent, counts.bytes_received) = (0, 0);
    }

    pub fn counts(&self) -> Ref<'_, Counts> {
        self.0.borrow()
    }

    pub fn moves(&self) -> u64 {
        self.counts().microseconds.len()
    }

    pub fn count_move(&self, took: Duration) {
        let recorded = self.0.borrow_mut().microseconds.record(took.as_micros() as u64);
        recorded.expect("the histogram grows to fit");
    }

    pub fn count_match(&self) {
        self.0.borrow_mut().matches += 1;
    }

    pub fn count_sent(&self, payload: usize) {
        const MASK: u64 = 4;
        self.0.borrow_mut().bytes_sent += framed(payload) + MASK;
    }

    pub fn count_received(&self, payload: usize) {
        self.0.borrow_mut().bytes_received += framed(payload);
    }

    pub fn count_refusal(&self) {
        self.0.borrow_mut().refusals += 1;
    }

    pub fn count_drop(&self, outage: Duration) {
        let mut counts = self.0.borrow_mut();
        counts.drops += 1;
        counts.longest_outage = counts.longest_outage.max(outage);
    }

    pub fn count_loss(&self) {
        self.0.borrow_mut().losses += 1;
    }
}

/// With the header of its WebSocket frame.
fn framed(payload: usize) -> u64 {
    let header = match payload {
        ..=125 => 2,
        126..=0xffff => 4,
        _ => 10,
    };
    payload as u64 + header
}
