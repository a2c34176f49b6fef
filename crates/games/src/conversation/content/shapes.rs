//! The layout of the content files.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::conversation::{Card, Deck, Symbols};

/// `world.json`. Changing it changes how stored Journeys replay.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct World {
    /// The traveller's first deck, bottom to top.
    pub starting_deck: Deck,
    /// How many trips there are.
    pub trips: u8,
    /// How long a trip may take.
    pub days: u8,
    /// Reaching each of these days brings one Fatigue.
    pub fatigue_days: Vec<u8>,
    /// A conversation's sequences at bond 0, 1, 2 and 3.
    pub lengths_by_bond: [Vec<u8>; 4],
    /// How many discordances fail a conversation with a character.
    pub discord_limit: u8,
    /// The fewest guests for The Long Table.
    pub guests_for_long_table: usize,
    /// The fewest guests for The Full Fair.
    pub guests_for_full_fair: usize,
    /// Home first.
    pub towns: Vec<Town>,
    /// They run both ways.
    pub roads: Vec<Road>,
    /// Who gives the tutorial and ends each trip.
    pub neighbour: Companion,
    /// Who is met on the road.
    pub goat: Companion,
    /// Everyone who could come to the Fair.
    pub characters: Vec<Character>,
}

/// A place on the map.
#[derive(Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(export_to = "conversation/")]
pub struct Town {
    /// Its name in actions.
    pub id: String,
    /// Its name for people.
    pub name: String,
    /// Where it is drawn, in hundredths across and down.
    pub at: [u8; 2],
    /// Whether one can rest there.
    #[serde(default)]
    pub inn: bool,
}

/// A way between two towns.
#[derive(Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(export_to = "conversation/")]
pub struct Road {
    /// The towns' ids.
    pub between: [String; 2],
    /// How long it takes.
    pub days: u8,
    /// For a shortcut: the character with whom a first success opens it.
    pub opened_by: Option<String>,
}

/// Someone who could come to the Fair.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Character {
    /// Their name in actions and files.
    pub id: String,
    /// Their name for people.
    pub name: String,
    /// What they do.
    pub trade: String,
    /// The id of their town.
    pub town: String,
    /// Their main symbol and their second.
    pub symbols: [Symbols; 2],
    /// The last two cards of their deck.
    pub signature: [Card; 2],
    /// Whether they favour cards that link to themselves.
    pub prefers_doubles: bool,
    /// How many failures estrange them.
    pub patience: u8,
}

/// Someone with no bond or patience, who always prefers doubles.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Companion {
    /// Their name in actions and files.
    pub id: String,
    /// Their name for people.
    pub name: String,
    /// Who they are.
    pub trade: String,
    /// The card that their conversations open on.
    pub anchor: Card,
    /// Bottom to top.
    pub deck: Deck,
    /// The sequences of each of their chapters.
    pub lengths: Vec<Vec<u8>>,
    /// How many discordances fail a conversation with them.
    pub discord_limit: u8,
}

/// What is said in one conversation.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    /// Before the first card.
    pub opening: String,
    /// One for each sequence.
    pub concordances: Vec<String>,
    /// Used in turn.
    pub discordances: Vec<String>,
    /// After the last concordance.
    pub success: String,
    /// After it fails.
    pub failure: String,
}

/// A character's file in `lines/`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lines {
    /// One for each level of bond.
    pub chapters: Vec<Chapter>,
    /// When their patience has run out.
    pub estranged: String,
    /// What they do at the Fair.
    pub guest: String,
    /// Life after moving to their town.
    pub new_address: String,
}

/// A companion's file in `lines/`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapters {
    pub chapters: Vec<Chapter>,
}

/// `story.json`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    /// Read on setting out, one for each trip.
    pub trips: Vec<String>,
    /// Read on arriving, by town id.
    pub towns: BTreeMap<String, String>,
    /// Meeting the goat.
    pub goat: String,
    /// Walking a quiet mile.
    pub quiet_mile: String,
    /// Each ending.
    pub endings: BTreeMap<Ending, Tale>,
}

/// An ending's words.
#[derive(Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(export_to = "conversation/")]
pub struct Tale {
    /// Its name.
    pub title: String,
    /// What happens.
    pub text: String,
}

/// How a Journey ends, in the order that they are tried.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS,
)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "conversation/")]
#[allow(missing_docs)]
pub enum Ending {
    FullFair,
    NewAddress,
    LongTable,
    TwoLanterns,
    OpenRoad,
}

impl Ending {
    /// All five.
    pub const ALL: [Self; 5] =
        [Self::FullFair, Self::NewAddress, Self::LongTable, Self::TwoLanterns, Self::OpenRoad];
}

/// Content that has passed its checks.
#[derive(Debug)]
pub struct Content {
    /// Everything that bears on play.
    pub world: World,
    /// The narration.
    pub story: Story,
    /// Each character's lines, in the order of `world.characters`.
    pub lines: Vec<Lines>,
    /// The neighbour's chapters: the tutorial, then one for the end of each trip.
    pub neighbour: Vec<Chapter>,
    /// The goat's one chapter.
    pub goat: Vec<Chapter>,
}

impl World {
    /// The index of the town with this id. Home is 0.
    pub fn town(&self, id: &str) -> Option<usize> {
        self.towns.iter().position(|town| town.id == id)
    }

    /// The index of the character with this id.
    pub fn character(&self, id: &str) -> Option<usize> {
        self.characters.iter().position(|character| character.id == id)
    }

    /// The fewest days from `from` to each town, by the roads for which `is_open` holds.
    pub fn days_from(&self, from: usize, is_open: impl Fn(&Road) -> bool) -> Vec<Option<u8>> {
        let open = self.roads.iter().filter(|road| is_open(road));
        let ends = |road: &Road| {
            Some((self.town(&road.between[0])?, self.town(&road.between[1])?, road.days))
        };
        let legs: Vec<_> =
            open.filter_map(ends).flat_map(|(a, b, days)| [(a, b, days), (b, a, days)]).collect();
        let mut best = vec![None::<u8>; self.towns.len()];
        best[from] = Some(0);
        for _ in &self.towns {
            for &(a, b, days) in &legs {
                best[b] = best[a]
                    .map(|so_far| so_far.saturating_add(days))
                    .into_iter()
                    .chain(best[b])
                    .min();
            }
        }
        best
    }
}

impl Character {
    /// The card that their conversations open on.
    pub fn anchor(&self) -> Card {
        Card::plain(self.symbols[0], self.symbols[0])
    }

    /// Eight cards from their two symbols, and their two signature cards.
    pub fn deck(&self) -> Deck {
        let ([a, b], [first, second]) = (self.symbols, self.signature);
        let [aa, bb, ab, ba] =
            [(a, a), (b, b), (a, b), (b, a)].map(|(input, output)| Card::plain(input, output));
        [aa, aa, aa, bb, ab, ab, ba, ba, first, second]
    }
}
