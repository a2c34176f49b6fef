//! How people are shown, and who makes the table's sounds.

use reqwest::Method;
use serde_json::{Value, json};

use crate::rig::*;

async fn pick(parlor: &Parlor, person: &Person, path: &str, look: &Value) -> u16 {
    parlor.send(parlor.request(person, Method::PUT, path).json(look)).await.0
}

#[tokio::test]
async fn a_look_is_shown_to_everyone_at_once_and_is_kept() {
    let parlor = Parlor::plain().await;
    let mut table = parlor.lobby("uno", json!({}), 2).await;
    table.tabs[0].obeyed(json!({"type": "add_companion", "name": "Max"})).await;
    let (mine, his) =
        ("/api/profile/look", format!("/api/tables/{}/companion/look?key=2", table.code));
    let (fox, bee) = (json!({"face": "fox", "tint": "sky"}), json!({"face": "bee"}));

    assert_eq!(pick(&parlor, &table.people[0], mine, &json!({"face": "<img>"})).await, 400);
    assert_eq!(pick(&parlor, &table.people[1], &his, &bee).await, 404);
    assert_eq!(pick(&parlor, &table.people[0], mine, &fox).await, 200);
    assert_eq!(pick(&parlor, &table.people[0], &his, &bee).await, 200);
    let looks = [fox.clone(), Value::Null, bee];
    let shows_them = |tab: &Tab| (0..3).all(|seat| tab.table["seats"][seat]["look"] == looks[seat]);
    table.tabs[1].until(shows_them).await;

    parlor.post(&table.people[0], "/api/profile", json!({"name": "Ada"})).await;
    let parlor = parlor.later(24 * 70, &mut table).await;
    parlor.return_to(&mut table).await;
    assert_eq!(table.tabs[1].table["regulars"][0]["look"], fox);
    assert_eq!(parlor.get(&table.people[0], "/api/profile/data").await.1["look"], fox);
}

#[tokio::test]
async fn phones_know_for_how_long_a_screen_plays_the_sounds() {
    let parlor = Parlor::plain().await;
    let mut table = parlor.lobby("uno", json!({}), 2).await;
    let sounding = |on: bool| json!({"type": "sounding", "on": on});
    table.tabs[1].obeyed(sounding(true)).await;
    assert!(table.tabs[1].table["screen_sounds"].is_null());

    let mut screen = parlor.screen(&Person::default(), &table.code).await;
    for on in [true, false, true] {
        screen.obeyed(sounding(on)).await;
        table.tabs[0].until(|tab| tab.table["screen_sounds"].is_null() != on).await;
    }
    drop(screen);
    table.tabs[0].until(|tab| tab.table["screen_sounds"].is_null()).await;
}
