//! What `--dev` adds: a page that shows every seat of a match that is at no table.

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, State};
use axum::routing::{get, post};
use axum::{Json, Router};
use parlor_engine::{AnyGame, Refusal, Seat, Seed, Setup, Skill, Viewer, refusal};
use parlor_http::Reply;
use parlor_http::input::Body;
use parlor_protocol::{Players, ToClient, Trial, TrialPosition, ViewMessage, ViewerParts};
use serde_json::value::RawValue;
use tokio::task::spawn_blocking;

use super::assets;
use crate::app::App;

/// Room for the log of some 50,000 moves.
const MAX_BODY_BYTES: usize = 4 * 1024 * 1024;

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/dev", get(assets::page))
        .route("/dev/seat", get(assets::page))
        .route("/api/dev/position", post(position).layer(DefaultBodyLimit::max(MAX_BODY_BYTES)))
}

async fn position(State(app): State<Arc<App>>, Body(trial): Body<Trial>) -> Reply<TrialPosition> {
    let game = app.tables.services.catalog.newest(&trial.game)?;
    let played =
        spawn_blocking(move || play_through(game.as_ref(), &trial)).await.map_err(|panic| {
            let cause = panic.to_string();
            refusal!(
                "rules_panicked",
                "The rules panicked: {cause}. The terminal says where.",
                cause
            )
        });
    Ok(Json(played??))
}

fn play_through(game: &dyn AnyGame, trial: &Trial) -> Result<TrialPosition, Refusal> {
    let (settings, terms) = game.check(&trial.settings)?;
    let (min, max) = terms.players.into_inner();
    let seats = Seat::all(trial.players.clamp(min, max));
    let setup = Setup::new(settings, seats.clone().count(), Seed::numbered(trial.seed, 0));
    let bots: Vec<_> = seats.clone().map(|seat| (seat, Skill::Normal)).collect();
    let mut play = game.start(&setup, &bots)?;
    trial.log.iter().try_for_each(|entry| play.apply(entry).map(drop))?;

    let mut writer = play.view_writer(true).headed(&ToClient::View(ViewMessage::of(&*play, 0)));
    let view = |viewer: Viewer| {
        let (recap, _) = play.recap(viewer.seat());
        let own = ViewerParts { recap: Some(&recap), ..ViewerParts::of(&*play, viewer.seat(), 0) };
        serde_json::from_slice::<Box<RawValue>>(&writer.write(&own, viewer))
            .expect("a view is JSON")
    };
    let views = seats.map(Viewer::Player).chain([Viewer::Spectator]).map(view).collect();
    drop(writer);
    let answer =
        trial.question.as_ref().map(|(seat, asked)| play.answer(Viewer::Player(*seat), asked));
    Ok(TrialPosition {
        settings: setup.settings,
        players: Players { min, max },
        now: play.now(),
        views,
        answer: answer.transpose()?,
        next: play.propose(),
    })
}
