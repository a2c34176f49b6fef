//! The `normal` bot: it plays from its long colour, saves its wilds, and attacks a rival who is
//! nearly out. It never bluffs, and remembers nothing.

use parlor_engine::{Rng, Seat};

use super::plays;
use crate::uno::legality::is_honest;
use crate::uno::{Action, Color, Face, Play, Settings, Symbol, View};

/// A rival with this few cards is about to win.
const DANGER: u8 = 2;
/// Someone with this many cards probably held the colour.
const SUSPICIOUS: u8 = 7;
/// Drawing a card is better than gaining more than this many in a swap.
const BAD_TRADE: u8 = 3;

pub fn choose(table: &Table, actions: &[Action], rng: &mut Rng) -> Option<Action> {
    let view = table.view;
    let scored =
        plays(actions).filter_map(|play| Some((table.worth(play)?, rng.below(1024), play)));
    let best = scored.max_by_key(|&(worth, luck, _)| (worth, luck)).map(|(.., play)| play);
    let has_way_out =
        actions.iter().any(|action| matches!(action, Action::Draw | Action::Take | Action::Pass));
    let is_forced = |play: Play| play.jump.is_none() && !has_way_out;
    if let Some(play) = best.filter(|&play| is_forced(play) || !table.backfires(play)) {
        return Some(Action::Play(play));
    }
    let accused = table.neighbour(!view.public.clockwise);
    let doubts = !view.private.allies.contains(accused)
        && table.cards(accused) >= SUSPICIOUS
        && rng.below(3) == 0;
    let preference = |action: &Action| match *action {
        Action::Choose { color } => Some(table.held(color)),
        Action::Challenge => doubts.then_some(1),
        Action::Take | Action::Draw | Action::Pass | Action::Ready => Some(0),
        Action::Play(_) | Action::Call | Action::Catch => None,
    };
    actions.iter().copied().filter(|action| preference(action).is_some()).max_by_key(preference)
}

pub struct Table<'a> {
    pub me: Seat,
    pub settings: &'a Settings,
    pub view: &'a View,
}

impl Table<'_> {
    /// How good a play is, or `None` for a bluff.
    pub fn worth(&self, play: Play) -> Option<i32> {
        let view = self.view;
        let face = self.face(play)?;
        let fronts = view.private.hand.iter().map(|&(_, face)| face);
        if view.public.penalty.is_none() && !is_honest(face, fronts, view.public.color?) {
            return None;
        }

        let next = self.neighbour(view.public.clockwise);
        let hurts_next = face.symbol.hurts_next();
        let stalls_next = hurts_next || matches!(face.symbol, Symbol::Reverse | Symbol::SkipAll);
        let tactics = match view.private.allies.contains(next) {
            true if hurts_next => -30,
            false if stalls_next && self.cards(next) <= DANGER => 60,
            _ if face.symbol == Symbol::SkipAll => 15,
            _ if stalls_next => 3,
            _ => 0,
        };
        let thrift = if face.symbol.is_wild() { -50 } else { 0 };
        let follow_up = 5 * self.held(play.color.or(face.color)?);
        let trade = self.new_hand_from(play, face.symbol).map_or(0, |giver| {
            let gain = view.private.hand.len() as i32 - 1 - i32::from(self.cards(giver));
            if view.private.allies.contains(giver) { 0 } else { 12 * gain }
        });
        Some(tactics + thrift + follow_up + trade)
    }

    /// Whether it would pile a penalty on a partner who is doing better, or trade for a far worse hand.
    pub fn backfires(&self, play: Play) -> bool {
        let (view, next) = (self.view, self.neighbour(self.view.public.clockwise));
        let left = view.private.hand.len() as u8 - 1;
        let buries_partner = view.public.penalty.is_some()
            && view.private.allies.contains(next)
            && self.cards(next) < left
            && left > 0;
        let giver = self
            .face(play)
            .and_then(|face| self.new_hand_from(play, face.symbol))
            .filter(|_| left > 0);
        buries_partner
            || giver.is_some_and(|giver| {
                !view.private.allies.contains(giver) && self.cards(giver) > left + BAD_TRADE
            })
    }

    pub fn hurts_partner(&self, play: Play) -> bool {
        let hurts = |face: Face| face.symbol.hurts_next();
        self.view.private.allies.contains(self.neighbour(self.view.public.clockwise))
            && self.face(play).is_some_and(hurts)
    }

    pub fn face(&self, play: Play) -> Option<Face> {
        let hand = &self.view.private.hand;
        hand.iter().find(|(handle, _)| *handle == play.card).map(|&(_, face)| face)
    }

    fn new_hand_from(&self, play: Play, symbol: Symbol) -> Option<Seat> {
        let rotates = self.settings.seven_zero.is_on() && symbol == Symbol::Zero;
        play.target.or(rotates.then(|| self.neighbour(!self.view.public.clockwise)))
    }

    fn held(&self, color: Color) -> i32 {
        self.view.private.hand.iter().filter(|(_, face)| face.color == Some(color)).count() as i32
    }

    fn cards(&self, seat: Seat) -> u8 {
        self.view.public.cards[seat.index()]
    }

    /// The nearest player still in the round, in one direction or the other.
    pub fn neighbour(&self, clockwise: bool) -> Seat {
        let order = &self.view.public.order;
        let mine = order.iter().position(|&seat| seat == self.me).unwrap_or(0);
        let offset = |steps| if clockwise { steps } else { order.len() - steps };
        let mut around = (1..order.len()).map(|steps| order[(mine + offset(steps)) % order.len()]);
        around.find(|&seat| self.cards(seat) > 0).unwrap_or(self.me)
    }
}
