//! The actions offered to the player whom the game waits for.

use parlor_engine::Seat;

use super::card::HIGHEST;
use super::plan::find_level;
use super::{Action, Card, Cards, End, Level10, Pile, Shape, Stage};

impl Level10 {
    pub(super) fn offer_to_awaited(&self, seat: Seat, actions: &mut Vec<Action>) {
        match self.stage {
            Stage::Draw => {
                actions.push(Action::Draw { from: Pile::Deck });
                if self.round.top_discard().is_some_and(|card| card != Card::SKIP) {
                    actions.push(Action::Draw { from: Pile::Discard });
                }
            }
            Stage::Play => {
                if self.round.laid_down.contains(seat) {
                    self.offer_hits(seat, actions);
                    self.offer_swaps(seat, actions);
                } else {
                    let all_wild = self.settings.all_wild_groups;
                    let found = find_level(self.round.hand(seat), self.level_of(seat), all_wild);
                    actions
                        .extend(found.map(|groups| Action::LayDown { groups: Box::new(groups) }));
                }
                self.offer_discards(seat, actions);
            }
            Stage::Scores => actions.push(Action::Ready),
            Stage::Over => {}
        }
    }

    /// Single cards only: any larger hit can be made one card at a time.
    fn offer_hits(&self, seat: Seat, actions: &mut Vec<Action>) {
        let hand = self.round.hand(seat);
        if hand.len() == 1 && self.check_can_keep(&Cards::NONE).is_err() {
            return;
        }
        for card in hand.faces() {
            for (group, tabled) in self.round.groups.iter().enumerate() {
                let shape = tabled.group.shape();
                let hit = |wild_end| Action::Hit { group, cards: Cards::one(card), wild_end };
                if shape.takes(card) {
                    actions.push(hit(None));
                }
                if card == Card::WILD
                    && matches!(shape, Shape::Run { low: 2.., high: ..HIGHEST, .. })
                {
                    actions.push(hit(Some(End::Low)));
                }
            }
        }
    }

    fn offer_swaps(&self, seat: Seat, actions: &mut Vec<Action>) {
        if !self.settings.wild_swap.is_on() {
            return;
        }
        for (group, tabled) in self.round.groups.iter().enumerate() {
            let cards =
                self.round.hand(seat).faces().filter(|&card| tabled.group.swap(card).is_some());
            actions.extend(cards.map(|card| Action::Swap { group, card }));
        }
    }

    fn offer_discards(&self, seat: Seat, actions: &mut Vec<Action>) {
        let first = actions.len();
        for card in self.round.hand(seat).faces() {
            match self.skip_targets(seat, card) {
                targets if targets.len() > 1 => {
                    actions.extend(
                        targets.iter().map(|to| Action::Discard { card, target: Some(to) }),
                    );
                }
                _ => actions.push(Action::Discard { card, target: None }),
            }
        }
        // Whoever always takes the first action would otherwise shed only low cards, and never
        // make a long run.
        let discards = &mut actions[first..];
        discards.rotate_left(self.round.discards.len() % discards.len());
    }
}
