//! The `hard` bot. It makes up many deals that agree with all it has seen, tries each sensible move in
//! each of them, and takes the one that ends best.

mod instinct;
mod memory;
mod playout;
mod worlds;

use parlor_engine::Rng;

use super::normal::{self, Table};
use super::plays;
use crate::uno::settings::WildDraw;
use crate::uno::{Action, Play};
pub use memory::Memory;
use playout::Playout;
use worlds::Worlds;

/// The field is narrowed this many times, by a third each time.
const HEATS: u32 = 4;
/// Moves played out for one decision. Counting them, and not time, makes a seed repeatable.
const BUDGET: u32 = 20_000;
/// Samples can mislead, so another move must win this much more often than the one instinct picks.
const HEAD_START: f32 = 0.015;

struct Candidate {
    action: Action,
    total: f32,
}

pub fn choose(
    table: &Table,
    two_sided: bool,
    memory: &Memory,
    actions: &[Action],
    rng: &mut Rng,
) -> Option<Action> {
    let sensible = sensible_moves(table, actions);
    let is_jump = |action: &Action| matches!(action, Action::Play(Play { jump: Some(_), .. }));
    if sensible.is_empty() || sensible.iter().any(is_jump) {
        return normal::choose(table, actions, rng);
    }
    if let [only] = sensible[..] {
        return Some(only);
    }

    let mut worlds = Worlds::new(table, two_sided, memory, rng);
    let (allies, stuck_on) = (table.view.private.allies, memory.stuck_on);
    let mut state = worlds.sample(rng).clone();
    let instinct = Playout { state: &mut state, allies, stuck_on, rivals_are_careless: false }
        .next_action(rng);
    let mut field: Vec<_> =
        sensible.into_iter().map(|action| Candidate { action, total: 0.0 }).collect();
    let (mut samples, mut steps) = (0, 0);
    for heat in 1..=HEATS {
        while steps < BUDGET * heat / HEATS {
            let (world, luck) = (worlds.sample(rng), rng.fork());
            samples += 1;
            // Every move meets the same cards and the same luck, so that only the move differs.
            for candidate in &mut field {
                state.clone_from(world);
                let playout = Playout {
                    state: &mut state,
                    allies,
                    stuck_on,
                    rivals_are_careless: samples % 4 > 0,
                };
                let (worth, taken) = playout.run(candidate.action, &mut luck.clone());
                candidate.total += worth;
                steps += taken;
            }
        }
        let head_start = HEAD_START * samples as f32;
        let standing = |one: &Candidate| {
            one.total + if is_same(table, one.action, instinct) { head_start } else { 0.0 }
        };
        field.sort_by(|one, other| standing(other).total_cmp(&standing(one)));
        field.truncate((field.len() * 2).div_ceil(3).max(2));
    }
    Some(field[0].action)
}

/// Each different play once, but no bluff and no colour that the hand cannot follow; and holding back
/// only where there is a reason to.
fn sensible_moves(table: &Table, actions: &[Action]) -> Vec<Action> {
    let is_fair = |&play: &Play| {
        table.settings.wild_draw != WildDraw::Challenge || table.worth(play).is_some()
    };
    let is_worth_keeping = |play: Play| {
        table.face(play).is_some_and(|face| face.color.is_none())
            || table.backfires(play)
            || table.hurts_partner(play)
    };
    let may_hold_back = plays(actions)
        .filter(is_fair)
        .all(|play| table.view.private.hand.len() > 1 && is_worth_keeping(play));
    let held = || table.view.private.hand.iter().filter_map(|(_, face)| face.color);
    let can_follow = |color| held().next().is_none() || held().any(|held| held == color);
    let mut moves = Vec::new();
    for &action in actions {
        let is_sensible = match action {
            Action::Play(play) => {
                is_fair(&play)
                    && play.color.is_none_or(can_follow)
                    && !moves.iter().any(|&other| is_same(table, other, action))
            }
            Action::Draw | Action::Pass | Action::Take => may_hold_back,
            Action::Challenge => table
                .view
                .public
                .penalty
                .and_then(|pending| pending.claim)
                .is_some_and(|(accused, _)| !table.view.private.allies.contains(accused)),
            Action::Choose { color } => can_follow(color),
            Action::Call | Action::Catch | Action::Ready => false,
        };
        moves.extend(is_sensible.then_some(action));
    }
    // Any way of playing the last card wins.
    if table.view.private.hand.len() == 1 && matches!(moves.first(), Some(Action::Play(_))) {
        moves.truncate(1);
    }
    moves
}

fn is_same(table: &Table, one: Action, other: Action) -> bool {
    let gist = |play: Play| (table.face(play), play.color, play.target);
    match (one, other) {
        (Action::Play(one), Action::Play(other)) => gist(one) == gist(other),
        _ => one == other,
    }
}
