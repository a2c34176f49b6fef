//! Uno's computer players.

mod normal;
mod reflexes;

use std::time::Duration;

use parlor_engine::{Bot, Intent, Rng, Seat, Sight, Skill, Time, Timing};

use super::state::CATCHING_TIME;
use super::{Action, Event, Play, Settings, Uno, View};
use reflexes::Reflexes;

const JUMPING_TIME: Duration = Duration::from_millis(1700);

#[derive(Clone, Debug)]
pub struct UnoBot {
    skill: Skill,
    seat: Seat,
    settings: Settings,
    /// Bots leave people time to catch.
    hold_until: Time,
    /// And time to jump in, whether or not anyone can.
    jump_until: Time,
    reflexes: Reflexes,
}

impl<const TWO_SIDED: bool> Bot<Uno<TWO_SIDED>> for UnoBot {
    fn new(skill: Skill, seat: Seat, settings: &Settings) -> Self {
        Self {
            skill,
            seat,
            settings: *settings,
            hold_until: Time::ZERO,
            jump_until: Time::ZERO,
            reflexes: Reflexes::default(),
        }
    }

    fn observe(&mut self, event: &Event, now: Time, rng: &mut Rng) {
        // A bot that takes a seat over has not seen what was played just before.
        if let Event::Played { left: 1, .. } | Event::HandedOver { .. } = event {
            self.hold_until = now + CATCHING_TIME;
        }
        if self.settings.jump_in.is_on()
            && matches!(event, Event::Played { card, .. } if card.color.is_some())
        {
            self.jump_until = now + JUMPING_TIME;
        }
        if self.skill != Skill::Random {
            self.reflexes.observe(event, self.seat, &self.settings, now, rng);
        }
    }

    fn may_interrupt(&self) -> bool {
        self.reflexes.are_primed()
    }

    fn decide(&self, sight: Sight<'_, Uno<TWO_SIDED>>, rng: &mut Rng) -> Option<Intent<Action>> {
        let Sight { view, actions } = sight;
        if let Some(at) = self.reflexes.catch_at(view).filter(|_| actions.contains(&Action::Catch))
        {
            return Some(Intent { action: Action::Catch, timing: Timing::Reflex(at) });
        }
        let chosen = match self.skill {
            Skill::Random => random(view, actions, rng),
            Skill::Normal => normal::choose(self.seat, &self.settings, view, actions, rng),
        };
        let unhurried = Timing::Considered(self.hold_until.max(self.jump_until));
        Some(match chosen? {
            Action::Play(play) => Intent {
                action: Action::Play(Play { uno: view.hand.len() == 2, ..play }),
                timing: match play.jump {
                    Some(_) => Timing::Reflex(self.reflexes.jump_at()?.max(self.hold_until)),
                    None => unhurried,
                },
            },
            action => Intent { action, timing: unhurried },
        })
    }
}

fn plays(actions: &[Action]) -> impl Iterator<Item = Play> + Clone {
    actions
        .iter()
        .filter_map(|action| if let Action::Play(play) = action { Some(*play) } else { None })
}

/// Plays any legal card with any colour, and draws, takes or passes only when it has none.
fn random(view: &View, actions: &[Action], rng: &mut Rng) -> Option<Action> {
    // A wild is offered once for each colour, and must not be four times as likely for it.
    let legal =
        view.hand.iter().filter(|(handle, _)| plays(actions).any(|play| play.card == *handle));
    if let Some((handle, _)) = rng.pick(legal) {
        return rng.pick(plays(actions).filter(|play| play.card == *handle)).map(Action::Play);
    }
    let unprompted =
        |action: &&Action| matches!(action, Action::Challenge | Action::Call | Action::Catch);
    rng.pick(actions.iter().filter(|action| !unprompted(action))).copied()
}
