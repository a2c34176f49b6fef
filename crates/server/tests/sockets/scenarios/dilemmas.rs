//! A team's own dilemmas: who may see and change them, and how they are dealt and erased.

use reqwest::Method;
use serde_json::{Value, json};

use super::dilemma;
use crate::rig::{Parlor, options};

const ID: &str = "/own-0123456789abcdef";

fn with(mut body: Value, field: &str, value: Value) -> Value {
    body[field] = value;
    body
}

#[tokio::test]
async fn one_is_dealt_first_and_once_and_only_as_its_team_plays() {
    let parlor = Parlor::plain().await;
    let [owner, author, guest, stranger] =
        parlor.people(["Owner", "Author", "Guest", "Stranger"]).await;
    let team = parlor.team(&[&owner, &author]).await;
    for body in [
        dilemma("Ourfirst <b>{group}</b>?"),
        with(dilemma("Ourdraft?"), "draft", json!(true)),
        dilemma("Oursecond?"),
    ] {
        assert_eq!(parlor.post(&author, &team.scenarios(""), body).await.0, 200);
    }
    for rest in ["", "/pack.json", "/sheet.csv", "/prompt"] {
        assert_eq!(
            parlor.get(&guest, &team.scenarios(rest)).await.refusal(),
            (404, "unknown_team")
        );
    }
    assert_eq!(parlor.post(&guest, &team.scenarios(""), dilemma("Mine?")).await.0, 404);
    assert_eq!(
        [parlor.listed(&owner, &team).await.len(), parlor.listed(&author, &team).await.len()],
        [2, 3]
    );

    let others = parlor.begun(&[&stranger, &author], json!({})).await;
    let solo = parlor.create(&author, "scenarios", &json!({"solo": true})).await;
    let solo = parlor.open(&author, &solo).await;
    assert!(!json!([others.tabs[1].heard, solo.heard]).to_string().contains("Ourfirst"));

    let mut table = parlor.begun(&[&owner, &guest], json!({"rounds": 1})).await;
    let round = &table.tabs[1].game()["round"];
    assert_eq!(round["situation"], "Ourfirst <b>{group}</b>?");
    assert_eq!(round["source"], json!({"kind": "own", "author": "Author", "model": null}));
    table.play_to("over").await;
    assert!(!json!(table.tabs[1].heard).to_string().contains("Oursecond"));
    let played = parlor.listed(&owner, &team).await.into_iter().map(|one| one["played"].clone());
    assert_eq!(Vec::from_iter(played), [true, false]);
    table.start().await;
    assert_eq!(table.tabs[1].game()["round"]["situation"], "Oursecond?");
}

#[tokio::test]
async fn one_for_solo_play_is_its_authors_alone() {
    let parlor = Parlor::plain().await;
    let [author, friend] = parlor.people(["Author", "Friend"]).await;
    parlor.post(&author, "/api/profile/scenarios", dilemma("Myown?")).await;
    assert_eq!(parlor.get(&friend, "/api/profile/scenarios").await.1["scenarios"], json!([]));
    let together = parlor.begun(&[&author, &friend], json!({})).await;
    assert_eq!(together.tabs[0].game()["round"]["source"]["kind"], "library");
    let mut solo = parlor.gather(&[&author], json!({"solo": true, "rounds": 1})).await;
    if solo.tabs[0].view.is_null() {
        solo.start().await;
    }
    assert_eq!(solo.tabs[0].game()["round"]["situation"], "Myown?");
    solo.play_to("over").await;
    let data = parlor.get(&author, "/api/profile/data").await.1;
    assert_eq!(data["dilemmas"][0]["situation"], "Myown?");
}

