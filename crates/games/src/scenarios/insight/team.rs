use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::chance::{Trials, standing_out};
use super::rounds::Reading;
use super::{
    Calibration, Figure, Leaning, MIN_DECISIONS, MemberKey, Offers, RoundId, TeamRound, Voice,
    calibration, change_rate,
};
use crate::scenarios::format::Value;

const MIN_READS_A_PAIR: usize = 5;
const MIN_READS: usize = 20;
const MIN_ROUNDS: usize = 5;
const MAX_BLIND_SPOTS: usize = 5;
const ROUNDS_A_BLIND_SPOT: usize = 5;
const BLOCK: usize = 10;
const MIN_BLOCKS: usize = 2;
/// More would not fit a phone, so blocks grow by tens.
const MAX_BLOCKS: usize = 30;
const WORTH_A_CONVERSATION: usize = 3;

/// A team's page, as one member sees it.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "scenarios/")]
pub struct TeamInsight {
    pub rounds: usize,
    pub pairs: Vec<Pair>,
    pub sync: Figure,
    pub chance: Figure,
    /// Whether Sync is further above that than luck would take it.
    pub beats_chance: bool,
    /// What Sync would be if everyone assumed that others choose as they do.
    pub projection: Figure,
    pub first_alignment: Figure,
    pub final_alignment: Figure,
    pub changes: Figure,
    /// The share of changes that moved to an option with more first choices.
    pub towards_the_many: Figure,
    /// The plainest first.
    pub blind_spots: Vec<BlindSpot>,
    pub values: Vec<Leaning>,
    /// The value that is chosen furthest beyond chance, if any is.
    pub favourite_value: Option<Value>,
    /// The viewer's own.
    pub calibration: Vec<Calibration>,
    /// Oldest first. Empty until there are two.
    pub over_time: Vec<Block>,
    /// How many rounds each of those has.
    pub block_rounds: usize,
    pub worth_a_conversation: Vec<RoundId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "scenarios/")]
pub struct Pair {
    pub reader: MemberKey,
    pub subject: MemberKey,
    pub hits: Figure,
}

/// A reader who expects someone to agree with them when they do not, more often than luck explains.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "scenarios/")]
pub struct BlindSpot {
    pub reader: MemberKey,
    pub subject: MemberKey,
    /// Reads made when the two chose differently.
    pub disagreements: usize,
    /// How many of those expected agreement.
    pub expected: usize,
    /// The latest few.
    pub rounds: Vec<RoundId>,
}

/// Some rounds in a row.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "scenarios/")]
pub struct Block {
    pub sync: Figure,
    pub first_alignment: Figure,
    pub final_alignment: Figure,
    pub changes: Figure,
}

/// One member's reads of another.
#[derive(Default)]
struct PairTally {
    hits: Trials,
    expected_agreement: Trials,
}

impl TeamInsight {
    /// `rounds` are oldest first, and each has at least two voices.
    pub fn of(rounds: &[TeamRound], viewer: MemberKey) -> Self {
        let mut by_pair = BTreeMap::<_, PairTally>::new();
        let (mut hits, mut allies, mut own) = (Trials::default(), Trials::default(), Vec::new());
        for reading in readings(rounds) {
            let options = reading.round.values.len();
            let pair = by_pair.entry((reading.reader.member, reading.subject.member)).or_default();
            pair.hits.add(reading.is_hit(), options);
            if !reading.is_between_allies() {
                pair.expected_agreement.add(reading.expects_agreement(), options);
            }
            hits.add(reading.is_hit(), options);
            allies.add(reading.is_between_allies(), options);
            if reading.reader.member == viewer {
                own.push((reading.confidence, reading.is_hit()));
            }
        }
        let mut offers = Offers::default();
        for round in rounds {
            round.voices.iter().for_each(|voice| {
                offers.note(round.values.iter().copied(), voice.first.into());
            });
        }
        let pairs = by_pair.iter().map(|(&(reader, subject), tally)| Pair {
            reader,
            subject,
            hits: tally.hits.figure(MIN_READS_A_PAIR),
        });
        let changes = changes(rounds);
        let moves = rounds.iter().flat_map(TeamRound::changes_towards_the_many);
        let fewest_moves = if changes.count >= MIN_DECISIONS { 1 } else { usize::MAX };
        let block_rounds = BLOCK * rounds.len().div_ceil(BLOCK * MAX_BLOCKS).max(1);
        let blocks =
            rounds.chunks_exact(block_rounds).filter(|_| rounds.len() >= MIN_BLOCKS * BLOCK);
        Self {
            rounds: rounds.len(),
            pairs: pairs.collect(),
            sync: hits.figure(MIN_READS),
            chance: hits.chance(MIN_READS),
            beats_chance: !standing_out([((), &hits)].into_iter()).is_empty(),
            projection: allies.figure(MIN_READS),
            first_alignment: alignment(rounds, |voice| voice.first),
            final_alignment: alignment(rounds, |voice| voice.final_choice),
            changes,
            towards_the_many: Figure::rate(moves, fewest_moves),
            blind_spots: blind_spots(&by_pair, rounds),
            values: offers.leanings(),
            favourite_value: offers.favourite(),
            calibration: calibration(own.into_iter()),
            over_time: blocks.map(Block::of).collect(),
            block_rounds,
            worth_a_conversation: least_aligned(rounds),
        }
    }

