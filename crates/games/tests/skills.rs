//! What holds for the bots of every graded game.

use parlor_engine::conformance::Audit;
use parlor_engine::simple::{Adapter, Searcher};
use parlor_engine::{
    Bot, Entry, Game, Match, Move, Partnership, Rng, Seat, Seed, Setup, Sight, Simulation, Skill,
    Viewer,
};
use parlor_games::hearts::Hearts;
use parlor_games::level10::{Level10, Level10Bot};
use parlor_games::uno::{Classic, Flip, UnoBot};
use rayon::prelude::*;
use serde_json::{Value, json};

/// Plays the opening of a match under each preset. Before each move, the bot is asked twice with the same
/// luck: once as things are, and once with all that it cannot see dealt again.
fn redealing_changes_no_choice<G: Audit, B: Bot<G>>() {
    let presets = G::presets(&mut Rng::new(Seed::numbered(0, 0)));
    presets.into_par_iter().enumerate().for_each(|(number, settings)| {
        let skills = &[Skill::Hard, Skill::Easy, Skill::Hard, Skill::Normal]
            [..(2 + number % 3).max(*G::players(&settings).start())];
        let mut setup = Setup::new(settings, skills.len(), Seed::numbered(5, number as u64));
        if skills.len() == 4 && G::ABOUT.id != "hearts" {
            setup.partnerships = [0, 0, 1, 1].map(|team| Some(Partnership(team))).to_vec();
        }
        let (mut game, mut rng) = (Match::<G>::start(&setup).unwrap(), Rng::new(setup.seed));
        let mut bots: Vec<_> = (0..)
            .zip(skills)
            .map(|(seat, &skill)| B::new(skill, Seat(seat), &setup.settings))
            .collect();
        let mut redeals = 0;
        while let Some(seat) = game.state().awaiting().iter().next().filter(|_| game.length() < 120)
        {
            for (seat, bot) in (0..).zip(&mut bots) {
                game.events(Viewer::Player(Seat(seat)))
                    .for_each(|event| bot.observe(event, game.now(), &mut rng));
            }
            let mut redealt = game.clone();
            redealt.state_mut().redeal(Viewer::Player(seat), &mut rng);
            redeals += usize::from(redealt != game);
            let choice = |game: &Match<G>| {
                let actions = &game.actions(seat);
                bots[seat.index()]
                    .decide(Sight::new(game.state(), seat, actions), &mut rng.clone())
                    .unwrap()
                    .action
            };
            let action = choice(&game);
            assert_eq!(action, choice(&redealt), "{:?}", setup.settings);
            game.apply(&Entry { at: game.now(), made: Move::Act { seat, action } }).unwrap();
        }
        assert!(redeals > 5);
    });
}

#[test]
fn redealing_the_hidden_cards_never_changes_a_bots_choice() {
    redealing_changes_no_choice::<Level10, Level10Bot>();
    redealing_changes_no_choice::<Classic, UnoBot>();
    redealing_changes_no_choice::<Flip, UnoBot>();
    redealing_changes_no_choice::<Adapter<Hearts>, Searcher<20>>();
}

fn wins(game: &str, settings: &Value, skills: [Skill; 2], matches: u64) -> usize {
    let simulator = parlor_games::catalog().newest(game).unwrap().simulator(settings).unwrap();
    let is_won = |&number: &u64| {
        simulator(Seed::numbered(6, number), &skills).unwrap().outcome.winners.contains(Seat(0))
    };
    (0..matches).into_par_iter().filter(is_won).count()
}

/// The figures themselves are measured by `scripts/bench`. This catches a bot that has lost its wits.
#[test]
fn each_skill_beats_the_one_below() {
    for (game, pairs) in
        [("level10", [20, 100, 200]), ("uno", [2000, 2000, 100]), ("uno-flip", [2000, 2000, 100])]
    {
        for (skills, matches) in Skill::ALL.windows(2).zip(pairs) {
            let won = wins(game, &json!({}), [skills[1], skills[0]], matches);
            assert!(
                won as u64 * 100 > matches * 52,
                "{game}: {} won {won} of {matches}",
                skills[1]
            );
        }
    }
}

#[test]
fn hearts_passes_the_check_of_a_simple_game() {
    parlor_engine::simple::check::<Hearts>();
}

#[test]
fn in_hearts_each_skill_wins_more_than_its_share_against_the_one_below() {
    let simulator = parlor_games::catalog()
        .newest("hearts")
        .unwrap()
        .simulator(&json!({"target": 30}))
        .unwrap();
    for (skills, matches) in Skill::ALL.windows(2).zip([100, 100, 12]) {
        let is_won = |&number: &u64| {
            let played =
                simulator(Seed::numbered(6, number), &[skills[1], skills[0], skills[0], skills[0]]);
            played.unwrap().outcome.winners.contains(Seat(0))
        };
        let won = (0..matches).into_par_iter().filter(is_won).count() as u64;
        assert!(won * 3 > matches, "{} won {won} of {matches}", skills[1]);
    }
}

#[test]
fn in_hearts_a_bot_takes_points_to_stop_the_moon() {
    use parlor_engine::simple::prelude::*;
    use parlor_games::hearts::{Action, Passing, Settings};

    let cards = |text: &str| text.split(' ').map(|card| card.parse().unwrap()).collect::<Vec<_>>();
    let mut game = Hearts::new(&Settings { passing: Passing::Never, ..Settings::default() }, 3);
    game.begin(["2C 9H 10H JH QH", "3D 2H 3H 4H KH", "4D 5H 6H 7H 8H"].map(cards).into());
    let mut rng = Rng::new(Seed::numbered(0, 0));
    for (played, card) in cards("2C 3D 4D 9H 2H 5H 10H 3H 6H JH").into_iter().enumerate() {
        let step = &mut Step::imagined(parlor_engine::Time::ZERO, &mut rng);
        game.act(played % 3, &Action::Play(card), step);
    }
    assert_eq!(game.rule_of_thumb(1, &game.actions(1)), Some(Action::Play(cards("KH")[0])));
}

fn allocations_in_a_match<G: Game, B: Bot<G>>() -> u64 {
    let setup = Setup::new(G::Settings::default(), 3, Seed::numbered(7, 0));
    let mut table = Simulation::<G, B>::start(&setup, &[Skill::Random; 3]).unwrap();
    let mut allocations = 0;
    while let Some(entry) = table.propose() {
        allocations += allocation_counter::measure(|| table.apply(&entry).unwrap()).count_total;
    }
    assert!(table.game().state().outcome().is_some());
    allocations
}

#[test]
fn a_step_allocates_nothing() {
    assert_eq!(
        [
            allocations_in_a_match::<Level10, Level10Bot>(),
            allocations_in_a_match::<Classic, UnoBot>(),
            allocations_in_a_match::<Flip, UnoBot>()
        ],
        [0; 3]
    );
}
