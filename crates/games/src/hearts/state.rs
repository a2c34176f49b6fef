//! The state of a match, and the rules that change it.

use parlor_engine::simple::prelude::*;

use super::{Moon, Settings};

pub const QUEEN: PlayingCard = PlayingCard { suit: Suit::Spades, rank: 12 };
pub const JACK: PlayingCard = PlayingCard { suit: Suit::Diamonds, rank: 11 };
const ALL_POINTS: i32 = 26;
const JACKS_BONUS: i32 = 10;

/// A match of Hearts, secrets included. Whatever is a list of lists is by player.
#[derive(Clone, Debug, PartialEq)]
pub struct Hearts {
    pub(super) settings: Settings,
    pub(super) scores: Vec<i32>,
    rounds: usize,
    /// How many places to the left this round's cards are passed.
    pub(super) places: usize,
    pub(super) is_passing: bool,
    /// They are sorted, and keep the cards to be passed until everyone has picked.
    pub(super) hands: Vec<Vec<PlayingCard>>,
    pub(super) passed: Vec<Vec<PlayingCard>>,
    pub(super) turn: usize,
    /// Who has played what. A whole trick stays until the next is led.
    pub(super) trick: Vec<(usize, PlayingCard)>,
    pub(super) taken: Vec<Vec<PlayingCard>>,
    pub(super) hearts_are_broken: bool,
    /// The suits that each has failed to follow.
    pub(super) voids: Vec<[bool; 4]>,
}

/// Low cards are left out so that it deals evenly.
pub fn deck(players: usize) -> Vec<PlayingCard> {
    let spare = [Suit::Diamonds, Suit::Clubs].map(|suit| PlayingCard { suit, rank: 2 });
    let mut deck = PlayingCard::deck();
    let spare = &spare[..deck.len() % players];
    deck.retain(|card| !spare.contains(card));
    deck
}

pub fn points(card: PlayingCard) -> i32 {
    if card == QUEEN { 13 } else { (card.suit == Suit::Hearts).into() }
}

impl Hearts {
    pub(super) fn undealt(settings: Settings, players: usize) -> Self {
        Self {
            settings,
            scores: vec![0; players],
            rounds: 0,
            places: 0,
            is_passing: false,
            hands: vec![Vec::new(); players],
            passed: vec![Vec::new(); players],
            turn: 0,
            trick: Vec::new(),
            taken: vec![Vec::new(); players],
            hearts_are_broken: false,
            voids: vec![[false; 4]; players],
        }
    }

    /// Begins a round with these hands, which are of one size and hold a club between them.
    pub fn begin(&mut self, mut hands: Vec<Vec<PlayingCard>>) {
        hands.iter_mut().for_each(|hand| hand.sort());
        let places = self.settings.passing.places(self.rounds, hands.len());
        *self = Self {
            scores: self.scores.clone(),
            rounds: self.rounds + 1,
            places,
            is_passing: places > 0,
            hands,
            ..Self::undealt(self.settings, self.players())
        };
        if !self.is_passing {
            self.give_lead_to_lowest_club();
        }
    }

    /// Each player's cards.
    pub fn hands(&self) -> &[Vec<PlayingCard>] {
        &self.hands
    }

    pub(super) fn players(&self) -> usize {
        self.scores.len()
    }

    pub(super) fn receiver(&self, player: usize) -> usize {
        (player + self.places) % self.players()
    }

    pub(super) fn giver(&self, player: usize) -> usize {
        (player + self.players() - self.places) % self.players()
    }

    /// The trick so far, or nothing if the next card leads one.
    pub(super) fn open_trick(&self) -> &[(usize, PlayingCard)] {
        if self.trick.len() == self.players() { &[] } else { &self.trick }
    }

    pub(super) fn played(&self) -> impl Iterator<Item = PlayingCard> {
        self.taken.iter().flatten().copied().chain(self.open_trick().iter().map(|&(_, card)| card))
    }

    pub(super) fn is_first_trick(&self) -> bool {
        self.taken.iter().all(Vec::is_empty)
    }

    /// The highest card so far of the suit that was led, and who played it.
    pub(super) fn winning(&self) -> Option<(usize, PlayingCard)> {
        let led = self.trick.first()?.1.suit;
        self.trick
            .iter()
            .copied()
            .filter(|(_, card)| card.suit == led)
            .max_by_key(|&(_, card)| card)
    }

    pub(super) fn points_taken(&self, player: usize) -> i32 {
        self.taken[player].iter().copied().map(points).sum()
    }

    pub(super) fn shooter(&self) -> Option<usize> {
        (0..self.players()).find(|&player| self.points_taken(player) == ALL_POINTS)
    }

