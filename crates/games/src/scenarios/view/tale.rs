use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use crate::scenarios::script::Tale;
use crate::scenarios::{Phase, Source};

/// A story or campaign, as far as it has gone.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "scenarios/")]
pub struct TaleView {
    pub title: String,
    pub source: Source,
    /// The titles of the chapters so far, the current one last.
    pub chapters: Vec<String>,
    pub chapters_in_all: usize,
    pub meters: Vec<Meter>,
    /// In the Prologue.
    pub intro: Vec<String>,
    /// In the Epilogue, and at the end.
    pub ending: Option<EndingView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "scenarios/")]
pub struct Meter {
    pub name: String,
    pub level: i8,
    /// At Result: what the group's choice did to it.
    pub change: i8,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, TS)]
#[ts(export_to = "scenarios/")]
pub struct EndingView {
    pub title: String,
    pub text: String,
    /// How many other endings none of the players has reached.
    pub unseen: usize,
}

impl TaleView {
    pub(super) fn of(tale: &Tale, phase: Phase, is_own: bool) -> Self {
        let work = &tale.told().work;
        let (now, before) =
            (tale.story_state(0), tale.story_state(usize::from(phase == Phase::Result)));
        let meters = work.meters.iter().map(|name| Meter {
            name: name.clone(),
            level: now.level(name),
            change: now.level(name) - before.level(name),
        });
        let opening = (tale.chapter == 0).then_some(&work.intro);
        let intro = opening.into_iter().chain([&tale.story().intro]);
        Self {
            title: work.title.clone(),
            source: tale.told().source.shown(is_own),
            chapters: work.chapters[..=tale.chapter].iter().map(|one| one.title.clone()).collect(),
            chapters_in_all: work.chapters.len(),
            meters: meters.collect(),
            intro: intro
                .filter(|text| phase == Phase::Prologue && !text.is_empty())
                .cloned()
                .collect(),
            ending: tale.ending().filter(|_| phase >= Phase::Epilogue).map(|ending| EndingView {
                title: ending.title.clone(),
                text: ending.text.clone(),
                unseen: tale.endings_unseen(),
            }),
        }
    }
}
