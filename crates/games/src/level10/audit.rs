//! What the conformance kit needs to know of Level 10.

use parlor_engine::conformance::Audit;
use parlor_engine::{Rng, Seat, Viewer};

use super::round::{Round, Stack};
use super::settings::{Advance, Decks, GoOut, SkipTarget, Tie, UpCard};
use super::{Action, Card, Cards, Level10, Levels, Pile, Settings, Stage};
use crate::Switch;

impl Audit for Level10 {
    fn presets(rng: &mut Rng) -> Vec<Settings> {
        let levels =
            |numbers: &[u8]| Levels::of(numbers.iter().copied()).expect("these are levels");
        let by_the_book = Settings::default();
        vec![
            by_the_book,
            Settings {
                skip_target: SkipTarget::Choose,
                levels: levels(&[2, 8, 9]),
                wild_swap: Switch::On,
                all_wild_groups: Switch::On,
                go_out: GoOut::Discard,
                up_card: UpCard::Number,
                ..by_the_book
            },
            Settings {
                levels: levels(&[1, 4]),
                advance: Advance::Always,
                tie: Tie::Shared,
                ..by_the_book
            },
            Settings {
                levels: Levels::random(2, rng),
                decks: Decks::Two,
                advance: Advance::Always,
                tie: Tie::Shared,
                wild_swap: Switch::On,
                ..by_the_book
            },
        ]
    }

    fn audit(&self) -> Result<(), String> {
        let round = &self.round;
        if matches!(self.stage, Stage::Scores | Stage::Over) {
            let cleared = *round == Round::cleared();
            return if cleared { Ok(()) } else { Err("cards remain after the round".into()) };
        }
        let piled = round.deck.iter().chain(&round.discards);
        let tabled = round.groups.iter().flat_map(|tabled| tabled.group.cards());
        let loose: Cards = piled.chain(tabled).copied().collect();
        let count = |card| {
            loose.count(card) + round.hands.iter().map(|hand| hand.count(card)).sum::<usize>()
        };
        let decks = self.settings.decks.count();
        if let Some(card) = Card::faces().find(|&card| count(card) != decks * card.copies()) {
            return Err(format!("there are {} of {card}", count(card)));
        }
        let in_play = self.in_play();
        let holds_cards = |seat: Seat| !round.hand(seat).is_empty();
        if self.lineup.seats().filter(holds_cards) != in_play || !in_play.contains(round.turn) {
            return Err("the hands or the turn are with the wrong players".into());
        }
        Ok(())
    }

    fn redeal(&mut self, viewer: Viewer, rng: &mut Rng) {
        let round = &mut self.round;
        let others = self.lineup.seats().filter(|seat| viewer.seat() != Some(seat));
        let covered = round.discards.len().saturating_sub(1);
        let mut hidden: Stack =
            round.deck.iter().chain(&round.discards[..covered]).copied().collect();
        hidden.extend(others.iter().flat_map(|seat| round.hand(seat).iter()));
        rng.shuffle(&mut hidden);

        let mut dealt = hidden.into_iter();
        for (place, card) in
            round.deck.iter_mut().chain(&mut round.discards[..covered]).zip(&mut dealt)
        {
            *place = card;
        }
        for seat in others.iter() {
            round.set_hand(seat, dealt.by_ref().take(round.hand(seat).len()).collect());
        }
    }

    fn reshuffle(&mut self, rng: &mut Rng) {
        rng.shuffle(&mut self.round.deck);
    }

    fn is_discreet(&self, action: &Action) -> bool {
        match action {
            Action::Draw { from } => *from == Pile::Deck,
            Action::Ready => true,
            _ => false,
        }
    }
}
