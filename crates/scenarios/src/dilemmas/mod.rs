//! The dilemmas that a team writes for itself, or a person for solo play.

mod form;
pub(crate) mod import;
mod reply;
pub(crate) mod sheet;

use parlor_engine::Refusal;
use parlor_games::scenarios::format::Scenario;
use parlor_games::scenarios::{Source, Sourced};
use parlor_store::{Holder, Profile, ProfileId, StoreError, StoredDilemma};
use parlor_table::{entropy, storage};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use ts_rs::TS;

use crate::{Service, stored};

pub use form::DilemmaForm;

const ID_PREFIX: &str = "own-";
/// No page can make such an id, so a model's draft that has gone cannot come back as a member's.
const MODELS_ID_PREFIX: &str = "written-";

pub(crate) const TOO_MANY: Refusal = Refusal::new(
    "too_many_scenarios",
    "There are 500 scenarios saved here, drafts included, which is the limit. Withdraw one first.",
);
const UNKNOWN: Refusal = Refusal::new("unknown_scenario", "That scenario is no longer here.");
const ADDED: Refusal = Refusal::new(
    "newer_version.scenario",
    "That scenario has been added since, and is no longer a draft.",
);
const NOT_AUTHOR: Refusal =
    Refusal::new("not_author", "That scenario is someone else's, so only they can change it.");

/// Someone who is looking after a holder's dilemmas.
pub(crate) struct Editor {
    pub holder: Holder,
    pub caller: Profile,
    /// Everyone whom they belong to.
    pub group: Vec<ProfileId>,
    pub is_owner: bool,
}

/// A stored dilemma, read.
pub(crate) struct Own {
    pub work: Scenario,
    pub stored: StoredDilemma,
}

/// The body of a save.
#[derive(Debug, Serialize, Deserialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/")]
pub struct SavedDilemma {
    #[serde(flatten)]
    pub form: DilemmaForm,
    /// Keeps it from being dealt, and from the other members.
    #[serde(default)]
    pub draft: bool,
    /// Keeps its author's name off it.
    #[serde(default)]
    pub unnamed: bool,
}

/// One dilemma, as one member sees it.
#[derive(Debug, Serialize, JsonSchema, TS)]
#[ts(export, export_to = "protocol/")]
pub struct ListedDilemma {
    pub id: String,
    #[serde(flatten)]
    pub saved: SavedDilemma,
    /// Unless they stay unnamed.
    pub author: Option<String>,
    /// The model that drafted it, if one did.
    pub model: Option<String>,
    /// Whether it is a model's draft, which any member may approve.
    pub awaits_approval: bool,
    pub played: bool,
    pub may_edit: bool,
    pub may_withdraw: bool,
}

impl Own {
    pub async fn all(service: &Service, holder: Holder) -> Result<Vec<Self>, Refusal> {
        let all = service.store.dilemmas().of(holder).await.map_err(storage::unavailable)?;
        all.into_iter().map(Self::read).collect()
    }

    fn read(dilemma: StoredDilemma) -> Result<Self, Refusal> {
        Ok(Self { work: stored(&dilemma.content)?, stored: dilemma })
    }

    /// Whether it is a model's, and waits for a member to read it.
    pub fn awaits_approval(&self) -> bool {
        self.stored.author.is_none()
    }

    /// As it is dealt, and whose words it is. Nothing, for a draft.
    pub fn ready(&self) -> Option<(Sourced<Scenario>, ProfileId)> {
        let author = self.stored.author.as_ref().filter(|_| !self.stored.draft)?;
        let source = Source::Own { author: self.shown_name(), model: self.stored.model.clone() };
        Some((Sourced { work: self.work.clone(), source }, author.id))
    }

    fn shown_name(&self) -> Option<String> {
        self.stored.author.as_ref().filter(|_| self.stored.named).map(|author| author.name.clone())
    }
}

impl Editor {
    /// Those that are ready, their own drafts and a model's, oldest first.
    pub async fn visible(&self, service: &Service) -> Result<Vec<Own>, Refusal> {
        let mut all = Own::all(service, self.holder).await?;
        all.retain(|own| !own.stored.draft || self.may_edit(own));
        Ok(all)
    }

    pub async fn list(&self, service: &Service) -> Result<Vec<ListedDilemma>, Refusal> {
        let seen = service.store.archive().seen(self.group.clone()).await;
        let seen = seen.map_err(storage::unavailable)?;
        let all = self.visible(service).await?.into_iter();
        Ok(all.map(|own| self.listed(seen.contains_key(&own.stored.id), own)).collect())
    }

