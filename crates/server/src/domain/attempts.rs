//! When a certificate may next be asked for. Let's Encrypt bars a name after five failures in an hour,
//! and pauses it after about a thousand in a row.

use std::time::Duration;

use parlor_store::Timestamp;
use serde::{Deserialize, Serialize};

const MINUTE: i64 = 60;
const HOUR: i64 = 60 * MINUTE;
const DAY: i64 = 24 * HOUR;
/// No more than so many in so long, however often the server is restarted.
const LIMITS: [(usize, i64); 2] = [(4, HOUR), (12, DAY)];
const REMEMBERED: usize = LIMITS[1].0;
const PAUSES: [i64; 6] = [2 * MINUTE, 15 * MINUTE, HOUR, 3 * HOUR, 6 * HOUR, 12 * HOUR];
/// For an authority that does not say how long its limit lasts, and the most that one is believed.
const USUAL_HOLD: Duration = Duration::from_secs(HOUR as u64);
const LONGEST_HOLD: Duration = Duration::from_secs(7 * DAY as u64);

/// Times are in Unix seconds.
#[derive(Default, Serialize, Deserialize)]
pub struct Attempts {
    /// The latest first.
    made_at: Vec<i64>,
    /// An attempt counts as one until it has succeeded.
    failures: usize,
    held_until: i64,
}

impl Attempts {
    pub fn next_at(&self) -> Timestamp {
        let limits = LIMITS.map(|(most, span)| Some(self.made_at.get(most - 1)? + span));
        let pause =
            self.failures.checked_sub(1).map(|earlier| PAUSES[earlier.min(PAUSES.len() - 1)]);
        let paused = self.made_at.first().zip(pause).map(|(latest, pause)| latest + pause);
        Timestamp(limits.into_iter().chain([paused]).flatten().fold(self.held_until, i64::max))
    }

    pub fn begin(&mut self, now: Timestamp) {
        self.made_at.insert(0, now.0);
        self.made_at.truncate(REMEMBERED);
        self.failures += 1;
    }

    /// Ends the pause. The limits and any hold still apply.
    pub fn forgive_failures(&mut self) {
        self.failures = 0;
    }

    /// Notes that the authority's own limit has been reached.
    pub fn hold_off(&mut self, now: Timestamp, asked: Option<Duration>) {
        self.held_until = now.plus(asked.unwrap_or(USUAL_HOLD).min(LONGEST_HOLD)).0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// When each attempt is made, in a month in which all fail.
    fn month_of_failures(is_always_restarted: bool) -> Vec<i64> {
        let (mut attempts, mut times) = (Attempts::default(), Vec::<i64>::new());
        while attempts.next_at().0 < 30 * DAY {
            times.push(attempts.next_at().0.max(times.last().map_or(0, |last| last + 1)));
            attempts.begin(Timestamp(times[times.len() - 1]));
            if is_always_restarted {
                attempts.forgive_failures();
            }
        }
        times
    }

    #[test]
    fn no_run_of_failures_or_restarts_reaches_the_authoritys_limits() {
        assert_eq!(month_of_failures(false)[..4], [0, 2 * MINUTE, 17 * MINUTE, 77 * MINUTE]);
        assert!(month_of_failures(false).len() < 70);
        let restarted = month_of_failures(true);
        assert!(restarted.windows(5).all(|five| five[4] - five[0] >= HOUR));
        assert_eq!(restarted.len(), 12 * 30);
    }
}
