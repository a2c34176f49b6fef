//! A match in a chosen position, played through the same JSON that clients send.

use parlor_engine::conformance::Audit;
use parlor_engine::{Entry, Game, Match, Move, Partnership, Seat, Seed, Setup, Time, Viewer};
use parlor_games::level10::{Kind, Level10, Need, Position, View};
use serde_json::{Value, json};

pub const SET: Need = Need { kind: Kind::Set, size: 3 };
pub const RUN: Need = Need { kind: Kind::Run, size: 4 };

pub type Verdict = Result<(), &'static str>;

pub struct Table(pub Match<Level10>);

pub fn cards(codes: &str) -> Value {
    codes.split_whitespace().collect()
}

/// Seat 0 has drawn, and nothing is on the table.
pub fn holding(hands: &[&'static str]) -> Position {
    Position { hands: hands.to_vec(), discards: "Y12", drawn: true, ..Position::default() }
}

impl Table {
    pub fn new(settings: Value, position: &Position) -> Self {
        Self::in_teams(settings, position, &vec![None; position.hands.len()])
    }

    pub fn in_teams(settings: Value, position: &Position, teams: &[Option<u8>]) -> Self {
        let mut setup =
            Setup::new(serde_json::from_value(settings).unwrap(), 0, Seed::numbered(0, 0));
        setup.partnerships = teams.iter().map(|team| team.map(Partnership)).collect();
        let mut game = Match::<Level10>::start(&setup).unwrap();
        game.state_mut().arrange(position);
        Self(game)
    }

    fn apply(&mut self, made: Move<<Level10 as Game>::Action>) -> Verdict {
        let before = self.0.clone();
        let verdict = self.0.apply(&Entry { at: Time::ZERO, made }).map_err(|no| no.code);
        assert!(verdict.is_ok() || self.0 == before, "a refusal changed the match");
        self.0.state().audit().unwrap();
        verdict
    }

    pub fn act(&mut self, seat: u8, action: Value) -> Verdict {
        self.apply(Move::Act { seat: Seat(seat), action: serde_json::from_value(action).unwrap() })
    }

    pub fn leave(&mut self, seat: u8) -> Verdict {
        self.apply(Move::Leave { seat: Seat(seat) })
    }

    pub fn take_back(&mut self, seat: u8) -> Verdict {
        self.apply(Move::TakeBack { seat: Seat(seat) })
    }

    pub fn draw(&mut self, seat: u8, from: &str) -> Verdict {
        self.act(seat, json!({"type": "draw", "from": from}))
    }

    pub fn lay(&mut self, seat: u8, groups: &[&str]) -> Verdict {
        let groups: Vec<Value> =
            groups.iter().map(|codes| json!({"cards": cards(codes)})).collect();
        self.act(seat, json!({"type": "lay_down", "groups": groups}))
    }

    pub fn hit(&mut self, seat: u8, group: usize, codes: &str) -> Verdict {
        self.act(seat, json!({"type": "hit", "group": group, "cards": cards(codes)}))
    }

    pub fn discard(&mut self, seat: u8, card: &str) -> Verdict {
        self.act(seat, json!({"type": "discard", "card": card}))
    }

    pub fn ready(&mut self, seat: u8) -> Verdict {
        self.act(seat, json!({"type": "ready"}))
    }

    /// Draws from the deck and throws the same card away.
    pub fn idle(&mut self) {
        let seat = self.turn();
        self.draw(seat, "deck").unwrap();
        let told = json!(self.0.events(Viewer::Player(Seat(seat))).last());
        self.discard(seat, told["card"].as_str().unwrap()).unwrap();
    }

    pub fn view(&self, seat: u8) -> View {
        self.0.state().view(Viewer::Player(Seat(seat)))
    }

    pub fn turn(&self) -> u8 {
        self.view(0).turn.unwrap().0
    }

    /// One field of every player, in seat order.
    pub fn each(&self, field: &str) -> Value {
        self.view(0).players.iter().map(|player| json!(player)[field].clone()).collect()
    }

    pub fn outcome(&self) -> Value {
        json!(self.0.state().outcome())
    }
}
