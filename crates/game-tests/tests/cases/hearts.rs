use parlor_engine::simple::prelude::*;
use parlor_engine::{Seed, Time};
use parlor_games::hearts::{Action, Hearts, Settings};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::{expect, read};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    #[serde(default)]
    options: Map<String, Value>,
    #[serde(default)]
    round: usize,
    hands: Vec<String>,
    #[serde(default)]
    passes: Vec<String>,
    #[serde(default)]
    plays: String,
    #[serde(default)]
    finish: bool,
    expect: Expected,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Expected {
    turn: Option<usize>,
    legal: Option<String>,
    hands: Option<Vec<String>>,
    scores: Option<Vec<i32>>,
    over: Option<bool>,
}

/// A suit's letter alone is all thirteen.
fn cards(text: &str) -> Vec<PlayingCard> {
    let named = |word: &str| {
        let of_suit = |card: &PlayingCard| String::from(*card).ends_with(word);
        word.parse().map_or_else(
            |_| PlayingCard::deck().into_iter().filter(of_suit).collect(),
            |card| vec![card],
        )
    };
    text.split_whitespace().flat_map(named).collect()
}

pub fn judge(case: Value) -> Result<(), String> {
    let case: Case = read(case)?;
    let mut settings = json!(Settings::default());
    settings["passing"] = json!("never");
    settings.as_object_mut().unwrap().extend(case.options);
    let (players, mut rng) = (case.hands.len(), Rng::new(Seed::numbered(0, 0)));
    let mut game = Hearts::new(&read(settings)?, players);
    (0..=case.round).for_each(|_| game.begin(case.hands.iter().map(|hand| cards(hand)).collect()));

    let on_turn = |game: &Hearts| (0..players).find(|&player| !game.actions(player).is_empty());
    let mut make = |game: &mut Hearts, action: Action| {
        let player = on_turn(game).filter(|&player| game.actions(player).contains(&action));
        game.act(
            player.ok_or(format!("{action:?} is not legal"))?,
            &action,
            &mut Step::imagined(Time::ZERO, &mut rng),
        );
        Ok::<(), String>(())
    };
    case.passes
        .iter()
        .try_for_each(|three| make(&mut game, Action::Pass(cards(three).try_into().unwrap())))?;
    cards(&case.plays).into_iter().try_for_each(|card| make(&mut game, Action::Play(card)))?;
    while let Some(player) = on_turn(&game).filter(|_| case.finish) {
        let first = game.actions(player)[0];
        make(&mut game, first)?;
    }

    let Expected { turn, legal, hands, scores, over } = case.expect;
    let legal = legal.map(|legal| cards(&legal).into_iter().map(Action::Play).collect());
    expect("the turn", turn.map(Some), on_turn(&game))?;
    expect(
        "what is legal",
        legal,
        on_turn(&game).map(|player| game.actions(player)).unwrap_or_default(),
    )?;
    expect(
        "the hands",
        hands.map(|hands| hands.iter().map(|hand| cards(hand)).collect()),
        game.hands().to_vec(),
    )?;
    expect("the scores", scores, (0..players).map(|player| game.score(player)).collect())?;
    expect("the end", over, game.is_over())
}
