//! One conversation with unshuffled decks, and a whole match played through JSON.

use parlor_engine::{Entry, Game, Match, Move, Rng, Seat, Seed, Setup, Time, Viewer};
use parlor_games::conversation::Role;
use parlor_games::conversation::talk::{Opening, Talk, TalkView};
use parlor_games::conversation::{Action, Card, Conversation};
use serde_json::{Value, json};

pub type Verdict = Result<(), &'static str>;

pub fn cards(written: &str) -> Vec<Card> {
    written.split_whitespace().map(|card| card.parse().unwrap()).collect()
}

pub fn written(cards: impl IntoIterator<Item = impl ToString>) -> String {
    cards.into_iter().map(|card| card.to_string()).collect::<Vec<_>>().join(" ")
}

pub fn stream() -> Rng {
    Rng::new(Seed::numbered(0, 0))
}

pub struct Pair {
    pub talk: Talk,
    pub rng: Rng,
}

impl Pair {
    /// Each side's cards are written in the order drawn, and made up to eight with `W>W`.
    pub fn new(anchor: &str, lengths: &[u8], player: &str, partner: &str) -> Self {
        let deck = |drawn: &str| {
            let mut deck = cards(drawn);
            deck.resize(deck.len().max(8), cards("W>W")[0]);
            deck.into_iter().rev().collect()
        };
        let opening = Opening {
            decks: [deck(player), deck(partner)],
            anchor: cards(anchor)[0],
            lengths: lengths.to_vec(),
            discord_limit: 3,
            first: Role::Player,
        };
        Self { talk: Talk::open(opening, None), rng: stream() }
    }

    pub fn act(&mut self, action: Action) -> Verdict {
        let before = self.talk.clone();
        let result = self.talk.act(self.turn(), &action, &mut self.rng);
        assert!(result.is_ok() || self.talk == before, "a refusal changed the conversation");
        result.map(drop).map_err(|no| no.code)
    }

    /// Whoever is to move plays these cards in turn. `C>C@1` goes in gap 1.
    pub fn play(&mut self, plays: &str) -> &mut Self {
        plays.split_whitespace().for_each(|play| self.try_play(play).unwrap());
        self
    }

    pub fn try_play(&mut self, play: &str) -> Verdict {
        let (name, gap) =
            play.split_once('@').map_or((play, None), |(name, gap)| (name, gap.parse().ok()));
        let card = self.view(self.turn()).hand.iter().position(|held| held.card == cards(name)[0]);
        self.act(Action::Play { card: card.unwrap_or(9), gap })
    }

    pub fn turn(&self) -> Role {
        self.talk.to_move().unwrap_or(Role::Player)
    }

    pub fn view(&self, role: Role) -> TalkView {
        self.talk.view(Some(role))
    }

    /// Resolved faces without their effects, with `!` for an Accord.
    pub fn row(&self) -> String {
        let row = self.talk.view(None).row;
        written(row.iter().map(|laid| {
            format!("{}{}", Card { effect: None, ..laid.card }, if laid.accord { "!" } else { "" })
        }))
    }

    pub fn hand(&self, role: Role) -> String {
        written(self.view(role).hand.iter().map(|held| held.card))
    }

    /// Bottom to top.
    pub fn deck(&self, role: Role) -> String {
        written(self.talk.deck(role))
    }

    pub fn counters(&self) -> (u8, u8) {
        let view = self.talk.view(None);
        (view.concordances, view.discordances)
    }
}

#[derive(Clone)]
pub struct Table(pub Match<Conversation>);

impl Table {
    pub fn setup(mode: &str, seed: u64) -> Setup<<Conversation as Game>::Settings> {
        let settings = serde_json::from_value(json!({"mode": mode})).unwrap();
        Setup::new(settings, if mode == "coop" { 2 } else { 1 }, Seed::numbered(0, seed))
    }

    pub fn new(mode: &str, seed: u64) -> Self {
        Self(Match::start(&Self::setup(mode, seed)).unwrap())
    }

    /// Makes a move, and lets any character answer.
    pub fn act(&mut self, seat: u8, action: Value) -> Verdict {
        let made = Move::Act { seat: Seat(seat), action: serde_json::from_value(action).unwrap() };
        let before = self.0.clone();
        let verdict = self.0.apply(&Entry { at: Time::ZERO, made }).map_err(|no| no.code);
        assert!(verdict.is_ok() || self.0 == before, "a refusal changed the match");
        while self.0.is_thinking() {
            self.0.apply(&Entry { at: Time::ZERO, made: Move::Expire }).unwrap();
        }
        verdict
    }

    pub fn view(&self, seat: u8) -> Value {
        json!(self.0.state().view(Viewer::Player(Seat(seat))))
    }

    /// Makes the best-looking play of whoever is awaited.
    pub fn play_well(&mut self) {
        let seat = self.0.state().awaiting().iter().next().unwrap();
        let view = self.view(seat.0);
        let talk = view.get("talk").unwrap_or(&view["scene"]["talk"]);
        let rank = |held: &Value| {
            ["discordance", "collapse", "link", "accord", "concordance"]
                .iter()
                .position(|verdict| held["verdict"] == *verdict)
        };
        let best = talk["hand"]
            .as_array()
            .unwrap()
            .iter()
            .enumerate()
            .max_by_key(|(_, held)| rank(held))
            .unwrap()
            .0;
        let action = if talk["choices"].is_null() {
            json!({"type": "play", "card": best})
        } else {
            json!(self.0.actions(seat)[0])
        };
        self.act(seat.0, action).unwrap();
    }
}
