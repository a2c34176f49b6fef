//! What someone can choose from at Create.

use parlor_engine::{Refusal, Rng, Seed};
use parlor_games::scenarios::format::Campaign;
use parlor_games::scenarios::{Content, Mode, Preferences, Sourced};
use parlor_store::{Holder, ProfileId};

use crate::bodies::{Shelf, ShelfQuery, Title};
use crate::contexts::FilledContext;
use crate::writing::{Retelling, Retellings, Task};
use crate::{Service, preparation};

pub const NO_MODEL: Refusal = Refusal::new("no_model", "No model is switched on for this profile.");
const UNKNOWN_TITLE: Refusal =
    Refusal::new("unknown_title", "That title is not on offer. Pick another.");

pub async fn browse(
    service: &Service,
    caller: ProfileId,
    query: &ShelfQuery,
) -> Result<Shelf, Refusal> {
    let filled = filled(service, caller, query).await?;
    let holder = filled.as_ref().map(|filled| filled.holder);
    let (preferences, _) =
        preparation::preferences(service, filled.as_ref(), holder, vec![caller]).await?;
    let retellings = Retellings::load(service, filled.as_ref()).await?;
    let (writing, being_retold) = match service.model_client(filled).await? {
        Some(client) => Some(client.status().await?).unzip(),
        None => (None, None),
    };
    let title = |tale: Sourced<Campaign>| {
        let Sourced { work, source } = tale;
        let opening = if work.intro.is_empty() { &work.chapters[0].intro } else { &work.intro };
        Title {
            intro: opening.clone(),
            retold: (
                retellings.of(&work.id).map_or(0, |one| one.parts_done),
                Retelling::parts_of(&work).len(),
            ),
            retelling: being_retold.iter().flatten().any(|id| *id == work.id),
            id: work.id,
            title: work.title,
            source,
        }
    };
    let all = || preferences.own.iter().map(|own| &own.work).chain(service.library.scenarios());
    Ok(Shelf {
        scenarios: all().filter(|scenario| preferences.allows(scenario)).count(),
        unplayed: preferences.count_unplayed(all()),
        stories: tales(service, Mode::Story, &preferences).map(title).collect(),
        campaigns: tales(service, Mode::Campaign, &preferences).map(title).collect(),
        writing,
    })
}

/// Has the model retell a work, or go on from where it stopped.
pub async fn retell(
    service: &Service,
    caller: ProfileId,
    query: &ShelfQuery,
    title: &str,
) -> Result<(), Refusal> {
    let filled = filled(service, caller, query).await?;
    let preferences = Preferences::new(filled.as_ref().map(|filled| filled.context.clone()));
    let client = service.model_client(filled).await?.ok_or(NO_MODEL)?;
    let mut on_offer = [Mode::Story, Mode::Campaign]
        .into_iter()
        .flat_map(|mode| tales(service, mode, &preferences));
    let original = on_offer.find(|tale| tale.work.id == title).ok_or(UNKNOWN_TITLE)?;
    client.request(Task::Retell(Box::new(original))).await;
    Ok(())
}

async fn filled(
    service: &Service,
    caller: ProfileId,
    query: &ShelfQuery,
) -> Result<Option<FilledContext>, Refusal> {
    let holder = match query.content.unwrap_or_default() {
        Content::Library => return Ok(None),
        Content::Me => Some(Holder::Person(caller)),
        Content::Team => {
            preparation::team_of(service, caller, query.team.as_deref()).await?.map(Holder::Team)
        }
    };
    FilledContext::unlock(service, holder).await.map(Some)
}

fn tales(
    service: &Service,
    mode: Mode,
    preferences: &Preferences,
) -> impl Iterator<Item = Sourced<Campaign>> {
    service.library.tales(mode, preferences, &mut steady()).into_iter()
}

/// Ties fall the same way each time, so that the list holds still while someone reads it.
fn steady() -> Rng {
    Rng::new(Seed::numbered(0, 0))
}
