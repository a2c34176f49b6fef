//! Rules of thumb for the player on turn, from their own hand and what everyone has seen. They are
//! quick enough to run at every move of a playout. The weights were tuned by simulation.

use parlor_engine::Seat;

use crate::uno::faces::Faces;
use crate::uno::state::State;
use crate::uno::{Color, Face, Symbol};

const CARD_OF_THE_COLOR: i32 = 10;
const COLOR_THE_NEXT_LACKS: i32 = 8;
const CHANGE_OF_COLOR: i32 = -4;
/// A card whose symbol is also held in another colour is a way to get there later.
const BRIDGE: i32 = -10;
const FREE_TURN: i32 = 20;
const WASTED_TURN: i32 = -10;
const DECISIVE: i32 = 200;
const WILD: i32 = -1000;
/// A rival with this few cards is about to win.
const DANGER: usize = 2;
/// With this many other cards, a wild is worth more later than a draw costs now.
const LONG_HAND: i32 = 3;
/// A wild draw card is kept only while every rival has this many cards.
const CALM: usize = 5;

pub struct Instinct<'a> {
    state: &'a State,
    by_color: [i32; 4],
    faces: Faces,
    next: Seat,
    next_is_ally: bool,
    next_lacks: Option<Color>,
}

impl<'a> Instinct<'a> {
    pub fn of(state: &'a State, stuck_on: &[Option<Color>]) -> Self {
        let (seat, mut counts, mut faces) = (state.turn.seat, [0; 5], Faces::NONE);
        for face in state.zones.fronts(seat) {
            counts[face.color.map_or(4, Color::position)] += 1;
            faces = faces | Faces::only(face);
        }
        let ([by_color @ .., _wilds], next) = (counts, state.next(seat));
        let next_is_ally = state.lineup.side(seat).contains(next);
        Self { state, by_color, faces, next, next_is_ally, next_lacks: stuck_on[next.index()] }
    }

    pub fn best_color(&self) -> Color {
        let colors = self.state.zones.side.colors();
        colors.into_iter().max_by_key(|&color| self.color_worth(color)).unwrap_or(colors[0])
    }

    /// Whether to draw rather than spend this card.
    pub fn would_save(&self, face: Face) -> bool {
        let state = self.state;
        let rivals = state.active.except(state.lineup.side(state.turn.seat));
        let fewest = if face.symbol == Symbol::Wild { DANGER } else { CALM };
        face.color.is_none()
            && state.penalty.is_none()
            && !state.settings.draw_until_playable.is_on()
            && self.by_color.iter().sum::<i32>() >= LONG_HAND
            && rivals.iter().all(|rival| state.zones.hand(rival).len() >= fewest)
    }

    pub fn worth(&self, face: Face) -> i32 {
        let state = self.state;
        let hurts_next = face.symbol.hurts_next();
        let Some(color) = face.color else {
            return WILD + i32::from(hurts_next != self.next_is_ally);
        };
        let is_bridge = self.faces.except(Faces::only(face)).meets(Faces::of_symbol(face.symbol));
        let goes_again = face.symbol == Symbol::SkipAll
            || (state.active.len() == 2 && (hurts_next || face.symbol == Symbol::Reverse));
        let tactics = match goes_again {
            _ if hurts_next && self.next_is_ally => -DECISIVE,
            true if is_bridge || self.by_color[color.position()] > 1 => FREE_TURN,
            true => WASTED_TURN,
            false if hurts_next && state.zones.hand(self.next).len() <= DANGER => DECISIVE,
            false if is_bridge => BRIDGE,
            false => 0,
        };
        self.color_worth(color) + tactics + if color == state.color { 0 } else { CHANGE_OF_COLOR }
    }

    fn color_worth(&self, color: Color) -> i32 {
        let blocks = if self.next_lacks == Some(color) { COLOR_THE_NEXT_LACKS } else { 0 };
        CARD_OF_THE_COLOR * self.by_color[color.position()]
            + if self.next_is_ally { -blocks } else { blocks }
    }
}
