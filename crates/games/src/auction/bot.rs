//! The computer player, which also stands in for people who are away.

use parlor_engine::{Bot, Intent, Rng, Seat, Sight, Skill};

use super::{Action, Auction, Settings};

/// Bids what the prize is worth, or one more.
#[derive(Clone)]
pub struct Bidder(Skill);

impl Bot<Auction> for Bidder {
    fn new(skill: Skill, _: Seat, _: &Settings) -> Self {
        Self(skill)
    }

    fn decide(&self, sight: Sight<'_, Auction>, rng: &mut Rng) -> Option<Intent<Action>> {
        let (actions, aim) = (sight.actions.iter(), sight.view().prize? + rng.below(2) as u8);
        let chosen = match self.0 {
            Skill::Random => rng.pick(actions),
            _ => actions.min_by_key(|Action::Bid { card }| card.abs_diff(aim)),
        };
        chosen.cloned().map(Intent::considered)
    }
}
