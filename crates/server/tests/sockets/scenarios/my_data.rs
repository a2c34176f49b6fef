//! Downloading one's data, and deleting one's profile.

use reqwest::Method;
use serde_json::{Value, json};

use super::filled_in;
use crate::rig::{Parlor, options};

#[tokio::test]
async fn a_download_holds_my_answers_and_nobody_elses() {
    let parlor = Parlor::plain().await;
    let [me, other] = parlor.people(["Me", "Otherperson"]).await;
    parlor.team(&[&me, &other]).await;
    parlor.save_context(&me, "/api/profile", filled_in()).await;
    let mut table = parlor.begun(&[&me, &other], json!({"rounds": 1})).await;
    for (seat, text) in ["Mine", "Theirsecret"].into_iter().enumerate() {
        table.act(seat, json!({"type": "reason", "text": text})).await.unwrap();
    }
    let options = table.tabs[0].game()["round"]["options"].clone();
    table.play_to("over").await;

    let data = parlor.get(&me, "/api/profile/data").await.1;
    assert_eq!(
        (&data["name"], &data["context"]["setting"], &data["teams"][0]["owner"]),
        (&json!("Me"), &json!("work"), &json!(true))
    );
    assert_eq!(
        (&data["rounds"][0]["reason"], &data["rounds"][0]["first_choice"]),
        (&json!("Mine"), &options[0])
    );
    assert_eq!(data["matches"][0]["place"], 1);
    assert!(!data.to_string().contains("Theirsecret") && !data.to_string().contains("Otherperson"));
}

#[tokio::test]
async fn deleting_a_profile_leaves_no_trace_and_breaks_nothing() {
    let parlor = Parlor::plain().await;
    let [gone, second, third] = parlor.people(["Zebedee", "Second", "Third"]).await;
    let team = parlor.team(&[&gone, &second, &third]).await;
    let context = json!({"description": "Zebedee ".repeat(20), "setting": "work", "words": {"group": "Zebedee", "project": "Zebedee"}});
    parlor.save_context(&gone, "/api/profile", context).await;
    let mut solo =
        parlor.begun(&[&gone], json!({"solo": true, "content": "me", "rounds": 5})).await;
    solo.play_to("over").await;
    assert!(
        json!(solo.tabs[0].heard.iter().map(|message| &message["view"]).collect::<Vec<_>>())
            .to_string()
            .contains("Zebedee")
    );
    parlor.create(&gone, "conversation", &json!({"mode": "journey"})).await;
    let cards = parlor.create(&second, "uno", &Value::Null).await;
    parlor.sit(&gone, &cards).await;

    let mut table = parlor.begun(&[&gone, &second, &third], json!({"mode": "campaign"})).await;
    for _ in 0..2 {
        table.play_to("decide").await;
        table.act(0, json!({"type": "reason", "text": "Zebedee's reason"})).await.unwrap();
        table.play_to("result").await;
    }
    table.tabs[0].send(json!({"type": "chat", "text": "Zebedee says"})).await;
    table.tabs[1].next("chat").await;
    let meters = table.tabs[1].game()["tale"]["meters"].clone();
    assert!(parlor.stored_text().await.contains("Zebedee's reason"));

    assert_eq!(parlor.call(&gone, Method::DELETE, "/api/profile", json!({})).await.0, 200);
    assert_eq!(table.tabs[0].farewell().await, "left");
    assert_eq!(parlor.get(&gone, "/api/profile").await.1["name"], Value::Null);
    assert!(!json!(parlor.open(&third, &table.code).await.heard).to_string().contains("Zebedee"));
    assert!(!parlor.stored_text().await.contains("Zebedee"));

    let parlor = parlor.crash_and_restart(options()).await;
    let tab = parlor.open(&second, &table.code).await;
    assert_eq!(tab.each("name"), json!(["Former player", "Second", "Third"]));
    assert_eq!(tab.each("erased"), json!([true, null, null]));
    assert_eq!((&tab.game()["tale"]["meters"], &tab.table["keeper"]), (&meters, &json!(1)));
    assert_eq!(parlor.get(&second, &team.path).await.1["owner"], 1);
    assert_eq!(
        parlor.get(&second, &format!("{}/insight", team.path)).await.1["insight"]["sync"]["count"],
        4
    );
}
