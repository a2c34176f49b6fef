use parlor_engine::{Seat, Viewer};
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use crate::scenarios::round::{Ballot, Read, Round};
use crate::scenarios::solo::PLAYER;
use crate::scenarios::tally::Judged;
use crate::scenarios::{Decider, Phase, Scenarios, Source, Stance};

/// The round in play.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "scenarios/")]
pub struct RoundView {
    /// Counted from 0.
    pub number: usize,
    pub source: Source,
    /// It may be empty, as may a case, a catch or an outcome.
    pub title: String,
    pub situation: String,
    pub options: Vec<String>,
    pub chair: Option<Seat>,
    /// The viewer's own part, unless they are watching.
    pub mine: Option<Mine>,
    /// From Reveal: everyone with a first choice, going round from the chair.
    pub revealed: Vec<Revealed>,
    pub surprise: Option<Judged>,
    pub mirror: Option<usize>,
    /// From Discuss, if it has one.
    pub twist: Option<String>,
    /// From Discuss: one for each option.
    pub arguments: Vec<Argument>,
    pub speakers: Vec<Speaker>,
    /// At Result.
    pub decision: Option<Decision>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "scenarios/")]
pub struct Mine {
    pub first: Option<usize>,
    pub runner_up: Option<usize>,
    pub reason: String,
    pub reads: Vec<Read>,
    pub stance: Option<Stance>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "scenarios/")]
pub struct Revealed {
    pub seat: Seat,
    pub first: usize,
    /// As it stood when Decide closed.
    pub runner_up: Option<usize>,
    pub reason: String,
    /// The reads made about them.
    pub read_as: Vec<Judged>,
    /// What their own reads won.
    pub points: i32,
    /// At Result.
    pub final_choice: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "scenarios/")]
pub struct Argument {
    pub case: String,
    pub catch: String,
}

/// Someone who is asked to speak.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[serde(tag = "on", rename_all = "snake_case")]
#[ts(export_to = "scenarios/")]
pub enum Speaker {
    /// For their first choice.
    Case { seat: Seat, option: usize },
    /// For their runner-up, because everyone agrees.
    RunnerUp { seat: Seat, option: Option<usize> },
    /// A character, against the player's choice.
    Catch { seat: Seat, option: usize },
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "scenarios/")]
pub struct Decision {
    pub option: usize,
    pub decided_by: Decider,
    pub outcome: String,
}

impl RoundView {
    pub(super) fn of(game: &Scenarios, round: &Round, viewer: Viewer) -> Self {
        let unshown = game.unshown();
        let (is_revealed, is_twisted) = (game.phase >= Phase::Reveal, game.phase >= Phase::Discuss);

        let is_shown = |seat| is_revealed && !unshown.contains(seat);
        let shown: Vec<&Ballot> = round
            .round_the_ring()
            .filter(|ballot| ballot.first.is_some() && is_shown(ballot.seat))
            .collect();
        let reads = round.judged().filter(|read| is_shown(read.reader) && is_shown(read.subject));
        let revealed = shown.iter().filter_map(|ballot| {
            Some(Revealed {
                seat: ballot.seat,
                first: ballot.first?,
                runner_up: ballot.runner_up,
                reason: ballot.reason.clone(),
                read_as: reads.clone().filter(|read| read.subject == ballot.seat).collect(),
                points: round
                    .judged()
                    .filter(|read| read.reader == ballot.seat)
                    .map(|read| read.points)
                    .sum(),
                final_choice: round.decision.and(ballot.final_choice()),
            })
        });
        let arguments = round
            .options()
            .map(|option| Argument { case: option.case.clone(), catch: option.catch.clone() });
        let scenario = &round.card.work;
        Self {
            number: round.number,
            source: round.card.source.shown(game.is_played_alone_by(viewer)),
            title: scenario.title.clone(),
            situation: scenario.situation.clone(),
            options: round.options().map(|option| option.text.clone()).collect(),
            chair: round
                .round_the_ring()
                .next()
                .map(|ballot| ballot.seat)
                .filter(|_| game.solo.is_none()),
            mine: viewer.seat().and_then(|seat| round.ballot(seat)).map(|ballot| Mine {
                first: ballot.first,
                runner_up: ballot.latest_runner_up(),
                reason: ballot.reason.clone(),
                reads: ballot
                    .reads
                    .iter()
                    .copied()
                    .filter(|read| !unshown.contains(read.subject))
                    .collect(),
                stance: ballot.stance,
            }),
            revealed: revealed.collect(),
            surprise: reads
                .clone()
                .find(|read| round.surprise == Some((read.reader, read.subject))),
            mirror: round.mirror.filter(|_| is_revealed),
            twist: scenario.twist.as_ref().filter(|_| is_twisted).map(|twist| twist.text.clone()),
            arguments: arguments.filter(|_| is_twisted).collect(),
            speakers: match game.solo {
                _ if !is_twisted => Vec::new(),
                Some(_) => advisers(round),
                None => speakers(&shown),
            },
            decision: round.decision.map(|(option, decided_by)| Decision {
                option,
                decided_by,
                outcome: round.option(option).outcome.clone(),
            }),
        }
    }
}

/// One for each option that was chosen, the least popular first. `ballots` begin at the chair.
fn speakers(ballots: &[&Ballot]) -> Vec<Speaker> {
    let backers = |first| ballots.iter().filter(move |ballot| ballot.first == first);
    let mut first_backers: Vec<&Ballot> = ballots.to_vec();
    first_backers.retain(|ballot| backers(ballot.first).next() == Some(ballot));
    first_backers.sort_by_key(|ballot| backers(ballot.first).count());
    match first_backers[..] {
        [chair] => vec![Speaker::RunnerUp { seat: chair.seat, option: chair.runner_up }],
        _ => first_backers.into_iter().filter_map(case).collect(),
    }
}

fn advisers(round: &Round) -> Vec<Speaker> {
    let mine = round.ballot(PLAYER).and_then(|ballot| ballot.first);
    let panel = round.ballots.iter().filter(|ballot| ballot.seat != PLAYER);
    let critic = panel.clone().find(|ballot| ballot.first != mine).or(panel.clone().next());
    let catch =
        critic.zip(mine).map(|(critic, option)| Speaker::Catch { seat: critic.seat, option });
    panel.filter_map(case).chain(catch).collect()
}

fn case(ballot: &Ballot) -> Option<Speaker> {
    Some(Speaker::Case { seat: ballot.seat, option: ballot.first? })
}
