//! The `hard` bot. It counts the cards that could still come, weighs each choice against everything
//! that the deck could bring, and keeps from the next player what they seem to collect.
//!
//! Every cost here is in turns. The weights were tuned by simulation.

mod aim;
mod faces;
mod memory;
mod odds;
mod rivals;
mod shedding;

use parlor_engine::Rng;

use super::normal::{self, fits_table, next_player, threat};
use crate::level10::plan::every_way;
use crate::level10::view::Player;
use crate::level10::{Action, Card, Cards, Pile, Stage, View};
use faces::{Unseen, hits};
pub use memory::Memory;
use odds::Odds;
use rivals::{Wants, boldness, goes_out_at_once};
use shedding::Shapes;

/// Throwing a card that the next player could hit.
const GIFT: f32 = 1.8;
/// Throwing one that they want for their level, if the deck would help them at every other draw.
const GIFT_FOR_A_LEVEL: f32 = 1.1;
/// This many of the likeliest discards are looked at one draw further.
const LIKELY_DISCARDS: usize = 4;
/// A level is held back only if its groups would take this share of the cards, and more by the risk.
const WORTH_HIDING: f32 = 0.17;
const RISK_OF_HIDING: f32 = 0.6;

pub fn choose(view: &View, memory: &Memory, actions: &[Action], rng: &mut Rng) -> Option<Action> {
    let mind = Mind { view, me: view.me()?, memory, unseen: memory.unseen(view) };
    match view.stage {
        Stage::Draw => Some(Action::Draw { from: mind.best_pile() }),
        Stage::Play => mind
            .lay_down(actions)
            .or_else(|| mind.hit(actions))
            .or_else(|| mind.discard(actions, rng)),
        Stage::Scores | Stage::Over => normal::choose(view, actions, rng).cloned(),
    }
}

fn cheapest<T>(options: impl Iterator<Item = (f32, T)>) -> Option<T> {
    options.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, option)| option)
}

struct Mind<'a> {
    view: &'a View,
    me: &'a Player,
    memory: &'a Memory,
    unseen: Unseen,
}

