use parlor_engine::optional::SavedProgress;
use parlor_engine::{Game, Match, Seat};
use serde_json::{Value, json};

use crate::table::Table;

fn choose(deck: &str) -> Value {
    json!({"type": "choose_deck", "deck": deck})
}

#[test]
fn three_conversations_alternate_the_first_move_with_a_secret_swap_between() {
    let mut setup = Table::setup("coop", 1);
    setup.host = Seat(1);
    let mut table = Table(Match::start(&setup).unwrap());
    assert_eq!(table.act(0, choose("journey")), Err("no_such_deck"));
    table.act(0, choose("dagny")).unwrap();
    assert_eq!(table.act(0, choose("starting")), Err("already_chosen"));
    assert_eq!(table.view(1)["symbols"], json!([null, "DS"]));
    table.act(1, choose("starting")).unwrap();

    // The starting deck has five inputs of each symbol, and Circle comes first.
    for (first, lengths, limit, anchor) in [
        (1, json!([3, 3]), 3, Some("C>C")),
        (0, json!([4, 4, 4]), 3, Some("D>D")),
        (1, json!([5, 5, 5]), 2, None),
    ] {
        let talk = &table.view(0)["talk"];
        assert_eq!(
            (json!(table.0.state().awaiting()), &talk["lengths"], &talk["discord_limit"]),
            (json!([first]), &lengths, &json!(limit))
        );
        assert!(anchor.is_none_or(|anchor| talk["row"][0]["card"] == anchor));
        while table.view(0)["talk"]["success"].is_null() {
            table.play_well();
        }
        if table.0.state().outcome().is_none() {
            let (offered, before) = (table.view(0)["offer"][2].clone(), table.view(1));
            table.act(0, json!({"type": "swap", "take": 2, "replace": 9})).unwrap();
            assert_eq!((table.view(1), &table.view(0)["deck"][9]), (before, &offered));
            table.act(1, json!({"type": "swap", "take": 0, "replace": 0})).unwrap();
        }
    }
    let successes = table.view(0)["results"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|result| result["success"] == true)
        .count();
    assert_eq!(table.0.state().outcome().unwrap().winners.len(), if successes > 0 { 2 } else { 0 });
}

#[test]
fn a_journeys_deck_can_be_brought_and_nothing_is_written_back() {
    let mut setup = Table::setup("coop", 1);
    setup.progress = vec![(Seat(1), json!({"deck": vec!["W>S"; 10], "endings": []}))];
    let mut table = Table(Match::start(&setup).unwrap());
    assert_eq!(
        (table.act(0, choose("journey")), table.act(1, choose("journey"))),
        (Err("no_such_deck"), Ok(()))
    );
    assert_eq!(
        (&table.view(1)["deck"], table.0.state().progress(Seat(1))),
        (&json!(vec!["W>S"; 10]), None)
    );
}
