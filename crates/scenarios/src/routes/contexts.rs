//! A team's profile, and a personal context.

use std::sync::Arc;

use aide::axum::routing::get_with;
use axum::{Extension, Json};
use parlor_http::identity::Caller;
use parlor_http::input::Body;
use parlor_http::openapi::says;
use parlor_http::permission::Creator;
use parlor_http::teams::Membership;
use parlor_http::{Failure, Reply};
use parlor_store::Holder;

use super::Routes;
use crate::bodies::{ContextPage, EditedContext};
use crate::{Service, contexts};

pub fn routes() -> Routes {
    Routes::new()
        .api_route(
            "/api/profile/context",
            get_with(own, says("Gives the caller's context"))
                .put_with(save_own, says("Saves the caller's context")),
        )
        .api_route(
            "/api/teams/{team}/context",
            get_with(of_team, says("Gives a team's context"))
                .put_with(save_of_team, says("Saves a team's context")),
        )
}

async fn own(
    Extension(service): Extension<Arc<Service>>,
    Caller(caller): Caller,
) -> Reply<ContextPage> {
    page(&service, Holder::Person(caller.id)).await
}

async fn save_own(
    Extension(service): Extension<Arc<Service>>,
    Caller(caller): Caller,
    creator: Result<Creator, Failure>,
    Body(body): Body<EditedContext>,
) -> Reply<ContextPage> {
    // Agreeing sets the model to work, which a stranger may not do.
    if body.edited.context.use_model {
        creator?;
    }
    save(&service, Holder::Person(caller.id), body).await
}

async fn of_team(
    Extension(service): Extension<Arc<Service>>,
    member: Membership,
) -> Reply<ContextPage> {
    page(&service, Holder::Team(member.team.id)).await
}

async fn save_of_team(
    Extension(service): Extension<Arc<Service>>,
    member: Membership,
    Body(body): Body<EditedContext>,
) -> Reply<ContextPage> {
    member.check_owner()?;
    save(&service, Holder::Team(member.team.id), body).await
}

async fn save(service: &Service, holder: Holder, body: EditedContext) -> Reply<ContextPage> {
    contexts::save(service, holder, body.edited, body.model_address.as_deref()).await?;
    service.ask_for_drafts(holder).await?;
    page(service, holder).await
}

async fn page(service: &Service, holder: Holder) -> Reply<ContextPage> {
    let (saved, model) = (contexts::load(service, holder).await?, service.describe_model().await?);
    Ok(Json(ContextPage { filled_in: saved.context.is_filled_in(), saved, model }))
}
