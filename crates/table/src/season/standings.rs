//! Working standings out from a table's results. The table need not be in memory.

use std::time::Duration;

use parlor_engine::Refusal;
use parlor_protocol::name::tell_apart;
use parlor_protocol::{
    GameCount, HeadToHead, PastSeason, Period, Standing, Standings, StandingsQuery,
};
use parlor_store::{MatchResult, Regular, Scorebook, SeatKey, TableRecord, Timestamp};

use super::tally::{Counted, Tally, count};
use crate::people::roster;
use crate::services::{Services, storage};

const EVENINGS_CHARTED: usize = 52;
const SEASONS_LISTED: usize = 100;

const NO_SUCH_SEASON: Refusal =
    Refusal::new("not_found.season", "This table has had no such season.");

/// A table's standings as they are now.
pub async fn read(
    services: &Services,
    record: TableRecord,
    query: StandingsQuery,
) -> Result<Standings, Refusal> {
    query.game.as_deref().map(|game| services.catalog.newest(game)).transpose()?;
    NO_SUCH_SEASON
        .unless(query.season.is_none_or(|season| (1..=record.season.number).contains(&season)))?;
    let book = services.long_reads.read(services.store.results().scorebook(record.id)).await?;
    let evening = services.config.timings.evening;
    storage::apart(move || Ok(work_out(&record, &book, &query, evening, Timestamp::now()))).await
}

/// One person's part in one match, as it counts.
pub struct Row<'a> {
    /// What the table calls them.
    pub name: String,
    /// The match.
    pub result: &'a MatchResult,
    /// Unless nobody finished ahead of anybody.
    pub place: Option<u8>,
    /// Whether it counts as a win.
    pub won: bool,
    /// Whether they left before the end.
    pub left: bool,
}

/// Every person's part in every match, oldest first.
pub fn rows<'a>(record: &TableRecord, book: &'a Scorebook) -> Vec<Row<'a>> {
    let people = People::of(record, book);
    let mut rows = Vec::new();
    for result in &book.results {
        for (placing, Counted { won, place }) in count(result) {
            let person = people.numbers.iter().find(|(key, _)| Some(*key) == placing.key);
            let name = person.map(|&(_, person)| people.names[person].clone());
            rows.extend(name.map(|name| Row { name, result, place, won, left: placing.left }));
        }
    }
    rows
}

/// Everyone who has a line, numbered from 0. Regulars come first, so they have the names that the table shows.
struct People {
    keys: Vec<SeatKey>,
    names: Vec<String>,
    numbers: Vec<(SeatKey, usize)>,
    regulars: usize,
}

impl People {
    fn of(record: &TableRecord, book: &Scorebook) -> Self {
        let is_person = |one: &&Regular| !one.profile.is_program;
        let mut people: Vec<&Regular> = record.regulars.iter().filter(is_person).collect();
        let (mut numbers, regulars) = (Vec::new(), people.len());
        for one in book.people.iter().filter(is_person) {
            let known = people.iter().position(|other| other.profile.id == one.profile.id);
            numbers.push((one.key, known.unwrap_or(people.len())));
            people.extend(known.is_none().then_some(one));
        }
        let shown = roster::names(record);
        let name = |one: &&Regular| shown.get(&one.key).unwrap_or(&one.profile.name).clone();
        let names: Vec<_> = people.iter().map(name).collect();
        Self {
            keys: people.iter().map(|one| one.key).collect(),
            names: tell_apart(names.iter().map(String::as_str)),
            numbers,
            regulars,
        }
    }

    fn tally(&self) -> Tally<'_> {
        Tally::new(&self.numbers, self.keys.len())
    }
}

