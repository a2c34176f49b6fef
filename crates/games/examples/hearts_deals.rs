//! Plays rounds of Hearts at random, and prints each as a line of JSON for `scripts/peers/hearts.py`.

use parlor_engine::simple::prelude::*;
use parlor_engine::{Seed, Time};
use parlor_games::hearts::{Action, Hearts, Settings};
use serde_json::json;

const DEALS: usize = 10_000;
const PLAYERS: usize = 4;

fn main() {
    let mut rng = Rng::new(Seed::numbered(2026, 0));
    // Each mix of the rules that OpenSpiel shares, over one turn of the passing.
    for mix in 0..DEALS / PLAYERS {
        let [jack_of_diamonds, queen_breaks_hearts, first_trick_points] =
            [1, 2, 4].map(|bit| mix & bit != 0);
        let settings = Settings {
            jack_of_diamonds,
            queen_breaks_hearts,
            first_trick_points,
            ..Settings::default()
        };
        let mut game = Hearts::new(&settings, PLAYERS);
        for round in 0..PLAYERS {
            let before: Vec<_> = (0..PLAYERS).map(|player| game.score(player)).collect();
            game.deal(&mut Step::imagined(Time::ZERO, &mut rng));
            let (hands, moves) = (game.hands().to_vec(), play_round(&mut game, &mut rng));
            let points: Vec<_> =
                (0..PLAYERS).map(|player| game.score(player) - before[player]).collect();
            let places = settings.passing.places(round, PLAYERS);
            println!(
                "{}",
                json!({"settings": settings, "places": places, "hands": hands, "moves": moves, "points": points})
            );
        }
    }
}

fn play_round(game: &mut Hearts, rng: &mut Rng) -> Vec<serde_json::Value> {
    let cards_of = |action: &Action| match *action {
        Action::Pass(cards) => cards.to_vec(),
        Action::Play(card) => vec![card],
    };
    let mut moves = Vec::new();
    while let Some(player) = (0..PLAYERS).find(|&player| !game.actions(player).is_empty()) {
        let actions = game.actions(player);
        let legal: std::collections::BTreeSet<_> = actions.iter().flat_map(cards_of).collect();
        let action = actions[rng.below(actions.len())];
        moves.push(json!({"player": player, "legal": legal, "cards": cards_of(&action)}));
        game.act(player, &action, &mut Step::imagined(Time::ZERO, rng));
    }
    moves
}