    /// The rounds that it points to.
    pub fn linked_rounds(&self) -> BTreeSet<RoundId> {
        let of_blind_spots = self.blind_spots.iter().flat_map(|spot| &spot.rounds);
        of_blind_spots.chain(&self.worth_a_conversation).copied().collect()
    }
}

impl Block {
    fn of(rounds: &[TeamRound]) -> Self {
        Self {
            sync: Figure::rate(readings(rounds).map(|reading| reading.is_hit()), MIN_READS),
            first_alignment: alignment(rounds, |voice| voice.first),
            final_alignment: alignment(rounds, |voice| voice.final_choice),
            changes: changes(rounds),
        }
    }
}

fn readings(rounds: &[TeamRound]) -> impl Iterator<Item = Reading<'_>> {
    rounds.iter().flat_map(TeamRound::readings)
}

fn alignment(rounds: &[TeamRound], choice: impl Fn(&Voice) -> u8) -> Figure {
    Figure::mean(rounds.iter().map(|round| round.alignment(&choice)), MIN_ROUNDS)
}

fn changes(rounds: &[TeamRound]) -> Figure {
    change_rate(rounds.iter().flat_map(|round| &round.voices).map(|voice| voice.stance))
}

fn blind_spots(
    by_pair: &BTreeMap<(MemberKey, MemberKey), PairTally>,
    rounds: &[TeamRound],
) -> Vec<BlindSpot> {
    let found =
        standing_out(by_pair.iter().map(|(pair, tally)| (*pair, &tally.expected_agreement)));
    let spot = |pair @ (reader, subject)| {
        let latest = rounds.iter().rev().flat_map(TeamRound::readings).filter(|reading| {
            (reading.reader.member, reading.subject.member) == pair
                && reading.expects_agreement()
                && !reading.is_between_allies()
        });
        let Trials { count, successes, .. } = by_pair[&pair].expected_agreement;
        BlindSpot {
            reader,
            subject,
            disagreements: count,
            expected: successes,
            rounds: latest.take(ROUNDS_A_BLIND_SPOT).map(|reading| reading.round.id).collect(),
        }
    };
    found.into_iter().take(MAX_BLIND_SPOTS).map(spot).collect()
}

fn least_aligned(rounds: &[TeamRound]) -> Vec<RoundId> {
    let aligned =
        rounds.iter().map(|round| (round.alignment(|voice| voice.final_choice), round.id));
    let divided = aligned.filter(|(share, _)| *share < 1.0 && rounds.len() >= WORTH_A_CONVERSATION);
    // Shares are never negative, so their bits sort as they do.
    let mut order: Vec<_> = divided.map(|(share, id)| (share.to_bits(), Reverse(id))).collect();
    order.sort_unstable();
    order.into_iter().take(WORTH_A_CONVERSATION).map(|(_, Reverse(id))| id).collect()
}
