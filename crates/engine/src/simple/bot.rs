//! The bot of every simple game. It tries actions out in worlds that it has imagined.

use std::mem::discriminant;

use super::adapter::merit;
use super::{Action, Adapter, SimpleGame, Step};
use crate::{Bot, Game, Intent, Rng, Seat, Sight, Skill, Time};

/// How much imagining a decision may take. It counts moves and not time, so that a seed always plays out alike.
const NORMAL_EFFORT: usize = 4_000;
const HARD_EFFORT: usize = 30_000;
/// Listing this many actions costs about as much as making one.
const ACTIONS_A_MOVE: usize = 8;
const MOST_WORLDS: usize = 200;
const LONGEST_PLAYOUT: usize = 300;
/// Of many actions it weighs the first few, and a few more at random.
const WEIGHED: [usize; 2] = [13, 4];
const EASY_SLIPS_ONE_IN: usize = 3;

/// Plays by the game's rule of thumb, and looks ahead if it is hard or the game has none.
/// If the game cannot redeal, it can do neither, and plays at random.
///
/// It takes one part in `HASTE` of its usual effort.
#[derive(Clone, Debug)]
pub struct Searcher<const HASTE: usize = 1> {
    skill: Skill,
    player: usize,
}

impl<G: SimpleGame, const HASTE: usize> Bot<Adapter<G>> for Searcher<HASTE> {
    const GRADED: bool = true;

    fn new(skill: Skill, seat: Seat, _: &<Adapter<G> as Game>::Settings) -> Self {
        Self { skill, player: seat.index() }
    }

    fn decide(
        &self,
        sight: Sight<'_, Adapter<G>>,
        rng: &mut Rng,
    ) -> Option<Intent<Action<G::Action>>> {
        let action = match sight.actions.len() == 1 || self.skill == Skill::Random {
            true => rng.pick(sight.actions.iter())?.clone(),
            false => Action::Own(self.choose(sight.state, rng)),
        };
        Some(Intent::considered(action))
    }
}

impl<const HASTE: usize> Searcher<HASTE> {
    /// Apart from its own actions, it reads the real state only to have it redealt.
    fn choose<G: SimpleGame>(&self, real: &Adapter<G>, rng: &mut Rng) -> G::Action {
        let actions = real.game.actions(self.player);
        let slips = self.skill == Skill::Easy && rng.below(EASY_SLIPS_ONE_IN) == 0;
        let Some(world) = real.game.redealt(Some(self.player), rng).filter(|_| !slips) else {
            return of_any_kind(&actions, rng);
        };
        let (usual, effort) = match (world.rule_of_thumb(self.player, &actions), self.skill) {
            (usual, Skill::Hard) => (usual, HARD_EFFORT),
            (Some(usual), _) => return usual,
            (None, _) => (None, NORMAL_EFFORT),
        };
        let mut weighed = Vec::from_iter(usual.clone());
        let few_more: Vec<_> = (0..WEIGHED[1]).map(|_| of_any_kind(&actions, rng)).collect();
        for action in actions.into_iter().take(WEIGHED[0]).chain(few_more) {
            weighed.extend((!weighed.contains(&action)).then_some(action));
        }
        let results = self.try_out(real, &weighed, effort / HASTE, rng);
        let doubt = if usual.is_some() { 1.0 } else { 0.0 };
        let gain =
            |index: usize| sure_gain(results.iter().map(|world| world[index] - world[0]), doubt);
        let best =
            (0..weighed.len()).rev().max_by(|&one, &other| gain(one).total_cmp(&gain(other)));
        weighed.swap_remove(best.unwrap_or(0))
    }

    /// For each of some worlds, how well each action turns out there.
    fn try_out<G: SimpleGame>(
        &self,
        real: &Adapter<G>,
        actions: &[G::Action],
        effort: usize,
        rng: &mut Rng,
    ) -> Vec<Vec<f64>> {
        let (mut results, mut spent) = (Vec::new(), 0);
        while spent < effort
            && results.len() < MOST_WORLDS
            && let Some(world) = real.game.redealt(Some(self.player), rng)
        {
            let result = |action| {
                let mut world = world.clone();
                world.act(self.player, action, &mut Step::imagined(Time::ZERO, rng));
                spent += play_round_out(&mut world, real.seats(), self.player, rng);
                let total: i64 = (0..real.seats()).map(|player| merit(&world, player)).sum();
                let others =
                    (total - merit(&world, self.player)) as f64 / (real.seats() - 1).max(1) as f64;
                merit(&world, self.player) as f64 - others
            };
            results.push(actions.iter().map(result).collect());
        }
        results
    }
}

/// Returns what it has cost.
fn play_round_out<G: SimpleGame>(
    world: &mut G,
    players: usize,
    mut last: usize,
    rng: &mut Rng,
) -> usize {
    let mut cost = 1;
    for _ in 0..LONGEST_PLAYOUT {
        let mut offers = (1..=players)
            .map(|later| (last + later) % players)
            .map(|player| (player, world.actions(player)));
        let Some((player, actions)) = offers.find(|(_, actions)| !actions.is_empty()) else {
            break;
        };
        let action =
            world.rule_of_thumb(player, &actions).unwrap_or_else(|| of_any_kind(&actions, rng));
        world.act(player, &action, &mut Step::imagined(Time::ZERO, rng));
        (last, cost) = (player, cost + 1 + actions.len() / ACTIONS_A_MOVE);
    }
    cost
}

/// Picks a variant first, so that one way to stop is as likely as a hundred ways to raise.
fn of_any_kind<A: Clone>(actions: &[A], rng: &mut Rng) -> A {
    let kinds = actions.chunk_by(|one, next| discriminant(one) == discriminant(next));
    let kind = rng.pick(kinds).expect("there is an action");
    kind[rng.below(kind.len())].clone()
}

/// The mean, less `doubt` standard errors, so that luck alone seldom overrules the rule of thumb.
fn sure_gain(gains: impl ExactSizeIterator<Item = f64> + Clone, doubt: f64) -> f64 {
    let count = gains.len().max(1) as f64;
    let mean = gains.clone().sum::<f64>() / count;
    mean - doubt * gains.map(|gain| (gain - mean).powi(2)).sum::<f64>().sqrt() / count
}
