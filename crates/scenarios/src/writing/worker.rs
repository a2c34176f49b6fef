//! The one task that talks to the model.

use std::sync::Arc;
use std::time::Duration;

use parlor_engine::{Rng, Seed};
use parlor_games::scenarios::format::{Campaign, Choice, Scenario, Twist, Value};
use parlor_games::scenarios::{Preferences, Settings, Sourced};
use parlor_store::{DILEMMAS_KEPT, StoreError, StoredDilemma, Writing};
use parlor_table::entropy;
use serde_json::json;
use tokio::sync::mpsc::Receiver;
use tokio::time::{Instant, sleep_until};

use super::outlines::Outline;
use super::prompt::Prompt;
use super::trouble::Trouble;
use super::{DRAFTS_AHEAD, Job, Model, Retelling, Retellings, Task};
use crate::contexts::{self, FilledContext};
use crate::dilemmas::{DilemmaForm, Own, new_id_for_a_model};
use crate::{Service, stored};

/// However long an endpoint asks us to wait, we try it again after this.
const LONGEST_WAIT: Duration = Duration::from_secs(10 * 60);
/// How many drafts may come to nothing, each after its retry, before the job gives up.
const MAX_FAILURES: usize = 3;

/// The writing that lists the latest outlines, so that one whose draft was discarded does not come straight back.
const OUTLINES_USED: &str = "outlines";
const OUTLINES_RECALLED: usize = 200;

struct Worker<'a> {
    service: &'a Service,
    /// No request is made before this.
    resume_at: Instant,
    requests: u64,
    failures: u64,
}

pub async fn run(service: Arc<Service>, mut jobs: Receiver<Job>) {
    let mut worker =
        Worker { service: &service, resume_at: Instant::now(), requests: 0, failures: 0 };
    // A failure has been logged, and the next sweep tries again.
    let _ = service.write_ahead().await;
    while let Some(mut job) = jobs.recv().await {
        let result = worker.take_turn(&job).await;
        job.failures += usize::from(result.is_err());
        let is_drafting = matches!(job.task, Task::Drafts { .. });
        let goes_on = result.unwrap_or_else(|trouble| {
            is_drafting && trouble.is_a_bad_reply() && job.failures < MAX_FAILURES
        });
        service.writer.with_queue(job.filled.holder, |queue| {
            queue.trouble = result.err();
            if is_drafting && !goes_on {
                queue.gave_up_at = result.is_err_and(Trouble::would_recur).then(Instant::now);
            }
        });
        if goes_on { service.writer.enqueue(job) } else { service.writer.finish(&job) }
    }
}

