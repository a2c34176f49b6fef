//! What one viewer may see. Each part is added in the phase that uncovers it.
#![allow(missing_docs)]

mod round;
mod tale;

use parlor_engine::{Seat, SeatSet, Time, Viewer};
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

pub use round::{Argument, Decision, Mine, Revealed, RoundView, Speaker};
pub use tale::{EndingView, Meter, TaleView};

use super::format::Value;
use super::script::Script;
use super::solo::PANEL;
use super::state::{Past, Player, Score};
use super::{Mode, Pause, Phase, Scenarios, Standing};

/// What one viewer may see.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "scenarios/")]
pub struct View {
    pub mode: Mode,
    pub phase: Phase,
    pub pause: Option<Pause>,
    pub timer: Option<TimerView>,
    /// The length of a Quick Round.
    pub rounds: Option<usize>,
    /// Who has a part in this phase.
    pub cast: SeatSet,
    /// Who has locked in, answered or tapped Ready.
    pub done: SeatSet,
    /// By seat.
    pub players: Vec<PlayerView>,
    /// In solo play: the scripted characters.
    pub panel: Vec<Character>,
    pub round: Option<RoundView>,
    pub tale: Option<TaleView>,
    pub sync: Score,
    pub best_readers: SeatSet,
    /// The finished rounds, sent only for an ending or a recap.
    pub past: Vec<Past>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "scenarios/")]
pub struct TimerView {
    pub ends_at: Time,
    pub seconds: u64,
    pub stopped_at: Option<Time>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "scenarios/")]
pub struct PlayerView {
    pub standing: Standing,
    pub points: i32,
    pub reads: u32,
    /// Whether they have made enough reads to be in the standings.
    pub ranked: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "scenarios/")]
pub struct Character {
    pub seat: Seat,
    pub name: &'static str,
    pub top_value: Value,
}

impl View {
    pub(super) fn of(game: &Scenarios, viewer: Viewer) -> Self {
        let pause = game.pause.map(|(pause, _)| pause);
        let looks_back = game.phase >= Phase::Epilogue || pause == Some(Pause::Recess);
        let (forgotten, unshown) = (game.forgotten(), game.unshown());
        let past = game.past.iter().filter(|_| looks_back);
        let players = game.players.iter().zip(game.seats().iter()).map(|(player, seat)| {
            let Player { standing, points, reads, .. } = *player;
            match forgotten.contains(seat) {
                true => PlayerView { standing: Standing::Left, points: 0, reads: 0, ranked: false },
                false => PlayerView { standing, points, reads, ranked: game.merit(seat).is_some() },
            }
        });
        let panel = game.solo.iter().flat_map(|solo| PANEL.into_iter().zip(solo.rankings));
        Self {
            mode: game.mode,
            phase: game.phase,
            pause,
            timer: game.timer.map(|timer| TimerView {
                ends_at: timer.ends_at,
                seconds: timer.seconds,
                stopped_at: game.pause.map(|(_, since)| since),
            }),
            rounds: if let Script::Quick(deck) = &game.script { Some(deck.rounds) } else { None },
            cast: game.cast(),
            done: game.done.except(unshown),
            players: players.collect(),
            panel: panel
                .map(|((seat, name), ranking)| Character { seat, name, top_value: ranking[0] })
                .collect(),
            round: game.round.as_ref().map(|round| RoundView::of(game, round, viewer)),
            tale: game
                .script
                .tale()
                .map(|tale| TaleView::of(tale, game.phase, game.is_played_alone_by(viewer))),
            sync: game.sync,
            best_readers: game.best_readers().except(forgotten),
            past: past
                .map(|past| Past { dissent: past.dissent.except(unshown), ..Past::clone(past) })
                .collect(),
        }
    }
}
