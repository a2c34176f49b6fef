//! The routes of teams.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use parlor_engine::Lifespan;
use parlor_http::identity::{Caller, Visitor};
use parlor_http::input::Body;
use parlor_http::permission::Creator;
use parlor_http::teams::{Inviting, Membership, NOT_OWNER, members};
use parlor_http::{Failure, Reply};
use parlor_protocol::{
    CampaignInfo, Done, Named, TeamChange, TeamInvitationPage, TeamPage, TeamSummary, name,
    refusals,
};
use parlor_scenarios::contexts;
use parlor_store::{
    Holder, MatchId, Ownership, ProfileId, Status, TableId, TableRecord, TeamId, TeamRecord,
};
use parlor_table::Request;
use parlor_table::teams::UNKNOWN_TEAM;

use crate::accounts::teams;
use crate::addresses::Arrival;
use crate::app::App;

const MAX_LISTED_TABLES: usize = 50;

pub async fn form(
    State(app): State<Arc<App>>,
    Arrival { address, .. }: Arrival,
    Creator(owner): Creator,
    Body(typed): Body<Named>,
) -> Reply<TeamPage> {
    let (name, caller) = (name::check_team(&typed.name)?, owner.id);
    app.limits.count_creation(address)?;
    page(&app, teams::form(&app.tables, owner, name).await?, caller).await
}

pub async fn read(State(app): State<Arc<App>>, member: Membership) -> Reply<TeamPage> {
    page(&app, member.team, member.caller).await
}

pub async fn change(
    State(app): State<Arc<App>>,
    Membership { team, caller, .. }: Membership,
    Body(change): Body<TeamChange>,
) -> Reply<TeamPage> {
    let renews = change.new_invitation == Some(true);
    let takes_owner = renews || change.name.is_some() || change.owner.is_some();
    let team = teams::amend(&app.tables, team, |team| {
        NOT_OWNER.when(takes_owner && team.owner != caller)?;
        if let Some(typed) = &change.name {
            team.name = name::check_team(typed)?;
        }
        if let Some(key) = change.owner {
            team.owner = teams::member(team, key)?;
        }
        if renews {
            team.invitation = teams::new_invitation();
        }
        let own = team.members.iter_mut().find(|member| member.profile.id == caller);
        let own = own.ok_or(UNKNOWN_TEAM)?;
        own.hidden = change.hidden.unwrap_or(own.hidden);
        Ok(())
    });
    page(&app, team.await?, caller).await
}

pub async fn delete(State(app): State<Arc<App>>, member: Membership) -> Reply<Done> {
    member.check_owner()?;
    teams::delete(&app.tables, member.team.id).await?;
    Ok(Json(Done {}))
}

pub async fn remove_member(
    State(app): State<Arc<App>>,
    Membership { team, caller, item }: Membership,
) -> Reply<Done> {
    let key = item.parse().or(Err(refusals::NOT_FOUND))?;
    teams::remove_member(&app.tables, team, caller, key).await?;
    Ok(Json(Done {}))
}

pub async fn delete_campaign(State(app): State<Arc<App>>, member: Membership) -> Reply<Done> {
    member.check_owner()?;
    let team = member.team.id;
    let tables = app.tables.naming(Holder::Team(team)).await?;
    let mut all = tables.iter().flat_map(|table| campaigns(&app, table, team));
    all.find(|campaign| campaign.id == member.item).ok_or(refusals::NOT_FOUND)?;
    let (table, match_number) = match MatchId::read(&member.item) {
        Some(id) => (id.table, Some(id.number.0)),
        None => (TableId(member.item.parse().or(Err(refusals::NOT_FOUND))?), None),
    };
    app.tables.request(table, Request::DeleteCampaign { team, match_number }).await?;
    Ok(Json(Done {}))
}

pub async fn describe(
    Visitor(known): Visitor,
    Inviting(team): Inviting,
) -> Json<TeamInvitationPage> {
    let is_member = known.is_some_and(|(profile, _)| team.member(profile.id).is_some());
    Json(TeamInvitationPage { id: is_member.then(|| team.id.to_string()), name: team.name })
}

pub async fn join(
    State(app): State<Arc<App>>,
    Caller(joiner): Caller,
    Inviting(team): Inviting,
) -> Reply<TeamPage> {
    page(&app, teams::join(&app.tables, team, &joiner).await?, joiner.id).await
}

pub async fn summaries(app: &App, caller: ProfileId) -> Result<Vec<TeamSummary>, Failure> {
    let mut summaries = Vec::new();
    for team in parlor_table::teams::of(&*app.store, caller).await? {
        summaries.push(TeamSummary {
            id: team.id.to_string(),
            members: team.members.len(),
            owner: team
                .member(team.owner)
                .map(|owner| owner.profile.name.clone())
                .unwrap_or_default(),
            owned: team.owner == caller,
            filled_in: contexts::load(&app.scenarios, Holder::Team(team.id))
                .await?
                .context
                .is_filled_in(),
            name: team.name,
        });
    }
    Ok(summaries)
}

async fn page(app: &App, team: TeamRecord, caller: ProfileId) -> Reply<TeamPage> {
    let you = team.member(caller).ok_or(UNKNOWN_TEAM)?;
    let mut tables = app.tables.naming(Holder::Team(team.id)).await?;
    let owned = tables.iter().filter(|_| team.owner == caller);
    let campaigns = owned.flat_map(|table| campaigns(app, table, team.id)).collect();
    tables.retain(|table| table.listed_for == Some(team.id) && !is_kept_out(table, caller));
    tables.truncate(MAX_LISTED_TABLES);
    Ok(Json(TeamPage {
        id: team.id.to_string(),
        members: members(&team),
        owner: team.member(team.owner).map_or(0, |owner| owner.key),
        you: you.key,
        hidden: you.hidden,
        tables: app.tables.list(&tables, caller).await,
        campaigns,
        name: team.name,
        invitation: team.invitation,
    }))
}

/// Such a member must not learn its code, which may have been replaced because of them.
fn is_kept_out(table: &TableRecord, member: ProfileId) -> bool {
    let is_regular = table.regulars.iter().any(|regular| regular.profile.id == member);
    !is_regular
        && (table.locked || table.removed.iter().any(|removal| removal.profile.id == member))
}

/// A team's Campaigns at one table. One that is all that its table holds goes by the table's id.
fn campaigns(app: &App, table: &TableRecord, team: TeamId) -> Vec<CampaignInfo> {
    let of_match = |number| MatchId { table: table.id, number }.to_string();
    let is_on = table.lifespan == Lifespan::Campaign && table.ownership.team == Some(team);
    let current = match table.match_number.filter(|_| table.status == Status::Playing) {
        _ if parlor_table::is_only_a_campaign(table) => Some(table.id.to_string()),
        number => number.map(of_match),
    };
    let current = current.filter(|_| is_on).map(|id| (id, &table.ownership, table.status));
    let set_aside = table.set_aside.iter().filter(|aside| aside.ownership.team == Some(team));
    let set_aside =
        set_aside.map(|aside| (of_match(aside.number), &aside.ownership, Status::Playing));
    let info = |(id, ownership, status): (_, &Ownership, _)| CampaignInfo {
        id,
        title: ownership.title.clone(),
        status,
        players: app.tables.summary(table, None).players,
    };
    current.into_iter().chain(set_aside).map(info).collect()
}