    /// Adds one, or replaces the one with this id. Saving a model's draft makes it the caller's.
    pub async fn save(
        &self,
        service: &Service,
        id: String,
        SavedDilemma { form, draft, unnamed }: SavedDilemma,
    ) -> Result<ListedDilemma, Refusal> {
        let earlier = self.list(service).await?.into_iter().find(|one| one.id == id);
        UNKNOWN.unless(earlier.is_some() || is_an_id(&id))?;
        ADDED.when(draft && earlier.as_ref().is_some_and(|one| !one.saved.draft))?;
        let form = if draft { form.checked_as_draft() } else { form.checked() }?;
        let (model, played) = earlier.map(|one| (one.model, one.played)).unwrap_or_default();
        let dilemma = StoredDilemma { named: !unnamed, model, draft, ..self.unnamed(id, form) };
        TOO_MANY.when(self.store(service, vec![dilemma.clone()]).await? == 0)?;
        Ok(self.listed(played, Own::read(dilemma)?))
    }

    /// One that has gone already is no fault, since a tap may come twice.
    pub async fn withdraw(
        &self,
        service: &Service,
        id: String,
        only_a_draft: bool,
    ) -> Result<(), Refusal> {
        let found = self.visible(service).await?.into_iter().find(|own| own.stored.id == id);
        let Some(own) = found else { return Ok(()) };
        ADDED.when(only_a_draft && !own.stored.draft)?;
        NOT_AUTHOR.unless(self.may_edit(&own) || self.is_owner)?;
        service.store.dilemmas().delete(self.holder, id).await.map_err(storage::unavailable)
    }

    fn unnamed(&self, id: String, form: DilemmaForm) -> StoredDilemma {
        StoredDilemma {
            content: json!(form.into_scenario(id.clone())),
            id,
            author: Some(self.caller.clone()),
            named: false,
            model: None,
            draft: false,
        }
    }

    /// Returns how many there was room for.
    async fn store(&self, service: &Service, all: Vec<StoredDilemma>) -> Result<usize, Refusal> {
        service.store.dilemmas().save(self.holder, all).await.map_err(|error| match error {
            StoreError::Outdated => NOT_AUTHOR,
            error => storage::unavailable(error),
        })
    }

    fn may_edit(&self, own: &Own) -> bool {
        own.stored.author.as_ref().is_none_or(|author| author.id == self.caller.id)
    }

    fn listed(&self, played: bool, own: Own) -> ListedDilemma {
        let (may_edit, author) = (self.may_edit(&own), own.shown_name());
        let awaits_approval = own.awaits_approval();
        let StoredDilemma { id, named, model, draft, .. } = own.stored;
        let saved = SavedDilemma { form: own.work.into(), draft, unnamed: !named };
        let may_withdraw = may_edit || self.is_owner;
        ListedDilemma { id, saved, author, model, awaits_approval, played, may_edit, may_withdraw }
    }
}

/// All that someone has written or approved, for their download.
pub async fn by(service: &Service, author: ProfileId) -> Result<Vec<DilemmaForm>, Refusal> {
    let all = service.store.dilemmas().by(author).await.map_err(storage::unavailable)?;
    all.into_iter().map(|dilemma| Ok(Own::read(dilemma)?.work.into())).collect()
}

pub(crate) fn new_id() -> String {
    format!("{ID_PREFIX}{}", hex::encode(entropy::bytes::<8>()))
}

pub(crate) fn new_id_for_a_model() -> String {
    new_id().replace(ID_PREFIX, MODELS_ID_PREFIX)
}

/// Deletes the model's drafts that nobody has approved.
pub(crate) async fn discard_unapproved(service: &Service, holder: Holder) -> Result<(), Refusal> {
    for own in Own::all(service, holder).await?.into_iter().filter(Own::awaits_approval) {
        service
            .store
            .dilemmas()
            .delete(holder, own.stored.id)
            .await
            .map_err(storage::unavailable)?;
    }
    Ok(())
}

/// A page makes the id itself, so that saving twice on a slow link adds one dilemma.
fn is_an_id(id: &str) -> bool {
    id.strip_prefix(ID_PREFIX).is_some_and(|digits| {
        digits.len() == 16 && digits.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'))
    })
}
