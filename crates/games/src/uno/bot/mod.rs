//! Uno's computer players.

mod easy;
mod hard;
mod normal;
mod random;
mod reflexes;

use std::time::Duration;

use parlor_engine::{Bot, Intent, Rng, Seat, Sight, Skill, Time, Timing};

use super::state::CATCHING_TIME;
use super::{Action, Event, Play, Settings, Uno, View};
use hard::Memory;
use normal::Table;
use reflexes::Reflexes;

const JUMPING_TIME: Duration = Duration::from_millis(1700);

/// The computer player of both games, at any skill.
#[derive(Clone, Debug)]
pub struct UnoBot {
    skill: Skill,
    seat: Seat,
    settings: Settings,
    /// Bots leave people time to catch.
    hold_until: Time,
    /// And time to jump in, whether or not anyone can.
    jump_until: Time,
    /// Only the bots that act out of turn have these.
    reflexes: Option<Box<Reflexes>>,
    /// And only the hard bot has this.
    memory: Option<Box<Memory>>,
}

impl<const TWO_SIDED: bool> Bot<Uno<TWO_SIDED>> for UnoBot {
    const GRADED: bool = true;

    fn new(skill: Skill, seat: Seat, settings: &Settings) -> Self {
        Self {
            skill,
            seat,
            settings: *settings,
            hold_until: Time::ZERO,
            jump_until: Time::ZERO,
            reflexes: matches!(skill, Skill::Normal | Skill::Hard).then(Box::default),
            memory: (skill == Skill::Hard).then(Box::default),
        }
    }

    #[inline]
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
        if let Some(reflexes) = &mut self.reflexes {
            reflexes.observe(event, self.seat, &self.settings, now, rng);
        }
        if let Some(memory) = &mut self.memory {
            memory.observe(event, &self.settings);
        }
    }

    fn is_observant(&self) -> bool {
        self.skill != Skill::Random
    }

    fn may_interrupt(&self) -> bool {
        self.reflexes.as_ref().is_some_and(|reflexes| reflexes.are_primed())
    }

    #[inline(always)]
    fn decide(&self, sight: Sight<'_, Uno<TWO_SIDED>>, rng: &mut Rng) -> Option<Intent<Action>> {
        if self.skill == Skill::Random {
            let action = random::choose(sight.actions, rng)?;
            return Some(Intent { action, timing: self.unhurried() });
        }
        self.consider(&sight.view(), sight.actions, TWO_SIDED, rng)
    }
}

impl UnoBot {
    fn unhurried(&self) -> Timing {
        Timing::Considered(self.hold_until.max(self.jump_until))
    }

    fn consider(
        &self,
        view: &View,
        actions: &[Action],
        two_sided: bool,
        rng: &mut Rng,
    ) -> Option<Intent<Action>> {
        let reflexes = self.reflexes.as_deref();
        if let Some(at) = reflexes.and_then(|reflexes| reflexes.catch_at(view))
            && actions.contains(&Action::Catch)
        {
            return Some(Intent { action: Action::Catch, timing: Timing::Reflex(at) });
        }
        let table = Table { me: self.seat, settings: &self.settings, view };
        let chosen = match &self.memory {
            Some(memory) => hard::choose(&table, two_sided, memory, actions, rng),
            None if self.skill == Skill::Easy => easy::choose(&table, actions, rng),
            None => normal::choose(&table, actions, rng),
        }?;
        let Action::Play(play) = chosen else {
            return Some(Intent { action: chosen, timing: self.unhurried() });
        };
        let uno = view.private.hand.len() == 2
            && !(self.skill == Skill::Easy && easy::forgets_to_call(rng));
        let timing = match play.jump {
            Some(_) => Timing::Reflex(reflexes?.jump_at()?.max(self.hold_until)),
            None => self.unhurried(),
        };
        Some(Intent { action: Action::Play(Play { uno, ..play }), timing })
    }
}

fn plays(actions: &[Action]) -> impl Iterator<Item = Play> + Clone {
    actions
        .iter()
        .filter_map(|action| if let Action::Play(play) = action { Some(*play) } else { None })
}
