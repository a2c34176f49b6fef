//! Which scenarios a Quick Round gets, and in what order.

use parlor_engine::Rng;
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::fit::{Distance, Fit};
use super::format::{Scenario, Words};
use super::{Preferences, Settings, Source, Sourced};

/// How many of the scenarios before it one is compared with.
const RECALLED: usize = 4;
const SAME_TOPIC: usize = 2;
const SAME_VALUE: usize = 1;
const THIRD_OF_A_TONE: usize = 10;

/// A scenario that is to be played.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Dealt {
    pub scenario: Sourced<Scenario>,
    pub freshness: Freshness,
}

/// What a host is told of a scenario before the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "scenarios/")]
pub enum Freshness {
    /// It is unplayed, and in the group's setting.
    Fresh,
    /// It is unplayed, and from another setting.
    OtherSetting,
    /// Some of the group have played it.
    Repeat,
}

/// The first is dealt first. Within one, what is dealt depends on the score, variety and chance.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Own {
        number: usize,
    },
    Unplayed(Distance),
    Played {
        at: u64,
    },
    /// Of another setting, for a group that keeps to its own.
    Unwanted {
        played_at: Option<u64>,
    },
}

struct Candidate<'a> {
    scenario: &'a Scenario,
    /// Unless it is the library's.
    source: Option<&'a Source>,
    fit: Fit,
    rank: Rank,
    is_pinned: bool,
}

pub fn deal<'a>(
    library: impl Iterator<Item = &'a Scenario>,
    settings: &Settings,
    spares: usize,
    preferences: &'a Preferences,
    rng: &mut Rng,
) -> Vec<Dealt> {
    let own = preferences.own.iter().map(|own| (&own.work, Some(&own.source)));
    let mut library: Vec<_> = library.map(|scenario| (scenario, None)).collect();
    // Before anything is left out, so that striking one out does not shuffle the others.
    rng.shuffle(&mut library);
    let candidates = own.chain(library).enumerate().filter_map(|(number, (scenario, source))| {
        let fit = preferences.fit_scenario(scenario)?;
        let rank = match fit.last_played {
            played_at if settings.keep_setting && !fit.is_in_setting() => {
                Rank::Unwanted { played_at }
            }
            Some(at) => Rank::Played { at },
            None if source.is_some() => Rank::Own { number },
            None => Rank::Unplayed(fit.distance),
        };
        let is_pinned = settings.pinned.contains(&scenario.id);
        Some(Candidate { scenario, source, fit, rank, is_pinned })
    });
    let mut left: Vec<_> =
        candidates.filter(|one| !settings.struck.contains(&one.scenario.id)).collect();

    let mut picked: Vec<Candidate> = Vec::new();
    while picked.len() < settings.rounds + spares {
        // A pinned one waits for its usual turn for as long as it can, so that pinning moves nothing else.
        let pins = left.iter().filter(|one| one.is_pinned).count();
        let needs_a_pin = pins > 0 && picked.len() + pins >= settings.rounds;
        let eligible = left.iter().enumerate().filter(|(_, one)| one.is_pinned || !needs_a_pin);
        let best = eligible.min_by_key(|(_, one)| {
            (one.rank, sameness(one.scenario, &picked) as isize - one.fit.score as isize)
        });
        let Some((index, _)) = best else { break };
        picked.push(left.remove(index));
    }
    picked.iter().map(|one| one.dealt(preferences)).collect()
}

/// How much a scenario is like those just before it, in topic, values and tone.
fn sameness(scenario: &Scenario, before: &[Candidate]) -> usize {
    let recent = || before.iter().rev().map(|one| one.scenario);
    let shared = recent().take(RECALLED).map(|other| {
        let topics = scenario.topics.iter().filter(|topic| other.topics.contains(topic));
        let values = scenario.options.iter().filter(|option| {
            option.value.is_some() && other.options.iter().any(|same| same.value == option.value)
        });
        SAME_TOPIC * topics.count() + SAME_VALUE * values.count()
    });
    let run = recent().take_while(|other| other.tone.is_some() && other.tone == scenario.tone);
    shared.sum::<usize>() + THIRD_OF_A_TONE * run.count().saturating_sub(1)
}

impl Candidate<'_> {
    fn dealt(&self, preferences: &Preferences) -> Dealt {
        let mut work = self.scenario.clone();
        if self.source.is_none() {
            work.fill(&preferences.words_for(&self.fit), &Words::default());
        }
        let source = self.source.cloned().unwrap_or_else(|| self.fit.source());
        let freshness = match self.fit.last_played {
            Some(_) => Freshness::Repeat,
            None if self.fit.is_in_setting() => Freshness::Fresh,
            None => Freshness::OtherSetting,
        };
        Dealt { scenario: Sourced { work, source }, freshness }
    }
}
