use parlor_engine::{PerSeat, Seat, SeatSet, Viewer};
use schemars::JsonSchema;
use serde::{Serialize, Serializer};
use smallvec::SmallVec;
use ts_rs::TS;

use super::progress::RoundResult;
use super::settings::{Backs, Scoring};
use super::state::{Stage, State};
use super::{Color, Face, Handle, Side, Symbol};

/// Few hands are larger, and a view is made for every decision.
type OwnCards = SmallVec<[(Handle, Face); 16]>;

/// What one viewer may see. It is sent after every move, so what is empty is left out.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "uno/")]
pub struct View {
    /// What is theirs alone.
    #[serde(flatten)]
    pub private: Private,
    /// What everyone sees.
    #[serde(flatten)]
    pub public: Public,
}

/// The part of a view that depends on the viewer.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(optional_fields)]
pub struct Private {
    /// The viewer's own cards. They are sent sorted by front and then by handle.
    #[serde(serialize_with = "sorted")]
    #[schemars(with = "Vec<(Handle, Face)>")]
    #[ts(as = "Vec<(Handle, Face)>")]
    pub hand: OwnCards,
    /// The card that the viewer has just drawn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub drawn: Option<Handle>,
    /// What a player sees of the far side of the cards, where backs are shown.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub backs: Option<SeenBacks>,
    /// The viewer and their partners. Clients know this from the table.
    #[serde(skip)]
    pub allies: SeatSet,
}

/// The part of a view that is the same for everyone.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(optional_fields)]
pub struct Public {
    /// The round's number, from 1.
    pub round: u32,
    /// Where the match stands.
    pub stage: Stage,
    /// The side that is read.
    pub side: Side,
    /// Every seat, clockwise.
    #[schemars(with = "Vec<Seat>")]
    #[ts(as = "Vec<Seat>")]
    pub order: PerSeat<Seat>,
    /// The direction of play.
    pub clockwise: bool,
    /// The top discard.
    pub top: Face,
    /// The active colour, unless it has yet to be named.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<Color>,
    /// What the player on turn must answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub penalty: Option<Pending>,
    /// How many cards the deck and the discard pile have.
    pub piles: (usize, usize),
    /// How many cards each seat holds.
    #[schemars(with = "Vec<u8>")]
    #[ts(as = "Vec<u8>")]
    pub cards: PerSeat<u8>,
    /// Who has called UNO.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub called: Option<SeatSet>,
    /// Who has left.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub left: Option<SeatSet>,
    /// The totals, in a match of several rounds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tally: Option<Tally>,
    /// How the last round went, until the next begins.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<RoundResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "uno/")]
pub struct Pending {
    /// The last draw card played. After `wild-drawcolor`, a hunt for the active colour follows.
    #[schemars(with = "String")]
    #[ts(as = "String")]
    pub kind: Symbol,
    pub amount: u8,
    /// While it can be challenged: who played it, and the colour that they claim not to have held.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub claim: Option<(Seat, Color)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "uno/")]
pub struct Tally {
    pub scoring: Scoring,
    pub target: u32,
    /// By seat. Partners have the same.
    #[schemars(with = "Vec<u32>")]
    #[ts(as = "Vec<u32>")]
    pub scores: PerSeat<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "uno/")]
pub struct SeenBacks {
    /// The top of the deck.
    pub deck: Option<Face>,
    /// By seat, each sorted by back so that the order gives nothing away. One's own is empty.
    pub hands: Vec<Vec<Face>>,
}

impl Private {
    #[inline]
    pub(super) fn of(state: &State, viewer: Viewer) -> Self {
        let zones = &state.zones;
        let own = viewer.seat().map_or(&[][..], |seat| zones.hand(seat));
        let is_on_turn = state.stage == Stage::Play && viewer == Viewer::Player(state.turn.seat);
        Self {
            hand: own.iter().map(|held| (held.handle, zones.front(held))).collect(),
            drawn: state.turn.drawn.filter(|_| is_on_turn),
            backs: viewer
                .seat()
                .filter(|_| state.shows_backs())
                .map(|seat| SeenBacks::by(seat, state)),
            allies: viewer.seat().map(|seat| state.lineup.side(seat)).unwrap_or_default(),
        }
    }
}

impl Public {
    #[inline]
    pub(super) fn of(state: &State) -> Self {
        let zones = &state.zones;
        let seats = state.lineup.seats();
        let any = |seats: SeatSet| Some(seats).filter(|seats| !seats.is_empty());
        let is_choosing = matches!(state.stage, Stage::OpeningColor | Stage::FlipColor);

        Self {
            round: state.round,
            stage: state.stage,
            side: zones.side,
            order: state.lineup.order().clone(),
            clockwise: state.clockwise,
            top: zones.top(),
            color: (!is_choosing).then_some(state.color),
            penalty: state.penalty.map(|penalty| Pending {
                kind: penalty.kind,
                amount: penalty.amount,
                claim: penalty.evidence.map(|evidence| (evidence.accused, evidence.color)),
            }),
            piles: (zones.deck.len(), zones.discards.len()),
            cards: zones.hands.iter().map(|hand| hand.cards.len() as u8).collect(),
            called: any(state.calls.called),
            left: any(seats.except(state.active)),
            tally: (state.settings.scoring != Scoring::Single).then(|| Tally {
                scoring: state.settings.scoring,
                target: state.settings.target,
                scores: seats.iter().map(|seat| state.scores[seat.index()]).collect(),
            }),
            result: state.result.as_ref().map(|ending| RoundResult::of(state, ending)),
        }
    }
}

fn sorted<S: Serializer>(hand: &OwnCards, serializer: S) -> Result<S::Ok, S::Error> {
    let mut hand = hand.clone();
    hand.sort_unstable_by_key(|&(handle, face)| (face.rank(), handle));
    hand.serialize(serializer)
}

impl SeenBacks {
    /// Spectators never get these, since they could tell a player their own.
    fn by(viewer: Seat, state: &State) -> Self {
        let far_side = state.zones.side.other();
        let backs_of = |seat: Seat| {
            let held = if seat == viewer { &[] } else { state.zones.hand(seat) };
            let mut backs: Vec<Face> = held.iter().map(|held| held.card.face(far_side)).collect();
            backs.sort_by_key(|face| face.rank());
            backs
        };
        Self {
            deck: state.zones.deck.last().map(|card| card.face(far_side)),
            hands: state.lineup.seats().iter().map(backs_of).collect(),
        }
    }
}

impl State {
    pub(super) fn shows_backs(&self) -> bool {
        self.two_sided && self.settings.backs == Backs::Shown
    }
}
