//! A tiny game with secret simultaneous picks, a deadline, latecomers and solo play. It shows that
//! the trait carries those, and, with faults planted in it, that the kit catches each one.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use parlor_engine::conformance::{self, Audit};
use parlor_engine::optional::{Deadlines, DropIn, SplitView, TakeBacks};
use parlor_engine::*;

const SOUND: u8 = 0;
const VIEW_LEAKS: u8 = 1;
const EVENT_LEAKS: u8 = 2;
const REFUSAL_CHANGES: u8 = 3;
const OFFERS_TOO_MUCH: u8 = 4;
const LOSES_A_CARD: u8 = 5;
const BOT_PANICS: u8 = 6;
const BOT_GIVES_UP: u8 = 7;
const BOT_CHEATS: u8 = 8;
const REDEALS_NOTHING: u8 = 9;
const TAKES_BACK_A_DRAW: u8 = 10;
const PUBLIC_PART_LEAKS: u8 = 11;

thread_local!(static PLANTED: Cell<u8> = const { Cell::new(SOUND) });

/// Everyone is dealt a secret number and adds 0, 1 or 2 to it. The highest sum wins.
#[derive(Clone, Debug, PartialEq)]
struct Highest {
    secrets: Vec<u8>,
    picks: Vec<Option<u8>>,
    /// Whoever adds 2 has a look at this.
    deck: u8,
}

#[derive(Clone)]
struct Greedy;

impl Bot<Highest> for Greedy {
    fn new(_: Skill, _: Seat, (): &()) -> Self {
        Self
    }

    fn decide(&self, _: Sight<'_, Highest>, _: &mut Rng) -> Option<Intent<u8>> {
        assert_ne!(PLANTED.get(), BOT_PANICS);
        (PLANTED.get() != BOT_GIVES_UP)
            .then(|| Intent::considered(if PLANTED.get() == BOT_CHEATS { 9 } else { 2 }))
    }
}

impl Game for Highest {
    const ABOUT: About<Self> = About::new("highest", "Highest", 1)
        .with_drop_in()
        .with_deadlines()
        .with_take_backs()
        .with_split_view();

    type Settings = ();
    type Action = u8;
    type Event = (Seat, Option<u8>);
    type View = BTreeMap<&'static str, u8>;

    fn players(_: &()) -> RangeInclusive<usize> {
        1..=6
    }

    fn set_up(_: &(), lineup: Lineup, step: &mut Step<Self::Event>) -> Self {
        let secrets = lineup.order().iter().map(|_| step.rng.below(100) as u8).collect();
        Self { secrets, picks: vec![None; lineup.order().len()], deck: 0 }
    }

    fn act(&mut self, seat: Seat, pick: &u8, step: &mut Step<Self::Event>) -> Result<(), Refusal> {
        if *pick > 2 || self.picks[seat.index()].is_some() {
            self.secrets[0] += u8::from(PLANTED.get() == REFUSAL_CHANGES);
            return Err(Refusal::NOT_YOUR_TURN);
        }
        self.picks[seat.index()] = Some(*pick);
        step.announce((seat, (PLANTED.get() == EVENT_LEAKS).then(|| self.secrets[seat.index()])));
        if *pick == 2 {
            step.tell(Audience::Only(seat), (seat, Some(self.deck)));
        }
        if PLANTED.get() == LOSES_A_CARD {
            self.secrets.pop();
        }
        Ok(())
    }

    fn offer(&self, seat: Seat, actions: &mut Vec<u8>) {
        if self.awaiting().contains(seat) {
            actions.extend(0..=2 + u8::from(PLANTED.get() == OFFERS_TOO_MUCH));
        }
    }

    fn view(&self, viewer: Viewer) -> Self::View {
        let seat = if PLANTED.get() == VIEW_LEAKS { Some(Seat(0)) } else { viewer.seat() };
        seat.map(|seat| ("secret", self.secrets[seat.index()])).into_iter().collect()
    }

    fn awaiting(&self) -> SeatSet {
        Seat::all(self.picks.len()).filter(|seat| self.picks[seat.index()].is_none()).collect()
    }

    fn outcome(&self) -> Option<Outcome> {
        let sum = |seat: Seat| Some(self.picks[seat.index()]? + self.secrets[seat.index()]);
        let seats: SeatSet = Seat::all(self.picks.len()).collect();
        self.awaiting().is_empty().then(|| {
            let best = seats.iter().filter_map(sum).max();
            Outcome::ranked(seats.len(), seats.filter(|seat| sum(seat) == best), |_| ())
        })
    }

    fn leave(&mut self, seat: Seat, _: &mut Step<Self::Event>) -> Result<(), Refusal> {
        self.picks[seat.index()] = Some(0);
        Ok(())
    }
}

impl DropIn for Highest {
    fn join(&mut self, seat: Seat, step: &mut Step<Self::Event>) -> Result<(), Refusal> {
        Refusal::UNDER_WAY.unless(seat.index() == self.picks.len())?;
        self.secrets.push(step.rng.below(100) as u8);
        self.picks.push(None);
        Ok(())
    }

