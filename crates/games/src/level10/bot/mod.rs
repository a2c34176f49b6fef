//! Level 10's computer players.

mod easy;
mod hard;
mod normal;

use parlor_engine::{Bot, Intent, Rng, Seat, Sight, Skill, Time};

use super::{Action, Event, Level10, Settings};
use hard::Memory;

/// The computer player, at any skill.
#[derive(Clone, Debug)]
pub struct Level10Bot {
    skill: Skill,
    /// Only the hard bot has one.
    memory: Option<Box<Memory>>,
}

impl Bot<Level10> for Level10Bot {
    const GRADED: bool = true;

    fn new(skill: Skill, _: Seat, _: &Settings) -> Self {
        Self { skill, memory: (skill == Skill::Hard).then(Box::default) }
    }

    fn observe(&mut self, event: &Event, _: Time, _: &mut Rng) {
        if let Some(memory) = &mut self.memory {
            memory.observe(event);
        }
    }

    fn is_observant(&self) -> bool {
        self.memory.is_some()
    }

    fn decide(&self, sight: Sight<'_, Level10>, rng: &mut Rng) -> Option<Intent<Action>> {
        if self.skill == Skill::Random {
            return random(sight.actions, rng).cloned().map(Intent::considered);
        }
        let (view, actions) = (&sight.view(), sight.actions);
        let action = match (self.skill, &self.memory) {
            (Skill::Easy, _) => easy::choose(view, actions, rng).cloned(),
            (_, None) => normal::choose(view, actions, rng).cloned(),
            (_, Some(memory)) => hard::choose(view, memory, actions, rng),
        };
        action.map(Intent::considered)
    }
}

/// Draws from either pile, tables whatever it can, and makes any discard.
fn random<'a>(actions: &'a [Action], rng: &mut Rng) -> Option<&'a Action> {
    // Whatever tables a card is offered first, then swaps, and then discards.
    let count = |from: &[Action], is_of_kind: fn(&Action) -> bool| {
        from.iter().take_while(|action| is_of_kind(action)).count()
    };
    let (eager, rest) = actions.split_at(count(actions, |action| {
        !matches!(action, Action::Discard { .. } | Action::Swap { .. })
    }));
    let discards = &rest[count(rest, |action| matches!(action, Action::Swap { .. }))..];
    rng.pick(if eager.is_empty() { discards } else { eager }.iter())
}
