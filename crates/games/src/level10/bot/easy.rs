//! The `easy` bot. It works towards its level, but often overlooks a useful discard, and throws any
//! card that it does not need yet, whoever that helps. It keeps its wilds, and tables what it can.

use parlor_engine::Rng;

use super::normal::{self, Prospect};
use crate::level10::{Action, Card, Pile, View};

const NOTICES_ONE_IN: usize = 2;

pub fn choose<'a>(view: &View, actions: &'a [Action], rng: &mut Rng) -> Option<&'a Action> {
    let (me, sensible) = (view.me()?, normal::choose(view, actions, rng)?);
    match *sensible {
        Action::Draw { .. }
            if view.discard != Some(Card::WILD) && rng.below(NOTICES_ONE_IN) > 0 =>
        {
            actions.iter().find(|action| **action == Action::Draw { from: Pile::Deck })
        }
        Action::Discard { card: best, .. } if best.number().is_some() => {
            let lack =
                |card| view.hand.without(card).map(|kept| Prospect::of(&kept, me.level).missing);
            let is_spare =
                |card: Card| card.number().is_some() && (me.laid_down || lack(card) == lack(best));
            rng.pick(
                actions.iter().filter(
                    |action| matches!(action, Action::Discard { card, .. } if is_spare(*card)),
                ),
            )
        }
        _ => Some(sensible),
    }
}
