//! Dealing again what one viewer cannot see.

use parlor_engine::simple::prelude::*;

use super::Hearts;

/// After this many, who has failed to follow which suit is ignored.
const TRIES: usize = 40;

/// The viewer remembers what they passed, and who has failed to follow suit.
pub fn redealt(game: &Hearts, viewer: Option<usize>, rng: &mut Rng) -> Hearts {
    let mut known =
        viewer.map(|me| [&game.hands[me][..], &game.passed[me]].concat()).unwrap_or_default();
    // Everyone sees who is to lead the lowest club.
    known.extend(
        game.hands[game.turn].first().filter(|_| !game.is_passing && game.trick.is_empty()),
    );
    let mut unseen = game.hands.concat();
    unseen.retain(|card| !known.contains(card));
    // Or where they lay would show in where they go.
    unseen.sort();

    let mut world = game.clone();
    let mut tries = (0..=TRIES).filter_map(|tried| {
        rng.shuffle(&mut unseen);
        share_out(game, &known, &unseen, tried < TRIES, rng)
    });
    world.hands = tries.next().expect("the last try cannot fail");
    for player in (0..game.players()).filter(|&player| Some(player) != viewer) {
        let passed = &mut world.passed[player];
        if game.is_passing && !passed.is_empty() {
            rng.shuffle(&mut world.hands[player]);
            *passed = world.hands[player][..passed.len()].to_vec();
        } else if Some(game.receiver(player)) != viewer {
            passed.clear();
        }
    }
    world.hands.iter_mut().for_each(|hand| hand.sort());
    world
}

/// Gives each card to someone who could hold it. More room in a hand makes that likelier.
fn share_out(
    game: &Hearts,
    known: &[PlayingCard],
    unseen: &[PlayingCard],
    heeds_voids: bool,
    rng: &mut Rng,
) -> Option<Vec<Vec<PlayingCard>>> {
    let mut hands = game.hands.clone();
    hands.iter_mut().for_each(|hand| hand.retain(|card| known.contains(card)));
    let could_hold =
        |player: usize, card: &PlayingCard| !heeds_voids || !game.voids[player][card.suit as usize];
    let mut unseen = unseen.to_vec();
    unseen
        .sort_by_key(|card| (0..game.players()).filter(|&player| could_hold(player, card)).count());
    for card in unseen {
        let room = |player: usize| {
            std::iter::repeat_n(player, game.hands[player].len() - hands[player].len())
        };
        let holder = rng
            .pick((0..game.players()).filter(|&player| could_hold(player, &card)).flat_map(room))?;
        hands[holder].push(card);
    }
    Some(hands)
}
