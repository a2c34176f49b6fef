//! What can be told of other players' hands from their levels and habits.

use super::faces::{Copies, Unseen, face, places, within};
use super::memory::Habits;
use crate::level10::plan::shapes;
use crate::level10::round::HAND_SIZE;
use crate::level10::view::Player;
use crate::level10::{Card, Kind, Need, View};

/// How much likelier a player is to be aiming at a shape for each of its cards that they took.
const TAKEN: f32 = 5.0;
/// How much less they want a card of a set, colour or parity for each like it that they spurned.
const SPURNED: f32 = 0.4;
/// The share of a hand's spare cards that are wild, or happen to fit.
const SPARE_LUCK: f32 = 0.07;
/// The variance, in levels, that each round adds to a lead.
const SWING_A_ROUND: f32 = 0.36;
/// A lead of about this many points is worth half a level, since it would settle a tie.
const SAFE_POINTS: f32 = 60.0;

/// What was measured of the players who collect one kind of group.
struct Collectors {
    /// How much a card of the group is wanted, for each card in the group.
    want: f32,
    /// How much likelier a shape is for each of its cards that was spurned. A run's are often doubles.
    if_spurned: f32,
    /// The share of cards that could be hit onto it.
    takes: f32,
}

fn collectors(kind: Kind) -> Collectors {
    let (want, if_spurned, takes) = match kind {
        Kind::Set => (0.42, 0.05, 0.06),
        Kind::Run => (0.08, 1.5, 0.15),
        Kind::Color => (0.28, 0.2, 0.22),
        Kind::ColorRun => (0.28, 0.4, 0.04),
        Kind::Even | Kind::Odd => (0.41, 1.0, 0.44),
    };
    Collectors { want, if_spurned, takes }
}

/// For each face, the chance that it would bring a player nearer to their level.
pub struct Wants([f32; Card::FACES]);

impl Wants {
    pub fn of(player: &Player, habits: &Habits) -> Self {
        let (taken, spurned) = (Copies::of(&habits.holds), Copies::of(&habits.spurned));
        let mut wants = [0.0; Card::FACES];
        for &need in player.needs.iter() {
            let Collectors { want, if_spurned, .. } = collectors(need.kind);
            let likelihood = |shape| {
                let faces = within(shape);
                TAKEN.powi(taken.count(faces).into()) * if_spurned.powi(spurned.count(faces).into())
            };
            let in_all = shapes(need).map(likelihood).sum::<f32>().max(f32::MIN_POSITIVE);
            for shape in shapes(need) {
                let want = want * f32::from(need.size) * (likelihood(shape) / in_all);
                for (faces, _) in places(need, shape) {
                    let lacks = match need.kind.is_a_run() {
                        true => f32::from((taken.faces() | spurned.faces()) & faces == 0),
                        false => SPURNED.powi(spurned.count(faces).into()),
                    };
                    let fitting = Card::faces().filter(|&card| face(card) & faces != 0);
                    fitting.for_each(|card| wants[card.index()] += want * lacks);
                }
            }
        }
        wants[Card::WILD.index()] = f32::INFINITY;
        Self(wants.map(|want| 1.0 - (-want).exp()))
    }

    pub fn chance(&self, card: Card) -> f32 {
        self.0[card.index()]
    }

    /// How many draws they would make in vain for each that helps.
    pub fn draws_in_vain(&self, unseen: &Unseen) -> f32 {
        1.0 / unseen.mean(|card| self.chance(card)).clamp(0.05, 1.0) - 1.0
    }
}

/// The chance that a player who lays down goes out in the same turn, with only their own groups to hit.
pub fn goes_out_at_once(player: &Player) -> f32 {
    let sum = |of: fn(&Need) -> f32| player.needs.iter().map(of).sum::<f32>();
    let spare = HAND_SIZE as f32 - sum(|need| need.size.into());
    (SPARE_LUCK + sum(|need| collectors(need.kind).takes)).min(1.0).powf(spare)
}

/// How much more there is to gain by shutting the best rival out of this round than to lose by being
/// shut out. It is above 1 for whoever is behind, and more so near the end.
pub fn boldness(view: &View, me: &Player) -> f32 {
    let against = |rival: &Player| {
        let by_points = ((me.points as f32 - rival.points as f32) / SAFE_POINTS).tanh() / 2.0;
        let behind = f32::from(rival.completed) - f32::from(me.completed) + by_points;
        let done = rival.completed.max(me.completed);
        behind
            / (SWING_A_ROUND * f32::from(view.settings.levels.count().saturating_sub(done).max(1)))
    };
    let worst = view.rivals().map(against).reduce(f32::max).unwrap_or(0.0);
    worst.clamp(-2.5, 2.5).exp()
}
