//! Makes a whole [`Game`] of a simple one, by adding its rounds, turns and refusals.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::house_rules::{self, Checked};
use super::view::Stage;
use super::{Control, Line, Screen, SimpleGame, Sound, Step, View, say};
use crate::conformance::Audit;
use crate::json::to_value;
use crate::optional::{AtTable, TakeBacks};
use crate::{About, Game, Guide, Lineup, Outcome, Refusal, Rng, Seat, SeatSet, Seed, Time, Viewer};

const NOT_OFFERED: Refusal = Refusal::new("not_offered.action", "You cannot do that just now.");

/// One of the game's own actions, or `"next_round"`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", expecting = "expected one of the actions that are offered")]
#[schemars(rename = "AnyAction")]
pub enum Action<A> {
    /// Says that the player is ready for it.
    NextRound,
    /// Anything else.
    #[serde(untagged)]
    Own(A),
}

/// A match of a simple game.
#[derive(Clone, Debug, PartialEq)]
pub struct Adapter<G> {
    pub(super) game: G,
    round: u32,
    stage: Stage,
    awaiting: SeatSet,
    /// Each seat's, as the round began.
    earlier_scores: Vec<i32>,
}

/// A score, turned so that more is better.
pub fn merit<G: SimpleGame>(game: &G, player: usize) -> i64 {
    i64::from(game.score(player)) * if G::TILE.lowest_wins { -1 } else { 1 }
}

impl<G: SimpleGame> Adapter<G> {
    pub(super) fn seats(&self) -> usize {
        self.earlier_scores.len()
    }

    fn scores(&self) -> Vec<i32> {
        (0..self.seats()).map(|player| self.game.score(player)).collect()
    }

    fn begin_round(&mut self, step: &mut Step) {
        (self.round, self.stage, self.earlier_scores) =
            (self.round + 1, Stage::Play, self.scores());
        step.announce(
            Line::new(say("any-game-round-begins").with("round", self.round as i32))
                .sound(Sound::Deal),
        );
        self.game.deal(step);
        self.note_who_is_awaited();
    }

    fn note_who_is_awaited(&mut self) {
        let everyone = SeatSet::first(self.seats());
        self.awaiting = everyone.filter(|seat| !self.game.actions(seat.index()).is_empty());
        if self.awaiting.is_empty() && self.game.is_over() {
            self.stage = Stage::Over;
        } else if self.awaiting.is_empty() {
            (self.stage, self.awaiting) = (Stage::Scores, everyone);
        }
    }

    fn own_actions(&self, seat: Seat) -> Vec<G::Action> {
        let is_to_play = self.stage == Stage::Play && self.awaiting.contains(seat);
        if is_to_play { self.game.actions(seat.index()) } else { Vec::new() }
    }

    /// The state after `action`, if that could be taken back, and what its player is told.
    pub(super) fn after_undoable(
        &self,
        seat: Seat,
        action: &Action<G::Action>,
    ) -> Option<(Self, Vec<Line>)> {
        let (mut after, mut rng, mut lines) =
            (self.clone(), Rng::new(Seed::numbered(0, 0)), Vec::new());
        let mut step = Step::new(Time::ZERO, &mut rng, Some(&mut lines));
        after.act(seat, action, &mut step).ok().filter(|()| !step.is_final)?;
        let told =
            lines.into_iter().filter(|(audience, _)| audience.includes(Viewer::Player(seat)));
        Some((after, told.map(|(_, line)| line).collect()))
    }

    fn guide() -> Option<Guide> {
        Some(Guide {
            how_to_play: G::TILE.how_to_play,
            house_rules: house_rules::described::<G::Settings>(),
            defaults: to_value(&G::Settings::default()),
        })
    }
}

impl<G: SimpleGame> Game for Adapter<G> {
    const ABOUT: About<Self> = About {
        tile: Some(G::TILE),
        guide: Self::guide,
        ..About::new(G::TILE.id, G::TILE.name, G::TILE.rules_version)
            .with_replays()
            .with_take_backs()
            .with_schemas()
            .at_table()
    };

    type Settings = Checked<G::Settings>;
    type Action = Action<G::Action>;
    type Event = Line;
    type View = View;

    fn players(_: &Self::Settings) -> RangeInclusive<usize> {
        G::TILE.players[0]..=G::TILE.players[1]
    }

    fn set_up(Checked(settings): &Self::Settings, lineup: Lineup, step: &mut Step) -> Self {
        let players = lineup.order().len();
        let mut started = Self {
            game: G::new(settings, players),
            round: 0,
            stage: Stage::Play,
            awaiting: SeatSet::EMPTY,
            earlier_scores: vec![0; players],
        };
        started.begin_round(step);
        started
    }

