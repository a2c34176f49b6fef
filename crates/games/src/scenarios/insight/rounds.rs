//! A finished round, cut down to what a team's figures need. It holds nobody's words.

use arrayvec::ArrayVec;
use parlor_engine::Seat;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::scenarios::format::Value;
use crate::scenarios::record::{Dilemma, Said};
use crate::scenarios::round::MAX_READS;
use crate::scenarios::{Confidence, Mode, Stance};

const MAX_OPTIONS: usize = 4;

/// Names a member within one team.
pub type MemberKey = u32;
/// Names a finished round.
pub type RoundId = i64;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TeamRound {
    pub id: RoundId,
    /// In seconds since the Unix epoch.
    pub played_at: i64,
    pub mode: Mode,
    /// One for each option, in the order shown.
    pub values: ArrayVec<Option<Value>, MAX_OPTIONS>,
    /// Those who are to be counted.
    pub voices: Vec<Voice>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Voice {
    pub member: MemberKey,
    pub seat: Seat,
    pub first: u8,
    pub final_choice: u8,
    pub stance: Option<Stance>,
    /// The subject of each, and the option that was expected of them.
    pub reads: ArrayVec<(Seat, u8, Confidence), MAX_READS>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "scenarios/")]
pub struct RoundDetail {
    pub played_at: i64,
    pub title: String,
    /// Empty if its author has erased it.
    pub situation: String,
    pub options: Vec<String>,
    /// Each member's first and final choice.
    pub choices: Vec<(MemberKey, u8, u8)>,
}

/// A read between two members who are counted.
pub(super) struct Reading<'a> {
    pub round: &'a TeamRound,
    pub reader: &'a Voice,
    pub subject: &'a Voice,
    pub option: u8,
    pub confidence: Confidence,
}

impl Voice {
    pub fn new(member: MemberKey, seat: Seat, said: &Said) -> Self {
        let reads = said.reads.iter().take(MAX_READS);
        Self {
            member,
            seat,
            first: said.first as u8,
            final_choice: said.final_choice as u8,
            stance: said.stance,
            reads: reads
                .map(|read| (read.subject, read.guess.option as u8, read.guess.confidence))
                .collect(),
        }
    }
}

impl TeamRound {
    pub fn new(id: RoundId, played_at: i64, dilemma: &Dilemma, voices: Vec<Voice>) -> Self {
        let values = dilemma.options.iter().take(MAX_OPTIONS).map(|(_, value)| *value).collect();
        Self { id, played_at, mode: dilemma.mode, values, voices }
    }

    /// With the words of its dilemma.
    pub fn detail(&self, Dilemma { title, situation, options, .. }: Dilemma) -> RoundDetail {
        let choices =
            self.voices.iter().map(|voice| (voice.member, voice.first, voice.final_choice));
        RoundDetail {
            played_at: self.played_at,
            title,
            situation,
            options: options.into_iter().map(|(text, _)| text).collect(),
            choices: choices.collect(),
        }
    }

    /// The share of pairs of members who made the same `choice`.
    pub(super) fn alignment(&self, choice: impl Fn(&Voice) -> u8) -> f64 {
        let pairs = |people: usize| people * people.saturating_sub(1) / 2;
        let alike: usize = self.backers(choice).into_iter().map(pairs).sum();
        alike as f64 / pairs(self.voices.len()) as f64
    }

    pub(super) fn changes_towards_the_many(&self) -> impl Iterator<Item = bool> {
        let backers = self.backers(|voice| voice.first);
        let changes = self.voices.iter().filter(|voice| voice.stance == Some(Stance::Change));
        changes.map(move |voice| {
            backers[usize::from(voice.final_choice)] > backers[usize::from(voice.first)]
        })
    }

    pub(super) fn readings(&self) -> impl Iterator<Item = Reading<'_>> + Clone {
        self.voices.iter().flat_map(move |reader| {
            reader.reads.iter().filter_map(move |&(seat, option, confidence)| {
                let subject = self.voices.iter().find(|voice| voice.seat == seat)?;
                Some(Reading { round: self, reader, subject, option, confidence })
            })
        })
    }

    fn backers(&self, choice: impl Fn(&Voice) -> u8) -> [usize; MAX_OPTIONS] {
        let mut backers = [0; MAX_OPTIONS];
        self.voices.iter().for_each(|voice| backers[usize::from(choice(voice))] += 1);
        backers
    }
}

impl Reading<'_> {
    pub fn is_hit(&self) -> bool {
        self.option == self.subject.first
    }

    pub fn is_between_allies(&self) -> bool {
        self.reader.first == self.subject.first
    }

    pub fn expects_agreement(&self) -> bool {
        self.option == self.reader.first
    }
}
