//! Level 10: a rummy race for two to ten.
//!
//! Each round a player tries to collect the groups of their level: sets, runs, colours, evens or odds. A turn
//! is draw, then lay the level down and hit cards onto tabled groups if able, then discard. The round
//! ends when a hand is empty, and cards left in hand are penalty points. Whoever laid down moves up,
//! and the first past the last level wins. `docs/rules/level10.md` is the full book.

mod action;
mod audit;
mod bot;
mod card;
mod cards;
mod fit;
mod group;
mod level;
mod levels;
mod matching;
mod offer;
mod plan;
mod position;
mod progress;
mod refusals;
mod round;
mod settings;
mod turn;
mod view;

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;
use parlor_engine::optional::{AtTable, Questions, TakeBacks};
use parlor_engine::{About, Game, Lineup, Outcome, Refusal, Seat, SeatSet, Viewer};

pub use action::{Action, End, Event, Meld, Pile};
pub use bot::Level10Bot;
pub use card::{Card, Color};
pub use cards::Cards;
pub use fit::{Fits, Selection};
pub use group::{Group, Shape};
pub use level::{Kind, Level, Need, Needs};
pub use levels::Levels;
pub use position::Position;
use progress::{Progress, RoundResult};
use round::Round;
pub use settings::Settings;
pub use view::{Stage, View};

const MAX_PLAYERS: usize = 10;

type PerPlayer<T> = ArrayVec<T, MAX_PLAYERS>;
type Step<'a> = parlor_engine::Step<'a, Event>;

/// A match of Level 10, secrets included.
#[derive(Clone, Debug, PartialEq)]
pub struct Level10 {
    settings: Settings,
    lineup: Lineup,
    /// Everyone who has not left.
    active: SeatSet,
    /// The players tied for the win, or nobody outside a play-off.
    play_off: SeatSet,
    progress: PerPlayer<Progress>,
    round_number: u32,
    opener: Seat,
    stage: Stage,
    /// The cards in play. Between rounds there are none.
    round: Round,
    /// How the last round went, until the next begins.
    result: Option<RoundResult>,
    ready: SeatSet,
    winners: SeatSet,
}

impl Level10 {
    /// Those who are dealt cards.
    fn in_play(&self) -> SeatSet {
        if self.play_off.is_empty() { self.active } else { self.play_off }
    }

    fn level_of(&self, seat: Seat) -> Level {
        self.settings.levels.after(self.progress[seat.index()].completed)
    }
}

impl Game for Level10 {
    const ABOUT: About<Self> = About::new("level10", "Level 10", 1)
        .with_partnerships()
        .with_schemas()
        .with_replays()
        .with_questions()
        .with_take_backs()
        .at_table();

    type Settings = Settings;
    type Action = Action;
    type Event = Event;
    type View = View;

    fn players(settings: &Settings) -> RangeInclusive<usize> {
        2..=settings.decks.most_players()
    }

    fn set_up(settings: &Settings, lineup: Lineup, step: &mut Step) -> Self {
        let mut game = Self {
            settings: *settings,
            active: lineup.seats(),
            play_off: SeatSet::EMPTY,
            progress: lineup.order().iter().map(|_| Progress::default()).collect(),
            round_number: 0,
            opener: lineup.order()[0],
            stage: Stage::Draw,
            round: Round::cleared(),
            result: None,
            ready: SeatSet::EMPTY,
            winners: SeatSet::EMPTY,
            lineup,
        };
        game.start_round(step);
        game
    }

    fn act(&mut self, seat: Seat, action: &Action, step: &mut Step) -> Result<(), Refusal> {
        Refusal::NOT_PLAYING.unless(self.active.contains(seat))?;
        match action {
            Action::Draw { from } => self.draw(seat, *from, step),
            Action::LayDown { groups } => self.lay_down(seat, groups, step),
            Action::Hit { group, cards, wild_end } => {
                self.hit(seat, *group, cards, *wild_end, step)
            }
            Action::Swap { group, card } => self.swap(seat, *group, *card, step),
            Action::Discard { card, target } => self.discard(seat, *card, *target, step),
            Action::Ready => self.mark_ready(seat, step),
        }
    }

    fn offer(&self, seat: Seat, actions: &mut Vec<Action>) {
        if self.awaiting().contains(seat) {
            self.offer_to_awaited(seat, actions);
        }
    }

    fn view(&self, viewer: Viewer) -> View {
        View::of(self, viewer)
    }

    fn awaiting(&self) -> SeatSet {
        match self.stage {
            Stage::Draw | Stage::Play => SeatSet::only(self.round.turn),
            Stage::Scores => self.active.except(self.ready),
            Stage::Over => SeatSet::EMPTY,
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.stage == Stage::Over).then(|| self.final_order())
    }

    fn leave(&mut self, seat: Seat, step: &mut Step) -> Result<(), Refusal> {
        Refusal::NOT_PLAYING.unless(self.active.contains(seat))?;
        self.remove_player(seat, step);
        Ok(())
    }
}

impl Questions for Level10 {
    type Question = Selection;
    type Answer = Fits;

    fn answer(view: &View, selection: &Selection) -> Fits {
        Fits::of(view, selection)
    }
}

impl TakeBacks for Level10 {
    fn is_a_move(action: &Action) -> bool {
        *action != Action::Ready
    }

    /// Everyone has seen each card of the discard pile, so taking one shows nothing new.
    fn makes_final(event: &Event) -> Option<Refusal> {
        match event {
            Event::Drew { .. } => Some(Refusal::DRAWN_SINCE),
            Event::RoundEnded { .. } => Some(Refusal::ROUND_ENDED_SINCE),
            _ => None,
        }
    }

    fn taken_back(&mut self, seat: Seat, step: &mut Step) {
        step.announce(Event::TookBack { seat });
    }
}

impl AtTable for Level10 {
    fn round(&self) -> u32 {
        self.round_number
    }

    fn ends_turn(event: &Event) -> bool {
        matches!(
            event,
            Event::Dealt { .. }
                | Event::Discarded { .. }
                | Event::TookBack { .. }
                | Event::RoundEnded { .. }
        )
    }

    fn ready(&self) -> Option<Action> {
        (self.stage == Stage::Scores).then_some(Action::Ready)
    }
}
