//! The `easy` bot. It often plays the first card that catches its eye, wilds included, and it never
//! challenges, catches or jumps in. It still names its best colour and spares its partner.

use parlor_engine::Rng;

use super::normal::{self, Table};
use super::plays;
use crate::uno::Action;

const THINKS_ONE_IN: usize = 4;
const FORGETS_ONE_IN: usize = 4;

pub fn choose(table: &Table, actions: &[Action], rng: &mut Rng) -> Option<Action> {
    let harmless = plays(actions).filter(|&play| {
        table.worth(play).is_some() && !table.backfires(play) && !table.hurts_partner(play)
    });
    let impulse = rng.pick(harmless).filter(|_| rng.below(THINKS_ONE_IN) > 0);
    let best_way = impulse.and_then(|impulse| {
        plays(actions)
            .filter(|play| play.card == impulse.card)
            .max_by_key(|&play| table.worth(play))
    });
    match best_way.map(Action::Play).or_else(|| normal::choose(table, actions, rng))? {
        Action::Play(play) if play.jump.is_some() => None,
        Action::Challenge => Some(Action::Take),
        action => Some(action),
    }
}

pub fn forgets_to_call(rng: &mut Rng) -> bool {
    rng.below(FORGETS_ONE_IN) == 0
}
