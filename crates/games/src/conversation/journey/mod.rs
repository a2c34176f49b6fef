//! The Journey: a tutorial, four trips with the post, and the Fair.

mod meetings;
mod roads;
pub mod travellers;
mod view;

use std::collections::BTreeSet;

use parlor_engine::{Outcome, Refusal, Rng, Seat, SeatSet, Time};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Role;
use super::content::{CONTENT, Ending};
use super::talk::Talk;
use super::{Action, Card, Deck, Step, refusals, swap};
pub use view::{Acquaintance, JourneyView, SceneView};

const HOME: usize = 0;
const TRAVELLER: Seat = Seat(0);
/// The bond at which someone comes to the Fair, and the highest.
const GUEST_BOND: u8 = 2;
const FULL_BOND: u8 = 3;

/// What a person keeps from their Journeys.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// The latest one's ten ordinary cards, which co-op can borrow.
    pub deck: Deck,
    /// Every ending that they have reached.
    pub endings: BTreeSet<Ending>,
    /// The deck that they last reached an ending with, which co-op can borrow too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub finished_deck: Option<Deck>,
    /// Earlier progress that could not be read, as it was, so that it can still be mended.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unread: Option<Value>,
}

/// Whom a conversation is with, and which chapter of their story it is.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Partner {
    Neighbour,
    Goat,
    Character { index: usize, chapter: usize },
}

#[derive(Clone, Debug, PartialEq)]
enum Scene {
    Map,
    /// It stays once the conversation has ended, until the traveller goes on.
    Talk {
        with: Partner,
        talk: Box<Talk>,
    },
    Swap {
        with: Partner,
        offer: Vec<Card>,
    },
    Goat,
    /// The index of the card that is shown.
    QuietMile(usize),
    /// An abandoned Journey has no ending.
    Over(Option<Ending>),
}

/// How things stand with one character.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Standing {
    bond: u8,
    failures: u8,
    talked_this_trip: bool,
}

/// A Journey, secrets included.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Journey {
    rng: Rng,
    /// On the hard road everyone has less patience, and nothing says which cards fit.
    is_hard: bool,
    /// From 1. The tutorial comes before it.
    trip: u8,
    day: u8,
    town: usize,
    deck: Deck,
    fatigue: u8,
    standings: Vec<Standing>,
    /// The inns stayed at on this trip.
    rested: BTreeSet<usize>,
    scene: Scene,
    endings: BTreeSet<Ending>,
    finished_deck: Option<Deck>,
    pub unread: Option<Value>,
    /// The partner does not move before this.
    pub pause_until: Time,
}

impl Journey {
    pub fn new(rng: Rng) -> Self {
        let mut journey = Self {
            rng,
            is_hard: false,
            trip: 0,
            day: 0,
            town: HOME,
            deck: CONTENT.world.starting_deck,
            fatigue: 0,
            standings: vec![Standing::default(); CONTENT.world.characters.len()],
            rested: BTreeSet::new(),
            scene: Scene::Map,
            endings: BTreeSet::new(),
            finished_deck: None,
            unread: None,
            pause_until: Time::ZERO,
        };
        journey.meet(Partner::Neighbour);
        journey
    }

    pub fn restore(&mut self, _: Seat, progress: Progress) {
        let Progress { deck, endings, finished_deck, unread } = progress;
        // Saved progress from 0.1.0 has only the latest deck.
        self.finished_deck = finished_deck.or((!endings.is_empty()).then_some(deck));
        (self.endings, self.unread) = (endings, unread);
    }

    pub fn progress(&self) -> Progress {
        Progress {
            deck: self.deck,
            endings: self.endings.clone(),
            finished_deck: self.finished_deck,
            unread: self.unread.clone(),
        }
    }

