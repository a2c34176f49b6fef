//! Lasting teams: who belongs, and who may change what.

use std::sync::Arc;

use parlor_engine::Refusal;
use parlor_http::teams::{NOT_OWNER, UNKNOWN_INVITATION};
use parlor_protocol::refusals;
use parlor_store::{
    Holder, Member, Profile, ProfileId, StoreError, TableRecord, TeamId, TeamRecord,
};
use parlor_table::teams::{UNKNOWN_TEAM, of};
use parlor_table::{Notification, Request, entropy, storage};

use crate::directory::Directory;

const MAX_MEMBERS: usize = 200;
const MAX_TEAMS_EACH: usize = 20;
/// A whole team may accept its invitation in the same moment, and each round has one winner.
const SAVE_ATTEMPTS: usize = MAX_MEMBERS;

const NO_SUCH_MEMBER: Refusal = Refusal::new("no_such_member", "That person is not in the team.");
const OWNER_STAYS: Refusal =
    Refusal::new("owner_stays", "Hand the team over before you leave, or delete it.");
const TEAM_FULL: Refusal =
    Refusal::new("team_full", "This team has 200 members, which is the limit.");
const TOO_MANY_TEAMS: Refusal =
    Refusal::new("too_many_teams", "You are in 20 teams, which is the limit.");

pub async fn form(
    tables: &Arc<Directory>,
    owner: Profile,
    name: String,
) -> Result<TeamRecord, Refusal> {
    TOO_MANY_TEAMS.when(of(tables.store(), owner.id).await?.len() >= MAX_TEAMS_EACH)?;
    let mut team = TeamRecord {
        id: TeamId(entropy::id()),
        revision: 0,
        name,
        owner: owner.id,
        invitation: new_invitation(),
        members: Vec::new(),
        members_given: 0,
    };
    add(&mut team, owner);
    tables.store().teams().save(team.clone()).await.map_err(storage::unavailable)?;
    Ok(team)
}

pub async fn join(
    tables: &Arc<Directory>,
    team: TeamRecord,
    joiner: &Profile,
) -> Result<TeamRecord, Refusal> {
    if team.member(joiner.id).is_some() {
        return Ok(team);
    }
    TOO_MANY_TEAMS.when(of(tables.store(), joiner.id).await?.len() >= MAX_TEAMS_EACH)?;
    let invitation = team.invitation.clone();
    amend(tables, team, |team| {
        UNKNOWN_INVITATION.unless(team.invitation == invitation)?;
        if team.member(joiner.id).is_none() {
            TEAM_FULL.when(team.members.len() >= MAX_MEMBERS)?;
            add(team, joiner.clone());
        }
        Ok(())
    })
    .await
}

/// Anyone may remove themselves, and the owner anyone else.
fn remove(team: &mut TeamRecord, caller: ProfileId, key: u32) -> Result<(), Refusal> {
    let leaver = member(team, key)?;
    NOT_OWNER.unless(leaver == caller || caller == team.owner)?;
    OWNER_STAYS.when(leaver == team.owner)?;
    team.members.retain(|member| member.key != key);
    // They have seen the link, and could walk straight back in.
    if leaver != caller {
        team.invitation = new_invitation();
    }
    Ok(())
}

pub fn member(team: &TeamRecord, key: u32) -> Result<ProfileId, Refusal> {
    Ok(team.members.iter().find(|member| member.key == key).ok_or(NO_SUCH_MEMBER)?.profile.id)
}

pub fn new_invitation() -> String {
    hex::encode(entropy::bytes::<12>())
}

/// Makes a change, and makes it again on the newer team if another change got in first.
pub async fn amend(
    tables: &Arc<Directory>,
    mut team: TeamRecord,
    change: impl Fn(&mut TeamRecord) -> Result<(), Refusal>,
) -> Result<TeamRecord, Refusal> {
    let teams = tables.store().teams();
    for _ in 0..SAVE_ATTEMPTS {
        change(&mut team)?;
        match teams.save(team.clone()).await {
            Ok(()) => {
                tell_tables(tables, &tables.naming(Holder::Team(team.id)).await?).await;
                return Ok(team);
            }
            Err(StoreError::Outdated) => {
                team =
                    teams.find(team.id).await.map_err(storage::unavailable)?.ok_or(UNKNOWN_TEAM)?;
            }
            Err(error) => return Err(storage::unavailable(error)),
        }
    }
    Err(refusals::UNAVAILABLE)
}

pub async fn delete(tables: &Arc<Directory>, team: TeamId) -> Result<(), Refusal> {
    let theirs = tables.naming(Holder::Team(team)).await?;
    tables.store().teams().delete(team).await.map_err(storage::unavailable)?;
    tell_tables(tables, &theirs).await;
    Ok(())
}

/// Takes a member out. One whom the owner removes also loses their seat in the team's games.
pub async fn remove_member(
    tables: &Arc<Directory>,
    team: TeamRecord,
    caller: ProfileId,
    key: u32,
) -> Result<(), Refusal> {
    let leaver = member(&team, key)?;
    // First, so that an attempt which fails part of the way can be made again.
    if leaver != caller && caller == team.owner {
        for table in tables.naming(Holder::Team(team.id)).await? {
            match tables.request(table.id, Request::Expel { team: team.id, person: leaver }).await {
                Err(refusal)
                    if [refusals::UNKNOWN_TABLE, refusals::TABLE_STOPPED].contains(&refusal) => {}
                result => drop(result?),
            }
        }
    }
    amend(tables, team, |team| remove(team, caller, key)).await.map(drop)
}

fn add(team: &mut TeamRecord, profile: Profile) {
    team.members.push(Member { key: team.members_given, profile, hidden: false });
    team.members_given += 1;
}

pub async fn tell_tables(tables: &Arc<Directory>, records: &[TableRecord]) {
    for table in records {
        tables.tell(table.id, Notification::TeamChanged).await;
    }
}
