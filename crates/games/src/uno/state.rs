//! The state of a match, and the way in for every change to it.

use std::time::Duration;

use parlor_engine::{Lineup, Refusal, Rng, Seat, SeatSet, Time};
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::action::Why;
use super::calls::Calls;
use super::zones::Zones;
use super::{Action, Color, Event, Face, Handle, MAX_PLAYERS, Settings, Step, Symbol, refusals};

/// Bots and forced moves leave this long for a catch after a play that leaves one card.
pub const CATCHING_TIME: Duration = Duration::from_secs(2);
/// A forced move waits this long and up to as long again, so that it looks like a chosen one.
const FORCED_PAUSE_MS: u64 = 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub two_sided: bool,
    pub settings: Settings,
    pub lineup: Lineup,
    /// Everyone who has not left.
    pub active: SeatSet,
    pub round: u32,
    pub dealer: Seat,
    pub scores: [u32; MAX_PLAYERS],
    pub stage: Stage,
    pub result: Option<Ending>,
    pub ready: SeatSet,
    pub winners: SeatSet,

    pub zones: Zones,
    pub color: Color,
    pub clockwise: bool,
    pub turn: Turn,
    pub penalty: Option<Penalty>,
    pub calls: Calls,
    /// How many cards have been played in the match. A jump-in names a play by this.
    pub plays: u32,
    /// Whether the latest play can still be jumped on.
    pub jumpable: bool,
    /// Passes in a row by players who could neither play nor draw.
    pub idle_passes: usize,
    /// No forced move is made before this.
    pub hold_until: Time,
}

/// Where a match stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "uno/")]
pub enum Stage {
    /// The player on turn is to play, draw or answer a penalty.
    Play,
    /// A wild was turned up. The player on turn names its colour, and then takes the turn.
    OpeningColor,
    /// A flip uncovered a wild. The player on turn names its colour, and then the turn moves on.
    FlipColor,
    /// The round is scored, and the next waits for everyone to be ready.
    Scores,
    /// The match has a winner.
    Over,
}

/// What belongs to one turn, and is forgotten with it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    pub seat: Seat,
    /// The card just drawn: the only one that may still be played.
    pub drawn: Option<Handle>,
    /// When the rules take or pass for a player who has no other move.
    pub forced_at: Option<Time>,
    /// Who has drawn for a false catch.
    pub fined: SeatSet,
}

impl Turn {
    pub fn of(seat: Seat) -> Self {
        Self { seat, drawn: None, forced_at: None, fined: SeatSet::EMPTY }
    }
}

/// What the player on turn must answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Penalty {
    /// The last draw card played. After Wild Draw Color, a hunt for the active colour follows.
    pub kind: Symbol,
    pub amount: u8,
    /// Present while it can be challenged.
    pub evidence: Option<Evidence>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Evidence {
    pub accused: Seat,
    pub honest: bool,
    /// The colour that was active before, which they must not have held.
    pub color: Color,
    /// How many cards they were left with. Any that they are caught for since come after those.
    pub held: usize,
}

/// What the state keeps of a round's end. The hands stay where they are until the next deal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ending {
    pub went_out: Option<Seat>,
    pub winners: SeatSet,
    pub scored: [u32; MAX_PLAYERS],
}

impl State {
    pub fn new(two_sided: bool, settings: Settings, lineup: Lineup, step: &mut Step) -> Box<Self> {
        let mut state = Box::new(Self::undealt(two_sided, settings, lineup, step.rng));
        state.start_round(step);
        state
    }

    pub fn undealt(two_sided: bool, settings: Settings, lineup: Lineup, rng: &mut Rng) -> Self {
        let seats = lineup.order().len();
        Self {
            two_sided,
            settings,
            active: lineup.seats(),
            round: 0,
            dealer: lineup.order()[seats - 1],
            scores: [0; MAX_PLAYERS],
            stage: Stage::Play,
            result: None,
            ready: SeatSet::EMPTY,
            winners: SeatSet::EMPTY,
            zones: Zones::new(seats, rng),
            color: Color::Red,
            clockwise: true,
            turn: Turn::of(lineup.order()[0]),
            penalty: None,
            calls: Calls::default(),
            plays: 0,
            jumpable: false,
            idle_passes: 0,
            hold_until: Time::ZERO,
            lineup,
        }
    }

