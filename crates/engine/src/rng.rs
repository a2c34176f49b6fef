use std::fmt;

use rand_chacha::ChaCha12Rng;
use rand_chacha::rand_core::{Rng as _, SeedableRng};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// The 256 bits from which all of a match's randomness flows. In JSON it is hexadecimal.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(#[serde(with = "hex")] pub [u8; 32]);

impl Seed {
    /// Seed number `index` of a repeatable `series`, for tests and simulations.
    pub fn numbered(series: u64, index: u64) -> Self {
        let mut bytes = [0; 32];
        bytes[..8].copy_from_slice(&series.to_le_bytes());
        bytes[8..16].copy_from_slice(&index.to_le_bytes());
        Self(bytes)
    }

    /// The SHA-256 of its 32 bytes, in hexadecimal. That fixes the seed and gives nothing of it away.
    pub fn commitment(&self) -> String {
        hex::encode(Sha256::digest(self.0))
    }
}

/// A seed gives away every hidden card, so it stays out of logs.
impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(..)")
    }
}

/// Seeded randomness.
///
/// The sampling is written here, on top of ChaCha's raw output, because a library may change its
/// own between versions and stored matches must replay for good.
///
/// ```
/// use parlor_engine::{Rng, Seed};
///
/// let mut cards = [1, 2, 3, 4, 5];
/// let mut again = cards;
/// Rng::new(Seed::numbered(0, 7)).shuffle(&mut cards);
/// Rng::new(Seed::numbered(0, 7)).shuffle(&mut again);
/// assert_eq!(cards, again);
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Rng(ChaCha12Rng);

impl Rng {
    /// The stream that a match's rules draw from.
    pub fn new(seed: Seed) -> Self {
        Self::stream(seed, 0)
    }

    /// One of many independent streams from the same seed.
    pub fn stream(seed: Seed, stream: u64) -> Self {
        let mut chacha = ChaCha12Rng::from_seed(seed.0);
        chacha.set_stream(stream);
        Self(chacha)
    }

    /// A new generator, seeded from this one.
    #[must_use]
    pub fn fork(&mut self) -> Self {
        let mut seed = Seed([0; 32]);
        self.0.fill_bytes(&mut seed.0);
        Self::new(seed)
    }

    /// A uniform number in `0..bound`, by Lemire's multiply-and-reject method.
    ///
    /// # Panics
    /// If `bound` is zero or needs more than 32 bits.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = u32::try_from(bound).expect("the bound fits in 32 bits");
        assert!(bound > 0, "no number is below zero");
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let fraction = product as u32;
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }

    /// A uniformly chosen item, or `None` if there are none.
    pub fn pick<I: Iterator + Clone>(&mut self, mut items: I) -> Option<I::Item> {
        match items.clone().count() {
            0 => None,
            count => items.nth(self.below(count)),
        }
    }

    /// A uniform Fisher–Yates shuffle.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

impl fmt::Debug for Rng {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Rng(..)")
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    /// Stored matches depend on these values. They must never change.
    #[test]
    fn sampling_is_pinned() {
        let mut rng = Rng::new(Seed::numbered(1, 2));
        assert_eq!([6, 108, 3_000_000_000].map(|bound| rng.below(bound)), [0, 21, 1_372_733_606]);
        let mut cards = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
        rng.shuffle(&mut cards);
        assert_eq!(cards, [3, 6, 4, 1, 7, 8, 5, 9, 2, 0]);
    }

    #[test]
    fn every_order_is_about_equally_likely() {
        let mut rng = Rng::new(Seed::numbered(0, 0));
        let mut seen = HashMap::new();
        for _ in 0..24_000 {
            let mut cards = [1, 2, 3, 4];
            rng.shuffle(&mut cards);
            *seen.entry(cards).or_insert(0) += 1;
        }
        assert_eq!(seen.len(), 24);
        assert!(seen.values().all(|count| (880..1120).contains(count)), "{seen:?}");
    }
}
