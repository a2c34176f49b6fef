//! Whole matches between random bots, through the same rules code that the server runs.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use parlor_engine::{Seed, Skill};
use serde_json::Value;

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let mut group = criterion.benchmark_group("random bots");
    for (game, players, matches) in [("uno", 4, 200), ("uno-flip", 4, 200), ("level10", 2, 5)] {
        let rules = parlor_games::catalog().newest(game).expect("it is in the catalog");
        let (simulator, skills) = (
            rules.simulator(&Value::Null).expect("the defaults will do"),
            vec![Skill::Random; players],
        );
        let play = || {
            (0..matches)
                .map(|number| simulator(Seed::numbered(1, number), &skills).expect("it ends").steps)
                .sum::<u64>()
        };
        group.throughput(Throughput::Elements(play()));
        group.bench_function(game, |bencher| bencher.iter(|| black_box(play())));
    }
    group.finish();
    criterion.final_summary();
}
