//! What each viewer is shown.

use parlor_engine::simple::prelude::*;

use super::Hearts;
use super::state::{JACK, points};

pub fn show(game: &Hearts, screen: &mut Screen) {
    screen.goal(say("hearts-goal").with("target", i32::from(game.settings.target)));
    if game.is_passing {
        return show_passing(game, screen);
    }
    let winning = game.winning();
    let trick = game
        .trick
        .iter()
        .map(|&(by, card)| Card::new(card).by(by).lit(winning == Some((by, card))));
    screen.middle("", trick);
    if game.hands.iter().all(Vec::is_empty) {
        return show_ending(game, screen);
    }
    for (player, hand) in game.hands.iter().enumerate() {
        let is_new = |card| game.is_first_trick() && game.passed[game.giver(player)].contains(card);
        screen.hand(player, hand.iter().map(|card| Card::new(*card).lit(is_new(card))));
        match game.points_taken(player) {
            0 => {}
            points => screen.note(player, format!("+{points}")),
        }
    }
    if screen.viewer() == Some(game.turn) {
        screen.hint(hint(game));
    }
}

fn show_passing(game: &Hearts, screen: &mut Screen) {
    for (player, (hand, passed)) in game.hands.iter().zip(&game.passed).enumerate() {
        screen.hand(player, hand.iter().copied().filter(|card| !passed.contains(card)));
    }
    let Some(me) = screen.viewer() else { return screen.prompt(say("hearts-passing")) };
    let receiver = game.receiver(me);
    if game.passed[me].is_empty() {
        screen.prompt(say("hearts-pass-to").naming("name", receiver));
        screen.hint(say("hearts-hint-pass"));
    } else {
        screen.middle(
            say("hearts-passed-to").naming("name", receiver),
            game.passed[me].iter().copied(),
        );
    }
}

fn show_ending(game: &Hearts, screen: &mut Screen) {
    if let Some(shooter) = game.shooter() {
        screen.prompt(say("hearts-shot-moon").naming("name", shooter));
    }
    for (player, taken) in game.taken.iter().enumerate() {
        let counts = |card: &PlayingCard| {
            points(*card) > 0 || *card == JACK && game.settings.jack_of_diamonds
        };
        let mut cards: Vec<_> = taken.iter().copied().filter(counts).collect();
        cards.sort();
        screen.in_front_of(player, "", cards);
    }
}

/// What the player on turn may play, and why.
fn hint(game: &Hearts) -> Text {
    let hand = &game.hands[game.turn];
    let may_play_any = game.playable(game.turn).count() == hand.len();
    Text::from(match game.open_trick().first().map(|(_, led)| led.suit) {
        None if game.is_first_trick() => say("hearts-hint-first").with("card", hand[0]),
        None if may_play_any => say("hearts-hint-lead"),
        None => say("hearts-hint-no-hearts"),
        Some(led) if hand.iter().any(|card| card.suit == led) => {
            say("hearts-hint-follow").with("suit", led.name())
        }
        Some(led) if may_play_any => say("hearts-hint-void").with("suit", led.name()),
        Some(_) => say("hearts-hint-no-points"),
    })
}
