//! A finished round, as it is stored apart from its match.

use parlor_engine::{Quotation, Report, SeatSet};
use serde::{Deserialize, Serialize};

use super::format::Value;
use super::round::Round;
use super::tally::Judged;
use super::{Habit, Mode, Source, Stance};

/// What belongs to nobody in particular. Options are in the order shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Dilemma {
    pub mode: Mode,
    pub title: String,
    pub situation: String,
    pub options: Vec<(String, Option<Value>)>,
    pub group_choice: usize,
}

/// What one person said.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Said {
    pub first: usize,
    pub runner_up: Option<usize>,
    pub reason: String,
    /// Void reads are left out.
    pub reads: Vec<Judged>,
    /// Nothing, if they did not answer.
    pub stance: Option<Stance>,
    pub final_choice: usize,
    /// What the Mirror guessed, if it did.
    pub mirror: Option<usize>,
}

impl Dilemma {
    /// What the Mirror learns from someone's part in it.
    pub fn habit(&self, said: &Said) -> Option<Habit> {
        Habit::of(self.options.iter().map(|(_, value)| *value), said.first)
    }

    fn erased(&self) -> Self {
        let options = self.options.iter().map(|(_, value)| (String::new(), *value)).collect();
        Self { title: String::new(), situation: String::new(), options, ..*self }
    }
}

pub(super) fn report(
    mode: Mode,
    round: &Round,
    group_choice: usize,
    people: SeatSet,
    seen: Vec<String>,
) -> Report {
    let dilemma = Dilemma {
        mode,
        title: round.card.work.title.clone(),
        situation: round.card.work.situation.clone(),
        options: round.options().map(|option| (option.text.clone(), option.value)).collect(),
        group_choice,
    };
    let personal = people.iter().filter_map(|seat| {
        let ballot = round.ballot(seat)?;
        let said = Said {
            first: ballot.first?,
            runner_up: ballot.runner_up,
            reason: ballot.reason.clone(),
            reads: round.judged().filter(|read| read.reader == seat).collect(),
            stance: ballot.stance,
            final_choice: ballot.final_choice()?,
            mirror: round.mirror,
        };
        Some((seat, serde_json::json!(said)))
    });
    let quotation = matches!(round.card.source, Source::Own { .. }).then(|| Quotation {
        content: round.card.work.id.clone(),
        without: serde_json::json!(dilemma.erased()),
    });
    Report { seen, shared: serde_json::json!(dilemma), quotation, personal: personal.collect() }
}