impl Mind<'_> {
    fn best_pile(&self) -> Pile {
        let hand = &self.view.hand;
        let takes = match self.view.discard {
            None | Some(Card::SKIP) => false,
            Some(Card::WILD) => true,
            Some(card) if self.me.laid_down => {
                fits_table(self.view, card) || self.burden(&hand.with(card)) <= self.burden(hand)
            }
            Some(card) => {
                let odds = self.odds();
                let turns = odds.turns(&hand.with(card));
                turns < odds.turns(&hand.with(Card::SKIP)) && turns < odds.turns_after_a_draw(hand)
            }
        };
        if takes { Pile::Discard } else { Pile::Deck }
    }

    /// Of all the ways to lay down, the one that leaves least to be rid of, unless it is better to wait.
    fn lay_down(&self, actions: &[Action]) -> Option<Action> {
        actions.iter().find(|action| matches!(action, Action::LayDown { .. }))?;
        let View { hand, settings, .. } = self.view;
        let ways = every_way(hand, self.me.level, settings.all_wild_groups).into_iter();
        let (shapes, rest, groups) = cheapest(ways.filter_map(|(plan, groups)| {
            let rest = groups.iter().try_fold(*hand, |rest, meld| rest.minus(&meld.cards))?;
            let mut shapes = Shapes::on(self.view);
            shapes.0.extend(plan.iter().map(|&(_, shape)| shape));
            Some((shapes.clone().burden(&rest, &self.unseen), (shapes, rest, groups)))
        }))?;
        (!self.is_worth_hiding(&shapes, &rest))
            .then(|| Action::LayDown { groups: Box::new(groups) })
    }

    /// Groups that stay in the hand are fed by careless discards, and nobody else can hit them. The
    /// risk is that a rival lays down and goes out in one turn.
    fn is_worth_hiding(&self, shapes: &Shapes, rest: &Cards) -> bool {
        let is_stranded = |&card: &Card| !shapes.0.iter().any(|shape| shape.takes(card));
        let takes = self.unseen.naturals.count(hits(shapes.0.iter().copied()));
        let risk = self.view.rivals().map(goes_out_at_once).sum::<f32>()
            / boldness(self.view, self.me).powf(0.7);
        self.view.groups.is_empty()
            && rest.iter().filter(is_stranded).count() > 1
            && self.unseen.share(takes.into()) > WORTH_HIDING + RISK_OF_HIDING * risk
    }

    /// Wins wilds back first, and hits them last.
    fn hit(&self, actions: &[Action]) -> Option<Action> {
        let view = self.view;
        cheapest(actions.iter().filter_map(|action| match action {
            Action::Swap { .. } => Some((f32::MIN, action.clone())),
            Action::Hit { group, cards, wild_end } => {
                let mut shapes = Shapes::on(view);
                shapes.0[*group] = view.groups[*group].group.hit(cards, *wild_end).ok()?.shape();
                let burden = shapes.burden(&view.hand.minus(cards)?, &self.unseen);
                Some((burden + cards.wilds() as f32 * 0.001, action.clone()))
            }
            _ => None,
        }))
    }

    fn discard(&self, actions: &[Action], rng: &mut Rng) -> Option<Action> {
        let has_skip = self.view.hand.count(Card::SKIP) > 0;
        let card = if has_skip { Card::SKIP } else { self.least_useful(rng).unwrap_or(Card::WILD) };
        let threat_of = |action: &&Action| match action {
            Action::Discard { target, .. } => target.map(|seat| threat(self.view, seat)),
            _ => None,
        };
        let throws_it = |action: &&Action| matches!(action, Action::Discard { card: thrown, .. } if *thrown == card);
        actions.iter().filter(throws_it).max_by_key(threat_of).cloned()
    }

    /// The number card that costs least to throw.
    fn least_useful(&self, rng: &mut Rng) -> Option<Card> {
        let (hand, gift) = (&self.view.hand, self.gifts());
        // A little noise parts equals, and keeps two of these bots from circling for ever.
        let choices = hand.faces().filter(|&card| card != Card::WILD).filter_map(|card| {
            Some((gift(card) + rng.below(100) as f32 * 0.0001, hand.without(card)?, card))
        });
        if self.me.laid_down {
            return cheapest(choices.map(|(gift, kept, card)| (gift + self.burden(&kept), card)));
        }
        let odds = self.odds();
        let mut likely: Vec<_> = choices
            .map(|(gift, kept, card)| (odds.turns(&kept), gift + odds.risk(&kept), kept, card))
            .collect();
        likely.sort_by(|one, other| (one.0 + one.1).total_cmp(&(other.0 + other.1)));
        let likely = likely.into_iter().take(LIKELY_DISCARDS);
        cheapest(likely.map(|(_, cost, kept, card)| (cost + odds.turns_after_a_draw(&kept), card)))
    }

    /// What the next player would gain from each card, which is a saving if they are a partner.
    fn gifts(&self) -> impl Fn(Card) -> f32 {
        let view = self.view;
        // Each rival matters less at a larger table.
        let share = 1.0 / (view.players.len() - 1) as f32;
        let next = next_player(view, self.me).map(|next| {
            let habits = &self.memory.rivals[next.seat.index()];
            let wants = Wants::of(next, habits);
            let worth = GIFT_FOR_A_LEVEL
                * wants.draws_in_vain(&self.unseen).powf(0.7)
                * boldness(view, self.me).powf(0.3);
            (next, wants, worth)
        });
        move |card| {
            let Some((next, wants, worth)) = &next else { return 0.0 };
            let gain = match next.laid_down {
                true => GIFT * f32::from(fits_table(view, card)),
                false => worth * wants.chance(card),
            };
            gain * if next.ally { -share } else { share }
        }
    }

    fn odds(&self) -> Odds<'_> {
        Odds::new(self.view, self.me.level, &self.unseen)
    }

    fn burden(&self, hand: &Cards) -> f32 {
        Shapes::on(self.view).burden(hand, &self.unseen)
    }
}
