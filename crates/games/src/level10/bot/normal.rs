//! The `normal` bot: it works towards its level, and looks no further than its own turn.

use std::cmp::Reverse;

use parlor_engine::{Rng, Seat};

use crate::level10::level::MAX_CARDS;
use crate::level10::plan::each_likely_plan;
use crate::level10::view::{Player, Status};
use crate::level10::{Action, Card, Cards, Level, Pile, Stage, View};

pub fn choose<'a>(view: &View, actions: &'a [Action], rng: &mut Rng) -> Option<&'a Action> {
    let me = view.me()?;
    match view.stage {
        Stage::Draw => {
            let wanted = view.discard.is_some_and(|card| helps(view, me, card));
            let from = if wanted { Pile::Discard } else { Pile::Deck };
            actions.iter().find(|action| **action == Action::Draw { from })
        }
        Stage::Play => table_something(view, actions).or_else(|| discard(view, me, actions, rng)),
        Stage::Scores | Stage::Over => actions.first(),
    }
}

fn helps(view: &View, me: &Player, card: Card) -> bool {
    match card {
        Card::WILD => true,
        Card::SKIP => false,
        _ if me.laid_down => fits_table(view, card),
        _ => {
            Prospect::of(&view.hand.with(card), me.level).missing
                < Prospect::of(&view.hand, me.level).missing
        }
    }
}

/// Lays down, then wins wilds back, then hits. Wilds go last, where they open a way for most.
fn table_something<'a>(view: &View, actions: &'a [Action]) -> Option<&'a Action> {
    let worth = |action: &Action| match action {
        Action::LayDown { .. } | Action::Swap { .. } => Some((2, 0)),
        Action::Hit { cards, .. } if cards.wilds() == 0 => Some((1, 0)),
        Action::Hit { group, cards, wild_end } => {
            let grown = view.groups[*group].group.hit(cards, *wild_end).ok()?;
            let follows = |card: &Card| *card != Card::WILD && grown.shape().takes(*card);
            Some((0, view.hand.faces().filter(follows).count()))
        }
        _ => None,
    };
    actions.iter().filter(|action| worth(action).is_some()).max_by_key(|action| worth(action))
}

fn discard<'a>(
    view: &View,
    me: &Player,
    actions: &'a [Action],
    rng: &mut Rng,
) -> Option<&'a Action> {
    let next = next_player(view, me);
    let feeds_rival =
        |card| next.is_some_and(|next| next.laid_down && !next.ally) && fits_table(view, card);
    let scored = actions.iter().filter_map(|action| {
        let Action::Discard { card, target } = *action else { return None };
        let kept = view.hand.without(card)?;
        let prospect =
            if me.laid_down { Prospect::default() } else { Prospect::of(&kept, me.level) };
        let score = (
            card == Card::SKIP,
            card != Card::WILD,
            Reverse(prospect.missing),
            !feeds_rival(card),
            prospect.promise,
            card.points(),
            target.map(|seat| threat(view, seat)),
            rng.below(1024),
        );
        Some((score, action))
    });
    scored.max_by_key(|(score, _)| *score).map(|(_, action)| action)
}

/// How near a hand is to a level, leaving its wilds aside.
#[derive(Default)]
pub struct Prospect {
    /// The fewest number cards that it lacks.
    pub missing: u8,
    /// Higher when there are more ways to finish, the nearer ones counting for more.
    promise: u64,
}

impl Prospect {
    pub fn of(hand: &Cards, level: Level) -> Self {
        let mut prospect = Self { missing: MAX_CARDS, promise: 0 };
        each_likely_plan(hand, level, |_, missing| {
            prospect.missing = prospect.missing.min(missing);
            prospect.promise += 5u64.pow((MAX_CARDS - missing).into());
        });
        prospect
    }
}

pub fn fits_table(view: &View, card: Card) -> bool {
    view.groups.iter().any(|tabled| tabled.group.shape().takes(card))
}

pub fn next_player<'a>(view: &'a View, me: &Player) -> Option<&'a Player> {
    let around = view.players.iter().cycle().skip_while(|player| player.seat != me.seat).skip(1);
    around
        .take(view.players.len())
        .find(|player| player.status == Status::Playing && !player.marked)
}

/// Higher for the rival who is nearest to going out, and then to winning.
pub fn threat(view: &View, seat: Seat) -> Option<(bool, Reverse<usize>, u8)> {
    let player = view.players.iter().find(|player| player.seat == seat)?;
    Some((!player.ally, Reverse(player.cards), player.completed))
}