    pub(super) fn passes(&self, player: usize) -> impl Iterator<Item = [PlayingCard; 3]> {
        let hand = if self.passed[player].is_empty() { &self.hands[player][..] } else { &[] };
        let pairs = (0..hand.len())
            .flat_map(move |first| (first + 1..hand.len()).map(move |second| (first, second)));
        pairs.flat_map(move |(first, second)| {
            hand[second + 1..].iter().map(move |&third| [hand[first], hand[second], third])
        })
    }

    /// Whoever has nothing that the rules prefer may play anything.
    pub(super) fn playable(&self, player: usize) -> impl Iterator<Item = PlayingCard> {
        let hand = if player == self.turn { &self.hands[player][..] } else { &[] };
        let led = self.open_trick().first().map(|(_, card)| card.suit);
        let can_follow = hand.iter().any(|card| Some(card.suit) == led);
        let is_first_trick = self.is_first_trick();
        let is_preferred = move |card: &PlayingCard| match led {
            None if is_first_trick => *card == hand[0],
            None => self.hearts_are_broken || card.suit != Suit::Hearts,
            Some(suit) if can_follow => card.suit == suit,
            Some(_) => !is_first_trick || self.settings.first_trick_points || points(*card) == 0,
        };
        let has_one = hand.iter().any(is_preferred);
        hand.iter().copied().filter(move |card| !has_one || is_preferred(card))
    }

    pub(super) fn pass(&mut self, player: usize, cards: [PlayingCard; 3], step: &mut Step) {
        self.passed[player] = cards.into();
        step.announce(Line::by(player, say("hearts-picked")).sound(Sound::Draw));
        if self.passed.iter().any(Vec::is_empty) {
            return;
        }
        for player in 0..self.players() {
            let giver = self.giver(player);
            let (hand, [one, two, three]) =
                (&mut self.hands[player], [0, 1, 2].map(|index| self.passed[giver][index]));
            hand.retain(|card| !self.passed[player].contains(card));
            hand.extend([one, two, three]);
            hand.sort();
            let passed = say("hearts-passed-you").naming("name", giver);
            step.whisper(
                player,
                Line::new(passed.with("one", one).with("two", two).with("three", three)),
            );
        }
        self.is_passing = false;
        self.give_lead_to_lowest_club();
    }

    pub(super) fn play(&mut self, player: usize, card: PlayingCard, step: &mut Step) {
        match self.open_trick().first() {
            Some(&(_, led)) => self.voids[player][led.suit as usize] |= card.suit != led.suit,
            None => self.trick.clear(),
        }
        self.hands[player].retain(|held| *held != card);
        self.trick.push((player, card));
        self.turn = (player + 1) % self.players();

        let breaks =
            card.suit == Suit::Hearts || card == QUEEN && self.settings.queen_breaks_hearts;
        let line = Line::by(player, say("hearts-played").with("card", card));
        step.announce(if card == QUEEN {
            line.sound(Sound::Catch).splash(say("hearts-splash-queen"))
        } else {
            line
        });
        if breaks && !self.hearts_are_broken {
            self.hearts_are_broken = true;
            step.announce(Line::new(say("hearts-broken")).sound(Sound::Reveal));
        }
        if let Some((winner, _)) = self.winning().filter(|_| self.open_trick().is_empty()) {
            self.take_trick(winner, step);
        }
    }

    fn give_lead_to_lowest_club(&mut self) {
        // Clubs sort first.
        self.turn = (0..self.players()).min_by_key(|&player| self.hands[player][0]).unwrap_or(0);
    }

    fn take_trick(&mut self, winner: usize, step: &mut Step) {
        self.turn = winner;
        self.taken[winner].extend(self.trick.iter().map(|&(_, card)| card));
        step.announce(match self.trick.iter().map(|&(_, card)| points(card)).sum::<i32>() {
            0 => Line::by(winner, say("hearts-took-trick")).sound(Sound::Added),
            points => Line::by(winner, say("hearts-took-points").with("points", points))
                .sound(Sound::Penalty),
        });
        if self.hands[winner].is_empty() {
            self.score_round(step);
        }
    }

    fn score_round(&mut self, step: &mut Step) {
        let shooter = self.shooter();
        for player in 0..self.players() {
            let has_jack = self.settings.jack_of_diamonds && self.taken[player].contains(&JACK);
            let points = match (shooter.map(|shooter| shooter == player), self.settings.moon) {
                (None, _) => self.points_taken(player),
                (Some(true), Moon::Add) | (Some(false), Moon::Subtract) => 0,
                (Some(false), Moon::Add) => ALL_POINTS,
                (Some(true), Moon::Subtract) => -ALL_POINTS,
            };
            self.scores[player] += points - if has_jack { JACKS_BONUS } else { 0 };
        }
        step.announce(match shooter {
            Some(shooter) => Line::by(shooter, say("hearts-shot-moon"))
                .sound(Sound::Level)
                .splash(say("hearts-splash-moon")),
            None => Line::new(say("hearts-round-over")).sound(Sound::Round),
        });
    }
}
