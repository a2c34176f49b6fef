//! Telling a pattern from luck.

use super::Figure;

/// How often a list of findings may hold one that is only luck.
const FALSE_ALARMS: f64 = 0.05;

/// Tries at something that a random pick of an option would sometimes achieve.
#[derive(Clone, Copy, Default)]
pub struct Trials {
    pub count: usize,
    pub successes: usize,
    by_chance: f64,
}

impl Trials {
    pub fn add(&mut self, succeeded: bool, options: usize) {
        self.count += 1;
        self.successes += usize::from(succeeded);
        self.by_chance += 1.0 / options as f64;
    }

    pub fn figure(&self, minimum: usize) -> Figure {
        self.share_of(self.successes as f64, minimum)
    }

    /// The figure that picking at random would give.
    pub fn chance(&self, minimum: usize) -> Figure {
        self.share_of(self.by_chance, minimum)
    }

    fn share_of(&self, part: f64, minimum: usize) -> Figure {
        let count = self.count;
        Figure { share: (count >= minimum.max(1)).then(|| part / count as f64), count }
    }

    /// The logarithm of the chance that random picks succeed this often or more. It is a binomial
    /// tail at the mean chance, which errs on the side of luck where the chances differ.
    fn log_of_luck(&self) -> f64 {
        let (count, successes) = (self.count as f64, self.successes as f64);
        if successes <= self.by_chance {
            return 0.0;
        }
        let chance = self.by_chance / count;
        let ratio = |k: usize| (count - k as f64) / (k as f64 + 1.0) * chance / (1.0 - chance);
        let exactly =
            count * (1.0 - chance).ln() + (0..self.successes).map(|k| ratio(k).ln()).sum::<f64>();
        let more = (self.successes..self.count).scan(1.0, |term, k| {
            *term *= ratio(k);
            (*term > f64::EPSILON).then_some(*term)
        });
        exactly + more.sum::<f64>().ln_1p()
    }
}

/// Those that luck would hardly explain, the plainest first. The more that are looked at, the higher
/// the bar (Bonferroni's correction).
pub fn standing_out<'a, T>(all: impl Iterator<Item = (T, &'a Trials)>) -> Vec<T> {
    let mut found: Vec<_> = all.map(|(item, trials)| (item, trials.log_of_luck())).collect();
    let bar = (FALSE_ALARMS / found.len() as f64).ln();
    found.retain(|(_, luck)| *luck < bar);
    found.sort_by(|(_, one), (_, other)| one.total_cmp(other));
    found.into_iter().map(|(item, _)| item).collect()
}