    fn hear(&mut self, _: &News, _: &mut Step<Self::Event>) -> Result<(), Refusal> {
        Ok(())
    }
}

impl Deadlines for Highest {
    fn deadline(&self) -> Option<Time> {
        (!self.awaiting().is_empty()).then_some(Time::ZERO + Duration::from_secs(3))
    }

    fn expire(&mut self, step: &mut Step<Self::Event>) {
        for seat in self.awaiting().iter() {
            self.picks[seat.index()] = Some(0);
            step.moved_for(seat);
        }
    }
}

impl SplitView for Highest {
    type Public = Self::View;
    type Private = Self::View;

    fn public(&self) -> Self::View {
        let leaks = PLANTED.get() == PUBLIC_PART_LEAKS;
        self.view(if leaks { Viewer::Player(Seat(0)) } else { Viewer::Spectator })
    }

    fn private(&self, viewer: Viewer) -> Self::View {
        self.view(viewer)
    }
}

impl TakeBacks for Highest {
    fn is_a_move(_: &u8) -> bool {
        true
    }

    fn makes_final((_, seen): &Self::Event) -> Option<Refusal> {
        seen.filter(|_| PLANTED.get() != TAKES_BACK_A_DRAW).map(|_| Refusal::DRAWN_SINCE)
    }

    fn taken_back(&mut self, _: Seat, _: &mut Step<Self::Event>) {}
}

impl Audit for Highest {
    fn presets(_: &mut Rng) -> Vec<()> {
        vec![(); 20]
    }

    fn audit(&self) -> Result<(), String> {
        if self.secrets.len() == self.picks.len() { Ok(()) } else { Err("a card is lost".into()) }
    }

    fn redeal(&mut self, viewer: Viewer, rng: &mut Rng) {
        if PLANTED.get() == REDEALS_NOTHING {
            return;
        }
        for seat in Seat::all(self.secrets.len()).filter(|&seat| viewer.seat() != Some(seat)) {
            self.secrets[seat.index()] = rng.below(100) as u8;
        }
    }

    fn reshuffle(&mut self, _: &mut Rng) {
        self.deck += 1;
    }

    fn is_discreet(&self, _: &u8) -> bool {
        true
    }
}

fn problem(fault: u8) -> String {
    PLANTED.set(fault);
    conformance::check::<Highest, Greedy>().expect_err("the fault is caught").problem
}

#[test]
fn a_sound_game_passes() {
    conformance::check::<Highest, Greedy>().unwrap();
}

#[test]
fn each_planted_fault_is_caught() {
    assert!(problem(VIEW_LEAKS).contains("sees a redeal"));
    assert!(problem(EVENT_LEAKS).contains("sees a redeal"));
    assert!(problem(PUBLIC_PART_LEAKS).contains("the parts of"));
    assert!(problem(REFUSAL_CHANGES).contains("changed the state"));
    assert!(problem(OFFERS_TOO_MUCH).contains("was refused"));
    assert!(problem(LOSES_A_CARD).contains("a card is lost"));
    assert!(problem(REDEALS_NOTHING).contains("redeal never changes the state"));
    assert!(problem(TAKES_BACK_A_DRAW).contains("tells of the deck"));
}

#[test]
fn a_hosted_bot_that_fails_makes_the_first_offered_move() {
    fn chosen(fault: u8) -> serde_json::Value {
        PLANTED.set(fault);
        let setup = Setup::new(serde_json::Value::Null, 1, Seed::numbered(0, 0));
        let mut play =
            Listing::<Highest, Greedy>::of().start(&setup, &[(Seat(0), Skill::Hard)]).unwrap();
        play.think().unwrap().run().remove(0).action
    }
    assert_eq!(chosen(SOUND), 2);
    assert_eq!([chosen(BOT_PANICS), chosen(BOT_GIVES_UP), chosen(BOT_CHEATS)], [0, 0, 0]);
}

#[test]
fn a_deadline_fires_only_when_due_and_moves_for_latecomers_too() {
    let mut game = Match::<Highest>::start(&Setup::new((), 2, Seed::numbered(0, 0))).unwrap();
    let mut apply = |at, made| game.apply(&Entry { at: Time(at), made }).map_err(|no| no.code);
    assert_eq!(apply(10, Move::Act { seat: Seat(1), action: 2 }), Ok(()));
    assert_eq!(apply(20, Move::Act { seat: Seat(2), action: 2 }), Err("not_playing"));
    assert_eq!(apply(20, Move::Join { seat: Seat(2) }), Ok(()));
    assert_eq!(apply(19, Move::Join { seat: Seat(3) }), Err("out_of_order"));
    assert_eq!(apply(2999, Move::Expire), Err("not_due"));
    assert_eq!(apply(3000, Move::Expire), Ok(()));
    assert_eq!(apply(3001, Move::Join { seat: Seat(3) }), Err("match_over"));
    assert_eq!([0, 1, 2].map(|seat| game.last_moved(Seat(seat))), [3, 1, 3]);
}
