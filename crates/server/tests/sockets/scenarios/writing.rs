//! Having a model write drafts and retell stories.

use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};

use super::mock::{Heard, KEY, Mock, Reply, Studio, agreeing};
use super::{DESCRIPTION, dilemma, filled_in};
use crate::rig::{Table, eventually};

fn source(table: &Table) -> &Value {
    &table.tabs[1].game()["round"]["source"]
}

#[tokio::test]
async fn drafts_are_written_ahead_and_dealt_only_once_a_member_approves_one() {
    let studio = Studio::new(&[Reply::Good], 100).await;
    let Studio { parlor, member, team, mock, .. } = &studio;
    assert_eq!(
        studio.settled().await,
        json!({"ready": 5, "busy": false, "trouble": null, "trouble_kind": null})
    );
    let mut table = studio.lobby(json!({"rounds": 1})).await;
    let status = format!("/api/tables/{}/writing", table.code);
    assert_eq!(parlor.get(&studio.owner, &status).await.1["ready"], 5);
    assert_eq!(parlor.get(member, &status).await.refusal(), (403, "not_host"));
    table.start().await;
    assert_eq!(source(&table)["kind"], "library");
    table.act(1, json!({"type": "reason", "text": "Privatereason"})).await.unwrap();
    table.play_to("over").await;

    let mut draft = parlor.listed(member, team).await.remove(0);
    assert!(draft["situation"].as_str().unwrap().contains("x1 <i>"), "{draft}");
    draft["draft"] = false.into();
    let path = team.scenarios(&format!("/{}", draft["id"].as_str().unwrap()));
    assert_eq!(parlor.call(member, Method::PUT, &path, draft.clone()).await.0, 200);
    table.start().await;
    assert_eq!(source(&table), &json!({"kind": "own", "author": null, "model": "mock-1"}));
    assert_eq!(table.tabs[1].game()["round"]["situation"], draft["situation"]);
    assert_eq!((&studio.settled().await["ready"], mock.requests()), (&json!(5), 6));

    assert_eq!(mock.data(5)["group"], DESCRIPTION);
    let heard = mock.heard.lock().unwrap();
    let Heard { authorization, text, body, .. } = &heard[5];
    assert_eq!((authorization, &body["model"]), (&format!("Bearer {KEY}"), &json!("mock-1")));
    assert_eq!(body["response_format"]["json_schema"]["strict"], true);
    assert!(!body["messages"][0].to_string().contains("harbour"));
    assert!(
        ["Ottoline", "Mungo", "Ovens", "Privatereason"]
            .iter()
            .all(|private| !text.contains(private))
    );
}

#[tokio::test]
async fn a_discarded_draft_is_replaced_by_another_plot_and_switching_the_model_off_keeps_the_rest()
{
    let studio = Studio::new(&[Reply::Good], 100).await;
    let Studio { parlor, member, team, .. } = &studio;
    let mut titles = std::collections::HashSet::new();
    for _ in 0..25 {
        studio.settled().await;
        let draft = parlor.listed(member, team).await.remove(0);
        assert!(titles.insert(draft["title"].to_string()));
        let path = team.scenarios(&format!("/{}?draft=true", draft["id"].as_str().unwrap()));
        assert_eq!(parlor.delete(member, &path).await.0, 200);
    }
    studio.settled().await;
    parlor.save_context(&studio.owner, &team.path, filled_in()).await;
    assert_eq!(parlor.listed(member, team).await.len(), 5);
}

