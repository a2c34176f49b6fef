//! The games on offer.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use parlor_engine::{AnyGame, Guide, Refusal};
use parlor_http::Reply;
use parlor_http::input::Segment;
use parlor_protocol::{GameInfo, Games, Players, refusals};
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
