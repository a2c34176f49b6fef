//! A match to test, with options named by their ids rather than their shuffled places.

use std::sync::Arc;
use std::time::Duration;

use parlor_engine::*;
use parlor_games::scenarios::view::RoundView;
use parlor_games::scenarios::*;
use serde_json::{Value, json};

/// Its options are "a", "b" and "c", and the twist favours "a".
pub fn scenario(id: &str) -> Value {
    let option = |id: &str, value: &str| {
        json!({"id": id, "value": value, "text": id, "case": format!("Case {id}."),
            "catch": format!("Catch {id}."), "outcome": format!("Outcome {id}.")})
    };
    json!({"format": 1, "id": id, "title": id, "situation": "What now?",
        "options": [option("a", "candour"), option("b", "care"), option("c", "speed")],
        "twist": {"text": "The twist.", "favours": "a"}})
}

pub fn library(works: Value) -> Library {
    let mut library = Library::default();
    assert_eq!(library.add_pack("test", works.to_string().as_bytes()), []);
    library
}

pub fn rng() -> Rng {
    Rng::new(Seed::numbered(0, 0))
}

pub struct Table {
    pub game: Match<Scenarios>,
    pub now: Time,
    pub reports: Vec<Report>,
}

impl Table {
    pub fn new(players: usize, settings: Value) -> Self {
        Self::with_habits(players, settings, Vec::new(), 0)
    }

    pub fn with_habits(players: usize, settings: Value, habits: Vec<Habit>, seed: u64) -> Self {
        let mut settings: Settings = serde_json::from_value(settings).unwrap();
        let library = match settings.mode {
            Mode::Quick => library((0..8).map(|n| scenario(&format!("s{n}"))).collect()),
            _ => Library::built_in(),
        };
        let works = library.choose(&settings, &Preferences::default(), &mut rng()).unwrap();
        settings.selection = Some(Arc::new(Selection { works, habits }));
        let game = Match::start(&Setup::new(settings, players, Seed::numbered(0, seed))).unwrap();
        Self { game, now: Time::ZERO, reports: Vec::new() }
    }

    /// With the selection that its settings hold.
    pub fn as_set_up(players: usize, settings: Value) -> Self {
        let setup =
            Setup::new(serde_json::from_value(settings).unwrap(), players, Seed::numbered(0, 0));
        Self { game: Match::start(&setup).unwrap(), now: Time::ZERO, reports: Vec::new() }
    }

    pub fn apply(&mut self, made: Move<Action>) -> Result<(), &'static str> {
        self.game.apply(&Entry { at: self.now, made }).map_err(|no| no.code)?;
        self.reports.extend(self.game.report().cloned());
        Ok(())
    }

    pub fn act(&mut self, seat: Seat, action: Action) -> Result<(), &'static str> {
        self.apply(Move::Act { seat, action })
    }

    pub fn host(&mut self, action: Action) {
        self.act(Seat(0), action).unwrap();
    }

    pub fn tell(&mut self, news: News) {
        self.apply(Move::Tell { news }).unwrap();
    }

    pub fn attend(&mut self, present: &[u8]) {
        let present = present.iter().copied().map(Seat).collect();
        self.tell(News::Attendance(Attendance { present, host: Seat(0) }));
    }

    /// Lets time pass, with every deadline on the way.
    pub fn wait(&mut self, seconds: u64) {
        let until = self.now + Duration::from_secs(seconds);
        while let Some(due) = self.game.deadline().filter(|due| *due <= until) {
            self.now = due.max(self.now);
            self.apply(Move::Expire).unwrap();
        }
        self.now = until;
    }

    pub fn view(&self) -> View {
        self.game.state().view(Viewer::Spectator)
    }

    pub fn phase(&self) -> Phase {
        self.view().phase
    }

    pub fn round(&self) -> RoundView {
        self.view().round.unwrap()
    }

    pub fn mine(&self, seat: Seat) -> Option<view::Mine> {
        self.game.state().view(Viewer::Player(seat)).round.unwrap().mine
    }

    pub fn subjects(&self, seat: Seat) -> Vec<Seat> {
        self.mine(seat).unwrap().reads.iter().map(|read| read.subject).collect()
    }

    /// Up to four players in ring order from the chair, in the first round.
    pub fn ring(&self) -> Vec<Seat> {
        let chair = self.round().chair.unwrap();
        [vec![chair], self.subjects(chair)].concat()
    }

    pub fn option(&self, id: char) -> usize {
        self.round().options.iter().position(|text| *text == id.to_string()).unwrap()
    }

    /// Such as "ab": the first choice, and any runner-up.
    pub fn choose(&mut self, seat: Seat, ids: &str) {
        let mut options = ids.chars().map(|id| self.option(id)).collect::<Vec<_>>().into_iter();
        self.act(seat, Action::Choose { option: options.next().unwrap() }).unwrap();
        options.for_each(|option| self.act(seat, Action::RunnerUp { option }).unwrap());
    }

    pub fn read(&mut self, seat: Seat, subject: Seat, id: char, confidence: Confidence) {
        self.act(seat, Action::Read { subject, option: self.option(id), confidence }).unwrap();
    }

    /// Everyone who is awaited takes their first action.
    pub fn play_until(&mut self, stop: impl Fn(&View) -> bool) {
        while !stop(&self.view()) {
            let seat = self.game.state().awaiting().iter().next().unwrap();
            self.act(seat, self.game.actions(seat).remove(0)).unwrap();
        }
    }

    pub fn skip_to(&mut self, phase: Phase) {
        while self.phase() != phase {
            self.host(Action::EndPhase);
            assert_eq!(self.view().pause, None);
        }
    }

    pub fn points(&self, seat: Seat) -> i32 {
        self.view().players[seat.index()].points
    }
}

pub fn tagged(id: &str, fields: Value) -> Value {
    let mut work = scenario(id);
    work.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    work
}

pub fn preferences(context: Value) -> Preferences {
    Preferences::new(Some(serde_json::from_value(context).unwrap()))
}