#[tokio::test]
async fn a_refusal_names_the_field_and_the_draft_stays() {
    let parlor = Parlor::plain().await;
    let [author] = parlor.people(["Author"]).await;
    let team = parlor.team(&[&author]).await;
    let save = async |body| parlor.call(&author, Method::PUT, &team.scenarios(ID), body).await;
    for _twice in 0..2 {
        assert_eq!(save(json!({"situation": " Half\r\n a  thought ", "draft": true})).await.0, 200);
    }
    for (field, value, named) in [
        ("situation", json!("é".repeat(501)), "situation"),
        ("situation", json!(" \u{200b}"), "situation"),
        ("title", json!("x".repeat(61)), "title"),
        ("options", json!(["a", "b"]), "options"),
        ("options", json!(["a", "b", "c", "d", "e"]), "options"),
        ("options", json!(["a", "", "c"]), "option 2"),
        ("options", json!(["a", "b", "A"]), "option 3"),
        ("options", json!(["a", "b", {"text": "c", "catch": "x".repeat(161)}]), "catch 3"),
        ("twist_favours", json!(4), "twist"),
    ] {
        let refused = save(with(dilemma("Whole?"), field, value)).await;
        assert_eq!(refused.refusal(), (400, "bad_scenario"));
        assert_eq!(refused.1["error"]["args"]["field"], named);
        assert!(refused.1["error"]["message"].as_str().unwrap().contains(named));
    }
    let listed = parlor.listed(&author, &team).await;
    assert_eq!(
        (listed.len(), &listed[0]["situation"], &listed[0]["draft"]),
        (1, &json!("Half\na thought"), &json!(true))
    );

    let rows: String = (0..501).map(|number| format!("Number {number},a,b,c\n")).collect();
    let import = parlor.request(&author, Method::POST, &team.scenarios("/import"));
    let imported =
        parlor.send(import.body(format!("situation,option 1,option 2,option 3\n{rows}"))).await.1;
    assert_eq!([&imported["added"], &imported["faulty"]], [499, 2]);
    let refused = parlor.post(&author, &team.scenarios(""), dilemma("One more?")).await;
    assert_eq!(refused.refusal(), (409, "too_many_scenarios"));
    assert_eq!(save(dilemma("Finished?")).await.1["draft"], false);
}

#[tokio::test]
async fn only_its_author_changes_it_and_the_owner_can_withdraw_it_without_learning_who_that_is() {
    let parlor = Parlor::plain().await;
    let [owner, author, member] = parlor.people(["Owner", "Quietone", "Member"]).await;
    let team = parlor.team(&[&owner, &author, &member]).await;
    let (path, unnamed) = (team.scenarios(ID), with(dilemma("Whose?"), "unnamed", json!(true)));
    parlor.call(&author, Method::PUT, &path, unnamed).await;
    let table = parlor.begun(&[&owner, &member], json!({})).await;
    let pack = parlor.downloaded(&owner, &team.scenarios("/pack.json")).await;
    let shown = json!([parlor.listed(&owner, &team).await, table.tabs[0].game(), pack]).to_string();
    assert!(shown.contains("Whose?") && !shown.contains("Quietone"));

    let elsewhere = format!("/api/profile/scenarios{ID}");
    for (editor, path) in [(&owner, &path), (&member, &path), (&author, &elsewhere)] {
        let refused = parlor.call(editor, Method::PUT, path, dilemma("Mine?")).await;
        assert_eq!(refused.refusal(), (403, "not_author"));
    }
    assert_eq!(parlor.delete(&member, &path).await.refusal(), (403, "not_author"));
    assert_eq!(
        parlor.call(&author, Method::PUT, &path, dilemma("Mended?")).await.1["author"],
        "Quietone"
    );
    for _twice in 0..2 {
        assert_eq!(parlor.delete(&owner, &path).await.0, 200);
    }
    assert!(parlor.listed(&author, &team).await.is_empty());
    let parlor = parlor.crash_and_restart(options()).await;
    assert_eq!(parlor.open(&owner, &table.code).await.game()["round"]["situation"], "Whose?");
}

