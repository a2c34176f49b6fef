//! The routes.

mod admin;
mod assets;
mod companions;
mod dev;
mod devices;
mod games;
mod gate;
mod history;
mod keys;
mod my_data;
mod operator;
mod origin;
mod people;
mod profiles;
mod push;
pub mod redirect;
mod rule_sets;
mod schemas;
mod seasons;
mod tables;
mod teams;

use std::sync::Arc;

use aide::axum::ApiRouter;
use aide::axum::routing::{delete_with, get_with, patch_with, post_with, put_with};
use axum::body::Bytes;
use axum::extract::DefaultBodyLimit;
use axum::http::header::CONTENT_TYPE;
use axum::middleware::from_fn_with_state;
use axum::routing::{any, get};
use axum::{Json, Router};
use parlor_http::Failure;
use parlor_http::openapi::{describe, says};
use parlor_protocol::refusals;
use tower_http::compression::CompressionLayer;

use crate::app::App;
use crate::sharing::CHECK_PATH;

type Routes = ApiRouter<Arc<App>>;

const MAX_BODY_BYTES: usize = 64 * 1024;

/// Where the client's one page is served.
const PAGES: [&str; 17] = [
    "/",
    "/join/{*code}",
    "/watch/{*code}",
    "/tv/{*code}",
    "/carry/{*secret}",
    "/history",
    "/history/{*match}",
    "/devices",
    "/devices/key",
    "/sign-in",
    "/sign-in/{*code}",
    "/welcome/{*secret}",
    "/operator",
    "/invite/{*secret}",
    "/teams/{*page}",
    "/me",
    "/me/{*page}",
];

pub fn router(app: Arc<App>) -> Router {
    let (api, description) = describe(|| {
        Routes::new()
            .merge(of_tables())
            .merge(of_games())
            .merge(of_seasons())
            .merge(of_companions())
            .merge(of_profiles())
            .merge(of_teams())
            .merge(of_the_operator())
            .merge(parlor_scenarios::routes(app.scenarios.clone()).with_state(app.clone()))
            .api_route(
                "/healthz",
                get_with(async || "ok", says("Says whether this server is ready")),
            )
            .layer(from_fn_with_state(app.clone(), gate::need_lease))
            .merge(of_monitoring())
    });
    let description = ([(CONTENT_TYPE, "application/json")], Bytes::from(description.to_string()));
    let api = api
        .route("/api/openapi.json", get(description))
        .route("/api/messages.schema.json", get(async || Json(schemas::messages())))
        .merge(if app.options.dev { dev::routes() } else { Router::new() })
        .route(CHECK_PATH, get(operator::answer_check))
        .route("/api/{*unknown}", any(Failure(refusals::NOT_FOUND)))
        .layer(from_fn_with_state(app.clone(), origin::guard))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES));
    PAGES
        .into_iter()
        .fold(api, |routes, path| routes.route(path, get(assets::page)))
        .route("/admin", get(admin::page))
        .route("/{*file}", get(assets::file))
        .method_not_allowed_fallback(Failure(refusals::WRONG_METHOD))
        .layer(from_fn_with_state(app.clone(), gate::pass))
        .with_state(app)
}

