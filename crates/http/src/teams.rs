//! The team that a request is about. To anyone but a member, a team does not exist.

use std::collections::HashMap;
use std::sync::Arc;

use aide::OperationInput;
use aide::generate::GenContext;
use aide::openapi::Operation;
use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use parlor_engine::Refusal;
use parlor_protocol::{MemberInfo, name};
use parlor_store::{ProfileId, TeamRecord};
use parlor_table::teams;

use crate::identity::Caller;
use crate::input::Segment;
use crate::openapi::require;
use crate::{Backend, Failure};

pub const NOT_OWNER: Refusal = Refusal::new("not_owner", "Only the team's owner can do that.");
pub const UNKNOWN_INVITATION: Refusal =
    Refusal::new("unknown_invitation", "This invitation does not work. Ask for a new link.");

/// The team that the path names, and the caller, who belongs to it.
pub struct Membership {
    pub team: TeamRecord,
    pub caller: ProfileId,
    /// What the path names within the team, if anything.
    pub item: String,
}

impl Membership {
    pub fn check_owner(&self) -> Result<(), Failure> {
        Ok(NOT_OWNER.unless(self.team.owner == self.caller)?)
    }
}

impl<B: Backend + ?Sized> FromRequestParts<Arc<B>> for Membership {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, backend: &Arc<B>) -> Result<Self, Failure> {
        let Caller(caller) = Caller::from_request_parts(parts, backend).await?;
        let mut path = path_of(parts).await;
        let team =
            teams::find(backend.store(), &path.remove("team").unwrap_or_default(), caller.id)
                .await?;
        Ok(Self { team, caller: caller.id, item: path.remove("item").unwrap_or_default() })
    }
}

/// The team whose invitation the path holds.
pub struct Inviting(pub TeamRecord);

impl<B: Backend + ?Sized> FromRequestParts<Arc<B>> for Inviting {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, backend: &Arc<B>) -> Result<Self, Failure> {
        backend.check_guesses_left(parts)?;
        let secret = Segment::from_request_parts(parts, backend).await?.secret();
        let team = backend.store().teams().inviting(secret).await?;
        if team.is_none() {
            backend.count_wrong_guess(parts);
        }
        Ok(Self(team.ok_or(UNKNOWN_INVITATION)?))
    }
}

pub async fn path_of(parts: &mut Parts) -> HashMap<String, String> {
    Path::from_request_parts(parts, &()).await.map(|Path(path)| path).unwrap_or_default()
}

pub fn members(team: &TeamRecord) -> Vec<MemberInfo> {
    let names = name::tell_apart(team.members.iter().map(|member| member.profile.name.as_str()));
    team.members
        .iter()
        .zip(names)
        .map(|(member, name)| MemberInfo { key: member.key, name })
        .collect()
}

impl OperationInput for Inviting {}

impl OperationInput for Membership {
    fn operation_input(_: &mut GenContext, operation: &mut Operation) {
        require(operation, "profile");
    }
}
