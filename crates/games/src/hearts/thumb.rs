//! How a sensible player passes and plays, from their own hand and the cards that have been played.

use parlor_engine::simple::prelude::*;

use super::state::{JACK, QUEEN, points};
use super::{Action, Hearts};

/// With this many spades, the queen is safe to keep.
const GUARDED: usize = 5;
/// Whoever has taken every point, and this many hearts, may be shooting the moon.
const SUSPICIOUS: usize = 5;

pub fn choose(game: &Hearts, player: usize, actions: &[Action]) -> Option<Action> {
    let hand = &game.hands[player];
    if game.is_passing {
        let mut cards = hand.clone();
        cards.sort_by_cached_key(|&card| -danger(game, hand, card));
        cards[..3].sort();
        return Some(Action::Pass(*cards.first_chunk()?));
    }
    let shooter = suspect(game).filter(|&suspect| suspect != player);
    let worth = |action: &&Action| match **action {
        Action::Play(card) if shooter.is_some_and(|shooter| spoils_moon(game, shooter, card)) => {
            400 + i32::from(card.rank)
        }
        // A high heart is what stops them.
        Action::Play(card) if shooter.is_some() && card.suit == Suit::Hearts => {
            -i32::from(card.rank)
        }
        Action::Play(card) if game.open_trick().is_empty() => lead_worth(game, hand, card),
        Action::Play(card) => answer_worth(game, hand, card),
        Action::Pass(_) => 0,
    };
    actions.iter().max_by_key(worth).copied()
}

fn suspect(game: &Hearts) -> Option<usize> {
    let mut takers = (0..game.players()).filter(|&player| game.points_taken(player) > 0);
    let only = takers.next().filter(|_| takers.next().is_none())?;
    (length(&game.taken[only], Suit::Hearts) >= SUSPICIOUS).then_some(only)
}

/// Whether playing `card` is likely to give a heart to someone else.
fn spoils_moon(game: &Hearts, shooter: usize, card: PlayingCard) -> bool {
    let trick = game.open_trick();
    let Some((winner, best)) = game.winning().filter(|_| !trick.is_empty()) else {
        let is_played = |rank| game.played().any(|seen| seen == PlayingCard { rank, ..card });
        return card.suit == Suit::Hearts && (card.rank + 1..=14).all(is_played);
    };
    if card.suit == best.suit {
        card > best && card != QUEEN && trick.iter().any(|(_, card)| card.suit == Suit::Hearts)
    } else {
        card.suit == Suit::Hearts && winner != shooter && trick.iter().any(|&(by, _)| by == shooter)
    }
}

fn length(hand: &[PlayingCard], suit: Suit) -> usize {
    hand.iter().filter(|card| card.suit == suit).count()
}

fn is_prize(game: &Hearts, card: PlayingCard) -> bool {
    game.settings.jack_of_diamonds && card == JACK
}

fn queen_is_to_come(game: &Hearts) -> bool {
    game.played().all(|card| card != QUEEN)
}

/// How glad one is to be rid of a card.
fn danger(game: &Hearts, hand: &[PlayingCard], card: PlayingCard) -> i32 {
    let (rank, length) = (i32::from(card.rank), length(hand, card.suit));
    match card.suit {
        _ if is_prize(game, card) => -20,
        Suit::Spades if card >= QUEEN && length < GUARDED && queen_is_to_come(game) => {
            50 + points(card)
        }
        Suit::Spades if card < QUEEN && queen_is_to_come(game) => rank,
        Suit::Hearts => 2 * rank + 3,
        _ => 2 * rank + 4 - length as i32,
    }
}

/// Lead what others must beat, and drive the queen out if it cannot come to you.
fn lead_worth(game: &Hearts, hand: &[PlayingCard], card: PlayingCard) -> i32 {
    let mut elsewhere = (1u16 << 15) - 4;
    for seen in game.played().chain(hand.iter().copied()).filter(|seen| seen.suit == card.suit) {
        elsewhere &= !(1 << seen.rank);
    }
    let higher = (elsewhere >> card.rank).count_ones() as i32;
    let lower = elsewhere.count_ones() as i32 - higher;
    let holds_high_spade = hand.iter().any(|held| held.suit == Suit::Spades && *held >= QUEEN);
    let spades = match card.suit == Suit::Spades && queen_is_to_come(game) {
        true if card >= QUEEN => -100,
        true if holds_high_spade => -8,
        true => 12,
        false => 0,
    };
    let is_sure_to_win = higher == 0;
    spades
        - 3 * lower
        - length(hand, card.suit) as i32
        - 30 * i32::from(is_sure_to_win)
        - 20 * i32::from(is_prize(game, card))
}

/// Stay under the trick as high as you can. If it is harmless or cannot be ducked, win it with a card that you fear.
fn answer_worth(game: &Hearts, hand: &[PlayingCard], card: PlayingCard) -> i32 {
    let (trick, rank) = (game.open_trick(), i32::from(card.rank));
    let Some((_, best)) = game.winning() else { return 0 };
    let is_last = trick.len() + 1 == game.players();
    let cost = |card| points(card) - 10 * i32::from(is_prize(game, card));
    let at_stake: i32 = trick.iter().map(|&(_, card)| cost(card)).sum::<i32>() + cost(card);
    match card.suit == best.suit {
        _ if card == QUEEN && (card.suit != best.suit || card < best) => 300,
        false => danger(game, hand, card),
        true if card < best && is_prize(game, card) => 0,
        true if card < best => 100 + rank,
        true if card == QUEEN => -100,
        true if at_stake < 0 => 250 + rank,
        true if at_stake == 0 && (is_last || game.is_first_trick()) => 200 + rank,
        true if is_last => rank,
        true => -rank,
    }
}
