//! The games on offer, and their words.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use parlor_engine::{AnyGame, Guide, Refusal};
use parlor_games::translations;
use parlor_http::input::{Body, Params, Segment};
use parlor_http::{Failure, Reply};
use parlor_protocol::{GameInfo, Games, Language, Passages, Players, Translations, refusals};
use serde_json::Value;

use crate::app::App;

pub async fn list(State(app): State<Arc<App>>) -> Reply<Games> {
    let games = app.tables.services.catalog.games().map(describe);
    Ok(Json(Games { games: games.collect::<Result<_, _>>()? }))
}

fn describe(game: &dyn AnyGame) -> Result<GameInfo, Refusal> {
    let (min, max) = game.check(&Value::Null)?.1.players.into_inner();
    Ok(GameInfo {
        id: game.id(),
        name: game.name(),
        rules_version: game.rules_version(),
        players: Players { min, max },
        schemas: game.schemas(),
    })
}

pub async fn guide(State(app): State<Arc<App>>, Segment(id): Segment) -> Reply<Guide> {
    Ok(Json(app.tables.services.catalog.newest(&id)?.guide().ok_or(refusals::NOT_FOUND)?))
}

pub async fn words(
    State(app): State<Arc<App>>,
    Segment(id): Segment,
    Params(Language { language }): Params<Language>,
) -> Result<String, Failure> {
    let tile = app.tables.services.catalog.newest(&id)?.tile();
    Ok(tile.and_then(|tile| tile.words_in(&language)).ok_or(refusals::NOT_FOUND)?.into())
}

/// A text can only be asked for whole, so this tells nobody of a twist that they have not been shown.
pub async fn translate(
    Segment(language): Segment,
    Body(Passages { texts }): Body<Passages>,
) -> Reply<Translations> {
    Ok(Json(Translations {
        translated: translations::has(&language),
        passages: translations::translate(&language, texts),
    }))
}
