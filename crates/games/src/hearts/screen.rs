//! What each viewer is shown.

use parlor_engine::simple::prelude::*;

use super::Hearts;
use super::state::{JACK, points};

pub fn show(game: &Hearts, screen: &mut Screen) {
    screen.goal(format!("Lowest wins once anyone has {}.", game.settings.target));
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
    let Some(me) = screen.viewer() else { return screen.prompt("Passing three cards") };
    let receiver = name(game.receiver(me));
    if game.passed[me].is_empty() {
        screen.prompt(format!("Pass three cards to {receiver}"));
        screen.hint("High spades and high hearts are good to lose.");
    } else {
        screen.middle(format!("For {receiver}"), game.passed[me].iter().copied());
    }
}

fn show_ending(game: &Hearts, screen: &mut Screen) {
    if let Some(shooter) = game.shooter() {
        screen.prompt(format!("{} shot the moon!", name(shooter)));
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
fn hint(game: &Hearts) -> String {
    let hand = &game.hands[game.turn];
    let may_play_any = game.playable(game.turn).count() == hand.len();
    match game.open_trick().first().map(|(_, led)| led.suit) {
        None if game.is_first_trick() => format!("The {} leads.", hand[0]),
        None if may_play_any => "Lead any card.".into(),
        None => "Lead anything but a heart, until one has been played.".into(),
        Some(led) if hand.iter().any(|card| card.suit == led) => {
            format!("Follow suit: {}.", led.name())
        }
        Some(led) if may_play_any => format!("You have no {}, so play any card.", led.name()),
        Some(_) => "No hearts or queen of spades on the first trick.".into(),
    }
}
