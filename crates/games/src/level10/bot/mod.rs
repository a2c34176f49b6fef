//! Level 10's computer players.

mod normal;

use parlor_engine::{Bot, Intent, Rng, Seat, Sight, Skill};

use super::{Action, Level10, Settings, View};

#[derive(Clone, Debug)]
pub struct Level10Bot(Skill);

impl Bot<Level10> for Level10Bot {
    fn new(skill: Skill, _: Seat, _: &Settings) -> Self {
        Self(skill)
    }

    fn decide(&self, sight: Sight<'_, Level10>, rng: &mut Rng) -> Option<Intent<Action>> {
        let action = match self.0 {
            Skill::Random => random(sight.view, sight.actions, rng),
            Skill::Normal => normal::choose(sight.view, sight.actions, rng),
        };
        action.cloned().map(Intent::considered)
    }
}

/// Draws from either pile, tables whatever it can, and discards any card.
fn random<'a>(view: &View, actions: &'a [Action], rng: &mut Rng) -> Option<&'a Action> {
    let eager = |action: &&Action| !matches!(action, Action::Discard { .. } | Action::Swap { .. });
    rng.pick(actions.iter().filter(eager)).or_else(|| {
        let chosen = rng.pick(view.hand.iter())?;
        let sheds_it =
            |action: &&Action| matches!(action, Action::Discard { card, .. } if *card == chosen);
        rng.pick(actions.iter().filter(sheds_it))
    })
}
