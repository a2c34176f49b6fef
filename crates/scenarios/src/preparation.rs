//! Getting a table of Scenarios ready: whose it is, and what it plays.

use std::collections::HashMap;
use std::sync::Arc;

use async_trait::async_trait;
use parlor_engine::{Refusal, Rng, Seed};
use parlor_games::scenarios::{
    Content, MIRROR_MEMORY, Preferences, Selection, Settings, Source, Sourced, Works,
};
use parlor_protocol::TeamPick;
use parlor_store::{Excerpt, Holder, ProfileId, TableRecord, TeamId};
use parlor_table::{Extension, Occasion, Prepared, storage, teams};
use serde_json::json;

use crate::contexts::FilledContext;
use crate::dilemmas::Own;
use crate::house_rules::{holder, settings_of};
use crate::writing::Retellings;
use crate::{Service, rounds, stored};

const PICK_TEAM: Refusal =
    Refusal::new("team_required", "You are in several teams. Say which one this game is for.");
const OWN_SELECTION: Refusal =
    Refusal::new("bad_settings.content", "The server chooses the selection.");
const WRONG_CONTEXT: Refusal = Refusal::new(
    "bad_settings.context",
    "“For our team” is for playing together, and “For me” is for playing solo.",
);
const NOT_RETOLD: Refusal = Refusal::new("not_retold", "That title has not been retold yet.");

#[async_trait]
impl Extension for Service {
    async fn prepare(
        &self,
        table: &mut TableRecord,
        occasion: Occasion<'_>,
    ) -> Result<Prepared, Refusal> {
        match occasion {
            Occasion::Created(pick) => assign_new(self, table, pick).await?,
            Occasion::GameChosen(pick) => {
                assign_next(self, table, pick).await?;
                // The rules that the table remembers may be for a team that it no longer has.
                if table.ownership.team.is_none() {
                    self.forget_team(table);
                }
            }
            Occasion::RulesChanged => adopt_team(self, table).await?,
            Occasion::Starting(pick) => assign_next(self, table, pick).await?,
        }
        let prepared = choose_content(self, table).await?;
        if let (Occasion::Starting(_), Some(settings)) = (occasion, settings_of(table)) {
            // A pin is for one game, or Play again would deal the same.
            table.settings = json!(Settings { pinned: Vec::new(), ..settings });
        }
        Ok(prepared)
    }

    fn forget_team(&self, table: &mut TableRecord) {
        if let Some(settings) = settings_of(table).filter(|own| own.content == Content::Team) {
            table.settings =
                json!(Settings { content: Content::Library, retold: false, ..settings });
        }
    }
}

/// Makes a new table its host's, and that of the team that they pick or else their only one.
async fn assign_new(
    service: &Service,
    record: &mut TableRecord,
    pick: &TeamPick,
) -> Result<(), Refusal> {
    let team = picked_team(service, record, pick, team_of(service, record.host, None)).await?;
    (record.ownership.starter, record.ownership.team) = (Some(record.host), team);
    Ok(())
}

/// Makes the next match the host's, and that of the team that they pick. Unless they say, that is the
/// table's if they are in it, or else their only one.
pub async fn assign_next(
    service: &Service,
    record: &mut TableRecord,
    pick: &TeamPick,
) -> Result<(), Refusal> {
    let team = picked_team(service, record, pick, usual_team(service, record)).await?;
    let has_changed = team != record.ownership.team;
    (record.ownership.starter, record.ownership.team) = (Some(record.host), team);
    if has_changed && FilledContext::find(service, team.map(Holder::Team)).await?.is_none() {
        service.forget_team(record);
    }
    Ok(())
}

async fn picked_team(
    service: &Service,
    record: &TableRecord,
    pick: &TeamPick,
    usual: impl Future<Output = Result<Option<TeamId>, Refusal>>,
) -> Result<Option<TeamId>, Refusal> {
    match pick {
        _ if stored::<Settings>(&record.settings)?.solo => Ok(None),
        TeamPick::Usual => usual.await,
        TeamPick::Named(id) => team_of(service, record.host, Some(id)).await,
        TeamPick::Nobody => Ok(None),
    }
}

/// Lets a table that has no team ask for the content of one that its host has formed since.
async fn adopt_team(service: &Service, record: &mut TableRecord) -> Result<(), Refusal> {
    let wants_one = settings_of(record).is_some_and(|settings| settings.content == Content::Team);
    if wants_one && record.ownership.team.is_none() {
        record.ownership.team = usual_team(service, record).await?;
    }
    Ok(())
}

async fn usual_team(service: &Service, record: &TableRecord) -> Result<Option<TeamId>, Refusal> {
    let own: Vec<TeamId> =
        teams::of(&*service.store, record.host).await?.iter().map(|team| team.id).collect();
    let only = own.first().copied().filter(|_| own.len() == 1);
    Ok([record.ownership.team, record.listed_for]
        .into_iter()
        .flatten()
        .find(|team| own.contains(team))
        .or(only))
}

/// What a table's content is chosen by.
pub struct Criteria {
    pub settings: Settings,
    pub preferences: Preferences,
    /// The same until the table has finished a match, so that a preview shows what is dealt.
    pub rng: Rng,
    filled: Option<FilledContext>,
    /// Of each of the group's own dilemmas, by its id.
    authors: HashMap<String, ProfileId>,
}

