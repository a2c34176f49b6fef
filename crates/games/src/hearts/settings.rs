use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The house rules. The lobby's form is made from these comments.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Settings {
    /// # Play to
    /// The match ends when someone has this many points.
    #[schemars(range(min = 10, max = 500))]
    pub target: u16,
    /// # Passing
    pub passing: Passing,
    /// # Shooting the moon
    pub moon: Moon,
    /// # Jack of diamonds
    /// When this is on, whoever takes it scores 10 points fewer.
    pub jack_of_diamonds: bool,
    /// # The queen breaks hearts
    /// When this is on, hearts may be led once the queen of spades has been played.
    pub queen_breaks_hearts: bool,
    /// # Points on the first trick
    /// When this is on, someone with no clubs may play a heart or the queen at once.
    pub first_trick_points: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            target: 100,
            passing: Passing::Rotating,
            moon: Moon::Add,
            jack_of_diamonds: false,
            queen_breaks_hearts: false,
            first_trick_points: false,
        }
    }
}

/// Where three cards go before each round.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Passing {
    /// To each other player in turn, and then a round with no passing.
    Rotating,
    /// Always to the player on your left.
    Left,
    /// Everyone plays the hand that they are dealt.
    Never,
}

impl Passing {
    /// How many places to the left the cards go in round number `round`, from 0. With none, they stay.
    pub fn places(self, round: usize, players: usize) -> usize {
        let turn = round % players;
        match self {
            Self::Left => 1,
            Self::Rotating if turn < players - 1 => {
                if turn.is_multiple_of(2) {
                    turn / 2 + 1
                } else {
                    players - 1 - turn / 2
                }
            }
            Self::Rotating | Self::Never => 0,
        }
    }
}

/// What it earns to take every heart and the queen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Moon {
    /// # Others +26
    /// Take every heart and the queen, and everyone else gets 26 points.
    Add,
    /// # You −26
    /// Take every heart and the queen, and you lose 26 points.
    Subtract,
}
