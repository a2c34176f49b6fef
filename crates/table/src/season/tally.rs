//! How a result counts. `docs/seasons.md` and the standings page explain this, and must agree with it.

use std::cmp::Ordering;

use parlor_engine::MAX_SEATS;
use parlor_store::{MatchResult, Placing, SeatKey};

/// What has been counted for one person.
#[derive(Clone, Default)]
pub struct Line {
    pub played: u32,
    pub wins: u32,
    pub streak: u32,
    pub best_streak: u32,
    /// How many matches had places, and the sum of theirs.
    placed: u32,
    places: u32,
}

impl Line {
    pub fn average_place(&self) -> Option<f64> {
        (self.placed > 0).then(|| f64::from(self.places) / f64::from(self.placed))
    }

    /// The better comes first: by wins, then by average place, and anyone who has played before the rest.
    pub fn compare(&self, other: &Self) -> Ordering {
        let average = |line: &Self| line.average_place().unwrap_or(f64::INFINITY);
        (other.wins.cmp(&self.wins))
            .then(average(self).total_cmp(&average(other)))
            .then((self.played == 0).cmp(&(other.played == 0)))
    }
}

/// A seat's result, as it counts.
#[derive(Clone, Copy)]
pub struct Counted {
    pub won: bool,
    /// Unless nobody finished ahead of anybody, as in a cooperative game.
    pub place: Option<u8>,
}

/// Someone who left early has not won, and comes last.
pub fn count(result: &MatchResult) -> impl Iterator<Item = (&Placing, Counted)> {
    let (placings, last) = (&result.placings, result.placings.len() as u8);
    let has_places = placings.iter().any(|placing| placing.place != placings[0].place);
    placings.iter().map(move |placing| {
        let place = has_places.then_some(if placing.left { last } else { placing.place });
        (placing, Counted { won: placing.won && !placing.left, place })
    })
}

/// Some results, added up for people who are numbered from 0.
pub struct Tally<'a> {
    /// Sorted by key. One person may have had two.
    numbers: &'a [(SeatKey, usize)],
    pub lines: Vec<Line>,
    /// How often each person has finished ahead of each other. A row is made when it is first needed.
    ahead: Vec<Vec<u32>>,
}

impl<'a> Tally<'a> {
    pub fn new(numbers: &'a [(SeatKey, usize)], people: usize) -> Self {
        Self { numbers, lines: vec![Line::default(); people], ahead: vec![Vec::new(); people] }
    }

    pub fn add(&mut self, result: &MatchResult) {
        let mut players = Vec::with_capacity(MAX_SEATS);
        for (placing, counted) in count(result) {
            // Bots and erased profiles take up places, and have no line.
            let Some(person) = placing.key.and_then(|key| self.number_of(key)) else { continue };
            let line = &mut self.lines[person];
            line.played += 1;
            line.wins += u32::from(counted.won);
            // A result with one seat is a win from before results were kept, whose place in the order is unknown.
            if result.placings.len() > 1 {
                line.streak = if counted.won { line.streak + 1 } else { 0 };
            }
            line.best_streak = line.best_streak.max(line.streak);
            if let Some(place) = counted.place {
                (line.placed, line.places) = (line.placed + 1, line.places + u32::from(place));
                players.push((person, place, placing.partnership));
            }
        }
        for &(person, place, partnership) in &players {
            let ahead = &mut self.ahead[person];
            ahead.resize(self.lines.len(), 0);
            for &(other, other_place, other_partnership) in &players {
                let are_partners = partnership.is_some() && partnership == other_partnership;
                ahead[other] += u32::from(place < other_place && !are_partners);
            }
        }
    }

    pub fn times_ahead(&self, person: usize, other: usize) -> u32 {
        self.ahead[person].get(other).copied().unwrap_or(0)
    }

    fn number_of(&self, key: SeatKey) -> Option<usize> {
        let found = self.numbers.binary_search_by_key(&key, |(key, _)| *key);
        found.ok().map(|index| self.numbers[index].1)
    }

    /// From 1. Equals share one.
    pub fn rank(&self, person: usize) -> u32 {
        let better = self.lines.iter().filter(|line| line.compare(&self.lines[person]).is_lt());
        better.count() as u32 + 1
    }
}
