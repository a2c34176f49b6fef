//! What a run of checks says of a link.

use std::time::Duration;

use tokio::time::Instant;

use super::check::Fault;

/// A new tunnel takes a while to answer, and Tailscale's first needs a certificate.
const TIME_TO_OPEN: Duration = Duration::from_secs(20);
/// The program reconnects by itself and keeps its address, which a restart may not.
const TIME_TO_RECONNECT: Duration = Duration::from_secs(120);
const PAUSE_WHILE_WELL: Duration = Duration::from_secs(15);
const PAUSE_WHILE_FAILING: Duration = Duration::from_secs(2);

#[derive(Debug, PartialEq)]
pub enum Verdict {
    /// One failure, or an early one, is not worth telling anyone of.
    TooSoon,
    /// It has worked, though it may not now.
    Open(Option<Fault>),
    NeverOpened(Fault),
    /// The carrier has forgotten it, as happens after a long sleep, or it has never answered.
    Lost,
}

pub struct Health {
    began: Instant,
    has_opened: bool,
    /// The latest check's fault, and since when each has found that one.
    failing: Option<(Fault, Instant)>,
}

impl Health {
    pub fn new(now: Instant) -> Self {
        Self { began: now, has_opened: false, failing: None }
    }

    pub fn judge(&mut self, result: Result<(), Fault>, now: Instant) -> Verdict {
        let earlier = self.failing.take();
        let Err(fault) = result else {
            self.has_opened = true;
            return Verdict::Open(None);
        };
        let since = earlier.filter(|(same, _)| *same == fault).map_or(now, |(_, since)| since);
        self.failing = Some((fault, since));
        match fault {
            Fault::Disconnected if now >= since + TIME_TO_RECONNECT => Verdict::Lost,
            _ if !self.has_opened && now >= self.began + TIME_TO_RECONNECT => Verdict::Lost,
            _ if earlier.is_none() => Verdict::TooSoon,
            _ if self.has_opened => Verdict::Open(Some(fault)),
            Fault::NoSockets | Fault::Elsewhere => Verdict::NeverOpened(fault),
            _ if now < self.began + TIME_TO_OPEN => Verdict::TooSoon,
            _ => Verdict::NeverOpened(fault),
        }
    }

    pub fn pause(&self) -> Duration {
        if self.failing.is_some() { PAUSE_WHILE_FAILING } else { PAUSE_WHILE_WELL }
    }
}

#[cfg(test)]
mod tests {
    use super::Fault::*;
    use super::Verdict::*;
    use super::*;

    #[test]
    fn an_address_is_given_up_only_when_its_carrier_has_forgotten_it() {
        let began = Instant::now();
        let mut health = Health::new(began);
        for (second, result, verdict) in [
            (0, Err(Disconnected), TooSoon),
            (10, Err(Disconnected), TooSoon),
            (20, Err(Disconnected), NeverOpened(Disconnected)),
            (22, Ok(()), Open(None)),
            (40, Err(Unreachable), TooSoon),
            (42, Err(Unreachable), Open(Some(Unreachable))),
            (9000, Err(Unreachable), Open(Some(Unreachable))),
            (9002, Err(Disconnected), Open(Some(Disconnected))),
            (9121, Err(Disconnected), Open(Some(Disconnected))),
            (9122, Err(Disconnected), Lost),
        ] {
            assert_eq!(
                health.judge(result, began + Duration::from_secs(second)),
                verdict,
                "{second}"
            );
        }
        let never_answered = Health::new(began).judge(Err(Unreachable), began + TIME_TO_RECONNECT);
        assert_eq!(never_answered, Lost);
    }
}
