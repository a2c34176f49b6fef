//! What a viewer receives does not depend on what they cannot see.

use parlor_games::level10::Position;
use serde_json::{Value, json};

use crate::rig::*;

/// All that B and an onlooker receive, on joining, during play and on rejoining, while A and C draw.
async fn recording(position: &Position) -> [Vec<Value>; 4] {
    let (parlor, mut table) = Parlor::playing(json!({}), position).await;
    let onlooker = parlor.person("Onlooker").await;
    table.tabs.push(parlor.watch(&onlooker, &table.code).await);

    table.act(0, draw()).await.unwrap();
    table.tabs[0]
        .send(json!({"type": "ask", "id": 1, "question": {"cards": cards("R5 G5 B5")}}))
        .await;
    table.tabs[0].next("answer").await;
    table.act(0, discard("S")).await.unwrap();
    table.act(2, draw()).await.unwrap();
    assert_eq!(table.act(1, discard("R5")).await, Err("not_your_turn".into()));

    let rejoined = [
        parlor.open(&table.people[1], &table.code).await,
        parlor.watch(&onlooker, &table.code).await,
    ];
    [&table.tabs[1], &table.tabs[3], &rejoined[0], &rejoined[1]].map(|tab| {
        let in_match = tab.heard.iter().skip_while(|message| message["status"] == "lobby");
        let text = json!(in_match.collect::<Vec<_>>()).to_string();
        let text =
            text.replace(&table.code, "CODE").replace(tab.table["id"].as_str().unwrap(), "ID");
        serde_json::from_str(&text).unwrap()
    })
}

#[tokio::test]
async fn recordings_match_when_the_hidden_cards_are_swapped() {
    let one =
        Position { deck: "R9 G9", discards: "B2 Y12", ..to_draw(&["S R5 G5 B5", "G1 G2", "W B3"]) };
    let other =
        Position { deck: "W B5", discards: "R5 Y12", ..to_draw(&["S R9 B3 Y1", "G1 G2", "G9 G5"]) };
    let heard = recording(&one).await;
    assert!(heard.iter().all(|messages| messages.len() >= 2));
    assert_eq!(heard, recording(&other).await);

    let visibly_other = Position { discards: "B2 Y11", ..one };
    assert_ne!(heard, recording(&visibly_other).await);
}

#[tokio::test]
async fn after_a_reshuffle_nothing_links_a_drawn_card_to_a_known_discard() {
    let buried = |discards| Position {
        discards,
        rest_discarded: true,
        ..to_draw(&["S R5", "G1 G2", "W B3"])
    };
    let heard = recording(&buried("R1 R2 R3 Y12")).await;
    assert!(json!(heard[0]).to_string().contains("reshuffled"));
    assert_eq!(heard, recording(&buried("W W B9 Y12")).await);
}
