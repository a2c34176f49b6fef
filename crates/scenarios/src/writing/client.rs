//! The way to a context's queue. In a cluster one node keeps it, so nothing is written twice and the
//! hourly limit holds. If that node does not answer, this one stands in.

use std::collections::HashSet;

use async_trait::async_trait;
use parlor_engine::Refusal;
use parlor_store::Holder;
use parlor_table::storage;
use serde::{Deserialize, Serialize};

use super::queue::JobName;
use super::{DRAFTS_AHEAD, Task};
use crate::Service;
use crate::bodies::WritingStatus;
use crate::contexts::FilledContext;
use crate::dilemmas::Own;

/// The other nodes of a cluster. Each call gives `None` if this node keeps the holder's queue, or the
/// one that does has not answered.
#[async_trait]
pub trait Nodes: Send + Sync {
    async fn request(&self, filled: &FilledContext, task: &Task) -> Option<()>;

    async fn progress(&self, holder: Holder) -> Option<Progress>;
}

pub struct ModelClient<'a> {
    service: &'a Service,
    filled: FilledContext,
}

/// How the writing for one context stands.
#[derive(Serialize, Deserialize)]
pub struct Progress {
    pub(super) jobs: HashSet<JobName>,
    /// Its sentence and its kind.
    pub(super) trouble: Option<(String, String)>,
}

impl Service {
    /// Sets the model to work for every context that is short of drafts.
    pub async fn write_ahead(&self) -> Result<(), Refusal> {
        if self.model().await?.is_some() {
            for holder in
                self.store.models().short_of(DRAFTS_AHEAD).await.map_err(storage::unavailable)?
            {
                self.top_up_drafts(holder).await?;
            }
        }
        Ok(())
    }

    /// Likewise for one, unless the model has lately failed it.
    pub(crate) async fn top_up_drafts(&self, holder: Holder) -> Result<(), Refusal> {
        self.request(holder, Task::Drafts { asked: false }).await.map(drop)
    }

    /// Even if it has. Returns whether a model writes for this holder.
    pub(crate) async fn ask_for_drafts(&self, holder: Holder) -> Result<bool, Refusal> {
        self.request(holder, Task::Drafts { asked: true }).await
    }

    pub(crate) async fn writing_status(
        &self,
        holder: Option<Holder>,
    ) -> Result<Option<WritingStatus>, Refusal> {
        let Some(client) = self.model_client(FilledContext::find(self, holder).await?).await?
        else {
            return Ok(None);
        };
        Ok(Some(client.status().await?.0))
    }

    /// Unless the operator has set no model, or the context's editor has not agreed to it.
    pub(crate) async fn model_client(
        &self,
        filled: Option<FilledContext>,
    ) -> Result<Option<ModelClient<'_>>, Refusal> {
        let Some(filled) = filled.filter(|filled| filled.context.use_model) else {
            return Ok(None);
        };
        Ok(self.model().await?.map(|_| ModelClient { service: self, filled }))
    }

    async fn request(&self, holder: Holder, task: Task) -> Result<bool, Refusal> {
        let filled = FilledContext::find(self, Some(holder)).await?;
        let Some(client) = self.model_client(filled).await? else { return Ok(false) };
        client.request(task).await;
        Ok(true)
    }
}

impl ModelClient<'_> {
    /// Queues a task, unless the same one is under way.
    pub async fn request(self, task: Task) {
        if let Some(nodes) = &self.service.nodes
            && nodes.request(&self.filled, &task).await.is_some()
        {
            return;
        }
        self.service.writer.request(self.filled, task);
    }

    /// The state of its drafts, and the titles that are being retold.
    pub async fn status(&self) -> Result<(WritingStatus, Vec<String>), Refusal> {
        let FilledContext { holder, version, .. } = self.filled;
        let told = match &self.service.nodes {
            Some(nodes) => nodes.progress(holder).await,
            None => None,
        };
        let Progress { jobs, trouble } =
            told.unwrap_or_else(|| self.service.writer.progress(holder));
        let busy = jobs.contains(&(version, None));
        let titles = jobs.into_iter().filter_map(|(of, title)| title.filter(|_| of == version));
        let ready = Own::all(self.service, holder)
            .await?
            .iter()
            .filter(|own| own.awaits_approval())
            .count();
        let (trouble, trouble_kind) = trouble.unzip();
        Ok((WritingStatus { ready, busy, trouble, trouble_kind }, titles.collect()))
    }
}
