//! Carrying a seat to another device, signing one out, and asking for a seat back.

use std::time::Duration;

use parlor_server::Timings;
use reqwest::Method;
use serde_json::{Value, json};

use crate::rig::*;

async fn offer(parlor: &Parlor, person: &Person) -> String {
    format!(
        "/api/transfers/{}",
        parlor.post(person, "/api/transfers", json!({})).await.1["secret"].as_str().unwrap()
    )
}

async fn redeem(parlor: &Parlor, link: &str, agent: &str) -> Person {
    let request =
        parlor.request(&Person::default(), Method::POST, link).header("user-agent", agent);
    Person::signed_in_by(&request.send().await.unwrap())
}

async fn sign_out(parlor: &Parlor, person: &Person, device: &Value) -> Answer {
    let path = format!("/api/profile/devices/{}", device["id"].as_str().unwrap());
    parlor.send(parlor.request(person, Method::DELETE, &path)).await
}

#[tokio::test]
async fn a_link_carries_the_seat_once_and_looking_at_it_does_not_use_it() {
    let (parlor, table) = Parlor::playing(json!({}), &to_draw(&["R1 G3", "R2"])).await;
    let (nobody, replaced) = (Person::default(), offer(&parlor, &table.people[0]).await);
    let link = offer(&parlor, &table.people[0]).await;
    assert_eq!(parlor.get(&nobody, &replaced).await.refusal(), (404, "unknown_transfer"));
    assert_eq!(
        parlor.get(&nobody, &format!("{link}.")).await.1,
        json!({"name": "A", "yours": false})
    );
    assert!(!parlor.stored_text().await.contains(link.rsplit('/').next().unwrap()));

    let parlor = parlor.crash_and_restart(options()).await;
    let phone = redeem(&parlor, &link, "").await;
    let mut tab = parlor.open(&phone, &table.code).await;
    assert_eq!(tab.game()["hand"], table.tabs[0].game()["hand"]);
    tab.act(draw()).await.unwrap();
    assert_eq!(parlor.post(&nobody, &link, json!({})).await.refusal(), (410, "transfer_used"));
}

#[tokio::test]
async fn of_many_who_use_a_link_at_once_one_gets_in() {
    let parlor = Parlor::plain().await;
    let (link, nobody) = (offer(&parlor, &parlor.person("A").await).await, Person::default());
    let answers =
        futures_util::future::join_all((0..8).map(|_| parlor.post(&nobody, &link, json!({}))))
            .await;
    let mut statuses: Vec<_> = answers.iter().map(|answer| answer.0).collect();
    statuses.sort();
    assert_eq!(statuses, [200, 410, 410, 410, 410, 410, 410, 410]);
}

#[tokio::test]
async fn an_expired_link_is_refused() {
    let options = timed(Timings { transfer: Duration::ZERO, ..Timings::default() });
    let parlor = Parlor::start(parlor_games::catalog(), options).await;
    let link = offer(&parlor, &parlor.person("A").await).await;
    assert_eq!(
        parlor.post(&Person::default(), &link, json!({})).await.refusal(),
        (410, "transfer_expired")
    );
}

#[tokio::test]
async fn signing_a_device_out_ends_its_socket_its_cookie_and_its_link() {
    let parlor = Parlor::plain().await;
    let mut table = parlor.lobby("uno", json!({}), 2).await;
    let own = table.people[0].clone();
    let iphone = redeem(
        &parlor,
        &offer(&parlor, &own).await,
        "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)",
    )
    .await;
    redeem(&parlor, &offer(&parlor, &own).await, "Mozilla/5.0 (Linux; Android 14)").await;
    let (mut lost, its_link) =
        (parlor.open(&iphone, &table.code).await, offer(&parlor, &iphone).await);

    let devices = parlor.get(&own, "/api/profile/devices").await.1;
    let on = |platform: &str| {
        devices.as_array().unwrap().iter().find(|one| one["platform"] == platform).unwrap()
    };
    assert_eq!(
        ["web", "ios", "android"].map(|platform| on(platform)["current"] == true),
        [true, false, false]
    );
    assert_eq!(
        sign_out(&parlor, &table.people[1], on("ios")).await.refusal(),
        (404, "unknown_device")
    );
    assert_eq!(sign_out(&parlor, &own, on("ios")).await.0, 200);
    assert_eq!(lost.farewell().await, "signed_out");
    assert_eq!(parlor.sit(&iphone, &table.code).await.refusal(), (401, "no_profile"));
    assert_eq!(parlor.get(&iphone, &its_link).await.refusal(), (404, "unknown_transfer"));
    table.start().await;
}

