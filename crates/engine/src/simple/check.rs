//! The conformance kit, and what only a simple game can get wrong.

use super::{Adapter, Face, Searcher, SimpleGame, View};
use crate::conformance::{self, Audit};
use crate::{Game, Match, Rng, Seat, Seed, Setup, Simulation, Skill, Viewer};

/// The kit is after faults, not good play.
type HastyBot = Searcher<50>;

const MATCHES_WATCHED: u64 = 8;
const ENTRIES_WATCHED: u64 = 70;
const ACTIONS_TRIED: usize = 10;

/// Plays `G` in many ways, at every number of players and under every house rule.
///
/// # Panics
/// With what went wrong and in which match, so that it can be a test's only line.
pub fn check<G: SimpleGame>() {
    for players in Adapter::<G>::players(&Default::default()) {
        if let Err(problem) = watch::<G>(players) {
            panic!("{}, with {players} players: {problem}", G::TILE.id);
        }
    }
    conformance::check::<Adapter<G>, HastyBot>().unwrap_or_else(|violation| panic!("{violation}"));
}

fn watch<G: SimpleGame>(players: usize) -> Result<(), String> {
    let (mut has_secrets, mut has_redealt) = (false, false);
    for number in 0..MATCHES_WATCHED {
        let setup = Setup::new(Default::default(), players, Seed::numbered(3, number));
        let started =
            Simulation::<Adapter<G>, HastyBot>::start(&setup, &vec![Skill::Random; players]);
        let (mut table, mut rng) = (started.map_err(|no| no.to_string())?, Rng::new(setup.seed));
        while let Some(entry) = table.propose().filter(|_| table.game().length() < ENTRIES_WATCHED)
        {
            let state = table.game().state();
            for seat in state.awaiting().iter() {
                let (view, mut redealt) = (state.view(Viewer::Player(seat)), state.clone());
                redealt.redeal(Viewer::Player(seat), &mut rng);
                has_secrets |= view.screen.zones != state.view(Viewer::Spectator).screen.zones;
                has_redealt |= redealt != *state;
                check_controls(&view)?;
                check_take_backs(table.game(), &redealt, seat)?;
            }
            table.apply(&entry).map_err(|no| no.to_string())?;
        }
    }
    match has_secrets && !has_redealt && players > 1 {
        true => Err("players see cards that a spectator cannot, yet `redealt` never changes the state, so no leak could be found".into()),
        false => Ok(()),
    }
}

/// An action that can be taken back must look the same to its player however the rest was dealt.
fn check_take_backs<G: SimpleGame>(
    game: &Match<Adapter<G>>,
    redealt: &Adapter<G>,
    seat: Seat,
) -> Result<(), String> {
    let actions = game.actions(seat);
    for action in
        actions.iter().step_by(actions.len().div_ceil(ACTIONS_TRIED).max(1)).chain(actions.last())
    {
        let seen = |state: &Adapter<G>| {
            let (after, told) = state.after_undoable(seat, action)?;
            Some((after.view(Viewer::Player(seat)), told, after.awaiting()))
        };
        let is_alike_before =
            game.state().view(Viewer::Player(seat)) == redealt.view(Viewer::Player(seat));
        if is_alike_before && seen(game.state()) != seen(redealt) {
            return Err(format!(
                "{action:?} shows its player something hidden, so `can_take_back` must be false for it"
            ));
        }
    }
    Ok(())
}

fn check_controls(view: &View) -> Result<(), String> {
    let shown: Vec<&Face> =
        view.screen.zones.iter().flat_map(|zone| &zone.cards).map(|card| &card.face).collect();
    for (index, control) in view.controls.iter().enumerate() {
        if let Some(face) = control.cards.iter().find(|face| !shown.contains(face)) {
            return Err(format!("{control:?} needs {face:?}, which is not on the screen"));
        }
        if view.controls[..index].contains(control) {
            return Err(format!("two actions have {control:?}, so one of them cannot be taken"));
        }
    }
    Ok(())
}
