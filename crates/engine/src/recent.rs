use std::collections::VecDeque;

use crate::{Audience, Game, Match, Seat, Viewer};

/// How many public events are kept.
const PUBLIC_EVENTS: usize = 12;

/// The latest events, for a viewer who has just arrived. Each has the log's length when it happened.
pub(crate) struct Recent<E>(VecDeque<(Audience, u64, E)>);

impl<E: Clone> Recent<E> {
    pub fn new() -> Self {
        Self(VecDeque::new())
    }

    /// Takes in the latest entry. What a player learns by their own move is told only once.
    pub fn note<G: Game<Event = E>>(&mut self, game: &Match<G>) {
        for (audience, event) in game.all_events() {
            let public = self.for_seat(None).count();
            let is_kept = match *audience {
                Audience::Only(seat) => {
                    game.last_moved(seat) < game.length() && self.0.len() - public < PUBLIC_EVENTS
                }
                _ => true,
            };
            // Secrets never crowd a public event out, or the number left would tell of them.
            if public == PUBLIC_EVENTS && audience.includes(Viewer::Spectator) {
                while self
                    .0
                    .pop_front()
                    .is_some_and(|(oldest, ..)| !oldest.includes(Viewer::Spectator))
                {
                }
            }
            self.0.extend(is_kept.then(|| (*audience, game.length(), event.clone())));
        }
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// The public ones, or those that `seat` was told of.
    pub fn for_seat(&self, seat: Option<Seat>) -> impl Iterator<Item = (u64, &E)> {
        let viewer = seat.map_or(Viewer::Spectator, Viewer::Player);
        let told = self.0.iter().filter(move |(audience, ..)| audience.includes(viewer));
        told.map(|(_, length, event)| (*length, event))
    }
}