    pub fn act(&mut self, seat: Seat, action: &Action, step: &mut Step) -> Result<(), Refusal> {
        Refusal::NOT_PLAYING.unless(self.active.contains(seat))?;
        refusals::ROUND_OVER.when(!self.in_round() && *action != Action::Ready)?;
        match *action {
            Action::Play(ref play) => self.play(seat, play, step),
            Action::Draw => self.draw(seat, step),
            Action::Pass => self.pass(seat, step),
            Action::Take => self.take(seat, step),
            Action::Challenge => self.challenge(seat, step),
            Action::Choose { color } => self.choose(seat, color, step),
            Action::Call => self.call(seat, step),
            Action::Catch => self.catch(seat, step),
            Action::Ready => self.mark_ready(seat, step),
        }?;
        self.schedule_forced_move(step);
        Ok(())
    }

    pub fn awaiting(&self) -> SeatSet {
        match self.stage {
            Stage::Scores => self.active.except(self.ready),
            Stage::Over => SeatSet::EMPTY,
            _ => SeatSet::only(self.turn.seat),
        }
    }

    pub fn deadline(&self) -> Option<Time> {
        let earliest = self.turn.forced_at.into_iter().chain(self.calls.next_unlock()).min();
        earliest.filter(|_| self.in_round())
    }

    pub fn expire(&mut self, step: &mut Step) {
        self.calls.unlock_due(step.now);
        let seat = self.turn.seat;
        if self.turn.forced_at.take_if(|due| *due <= step.now).is_some()
            && let Some(action) = self.only_move()
            && self.act(seat, &action, step).is_ok()
        {
            step.moved_for(seat);
        }
    }

    #[inline(always)]
    pub fn schedule_forced_move(&mut self, step: &mut Step) {
        self.turn.forced_at = self.only_move().map(|_| {
            self.turn.forced_at.unwrap_or_else(|| {
                let earliest =
                    self.hold_until.max(step.now + Duration::from_millis(FORCED_PAUSE_MS));
                earliest
                    + Duration::from_millis(step.rng.below(FORCED_PAUSE_MS as usize + 1) as u64)
            })
        });
    }

    pub fn in_round(&self) -> bool {
        !matches!(self.stage, Stage::Scores | Stage::Over)
    }

    /// The next player in the direction of play.
    #[inline]
    pub fn next(&self, seat: Seat) -> Seat {
        match self.clockwise {
            true => self.lineup.after(seat, self.active),
            false => self.lineup.before(seat, self.active),
        }
    }

    pub fn start_turn(&mut self, seat: Seat) {
        self.turn = Turn::of(seat);
        self.stage = Stage::Play;
    }

    #[inline]
    pub fn pass_turn(&mut self) {
        self.start_turn(self.next(self.turn.seat));
    }

    /// Deals `seat` cards until `enough`, told the count so far and the latest front, says stop or
    /// none are left. A shortfall is forgiven.
    pub fn draw_until(
        &mut self,
        seat: Seat,
        why: Why,
        step: &mut Step,
        enough: impl Fn(&Self, u8, Face) -> bool,
    ) {
        let mut count = 0;
        loop {
            if self.zones.refill_deck(step.rng) {
                step.announce(Event::Reshuffled);
            }
            let Some(card) = self.zones.deck.pop() else { break };
            self.zones.hand_mut(seat).receive(card);
            count += 1;
            if enough(self, count, card.face(self.zones.side)) {
                break;
            }
        }
        if count > 0 {
            self.calls.hand_changed(seat, step.now);
        }
        step.announce(Event::Drew { seat, count, why });
    }

    pub fn draw_cards(&mut self, seat: Seat, amount: u8, why: Why, step: &mut Step) {
        self.draw_until(seat, why, step, |_, count, _| count >= amount);
    }
}
