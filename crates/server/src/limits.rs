//! How often clients may ask for things.

use std::collections::HashMap;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use governor::middleware::StateInformationMiddleware;
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use parlor_engine::Refusal;

const fn count(n: u32) -> NonZeroU32 {
    NonZeroU32::new(n).expect("a limit is above zero")
}

const MESSAGES: Quota = Quota::per_second(count(20)).allow_burst(count(60));
const UNKNOWN_CODES: Quota = Quota::per_minute(count(30));
/// A profile and a table each for 300 people who share one office's address, with room to spare.
const CREATIONS: Quota = Quota::per_minute(count(900));

const TOO_MANY_MESSAGES: Refusal =
    Refusal::new("rate_limited", "That was too fast. The limit is 20 messages a second.");
const TOO_MANY_GUESSES: Refusal =
    Refusal::new("rate_limited", "Too many unknown codes. The limit is 30 a minute.");
const TOO_MANY_CREATIONS: Refusal =
    Refusal::new("rate_limited", "Too many new names and tables. The limit is 900 a minute.");

pub struct Limits {
    enforced: bool,
    unknown_codes: DefaultKeyedRateLimiter<IpAddr, StateInformationMiddleware>,
    /// Addresses that have used up their guesses, and when they get another.
    guessing: Mutex<HashMap<IpAddr, Instant>>,
    creations: DefaultKeyedRateLimiter<IpAddr>,
}

impl Limits {
    pub fn new(enforced: bool) -> Self {
        Self {
            enforced,
            unknown_codes: RateLimiter::keyed(UNKNOWN_CODES).with_middleware(),
            guessing: Mutex::default(),
            creations: RateLimiter::keyed(CREATIONS),
        }
    }

    /// Asked before a code is looked up, or a guesser could still tell hits from misses.
    pub fn check_guesses_left(&self, from: IpAddr) -> Result<(), Refusal> {
        TOO_MANY_GUESSES
            .when(self.guessing().get(&from).is_some_and(|until| Instant::now() < *until))
    }

    pub fn count_unknown_code(&self, from: IpAddr) {
        let left =
            self.unknown_codes.check_key(&from).map_or(0, |state| state.remaining_burst_capacity());
        if self.enforced && left == 0 {
            self.guessing().insert(from, Instant::now() + UNKNOWN_CODES.replenish_interval());
        }
    }

    pub fn count_creation(&self, from: IpAddr) -> Result<(), Refusal> {
        TOO_MANY_CREATIONS.when(self.enforced && self.creations.check_key(&from).is_err())
    }

    pub fn for_socket(&self) -> SocketLimit {
        SocketLimit(self.enforced.then(|| RateLimiter::direct(MESSAGES)))
    }

    /// Forgets addresses that have gone quiet.
    pub fn tidy(&self) {
        self.unknown_codes.retain_recent();
        self.creations.retain_recent();
        self.guessing().retain(|_, until| Instant::now() < *until);
    }

    fn guessing(&self) -> MutexGuard<'_, HashMap<IpAddr, Instant>> {
        self.guessing.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct SocketLimit(Option<DefaultDirectRateLimiter>);

impl SocketLimit {
    pub fn count_message(&self) -> Result<(), Refusal> {
        TOO_MANY_MESSAGES.when(self.0.as_ref().is_some_and(|limiter| limiter.check().is_err()))
    }
}