fn work_out(
    record: &TableRecord,
    book: &Scorebook,
    query: &StandingsQuery,
    evening: Duration,
    now: Timestamp,
) -> Standings {
    let people = People::of(record, book);
    let season = query.season.unwrap_or(record.season.number);
    let follows =
        |one: &MatchResult, next: &MatchResult| next.finished_at < one.finished_at.plus(evening);
    let period = match query.period {
        Period::Tonight => {
            let latest = book.results.chunk_by(follows).next_back();
            latest.filter(|all| now < all[all.len() - 1].finished_at.plus(evening))
        }
        Period::Season => seasons(book).find(|results| results[0].season == season),
        Period::AllTime => Some(&book.results[..]),
    };
    let period = period.unwrap_or_default();
    let is_wanted =
        |result: &&MatchResult| query.game.as_ref().is_none_or(|game| *game == result.game);
    let wanted: Vec<_> = period.iter().filter(is_wanted).collect();

    let evenings: Vec<_> = wanted.chunk_by(|one, next| follows(one, next)).collect();
    let uncharted = evenings.len().saturating_sub(EVENINGS_CHARTED);
    let (mut tally, mut chart) = (people.tally(), vec![Vec::new(); people.keys.len()]);
    for (number, results) in evenings.iter().enumerate() {
        results.iter().for_each(|result| tally.add(result));
        if number >= uncharted {
            chart.iter_mut().zip(&tally.lines).for_each(|(wins, line)| wins.push(line.wins));
        }
    }
    Standings {
        period: query.period,
        season,
        matches: wanted.len() as u32,
        people: standings(&people, &tally, chart),
        games: games(period),
        evenings: evenings[uncharted..]
            .iter()
            .map(|all| all[all.len() - 1].finished_at.0)
            .collect(),
        past_seasons: seasons(book)
            .rev()
            .filter(|results| results[0].season < record.season.number)
            .take(SEASONS_LISTED)
            .map(|results| past_season(&people, results))
            .collect(),
    }
}

fn seasons(book: &Scorebook) -> impl DoubleEndedIterator<Item = &[MatchResult]> {
    book.results.chunk_by(|one, next| one.season == next.season)
}

fn standings(people: &People, tally: &Tally, chart: Vec<Vec<u32>>) -> Vec<Standing> {
    let head_to_head = |person| {
        let against = |(other, &key)| {
            let (ahead, behind) =
                (tally.times_ahead(person, other), tally.times_ahead(other, person));
            (other != person && ahead + behind > 0).then_some(HeadToHead { key, ahead, behind })
        };
        people.keys.iter().enumerate().filter_map(against).collect()
    };
    let lines = tally.lines.iter().zip(chart).enumerate();
    let mut standings: Vec<_> = lines
        .filter(|(person, (line, _))| *person < people.regulars || line.played > 0)
        .map(|(person, (line, wins_by_evening))| Standing {
            key: people.keys[person],
            name: people.names[person].clone(),
            rank: tally.rank(person),
            played: line.played,
            wins: line.wins,
            average_place: line.average_place(),
            streak: line.streak,
            best_streak: line.best_streak,
            head_to_head: head_to_head(person),
            wins_by_evening,
            left: person >= people.regulars,
        })
        .collect();
    standings.sort_by_key(|standing| standing.rank);
    standings
}

fn games(results: &[MatchResult]) -> Vec<GameCount> {
    let mut games: Vec<GameCount> = Vec::new();
    for result in results {
        match games.iter_mut().find(|counted| counted.game == result.game) {
            Some(counted) => counted.matches += 1,
            None => games.push(GameCount { game: result.game.clone(), matches: 1 }),
        }
    }
    games
}

fn past_season(people: &People, results: &[MatchResult]) -> PastSeason {
    let mut tally = people.tally();
    results.iter().for_each(|result| tally.add(result));
    let best = tally.lines.iter().min_by(|one, other| one.compare(other));
    let champions =
        tally.lines.iter().zip(&people.names).filter(|(line, _)| {
            line.wins > 0 && best.is_some_and(|best| line.compare(best).is_eq())
        });
    PastSeason {
        season: results[0].season,
        ended_at: results[results.len() - 1].finished_at.0,
        champions: champions.map(|(_, name)| name.clone()).collect(),
    }
}
