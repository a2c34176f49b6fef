//! The `random` bot, which is the yardstick. It plays any legal card with any colour, always calls UNO,
//! and draws, takes or passes only when it has no card to play.

use parlor_engine::Rng;

use crate::uno::{Action, Play};

#[inline]
pub fn choose(actions: &[Action], rng: &mut Rng) -> Option<Action> {
    // Plays are offered first, and then whatever else moves the game on.
    let (plays, others) = actions
        .split_at(actions.iter().take_while(|action| matches!(action, Action::Play(_))).count());
    // A wild is offered once for each colour, and must be no likelier for it.
    let is_same_card = |one: &Action, other: &Action| matches!((one, other), (Action::Play(one), Action::Play(other)) if one.card == other.card);
    let any = |ways: &[Action], rng: &mut Rng| {
        ways[if ways.len() == 1 { 0 } else { rng.below(ways.len()) }]
    };
    let chosen = match others.first() {
        _ if plays.len() == 1 => plays[0],
        _ if !plays.is_empty() => any(rng.pick(plays.chunk_by(is_same_card))?, rng),
        Some(Action::Choose { .. }) => others[rng.below(4)],
        Some(Action::Call | Action::Catch) | None => return None,
        Some(&action) => action,
    };
    Some(match chosen {
        Action::Play(play) => Action::Play(Play {
            uno: others.iter().any(|action| matches!(action, Action::Call)),
            ..play
        }),
        action => action,
    })
}