#[tokio::test]
async fn a_large_model_writes_whole_scenarios_and_is_sent_none_of_the_teams_own() {
    let mock = Mock::start(&[Reply::Good], 100).await;
    let mut options = mock.options();
    options.model.as_mut().unwrap().writes_freely = true;
    let studio = Studio::before_agreeing(options, mock).await;
    let mut own = dilemma("Ourown?");
    own["title"] = "Ourown".into();
    studio.parlor.post(&studio.member, &studio.team.scenarios(""), own).await;
    studio.agree().await;
    studio.settled().await;
    assert_eq!(
        studio.parlor.listed(&studio.owner, &studio.team).await[1]["situation"],
        "situationx1 <i>."
    );
    let data = studio.mock.data(2);
    assert_eq!(data["background"]["description"], DESCRIPTION);
    assert_eq!(data["titles_to_avoid"], json!(["titlex1 <i>.", "titlex2 <i>."]));
    assert!(
        data["example"]["twist"].is_string()
            && data["option_values"].as_array().unwrap().len() == 3
    );
    let heard = studio.mock.heard.lock().unwrap();
    assert!(
        heard[2].text.contains(r#""properties":{"title":"#) && !heard[2].text.contains("Ourown")
    );
}

#[tokio::test]
async fn a_team_that_describes_itself_in_spanish_is_written_for_in_spanish() {
    let mock = Mock::start(&[Reply::Good], 100).await;
    let studio = Studio::before_agreeing(mock.options(), mock).await;
    let mut context = agreeing();
    context["description"] =
        "Somos tres personas que llevan una pequeña panadería junto al puerto y discutimos por el horario.".into();
    studio.parlor.save_context(&studio.owner, &studio.team.path, context).await;
    studio.settled().await;
    // No English outline is round it.
    assert_eq!(studio.parlor.listed(&studio.owner, &studio.team).await[0]["title"], "titlex1 <i>.");
    let instructions = studio.mock.heard.lock().unwrap()[0].body["messages"][0].to_string();
    assert!(instructions.contains("seems to be Spanish") && !instructions.contains("panadería"));
}

#[tokio::test]
async fn every_kind_of_failure_ends_soon_with_its_reason_and_only_a_member_starts_it_again() {
    let cases = [
        (Reply::Unauthorized, 1, "refused Parlor's key"),
        (Reply::Busy, 2, "too busy"),
        (Reply::Broken, 2, "gave an error"),
        (Reply::Moved, 2, "gave an error"),
        (Reply::CutOff, 6, "cut off"),
        (Reply::Empty, 6, "was empty"),
        (Reply::Copying, 6, "did not pass"),
        (Reply::Silence, 2, "in time"),
    ];
    for (reply, requests, why) in cases {
        let studio = Studio::new(&[reply], 100).await;
        let status = studio.settled().await;
        assert!(status["trouble"].as_str().unwrap().contains(why), "{reply:?}: {status}");
        studio.parlor.post(&studio.member, &studio.team.scenarios(""), dilemma("Ours?")).await;
        assert_eq!(studio.status().await["busy"], false);
        eventually(async || studio.mock.requests() == requests).await;
        assert!(
            !json!([status, studio.context().await, studio.shelf().await])
                .to_string()
                .contains(KEY)
        );
        if let Reply::Broken = reply {
            *studio.mock.replies.lock().unwrap() = vec![Reply::Good];
            studio.parlor.post(&studio.member, &studio.team.scenarios("/drafts"), json!({})).await;
            assert_eq!(
                studio.settled().await,
                json!({"ready": 5, "busy": false, "trouble": null, "trouble_kind": null})
            );
        }
    }
}

#[tokio::test]
async fn the_one_retry_waits_as_long_as_it_was_asked_to() {
    let studio = Studio::new(&[Reply::Busy, Reply::Good], 100).await;
    assert_eq!(studio.settled().await["ready"], 5);
    let heard = studio.mock.heard.lock().unwrap();
    assert!(heard[1].at - heard[0].at >= Duration::from_secs(2));
}

#[tokio::test]
async fn writing_goes_on_after_a_restart_with_nobody_asking() {
    let studio = Studio::new(&[Reply::Good], 2).await;
    eventually(async || studio.mock.requests() == 3).await;
    let options = studio.mock.options();
    let studio = studio.restart(options).await;
    studio.mock.gate.add_permits(100);
    eventually(async || studio.parlor.listed(&studio.member, &studio.team).await.len() >= 5).await;
    assert!(
        studio.parlor.listed(&studio.member, &studio.team).await[0].to_string().contains("x1 <i>")
    );
}

#[tokio::test]
async fn a_changed_context_discards_unapproved_drafts_and_one_without_consent_is_never_sent() {
    let studio = Studio::new(&[Reply::Good], 1).await;
    eventually(async || studio.mock.requests() == 2).await;
    let mut changed = filled_in();
    changed["avoided"] = json!(["credit"]);
    studio.parlor.save_context(&studio.owner, &studio.team.path, changed).await;
    studio.mock.gate.add_permits(100);
    assert_eq!(studio.status().await, Value::Null);
    let retell = json!({"content": "team", "title": studio.shelf().await["stories"][0]["id"]});
    for (path, body) in [
        ("/api/scenarios/retellings".into(), retell),
        (studio.team.scenarios("/drafts"), json!({})),
    ] {
        assert_eq!(
            studio.parlor.post(&studio.owner, &path, body).await.refusal(),
            (400, "no_model")
        );
    }
    assert_eq!(studio.mock.requests(), 2);

    studio.parlor.save_context(&studio.owner, &studio.team.path, agreeing()).await;
    assert_eq!(studio.settled().await["ready"], 5);
    let stored = studio.parlor.stored_text().await;
    assert!(stored.contains("x3 <i>") && !stored.contains("x1 <i>") && !stored.contains("x2 <i>"));
}

#[tokio::test]
async fn a_retelling_is_offered_only_when_whole_keeps_the_plot_and_can_be_dropped() {
    let studio = Studio::new(
        &[[Reply::Good; 7].as_slice(), &[Reply::Empty, Reply::Empty, Reply::Good]].concat(),
        100,
    )
    .await;
    assert_eq!(studio.settled().await["ready"], 5);
    let title = studio.shelf().await["stories"][0].clone();
    let settings =
        json!({"mode": "story", "content": "team", "title": title["id"], "retold": true});
    let retell = async || {
        let wanted = json!({"content": "team", "title": title["id"]});
        assert_eq!(
            studio.parlor.post(&studio.member, "/api/scenarios/retellings", wanted).await.0,
            200
        );
        eventually(async || studio.shelf().await["stories"][0]["retelling"] == false).await;
        studio.shelf().await["stories"][0]["retold"].clone()
    };
    let parts = title["retold"][1].as_u64().unwrap();
    assert_eq!(retell().await, json!([2, parts]));
    let early = studio
        .parlor
        .post(&studio.owner, "/api/tables", json!({"game": "scenarios", "settings": settings}))
        .await;
    assert_eq!(early.refusal(), (400, "not_retold"));
    assert_eq!(
        (retell().await, studio.mock.requests() as u64),
        (json!([parts, parts]), 5 + parts + 2)
    );
    assert_eq!(
        studio.mock.data(9)["retold_so_far"],
        json!(["introx6 <i>.", "titlex7 <i>.", "situationx7 <i>."])
    );

    let mut retold = studio.lobby(settings).await;
    let mut original = studio.lobby(json!({"mode": "story", "title": title["id"]})).await;
    for table in [&mut retold, &mut original] {
        table.start().await;
        table.play_until(|view| view["round"]["number"] == 2).await;
    }
    assert_eq!(source(&retold), &json!({"kind": "retold", "model": "mock-1"}));
    assert!(
        retold.tabs[1].game()["round"]["situation"].as_str().unwrap().starts_with("situationx")
    );
    retold.act(1, json!({"type": "original"})).await.unwrap();
    for part in ["round", "tale"] {
        assert_eq!(retold.tabs[1].game()[part], original.tabs[1].game()[part]);
    }
}