fn of_tables() -> Routes {
    Routes::new()
        .api_route(
            "/api/tables",
            post_with(tables::create, says("Creates a table, with the caller as host")),
        )
        .api_route(
            "/api/tables/{code}",
            get_with(tables::describe, says("Looks at a table from outside")),
        )
        .api_route(
            "/api/tables/{code}/seats",
            post_with(tables::sit, says("Joins as a regular, with a seat if there is one")),
        )
        .api_route(
            "/api/tables/{code}/claims",
            post_with(tables::claim, says("Asks for an absent player's seat")),
        )
        .api_route(
            "/api/tables/{code}/claims",
            delete_with(tables::withdraw_claim, says("Takes that request back")),
        )
        .api_route(
            "/api/tables/{code}/socket",
            get_with(tables::connect, says("Opens the table's WebSocket")),
        )
        .api_route(
            "/api/tables/{code}/sound",
            get_with(tables::connect_sound, says("Opens a WebSocket for relayed sound")),
        )
        .api_route(
            "/api/tv/{code}",
            get_with(tables::check_tv, says("Says whether a TV's link works")),
        )
        .api_route(
            "/api/tv/{code}/socket",
            get_with(tables::connect_tv, says("Opens a TV's WebSocket")),
        )
        .api_route(
            "/api/address",
            get_with(origin::address, says("Says what invitations start with")),
        )
        .api_route(
            "/api/matches",
            get_with(history::list, says("Lists the caller's finished matches")),
        )
        .api_route(
            "/api/matches/{id}",
            get_with(history::replay, says("Shows one, step by step")).layer(compression()),
        )
        .api_route(
            "/api/matches/{id}/file",
            get_with(history::file, says("Downloads its replay file")).layer(compression()),
        )
}

fn of_games() -> Routes {
    Routes::new()
        .api_route(
            "/api/games",
            get_with(games::list, says("Lists the games, with the schemas of their types"))
                .layer(compression()),
        )
        .api_route(
            "/api/games/{game}/guide",
            get_with(games::guide, says("Gives a simple game's house rules and how to play"))
                .layer(compression()),
        )
        .api_route(
            "/api/games/{game}/words",
            get_with(games::words, says("Gives a simple game's own messages, in Fluent"))
                .layer(compression()),
        )
        .api_route(
            "/api/translations/{language}",
            post_with(games::translate, says("Translates texts of Scenarios and the Journey"))
                .layer(compression()),
        )
}

fn of_seasons() -> Routes {
    Routes::new()
        .api_route(
            "/api/tables/{code}/standings",
            get_with(seasons::standings, says("Gives a regular the table's standings"))
                .layer(compression()),
        )
        .api_route(
            "/api/tables/{code}/results.csv",
            get_with(seasons::results, says("Downloads its results")).layer(compression()),
        )
        .api_route(
            "/api/tables/{code}/night.ics",
            get_with(seasons::night, says("Downloads its game night, for a calendar")),
        )
}

fn of_companions() -> Routes {
    Routes::new()
        .api_route(
            "/api/tables/{code}/companion",
            put_with(companions::rename, says("Renames someone whom the caller has added")),
        )
        .api_route(
            "/api/tables/{code}/companion",
            delete_with(companions::erase, says("Erases them")),
        )
        .api_route(
            "/api/tables/{code}/companion/look",
            put_with(companions::set_look, says("Picks their face and colour")),
        )
        .api_route(
            "/api/tables/{code}/companion/language",
            put_with(companions::set_language, says("Picks their language")),
        )
        .api_route(
            "/api/tables/{code}/companion/link",
            post_with(companions::link, says("Makes a link that signs their own phone in")),
        )
}