#[tokio::test]
async fn erasing_a_profile_erases_its_dilemmas_from_the_store_and_from_a_match_in_play() {
    let parlor = Parlor::plain().await;
    let [owner, member, author] = parlor.people(["Owner", "Member", "Erasedauthor"]).await;
    let team = parlor.team(&[&owner, &member, &author]).await;
    for number in 0..3 {
        let options = [0, 1, 2]
            .map(|option| json!({"text": format!("Erasedtext {option}"), "outcome": "Erasedtext"}));
        let body = json!({"title": "Erasedtext", "situation": format!("Erasedtext {number}"), "options": options, "twist": "Erasedtext"});
        parlor.post(&author, &team.scenarios(""), body).await;
    }
    parlor
        .post(&author, &team.scenarios(""), with(dilemma("Leftdraft"), "draft", json!(true)))
        .await;
    parlor.delete(&author, &format!("{}/members/2", team.path)).await;
    assert!(!parlor.stored_text().await.contains("Leftdraft"));

    let mut finished = parlor.begun(&[&owner, &member], json!({"rounds": 1})).await;
    finished.play_to("over").await;
    let mut table = parlor.begun(&[&owner, &member], json!({"rounds": 2})).await;
    table.act(1, json!({"type": "choose", "option": 1})).await.unwrap();
    assert_eq!(table.tabs[0].game()["round"]["situation"], "Erasedtext 1");

    assert_eq!(parlor.delete(&author, "/api/profile").await.0, 200);
    assert!(!parlor.stored_text().await.contains("Erased"));
    for tab in table.tabs.iter_mut().chain(&mut finished.tabs) {
        tab.until(|tab| !tab.game().to_string().contains("Erased")).await;
    }
    let round = &table.tabs[1].game()["round"];
    assert_eq!((&round["source"]["kind"], &round["mine"]["first"]), (&json!("erased"), &json!(1)));
    for _at_no_cost in 0..3 {
        table.act(0, json!({"type": "skip"})).await.unwrap();
    }
    table.play_to("over").await;

    let parlor = parlor.crash_and_restart(options()).await;
    assert_eq!(parlor.open(&owner, &table.code).await.game(), table.tabs[0].game());
    assert_eq!(
        parlor.get(&owner, &format!("{}/insight", team.path)).await.1["insight"]["rounds"],
        3
    );
    assert!(!parlor.stored_text().await.contains("Erased"));
}

#[tokio::test]
async fn a_member_who_hosts_others_off_the_teams_page_deals_none_until_a_second_member_comes() {
    let parlor = Parlor::plain().await;
    let [host, colleague, cousin] = parlor.people(["Host", "Colleague", "Cousin"]).await;
    let team = parlor.team(&[&host, &colleague]).await;
    parlor.post(&colleague, &team.scenarios(""), dilemma("Ourown?")).await;
    let wanted = json!({"game": "scenarios", "settings": {"rounds": 1}, "team": null});
    let code =
        parlor.post(&host, "/api/tables", wanted).await.1["code"].as_str().unwrap().to_owned();
    let mut table = crate::rig::Table { code, people: Vec::new(), tabs: Vec::new() };
    for (newcomers, kind) in
        [(&[&host, &cousin][..], "library"), (&[], "library"), (&[&colleague], "own")]
    {
        for person in newcomers {
            parlor.seat(&mut table, person).await;
        }
        table.start().await;
        assert_eq!(table.tabs[1].game()["round"]["source"]["kind"], kind);
        table.play_to("over").await;
    }
}

#[tokio::test]
async fn a_late_or_stale_tap_undoes_nothing_and_a_leavers_name_comes_off() {
    let parlor = Parlor::plain().await;
    let [owner, author] = parlor.people(["Owner", "Author"]).await;
    let team = parlor.team(&[&owner, &author]).await;
    let save = async |id, body| parlor.call(&author, Method::PUT, &team.scenarios(id), body).await;
    let long_draft = with(dilemma(&"x".repeat(900)), "draft", json!(true));
    assert_eq!(save(ID, long_draft.clone()).await.0, 200);
    assert_eq!(save(ID, dilemma("Cut down?")).await.0, 200);
    assert_eq!(save(ID, long_draft).await.refusal(), (409, "newer_version"));
    let discard = format!("{}?draft=true", team.scenarios(ID));
    assert_eq!(parlor.delete(&owner, &discard).await.refusal(), (409, "newer_version"));
    assert_eq!(
        save("/written-0123456789abcdef", dilemma("Gone?")).await.refusal(),
        (404, "unknown_scenario")
    );

    parlor.delete(&owner, &format!("{}/members/1", team.path)).await;
    let left = parlor.listed(&owner, &team).await.remove(0);
    assert_eq!((&left["situation"], &left["author"]), (&json!("Cut down?"), &Value::Null));
}
