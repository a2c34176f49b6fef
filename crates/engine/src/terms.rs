use std::ops::RangeInclusive;

use crate::{Bot, Game, Lifespan};

/// What a game allows under some settings.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Terms {
    /// How many may play.
    pub players: RangeInclusive<usize>,
    /// Whether they may play in partnerships.
    pub partnerships: bool,
    /// Whether they may come and go while it is played.
    pub drop_in: bool,
    /// Whether bots may sit with people.
    pub seats_bots: bool,
    /// See [`Bot::GRADED`].
    pub graded_bots: bool,
    /// Whether a move can be taken back.
    pub take_backs: bool,
    /// How long an idle match is kept.
    pub lifespan: Lifespan,
}

impl Terms {
    pub(crate) fn of<G: Game, B: Bot<G>>(settings: &G::Settings) -> Self {
        Self {
            players: G::players(settings),
            partnerships: G::ABOUT.partnerships,
            drop_in: G::ABOUT.drop_in,
            seats_bots: G::ABOUT.seats_bots,
            graded_bots: B::GRADED,
            take_backs: G::ABOUT.take_backs,
            lifespan: (G::ABOUT.lifespan)(settings),
        }
    }

    /// Whether it is for one person alone.
    pub fn is_solo(&self) -> bool {
        *self.players.end() == 1
    }
}
