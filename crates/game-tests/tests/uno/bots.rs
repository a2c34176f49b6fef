use parlor_engine::{
    Bot, Game, Move, Rng, Seat, Seed, Setup, Sight, Simulation, Skill, Time, Timing, Viewer,
};
use parlor_games::uno::{self, Action, Position, Settings, Symbol};
use serde_json::{Value, json};

use crate::table::{Classic, holding};

/// What a bot that has seen only the latest entry would do in `seat`.
fn intent(table: &Classic, skill: Skill, seat: u8, seed: u64) -> Option<(Value, Timing)> {
    let (viewer, mut rng) = (Viewer::Player(Seat(seat)), Rng::new(Seed::numbered(0, seed)));
    let mut bot = <uno::UnoBot as Bot<uno::Classic>>::new(skill, Seat(seat), &Settings::default());
    table
        .game
        .events(viewer)
        .for_each(|event| Bot::<uno::Classic>::observe(&mut bot, event, table.now, &mut rng));
    let actions = table.game.actions(Seat(seat));
    let sight = Sight::new(table.game.state(), Seat(seat), &actions);
    bot.decide(sight, &mut rng).map(|intent| (json!(intent.action), intent.timing))
}

#[test]
fn random_picks_among_cards_evenly_and_never_draws_with_a_card_to_play() {
    let table = Classic::new(json!({}), &holding(&["red-1 wild blue-2", "green-1"]));
    let moves: Vec<Value> =
        (0..1000).map(|seed| intent(&table, Skill::Random, 0, seed).unwrap().0).collect();
    assert!(moves.iter().all(|action| action["type"] == "play"));
    assert!(
        (450..550).contains(&moves.iter().filter(|action| action["color"].is_string()).count())
    );
    assert!((95..155).contains(&moves.iter().filter(|action| action["color"] == "blue").count()));
}

#[test]
fn normal_catches_as_slowly_as_a_person_and_bots_leave_time_for_it() {
    let mut table =
        Classic::new(json!({}), &holding(&["red-1 blue-2", "red-3 red-4 red-6", "green-1"]));
    table.play(0, "red-1").unwrap();
    for seed in 0..50 {
        let (action, timing) = intent(&table, Skill::Normal, 2, seed).unwrap();
        assert_eq!(action["type"], "catch");
        assert!((1200..2400).contains(&timing.earliest().0));
    }
    assert_eq!(intent(&table, Skill::Random, 2, 0), None);
    assert_eq!(intent(&table, Skill::Random, 1, 0).unwrap().1, Timing::Considered(Time(2000)));
}

#[test]
fn normal_saves_its_wild_and_spares_its_partner() {
    let position = holding(&["red-draw2 red-1 wild blue-2", "green-1", "green-2"]);
    let played = |teams: [Option<u8>; 3]| {
        let mut table = Classic::dealt(json!({}), &teams, 0).arranged(&position);
        table.act(0, intent(&table, Skill::Normal, 0, 0).unwrap().0).unwrap();
        table.view(0)["top"].clone()
    };
    assert_eq!(
        (played([None; 3]), played([Some(0), Some(0), None])),
        (json!("red-draw2"), json!("red-1"))
    );
}

#[test]
fn normal_takes_a_penalty_rather_than_pile_it_on_a_partner_who_is_nearly_out() {
    let position = Position {
        penalty: Some((Symbol::Draw2, 4)),
        ..holding(&["red-draw2 red-1 blue-2", "green-1", "green-2"])
    };
    let choice = |teams: [Option<u8>; 3]| {
        intent(&Classic::dealt(json!({}), &teams, 0).arranged(&position), Skill::Normal, 0, 0)
            .unwrap()
            .0["type"]
            .clone()
    };
    assert_eq!(
        (choice([None; 3]), choice([Some(0), Some(0), None])),
        (json!("play"), json!("take"))
    );
}

#[test]
fn bots_always_call_random_never_disputes_and_normal_wins_more() {
    let settings: Settings =
        serde_json::from_value(json!({"preset": "official", "scoring": "single"})).unwrap();
    let wins = (0..2000).filter(|&seed| {
        let setup = Setup::new(settings, 2, Seed::numbered(4, seed));
        let mut table =
            Simulation::<uno::Flip, uno::UnoBot>::start(&setup, &[Skill::Normal, Skill::Random])
                .unwrap();
        while let Some(entry) = table.propose() {
            if let Move::Act { seat, action } = entry.made {
                assert!(action != Action::Catch && (seat, action) != (Seat(1), Action::Challenge));
            }
            table.apply(&entry).unwrap();
        }
        table.game().state().outcome().unwrap().winners.contains(Seat(0))
    });
    assert!(wins.count() > 1080);
}

#[test]
fn random_bots_end_a_match_the_same_way_without_its_events() {
    let rules = [json!({}), json!({"preset": "official", "scoring": "single", "jump_in": "on"})];
    for (rules, seed) in rules.iter().cycle().zip(0..400) {
        let settings: Settings = serde_json::from_value(rules.clone()).unwrap();
        let setup = Setup::new(settings, 4, Seed::numbered(5, seed));
        let start = || Simulation::<uno::Flip, uno::UnoBot>::start(&setup, &[Skill::Random; 4]);
        let mut told = start().unwrap();
        while told.game().state().outcome().is_none() {
            let entry = told.propose().unwrap();
            told.apply(&entry).unwrap();
        }
        let untold = start().unwrap().finish().unwrap();
        assert_eq!(told.game().state().outcome(), Some(untold.outcome));
    }
}
