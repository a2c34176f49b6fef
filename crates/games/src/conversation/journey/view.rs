//! What the traveller sees. Which line is shown follows from the state, and uses no randomness.

use parlor_engine::{Refusal, Viewer};
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::{Ending, GUEST_BOND, HOME, Journey, Partner, Scene};
use crate::conversation::Role;
use crate::conversation::content::{CONTENT, Road, Tale, Town};
use crate::conversation::talk::TalkView;
use crate::conversation::{Card, Deck, Symbols};

/// What one viewer may see of a Journey.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "conversation/")]
pub struct JourneyView {
    /// From 1, or 0 during the tutorial.
    pub trip: u8,
    /// How many trips there are.
    pub trips: u8,
    /// The day of this trip.
    pub day: u8,
    /// How many it may take.
    pub days: u8,
    /// Where the traveller is.
    #[schemars(with = "Town")]
    #[ts(as = "Town")]
    pub town: &'static Town,
    /// The ten ordinary cards.
    #[schemars(with = "Vec<Card>")]
    #[ts(as = "Vec<Card>")]
    pub deck: Deck,
    /// How many Fatigue cards come after them.
    pub fatigue: u8,
    /// Whether the traveller has taken the hard road.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub hard: bool,
    /// What is happening.
    pub scene: SceneView,
}

