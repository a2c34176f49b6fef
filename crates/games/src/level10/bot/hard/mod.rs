//! The `hard` bot. It counts the cards that could still come, weighs the discard against everything
//! that the deck could bring, and keeps from the next player what they seem to collect.
//!
//! Every cost here is in turns. The weights were tuned by simulation.

mod memory;
mod odds;
mod shedding;

use parlor_engine::Rng;

use super::normal::{self, fits_table, next_player, threat};
use crate::level10::card::HIGHEST;
use crate::level10::plan::every_way;
use crate::level10::view::Player;
use crate::level10::{Action, Card, Cards, Kind, Pile, Stage, View};
pub use memory::Memory;
use odds::Odds;
use shedding::Shapes;

/// Holding a point, before anyone has laid down and after.
const POINT: f32 = 0.002;
const POINT_AT_RISK: f32 = 0.005;
/// Throwing a card that the next player is known to want, and one that they have not been tried with.
const GIFT: f32 = 1.6;
const UNTRIED: f32 = 0.5;
/// And more for each step from 1 or 12, up to four, if they need a run.
const MIDDLE_OF_A_RUN: f32 = 0.075;
/// Whatever is drawn, the card to throw is that one or one of this many that are worth least now.
const LIKELY_DISCARDS: usize = 3;
const NEVER: f32 = 1000.0;

pub fn choose(view: &View, memory: &Memory, actions: &[Action], rng: &mut Rng) -> Option<Action> {
    let me = view.me()?;
    let mind = || Mind::new(view, me, memory);
    match view.stage {
        Stage::Draw => Some(Action::Draw { from: mind()?.best_pile() }),
        Stage::Play => lay_down(view, me, actions)
            .or_else(|| hit(view, actions))
            .or_else(|| mind()?.discard(actions, rng)),
        Stage::Scores | Stage::Over => normal::choose(view, actions, rng).cloned(),
    }
}

/// Of all the ways to lay down, the one that leaves least to be rid of.
fn lay_down(view: &View, me: &Player, actions: &[Action]) -> Option<Action> {
    actions.iter().find(|action| matches!(action, Action::LayDown { .. }))?;
    let ways = every_way(&view.hand, me.level, view.settings.all_wild_groups);
    cheapest(ways.into_iter().filter_map(|(plan, groups)| {
        let rest = groups.iter().try_fold(view.hand, |rest, meld| rest.minus(&meld.cards))?;
        let mut shapes = Shapes::on(view);
        shapes.0.extend(plan.iter().map(|&(_, shape)| shape));
        Some((shapes.burden(&rest), Action::LayDown { groups: Box::new(groups) }))
    }))
}

/// Wins wilds back first, and hits them last.
fn hit(view: &View, actions: &[Action]) -> Option<Action> {
    cheapest(actions.iter().filter_map(|action| match action {
        Action::Swap { .. } => Some((f32::MIN, action.clone())),
        Action::Hit { group, cards, wild_end } => {
            let mut shapes = Shapes::on(view);
            shapes.0[*group] = view.groups[*group].group.hit(cards, *wild_end).ok()?.shape();
            Some((
                shapes.burden(&view.hand.minus(cards)?) + cards.wilds() as f32 * 0.001,
                action.clone(),
            ))
        }
        _ => None,
    }))
}

fn cheapest<T>(options: impl Iterator<Item = (f32, T)>) -> Option<T> {
    options.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, option)| option)
}

struct Mind<'a> {
    view: &'a View,
    me: &'a Player,
    memory: &'a Memory,
    unseen: Cards,
    odds: Odds,
}

impl<'a> Mind<'a> {
    fn new(view: &'a View, me: &'a Player, memory: &'a Memory) -> Option<Self> {
        let unseen = memory.unseen(view);
        Some(Self { view, me, memory, odds: Odds::new(view, &unseen)?, unseen })
    }

    fn best_pile(&self) -> Pile {
        let hand = &self.view.hand;
        let takes = match self.view.discard {
            None | Some(Card::SKIP) => false,
            Some(Card::WILD) => true,
            Some(card) if self.me.laid_down => {
                let shapes = Shapes::on(self.view);
                shapes.clone().burden(&hand.with(card)) <= shapes.burden(hand)
            }
            Some(card) => {
                let with_it = hand.with(card);
                let kept = hand
                    .faces()
                    .filter(|&thrown| thrown != card)
                    .map(|thrown| self.cost_of_throwing(thrown, &with_it));
                kept.fold(f32::MAX, f32::min) < self.cost_of_the_deck()
            }
        };
        if takes { Pile::Discard } else { Pile::Deck }
    }

