//! Situations that broke other games of Level 10.

use parlor_games::level10::{Kind, Need, Position};
use serde_json::{Value, json};

use crate::rig::*;

fn hit(group: usize, codes: &str) -> Value {
    json!({"type": "hit", "group": group, "cards": cards(codes)})
}

fn lay(groups: &[&str]) -> Value {
    let groups: Vec<_> = groups.iter().map(|codes| json!({"cards": cards(codes)})).collect();
    json!({"type": "lay_down", "groups": groups})
}

fn total(values: &Value, count: impl Fn(&Value) -> u64) -> u64 {
    values.as_array().unwrap().iter().map(count).sum()
}

#[tokio::test]
async fn one_wild_cannot_be_hit_twice() {
    let groups = vec![(0, Need { kind: Kind::Color, size: 7 }, "G1 G2 G3 G4 G5 G6 G7")];
    let (_parlor, mut table) =
        Parlor::playing(json!({}), &Position { groups, ..holding(&["W R1", "B1"]) }).await;
    assert_eq!(table.act(0, hit(0, "W W")).await, Err("card_not_held".into()));
    assert_eq!(table.act(0, hit(0, "W")).await, Ok(()));
    assert_eq!(table.act(0, hit(0, "W")).await, Err("card_not_held".into()));

    let tab = &table.tabs[0];
    let tabled = total(&tab.game()["groups"], |group| total(&group["cards"], |_| 1));
    let held = total(&tab.each_player("cards"), |count| count.as_u64().unwrap());
    assert_eq!(tabled + held + tab.game()["deck"].as_u64().unwrap() + 1, 108);
}

#[tokio::test]
async fn only_those_who_laid_down_move_up() {
    let groups = vec![(1, SET, "R9 G9 B9"), (1, SET, "R8 G8 B8")];
    let position = Position { groups, ..holding(&["R1 G1 B1 R2 G2 B2 Y3", "Y1", "Y2"]) };
    let (_parlor, mut table) = Parlor::playing(json!({}), &position).await;
    table.act(0, lay(&["R1 G1 B1", "R2 G2 B2"])).await.unwrap();
    table.act(0, discard("Y3")).await.unwrap();
    assert_eq!(table.tabs[2].each_player("level"), json!([2, 2, 1]));
}

#[tokio::test]
async fn laying_down_six_and_reloading_leaves_five() {
    let position = holding(&["R1 G1 B1 R2 G2 B2 Y3 Y4 Y5 Y6 Y7", "Y1"]);
    let (parlor, mut table) = Parlor::playing(json!({}), &position).await;
    table.act(0, lay(&["R1 G1 B1", "R2 G2 B2"])).await.unwrap();
    assert_eq!(
        parlor.open(&table.people[0], &table.code).await.game()["hand"],
        cards("Y3 Y4 Y5 Y6 Y7")
    );
}

#[tokio::test]
async fn a_run_grows_downwards_one_move_at_a_time() {
    let position =
        Position { groups: vec![(0, RUN, "R5 R6 R7 R8")], ..holding(&["G4 G3 B12", "Y1"]) };
    let (_parlor, mut table) = Parlor::playing(json!({}), &position).await;
    assert_eq!(
        (table.act(0, hit(0, "G4")).await, table.act(0, hit(0, "G3")).await),
        (Ok(()), Ok(()))
    );
    assert_eq!(
        table.tabs[1].game()["groups"][0]["shape"],
        json!({"kind": "run", "low": 3, "high": 8})
    );
}

#[tokio::test]
async fn a_wild_can_go_on_as_five_and_the_four_follows() {
    let position =
        Position { groups: vec![(0, RUN, "R6 R7 R8 R9")], ..holding(&["W G4 B12", "Y1"]) };
    let (_parlor, mut table) = Parlor::playing(json!({}), &position).await;
    let low = json!({"type": "hit", "group": 0, "cards": ["W"], "wild_end": "low"});
    assert!(table.tabs[0].view["actions"].as_array().unwrap().contains(&low));
    table.act(0, low).await.unwrap();
    table.act(0, hit(0, "G4")).await.unwrap();
    assert_eq!(table.tabs[1].game()["groups"][0]["cards"], cards("G4 W R6 R7 R8 R9"));
}

#[tokio::test]
async fn a_seven_that_fits_two_groups_goes_where_it_is_sent() {
    let groups = vec![(0, SET, "R7 G7 B7"), (0, RUN, "R3 R4 R5 R6")];
    for (group, expected) in [(0, "R7 Y7 G7 B7"), (1, "R3 R4 R5 R6 Y7")] {
        let position = Position { groups: groups.clone(), ..holding(&["Y7 B12", "Y1"]) };
        let (_parlor, mut table) = Parlor::playing(json!({}), &position).await;
        table.act(0, hit(group, "Y7")).await.unwrap();
        assert_eq!(table.tabs[1].game()["groups"][group]["cards"], cards(expected));
    }
}

#[tokio::test]
async fn seven_wilds_are_not_a_colour_group() {
    let (_parlor, mut table) =
        Parlor::playing(json!({"levels": [8]}), &holding(&["W W W W W W W S", "Y1"])).await;
    assert_eq!(table.act(0, lay(&["W W W W W W W"])).await, Err("all_wild".into()));
}

#[tokio::test]
async fn an_earlier_seat_leaving_does_not_move_the_turn() {
    let (_parlor, mut table) =
        Parlor::playing(json!({}), &holding(&["S R1", "G1", "B1", "Y1"])).await;
    table.act(0, discard("S")).await.unwrap();
    table.tabs.remove(0).send(json!({"type": "leave"})).await;

    let c = &mut table.tabs[1];
    assert_eq!(c.next("view").await["awaiting"], json!([2]));
    c.act(draw()).await.unwrap();
    c.act(discard("B1")).await.unwrap();
    assert_eq!(c.view["awaiting"], json!([3]));
}

#[tokio::test]
async fn a_card_that_another_tab_has_played_is_refused() {
    let position = Position { groups: vec![(0, SET, "R7 G7 B7")], ..holding(&["Y7 B12", "Y1"]) };
    let (parlor, mut table) = Parlor::playing(json!({}), &position).await;
    table.tabs.push(parlor.open(&table.people[0], &table.code).await);
    table.act(2, hit(0, "Y7")).await.unwrap();
    assert_eq!(table.act(0, discard("Y7")).await, Err("card_not_held".into()));
}
