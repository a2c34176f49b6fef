//! The way to a context's desk. In a cluster one node keeps it, so nothing is written twice and the
//! hourly limit holds. If that node does not answer, this one stands in.

use std::collections::HashSet;

use parlor_store::Node;
use serde::{Deserialize, Serialize};

use super::desk::JobName;
use super::{Task, Writer, Written};
use crate::app::App;
use crate::cluster::{Call, Cluster};
use crate::protocol::WritingStatus;
use crate::scenarios::contexts::Brief;

pub struct Bureau<'a> {
    writer: &'a Writer,
    brief: &'a Brief,
    elsewhere: Option<(&'a Cluster, Node)>,
}

/// How the writing for one context stands.
#[derive(Serialize, Deserialize)]
pub struct Progress {
    pub(super) jobs: HashSet<JobName>,
    pub(super) trouble: Option<String>,
}

impl App {
    /// Unless the operator has set no model, or the context's editor has not agreed to it.
    pub fn bureau<'a>(&'a self, brief: Option<&'a Brief>) -> Option<Bureau<'a>> {
        let (writer, brief) =
            self.writer.as_ref().zip(brief.filter(|brief| brief.context.use_model))?;
        let keeper =
            |cluster: &'a Cluster| Some((cluster, cluster.other_in_charge_of(&brief.holder)?));
        Some(Bureau { writer, brief, elsewhere: self.cluster.as_deref().and_then(keeper) })
    }
}

impl Bureau<'_> {
    /// Queues a task, unless the same one is under way.
    pub async fn commission(&self, task: Task) {
        if let Some((cluster, node)) = &self.elsewhere {
            let call = Call::Commission(self.brief.clone(), task.clone());
            if cluster.try_call::<()>(node, &call).await.is_some() {
                return;
            }
        }
        self.writer.commission(self.brief.clone(), task);
    }

    /// The state of its scenarios, and the titles that are being retold.
    pub async fn status(&self, written: &Written) -> (WritingStatus, Vec<String>) {
        let Brief { holder, version, .. } = *self.brief;
        let told = match &self.elsewhere {
            Some((cluster, node)) => cluster.try_call(node, &Call::Progress(holder)).await,
            None => None,
        };
        let Progress { jobs, trouble } = told.unwrap_or_else(|| self.writer.progress(holder));
        let busy = jobs.contains(&(version, None));
        let titles = jobs.into_iter().filter_map(|(of, title)| title.filter(|_| of == version));
        (WritingStatus { ready: written.scenarios.len(), busy, trouble }, titles.collect())
    }
}
