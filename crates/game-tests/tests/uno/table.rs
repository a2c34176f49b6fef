//! A match in a chosen position, played through the same JSON that clients send.

use std::time::Duration;

use parlor_engine::{Entry, Game, Match, Move, Partnership, Seat, Seed, Setup, Time, Viewer};
use parlor_games::uno::{Action, Card, Position, Uno};
use serde_json::{Value, json};

pub type Verdict = Result<(), &'static str>;

#[derive(Clone)]
pub struct Table<const TWO_SIDED: bool> {
    pub game: Match<Uno<TWO_SIDED>>,
    pub now: Time,
}

pub type Classic = Table<false>;
pub type Flip = Table<true>;

pub fn pile(names: &str) -> Vec<Card> {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

/// Seat 0 is on turn, on a red 5.
pub fn holding(hands: &[&str]) -> Position {
    Position {
        hands: hands.iter().map(|hand| pile(hand)).collect(),
        discards: pile("red-5/teal-5"),
        ..Position::default()
    }
}

impl<const TWO_SIDED: bool> Table<TWO_SIDED> {
    pub fn dealt(settings: Value, teams: &[Option<u8>], seed: u64) -> Self {
        let mut setup =
            Setup::new(serde_json::from_value(settings).unwrap(), 0, Seed::numbered(0, seed));
        setup.partnerships = teams.iter().map(|team| team.map(Partnership)).collect();
        Self { game: Match::start(&setup).unwrap(), now: Time::ZERO }
    }

    pub fn new(settings: Value, position: &Position) -> Self {
        Self::dealt(settings, &vec![None; position.hands.len()], 0).arranged(position)
    }

    pub fn arranged(mut self, position: &Position) -> Self {
        self.game.state_mut().arrange(position);
        self
    }

    pub fn apply(&mut self, made: Move<Action>) -> Verdict {
        let before = self.game.clone();
        let verdict = self.game.apply(&Entry { at: self.now, made }).map_err(|no| no.code);
        assert!(verdict.is_ok() || self.game == before, "a refusal changed the match");
        verdict
    }

    pub fn act(&mut self, seat: u8, action: Value) -> Verdict {
        self.apply(Move::Act { seat: Seat(seat), action: serde_json::from_value(action).unwrap() })
    }

    pub fn does(&mut self, seat: u8, kind: &str) -> Verdict {
        self.act(seat, json!({"type": kind}))
    }

    pub fn play(&mut self, seat: u8, front: &str) -> Verdict {
        self.play_with(seat, front, json!({}))
    }

    pub fn play_with(&mut self, seat: u8, front: &str, mut action: Value) -> Verdict {
        let hand = &self.view(seat)["hand"];
        action["card"] =
            hand.as_array().unwrap().iter().find(|held| held[1] == front).unwrap()[0].clone();
        action["type"] = "play".into();
        self.act(seat, action)
    }

    pub fn wait(&mut self, ms: u64) {
        self.now = self.now + Duration::from_millis(ms);
    }

    pub fn view(&self, seat: u8) -> Value {
        json!(self.game.state().view(Viewer::Player(Seat(seat))))
    }

    pub fn told(&self, seat: u8) -> Value {
        json!(self.game.events(Viewer::Player(Seat(seat))).collect::<Vec<_>>())
    }

    pub fn cards(&self) -> Value {
        self.view(0)["cards"].clone()
    }

    pub fn turn(&self) -> u8 {
        self.game.state().awaiting().sole().unwrap().0
    }

    pub fn outcome(&self) -> Value {
        json!(self.game.state().outcome())
    }
}