    fn act(&mut self, seat: Seat, action: &Self::Action, step: &mut Step) -> Result<(), Refusal> {
        Refusal::NOT_YOUR_TURN.unless(self.awaiting.contains(seat))?;
        let Action::Own(action) = action else {
            NOT_OFFERED.unless(self.stage == Stage::Scores)?;
            (self.awaiting, step.is_final) = (self.awaiting.without(seat), true);
            if self.awaiting.is_empty() {
                self.begin_round(step);
            }
            return Ok(());
        };
        NOT_OFFERED.unless(self.own_actions(seat).contains(action))?;
        let luck_before = self.game.can_take_back(action).then(|| step.rng.clone());
        self.game.act(seat.index(), action, step);
        self.note_who_is_awaited();
        step.is_final = self.stage != Stage::Play || luck_before.as_ref() != Some(step.rng);
        Ok(())
    }

    fn offer(&self, seat: Seat, actions: &mut Vec<Self::Action>) {
        actions.extend(self.ready().filter(|_| self.awaiting.contains(seat)));
        actions.extend(self.own_actions(seat).into_iter().map(Action::Own));
    }

    fn view(&self, viewer: Viewer) -> View {
        let (mut screen, mut actions) =
            (Screen::blank(viewer.seat().map(Seat::index), self.seats()), Vec::new());
        self.game.show(&mut screen);
        viewer.seat().into_iter().for_each(|seat| self.offer(seat, &mut actions));
        let control = |action: &Self::Action| match action {
            Action::NextRound => Control::button(say("any-game-ready")),
            Action::Own(action) => self.game.control(action),
        };
        let scores = self.scores();
        View {
            round: self.round,
            stage: self.stage,
            screen,
            added: scores
                .iter()
                .zip(&self.earlier_scores)
                .map(|(now, earlier)| now - earlier)
                .collect(),
            scores,
            lowest_wins: G::TILE.lowest_wins,
            controls: actions.iter().map(control).collect(),
        }
    }

    fn awaiting(&self) -> SeatSet {
        self.awaiting
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.stage == Stage::Over).then(|| {
            let (everyone, merit) =
                (SeatSet::first(self.seats()), |seat: Seat| merit(&self.game, seat.index()));
            let best = everyone.iter().map(merit).max();
            Outcome::ranked(
                self.seats(),
                everyone.filter(|seat| Some(merit(seat)) == best),
                |seat| -merit(seat),
            )
        })
    }

    /// A bot takes the seat over, so the rules need not know.
    fn leave(&mut self, _: Seat, _: &mut Step) -> Result<(), Refusal> {
        Ok(())
    }
}

impl<G: SimpleGame> TakeBacks for Adapter<G> {
    fn is_a_move(action: &Self::Action) -> bool {
        *action != Action::NextRound
    }

    /// Its steps say so themselves.
    fn makes_final(_: &Line) -> Option<Refusal> {
        None
    }

    fn taken_back(&mut self, seat: Seat, step: &mut Step) {
        step.announce(Line::by(seat.index(), say("any-game-took-back")).sound(Sound::Draw));
    }
}

impl<G: SimpleGame> AtTable for Adapter<G> {
    fn round(&self) -> u32 {
        self.round
    }

    fn ends_turn(_: &Line) -> bool {
        true
    }

    fn ready(&self) -> Option<Self::Action> {
        (self.stage == Stage::Scores).then_some(Action::NextRound)
    }

    fn keeps_seats(&self) -> bool {
        true
    }
}

impl<G: SimpleGame> Audit for Adapter<G> {
    /// [`check`](super::check) finds that out by looking.
    const HAS_SECRETS: bool = false;

    fn presets(_: &mut Rng) -> Vec<Self::Settings> {
        house_rules::presets()
    }

    fn audit(&self) -> Result<(), String> {
        self.game.audit()
    }

    /// A round that has ended may show everything, and its secrets no longer matter.
    fn redeal(&mut self, viewer: Viewer, rng: &mut Rng) {
        if self.stage == Stage::Play
            && let Some(redealt) = self.game.redealt(viewer.seat().map(Seat::index), rng)
        {
            self.game = redealt;
            self.note_who_is_awaited();
        }
    }

    fn is_discreet(&self, action: &Self::Action) -> bool {
        let mut awaited = self.awaiting.iter();
        awaited.any(|seat| self.after_undoable(seat, action).is_some())
    }
}
