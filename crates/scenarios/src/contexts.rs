//! Team profiles and personal contexts.

use parlor_engine::Refusal;
use parlor_games::scenarios::Context;
use parlor_store::{Holder, StoreError, StoredContext};
use parlor_table::storage;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::bodies::Versioned;
use crate::{Service, dilemmas, stored};

const NEWER: Refusal = Refusal::new(
    "newer_version",
    "A newer version has been saved since you opened this, so yours was not.",
);
const MODEL_MOVED: Refusal = Refusal::new(
    "model_changed",
    "The model has a new address since you opened this. Reload the page to see it, and then save.",
);
const LOCKED: Refusal = Refusal::new(
    "context_locked",
    "That content is locked until its profile has a setting and a description of 80 characters.",
);

/// A context that is filled in, and so may have content fitted to it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FilledContext {
    pub holder: Holder,
    pub version: u32,
    pub context: Context,
}

impl FilledContext {
    /// As [`find`](Self::find), but one that is not filled in is refused.
    pub async fn unlock(service: &Service, holder: Option<Holder>) -> Result<Self, Refusal> {
        Self::find(service, holder).await?.ok_or(LOCKED)
    }

    /// A holder's context as it stands now, if it is filled in.
    pub async fn find(service: &Service, holder: Option<Holder>) -> Result<Option<Self>, Refusal> {
        let Some(holder) = holder else { return Ok(None) };
        let Versioned { version, context } = load(service, holder).await?;
        Ok(context.is_filled_in().then_some(Self { holder, version, context }))
    }
}

pub async fn snapshot(service: &Service, holder: Holder) -> Result<Option<StoredContext>, Refusal> {
    service.store.teams().context(holder).await.map_err(storage::unavailable)
}

pub async fn load(service: &Service, holder: Holder) -> Result<Versioned, Refusal> {
    Ok(match snapshot(service, holder).await? {
        Some(StoredContext { version, context, use_model }) => {
            Versioned { version, context: Context { use_model, ..stored(&context)? } }
        }
        None => Versioned { version: 0, context: Context::default() },
    })
}

/// `shown` is the model's address as the editor saw it, if they say.
pub async fn save(
    service: &Service,
    holder: Holder,
    edited: Versioned,
    shown: Option<&str>,
) -> Result<(), Refusal> {
    let mut context = edited.context.checked()?;
    let model = service.model().await?;
    // Nobody can agree to a model that they have not been shown.
    let use_model = std::mem::take(&mut context.use_model) && model.is_some();
    let has_moved = model.zip(shown).is_some_and(|(model, shown)| model.url.as_str() != shown);
    MODEL_MOVED.when(use_model && has_moved)?;
    let last = load(service, holder).await?.context;
    let outdates_drafts =
        (last.description, last.avoided) != (context.description.clone(), context.avoided.clone());
    let next = StoredContext { version: edited.version, context: json!(context), use_model };
    match service.store.teams().save_context(holder, next).await {
        Ok(()) if outdates_drafts => dilemmas::discard_unapproved(service, holder).await,
        Ok(()) => Ok(()),
        Err(StoreError::Outdated) => Err(NEWER),
        Err(error) => Err(storage::unavailable(error)),
    }
}
