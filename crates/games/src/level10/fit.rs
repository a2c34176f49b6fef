//! Tells a client where the cards that its player has selected could go.
//!
//! Staging a level is private and can be undone, so it is a question and not a move: it makes no
//! log entry, and the other players cannot even tell that it is happening.

use parlor_engine::Refusal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::plan::{declare, shapes};
use super::settings::GoOut;
use super::{Action, Cards, End, Group, Meld, Need, Stage, View, refusals};

/// Cards picked out of the hand.
#[derive(Clone, Debug, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(export_to = "level10/")]
pub struct Selection {
    /// The cards.
    pub cards: Cards,
}

/// Where a selection could go.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "level10/")]
pub struct Fits {
    /// As each group of the player's level. A way holds a meld for `lay_down`.
    pub slots: Vec<Fit<Meld>>,
    /// Onto each tabled group. A way holds an action that is legal now.
    pub groups: Vec<Fit<Action>>,
}

/// The ways that cards go in one place, the usual one first, or why they do not.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "level10/")]
pub enum Fit<T> {
    Ways(Vec<Way<T>>),
    Refused(Refusal),
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "level10/")]
pub struct Way<T> {
    /// What to send.
    pub by: T,
    /// The group that it makes.
    pub makes: Group,
}

impl Fits {
    pub(super) fn of(view: &View, selection: &Selection) -> Self {
        let cards = &selection.cards;
        let needs = view.me().map_or(&[][..], |me| &me.needs);
        Self {
            slots: needs.iter().map(|&need| as_slot(view, need, cards).into()).collect(),
            groups: (0..view.groups.len())
                .map(|index| onto_group(view, index, cards).into())
                .collect(),
        }
    }
}

impl<T> From<Result<Vec<Way<T>>, Refusal>> for Fit<T> {
    fn from(ways: Result<Vec<Way<T>>, Refusal>) -> Self {
        ways.map_or_else(Self::Refused, Self::Ways)
    }
}

fn as_slot(view: &View, need: Need, cards: &Cards) -> Result<Vec<Way<Meld>>, Refusal> {
    refusals::ALREADY_DOWN.when(view.me().is_some_and(|me| me.laid_down))?;
    view.hand.minus(cards).ok_or(Refusal::CARD_NOT_HELD)?;
    let all_wild = view.settings.all_wild_groups;
    let declared =
        shapes(Need { size: cards.len() as u8, ..need }).map(|shape| declare(*cards, shape));
    let melds = std::iter::once(Meld::from(*cards)).chain(declared);
    distinct(melds.map(|by| Ok(Way { makes: Group::form(need, &by, all_wild)?, by })))
}

fn onto_group(view: &View, group: usize, cards: &Cards) -> Result<Vec<Way<Action>>, Refusal> {
    view.stage.check_turn(view.turn == view.seat, Stage::Play)?;
    refusals::NOT_DOWN.unless(view.me().is_some_and(|me| me.laid_down))?;
    let rest = view.hand.minus(cards).ok_or(Refusal::CARD_NOT_HELD)?;
    let target = &view.groups[group].group;

    let hits = [None, Some(End::Low)].map(|wild_end| {
        let makes = target.hit(cards, wild_end)?;
        refusals::MUST_DISCARD.when(rest.is_empty() && view.settings.go_out == GoOut::Discard)?;
        Ok(Way { by: Action::Hit { group, cards: *cards, wild_end }, makes })
    });
    let swappable = cards.iter().filter(|_| cards.len() == 1 && view.settings.wild_swap.is_on());
    let swaps = swappable.filter_map(|card| {
        Some(Ok(Way { by: Action::Swap { group, card }, makes: target.swap(card)? }))
    });
    distinct(hits.into_iter().chain(swaps))
}

/// The attempts that make different groups, or the first refusal if none makes any.
fn distinct<T>(
    attempts: impl Iterator<Item = Result<Way<T>, Refusal>>,
) -> Result<Vec<Way<T>>, Refusal> {
    let (mut ways, mut refusal) = (Vec::<Way<T>>::new(), None);
    for attempt in attempts {
        match attempt {
            Ok(way) if ways.iter().all(|known| known.makes != way.makes) => ways.push(way),
            Ok(_) => {}
            Err(no) => refusal = refusal.or(Some(no)),
        }
    }
    refusal.filter(|_| ways.is_empty()).map_or(Ok(ways), Err)
}
