//! The `random` bot, which is the yardstick. It plays any legal card with any colour, always calls UNO,
//! and draws, takes or passes only when it has no card to play.

use parlor_engine::Rng;

use crate::uno::{Action, Play};

#[inline]
pub fn choose(actions: &[Action], rng: &mut Rng) -> Option<Action> {
    // Plays are offered first, and then whatever else moves the game on.
    let others = actions.iter().rev().take_while(|action| !matches!(action, Action::Play(_)));
    let (plays, others) = actions.split_at(actions.len() - others.count());
    let chosen = match others.first() {
        _ if !plays.is_empty() => any_card(plays, rng),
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

/// A card is offered once for each colour or target that it could have, and must be no likelier for it.
#[inline]
fn any_card(plays: &[Action], rng: &mut Rng) -> Action {
    loop {
        let chosen = plays[rng.below(plays.len())];
        let Action::Play(play) = chosen else { return chosen };
        let is_same_card =
            |other: &&Action| matches!(other, Action::Play(other) if other.card == play.card);
        if play == Play::of(play.card) || rng.below(plays.iter().filter(is_same_card).count()) == 0
        {
            return chosen;
        }
    }
}