impl Worker<'_> {
    /// Returns whether there may be more to do.
    async fn take_turn(&mut self, Job { filled, task, .. }: &Job) -> Result<bool, Trouble> {
        let model = self.model().await?;
        match task {
            Task::Drafts { .. } => self.write_draft(&model, filled).await,
            Task::Retell(original) => self.retell_part(&model, filled, original).await,
        }
    }

    async fn write_draft(
        &mut self,
        model: &Model,
        filled: &FilledContext,
    ) -> Result<bool, Trouble> {
        let all = Own::all(self.service, filled.holder).await.or(Err(Trouble::NotStored))?;
        let waiting = titles(all.iter().filter(|own| own.awaits_approval()));
        if waiting.len() >= DRAFTS_AHEAD {
            return Ok(false);
        }
        if all.len() >= DILEMMAS_KEPT {
            return Err(Trouble::NoRoom);
        }
        let mut rng = Rng::new(Seed(entropy::bytes()));
        // The outlines are in English.
        let written = match model.writes_freely || filled.context.other_language().is_some() {
            // What a member has approved is theirs, and is never sent.
            true => self.write_whole(model, filled, &waiting, &mut rng).await?,
            false => self.fill_outline(model, filled, &titles(all.iter()), &mut rng).await?,
        };
        let form = DilemmaForm::from(written).checked().or(Err(Trouble::Rejected("form")))?;
        let id = new_id_for_a_model();
        let content = json!(form.into_scenario(id.clone()));
        let draft = StoredDilemma {
            id,
            author: None,
            named: false,
            model: Some(model.name.clone()),
            draft: true,
            content,
        };
        self.check_consent(model, filled).await?;
        self.service
            .store
            .dilemmas()
            .save(filled.holder, vec![draft])
            .await
            .or(Err(Trouble::NotStored))?;
        Ok(true)
    }

    async fn fill_outline(
        &mut self,
        model: &Model,
        filled: &FilledContext,
        titles_used: &[&str],
        rng: &mut Rng,
    ) -> Result<Scenario, Trouble> {
        let teams = self.service.store.teams();
        let writings =
            teams.writings(filled.holder, filled.version).await.or(Err(Trouble::NotStored))?;
        let recorded = writings.into_iter().find(|writing| writing.id == OUTLINES_USED);
        let mut offered: Vec<String> =
            recorded.and_then(|writing| stored(&writing.content).ok()).unwrap_or_default();
        let used =
            Vec::from_iter(offered.iter().map(String::as_str).chain(titles_used.iter().copied()));
        let outline = Outline::pick(&filled.context, &used, rng).ok_or(Trouble::NoOutline)?;
        let work = outline
            .filled(&self.ask(model, filled, &Prompt::answers(&filled.context, outline)).await?);

        offered.insert(0, work.title.clone());
        offered.truncate(OUTLINES_RECALLED);
        self.keep(filled, Writing { id: OUTLINES_USED.into(), content: json!(offered) }).await?;
        Ok(work)
    }

    async fn write_whole(
        &mut self,
        model: &Model,
        filled: &FilledContext,
        titles_to_avoid: &[&str],
        rng: &mut Rng,
    ) -> Result<Scenario, Trouble> {
        let (mut work, preferences) =
            (skeleton(rng), Preferences::new(Some(filled.context.clone())));
        let dealt = self.service.library.deal(&Settings::default(), &preferences, rng);
        let is_whole = |work: &Scenario| work.twist.is_some() && !work.title.is_empty();
        let example = dealt.into_iter().map(|best| best.scenario.work).find(is_whole);
        let prompt = Prompt::scenario(&filled.context, &work, example, titles_to_avoid);
        let texts = self.ask(model, filled, &prompt).await?;
        work.texts_mut().zip(texts).for_each(|(blank, text)| *blank = text);
        Ok(work)
    }

    async fn retell_part(
        &mut self,
        model: &Model,
        filled: &FilledContext,
        original: &Sourced<Campaign>,
    ) -> Result<bool, Trouble> {
        let retellings =
            Retellings::load(self.service, Some(filled)).await.or(Err(Trouble::NotStored))?;
        let begun = retellings.of(&original.work.id).cloned();
        let mut retelling =
            begun.unwrap_or_else(|| Retelling::new(original.clone(), model.name.clone()));
        let Some(prompt) = retelling.next_prompt(&filled.context) else { return Ok(false) };
        retelling.accept(self.ask(model, filled, &prompt).await?);
        self.keep(filled, retelling.to_writing()).await?;
        Ok(!retelling.is_whole())
    }

    async fn keep(&self, filled: &FilledContext, writing: Writing) -> Result<(), Trouble> {
        let saved =
            self.service.store.teams().save_writing(filled.holder, filled.version, writing).await;
        saved.map_err(|error| {
            if error == StoreError::Outdated { Trouble::ContextChanged } else { Trouble::NotStored }
        })
    }

    async fn ask(
        &mut self,
        model: &Model,
        filled: &FilledContext,
        prompt: &Prompt,
    ) -> Result<Vec<String>, Trouble> {
        match self.attempt(model, filled, prompt).await {
            Err(trouble) if trouble.may_pass() => {
                self.service
                    .writer
                    .with_queue(filled.holder, |queue| queue.trouble = Some(trouble));
                self.attempt(model, filled, prompt).await
            }
            result => result,
        }
    }

    async fn attempt(
        &mut self,
        model: &Model,
        filled: &FilledContext,
        prompt: &Prompt,
    ) -> Result<Vec<String>, Trouble> {
        sleep_until(self.resume_at).await;
        self.check_consent(model, filled).await?;
        self.service.writer.with_queue(filled.holder, |queue| queue.count_request())?;

        self.requests += 1;
        let reply = self.service.complete(model, prompt).await;
        reply.and_then(|reply| prompt.form.read(&reply, &filled.context.description)).inspect_err(
            |trouble| {
                self.failures += 1;
                tracing::warn!(
                    ?trouble,
                    failures = self.failures,
                    requests = self.requests,
                    "the model's reply was not used"
                );
                if let Trouble::Busy(wait) = trouble {
                    self.resume_at =
                        Instant::now() + wait.unwrap_or(self.service.retry).min(LONGEST_WAIT);
                }
            },
        )
    }

    /// While a job waits, its editor may switch the model off, or the operator may disconnect it.
    async fn check_consent(&self, model: &Model, filled: &FilledContext) -> Result<(), Trouble> {
        let current =
            contexts::snapshot(self.service, filled.holder).await.or(Err(Trouble::NotStored))?;
        let is_unchanged = current.is_some_and(|current| current.version == filled.version);
        (is_unchanged && self.model().await?.url == model.url)
            .then_some(())
            .ok_or(Trouble::ContextChanged)
    }

    async fn model(&self) -> Result<Model, Trouble> {
        self.service.model().await.or(Err(Trouble::NotStored))?.ok_or(Trouble::ContextChanged)
    }
}

fn titles<'a>(dilemmas: impl Iterator<Item = &'a Own>) -> Vec<&'a str> {
    dilemmas.map(|own| own.work.title.as_str()).collect()
}

/// A scenario with no prose yet: three options numbered from 1, with values and a twist drawn.
fn skeleton(rng: &mut Rng) -> Scenario {
    let mut values = Value::ALL;
    rng.shuffle(&mut values);
    let option = |number: usize| Choice {
        id: number.to_string(),
        value: Some(values[number]),
        ..Choice::default()
    };
    let twist = Twist { text: String::new(), favours: Some((1 + rng.below(3)).to_string()) };
    Scenario { options: [1, 2, 3].map(option).into(), twist: Some(twist), ..Scenario::default() }
}
