//! The works on offer.

use std::cmp::Reverse;
use std::sync::{Arc, LazyLock};

use parlor_engine::{Refusal, Rng, refusal};

use super::dealing::{self, Dealt};
use super::format::{Campaign, Scenario, Work};
use super::pack::{self, Fault};
use super::{MAX_PLAYERS, Mode, Preferences, Settings, Sourced, Works};

macro_rules! files {
    ($($name:literal),+ $(,)?) => { &[$(include_str!(concat!("library/", $name))),+] };
}

const BUILT_IN: &[&str] = files![
    "work.json",
    "work-remote.json",
    "work-software.json",
    "work-hospitals.json",
    "work-schools.json",
    "work-shops.json",
    "work-trades.json",
    "work-charities.json",
    "volunteering.json",
    "study.json",
    "friends.json",
    "family.json",
    "story-work.json",
    "story-work-2.json",
    "story-volunteering.json",
    "story-study.json",
    "story-friends.json",
    "story-friends-2.json",
    "story-family.json",
    "story-family-2.json",
    "campaign.json",
    "campaign-2.json",
];

const UNKNOWN_TITLE: Refusal =
    Refusal::new("unknown_title", "That title is not on offer. Pick another.");
const NO_TITLE_LEFT: Refusal =
    Refusal::new("too_little_content.titles", "Every title touches on a topic that you avoid.");

/// Every work that can be played.
#[derive(Clone, Debug, Default)]
pub struct Library(Vec<Arc<Work>>);

impl Library {
    /// The works that come with Parlor.
    pub fn built_in() -> Self {
        static LIBRARY: LazyLock<Library> = LazyLock::new(|| {
            // A test checks them, since following every plot would slow each start.
            let works = BUILT_IN.iter().flat_map(|text| pack::read_trusted(text));
            Library(works.map(Arc::new).collect())
        });
        LIBRARY.clone()
    }

    /// Adds the sound works of a pack, and says what is wrong with the others.
    pub fn add_pack(&mut self, file: &str, bytes: &[u8]) -> Vec<Fault> {
        let contents =
            pack::read_beside(file, bytes, &self.works().map(Work::id).collect::<Vec<_>>());
        self.0.extend(contents.works.into_iter().map(Arc::new));
        contents.faults
    }

    /// Every work.
    pub fn works(&self) -> impl Iterator<Item = &Work> {
        self.0.iter().map(Arc::as_ref)
    }

    /// The scenarios by themselves.
    pub fn scenarios(&self) -> impl Iterator<Item = &Scenario> {
        self.works()
            .filter_map(|work| if let Work::Scenario(one) = work { Some(one) } else { None })
    }

    /// A Quick Round's scenarios in order, and then spares for its skips.
    pub fn deal(
        &self,
        settings: &Settings,
        preferences: &Preferences,
        rng: &mut Rng,
    ) -> Vec<Dealt> {
        let spares = if settings.solo { 1 } else { MAX_PLAYERS };
        dealing::deal(self.scenarios(), settings, spares, preferences, rng)
    }

    /// The stories or the campaigns that `preferences` may be shown, the best first.
    pub fn tales(
        &self,
        mode: Mode,
        preferences: &Preferences,
        rng: &mut Rng,
    ) -> Vec<Sourced<Campaign>> {
        let fitted = self.works().filter_map(|work| {
            let mut tale = match (work, mode) {
                (Work::Story(story), Mode::Story) => Campaign::from(story.clone()),
                (Work::Campaign(campaign), Mode::Campaign) => campaign.clone(),
                _ => return None,
            };
            let fit = preferences.fit_tale(&tale)?;
            tale.fill(&preferences.words_for(&fit));
            Some((fit, tale))
        });
        let mut fitted: Vec<_> = fitted.collect();
        rng.shuffle(&mut fitted);
        fitted.sort_by_key(|(fit, _)| (fit.last_played, fit.distance, Reverse(fit.score)));
        fitted.into_iter().map(|(fit, work)| Sourced { work, source: fit.source() }).collect()
    }

    /// What to play under `settings`.
    ///
    /// # Errors
    /// If the title is unknown, or avoided topics leave too little.
    pub fn choose(
        &self,
        settings: &Settings,
        preferences: &Preferences,
        rng: &mut Rng,
    ) -> Result<Works, Refusal> {
        if settings.mode == Mode::Quick {
            let dealt = self.deal(settings, preferences, rng);
            let left = dealt.len();
            refusal!(
                "too_little_content.scenarios",
                "Without the topics that you avoid and those struck out, only {left} scenarios are left. Pick a shorter game.",
                left
            )
            .when(left < settings.rounds)?;
            return Ok(Works::Scenarios(dealt.into_iter().map(|one| one.scenario).collect()));
        }
        let mut tales = self.tales(settings.mode, preferences, rng).into_iter();
        let original = match &settings.title {
            Some(title) => tales.find(|tale| tale.work.id == *title).ok_or(UNKNOWN_TITLE)?,
            None => tales.next().ok_or(NO_TITLE_LEFT)?,
        };
        let tale = &original.work;
        let endings = tale.chapters.iter().flat_map(|chapter| {
            chapter.endings.iter().map(|ending| tale.ending_id(chapter, ending))
        });
        let endings_seen = endings.filter(|id| preferences.seen.contains_key(id)).collect();
        Ok(Works::Tale { original: Box::new(original), retold: None, endings_seen })
    }
}