#[tokio::test]
async fn any_regular_gives_a_lost_seat_back_and_nothing_else_goes_with_it() {
    let (parlor, mut table) = Parlor::playing(json!({}), &to_draw(&["R1", "R2 G4", "R3"])).await;
    let (lost, hand) = (table.people[1].clone(), table.tabs[1].game()["hand"].clone());
    parlor.post(&lost, "/api/teams", json!({"name": "B's team"})).await;
    let (asker, chancer) = (parlor.person("B again").await, parlor.person("Chancer").await);
    let (door, claims) =
        (format!("/api/tables/{}", table.code), format!("/api/tables/{}/claims", table.code));
    assert_eq!(
        parlor.post(&asker, &claims, json!({"key": 1})).await.refusal(),
        (409, "player_present")
    );
    table.hang_up(1).await;
    assert_eq!(parlor.get(&asker, &door).await.1["away"], json!([{"key": 1, "name": "B"}]));
    assert_eq!(
        parlor.post(&table.people[2], &claims, json!({"key": 1})).await.refusal(),
        (409, "already_seated")
    );

    for person in [&chancer, &asker] {
        assert_eq!(parlor.post(person, &claims, json!({"key": 1})).await.0, 200);
    }
    table.tabs[0].until(|tab| tab.table["claims"][1]["name"] == "B again").await;
    let asked = table.tabs[0].table["claims"].clone();
    let answer = |which: usize, approve| json!({"type": "answer_claim", "id": asked[which]["id"], "approve": approve});
    let mut watcher = parlor.watch(&asker, &table.code).await;
    assert_eq!(watcher.refused(answer(1, true)).await, "not_seated");
    assert_eq!(watcher.table["claims"], json!([]));
    table.tabs[0].change(answer(0, false)).await;
    assert_eq!(parlor.get(&chancer, &door).await.1["claim"], "refused");
    assert_eq!(
        parlor.post(&chancer, &claims, json!({"key": 1})).await.refusal(),
        (403, "claim_refused")
    );
    assert_eq!(
        parlor.connect(&asker, &table.code, "").await.err().unwrap().refusal(),
        (403, "not_seated")
    );

    table.tabs[1].obeyed(answer(1, true)).await;
    let parlor = parlor.crash_and_restart(options()).await;
    assert_eq!(parlor.open(&asker, &table.code).await.game()["hand"], hand);
    assert_eq!(parlor.get(&asker, "/api/profile").await.1["teams"], json!([]));
    assert_eq!(
        parlor.connect(&lost, &table.code, "").await.err().unwrap().refusal(),
        (403, "not_seated")
    );
}

#[tokio::test]
async fn someone_who_leaves_and_claims_another_seat_has_the_match_once_in_their_history() {
    let (parlor, mut table) = Parlor::playing(json!({}), &to_draw(&["R1", "R2", "R3"])).await;
    let claims = format!("/api/tables/{}/claims", table.code);
    table.tabs[2].send(json!({"type": "leave"})).await;
    table.tabs[2].farewell().await;
    table.hang_up(1).await;
    parlor.post(&table.people[2], &claims, json!({"key": 1})).await;
    table.tabs[0].until(|tab| tab.table["claims"] != json!([])).await;
    let approval = json!({"type": "answer_claim", "id": table.tabs[0].table["claims"][0]["id"], "approve": true});
    table.tabs[0].change(approval).await;
    table.tabs[0].send(json!({"type": "leave"})).await;
    table.tabs[0].farewell().await;

    let matches = parlor.get(&table.people[2], "/api/matches").await.1["matches"].clone();
    assert_eq!((&matches[0]["seat"], &matches[1]), (&json!(1), &Value::Null));
    let alone = parlor.post(&table.people[1], &claims, json!({"key": 1})).await;
    assert_eq!(alone.refusal(), (409, "nobody_to_ask"));
}

#[tokio::test]
async fn a_device_that_reconnects_does_not_take_the_call_back_from_another() {
    let parlor = Parlor::plain().await;
    let mut table = parlor.lobby("uno", json!({}), 1).await;
    let laptop = redeem(&parlor, &offer(&parlor, &table.people[0]).await, "").await;
    let mut laptop = parlor.open(&laptop, &table.code).await;
    laptop.send(json!({"type": "voice", "on": true})).await;
    laptop.next("voice").await;
    let resume = json!({"type": "voice", "on": true, "resuming": true});
    assert_eq!(table.tabs[0].refused(resume).await, "voice_elsewhere");
}

#[tokio::test]
async fn a_claim_lapses_when_the_seats_person_returns() {
    let (parlor, mut table) = Parlor::playing(json!({}), &to_draw(&["R1", "R2"])).await;
    table.hang_up(1).await;
    let claims = format!("/api/tables/{}/claims", table.code);
    parlor.post(&parlor.person("Chancer").await, &claims, json!({"key": 1})).await;
    table.tabs[0].until(|tab| tab.table["claims"] != json!([])).await;
    let approval = json!({"type": "answer_claim", "id": table.tabs[0].table["claims"][0]["id"], "approve": true});
    let _back = parlor.open(&table.people[1], &table.code).await;
    assert_eq!(table.tabs[0].refused(approval).await, "no_such_claim");
    assert_eq!(table.tabs[0].each("name"), json!(["A", "B"]));
}