/// What is happening.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(export_to = "conversation/")]
#[allow(missing_docs)]
pub enum SceneView {
    /// Between meetings.
    Map {
        text: &'static str,
        #[schemars(with = "Vec<Town>")]
        #[ts(as = "Vec<Town>")]
        towns: &'static [Town],
        /// The open roads.
        #[schemars(with = "Vec<Road>")]
        #[ts(as = "Vec<Road>")]
        roads: Vec<&'static Road>,
        people: Vec<Acquaintance>,
        /// The ids of the towns on the shortest way home, from here to there.
        way_home: Vec<&'static str>,
        days_home: u8,
        fatigue_days: &'static [u8],
        /// How many guests The Long Table and The Full Fair need.
        goals: [usize; 2],
        /// The bond at which someone becomes a guest.
        guest_bond: u8,
        /// Why the traveller cannot stay at this town's inn, if it has one and they cannot.
        no_rest: Option<Refusal>,
        /// The endings reached so far, to be read again.
        #[schemars(with = "Vec<Tale>")]
        #[ts(as = "Vec<Tale>")]
        endings: Vec<&'static Tale>,
    },
    /// A conversation, and the partner's latest words.
    Talk { with: Speaker, lines: Vec<&'static str>, talk: Box<TalkView> },
    /// The swap after one, and everyone whom the new deck may have to suit.
    Swap { with: Speaker, offer: Vec<Card>, people: Vec<Acquaintance> },
    /// The goat is in the road.
    Goat { with: Speaker, text: &'static str },
    /// A quiet mile, and the index of the card that it shows.
    QuietMile { text: &'static str, shown: usize },
    /// The end, with every ending reached so far by its title, or null.
    Over {
        #[schemars(with = "Option<Tale>")]
        #[ts(as = "Option<Tale>")]
        tale: Option<&'static Tale>,
        ending: Option<Ending>,
        guests: Vec<Farewell>,
        reached: Vec<Option<&'static str>>,
        #[schemars(with = "Vec<Tale>")]
        #[ts(as = "Vec<Tale>")]
        endings: Vec<&'static Tale>,
    },
}

/// Whom the traveller is facing.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "conversation/")]
pub struct Speaker {
    pub id: &'static str,
    pub name: &'static str,
    pub trade: &'static str,
    pub symbols: Symbols,
    /// The neighbour and the goat have none.
    pub standing: Option<Acquaintance>,
}

/// A character, and how things stand with them.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "conversation/")]
#[allow(missing_docs)]
pub struct Acquaintance {
    pub id: &'static str,
    pub name: &'static str,
    pub trade: &'static str,
    pub town: &'static str,
    /// Every symbol in their deck.
    pub symbols: Symbols,
    /// The two that most of it is made of, the commoner first.
    pub main: [Symbols; 2],
    pub bond: u8,
    /// How many more failures would estrange them. At 0, they have been.
    pub patience: u8,
    pub guest: bool,
    pub talked: bool,
    /// Why the traveller cannot talk with them, if they are in this town and that is so.
    pub no_talk: Option<Refusal>,
}

/// A guest's closing line.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "conversation/")]
pub struct Farewell {
    pub id: &'static str,
    pub text: &'static str,
}

impl JourneyView {
    pub(in crate::conversation) fn of(journey: &Journey, viewer: Viewer) -> Self {
        let (world, story) = (&CONTENT.world, &CONTENT.story);
        let scene = match &journey.scene {
            Scene::Map => journey.map(),
            Scene::Talk { with, talk } => {
                let talk = talk.view(viewer.seat().map(|_| Role::Player));
                SceneView::Talk {
                    with: journey.speaker(*with),
                    lines: journey.lines(*with, &talk),
                    talk: Box::new(talk),
                }
            }
            Scene::Swap { with, offer } => SceneView::Swap {
                with: journey.speaker(*with),
                offer: offer.clone(),
                people: journey.people(),
            },
            Scene::Goat => {
                SceneView::Goat { with: journey.speaker(Partner::Goat), text: &story.goat }
            }
            Scene::QuietMile(shown) => {
                SceneView::QuietMile { text: &story.quiet_mile, shown: *shown }
            }
            Scene::Over(ending) => journey.fair(*ending),
        };
        let Journey { trip, day, deck, fatigue, .. } = *journey;
        Self {
            trip,
            hard: journey.is_hard,
            trips: world.trips,
            day,
            days: world.days,
            town: &world.towns[journey.town],
            deck,
            fatigue,
            scene,
        }
    }
}

impl Journey {
    fn map(&self) -> SceneView {
        let (world, story) = (&CONTENT.world, &CONTENT.story);
        let roads: Vec<&Road> = world.roads.iter().filter(|road| self.is_open(road)).collect();
        let days_home = self.days_home();
        let nearer = |&town: &usize| {
            let across = |road: &&Road| {
                let end = road.between.iter().position(|id| *id == world.towns[town].id)?;
                world
                    .town(&road.between[1 - end])
                    .filter(|&next| days_home[next] + road.days == days_home[town])
            };
            roads.iter().find_map(across).filter(|_| town != HOME)
        };
        let way_home = std::iter::successors(Some(self.town), nearer)
            .map(|town| world.towns[town].id.as_str())
            .collect();
        SceneView::Map {
            text: match self.day {
                0 => &story.trips[usize::from(self.trip) - 1],
                _ => &story.towns[&world.towns[self.town].id],
            },
            towns: &world.towns,
            people: self.people(),
            way_home,
            roads,
            days_home: days_home[self.town],
            fatigue_days: &world.fatigue_days,
            goals: [world.guests_for_long_table, world.guests_for_full_fair],
            guest_bond: GUEST_BOND,
            no_rest: self.check_rest().err().filter(|_| world.towns[self.town].inn),
            endings: self.tales(),
        }
    }

    fn tales(&self) -> Vec<&'static Tale> {
        self.endings.iter().map(|&ending| CONTENT.tale(ending)).collect()
    }

    fn people(&self) -> Vec<Acquaintance> {
        (0..self.standings.len()).map(|index| self.acquaintance(index)).collect()
    }

    fn acquaintance(&self, index: usize) -> Acquaintance {
        let (who, standing) = (&CONTENT.world.characters[index], self.standings[index]);
        Acquaintance {
            id: &who.id,
            name: &who.name,
            trade: &who.trade,
            town: &who.town,
            symbols: Symbols::on(&who.deck()),
            main: who.symbols,
            bond: standing.bond,
            patience: self.patience(index),
            guest: self.guests().any(|guest| guest == index),
            talked: standing.talked_this_trip,
            no_talk: self
                .check_visit(&who.id)
                .err()
                .filter(|_| who.town == CONTENT.world.towns[self.town].id),
        }
    }

    fn speaker(&self, with: Partner) -> Speaker {
        let part = self.part(with);
        let standing = if let Partner::Character { index, .. } = with {
            Some(self.acquaintance(index))
        } else {
            None
        };
        Speaker {
            id: part.id,
            name: part.name,
            trade: part.trade,
            symbols: Symbols::on(&part.deck),
            standing,
        }
    }

    fn lines(&self, with: Partner, talk: &TalkView) -> Vec<&'static str> {
        let chapter = self.part(with).chapter;
        let latest = match talk.last_closed {
            None => &chapter.opening,
            Some(true) => &chapter.concordances[usize::from(talk.concordances) - 1],
            Some(false) => {
                &chapter.discordances
                    [usize::from(talk.discordances - 1) % chapter.discordances.len()]
            }
        };
        match (talk.success, with) {
            (None, _) => vec![latest],
            (Some(true), _) => vec![latest, &chapter.success],
            (Some(false), Partner::Character { index, .. }) if self.is_estranged(index) => {
                vec![&chapter.failure, &CONTENT.lines[index].estranged]
            }
            (Some(false), _) => vec![&chapter.failure],
        }
    }

    fn fair(&self, ending: Option<Ending>) -> SceneView {
        let farewell = |index: usize, text: &'static String| Farewell {
            id: &CONTENT.world.characters[index].id,
            text,
        };
        let guests = self
            .guests()
            .filter(|_| ending.is_some())
            .map(|index| farewell(index, &CONTENT.lines[index].guest));
        let new_home = self.closest_friend().filter(|_| ending == Some(Ending::NewAddress));
        SceneView::Over {
            tale: ending.map(|ending| CONTENT.tale(ending)),
            ending,
            guests: guests
                .chain(new_home.map(|index| farewell(index, &CONTENT.lines[index].new_address)))
                .collect(),
            endings: self.tales(),
            reached: Ending::ALL
                .iter()
                .map(|&one| self.endings.contains(&one).then(|| CONTENT.tale(one).title.as_str()))
                .collect(),
        }
    }
}
