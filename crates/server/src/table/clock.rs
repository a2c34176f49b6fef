use parlor_engine::Time;
use tokio::time::Instant;

/// Game time, which passes only while the clock runs.
pub struct GameClock {
    reading: Time,
    running_since: Option<Instant>,
}

impl GameClock {
    pub fn stopped_at(reading: Time) -> Self {
        Self { reading, running_since: None }
    }

    pub fn now(&self) -> Time {
        self.running_since.map_or(self.reading, |since| self.reading + since.elapsed())
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn set_running(&mut self, running: bool) {
        if running != self.is_running() {
            *self = Self { reading: self.now(), running_since: running.then(Instant::now) };
        }
    }

    /// When the clock will read `time`, if it is running.
    pub fn reaches(&self, time: Time) -> Option<Instant> {
        Some(self.running_since? + time.since(self.reading))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tokio::time::advance;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn time_stands_still_while_the_clock_is_stopped() {
        let mut clock = GameClock::stopped_at(Time(500));
        clock.set_running(true);
        advance(Duration::from_secs(10)).await;
        clock.set_running(false);
        advance(Duration::from_secs(3600)).await;
        assert_eq!((clock.now(), clock.reaches(Time(30_500))), (Time(10_500), None));

        clock.set_running(true);
        assert_eq!(clock.reaches(Time(30_500)), Some(Instant::now() + Duration::from_secs(20)));
    }
}
