//! How often clients may ask for things, and how much the server takes on.

mod capacity;

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use governor::middleware::StateInformationMiddleware;
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use parlor_engine::Refusal;
use parlor_store::ProfileId;
use parlor_table::{Admission, Slot};

use crate::options::Ceilings;
use capacity::Capacity;

const fn count(n: u32) -> NonZeroU32 {
    NonZeroU32::new(n).expect("a limit is above zero")
}

const MESSAGES: Quota = Quota::per_second(count(20)).allow_burst(count(60));
/// A socket that goes on sending past this many refusals is not listening, and is closed.
const IGNORED_REFUSALS: Quota = Quota::per_second(count(20)).allow_burst(count(600));
const UNKNOWN_CODES: Quota = Quota::per_minute(count(30));
const WRONG_SECRETS: Quota = Quota::per_minute(count(5));
const WRONG_KEYS: Quota = Quota::per_minute(count(10));
/// A profile and a table each for 300 people who share one office's address, with room to spare.
const CREATIONS: Quota = Quota::per_minute(count(900));

const MATCHES: Quota = Quota::per_hour(count(60)).allow_burst(count(300));

const TOO_MANY_MATCHES: Refusal = Refusal::new(
    "rate_limited.matches",
    "You have started too many matches. The limit is 60 an hour.",
);
const TOO_MANY_MESSAGES: Refusal =
    Refusal::new("rate_limited.messages", "That was too fast. The limit is 20 messages a second.");
const TOO_MANY_CODES: Refusal =
    Refusal::new("rate_limited.codes", "Too many unknown codes. The limit is 30 a minute.");
const TOO_MANY_SECRETS: Refusal =
    Refusal::new("rate_limited.secrets", "Too many wrong secrets. The limit is 5 a minute.");
const TOO_MANY_KEYS: Refusal =
    Refusal::new("rate_limited.keys", "Too many wrong keys. The limit is 10 a minute.");
const TOO_MANY_CREATIONS: Refusal = Refusal::new(
    "rate_limited.creations",
    "Too many new names and tables. The limit is 900 a minute.",
);

/// Whom a rate is counted for: an IPv4 address, or the IPv6 /64 that one customer has to pick from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Sender(IpAddr);

impl From<IpAddr> for Sender {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

pub struct Limits {
    enforced: bool,
    pub capacity: Capacity,
    pub codes: Guesses,
    pub admin_secrets: Guesses,
    pub keys: Guesses,
    creations: DefaultKeyedRateLimiter<Sender>,
    matches: DefaultKeyedRateLimiter<ProfileId>,
}

impl Limits {
    pub fn new(enforced: bool, ceilings: Ceilings) -> Self {
        Self {
            capacity: Capacity::new(ceilings),
            enforced,
            codes: Guesses::new(enforced, UNKNOWN_CODES, TOO_MANY_CODES),
            // No load test needs to guess these.
            admin_secrets: Guesses::new(true, WRONG_SECRETS, TOO_MANY_SECRETS),
            keys: Guesses::new(true, WRONG_KEYS, TOO_MANY_KEYS),
            creations: RateLimiter::keyed(CREATIONS),
            matches: RateLimiter::keyed(MATCHES),
        }
    }

    pub fn count_creation(&self, from: IpAddr) -> Result<(), Refusal> {
        TOO_MANY_CREATIONS.when(self.enforced && self.creations.check_key(&from.into()).is_err())
    }

    pub fn for_socket(&self) -> SocketLimit {
        SocketLimit(self.enforced.then(|| [MESSAGES, IGNORED_REFUSALS].map(RateLimiter::direct)))
    }

    /// Forgets addresses that have gone quiet.
    pub fn tidy(&self) {
        self.codes.tidy();
        self.admin_secrets.tidy();
        self.keys.tidy();
        self.creations.retain_recent();
        self.creations.shrink_to_fit();
        self.matches.retain_recent();
        self.matches.shrink_to_fit();
    }
}

impl Admission for Limits {
    fn check_room(&self) -> Result<(), Refusal> {
        self.capacity.check_room()
    }

    fn admit_connection(&self, has_seat: bool) -> Result<Slot, Refusal> {
        self.capacity.admit_socket(has_seat)
    }

    fn count_match(&self, starter: ProfileId) -> Result<(), Refusal> {
        TOO_MANY_MATCHES.when(self.enforced && self.matches.check_key(&starter).is_err())
    }
}

/// A limit on wrong guesses, which right ones do not use up.
pub struct Guesses {
    enforced: bool,
    refusal: Refusal,
    wait: Duration,
    misses: DefaultKeyedRateLimiter<Sender, StateInformationMiddleware>,
    /// Those who have used up their guesses, and when they get another.
    barred: Mutex<HashMap<Sender, Instant>>,
}

impl Guesses {
    fn new(enforced: bool, quota: Quota, refusal: Refusal) -> Self {
        let misses = RateLimiter::keyed(quota).with_middleware();
        Self {
            enforced,
            refusal,
            wait: quota.replenish_interval(),
            misses,
            barred: Mutex::default(),
        }
    }

    /// Asked before a guess is judged, or a guesser could still tell hits from misses.
    pub fn check_any_left(&self, from: IpAddr) -> Result<(), Refusal> {
        let is_barred =
            self.barred().get(&from.into()).is_some_and(|until| Instant::now() < *until);
        self.refusal.clone().when(is_barred)
    }

    pub fn count_miss(&self, from: IpAddr) {
        let left =
            self.misses.check_key(&from.into()).map_or(0, |state| state.remaining_burst_capacity());
        if self.enforced && left == 0 {
            self.barred().insert(from.into(), Instant::now() + self.wait);
        }
    }

    fn tidy(&self) {
        self.misses.retain_recent();
        self.misses.shrink_to_fit();
        self.barred().retain(|_, until| Instant::now() < *until);
    }

    fn barred(&self) -> MutexGuard<'_, HashMap<Sender, Instant>> {
        self.barred.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct SocketLimit(Option<[DefaultDirectRateLimiter; 2]>);

impl SocketLimit {
    pub fn count_message(&self) -> Result<(), Refusal> {
        TOO_MANY_MESSAGES
            .when(self.0.as_ref().is_some_and(|[messages, _]| messages.check().is_err()))
    }

    /// Counts a message that was past the rate, and says whether there have been too many.
    pub fn is_flooding(&self) -> bool {
        self.0.as_ref().is_some_and(|[_, refusals]| refusals.check().is_err())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sender_cannot_start_afresh_by_changing_the_form_or_the_end_of_an_address() {
        let sender = |address: &str| Sender::from(address.parse::<IpAddr>().unwrap());
        assert_eq!(sender("2001:db8::1"), sender("2001:db8::ffff:0:0:2"));
        assert_ne!(sender("2001:db8::1"), sender("2001:db8:0:1::1"));
        assert_eq!(sender("::ffff:192.0.2.1"), sender("192.0.2.1"));
        assert_ne!(sender("::ffff:192.0.2.1"), sender("::ffff:192.0.2.2"));
    }
}
