//! Having a model draft scenarios and retell stories, in the background.
//!
//! Nobody ever waits for it. It keeps a few drafts waiting for each context that has agreed to it, so
//! what is left to do follows from the store, and a restart loses nothing. One task makes one request at
//! a time, and jobs take turns a request each.

mod client;
mod endpoint;
mod form;
mod model;
mod outlines;
mod prompt;
mod queue;
mod retelling;
mod trouble;
mod worker;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use parlor_games::scenarios::Sourced;
use parlor_games::scenarios::format::Campaign;
use parlor_store::Holder;
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;

use crate::contexts::FilledContext;
use endpoint::Endpoint;
use queue::{JobName, ModelQueue};
use trouble::Trouble;

pub use client::{Nodes, Progress};
pub use model::{Model, ModelPage, ModelTest, NewModel};
pub use prompt::for_a_chat_assistant;
pub use retelling::{Retelling, Retellings};
pub use worker::run;

/// How many requests a server makes in 24 hours, unless its operator says.
pub const USUAL_BUDGET: u32 = 500;
/// A week's game.
const DRAFTS_AHEAD: usize = 5;
const MAX_QUEUED_JOBS: usize = 256;

pub struct Writer {
    of_flags: Option<Model>,
    /// The most requests in 24 hours.
    budget: u32,
    /// For the model that was last used, since making one reads the system's certificates.
    endpoint: Mutex<Option<Arc<Endpoint>>>,
    jobs: mpsc::Sender<Job>,
    /// What is under way for each context.
    queues: Mutex<HashMap<Holder, ModelQueue>>,
}

pub struct Job {
    filled: FilledContext,
    task: Task,
    /// How many of its turns have come to nothing.
    failures: usize,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// Writes until enough drafts are waiting. Unless a member has `asked`, a recent failure stops it.
    Drafts {
        asked: bool,
    },
    Retell(Box<Sourced<Campaign>>),
}

impl Writer {
    /// A writer, and the jobs for [`run`] to work through.
    pub fn new(
        of_flags: Option<Model>,
        budget: u32,
    ) -> reqwest::Result<(Self, mpsc::Receiver<Job>)> {
        let (jobs, queued) = mpsc::channel(MAX_QUEUED_JOBS);
        let endpoint = of_flags.clone().map(Endpoint::new).transpose()?.map(Arc::new).into();
        Ok((Self { of_flags, budget, endpoint, jobs, queues: Mutex::default() }, queued))
    }

    /// Queues a task, unless the same one is under way.
    pub fn request(&self, filled: FilledContext, task: Task) {
        let job = Job { filled, task, failures: 0 };
        let is_due = |queue: &ModelQueue| {
            !matches!(job.task, Task::Drafts { asked: false }) || !queue.is_resting()
        };
        if self
            .with_queue(job.filled.holder, |queue| is_due(queue) && queue.jobs.insert(job.name()))
        {
            self.enqueue(job);
        }
    }

    pub fn progress(&self, holder: Holder) -> Progress {
        self.with_queue(holder, |queue| Progress {
            jobs: queue.jobs.clone(),
            trouble: queue.trouble.map(|trouble| (trouble.sentence().to_owned(), trouble.kind())),
        })
    }

    /// Forgets contexts that have gone quiet.
    pub fn tidy(&self) {
        self.queues().retain(|_, queue| queue.is_in_use());
    }

    fn endpoint(&self, model: &Model) -> Result<Arc<Endpoint>, Trouble> {
        let mut last = self.endpoint.lock().unwrap_or_else(PoisonError::into_inner);
        match last.as_ref().filter(|last| last.model == *model) {
            Some(endpoint) => Ok(endpoint.clone()),
            None => Ok(last.insert(Endpoint::new(model.clone())?.into()).clone()),
        }
    }

    fn enqueue(&self, job: Job) {
        if let Err(refused) = self.jobs.try_send(job) {
            let job = refused.into_inner();
            self.with_queue(job.filled.holder, |queue| queue.trouble = Some(Trouble::Crowded));
            self.finish(&job);
        }
    }

    fn finish(&self, job: &Job) {
        self.with_queue(job.filled.holder, |queue| queue.jobs.remove(&job.name()));
    }

    fn with_queue<T>(&self, holder: Holder, work: impl FnOnce(&mut ModelQueue) -> T) -> T {
        work(self.queues().entry(holder).or_default())
    }

    fn queues(&self) -> MutexGuard<'_, HashMap<Holder, ModelQueue>> {
        self.queues.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Job {
    fn name(&self) -> JobName {
        match &self.task {
            Task::Drafts { .. } => (self.filled.version, None),
            Task::Retell(tale) => (self.filled.version, Some(tale.work.id.clone())),
        }
    }
}
