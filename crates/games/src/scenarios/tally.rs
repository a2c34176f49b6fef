//! Judging reads, and finding the group's choice.

use parlor_engine::{Rng, Seat, SeatSet};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Confidence;
use super::round::{Ballot, Guess, Round};

/// How a read turned out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "scenarios/")]
pub enum Verdict {
    /// It named the first choice.
    Hit,
    /// It named the original runner-up.
    Close,
    /// It named neither.
    Miss,
}

/// The rule that settled the group's choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "scenarios/")]
pub enum Decider {
    /// It had the most final choices.
    Most,
    /// Of those tied, it was the most players' other option.
    OtherOptions,
    /// Of those still tied, it came first going round from the chair.
    Chair,
    /// The one player chose it.
    Solo,
}

/// A read that is not void.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[ts(export_to = "scenarios/")]
#[allow(missing_docs)]
pub struct Judged {
    pub reader: Seat,
    pub subject: Seat,
    #[serde(flatten)]
    pub guess: Guess,
    pub verdict: Verdict,
    pub points: i32,
}

fn points(confidence: Confidence, verdict: Verdict) -> i32 {
    let (hit, close, miss) = match confidence {
        Confidence::Hunch => (2, 1, 0),
        Confidence::Likely => (3, 0, -1),
        Confidence::Sure => (4, -3, -4),
    };
    match verdict {
        Verdict::Hit => hit,
        Verdict::Close => close,
        Verdict::Miss => miss,
    }
}

impl Round {
    /// Every read that was made, between two people who both have a first choice.
    pub fn judged(&self) -> impl Iterator<Item = Judged> + Clone {
        let readers = self.ballots.iter().filter(|ballot| ballot.first.is_some());
        readers.flat_map(move |reader| {
            reader.reads.iter().filter_map(move |read| {
                let (guess, subject) = (read.guess?, self.ballot(read.subject)?);
                let verdict = if guess.option == subject.first? {
                    Verdict::Hit
                } else if Some(guess.option) == subject.runner_up {
                    Verdict::Close
                } else {
                    Verdict::Miss
                };
                let points = points(guess.confidence, verdict);
                Some(Judged { reader: reader.seat, subject: subject.seat, guess, verdict, points })
            })
        })
    }

    pub fn find_surprise(&self, rng: &mut Rng) -> Option<(Seat, Seat)> {
        let wrong = self.judged().filter(|read| read.verdict != Verdict::Hit);
        let boldest = wrong.clone().map(|read| read.guess.confidence).max()?;
        let bold = wrong.filter(|read| read.guess.confidence == boldest.max(Confidence::Likely));
        rng.pick(bold).map(|read| (read.reader, read.subject))
    }

    /// What `voters` choose as a group. At least one of them has a first choice.
    pub fn group_choice(&self, voters: SeatSet) -> (usize, Decider) {
        let ballots = self.round_the_ring().filter(|ballot| voters.contains(ballot.seat));
        let mut tied: Vec<usize> = (0..self.order.len()).collect();
        let rules: [(_, fn(&Ballot) -> _); 2] =
            [(Decider::Most, Ballot::final_choice), (Decider::OtherOptions, Ballot::other_option)];
        for (rule, held) in rules {
            let support =
                |option| ballots.clone().filter(|ballot| held(ballot) == Some(option)).count();
            let most = tied.iter().copied().map(support).max();
            tied.retain(|&option| Some(support(option)) == most);
            if let [winner] = tied[..] {
                return (winner, rule);
            }
        }
        let first = ballots.filter_map(Ballot::final_choice).find(|option| tied.contains(option));
        (first.expect("a tied option is someone's final choice"), Decider::Chair)
    }
}