    pub fn act(&mut self, _: Seat, action: &Action, step: &mut Step) -> Result<(), Refusal> {
        match (&self.scene, action) {
            (Scene::Map, Action::Travel { to }) => self.travel(to, step)?,
            (Scene::Map, Action::Talk { with }) => self.visit(with, step)?,
            (Scene::Map, Action::TakeHardRoad) if self.may_take_hard_road() => self.is_hard = true,
            (Scene::Map, Action::Rest) => self.rest(step)?,
            (Scene::Map, Action::EndTrip) => self.end_trip(step)?,
            (Scene::Talk { .. }, _) => self.converse(action, step)?,
            (Scene::Swap { with, offer }, Action::Swap { take, replace }) => {
                let trip_is_over = *with == Partner::Neighbour;
                self.deck = swap::make(self.deck, offer, *take, *replace)?;
                self.scene = Scene::Map;
                if trip_is_over {
                    self.start_trip();
                }
            }
            (Scene::Goat, Action::Talk { with }) if *with == CONTENT.world.goat.id => {
                self.open(Partner::Goat, step)
            }
            (&Scene::QuietMile(shown), &Action::Copy { replace }) => {
                refusals::SAME_CARD.when(replace == shown)?;
                self.deck = swap::make(self.deck, &self.deck, shown, replace)?;
                self.scene = Scene::Map;
            }
            (Scene::Goat | Scene::QuietMile(_), Action::Continue) => self.scene = Scene::Map,
            _ => return Err(refusals::NOT_NOW),
        }
        Ok(())
    }

    pub fn offer(&self, _: Seat, actions: &mut Vec<Action>) {
        match &self.scene {
            Scene::Map => self.offer_on_the_map(actions),
            Scene::Talk { talk, .. } if talk.success().is_some() => actions.push(Action::Continue),
            Scene::Talk { talk, .. } => {
                talk.offer(actions);
                actions.push(Action::WalkAway);
            }
            Scene::Swap { offer, .. } => actions.extend(swap::every_way(&self.deck, offer)),
            Scene::Goat => actions
                .extend([Action::Talk { with: CONTENT.world.goat.id.clone() }, Action::Continue]),
            Scene::QuietMile(shown) => {
                actions.push(Action::Continue);
                actions.extend(
                    (0..self.deck.len())
                        .filter(|slot| slot != shown)
                        .map(|replace| Action::Copy { replace }),
                );
            }
            Scene::Over(_) => {}
        }
    }

    pub fn awaiting(&self) -> SeatSet {
        let waits = !self.partner_is_to_move() && !matches!(self.scene, Scene::Over(_));
        [TRAVELLER].into_iter().filter(|_| waits).collect()
    }

    pub fn round(&self) -> u32 {
        self.day.into()
    }

    /// The traveller wins with a Fair that is well attended.
    pub fn outcome(&self) -> Option<Outcome> {
        let Scene::Over(ending) = self.scene else { return None };
        let won = matches!(ending, Some(Ending::FullFair | Ending::LongTable));
        Some(Outcome::ranked(1, [TRAVELLER].into_iter().filter(|_| won).collect(), |_| ()))
    }

    pub fn abandon(&mut self) {
        self.scene = Scene::Over(None);
    }

    fn may_take_hard_road(&self) -> bool {
        !self.is_hard && (self.trip, self.day) == (1, 0)
    }

    /// How many more failures would estrange a character.
    fn patience(&self, index: usize) -> u8 {
        let at_first = (CONTENT.world.characters[index].patience - u8::from(self.is_hard)).max(1);
        at_first - self.standings[index].failures
    }

    fn is_estranged(&self, index: usize) -> bool {
        self.patience(index) == 0
    }

    fn guests(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.standings.len())
            .filter(|&index| self.standings[index].bond >= GUEST_BOND && !self.is_estranged(index))
    }

    /// The guest whose town the traveller would move to.
    fn closest_friend(&self) -> Option<usize> {
        self.guests().rfind(|&index| self.standings[index].bond == FULL_BOND)
    }

    fn finish(&mut self, epilogue_succeeded: bool) {
        let (world, guests) = (&CONTENT.world, self.guests().count());
        let ending = match epilogue_succeeded {
            _ if guests >= world.guests_for_full_fair => Ending::FullFair,
            false if self.closest_friend().is_some() => Ending::NewAddress,
            _ if guests >= world.guests_for_long_table => Ending::LongTable,
            true => Ending::TwoLanterns,
            false => Ending::OpenRoad,
        };
        self.endings.insert(ending);
        self.finished_deck = Some(self.deck);
        self.scene = Scene::Over(Some(ending));
    }

    pub fn audit(&self) -> Result<(), String> {
        self.check_way_home(self.town, 0).map_err(|_| "the traveller is stranded")?;
        if let Scene::Talk { talk, .. } = &self.scene { talk.audit() } else { Ok(()) }
    }

    pub fn redeal(&mut self, viewer: Option<Role>, rng: &mut Rng) {
        self.rng = rng.fork();
        if let Scene::Talk { talk, .. } = &mut self.scene {
            talk.redeal(viewer, rng);
        }
    }
}
