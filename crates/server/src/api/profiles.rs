//! The caller's name, look and language, and what their home page shows.

use std::convert::Infallible;
use std::sync::Arc;

use aide::OperationInput;
use axum::Json;
use axum::extract::{FromRequestParts, State};
use axum::http::header::{ORIGIN, REFERER, USER_AGENT};
use axum::http::request::Parts;
use parlor_http::cookie::{self, Cookie, hash, new_token};
use parlor_http::identity::{Caller, Visitor};
use parlor_http::input::Body;
use parlor_http::output::WithCookie;
use parlor_http::permission::MaybeOperator;
use parlor_http::{Failure, Reply};
use parlor_protocol::{Home, Language, Named, NewName, name};
use parlor_scenarios::contexts;
use parlor_store::{Holder, Look, PassKind, Platform, Profile, Timestamp};
use parlor_table::Notification;

use super::teams;
use crate::addresses::Arrival;
use crate::app::App;

/// What a request tells of the browser that is to keep a cookie.
pub struct Browser {
    platform: Platform,
    pub over_https: bool,
}

impl<S: Send + Sync> FromRequestParts<S> for Browser {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let header =
            |name| parts.headers.get(name).and_then(|sent| sent.to_str().ok()).unwrap_or_default();
        let platform = match header(USER_AGENT) {
            agent if agent.contains("Android") => Platform::Android,
            agent if ["iPhone", "iPad", "iPod"].iter().any(|model| agent.contains(model)) => {
                Platform::Ios
            }
            _ => Platform::Web,
        };
        // The page's own address serves behind a proxy that has not been named.
        let over_https = Arrival::noted_in(&parts.extensions).over_https
            || [ORIGIN, REFERER].into_iter().any(|name| header(name).starts_with("https:"));
        Ok(Self { platform, over_https })
    }
}

impl OperationInput for Browser {}

pub async fn home(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    MaybeOperator(operator): MaybeOperator,
    browser: Browser,
) -> Result<WithCookie<Home>, Failure> {
    let operator = operator.is_some();
    let games = app.tables.services.catalog.games().filter_map(|game| game.tile()).collect();
    let records = visitor.tables(&*app.store).await?;
    let Visitor(Some((profile, token))) = visitor else {
        return Ok(WithCookie(None, Home { operator, games, ..Home::default() }));
    };
    let tables = app.tables.list(&records, profile.id).await;
    let home = Home {
        teams: teams::summaries(&app, profile.id).await?,
        filled_in: contexts::load(&app.scenarios, Holder::Person(profile.id))
            .await?
            .context
            .is_filled_in(),
        has_key: app.store.access().count(PassKind::Key, Some(profile.id)).await? > 0,
        name: Some(profile.name),
        language: profile.language,
        operator,
        tables,
        games,
    };
    Ok(WithCookie(Some(greet(&app, &token, browser).await), home))
}

pub async fn set_name(
    State(app): State<Arc<App>>,
    Arrival { address, .. }: Arrival,
    Visitor(known): Visitor,
    browser: Browser,
    Body(typed): Body<NewName>,
) -> Result<WithCookie<Named>, Failure> {
    let name = name::check(&typed.name)?;
    app.limits.count_creation(address)?;
    let token = match known {
        Some((profile, token)) => {
            update(&app, Profile { name: name.clone(), ..profile }).await?;
            token
        }
        None => {
            let token = new_token();
            let profile =
                app.store.create_profile(name.clone(), hash(&token), Timestamp::now()).await?;
            if typed.bot {
                app.store.update_profile(Profile { is_program: true, ..profile }).await?;
            }
            token
        }
    };
    Ok(WithCookie(Some(greet(&app, &token, browser).await), Named { name }))
}

pub async fn set_look(
    State(app): State<Arc<App>>,
    Arrival { address, .. }: Arrival,
    Caller(caller): Caller,
    Body(look): Body<Look>,
) -> Reply<Look> {
    app.limits.count_creation(address)?;
    update(&app, Profile { look, ..caller }).await?;
    Ok(Json(look))
}

pub async fn set_language(
    State(app): State<Arc<App>>,
    Arrival { address, .. }: Arrival,
    Caller(caller): Caller,
    Body(picked): Body<Language>,
) -> Reply<Language> {
    let picked = picked.checked()?;
    app.limits.count_creation(address)?;
    update(&app, Profile { language: Some(picked.language.clone()), ..caller }).await?;
    Ok(Json(picked))
}

pub async fn update(app: &App, profile: Profile) -> Result<(), Failure> {
    app.store.update_profile(profile.clone()).await?;
    for record in app.tables.naming(Holder::Person(profile.id)).await? {
        app.tables.tell(record.id, Notification::ProfileChanged(profile.clone())).await;
    }
    Ok(())
}

/// Notes that a device is in use, and renews its cookie.
pub async fn greet(app: &App, token: &str, browser: Browser) -> Cookie<'static> {
    // The list of devices is no reason to keep anyone out.
    let _ = app.store.devices().note_use(hash(token), browser.platform, Timestamp::now()).await;
    cookie::set(cookie::DEVICE, token, browser.over_https)
}
