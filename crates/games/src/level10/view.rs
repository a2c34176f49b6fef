use parlor_engine::{Seat, Viewer};
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::progress::RoundResult;
use super::round::{Groups, Tabled};
use super::{Card, Cards, Level, Level10, Need, Needs, PerPlayer, Settings};

/// Where a match stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "level10/")]
pub enum Stage {
    /// The player on turn has yet to draw.
    Draw,
    /// They have drawn, and may lay down, hit and discard.
    Play,
    /// The round is scored, and the next waits for everyone to be ready.
    Scores,
    /// The match has a winner.
    Over,
}

/// What one viewer may see.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "level10/")]
pub struct View {
    /// The viewer's seat, if they have one.
    pub seat: Option<Seat>,
    /// The house rules.
    pub settings: Settings,
    /// The round's number, from 1.
    pub round: u32,
    /// Where the match stands.
    pub stage: Stage,
    /// Whose turn it is, during a round.
    pub turn: Option<Seat>,
    /// Every seat, in turn order.
    #[schemars(with = "Vec<Player>")]
    #[ts(as = "Vec<Player>")]
    pub players: PerPlayer<Player>,
    /// The viewer's own cards.
    pub hand: Cards,
    /// How many cards the deck has.
    pub deck: usize,
    /// The top discard.
    pub discard: Option<Card>,
    /// The groups on the table. Actions name them by index.
    #[schemars(with = "Vec<Tabled>")]
    #[ts(as = "Vec<Tabled>")]
    pub groups: Groups,
    /// Whether this round, or the one to come, is a play-off.
    pub play_off: bool,
    /// How the last round went, until the next begins.
    pub result: Option<RoundResult>,
}

/// What everyone knows of a player.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "level10/")]
pub struct Player {
    pub seat: Seat,
    pub status: Status,
    /// Whether they are on the viewer's side, as the viewer is.
    pub ally: bool,
    pub level: Level,
    #[schemars(with = "Vec<Need>")]
    #[ts(as = "Vec<Need>")]
    pub needs: Needs,
    /// How many levels they have completed.
    pub completed: u8,
    pub points: u32,
    /// How many cards they hold.
    pub cards: usize,
    pub laid_down: bool,
    /// Whether they lose their next turn.
    pub marked: bool,
    pub ready: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "level10/")]
pub enum Status {
    Playing,
    /// Not part of the play-off.
    SittingOut,
    Left,
}

impl View {
    pub(super) fn of(game: &Level10, viewer: Viewer) -> Self {
        let round = &game.round;
        let allies = viewer.seat().map(|seat| game.lineup.side(seat)).unwrap_or_default();
        let player = |&seat: &Seat| Player {
            seat,
            status: match (game.active.contains(seat), game.in_play().contains(seat)) {
                (true, true) => Status::Playing,
                (true, false) => Status::SittingOut,
                (false, _) => Status::Left,
            },
            ally: allies.contains(seat),
            level: game.level_of(seat),
            needs: game.level_of(seat).needs(),
            completed: game.progress[seat.index()].completed,
            points: game.progress[seat.index()].points,
            cards: round.hand(seat).len(),
            laid_down: round.laid_down.contains(seat),
            marked: round.marked.contains(seat),
            ready: game.ready.contains(seat),
        };
        Self {
            seat: viewer.seat(),
            settings: game.settings,
            round: game.round_number,
            stage: game.stage,
            turn: matches!(game.stage, Stage::Draw | Stage::Play).then_some(round.turn),
            players: game.lineup.order().iter().map(player).collect(),
            hand: viewer.seat().map_or(Cards::NONE, |seat| *round.hand(seat)),
            deck: round.deck.len(),
            discard: round.top_discard(),
            groups: round.groups.clone(),
            play_off: !game.play_off.is_empty(),
            result: game.result.clone(),
        }
    }

    /// The viewer's own line, if they have a seat.
    pub(super) fn me(&self) -> Option<&Player> {
        self.players.iter().find(|player| Some(player.seat) == self.seat)
    }

    /// Those on other sides who hold cards.
    pub(super) fn rivals(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| !player.ally && player.status == Status::Playing)
    }
}
