use parlor_games::conversation::talk::npc::{self, Knowledge};
use parlor_games::conversation::{Action, Card, Face};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{expect, read};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    sequence: Vec<String>,
    hand: Vec<Card>,
    prefers_doubles: bool,
    known_player_cards: Vec<Card>,
    expect: Value,
}

pub fn judge(case: Value) -> Result<(), String> {
    let case: Case = read(case)?;
    let face = |card: &String| card.replace('!', "").parse().map(|card: Card| card.face);
    let row: Vec<Face> = case.sequence.iter().map(face).collect::<Result<_, _>>()?;
    let Case { hand, known_player_cards: known, prefers_doubles, .. } = &case;
    let chosen = match npc::choose(Knowledge {
        row: &row,
        hand,
        known,
        prefers_doubles: *prefers_doubles,
    }) {
        Action::Play { card, gap } => {
            json!({"card": card, "position": gap.map_or(json!("end"), |gap| json!(gap))})
        }
        _ => json!("random"),
    };
    expect("the choice", Some(case.expect.to_string()), chosen.to_string())
}
