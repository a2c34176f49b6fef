//! Playing a made-up round to its end, by the real rules and a quick instinct.

use parlor_engine::{Rng, SeatSet, Step, Time};

use super::instinct::Instinct;
use crate::uno::settings::Scoring;
use crate::uno::state::State;
use crate::uno::{Action, Color, MAX_PLAYERS, Play, Stage};

/// A round that goes on longer is judged by who holds the fewest cards.
const MAX_STEPS: u32 = 250;
/// What the margin is worth, where a win is worth 1.
const CARD_AHEAD: f32 = 0.03;
const POINT_HELD: f32 = 0.002;

pub struct Playout<'a> {
    pub state: &'a mut State,
    pub allies: SeatSet,
    /// The colour that each seat last could not follow.
    pub stuck_on: [Option<Color>; MAX_PLAYERS],
    /// Whether rivals play any card at all. In most samples they do, which stands for not knowing their plans.
    pub rivals_are_careless: bool,
}

impl Playout<'_> {
    /// Returns how well it ends for the allies, where a win is worth 1, and how many steps it took.
    pub fn run(mut self, first: Action, rng: &mut Rng) -> (f32, u32) {
        let (mut action, mut steps) = (first, 0);
        loop {
            let seat = self.state.turn.seat;
            if action == Action::Draw {
                self.stuck_on[seat.index()] = Some(self.state.color);
            }
            steps += 1;
            let result = self.state.act(seat, &action, &mut Step::imagined(Time::ZERO, rng));
            debug_assert_eq!(result, Ok(()), "{action:?}");
            if !self.state.in_round() || steps == MAX_STEPS {
                return (self.worth(), steps);
            }
            action = self.next_action(rng);
        }
    }

    pub fn next_action(&self, rng: &mut Rng) -> Action {
        let state = &*self.state;
        let seat = state.turn.seat;
        if state.stage != Stage::Play {
            return Action::Choose { color: Instinct::of(state, &self.stuck_on).best_color() };
        }
        let Some(first) = state.playable().next() else { return self.otherwise() };
        let (card, color) = if self.rivals_are_careless && !self.allies.contains(seat) {
            let held = rng.pick(state.playable()).unwrap_or(first);
            (
                held,
                state
                    .zones
                    .front(held)
                    .color
                    .unwrap_or_else(|| state.zones.side.colors()[rng.below(4)]),
            )
        } else {
            let instinct = Instinct::of(state, &self.stuck_on);
            let scored =
                state.playable().map(|held| (instinct.worth(state.zones.front(held)), held));
            let (_, held) = scored.max_by_key(|(worth, _)| *worth).unwrap_or((0, first));
            let face = state.zones.front(held);
            if instinct.would_save(face)
                && let way_out = self.otherwise()
                && self.allows(way_out)
            {
                return way_out;
            }
            (held, face.color.unwrap_or_else(|| instinct.best_color()))
        };
        let face = state.zones.front(card);
        let target = state
            .swap_targets(seat, face)
            .iter()
            .min_by_key(|&other| state.zones.hand(other).len());
        Action::Play(Play {
            color: face.color.is_none().then_some(color),
            target,
            ..Play::of(card.handle)
        })
    }

    /// What there is to do but play a card.
    fn otherwise(&self) -> Action {
        match self.state.penalty {
            Some(_) => Action::Take,
            None if self.state.turn.drawn.is_none() && self.state.zones.can_draw() => Action::Draw,
            None => Action::Pass,
        }
    }

    fn allows(&self, action: Action) -> bool {
        match action {
            Action::Draw => self.state.check_draw().is_ok(),
            _ => self.state.check_pass().is_ok(),
        }
    }

    fn worth(&self) -> f32 {
        let state = &*self.state;
        let fewest = |seats: SeatSet| {
            seats.iter().map(|seat| state.zones.hand(seat).len()).min().unwrap_or(0) as f32
        };
        let (ours, theirs) = (
            fewest(state.active.filter(|seat| self.allies.contains(seat))),
            fewest(state.active.except(self.allies)),
        );
        let has_won = state.result.map_or(ours < theirs, |ending| {
            !ending.winners.filter(|seat| self.allies.contains(seat)).is_empty()
        });
        let points: u32 = match state.settings.scoring {
            Scoring::Single => 0,
            Scoring::Points | Scoring::Lowest => {
                self.allies.iter().map(|seat| state.hand_value(seat)).sum()
            }
        };
        // The margin tells more of a move than one win or loss does.
        f32::from(has_won) + CARD_AHEAD * (theirs.min(4.0) - ours.min(4.0))
            - POINT_HELD * points as f32
    }
}
