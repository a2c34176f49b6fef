//! Liar's Dice: bid on the dice under everyone's cups, or call the last bid a lie.

use parlor::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
struct Settings {
    /// # Ones are wild
    /// When this is on, a one counts as any face.
    wild_ones: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Action {
    Call,
    Bid { count: usize, face: u8 },
}

#[derive(Clone, Debug, Default, PartialEq)]
struct LiarsDice {
    settings: Settings,
    cups: Vec<Vec<u8>>,
    turn: usize,
    /// Who made the last bid, how many dice it claims, and of which face.
    bid: Option<(usize, usize, u8)>,
    /// Who loses a die, once a bid has been called.
    loser: Option<usize>,
}

impl LiarsDice {
    fn counts(&self, die: u8) -> bool {
        self.bid.is_some_and(|(.., face)| die == face || self.settings.wild_ones && die == 1)
    }

    fn roll_all_but(&mut self, kept: Option<usize>, rng: &mut Rng) {
        let cups = self.cups.iter_mut().enumerate().filter(|(player, _)| Some(*player) != kept);
        cups.flat_map(|(_, cup)| cup).for_each(|die| *die = 1 + rng.below(6) as u8);
    }

    fn next_with_dice(&self, from: usize) -> usize {
        let mut around = (from..).map(|player| player % self.cups.len());
        around.find(|&player| !self.cups[player].is_empty()).unwrap_or(from)
    }
}

impl SimpleGame for LiarsDice {
    const TILE: Tile = Tile::new("liars-dice", "Liar’s Dice", 2..=6)
        .tagline("Bid and bluff")
        .art(&["die-5", "die", "die-2"])
        .words(&[
            ("en", ""),
            ("es", "liars-dice-name = Dudo\nliars-dice-tagline = Apuesta y miente"),
        ])
        .how_to_play(
            "Claim that so many of all the dice show one face, or call the last claim a lie.
            Each bid must name more dice, or as many of a higher face.
            After a call, whoever was wrong loses a die. The last with any dice wins.",
        );

    type Settings = Settings;
    type Action = Action;

    fn new(settings: &Settings, players: usize) -> Self {
        Self { settings: settings.clone(), cups: vec![vec![1; 5]; players], ..Self::default() }
    }

    fn deal(&mut self, step: &mut Step) {
        if let Some(loser) = self.loser.take() {
            self.cups[loser].pop();
            (self.turn, self.bid) = (self.next_with_dice(loser), None);
        }
        self.roll_all_but(None, step.rng);
    }

    fn actions(&self, player: usize) -> Vec<Action> {
        let (last, dice) = (self.bid.map(|bid| (bid.1, bid.2)), self.cups.concat().len());
        let bids = (1..=dice).flat_map(|count| (1..=6).map(move |face| (count, face)));
        let raises = bids.filter(|&bid| Some(bid) > last);
        let raises = raises.map(|(count, face)| Action::Bid { count, face });
        let all = last.map(|_| Action::Call).into_iter().chain(raises);
        if player == self.turn && self.loser.is_none() { all.collect() } else { Vec::new() }
    }

    fn act(&mut self, player: usize, action: &Action, step: &mut Step) {
        if let Action::Bid { count, face } = *action {
            (self.bid, self.turn) = (Some((player, count, face)), self.next_with_dice(player + 1));
            step.announce(Line::by(player, format!("bid {count} × {face}.")));
        } else if let Some((bidder, count, _)) = self.bid {
            let found = self.cups.iter().flatten().filter(|&&die| self.counts(die)).count();
            self.loser = Some(if found < count { bidder } else { player });
            let deed = format!("called a bid of {count}, and the dice show {found}.");
            step.announce(Line::by(player, deed).sound(Sound::Catch).splash("Liar!"));
        }
    }

    fn score(&self, player: usize) -> i32 {
        self.cups[player].len() as i32 - i32::from(self.loser == Some(player))
    }

    fn is_over(&self) -> bool {
        (0..self.cups.len()).filter(|&player| self.score(player) > 0).count() == 1
    }

    fn show(&self, screen: &mut Screen) {
        screen.goal("The last with any dice wins.");
        for (player, cup) in self.cups.iter().enumerate() {
            let dice = cup.iter().map(|&die| Card::new(Face::die(die)).lit(self.counts(die)));
            match self.loser {
                Some(_) => screen.in_front_of(player, "", dice),
                None => screen.hand(player, dice),
            }
        }
        if let Some((bidder, count, face)) = self.bid {
            screen.middle(format!("{} says {count} of", name(bidder)), [Face::die(face)]);
        }
        self.loser.inspect(|&loser| screen.prompt(format!("{} loses a die", name(loser))));
    }

    fn control(&self, action: &Action) -> Control {
        let Action::Bid { count, face } = action else { return Control::button("Liar!") };
        Control::button("Bid").choice("How many", count).choice("Of the face", face)
    }

    fn redealt(&self, viewer: Option<usize>, rng: &mut Rng) -> Option<Self> {
        let mut world = self.clone();
        world.roll_all_but(viewer, rng);
        Some(world)
    }

    fn can_take_back(&self, action: &Action) -> bool {
        *action != Action::Call
    }
}

fn main() -> std::process::ExitCode {
    parlor::run(parlor::catalog().with(listing::<LiarsDice>()))
}

#[test]
fn it_keeps_the_rules_of_every_game() {
    check::<LiarsDice>();
}
