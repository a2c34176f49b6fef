//! How far a match has got through its selection.

use std::collections::VecDeque;
use std::sync::Arc;

use parlor_engine::Refusal;
use serde::Deserialize;

use super::format::{Campaign, Choice, Ending, Scenario, Story};
use super::story_state::StoryState;
use super::{Settings, Source, Sourced, Works, refusals};

pub type Card = Arc<Sourced<Scenario>>;

#[derive(Clone, Debug, PartialEq)]
pub enum Script {
    Quick(Deck),
    Tale(Tale),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Deck {
    pub rounds: usize,
    pub undealt: VecDeque<Card>,
    /// The ids of every scenario so far: played, skipped, or struck out by the host.
    pub dealt: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tale {
    original: Arc<Sourced<Campaign>>,
    pub retold: Option<Arc<Sourced<Campaign>>>,
    endings_seen: Vec<String>,
    pub chapter: usize,
    /// The group's choices so far, from which the meters, the flags and the way on all follow.
    path: Vec<Turning>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Turning {
    chapter: usize,
    scene: usize,
    option: usize,
}

impl Script {
    pub fn new(works: Works, settings: &Settings) -> Self {
        match works {
            Works::Scenarios(scenarios) => Self::Quick(Deck {
                rounds: settings.rounds,
                undealt: scenarios.into_iter().map(Arc::new).collect(),
                dealt: settings.struck.clone(),
            }),
            Works::Tale { original, retold, endings_seen } => Self::Tale(Tale {
                original: original.into(),
                retold: retold.map(Arc::from),
                endings_seen,
                chapter: 0,
                path: Vec::new(),
            }),
        }
    }

    pub fn tale(&self) -> Option<&Tale> {
        match self {
            Self::Quick(_) => None,
            Self::Tale(tale) => Some(tale),
        }
    }

    /// What the next round is about, unless the Quick Round or the chapter is over.
    pub fn deal(&mut self, rounds_played: usize) -> Option<Card> {
        match self {
            Self::Quick(deck) if rounds_played == deck.rounds => None,
            Self::Quick(deck) => {
                deck.undealt.pop_front().inspect(|card| deck.dealt.push(card.work.id.clone()))
            }
            Self::Tale(tale) => tale.scene().map(|scene| tale.card(scene)),
        }
    }

    pub fn has_spare(&self, rounds_played: usize) -> bool {
        matches!(self, Self::Quick(deck) if deck.undealt.len() + rounds_played >= deck.rounds)
    }

    /// Puts a newly written scenario ahead of the library's. The logs of Parlor 0.1.0 hold such news.
    pub fn add_fresh(&mut self, content: &serde_json::Value) -> Result<(), Refusal> {
        let (Self::Quick(deck), Ok(card)) = (self, Sourced::<Scenario>::deserialize(content))
        else {
            return Err(refusals::UNWANTED_CONTENT);
        };
        let mut known = deck.undealt.iter().map(|card| &card.work.id).chain(&deck.dealt);
        refusals::UNWANTED_CONTENT.when(known.any(|id| *id == card.work.id))?;
        let is_fresh = |card: &&Card| matches!(card.source, Source::Written { .. });
        deck.undealt.insert(deck.undealt.iter().take_while(is_fresh).count(), Arc::new(card));
        Ok(())
    }
}

impl Tale {
    /// The telling that the players are reading.
    pub fn told(&self) -> &Sourced<Campaign> {
        self.retold.as_ref().unwrap_or(&self.original)
    }

    pub fn story(&self) -> &Story {
        &self.told().work.chapters[self.chapter]
    }

    pub fn is_last_chapter(&self) -> bool {
        self.chapter + 1 == self.told().work.chapters.len()
    }

    pub fn card(&self, scene: usize) -> Card {
        Arc::new(Sourced {
            work: self.story().scenes[scene].clone(),
            source: self.told().source.clone(),
        })
    }

    /// Follows the option at this index of the scene in play.
    pub fn take(&mut self, option: usize) {
        let chapter = self.chapter;
        self.path.extend(self.scene().map(|scene| Turning { chapter, scene, option }));
    }

    /// How things stood `choices_ago`.
    pub fn story_state(&self, choices_ago: usize) -> StoryState<'_> {
        let path = &self.path[..self.path.len().saturating_sub(choices_ago)];
        let start = StoryState::new(&self.told().work.meters);
        path.iter().fold(start, |story_state, turning| story_state.after(self.choice(*turning)))
    }

    pub fn ending(&self) -> Option<&Ending> {
        let place = self.place()?;
        self.story().endings.iter().find(|ending| ending.id == place)
    }

    /// The ids of the work and, once it has been reached, of the chapter's ending.
    pub fn seen(&self) -> Vec<String> {
        let ending = self.ending().map(|ending| self.told().work.ending_id(self.story(), ending));
        std::iter::once(self.told().work.id.clone()).chain(ending).collect()
    }

    /// How many of the chapter's endings none of the players has reached.
    pub fn endings_unseen(&self) -> usize {
        let (story, now) = (self.story(), self.seen());
        let ids = story.endings.iter().map(|ending| self.told().work.ending_id(story, ending));
        ids.filter(|id| !now.contains(id) && !self.endings_seen.contains(id)).count()
    }

    fn scene(&self) -> Option<usize> {
        let place = self.place()?;
        self.story().scenes.iter().position(|scene| scene.id == place)
    }

    fn place(&self) -> Option<&str> {
        let last = self.path.last().filter(|turning| turning.chapter == self.chapter);
        self.story_state(0)
            .follow(last.map_or(&self.story().start, |last| &self.choice(*last).next))
    }

    fn choice(&self, Turning { chapter, scene, option }: Turning) -> &Choice {
        &self.told().work.chapters[chapter].scenes[scene].options[option]
    }
}
