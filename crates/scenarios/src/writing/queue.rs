use std::collections::{HashSet, VecDeque};
use std::time::Duration;

use tokio::time::Instant;

use super::trouble::Trouble;

const REQUESTS_AN_HOUR: usize = 60;
const HOUR: Duration = Duration::from_secs(60 * 60);

/// After a failure nobody's budget is spent on the same context for this long, unless a member asks.
const REST: Duration = Duration::from_secs(6 * 60 * 60);

/// A context's version, and the title being retold if it is a retelling.
pub type JobName = (u32, Option<String>);

/// How the writing for one context stands.
#[derive(Default)]
pub struct ModelQueue {
    pub jobs: HashSet<JobName>,
    /// What went wrong with the latest request, if anything did.
    pub trouble: Option<Trouble>,
    /// When drafting last gave up.
    pub gave_up_at: Option<Instant>,
    /// A token bucket would allow twice the limit in its first hour, so these are counted.
    requests: VecDeque<Instant>,
}

impl ModelQueue {
    pub fn count_request(&mut self) -> Result<(), Trouble> {
        self.requests.retain(|made| made.elapsed() < HOUR);
        if self.requests.len() == REQUESTS_AN_HOUR {
            return Err(Trouble::HourlyLimit);
        }
        self.requests.push_back(Instant::now());
        Ok(())
    }

    pub fn is_resting(&self) -> bool {
        self.gave_up_at.is_some_and(|then| then.elapsed() < REST)
    }

    pub fn is_in_use(&self) -> bool {
        !self.jobs.is_empty()
            || self.is_resting()
            || self.requests.back().is_some_and(|made| made.elapsed() < HOUR)
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::advance;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn no_hour_holds_more_than_sixty_requests() {
        let mut queue = ModelQueue::default();
        assert!((0..60).all(|_| queue.count_request().is_ok()));
        advance(HOUR - Duration::from_secs(1)).await;
        assert_eq!(queue.count_request(), Err(Trouble::HourlyLimit));
        advance(Duration::from_secs(1)).await;
        assert_eq!(queue.count_request(), Ok(()));
    }
}
