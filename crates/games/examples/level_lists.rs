//! How often Level 10's hard bot beats the normal one, each match on another random list of ten levels.

use parlor_engine::{Rng, Seat, Seed, Setup, Simulation, Skill};
use parlor_games::level10::{Level10, Level10Bot, Levels, Settings};
use rayon::prelude::*;

fn main() {
    let matches =
        std::env::args().nth(1).map_or(5000, |count| count.parse().expect("a number of matches"));
    let is_won = |&number: &u64| {
        let levels = Levels::random(10, &mut Rng::new(Seed::numbered(2026, number)));
        let setup =
            Setup::new(Settings { levels, ..Settings::default() }, 2, Seed::numbered(2027, number));
        let table = Simulation::<Level10, Level10Bot>::start(&setup, &[Skill::Hard, Skill::Normal]);
        table.and_then(Simulation::finish).expect("it ends").outcome.winners.contains(Seat(0))
    };
    println!("hard won {} of {matches}", (0..matches).into_par_iter().filter(is_won).count());
}
