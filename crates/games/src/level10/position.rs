use parlor_engine::{Lineup, Seat, SeatSet};

use super::round::{Round, Stack, Tabled};
use super::{Card, Cards, Group, Level10, Meld, Need, Stage};
use crate::Switch;

/// A round in progress, described for a test. Seats take turns in rising order, and seat 0 is on
/// turn. Cards are written with spaces between them.
#[derive(Clone, Debug, Default)]
pub struct Position {
    /// Each seat's hand.
    pub hands: Vec<&'static str>,
    /// The groups on the table. Their owners have laid down.
    pub groups: Vec<(u8, Need, &'static str)>,
    /// The discard pile, top card last.
    pub discards: &'static str,
    /// The top of the deck, next card first.
    pub deck: &'static str,
    /// Whether the cards not named lie under the discards, and not under the deck.
    pub rest_discarded: bool,
    /// Whether seat 0 has drawn.
    pub drawn: bool,
}

impl Level10 {
    /// Replaces the round in progress.
    ///
    /// # Panics
    /// If the position cannot be made from its decks.
    pub fn arrange(&mut self, position: &Position) {
        let stack = |codes: &str| -> Stack {
            codes.split_whitespace().map(|code| code.parse::<Card>().expect("a card")).collect()
        };
        let mut rest: Cards = self.settings.decks.cards().collect();
        let mut take = |codes: &str| {
            let cards: Cards = stack(codes).into_iter().collect();
            rest = rest.minus(&cards).expect("the deck has these cards");
            cards
        };

        let mut round = Round::cleared();
        for (hand, codes) in round.hands.iter_mut().zip(&position.hands) {
            *hand = take(codes);
        }
        for &(owner, need, codes) in &position.groups {
            let group = Group::form(need, &Meld::from(take(codes)), Switch::Off).expect("a group");
            round.groups.push(Tabled { owner: Seat(owner), group });
        }
        round.laid_down = round.groups.iter().map(|tabled| tabled.owner).collect::<SeatSet>();
        take(position.deck);
        take(position.discards);
        let bottom = if position.rest_discarded { &mut round.discards } else { &mut round.deck };
        bottom.extend(rest.iter());
        round.deck.extend(stack(position.deck).into_iter().rev());
        round.discards.extend(stack(position.discards));

        let teams: Vec<_> =
            Seat::all(self.progress.len()).map(|seat| self.lineup.partnership(seat)).collect();
        self.lineup = Lineup::in_order(&teams);
        self.opener = Seat(0);
        self.stage = if position.drawn { Stage::Play } else { Stage::Draw };
        self.round = round;
    }
}
