//! What a simple game gets for nothing, and the faults in one that its check finds.

use parlor_engine::simple::prelude::*;
use parlor_engine::{Entry, Move, Seat, Seed, Setup, Skill, Time, Viewer};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

const SOUND: u8 = 0;
const SHOWS_THE_DECK: u8 = 1;
const NEVER_REDEALS: u8 = 2;
const UNDOES_A_DRAW: u8 = 3;
const HIDES_A_CONTROL: u8 = 4;

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
struct Settings {
    #[schemars(range(max = 3))]
    start: u8,
    doubled: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
enum Action {
    Keep,
    Swap,
}

/// Each in turn keeps their card, or swaps it for the top of the deck. The higher card wins.
#[derive(Clone, Debug, PartialEq)]
struct Swap<const FAULT: u8> {
    /// The players' two, and then the deck.
    cards: Vec<u8>,
    turn: usize,
}

impl<const FAULT: u8> SimpleGame for Swap<FAULT> {
    const TILE: Tile = Tile::new("swap", "Swap", 2..=2);

    type Settings = Settings;
    type Action = Action;

    fn new(_: &Settings, _: usize) -> Self {
        Self { cards: (1..=9).collect(), turn: 0 }
    }

    fn deal(&mut self, step: &mut Step) {
        step.rng.shuffle(&mut self.cards);
    }

    fn actions(&self, player: usize) -> Vec<Action> {
        if player == self.turn { vec![Action::Keep, Action::Swap] } else { Vec::new() }
    }

    fn act(&mut self, player: usize, action: &Action, _: &mut Step) {
        if *action == Action::Swap {
            self.cards.swap(player, player + 2);
        }
        self.turn += 1;
    }

    fn score(&self, player: usize) -> i32 {
        if self.turn == 2 { self.cards[player].into() } else { 0 }
    }

    fn show(&self, screen: &mut Screen) {
        (0..2).for_each(|player| screen.hand(player, [Face::plain(self.cards[player])]));
        screen.middle("", (FAULT == SHOWS_THE_DECK).then(|| Face::plain(self.cards[2])));
    }

    fn control(&self, action: &Action) -> Control {
        Control::cards(format!("{action:?}"), (FAULT == HIDES_A_CONTROL).then(|| Face::plain(0)))
    }

    fn redealt(&self, viewer: Option<usize>, rng: &mut Rng) -> Option<Self> {
        let mut cards: Vec<_> =
            (1..=9).filter(|card| viewer.is_none_or(|me| self.cards[me] != *card)).collect();
        rng.shuffle(&mut cards);
        viewer.inspect(|&me| cards.insert(me, self.cards[me]));
        (FAULT != NEVER_REDEALS).then_some(Self { cards, ..*self })
    }

    fn can_take_back(&self, action: &Action) -> bool {
        *action == Action::Keep || FAULT == UNDOES_A_DRAW
    }
}

fn complaint<const FAULT: u8>() -> String {
    *std::panic::catch_unwind(check::<Swap<FAULT>>).unwrap_err().downcast().unwrap()
}

#[test]
fn the_check_passes_a_sound_game_and_names_each_planted_fault() {
    check::<Swap<SOUND>>();
    assert!(complaint::<SHOWS_THE_DECK>().contains("sees a redeal"));
    assert!(complaint::<UNDOES_A_DRAW>().contains("Own(Swap) shows its player something hidden"));
    assert!(complaint::<NEVER_REDEALS>().contains("never changes the state"));
    assert!(complaint::<HIDES_A_CONTROL>().contains("not on the screen"));
}

#[test]
fn house_rules_are_filled_in_kept_in_range_and_listed_in_order() {
    let game = listing::<Swap<SOUND>>();
    let checked = |settings| game.check(&settings).map(|(whole, _)| whole).map_err(|no| no.message);
    assert_eq!(checked(json!({"start": 3})), Ok(json!({"start": 3, "doubled": false})));
    assert!(checked(json!({"start": 4})).unwrap_err().contains("start is from 0 to 3"));
    assert!(checked(json!({"strat": 1})).unwrap_err().contains("no rule called strat"));
    assert!(checked(json!({"doubled": 1})).unwrap_err().contains("doubled"));
    let rules = &json!(game.guide())["house_rules"];
    assert_eq!([&rules[0][0], &rules[1][0]], ["start", "doubled"]);
}

#[test]
fn only_what_is_offered_is_taken_and_only_what_shows_nothing_is_taken_back() {
    let start = || {
        listing::<Swap<SOUND>>()
            .start(&Setup::new(Value::Null, 2, Seed::numbered(0, 0)), &[])
            .unwrap()
    };
    let act = |seat, action: &str| Entry {
        at: Time::ZERO,
        made: Move::Act { seat: Seat(seat), action: json!(action) },
    };
    let (mut kept, mut swapped) = (start(), start());
    assert_eq!(kept.apply(&act(1, "Keep")).unwrap_err().code, "not_your_turn");
    assert_eq!(kept.apply(&act(0, "next_round")).unwrap_err().code, "not_offered");
    assert_eq!(kept.view(Viewer::Spectator).view.get().matches("back").count(), 2);

    kept.apply(&act(0, "Keep")).unwrap();
    swapped.apply(&act(0, "Swap")).unwrap();
    assert!(kept.check_take_back(Seat(0)).is_ok());
    assert_eq!(swapped.check_take_back(Seat(0)).unwrap_err().code, "cannot_take_back");
}

#[test]
fn the_bot_looks_ahead_only_if_the_game_can_redeal() {
    let wins = |game: &dyn parlor_engine::AnyGame| {
        let simulator = game.simulator(&Value::Null).unwrap();
        let play =
            |number| simulator(Seed::numbered(0, number), &[Skill::Normal, Skill::Random]).unwrap();
        (0..300).filter(|&number| play(number).outcome.winners.contains(Seat(0))).count()
    };
    assert!(wins(&*listing::<Swap<SOUND>>()) > 175);
    assert!((125..175).contains(&wins(&*listing::<Swap<NEVER_REDEALS>>())));
}

#[test]
fn a_games_own_words_are_given_in_the_readers_language_or_else_its_first() {
    let tile = Tile::new("swap", "Swap", 2..=2).words(&[("de", "Tausch"), ("pt-PT", "Troca")]);
    assert_eq!(["pt-BR", "ar"].map(|tag| tile.words_in(tag)), [Some("Troca"), Some("Tausch")]);
    let line = Line::by(1, say("swap-kept").with("card", Face::die(3)).with("count", 2));
    let args = json!({"card": {"face": "die-3"}, "count": 2, "name": {"seat": 1}});
    assert_eq!(json!(line)["text"], json!({"id": "swap-kept", "args": args}));
}