fn of_profiles() -> Routes {
    Routes::new()
        .api_route(
            "/api/profile",
            post_with(profiles::set_name, says("Creates or renames the caller")),
        )
        .api_route(
            "/api/profile",
            get_with(profiles::home, says("Gives the caller's name, tables and teams")),
        )
        .api_route(
            "/api/profile/look",
            put_with(profiles::set_look, says("Picks the caller's face and colour")),
        )
        .api_route(
            "/api/profile/language",
            put_with(profiles::set_language, says("Picks the caller's language")),
        )
        .api_route("/api/profile", delete_with(my_data::erase, says("Erases the caller")))
        .api_route(
            "/api/profile/data",
            get_with(my_data::download, says("Downloads all that is kept of them")),
        )
        .api_route(
            "/api/profile/key",
            post_with(keys::make, says("Makes their personal key, in place of any other")),
        )
        .api_route("/api/sign-in", post_with(keys::sign_in, says("Signs in with a personal key")))
        .api_route(
            "/api/welcome/{secret}",
            post_with(keys::accept_welcome, says("Lets the caller create tables and teams")),
        )
        .api_route("/api/profile/rules", get_with(rule_sets::list, says("Lists their saved rules")))
        .api_route("/api/profile/rules", put_with(rule_sets::save, says("Saves a set of rules")))
        .api_route("/api/profile/rules", delete_with(rule_sets::delete, says("Deletes one")))
        .api_route("/api/profile/devices", get_with(devices::list, says("Lists their devices")))
        .api_route(
            "/api/profile/devices/{id}",
            delete_with(devices::sign_out, says("Signs a device out")),
        )
        .api_route(
            "/api/profile/push",
            get_with(push::status, says("Says whether this device gets Web Push")),
        )
        .api_route("/api/profile/push", put_with(push::subscribe, says("Subscribes it")))
        .api_route("/api/profile/push", delete_with(push::unsubscribe, says("Unsubscribes it")))
        .api_route(
            "/api/transfers",
            post_with(devices::offer, says("Makes a link that signs another device in")),
        )
        .api_route(
            "/api/transfers/{secret}",
            get_with(devices::describe, says("Says whom a link signs in as")),
        )
        .api_route("/api/transfers/{secret}", post_with(devices::redeem, says("Uses the link")))
}

fn of_teams() -> Routes {
    Routes::new()
        .api_route("/api/teams", post_with(teams::form, says("Forms a team")))
        .api_route("/api/teams/{team}", get_with(teams::read, says("Shows a team to a member")))
        .api_route("/api/teams/{team}", patch_with(teams::change, says("Changes a team")))
        .api_route("/api/teams/{team}", delete_with(teams::delete, says("Deletes a team")))
        .api_route(
            "/api/teams/{team}/members/{item}",
            delete_with(teams::remove_member, says("Removes a member")),
        )
        .api_route(
            "/api/teams/{team}/campaigns/{item}",
            delete_with(teams::delete_campaign, says("Ends a Campaign")),
        )
        .api_route(
            "/api/invitations/{secret}",
            get_with(teams::describe, says("Names the team that invites")),
        )
        .api_route("/api/invitations/{secret}", post_with(teams::join, says("Joins that team")))
}

fn of_the_operator() -> Routes {
    Routes::new()
        .api_route(
            "/api/operator",
            get_with(operator::page, says("Gives what the operator's page shows")),
        )
        .api_route(
            "/api/operator/sign-in",
            post_with(operator::sign_in, says("Uses the operator's link")),
        )
        .api_route(
            "/api/operator/browsers",
            delete_with(operator::sign_out_others, says("Signs their other browsers out")),
        )
        .api_route(
            "/api/operator/sharing",
            put_with(operator::share, says("Shares the server through a tunnel"))
                .delete_with(operator::stop_sharing, says("Stops that")),
        )
        .api_route(
            "/api/operator/welcomes",
            post_with(operator::welcome, says("Makes a welcome link"))
                .delete_with(operator::withdraw_welcomes, says("Withdraws them all")),
        )
        .api_route("/api/operator/people", get_with(people::list, says("Finds people by name")))
        .api_route("/api/operator/people/{id}", delete_with(people::erase, says("Erases one")))
        .api_route(
            "/api/operator/people/{id}/link",
            post_with(people::link, says("Makes a link that signs them in")),
        )
        .api_route(
            "/api/operator/stop",
            post_with(operator::stop, says("Stops a server that is on a desktop")),
        )
}

/// These answer even while the database is away.
fn of_monitoring() -> Routes {
    Routes::new()
        .api_route("/metrics", get_with(admin::metrics, says("Gives the metrics, for Prometheus")))
        .api_route(
            "/api/admin",
            get_with(admin::dashboard, says("Gives what the dashboard shows")).layer(compression()),
        )
        .api_route(
            "/api/admin/tables/{table}",
            delete_with(admin::close_table, says("Closes one, by code or id")),
        )
}

/// For a large reply that holds no secret of the caller's, which its length could give away.
fn compression() -> CompressionLayer {
    CompressionLayer::new()
}
