//! The promises that the conformance kit checks, one function each.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::Audit;
use crate::json::to_raw;
use crate::{Entry, Match, Move, Rng, Seat, Setup, Viewer};

/// How many earlier actions are tried again, from random seats, to provoke refusals.
const REFUSAL_PROBES: usize = 6;

pub fn require(holds: bool, problem: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(problem()) }
}

pub fn offers<G: Audit>(game: &Match<G>) -> Result<(), String> {
    for seat in Seat::all(game.seats()) {
        let actions = game.actions(seat);
        let stranded = actions.is_empty() && game.state().awaiting().contains(seat);
        require(!stranded, || format!("{seat} is awaited but has no action"))?;
        for action in actions {
            require(through_json(&action)? == action, || format!("JSON changes {action:?}"))?;
            let entry = Entry { at: game.now(), made: Move::Act { seat, action } };
            let mut after = game.clone();
            after.apply(&entry).map_err(|no| format!("offered {entry:?} was refused: {no}"))?;
            after.state().audit()?;
        }
    }
    Ok(())
}

pub fn refusals<G: Audit>(
    game: &Match<G>,
    log: &[Entry<G::Action>],
    rng: &mut Rng,
) -> Result<(), String> {
    for _ in 0..REFUSAL_PROBES.min(log.len()) {
        let Move::Act { action, .. } = log[rng.below(log.len())].made.clone() else { continue };
        let anyone = Seat::at(rng.below(game.seats()));
        for seat in game.state().awaiting().with(anyone).iter() {
            let entry = Entry { at: game.now(), made: Move::Act { seat, action: action.clone() } };
            let mut after = game.clone();
            match after.apply(&entry) {
                Ok(()) => after.state().audit()?,
                Err(_) => {
                    require(after == *game, || format!("refusing {entry:?} changed the state"))?
                }
            }
        }
    }
    Ok(())
}

/// Returns whether a redeal for some player changed the state.
pub fn secrecy<G: Audit>(
    game: &Match<G>,
    next: &Entry<G::Action>,
    rng: &mut Rng,
) -> Result<bool, String> {
    let mut has_redealt = false;
    for viewer in Seat::all(game.seats()).map(Viewer::Player).chain([Viewer::Spectator]) {
        let mut redealt = game.clone();
        redealt.state_mut().redeal(viewer, rng);
        has_redealt |= viewer != Viewer::Spectator && redealt != *game;
        redealt.state().audit()?;
        same_for(viewer, game, &redealt)?;

        // Events can leak too, so someone else's discreet move must look the same in both.
        let Move::Act { seat, action } = &next.made else { continue };
        let discreet = game.state().is_discreet(action) && redealt.state().is_discreet(action);
        let mut after = game.clone();
        if discreet
            && viewer != Viewer::Player(*seat)
            && after.apply(next).is_ok()
            && redealt.apply(next).is_ok()
        {
            same_for(viewer, &after, &redealt)?;
        }
    }
    Ok(has_redealt)
}

/// The other checks go by `view`, so what a server sends in its place must be the same.
pub fn split_view<G: Audit>(game: &Match<G>) -> Result<(), String> {
    let (state, mut public) = (game.state(), Vec::new());
    let read = |json: &[u8]| serde_json::from_slice::<Value>(json).map_err(|no| no.to_string());
    (G::ABOUT.write_public)(&mut public, state);
    for viewer in Seat::all(game.seats()).map(Viewer::Player).chain([Viewer::Spectator]) {
        let (mut joined, whole) = (Vec::new(), to_raw(&state.view(viewer)));
        (G::ABOUT.write_view)(&mut joined, &public, state, viewer);
        let whole = whole.get().as_bytes();
        require(joined == whole || read(&joined)? == read(whole)?, || {
            format!("the parts of {viewer:?}'s view make {}", String::from_utf8_lossy(&joined))
        })?;
    }
    Ok(())
}

/// `since` leads from `before`, which was just before `seat`'s last move, to now.
pub fn take_back<G: Audit>(
    before: &Match<G>,
    since: &[Entry<G::Action>],
    seat: Seat,
    rng: &mut Rng,
) -> Result<(), String> {
    let viewers = Seat::all(before.seats()).map(Viewer::Player).chain([Viewer::Spectator]);
    let (mut game, mut reshuffled) = (before.clone(), before.clone());
    reshuffled.state_mut().reshuffle(rng);
    let at = since.last().map_or(game.now(), |entry| entry.at);
    for entry in since.iter().chain([&Entry { at, made: Move::TakeBack { seat } }]) {
        let applied = game.apply(entry).and_then(|()| reshuffled.apply(entry));
        let compared = applied.map_err(|no| no.to_string()).and_then(|()| {
            viewers.clone().try_for_each(|viewer| same_for(viewer, &game, &reshuffled))
        });
        compared
            .map_err(|how| format!("{entry:?} tells of the deck, yet can be taken back: {how}"))?;
    }
    let is_as_it_was = |viewer| game.state().view(viewer) == before.state().view(viewer);
    require(viewers.clone().all(is_as_it_was), || "a take-back changes a view".into())
}

fn same_for<G: Audit>(viewer: Viewer, game: &Match<G>, redealt: &Match<G>) -> Result<(), String> {
    let received = |game: &Match<G>| {
        let actions = viewer.seat().map(|seat| game.actions(seat));
        let events: Vec<G::Event> = game.events(viewer).cloned().collect();
        (game.state().view(viewer), actions, events, game.state().awaiting())
    };
    let (before, after) = (received(game), received(redealt));
    require(before == after, || format!("{viewer:?} sees a redeal:\n{before:?}\n{after:?}"))
}

pub fn ending<G: Audit>(game: &Match<G>) -> Result<(), String> {
    let state = game.state();
    require(state.awaiting().is_empty(), || "a finished match awaits someone".into())?;
    require(game.deadline().is_none(), || "a finished match has a deadline".into())?;
    let placed = state.outcome().map_or(0, |outcome| outcome.places.len());
    require(placed == game.seats(), || "the outcome does not place every seat".into())
}

pub fn replay<G: Audit>(
    game: &Match<G>,
    setup: &Setup<G::Settings>,
    log: &[Entry<G::Action>],
) -> Result<(), String> {
    let mut replayed = Match::<G>::replay(&through_json(setup)?, &through_json(&log.to_vec())?)
        .map_err(|no| format!("the log does not replay: {no}"))?;
    let mut game = game.clone();
    [&mut replayed, &mut game].into_iter().for_each(Match::forgo_take_backs);
    require(replayed == game, || "replay gives another state".into())
}

fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> Result<T, String> {
    let json = serde_json::to_string(value).map_err(|error| error.to_string())?;
    serde_json::from_str(&json).map_err(|error| format!("{json} does not read back: {error}"))
}
