//! How much CPU time the hard bots take over one decision, on average and at worst.

use std::time::Duration;

use cpu_time::ThreadTime;
use parlor_engine::{Bot, Game, Seed, Setup, Simulation, Skill};
use parlor_games::level10::{Level10, Level10Bot};
use parlor_games::uno::{Classic, Flip, UnoBot};
use serde_json::{Value, json};

const DECISIONS: usize = 3000;

fn main() {
    let wild = json!({"preset": "official", "stacking": "upward", "seven_zero": "on", "draw_until_playable": "on"});
    measure::<Classic, UnoBot>("default rules", 2, &json!({}));
    measure::<Classic, UnoBot>("long rounds", 10, &wild);
    measure::<Flip, UnoBot>("default rules", 2, &json!({}));
    measure::<Flip, UnoBot>("long rounds", 10, &wild);
    measure::<Level10, Level10Bot>("default rules", 2, &json!({}));
    measure::<Level10, Level10Bot>("default rules", 6, &json!({}));
}

fn measure<G: Game, B: Bot<G>>(rules: &str, players: usize, settings: &Value) {
    let settings: G::Settings =
        serde_json::from_value(settings.clone()).expect("these are house rules");
    let mut times = Vec::new();
    for number in 0.. {
        let setup = Setup::new(settings.clone(), players, Seed::numbered(2, number));
        let mut table =
            Simulation::<G, B>::start(&setup, &vec![Skill::Hard; players]).expect("it starts");
        while times.len() < DECISIONS {
            let began = ThreadTime::now();
            let Some(entry) = table.propose() else { break };
            times.push(began.elapsed());
            table.apply(&entry).expect("a bot's move is legal");
        }
        if times.len() == DECISIONS {
            break;
        }
    }
    let mean = times.iter().sum::<Duration>() / DECISIONS as u32;
    let [mean, most] =
        [mean, times.into_iter().max().unwrap_or_default()].map(|time| time.as_secs_f64() * 1000.0);
    println!("{}, {players} players, {rules}: mean {mean:.2} ms, most {most:.1} ms", G::ABOUT.name);
}