impl Criteria {
    pub async fn of(service: &Service, record: &TableRecord) -> Result<Self, Refusal> {
        let settings: Settings = stored(&record.settings)?;
        OWN_SELECTION.when(settings.selection.is_some())?;
        let holder = holder(&record.ownership, &settings);
        let filled = filled(service, holder, &settings).await?;
        let regulars: Vec<_> = record.regulars.iter().map(|regular| regular.profile.id).collect();
        // A match also counts for its starter's only team when they host their family.
        let is_theirs = match holder {
            Some(Holder::Team(team)) if filled.is_none() && record.listed_for != Some(team) => {
                members(service, team)
                    .await?
                    .iter()
                    .filter(|member| regulars.contains(member))
                    .count()
                    > 1
            }
            _ => true,
        };
        let (preferences, authors) =
            preferences(service, filled.as_ref(), holder.filter(|_| is_theirs), regulars).await?;
        let own_seed = Seed::numbered(record.id.0.cast_unsigned(), record.matches_played.into());
        let rng = Rng::new(service.fixed_seed.unwrap_or(own_seed));
        Ok(Self { settings, preferences, rng, filled, authors })
    }
}

/// Checks that the table's settings can be played, and returns them with their selection.
async fn choose_content(service: &Service, record: &mut TableRecord) -> Result<Prepared, Refusal> {
    let Criteria { mut settings, preferences, mut rng, filled, authors } =
        Criteria::of(service, record).await?;
    let mut works = service.library.choose(&settings, &preferences, &mut rng)?;
    let mut excerpts = Vec::new();
    match &mut works {
        Works::Scenarios(scenarios) => {
            record.ownership.title = None;
            for (index, dealt) in scenarios.iter_mut().enumerate() {
                let Some(&author) = authors.get(&dealt.work.id) else { continue };
                let (content, path) = (dealt.work.id.clone(), Settings::path_of_scenario(index));
                excerpts.push(Excerpt { content, author, path, text: json!(dealt) });
                *dealt = Sourced { work: dealt.work.clone().erased(), source: Source::Erased };
            }
        }
        Works::Tale { original, retold, .. } => {
            if settings.retold {
                let retellings = Retellings::load(service, filled.as_ref()).await?;
                let retelling = retellings.of(&original.work.id).filter(|one| one.is_whole());
                let retelling = retelling.ok_or(NOT_RETOLD)?;
                // The library may have changed since, and the two must be the same story.
                **original = retelling.original.clone();
                *retold = Some(Box::new(retelling.retold.clone()));
            }
            record.ownership.title = Some(original.work.title.clone());
        }
    }
    let mut habits = Vec::new();
    if settings.solo {
        let played = rounds::own(service, record.host, MIRROR_MEMORY as u32).await?;
        habits.extend(played.iter().filter_map(|(_, dilemma, said)| dilemma.habit(said)));
    }
    // Those of the library will count as played. A group can withdraw its own.
    settings.struck.retain(|id| service.library.scenarios().any(|scenario| scenario.id == *id));
    settings.selection = Some(Arc::new(Selection { works, habits }));
    Ok(Prepared { settings: json!(settings), excerpts })
}

/// What `people` and the holder's members have played and written, and who wrote each of the latter.
pub async fn preferences(
    service: &Service,
    filled: Option<&FilledContext>,
    holder: Option<Holder>,
    mut people: Vec<ProfileId>,
) -> Result<(Preferences, HashMap<String, ProfileId>), Refusal> {
    let mut preferences = Preferences::new(filled.map(|filled| filled.context.clone()));
    let mut authors = HashMap::new();
    if let Some(Holder::Team(team)) = holder {
        people.extend(members(service, team).await?);
    }
    if let Some(holder) = holder {
        for (dilemma, author) in Own::all(service, holder).await?.iter().filter_map(Own::ready) {
            authors.insert(dilemma.work.id.clone(), author);
            preferences.own.push(dilemma);
        }
    }
    preferences.seen = service.store.archive().seen(people).await.map_err(storage::unavailable)?;
    Ok((preferences, authors))
}

async fn members(service: &Service, team: TeamId) -> Result<Vec<ProfileId>, Refusal> {
    let team = service.store.teams().find(team).await.map_err(storage::unavailable)?;
    Ok(team.iter().flat_map(|team| &team.members).map(|member| member.profile.id).collect())
}

/// The team that was picked, or else the starter's only one.
pub async fn team_of(
    service: &Service,
    starter: ProfileId,
    picked: Option<&str>,
) -> Result<Option<TeamId>, Refusal> {
    if let Some(id) = picked {
        return Ok(Some(teams::find(&*service.store, id, starter).await?.id));
    }
    let teams = teams::of(&*service.store, starter).await?;
    PICK_TEAM.when(teams.len() > 1)?;
    Ok(teams.first().map(|team| team.id))
}

async fn filled(
    service: &Service,
    holder: Option<Holder>,
    settings: &Settings,
) -> Result<Option<FilledContext>, Refusal> {
    if settings.content == Content::Library {
        return Ok(None);
    }
    WRONG_CONTEXT.unless(settings.solo == (settings.content == Content::Me))?;
    FilledContext::unlock(service, holder).await.map(Some)
}
