//! The `random` bot, which is the yardstick. It plays any legal card with any colour, always calls UNO,
//! and draws, takes or passes only when it has no card to play.

use parlor_engine::Rng;

use crate::uno::{Action, Play};

const COLORS: usize = 4;

#[inline(always)]
pub fn choose(actions: &[Action], rng: &mut Rng) -> Option<Action> {
    // Plays are offered first, and then whatever else moves the game on.
    match actions.first()? {
        Action::Play(_) => {
            let (mut plays, mut uno) = (actions, false);
            while let [rest @ .., last] = plays
                && !matches!(last, Action::Play(_))
            {
                (plays, uno) = (rest, uno | matches!(last, Action::Call));
            }
            Some(Action::Play(Play { uno, ..*any_card(plays, rng)? }))
        }
        Action::Choose { .. } => Some(actions[rng.below(COLORS)]),
        Action::Call | Action::Catch => None,
        action => Some(*action),
    }
}

/// A card is offered once for each colour or target that it could have, and must be no likelier for it.
#[inline]
fn any_card<'a>(plays: &'a [Action], rng: &mut Rng) -> Option<&'a Play> {
    loop {
        let Action::Play(play) = &plays[rng.below(plays.len())] else { return None };
        let is_same_card =
            |other: &&Action| matches!(other, Action::Play(other) if other.card == play.card);
        let ways = match play {
            Play { color: Some(_), .. } => COLORS,
            Play { target: None, jump: None, .. } => return Some(play),
            _ => plays.iter().filter(is_same_card).count(),
        };
        if rng.below(ways) == 0 {
            return Some(play);
        }
    }
}
