//! A story being rewritten one part at a time. Routes, values and effects are never touched.

use parlor_engine::Refusal;
use parlor_games::scenarios::format::Campaign;
use parlor_games::scenarios::{Context, Source, Sourced};
use parlor_store::Writing;
use parlor_table::storage;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::form::Form;
use super::prompt::Prompt;
use crate::contexts::FilledContext;
use crate::{Service, stored};

/// How many of the latest parts a model is reminded of, after the first.
const PARTS_RECALLED: usize = 8;
const ID_PREFIX: &str = "retold/";

#[derive(Clone, Serialize, Deserialize)]
pub struct Retelling {
    pub original: Sourced<Campaign>,
    /// In the model's words up to `parts_done`, and in the author's after that.
    pub retold: Sourced<Campaign>,
    pub parts_done: usize,
}

/// What one request rewrites.
#[derive(Clone, Copy)]
pub enum Part {
    Opening,
    Intro { chapter: usize },
    Scene { chapter: usize, index: usize },
    Ending { chapter: usize, index: usize },
}

/// Those of one version of a context.
pub struct Retellings(Vec<Retelling>);

impl Retellings {
    pub async fn load(service: &Service, filled: Option<&FilledContext>) -> Result<Self, Refusal> {
        let Some(filled) = filled else { return Ok(Self(Vec::new())) };
        let writings = service.store.teams().writings(filled.holder, filled.version).await;
        let writings = writings
            .map_err(storage::unavailable)?
            .into_iter()
            .filter(|writing| writing.id.starts_with(ID_PREFIX));
        writings
            .map(|writing| stored(&writing.content["retelling"]))
            .collect::<Result<_, _>>()
            .map(Self)
    }

    pub fn of(&self, title: &str) -> Option<&Retelling> {
        self.0.iter().find(|retelling| retelling.original.work.id == title)
    }
}

impl Retelling {
    pub(super) fn to_writing(&self) -> Writing {
        Writing {
            id: format!("{ID_PREFIX}{}", self.original.work.id),
            content: json!({"retelling": self}),
        }
    }

    pub fn new(original: Sourced<Campaign>, model: String) -> Self {
        let retold = Sourced { work: original.work.clone(), source: Source::Retold { model } };
        Self { original, retold, parts_done: 0 }
    }

    pub fn parts_of(work: &Campaign) -> Vec<Part> {
        let mut parts = Vec::from_iter((!work.intro.is_empty()).then_some(Part::Opening));
        for (chapter, story) in work.chapters.iter().enumerate() {
            parts.push(Part::Intro { chapter });
            parts.extend((0..story.scenes.len()).map(|index| Part::Scene { chapter, index }));
            parts.extend((0..story.endings.len()).map(|index| Part::Ending { chapter, index }));
        }
        parts
    }

    pub fn is_whole(&self) -> bool {
        self.parts_done == Self::parts_of(&self.original.work).len()
    }

    /// The request for the next part, if there is one.
    pub(super) fn next_prompt(&mut self, context: &Context) -> Option<Prompt> {
        let parts = Self::parts_of(&self.original.work);
        let (next, done) = (*parts.get(self.parts_done)?, &parts[..self.parts_done]);
        let recalled = done
            .iter()
            .take(1)
            .chain(done.iter().skip(done.len().saturating_sub(PARTS_RECALLED).max(1)));
        // A scene is recalled by its title and situation.
        let so_far = recalled
            .flat_map(|part| {
                self.texts(*part).1.into_iter().take(2).map(|text| text.clone()).collect::<Vec<_>>()
            })
            .collect();
        let (form, texts) = self.texts(next);
        Some(Prompt::retelling(
            context,
            form,
            texts.into_iter().map(|text| text.clone()).collect(),
            so_far,
        ))
    }

    pub(super) fn accept(&mut self, written: Vec<String>) {
        let part = Self::parts_of(&self.original.work)[self.parts_done];
        self.texts(part).1.into_iter().zip(written).for_each(|(text, new)| *text = new);
        self.parts_done += 1;
    }

    fn texts(&mut self, part: Part) -> (Form, Vec<&mut String>) {
        let work = &mut self.retold.work;
        match part {
            Part::Opening => (Form::intro(), vec![&mut work.intro]),
            Part::Intro { chapter } => (Form::intro(), vec![&mut work.chapters[chapter].intro]),
            Part::Scene { chapter, index } => {
                let scene = &mut work.chapters[chapter].scenes[index];
                (Form::scenario(scene.options.len()), scene.texts_mut().collect())
            }
            Part::Ending { chapter, index } => {
                let ending = &mut work.chapters[chapter].endings[index];
                (Form::ending(), vec![&mut ending.title, &mut ending.text])
            }
        }
    }
}
