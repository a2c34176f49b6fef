use parlor_engine::{Lineup, Partnership, Rng, Seat, Seating, Seed};
use serde::Deserialize;
use serde_json::Value;

use crate::{expect, read};

const SEEDS: u64 = 200;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    teams: Vec<usize>,
    expect: Neighbours,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Neighbours {
    line: Option<usize>,
    table: Option<usize>,
}

pub fn judge(case: Value) -> Result<(), String> {
    let case: Case = read(case)?;
    let teams: Vec<_> = (0..)
        .zip(&case.teams)
        .flat_map(|(team, &size)| vec![Some(Partnership(team)); size])
        .collect();
    (0..SEEDS).try_for_each(|seed| {
        let lineup =
            Lineup::draw(&teams, Seating::Interleaved, &mut Rng::new(Seed::numbered(0, seed)));
        let order = lineup.order();
        expect(
            "the seats taken",
            Some((teams.len(), teams.len())),
            (order.len(), lineup.seats().len()),
        )?;

        let partners =
            |a: &Seat, b: &Seat| a != b && lineup.partnership(*a) == lineup.partnership(*b);
        let line = order.windows(2).filter(|pair| partners(&pair[0], &pair[1])).count();
        let ends_meet = order.first().zip(order.last()).is_some_and(|(a, b)| partners(a, b));
        expect("line", case.expect.line, line)?;
        expect("table", case.expect.table, line + usize::from(ends_meet))
    })
}
