//! Plays many Journeys with each kind of traveller, on both roads, and prints how they end.
//!
//!     cargo run --release -p parlor-games --example journeys

use parlor_engine::Seed;
use parlor_games::conversation::content::{CONTENT, Ending};
use parlor_games::conversation::journey::travellers::{
    Traveller, aiming_for, careless, journey, thoughtful,
};
use rayon::prelude::*;

const JOURNEYS: u64 = 2000;

fn endings(traveller: impl Traveller + Copy + Sync, is_hard: bool) -> Vec<Ending> {
    let play = |index| journey(traveller, is_hard, Seed::numbered(0, index));
    (0..JOURNEYS).into_par_iter().map(|index| play(index).expect("a Journey ends").0).collect()
}

fn main() {
    for (road, is_hard) in [("The usual road", false), ("The hard road", true)] {
        println!("{road}, {JOURNEYS} Journeys each: careless, thoughtful, playing for it");
        let (carelessly, thoughtfully) = (endings(careless, is_hard), endings(thoughtful, is_hard));
        for ending in Ending::ALL {
            let shares = [&carelessly, &thoughtfully, &endings(aiming_for(ending), is_hard)].map(
                |reached| {
                    let count = reached.iter().filter(|&&other| other == ending).count();
                    format!("{:>7.1}%", 100.0 * count as f64 / JOURNEYS as f64)
                },
            );
            println!("  {:<16}{}", CONTENT.tale(ending).title, shares.concat());
        }
    }
}