    /// The mean, over every card that could come, of the best that could be done with it.
    fn cost_of_the_deck(&self) -> f32 {
        let kinds = || self.me.needs.iter().map(|need| need.kind);
        let by_color = kinds().any(|kind| matches!(kind, Kind::Color | Kind::ColorRun));
        let by_number = kinds().any(|kind| kind != Kind::Color);
        let kind = |card: &Card| {
            (
                card.points(),
                card.color().filter(|_| by_color).map(|color| color as u8),
                card.number().filter(|_| by_number),
            )
        };
        let held = &self.view.hand;
        let mut costed: Vec<_> =
            held.faces().map(|card| (self.cost_of_throwing(card, held), card)).collect();
        costed.sort_by(|one, other| one.0.total_cmp(&other.0));
        let spare: Vec<Card> = costed.iter().take(LIKELY_DISCARDS).map(|&(_, card)| card).collect();
        let mut unseen: Vec<Card> = self.unseen.iter().collect();
        unseen.sort_by_key(kind);
        let costs = unseen.chunk_by(|one, other| kind(one) == kind(other)).map(|alike| {
            let hand = self.view.hand.with(alike[0]);
            let thrown = spare.iter().chain(&alike[..1]);
            alike.len() as f32
                * thrown
                    .map(|&thrown| self.cost_of_throwing(thrown, &hand))
                    .fold(f32::MAX, f32::min)
        });
        costs.sum::<f32>() / unseen.len().max(1) as f32
    }

    fn discard(&self, actions: &[Action], rng: &mut Rng) -> Option<Action> {
        let discards = actions.iter().filter_map(|action| match *action {
            Action::Discard { card, target } => Some((card, target)),
            _ => None,
        });
        // A little noise parts equals, and keeps two of these bots from circling for ever.
        let costed = self.view.hand.faces().map(|card| {
            (self.cost_of_throwing(card, &self.view.hand) + rng.below(100) as f32 * 0.0001, card)
        });
        let card =
            if self.view.hand.count(Card::SKIP) > 0 { Card::SKIP } else { cheapest(costed)? };
        let aimed = discards.filter(|&(offered, _)| offered == card);
        let (card, target) =
            aimed.max_by_key(|&(_, target)| target.map(|seat| threat(self.view, seat)))?;
        Some(Action::Discard { card, target })
    }

    fn cost_of_throwing(&self, card: Card, hand: &Cards) -> f32 {
        let Some(kept) = hand.without(card).filter(|_| card != Card::WILD) else { return NEVER };
        let own = if self.me.laid_down {
            Shapes::on(self.view).burden(&kept)
        } else {
            let is_urgent = self.view.players.iter().any(|player| player.laid_down);
            let per_point = if is_urgent { POINT_AT_RISK } else { POINT };
            self.odds.turns(&kept) + per_point * kept.points() as f32
        };
        own + self.gift(card)
    }

    /// What the next player would gain from `card`, which is a saving if they are a partner.
    fn gift(&self, card: Card) -> f32 {
        let Some((next, number)) = next_player(self.view, self.me).zip(card.number()) else {
            return 0.0;
        };
        let habits = &self.memory.rivals[next.seat.index()];
        let needs = |kind| next.needs.iter().any(|need| need.kind == kind);
        let (by_color, parity) = (
            needs(Kind::Color) || needs(Kind::ColorRun),
            [Kind::Even, Kind::Odd][usize::from(number % 2)],
        );
        let like_it = |cards: &Cards| match by_color {
            true => cards.iter().filter(|other| other.color() == card.color()).count(),
            false => cards.showing(number),
        };
        let collects = needs(Kind::Set) || by_color;
        let gain = match (like_it(&habits.holds), like_it(&habits.spurned)) {
            _ if next.laid_down && fits_table(self.view, card) => GIFT,
            _ if next.laid_down => 0.0,
            _ if needs(parity) => GIFT,
            (1.., _) if collects && needs(Kind::Run) => GIFT / 2.0,
            (1.., _) if collects => GIFT,
            (0, 0) if needs(Kind::Run) => {
                UNTRIED + MIDDLE_OF_A_RUN * f32::from(number.min(HIGHEST + 1 - number).min(4))
            }
            (0, 0) => UNTRIED,
            _ => 0.0,
        };
        // Each rival matters less at a larger table.
        let share = 1.0 / (self.view.players.len() - 1) as f32;
        gain * if next.ally { -share } else { share }
    }
}
